/* Which arguments the forcing engines offer. Each is weighed by its length against the progress
 * that it makes, since the shortest alone would nibble at a hard puzzle for hundreds of steps. */
#pragma once

#include "solver/engines/net-state.h"

/* The live candidates that the caller cares about, less those of the known solution. */
PincerCandidateSet pincer_net_targets(const PincerSearch *search);

/* How much nearer the solution is without this candidate, or with it. Always positive. */
int pincer_net_elimination_gain(PincerNetGrid *grid, int candidate);
int pincer_net_placement_gain(PincerNetGrid *grid, int candidate);

/* Lower is better. Where the caller asks about certain candidates, only length counts. */
double pincer_net_price(const PincerSearch *search, int n_nodes, int gain);

/* Fills in the rest of a draft that has its technique and conclusions, and reports it. An argument
 * from one premise is a single or an intersection, and is left to them: the result is then FALSE.
 */
gboolean pincer_net_report(PincerSearch *search, PincerStep *draft, const PincerNet *net);
