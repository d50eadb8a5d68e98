#include "app/export-job.h"

#include <glib/gi18n-lib.h>

#include "app/print.h"

static void free_job(gpointer data)
{
    PincerExportJob *job = data;
    g_free(job->title);
    g_array_unref(job->boards);
    g_clear_object(&job->file);
    g_clear_pointer(&job->walkthrough, pincer_walkthrough_free);
    g_clear_pointer(&job->booklet, pincer_booklet_free);
    g_free(job);
}

static gboolean make_walkthrough(PincerExportJob *job, GCancellable *cancellable, GError **error)
{
    job->walkthrough = pincer_walkthrough_new(&g_array_index(job->boards, PincerBoard, 0),
                                              job->techniques, job->title, cancellable, error);
    return job->walkthrough &&
           (!job->file || pincer_walkthrough_save(job->walkthrough, job->paper, job->theme,
                                                  job->file, cancellable, error));
}

static gboolean make_booklet(PincerExportJob *job, GCancellable *cancellable, GError **error)
{
    g_autoptr(PincerGenerator) generator = pincer_generator_new();
    const PincerTechnique *technique = job->request.technique;
    job->booklet = pincer_booklet_new(job->title);
    for (guint i = 0; i < job->n_puzzles; i++) {
        PincerBoard puzzle;
        job->request.index = i;
        if (i < job->boards->len)
            puzzle = g_array_index(job->boards, PincerBoard, i);
        else if (!pincer_generator_make(generator, &job->request, &puzzle, cancellable, error))
            return FALSE;
        if (!pincer_booklet_add(job->booklet, &puzzle,
                                technique ? pincer_technique_name(technique) : NULL, cancellable,
                                error)) {
            /* Translators: the reason why a booklet cannot have this puzzle follows. */
            g_prefix_error(error, _("Puzzle %u: "), i + 1);
            return FALSE;
        }
        g_atomic_int_inc(&job->n_done);
    }
    return !job->file || pincer_booklet_save(job->booklet, job->paper, job->per_page, job->file,
                                             cancellable, error);
}

static void run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    PincerExportJob *job = data;
    GError *error = NULL;
    if ((job->is_booklet ? make_booklet : make_walkthrough)(job, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

GTask *pincer_export_job_start(const PincerExportJob *job, GCancellable *cancellable,
                               GAsyncReadyCallback done, gpointer data)
{
    GTask *task = g_task_new(NULL, cancellable, done, data);
    g_task_set_task_data(task, g_memdup2(job, sizeof *job), free_job);
    g_task_run_in_thread(task, run_job);
    return task;
}

static PincerPages *paginate(gconstpointer task, PincerPaper paper)
{
    const PincerExportJob *job = g_task_get_task_data((GTask *)task);
    return job->is_booklet ? pincer_booklet_pages(job->booklet, paper, job->per_page)
                           : pincer_walkthrough_pages(job->walkthrough, paper, job->theme);
}

GtkPrintOperation *pincer_export_job_print_operation(GTask *task)
{
    const PincerExportJob *job = g_task_get_task_data(task);
    return pincer_print_operation_new(*job->title ? job->title : "Pincer", paginate,
                                      g_object_ref(task), g_object_unref);
}
