/* A slot for background work, to embed in whatever waits for it. All zero bytes make an idle one.
 *
 * The work runs on another thread and sees only its own input. Starting again, or cancelling, drops
 * the result of the work in flight, so an owner that cancels when disposed is never called late. */
#pragma once

#include <gio/gio.h>

enum {
    /* Work that takes longer than this earns a spinner. */
    PINCER_JOB_SLOW_MS = 250
};

typedef struct {
    GCancellable *cancellable;
} PincerJob;

typedef struct {
    /* On another thread. It leaves its results in `data`. */
    void (*run)(gpointer data, GCancellable *cancellable);
    /* On the main thread, unless the work was cancelled. The slot is idle again by then. */
    void (*finish)(gpointer owner, gpointer data);
    GDestroyNotify free;
} PincerJobKind;

/* Takes `data`. */
void pincer_job_start(PincerJob *job, const PincerJobKind *kind, gpointer owner, gpointer data);
void pincer_job_cancel(PincerJob *job);

static inline gboolean pincer_job_is_running(const PincerJob *job)
{
    return job->cancellable != NULL;
}
