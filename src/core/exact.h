/* The exact solver. It counts solutions and explains nothing. */
#pragma once

#include "core/board.h"

/* Counts the position's solutions, honouring its candidates, and stops at `limit`. Digits that
 * clash have none. `solution` may be NULL; otherwise it receives the first one found. */
guint64 pincer_count_solutions(const PincerBoard *board, guint64 limit,
                               guint8 solution[PINCER_N_CELLS]);
/* The same from digits alone, 0 for an empty cell, without the cost of a board. */
guint64 pincer_count_grid_solutions(const guint8 digits[PINCER_N_CELLS], guint64 limit,
                                    guint8 solution[PINCER_N_CELLS]);
