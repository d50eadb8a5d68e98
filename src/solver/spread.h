/* Spread: the player's aid that carries two colours along strong links. */
#pragma once

#include "core/board.h"
#include "core/overlay.h"

typedef enum {
    PINCER_SPREAD_ONE_DIGIT, /* between the digit's two places in a house, as in simple colouring */
    PINCER_SPREAD_ALL_DIGITS, /* also between a cell's two candidates, as in 3D Medusa */
} PincerSpreadReach;

/* Gives `candidate` the mark `colour`, a square or diamond of either cluster, and colours all that
 * its strong links reach with that mark and its opposite in turn. The links are drawn too. Those
 * candidates lose any colour they had; the rest of `overlay` stays. Returns how many candidates
 * were coloured: 1 where it has no strong link, and 0 where it is not live. */
int pincer_spread_colours(const PincerBoard *board, int candidate, PincerMark colour,
                          PincerSpreadReach reach, PincerOverlay *overlay);
