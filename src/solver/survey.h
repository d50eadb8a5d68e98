/* Which techniques a puzzle calls for. A survey follows the hints as a path does, but neither
 * spells out the singles nor drops a step, and stops at a given rung, so it is much quicker. */
#pragma once

#include "solver/solver.h"

typedef struct {
    PincerCellSet unsolved; /* none, unless the puzzle needs a higher rung */
    int top_rung;           /* 0 where singles make all the progress */
    PincerTechniqueSet used;
    /* The watched techniques for which some position on the way is a drill, and the first such. */
    PincerTechniqueSet drills;
    PincerBoard drill;
} PincerSurvey;

/* The highest rung that must have no step in a technique's drill. */
int pincer_drill_clear_rung(const PincerTechnique *technique);

void pincer_solver_survey(PincerSolver *solver, const PincerBoard *puzzle, int max_rung,
                          PincerTechniqueSet watched, GCancellable *cancellable,
                          PincerSurvey *survey);
/* The same for one watched technique, going no further than its drill. */
void pincer_solver_survey_to_drill(PincerSolver *solver, const PincerBoard *puzzle,
                                   const PincerTechnique *technique, GCancellable *cancellable,
                                   PincerSurvey *survey);
