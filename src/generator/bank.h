/* The bundled puzzles, which build-aux/tools/make-bank.c finds. Each line of their files holds a
 * technique's key and 81 cells. A label there is a promise to be checked, not trusted. */
#pragma once

#include "generator/clues.h"
#include "solver/technique.h"

typedef enum {
    PINCER_BANK_PUZZLES, /* the technique is the hardest step */
    PINCER_BANK_DRILLS,  /* the way to the solution passes through a drill for it */
} PincerBankShelf;

/* An array of PincerBoard: the technique's puzzles whose givens have the symmetry. */
GArray *pincer_bank_list(PincerBankShelf shelf, const PincerTechnique *technique,
                         PincerClueSymmetry symmetry);
