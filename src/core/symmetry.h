/* The changes that turn a Sudoku into an equivalent one: relabelling digits, reordering lines
 * within and with their bands, and transposing. */
#pragma once

#include "core/board.h"

typedef struct {
    guint8 cells[PINCER_N_CELLS];      /* where each cell goes */
    guint8 digits[PINCER_DIGIT_SLOTS]; /* what each digit becomes */
} PincerSymmetry;

void pincer_symmetry_init_random(PincerSymmetry *symmetry, GRand *random);
PincerCellSet pincer_symmetry_map_cells(const PincerSymmetry *symmetry, PincerCellSet cells);
PincerCandidateSet pincer_symmetry_map_candidates(const PincerSymmetry *symmetry,
                                                  const PincerCandidateSet *candidates);
PincerBoard pincer_symmetry_map_board(const PincerSymmetry *symmetry, const PincerBoard *board);
