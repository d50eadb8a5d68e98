/* Which of two steps makes the better hint. */
#pragma once

#include "solver/technique.h"

/* Higher is better, among the steps of one rung in one position. */
typedef gint64 PincerMerit;

/* The number of candidates in the step's premises: how much the reader must look at. */
int pincer_step_size(const PincerStep *step, const PincerBoard *board);

/* The step's merit, or any value up to `to_beat` where it is no better than that. */
PincerMerit pincer_step_merit(const PincerStep *step, const PincerBoard *board,
                              PincerMerit to_beat);
