/* Brings whatever the player has into the window. Reading happens in the background; what cannot be
 * read gets a message, and leaves the current game as it was. */
#pragma once

#include "app/window.h"
#include "formats/record.h"

/* A web address is decoded, never visited. */
void pincer_open_file(PincerWindow *window, GFile *file);
void pincer_open_text(PincerWindow *window, const char *text);
void pincer_open_bytes(PincerWindow *window, GBytes *bytes);
/* From the command line: `file` is what the argument would name if it were a file. */
void pincer_open_argument(PincerWindow *window, const char *argument, GFile *file);
/* At once, with whatever came with it: notes, a drawing, a chain, or the step that a lesson names.
 */
void pincer_open_record(PincerWindow *window, const PincerRecord *record);

/* Examples go by the key of the technique that they need next. */
gboolean pincer_example_exists(const char *key);
void pincer_open_example(PincerWindow *window, const char *key);
/* The game that was being played last, or at the first launch an example. */
void pincer_open_last_game(PincerWindow *window);
