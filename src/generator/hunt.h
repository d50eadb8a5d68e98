/* The search for a puzzle. Few random puzzles have a given technique as their hardest step, but
 * more call for it somewhere, and a near miss of that kind is often a few givens from a hit. */
#pragma once

#include "generator/generator.h"
#include "solver/survey.h"

typedef struct {
    PincerSolver *solver; /* with the default techniques */
    GCancellable *cancellable;
    GRand *random;
    PincerGeneratorProgress progress; /* may be NULL */
    gpointer progress_data;
    guint n_tried;

    /* What is wanted. */
    const PincerTechnique *technique; /* or NULL, to go by level */
    PincerLevel level;
    PincerClueSymmetry symmetry;
    gboolean for_drill;

    /* The last hit. */
    PincerBoard puzzle;
    PincerBoard drill;
} PincerHunt;

/* Whether this very puzzle is a hit. */
gboolean pincer_hunt_try(PincerHunt *hunt, const PincerBoard *puzzle);
/* Tries the puzzle and, if it is a near miss, up to `max_changes` puzzles that lead on from it. */
gboolean pincer_hunt_from(PincerHunt *hunt, const PincerBoard *puzzle, int max_changes);
/* Starts from random puzzles until `n_tried` has grown by `budget`, or the hunt is cancelled. */
gboolean pincer_hunt_at_random(PincerHunt *hunt, guint budget);
