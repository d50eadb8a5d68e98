/* All that the painter draws. Only `board` is required: leave the rest zero for a plain grid. */
#pragma once

#include "core/board.h"
#include "core/overlay.h"

typedef struct {
    const PincerBoard *board;
    const PincerOverlay *overlay;
    const PincerCandidateSet *notes; /* shown instead of the board's candidates */
    gboolean hide_candidates;        /* those that the overlay marks or links still show */
    int only_digit;                  /* other digits' candidates are hidden in the same way */

    /* Its candidates and filled cells stand out. Where the layout has PINCER_MARGIN_TALLIES, its
     * shown candidates are counted beside each row and column, with twos and threes lit. */
    int focus_digit;

    PincerCellSet cursor;    /* the cell that keys act on: one cell, or none */
    PincerCellSet selection; /* may include the cursor */
    PincerCellSet lit;       /* by a hunting aid: bi-value cells */
    PincerCellSet shaded;    /* the cells that see the whole selection */
    PincerCellSet pointed;   /* named by the text under the pointer */
    PincerCellSet clashes;   /* digits that see themselves */
    PincerCellSet mistakes;  /* wrong digits, and cells that have lost their true candidate */
    /* Framed: the candidate under the pointer (faint, if absent), or the start of a new link. */
    PincerCandidateSet picked;
} PincerScene;

/* The candidates that are drawn. */
PincerCandidateSet pincer_scene_shown_candidates(const PincerScene *scene);
/* The number beside a row or column: the focused digit's places, by the notes if there are any. */
int pincer_scene_tally(const PincerScene *scene, int house);
