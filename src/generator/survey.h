/* Which techniques a puzzle calls for. A survey follows the hints as a path does, but neither
 * spells out the singles nor drops a step, and stops at a given rung, so it is much quicker. */
#pragma once

#include "solver/search.h"
#include "solver/solver.h"

/* The tools of one thread. */
typedef struct {
    PincerSolver *solver;
    PincerSearch *search;
    GCancellable *cancellable; /* not owned; may be NULL */
} PincerSurveyor;

typedef struct {
    PincerCellSet unsolved; /* none, unless the puzzle needs a higher rung */
    int top_rung;           /* 0 where singles make all the progress */
    int n_top_steps;
    PincerTechniqueSet used;
    /* The watched techniques for which some position on the way is a drill, and the first such. */
    PincerTechniqueSet drills;
    PincerBoard drill;
} PincerSurvey;

void pincer_surveyor_init(PincerSurveyor *surveyor);
void pincer_surveyor_clear(PincerSurveyor *surveyor);

/* The highest rung that must have no step in a technique's drill. */
int pincer_drill_clear_rung(const PincerTechnique *technique);

void pincer_surveyor_survey(PincerSurveyor *surveyor, const PincerBoard *puzzle, int max_rung,
                            PincerTechniqueSet watched, PincerSurvey *survey);
/* The technique of the hardest step of the real path, or NULL where that does not finish. */
const PincerTechnique *pincer_surveyor_label(PincerSurveyor *surveyor, const PincerBoard *puzzle);
