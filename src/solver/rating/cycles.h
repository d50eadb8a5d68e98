/* Cycles and forcing chains: the chains that do not branch. */
#pragma once

#include "solver/rating/findings.h"
#include "solver/rating/outlook.h"

/* `outlook` is the view's static one. */
void pincer_se_find_cycles(const SeWeb *web, const SeView *view, const SeOutlook *outlook,
                           SeFindings *findings);
