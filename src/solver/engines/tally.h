/* Counts a house's places for all nine digits at once. */
#pragma once

#include "core/board.h"

/* The digits that have at least so many places. */
typedef struct {
    guint once;
    guint twice;
    guint thrice;
} PincerTally;

static inline PincerTally pincer_tally_house(const PincerBoard *board, int house)
{
    PincerTally tally = {0};

#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        guint digits = board->candidates[pincer_house_members[house][i]];

        tally.thrice |= tally.twice & digits;
        tally.twice |= tally.once & digits;
        tally.once |= digits;
    }
    return tally;
}
