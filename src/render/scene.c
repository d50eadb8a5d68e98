#include "render/scene.h"

static const PincerCandidateSet *own_candidates(const PincerScene *scene)
{
    return scene->notes ? scene->notes : &scene->board->live;
}

static void add_overlay_candidates(PincerCandidateSet *set, const PincerOverlay *overlay)
{
    for (int mark = 0; mark < PINCER_N_MARKS; mark++)
        pincer_candidates_unite(set, &overlay->marks[mark]);
    for (int i = 0; i < overlay->n_groups; i++)
        set->cells[overlay->groups[i].digit] |= overlay->groups[i].cells;
    for (int i = 0; i < overlay->n_links; i++) {
        pincer_candidates_add(set, overlay->links[i].from);
        pincer_candidates_add(set, overlay->links[i].to);
    }
}

PincerCandidateSet pincer_scene_shown_candidates(const PincerScene *scene)
{
    PincerCandidateSet shown = {0};
    if (scene->overlay)
        add_overlay_candidates(&shown, scene->overlay);
    for (int digit = 1; digit <= 9; digit++) {
        if (!scene->hide_candidates && (scene->only_digit == 0 || scene->only_digit == digit))
            shown.cells[digit] |= own_candidates(scene)->cells[digit];
        shown.cells[digit] &= scene->board->empty;
    }
    return shown;
}

int pincer_scene_tally(const PincerScene *scene, int house)
{
    return pincer_cells_count(own_candidates(scene)->cells[scene->focus_digit] &
                              scene->board->empty & pincer_house_cells[house]);
}
