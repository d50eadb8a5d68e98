/* The builds of the exact solver's search. All give the same answers in the same order. */
#pragma once

#include "core/board.h"

/* For each digit and band, the candidates and solved cells: ten bits a row. The fourth lane is 0.
 */
typedef struct {
    guint32 bands[9][4];
} PincerExactGrid;

/* The peers of the cell at each bit of those four lanes. */
extern const guint32 pincer_exact_peers[96][4];

typedef guint64 (*PincerExactKernel)(const PincerExactGrid *start, guint64 limit,
                                     guint8 solution[PINCER_N_CELLS]);

guint64 pincer_exact_portable(const PincerExactGrid *start, guint64 limit,
                              guint8 solution[PINCER_N_CELLS]);
#ifdef __x86_64__
guint64 pincer_exact_avx2(const PincerExactGrid *start, guint64 limit,
                          guint8 solution[PINCER_N_CELLS]);
#endif

/* The fastest that this processor can run. */
PincerExactKernel pincer_exact_best_kernel(void);
PincerExactGrid pincer_exact_grid(const PincerBoard *board);
