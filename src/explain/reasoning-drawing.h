/* Reads the links and the colours of a player's drawing as an argument. */
#pragma once

#include "explain/reasoning-links.h"

/* Checks every link, and adds the reasons for the strong ones to `premises`. */
gboolean pincer_check_drawn_links(const PincerBoard *board, const PincerOverlay *drawing,
                                  PincerPremiseSet *premises, PincerFlaw *flaw);

/* Joins links that hold into one chain; `chain` receives its step, or NULL where they branch.
 * A link within a cell, and a weak link between two strong ones, need not be drawn. It fails where
 * such a link is needed and does not hold, or where the links do not alternate. */
gboolean pincer_read_drawn_chain(const PincerBoard *board, const PincerOverlay *drawing,
                                 PincerPremiseSet *premises, PincerStep **chain, PincerFlaw *flaw);

/* Adds the strong links between squares and diamonds to `premises`, whatever else is wrong.
 * Returns whether each cluster is a true colouring: all of a piece, and opposite at every link. */
gboolean pincer_read_drawn_colours(const PincerBoard *board, const PincerOverlay *drawing,
                                   PincerPremiseSet *premises, PincerFlaw *flaw);

/* Where the cells are nearly a fish on the digit, fails with the candidates that they lack. */
gboolean pincer_check_drawn_fish(const PincerBoard *board, PincerCellSet cells, int digit,
                                 PincerFlaw *flaw);
