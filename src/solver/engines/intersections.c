/* Pointing and claiming. A house needs the digit; if all its places lie in a second house, it
 * supplies that house's digit too, and the rest of the second house cannot have it. */
#include "solver/engines/cover.h"
#include "solver/engines/finders.h"

static int highest_cell(PincerCellSet cells)
{
    guint64 high = (guint64)(cells >> 64);
    return high ? 127 - __builtin_clzll(high) : 63 - __builtin_clzll((guint64)cells);
}

static void scan(PincerSearch *search, const PincerTechnique *technique,
                 const PincerCandidateSet *changed)
{
    gboolean pointing = technique->id == PINCER_TECHNIQUE_POINTING;
    PincerHouseSet bases = pointing ? PINCER_ALL_BOXES : PINCER_ALL_ROWS | PINCER_ALL_COLUMNS;

    for (int digit = 1; digit <= 9; digit++) {
        PincerCellSet live = search->board.live.cells[digit];
        if (!live || !changed->cells[digit])
            continue;

        PINCER_FOREACH_HOUSE(base, bases) {
            PincerCellSet places = live & pincer_house_cells[base];
            if (!pincer_cells_several(places))
                continue;

            /* A second house that holds every place holds the two ends. */
            PincerHouseSet cover = pincer_houses_of_cell(pincer_cells_first(places)) &
                                   pincer_houses_of_cell(highest_cell(places)) &
                                   ~pincer_house_bit(base);
            if (!cover)
                continue;
            PincerCellSet covered = live & pincer_house_cells[pincer_houses_first(cover)];
            if (covered == places || places & ~covered)
                continue;

            PincerCoverPattern pattern = {
                .kind = PINCER_COVER_INTERSECTION,
                .cells = places,
                .base = pincer_house_bit(base),
                .cover = cover,
                .digits = pincer_digit_bit(digit),
            };
            if (!pincer_cover_report(search, technique, &pattern, covered & ~places))
                return;
        }
    }
}

void pincer_find_intersections(PincerSearch *search, const PincerTechnique *technique)
{
    pincer_cover_scan(search, technique, scan);
}
