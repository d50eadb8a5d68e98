/* Sudoku Explainer's order of techniques. */
#pragma once

#include "solver/rating/chains.h"

/* Makes a step of the first technique that has one, and returns its rating, or 0 if none has. */
int pincer_se_step(SeGrid *grid, SeChains *chains);
