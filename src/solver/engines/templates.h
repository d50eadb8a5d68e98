/* The templates of one digit, for the engine of that name and for the engine of complex fish. */
#pragma once

#include "core/board.h"
#include "core/patterns/template.h"

/* Surveys the ways to place every missing copy of the digit without using `barred`. */
PincerTemplates pincer_templates_survey(const PincerBoard *board, int digit, PincerCellSet barred);
