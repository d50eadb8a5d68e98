#include "core/names.h"
#include "core/overlay.h"
#include "core/symmetry.h"
#include "support/positions.h"

static void assert_views_agree(const PincerBoard *board)
{
    for (int cell = 0; cell < PINCER_N_CELLS; cell++) {
        g_assert_cmpuint(board->candidates[cell], ==,
                         pincer_candidates_in_cell(&board->live, cell));
        g_assert_cmpint(pincer_cells_has(board->empty, cell), ==, board->digits[cell] == 0);
    }
}

static void test_geometry(void)
{
    for (int cell = 0; cell < PINCER_N_CELLS; cell++) {
        g_assert_cmpint(pincer_cells_count(pincer_peers[cell]), ==, 20);
        g_assert_cmpint(pincer_cell_at(pincer_cell_row(cell), pincer_cell_column(cell)), ==, cell);
        g_assert_true(pincer_cells_of_houses(pincer_houses_of_cell(cell)) ==
                      (pincer_peers[cell] | pincer_cell_bit(cell)));
    }
    for (int house = 0; house < PINCER_N_HOUSES; house++) {
        int index = 0;
        PINCER_FOREACH_CELL(cell, pincer_house_cells[house])
            g_assert_cmpint(cell, ==, pincer_house_members[house][index++]);
        g_assert_cmpint(index, ==, 9);
    }
    for (guint digits = 0; digits <= PINCER_ALL_DIGITS; digits++)
        g_assert_cmpint(pincer_digits_count(digits), ==, __builtin_popcount(digits));
}

static void test_place_and_clear(void)
{
    PincerBoard before = test_board(TEST_TURBOT_PUZZLE);
    PINCER_FOREACH_CANDIDATE(candidate, &before.live) {
        PincerBoard board = before;
        pincer_board_place(&board, pincer_candidate_cell(candidate),
                           pincer_candidate_digit(candidate));
        assert_views_agree(&board);
        PincerCandidateSet rivals = {0};
        pincer_candidates_add_rivals(&rivals, candidate);
        g_assert_false(pincer_candidates_overlap(&board.live, &rivals));
        pincer_board_clear(&board, pincer_candidate_cell(candidate));
        g_assert_true(pincer_board_equal(&board, &before));
    }
}

static void test_fill_singles(void)
{
    PincerBoard board = test_board(TEST_TURBOT_PUZZLE);
    PincerBoard expected = test_board(TEST_TURBOT_FISH);
    g_assert_cmpint(pincer_board_fill_singles(&board), ==, 13);
    g_assert_true(pincer_board_equal(&board, &expected));
}

static void test_clashes_and_removals(void)
{
    PincerBoard board = test_board(TEST_SWORDFISH);
    PincerCandidateSet removed = pincer_board_removed(&board);
    PincerCandidateSet expected = test_candidates("6r2c2 9r2c5 9r2c6 2r2c9 6r4c5");
    g_assert_true(pincer_candidates_equal(&removed, &expected));
    g_assert_true(pincer_board_clashes(&board) == 0);
    pincer_board_place(&board, 0, 8);
    g_assert_true(pincer_board_clashes(&board) == test_cells("r1c1 r1c2 r8c1"));
}

static void test_symmetry(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    PincerBoard board = test_board(TEST_SWORDFISH);
    for (int round = 0; round < 20; round++) {
        PincerSymmetry symmetry;
        pincer_symmetry_init_random(&symmetry, random);
        for (int cell = 0; cell < PINCER_N_CELLS; cell++)
            g_assert_true(pincer_symmetry_map_cells(&symmetry, pincer_peers[cell]) ==
                          pincer_peers[symmetry.cells[cell]]);
        PincerBoard mapped = pincer_symmetry_map_board(&symmetry, &board);
        assert_views_agree(&mapped);
        g_assert_cmpint(pincer_candidates_count(&mapped.live), ==,
                        pincer_candidates_count(&board.live));
    }
}

static void test_names(void)
{
    for (int candidate = 0; candidate < PINCER_N_CANDIDATES; candidate++)
        g_assert_cmpint(pincer_candidate_from_name(pincer_candidate_name(candidate).text), ==,
                        candidate);
    const char *const bad[] = {"", "5", "5r", "0r1c1", "5r0c1", "5r1c10", "5c1r1"};
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_cmpint(pincer_candidate_from_name(bad[i]), ==, -1);

    g_autoptr(GString) text = g_string_new(NULL);
    PincerCandidateSet placements = test_candidates("7r1c1");
    PincerCandidateSet eliminations = test_candidates("3r2c3 3r3c3 5r7c4 5r7c5 5r9c1");
    pincer_append_conclusion(text, &placements, &eliminations);
    g_assert_cmpstr(text->str, ==, "r1c1=7, r23c3<>3, r7c45,r9c1<>5");
}

static void test_overlay_links(void)
{
    PincerOverlay overlay = {0};
    g_assert_true(pincer_overlay_add_link(&overlay, 1, 2, PINCER_LINK_STRONG));
    g_assert_true(pincer_overlay_add_link(&overlay, 2, 1, PINCER_LINK_STRONG));
    g_assert_cmpint(overlay.n_links, ==, 1);
    pincer_overlay_remove_link(&overlay, pincer_overlay_find_link(&overlay, 2, 1));
    g_assert_true(pincer_overlay_is_empty(&overlay));
    for (int i = 1; i <= PINCER_MAX_LINKS; i++)
        g_assert_true(pincer_overlay_add_arrow(&overlay, 0, i, PINCER_LINK_WEAK));
    g_assert_false(pincer_overlay_add_arrow(&overlay, 1, 0, PINCER_LINK_WEAK));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board/geometry", test_geometry);
    g_test_add_func("/board/place-and-clear", test_place_and_clear);
    g_test_add_func("/board/fill-singles", test_fill_singles);
    g_test_add_func("/board/clashes-and-removals", test_clashes_and_removals);
    g_test_add_func("/board/symmetry", test_symmetry);
    g_test_add_func("/board/names", test_names);
    g_test_add_func("/overlay/links", test_overlay_links);
    return g_test_run();
}
