/* Makes a walk-through or a booklet on a worker thread, for a file or for the printer. */
#pragma once

#include <gtk/gtk.h>

#include "generator/generator.h"
#include "publish/booklet.h"
#include "publish/walkthrough.h"

/* The job owns what it points to. */
typedef struct {
    gboolean is_booklet;
    char *title;
    GArray *boards; /* of PincerBoard: the position to walk through, or the booklet's puzzles */
    GFile *file;    /* NULL to keep the document for printing */
    PincerPaper paper;

    PincerTechniqueSet techniques;
    PincerThemeId theme;
    PincerWalkthrough *walkthrough;

    PincerPuzzleRequest request; /* for the puzzles beyond those in `boards` */
    guint n_puzzles;
    int per_page;
    int n_done; /* atomic */
    PincerBooklet *booklet;
} PincerExportJob;

/* Takes over what `job` points to. The task's data is its copy of the job, and its result is a
 * boolean. */
GTask *pincer_export_job_start(const PincerExportJob *job, GCancellable *cancellable,
                               GAsyncReadyCallback done, gpointer data);
/* Prints the document of a task that has succeeded. */
GtkPrintOperation *pincer_export_job_print_operation(GTask *task);
