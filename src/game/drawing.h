/* Edits of the player's own overlay. Doing the same thing twice takes it back. */
#pragma once

#include "core/board.h"
#include "core/overlay.h"

/* A candidate carries one mark at most, so a new one replaces the old. */
void pincer_drawing_toggle_mark(PincerOverlay *drawing, int candidate, PincerMark mark);
/* The mark on a candidate, or -1. */
int pincer_drawing_get_mark(const PincerOverlay *drawing, int candidate);
/* Gives all the cells the role, or takes it away if all have it. A cell has one tint at most. */
void pincer_drawing_toggle_cells(PincerOverlay *drawing, PincerCellSet cells, PincerCellRole role);
/* A link of the other kind is replaced. FALSE where the overlay is full. */
gboolean pincer_drawing_toggle_link(PincerOverlay *drawing, int from, int to, PincerLinkKind kind);
/* Takes away a candidate's mark and links, or if it has none, whatever is drawn on its cell. */
void pincer_drawing_erase(PincerOverlay *drawing, int candidate);
/* Takes away the marks, links and groups on candidates that the position no longer has. */
void pincer_drawing_prune(PincerOverlay *drawing, const PincerBoard *board);
