#include <glib/gi18n-lib.h>

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "core/exact.h"
#include "formats/writer.h"

static void answer_puzzle(const PincerRecord *record, gpointer state, gconstpointer options,
                          GString *out, GError **error)
{
    const gint64 *limit = options;
    guint64 count = pincer_count_solutions(&record->board, *limit, NULL);
    pincer_append_cell_line(out, &record->board);
    /* printf would cost a tenth of the whole. */
    if (count < 10) {
        const char ending[] = {' ', '0' + count, '\n'};
        g_string_append_len(out, ending, sizeof ending);
    } else {
        g_string_append_printf(out, " %" G_GUINT64_FORMAT "\n", count);
    }
}

int cli_command_count(char **arguments)
{
    gint64 limit = 2;
    const GOptionEntry entries[] = {
        {"limit", 0, 0, G_OPTION_ARG_INT64, &limit, N_("Stop at this many solutions (default: 2)"),
         "N"},
        {NULL},
    };
    g_auto(GStrv) inputs = NULL;
    int jobs = 0;
    if (!cli_parse_options(arguments, entries, &inputs, &jobs))
        return CLI_EXIT_USAGE;
    if (limit < 1)
        return cli_usage_error(_("--limit takes a number from 1 up."));
    return cli_run_batch(&(CliTask){.answer = answer_puzzle, .options = &limit}, inputs, jobs);
}
