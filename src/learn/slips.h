/* Says what is wrong with cells that are not an instance of a drill's technique. Each check returns
 * FALSE with the flaw, or TRUE where it has nothing to say. None of them accepts an answer. */
#pragma once

#include "learn/drill.h"

typedef struct {
    const PincerTechnique *technique;
    const PincerBoard *board;
    PincerCellSet cells;
    int digit; /* the one in focus, or 0 */
    PincerFlaw *flaw;
} PincerAttempt;

gboolean pincer_check_attempt(const PincerAttempt *attempt);

/* These are for attempts whose cells all have `digit`. */
gboolean pincer_check_intersection(const PincerAttempt *attempt);
gboolean pincer_check_fish(const PincerAttempt *attempt);
gboolean pincer_check_turbot(const PincerAttempt *attempt);
gboolean pincer_check_empty_rectangle(const PincerAttempt *attempt);

/* Fails unless the attempt has this many cells. */
gboolean pincer_check_size(const PincerAttempt *attempt, int size);
/* Marks these digits in these cells as what spoils the attempt. */
void pincer_blame(const PincerAttempt *attempt, PincerCellSet cells, PincerDigitSet digits);
/* Always fails: the house has the digit outside the attempt's cells. */
gboolean pincer_blame_house(const PincerAttempt *attempt, int house, int digit);
/* Always fails: the pattern is a true `technique` with nothing to eliminate. */
gboolean pincer_say_idle(PincerFlaw *flaw, const PincerTechnique *technique);
