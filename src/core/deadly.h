/* The verifier's check of steps that assume one solution. It knows no technique and no type. */
#pragma once

#include "core/step.h"

/* Whether the step's pattern is deadly, and denying any one conclusion would leave the premises
 * no way round it. The conclusions must be live, and the premises open. */
gboolean pincer_deadly_pattern_proves(const PincerBoard *board, const PincerStep *step);
