/* Tells a puzzle typed on a command line from the name of a file. */
#pragma once

#include <glib.h>

/* For an argument that names no existing file: whether it reads as a puzzle, or plainly tries to.
 */
gboolean pincer_import_looks_like_text(const char *argument);
