#include <glib/gi18n-lib.h>

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "formats/writer.h"

static void answer_puzzle(const PincerRecord *record, gpointer state, gconstpointer options,
                          GString *out, GError **error)
{
    const PincerFormat *format = options;
    format->append(out, &record->board);
}

static char *list_formats(void)
{
    const char *keys[PINCER_N_FORMATS + 1] = {NULL};
    for (int i = 0; i < PINCER_N_FORMATS; i++)
        keys[i] = pincer_formats[i].key;
    return g_strjoinv(", ", (char **)keys);
}

int cli_command_convert(char **arguments)
{
    g_autofree char *key = NULL;
    g_autofree char *keys = list_formats();
    const GOptionEntry entries[] = {
        {"to", 0, 0, G_OPTION_ARG_STRING, &key, keys, N_("FORMAT")},
        {NULL},
    };
    g_auto(GStrv) inputs = NULL;
    int jobs = 0;
    if (!cli_parse_options(arguments, entries, &inputs, &jobs))
        return CLI_EXIT_USAGE;
    const PincerFormat *format = key ? pincer_format_find(key) : NULL;
    if (!format)
        return cli_usage_error(_("--to takes one of these formats: %s."), keys);
    CliTask task = {.answer = answer_puzzle, .options = format, .spaced = !format->one_line};
    return cli_run_batch(&task, inputs, jobs);
}
