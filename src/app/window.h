/* The main window. It joins the parts together; its actions are in actions-*.c. */
#pragma once

#include "app/adviser.h"
#include "app/play-area.h"
#include "render/picture.h"

#define PINCER_TYPE_WINDOW (pincer_window_get_type())
G_DECLARE_FINAL_TYPE(PincerWindow, pincer_window, PINCER, WINDOW, AdwApplicationWindow)

PincerWindow *pincer_window_new(GtkApplication *application);

/* Starts on another game, leaving the last among the recent ones. */
void pincer_window_set_game(PincerWindow *self, PincerGame *game);
/* The same for a fresh puzzle, with notes or candidates as the player prefers. `title` may be NULL.
 */
void pincer_window_start_puzzle(PincerWindow *self, const PincerBoard *board, const char *title);
PincerGame *pincer_window_get_game(PincerWindow *self);
PincerAdviser *pincer_window_get_adviser(PincerWindow *self);
PincerPlayArea *pincer_window_get_play_area(PincerWindow *self);

/* What is on the grid, for export. Its pointers last until the game or the advice changes. */
PincerPicture pincer_window_get_picture(PincerWindow *self);

/* Both take plain text. A notice passes by itself; an error waits to be read. */
void pincer_window_notify(PincerWindow *self, const char *text);
void pincer_window_show_error(PincerWindow *self, const char *heading, const char *text);
