/* What the hunting aids show. They read the candidates that the player sees, and deduce nothing. */
#pragma once

#include "core/board.h"
#include "core/overlay.h"

/* Draws a strong link wherever a house has just two places for the digit. */
void pincer_aids_add_pairs(PincerOverlay *overlay, const PincerBoard *board, int digit);
/* The digits that some cell still needs. */
PincerDigitSet pincer_aids_unfinished_digits(const PincerBoard *board);
