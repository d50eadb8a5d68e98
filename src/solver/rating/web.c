#include "solver/rating/web.h"

#include <string.h>

static void add_candidate(SeWeb *web, int cell, int digit)
{
    int id = web->count++;
    SeHome *home = &web->homes[id];

    g_assert(id < SE_MAX_CANDIDATES);
    web->candidates[id] = pincer_candidate(cell, digit);
    for (int turn = 0; turn < SE_PREMISES_PER_CANDIDATE; turn++) {
        int premise = pincer_cell_premise(cell);
        int slot = digit - 1;
        if (turn > 0) {
            int house = se_house_of(cell, turn - 1);
            premise = pincer_house_premise(house, digit);
            slot = se_slot_in_house(house, cell);
        }
        home->premises[turn] = premise;
        home->slots[turn] = 1U << slot;
        web->members[premise][slot] = id;
        se_set_add(&web->member_sets[premise], id);
    }
}

static void list_rivals(SeWeb *web, const SeGrid *grid, int id)
{
    const SeHome *home = &web->homes[id];
    SeRivals *rivals = &web->rivals[id];
    int count = 0;

    se_set_clear(&web->rival_sets[id]);
    for (int turn = 0; turn < SE_PREMISES_PER_CANDIDATE; turn++) {
        int premise = home->premises[turn];
        guint own = home->slots[turn];
        /* A line's slots within the box have been listed with the box. */
        if (turn >= 2)
            own = 7U << __builtin_ctz(own) / 3 * 3;
        SE_FOREACH_SLOT(slot, grid->open[premise] & ~own)
            rivals->ids[count++] = web->members[premise][slot];
        if (turn == 0)
            rivals->in_cell = count;
        se_set_unite(&web->rival_sets[id], &web->member_sets[premise]);
    }
    rivals->count = count;
    se_set_remove(&web->rival_sets[id], id);
}

void pincer_se_web_init(SeWeb *web, const SeGrid *grid)
{
    web->count = 0;
    memset(web->member_sets, 0, sizeof web->member_sets);
    PINCER_FOREACH_CELL(cell, grid->empty) {
        PINCER_FOREACH_DIGIT(digit, grid->open[cell])
            add_candidate(web, cell, digit);
    }
    for (int id = 0; id < web->count; id++)
        list_rivals(web, grid, id);
}

void pincer_se_view_init(SeView *view, const SeWeb *web, const SeGrid *grid)
{
    memcpy(view->open, grid->open, sizeof view->open);
    se_set_clear(&view->live);
    for (int id = 0; id < web->count; id++) {
        gboolean live = (grid->open[se_web_cell(web, id)] & web->homes[id].slots[0]) != 0;
        view->states[id] = live ? SE_OPEN : SE_FALSE;
        view->live.words[id >> 6] |= (guint64)live << (id & 63);
    }
}
