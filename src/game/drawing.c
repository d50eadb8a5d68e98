#include "game/drawing.h"

int pincer_drawing_get_mark(const PincerOverlay *drawing, int candidate)
{
    for (int mark = 0; mark < PINCER_N_MARKS; mark++)
        if (pincer_candidates_has(&drawing->marks[mark], candidate))
            return mark;
    return -1;
}

void pincer_drawing_toggle_mark(PincerOverlay *drawing, int candidate, PincerMark mark)
{
    gboolean had = pincer_candidates_has(&drawing->marks[mark], candidate);
    for (int other = 0; other < PINCER_N_MARKS; other++)
        pincer_candidates_remove(&drawing->marks[other], candidate);
    if (!had)
        pincer_candidates_add(&drawing->marks[mark], candidate);
}

void pincer_drawing_toggle_cells(PincerOverlay *drawing, PincerCellSet cells, PincerCellRole role)
{
    if ((drawing->cells[role] & cells) == cells) {
        drawing->cells[role] &= ~cells;
        return;
    }
    if (role >= PINCER_CELL_TINT_1)
        for (int tint = PINCER_CELL_TINT_1; tint < PINCER_N_CELL_ROLES; tint++)
            drawing->cells[tint] &= ~cells;
    drawing->cells[role] |= cells;
}

gboolean pincer_drawing_toggle_link(PincerOverlay *drawing, int from, int to, PincerLinkKind kind)
{
    int index = pincer_overlay_find_link(drawing, from, to);
    if (index >= 0) {
        gboolean same = drawing->links[index].kind == kind;
        pincer_overlay_remove_link(drawing, index);
        if (same)
            return TRUE;
    }
    return pincer_overlay_add_link(drawing, from, to, kind);
}

static void keep_only(PincerOverlay *drawing, const PincerCandidateSet *kept)
{
    for (int mark = 0; mark < PINCER_N_MARKS; mark++)
        pincer_candidates_intersect(&drawing->marks[mark], kept);
    for (int index = drawing->n_links - 1; index >= 0; index--)
        if (!pincer_candidates_has(kept, drawing->links[index].from) ||
            !pincer_candidates_has(kept, drawing->links[index].to))
            pincer_overlay_remove_link(drawing, index);
    int n_groups = 0;
    for (int index = 0; index < drawing->n_groups; index++) {
        PincerGroup group = drawing->groups[index];
        drawing->groups[index] = (PincerGroup){0};
        group.cells &= kept->cells[group.digit];
        if (pincer_cells_several(group.cells))
            drawing->groups[n_groups++] = group;
    }
    drawing->n_groups = n_groups;
}

void pincer_drawing_erase(PincerOverlay *drawing, int candidate)
{
    PincerOverlay before = *drawing;
    PincerCandidateSet kept = {0};
    for (int digit = 1; digit <= 9; digit++)
        kept.cells[digit] = PINCER_ALL_CELLS;
    pincer_candidates_remove(&kept, candidate);
    keep_only(drawing, &kept);
    if (!pincer_overlay_equal(drawing, &before))
        return;

    int cell = pincer_candidate_cell(candidate);
    for (int digit = 1; digit <= 9; digit++)
        kept.cells[digit] &= ~pincer_cell_bit(cell);
    keep_only(drawing, &kept);
    for (int role = 0; role < PINCER_N_CELL_ROLES; role++)
        drawing->cells[role] &= ~pincer_cell_bit(cell);
    drawing->tags[cell] = PINCER_TAG_NONE;
}

void pincer_drawing_prune(PincerOverlay *drawing, const PincerBoard *board)
{
    keep_only(drawing, &board->live);
}
