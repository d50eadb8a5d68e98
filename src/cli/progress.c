#include "cli/progress.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <unistd.h>

void cli_progress_init(CliProgress *progress)
{
    progress->due =
        isatty(STDERR_FILENO) ? g_get_monotonic_time() + G_TIME_SPAN_SECOND : G_MAXINT64;
    progress->shown = FALSE;
}

void cli_progress_update(CliProgress *progress, guint64 n_done)
{
    gint64 now = g_get_monotonic_time();
    if (now < progress->due)
        return;
    fputc('\r', stderr);
    fprintf(stderr, g_dngettext(GETTEXT_PACKAGE, "%lu puzzle done", "%lu puzzles done", n_done),
            (gulong)n_done);
    progress->due = now + G_TIME_SPAN_SECOND / 5;
    progress->shown = TRUE;
}

void cli_progress_hide(CliProgress *progress)
{
    if (progress->shown)
        fputs("\r\033[K", stderr);
    progress->shown = FALSE;
}
