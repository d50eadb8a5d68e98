/* The parts of pincer_explain_cover(). Each finds the pattern already on the overlay. */
#pragma once

#include "core/explanation.h"
#include "core/patterns/cover.h"
#include "core/step.h"

void pincer_explain_single(const PincerBoard *board, const PincerStep *step,
                           PincerExplanation *out);
void pincer_explain_fish(const PincerBoard *board, const PincerStep *step, PincerExplanation *out);

/* Nudges towards houses, or towards the places of one digit. */
void pincer_nudge_houses(PincerExplanation *out, PincerHouseSet houses);
void pincer_nudge_digit(PincerExplanation *out, int digit);

/* Turns the title into "Swordfish on 2". */
void pincer_title_digit(PincerExplanation *out, int digit);
/* Ends the notation with the conclusion, and takes it. */
void pincer_notation_end(PincerExplanation *out, const PincerStep *step, GString *notation);
/* Adds a paragraph of `reason` and the conclusion; where there are frames, a last one too. */
void pincer_conclude(PincerExplanation *out, const PincerStep *step, const char *reason);

/* "The 2 of row 1 must be in r1c1 or r1c5." */
char *pincer_say_places(const PincerBoard *board, int house, int digit);
