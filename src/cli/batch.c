/* Every thread does the same: read a run of puzzles, answer them, and hand the text in. Whoever
 * hands in the run that is next in order prints it, and any finished runs behind it.
 * The locks are POSIX's because the thread sanitizer cannot see GLib's. */
#include "cli/batch.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/progress.h"

enum {
    MAX_RUN_LENGTH = 128,
    /* A run is sized to take about this long: locks then cost little, and no thread waits long. */
    RUN_MICROSECONDS = 2000,
    /* How far the threads may get ahead of one slow puzzle. */
    MAX_RUNS_AHEAD = 512,
};

typedef struct {
    PincerRecord record;
    const char *source;
    GError *error;
} Item;

typedef struct {
    const char *source;
    gsize line;
    gsize offset; /* where it belongs in the run's text */
    GError *error;
} Fault;

typedef struct {
    GString *text;
    GArray *faults;
    guint length;
} Run;

typedef struct {
    const CliTask *task;

    pthread_mutex_t input_lock;
    CliInputs *inputs;
    guint64 n_taken;

    pthread_mutex_t output_lock;
    pthread_cond_t printed;
    Run finished[MAX_RUNS_AHEAD]; /* by number, round and round; empty slots have no text */
    guint64 n_printed;
    guint64 n_puzzles;
    CliProgress progress;
    gboolean to_terminal;
    gboolean failed;
    int write_errno; /* atomic: why the output cannot be written, or 0 */
} Batch;

static guint take_items(Batch *batch, Item *items, guint wanted, guint64 *number)
{
    pthread_mutex_lock(&batch->input_lock);
    guint length = 0;
    while (length < wanted && !(length && cli_inputs_would_wait(batch->inputs))) {
        Item *item = &items[length];
        if (cli_inputs_next(batch->inputs, &item->record, &item->error) == PINCER_READ_END)
            break;
        item->source = cli_inputs_source(batch->inputs);
        length++;
    }
    if (length)
        *number = batch->n_taken++;
    pthread_mutex_unlock(&batch->input_lock);
    return length;
}

static Run answer_items(const CliTask *task, gpointer state, Item *items, guint length,
                        gboolean first)
{
    Run run = {g_string_sized_new(length * 100), g_array_new(FALSE, FALSE, sizeof(Fault)), length};
    for (Item *item = items; item < items + length; item++) {
        if (item->error && task->unreadable) {
            task->unreadable(item->error->message, run.text);
        } else if (!item->error) {
            if (task->spaced && !(first && item == items))
                g_string_append_c(run.text, '\n');
            task->answer(&item->record, state, task->options, run.text, &item->error);
        }
        if (item->error) {
            Fault fault = {item->source, item->record.line, run.text->len,
                           g_steal_pointer(&item->error)};
            g_array_append_val(run.faults, fault);
        }
        pincer_record_clear(&item->record);
    }
    return run;
}

static void print_run(Batch *batch, Run *run)
{
    if (batch->to_terminal || run->faults->len)
        cli_progress_hide(&batch->progress);
    gsize done = 0;
    for (guint i = 0; i < run->faults->len; i++) {
        Fault *fault = &g_array_index(run->faults, Fault, i);
        fwrite(run->text->str + done, 1, fault->offset - done, stdout);
        fflush(stdout);
        done = fault->offset;
        cli_report(fault->source, fault->line, fault->error->message);
        g_error_free(fault->error);
        batch->failed = TRUE;
    }
    fwrite(run->text->str + done, 1, run->text->len - done, stdout);
    if (fflush(stdout) != 0 || ferror(stdout))
        g_atomic_int_set(&batch->write_errno, errno);

    batch->n_puzzles += run->length;
    cli_progress_update(&batch->progress, batch->n_puzzles);
    g_string_free(run->text, TRUE);
    g_array_unref(run->faults);
    *run = (Run){0};
}

static void hand_in(Batch *batch, guint64 number, Run run)
{
    pthread_mutex_lock(&batch->output_lock);
    while (number >= batch->n_printed + MAX_RUNS_AHEAD)
        pthread_cond_wait(&batch->printed, &batch->output_lock);
    batch->finished[number % MAX_RUNS_AHEAD] = run;
    while (batch->finished[batch->n_printed % MAX_RUNS_AHEAD].text)
        print_run(batch, &batch->finished[batch->n_printed++ % MAX_RUNS_AHEAD]);
    pthread_cond_broadcast(&batch->printed);
    pthread_mutex_unlock(&batch->output_lock);
}

static gpointer work(gpointer data)
{
    Batch *batch = data;
    const CliTask *task = batch->task;
    gpointer state = task->new_state ? task->new_state(task->options) : NULL;
    g_autofree Item *items = g_new0(Item, MAX_RUN_LENGTH);

    guint wanted = 1;
    while (!g_atomic_int_get(&batch->write_errno)) {
        guint64 number = 0;
        guint length = take_items(batch, items, wanted, &number);
        if (!length)
            break;
        gint64 start = g_get_monotonic_time();
        Run run = answer_items(task, state, items, length, number == 0);
        gboolean quick = g_get_monotonic_time() - start < RUN_MICROSECONDS;
        wanted = quick ? MIN(wanted * 2, MAX_RUN_LENGTH) : (wanted + 1) / 2;
        hand_in(batch, number, run);
    }
    if (state)
        task->free_state(state);
    return NULL;
}

int cli_run_batch(const CliTask *task, char **arguments, int jobs)
{
    g_autoptr(CliInputs) inputs = cli_inputs_new(arguments);
    Batch batch = {
        .task = task,
        .inputs = inputs,
        .input_lock = PTHREAD_MUTEX_INITIALIZER,
        .output_lock = PTHREAD_MUTEX_INITIALIZER,
        .printed = PTHREAD_COND_INITIALIZER,
        .to_terminal = isatty(STDOUT_FILENO),
    };
    cli_progress_init(&batch.progress);

    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int i = 1; i < jobs; i++)
        g_ptr_array_add(threads, g_thread_new("batch", work, &batch));
    work(&batch);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);

    cli_progress_hide(&batch.progress);
    errno = batch.write_errno; /* it may be another thread's, and main() reports it */
    return batch.failed ? CLI_EXIT_UNANSWERED : CLI_EXIT_SUCCESS;
}
