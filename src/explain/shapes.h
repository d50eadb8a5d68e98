/* The explainer of each shape of pattern. It finds the step's placements and eliminations already
 * on the overlay and its technique's name as the title, and fills in or refines everything else. */
#pragma once

#include "core/explanation.h"
#include "core/step.h"

void pincer_explain_cover(const PincerBoard *board, const PincerStep *step, PincerExplanation *out);
void pincer_explain_template(const PincerBoard *board, const PincerStep *step,
                             PincerExplanation *out);
void pincer_explain_chain(const PincerBoard *board, const PincerStep *step, PincerExplanation *out);
void pincer_explain_als(const PincerBoard *board, const PincerStep *step, PincerExplanation *out);
void pincer_explain_colouring(const PincerBoard *board, const PincerStep *step,
                              PincerExplanation *out);
void pincer_explain_deadly(const PincerBoard *board, const PincerStep *step,
                           PincerExplanation *out);
void pincer_explain_net(const PincerBoard *board, const PincerStep *step, PincerExplanation *out);
