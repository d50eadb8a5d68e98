/* Techniques that a learner marks in the same way, and gets wrong in the same ways. */
#pragma once

#include "solver/technique.h"

typedef enum {
    PINCER_FAMILY_SINGLE,
    PINCER_FAMILY_INTERSECTION,
    PINCER_FAMILY_SUBSET,
    PINCER_FAMILY_FISH,
    PINCER_FAMILY_TURBOT,
    PINCER_FAMILY_WING,  /* as many cells as digits, bent round a corner */
    PINCER_FAMILY_SHAPE, /* other small patterns that are known by their cells */
    PINCER_FAMILY_DEADLY,
    PINCER_FAMILY_COLOURING,
    PINCER_FAMILY_CHAIN,
    PINCER_FAMILY_SETS,
    PINCER_FAMILY_OPEN, /* too many forms to list: the verifier judges them */
} PincerFamily;

PincerFamily pincer_family_of(const PincerTechnique *technique);
