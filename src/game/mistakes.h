/* Holds a game against its solution, so that a slip is reported instead of reasoned from. */
#pragma once

#include "game/game.h"

typedef struct {
    PincerCandidateSet wrong;  /* placed digits that the solution does not have */
    PincerCandidateSet struck; /* digits of the solution that were eliminated */
    int n_solutions;           /* of the puzzle: 0, 1, or 2 for several */
    /* The moves have left no solution. Where the puzzle has several, no single move need be to
     * blame, and the two sets are empty. */
    gboolean astray;
    gboolean solved;
} PincerAudit;

/* The puzzle as set: its givens, and where those are not enough, as in a Sukaku, the candidates
 * that it came with. */
PincerBoard pincer_game_get_puzzle(PincerGame *self);
PincerAudit pincer_game_audit(PincerGame *self);

/* Undoes moves as far as the last state without a mistake. If the position came with its mistakes,
 * a new move takes them back. */
void pincer_game_return_to_first_mistake(PincerGame *self);
