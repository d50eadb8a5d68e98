/* A count of finished puzzles on standard error, shown only on a terminal and after a second. */
#pragma once

#include <glib.h>

typedef struct {
    gint64 due; /* when to show it next; G_MAXINT64 for never */
    gboolean shown;
} CliProgress;

void cli_progress_init(CliProgress *progress);
void cli_progress_update(CliProgress *progress, guint64 n_done);
/* Wipes the count, before other text goes to the terminal and at the end. */
void cli_progress_hide(CliProgress *progress);
