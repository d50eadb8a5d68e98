#include "support/scenes.h"

#include <gio/gio.h>

static int random_member(const PincerCandidateSet *set, GRand *random)
{
    int skip = g_rand_int_range(random, 0, pincer_candidates_count(set));
    int candidate = pincer_candidates_next(set, -1);
    while (skip-- > 0)
        candidate = pincer_candidates_next(set, candidate);
    return candidate;
}

void test_add_random_chain(PincerOverlay *overlay, const PincerBoard *board, int n_nodes,
                           gboolean directed, GRand *random)
{
    PincerCandidateSet unused = board->live;
    for (int i = 0, last = -1; i < n_nodes && !pincer_candidates_is_empty(&unused); i++) {
        PincerCandidateSet rivals = {0};
        if (last >= 0)
            pincer_candidates_add_rivals(&rivals, last);
        pincer_candidates_intersect(&rivals, &unused);
        int node = random_member(pincer_candidates_is_empty(&rivals) ? &unused : &rivals, random);
        pincer_candidates_remove(&unused, node);
        pincer_candidates_add(&overlay->marks[i % 2 ? PINCER_MARK_DIAMOND : PINCER_MARK_SQUARE],
                              node);
        if (last >= 0)
            (directed ? pincer_overlay_add_arrow : pincer_overlay_add_link)(
                overlay, last, node, i % 2 ? PINCER_LINK_STRONG : PINCER_LINK_WEAK);
        last = node;
    }
}

static PincerCellSet random_cell(const PincerBoard *board, GRand *random)
{
    return pincer_cell_bit(pincer_candidate_cell(random_member(&board->live, random)));
}

PincerOverlay test_random_overlay(const PincerBoard *board, GRand *random)
{
    PincerOverlay overlay = {0};
    test_add_random_chain(&overlay, board, 8, g_rand_boolean(random), random);
    for (int mark = 0; mark < PINCER_N_MARKS; mark++)
        pincer_candidates_add(&overlay.marks[mark], random_member(&board->live, random));
    for (int role = 0; role < PINCER_N_CELL_ROLES; role++)
        overlay.cells[role] = random_cell(board, random);
    for (PincerTag tag = PINCER_TAG_FIN; tag < PINCER_N_TAGS; tag++)
        pincer_overlay_tag(&overlay, random_cell(board, random), tag);
    for (int set = 0; set < 2; set++)
        pincer_overlay_add_set(&overlay, random_cell(board, random));

    int member = overlay.links[0].from;
    int digit = pincer_candidate_digit(member);
    int box = pincer_cell_houses[pincer_candidate_cell(member)][PINCER_HOUSE_BOX];
    if (pincer_cells_several(pincer_board_places(board, box, digit)))
        pincer_overlay_add_group(&overlay, digit, pincer_board_places(board, box, digit));
    overlay.base_houses = pincer_house_bit(g_rand_int_range(random, 0, PINCER_N_HOUSES));
    overlay.cover_houses = pincer_house_bit(g_rand_int_range(random, 0, PINCER_N_HOUSES));
    overlay.digits = pincer_digit_bit(digit);
    return overlay;
}

gboolean test_bytes_contain(GBytes *bytes, const char *text)
{
    gsize size = 0, length = strlen(text);
    const char *content = g_bytes_get_data(bytes, &size);
    for (gsize at = 0; at + length <= size; at++)
        if (content[at] == text[0] && memcmp(content + at, text, length) == 0)
            return TRUE;
    return FALSE;
}

char *test_pdf_text(GBytes *pdf)
{
    g_autoptr(GSubprocess) reader =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                         "pdftotext", "-raw", "-", "-", NULL);
    if (!reader) {
        g_test_skip("pdftotext is not installed");
        return NULL;
    }
    g_autoptr(GBytes) text = NULL;
    g_assert_true(g_subprocess_communicate(reader, pdf, NULL, &text, NULL, NULL));
    g_assert_true(g_subprocess_get_successful(reader));
    return g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
}
