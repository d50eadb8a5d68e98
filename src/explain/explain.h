/* Turns a step into sentences, notation and overlays. */
#pragma once

#include "core/explanation.h"
#include "core/step.h"

/* `board` is the position in which the step is made. */
PincerExplanation *pincer_explain(const PincerBoard *board, const PincerStep *step);
