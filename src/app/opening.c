#include "app/opening.h"

#include <glib/gi18n.h>

#include "app/collection-window.h"
#include "app/window-private.h"
#include "game/document.h"
#include "game/shelf.h"
#include "import/argument.h"
#include "import/import.h"

#define EXAMPLE_PATH "/app/pincer/Pincer/examples/%s.txt"
#define FIRST_EXAMPLE "turbot-fish"

typedef struct {
    GFile *file; /* or else `bytes` */
    GBytes *bytes;
    PincerImport *import;
    PincerGame *game; /* of a document */
    GError *error;
} Opening;

void pincer_open_record(PincerWindow *window, const PincerRecord *record)
{
    if (record->has_notes || record->overlay) {
        PincerCandidateSet notes = {0};
        for (int cell = 0; record->has_notes && cell < PINCER_N_CELLS; cell++)
            pincer_candidates_add_in_cell(&notes, cell, record->notes[cell]);
        g_autoptr(PincerGame) game = pincer_game_new(&record->board, &notes, record->overlay);
        pincer_game_set_title(game, *record->title ? record->title : record->caption);
        pincer_window_set_game(window, game);
    } else {
        pincer_window_start_puzzle(window, &record->board, record->title);
    }
    if (record->show_candidates != PINCER_SETTING_UNSTATED)
        pincer_window_show_candidates(window, record->show_candidates == PINCER_SETTING_ON);
    if (record->show_candidates == PINCER_SETTING_OFF)
        pincer_window_notify(window, _("Candidates are hidden, as the lesson asks"));
    if (record->chain)
        pincer_adviser_check_chain(window->adviser, record->chain);
    else if (record->lesson_technique)
        pincer_adviser_open_lesson(window->adviser, record->lesson_technique);
}

static void opening_run(gpointer data, GCancellable *cancellable)
{
    Opening *opening = data;
    opening->import = opening->file
                          ? pincer_import_file(opening->file, cancellable, &opening->error)
                          : pincer_import_bytes(opening->bytes, &opening->error);
    if (opening->import && opening->import->kind == PINCER_IMPORT_DOCUMENT) {
        gsize length = 0;
        const char *text = g_bytes_get_data(opening->import->document, &length);
        opening->game = pincer_document_read(text, length, &opening->error);
    }
}

static void open_chosen(PincerWindow *window, const PincerRecord *record)
{
    pincer_open_record(window, record);
    gtk_window_present(GTK_WINDOW(window));
}

static void browse(PincerWindow *window, PincerReader *reader, const char *name)
{
    GtkWindow *browser = pincer_collection_window_new(GTK_WINDOW(window), reader, name);
    g_signal_connect_object(browser, "chosen", G_CALLBACK(open_chosen), window, G_CONNECT_SWAPPED);
    gtk_window_present(browser);
}

static void opening_finish(gpointer owner, gpointer data)
{
    PincerWindow *window = owner;
    Opening *opening = data;
    PincerImport *import = opening->import;
    g_autofree char *base = opening->file ? g_file_get_basename(opening->file) : NULL;
    g_autofree char *name = base ? g_filename_display_name(base) : NULL;
    if (opening->error) {
        /* Translators: %s is a file's name. */
        g_autofree char *heading = name ? g_strdup_printf(_("Could Not Open “%s”"), name)
                                        : g_strdup(_("Could Not Read the Puzzle"));
        pincer_window_show_error(window, heading, opening->error->message);
        return;
    }
    switch (import->kind) {
    case PINCER_IMPORT_PUZZLE:
        pincer_open_record(window, &import->record);
        break;
    case PINCER_IMPORT_DOCUMENT:
        pincer_window_set_game(window, opening->game);
        if (opening->file)
            pincer_window_set_document(window, opening->file);
        break;
    case PINCER_IMPORT_COLLECTION:
        browse(window, g_steal_pointer(&import->reader), name);
        break;
    case PINCER_IMPORT_CHAIN:
        pincer_adviser_check_chain(window->adviser, import->record.chain);
        break;
    }
}

static void opening_free(gpointer data)
{
    Opening *opening = data;
    g_clear_object(&opening->file);
    g_clear_pointer(&opening->bytes, g_bytes_unref);
    g_clear_pointer(&opening->import, pincer_import_free);
    g_clear_object(&opening->game);
    g_clear_error(&opening->error);
    g_free(opening);
}

static void start_opening(PincerWindow *window, Opening opening)
{
    static const PincerJobKind kind = {opening_run, opening_finish, opening_free};
    pincer_job_start(&window->opening, &kind, window, g_memdup2(&opening, sizeof opening));
}

void pincer_open_bytes(PincerWindow *window, GBytes *bytes)
{
    start_opening(window, (Opening){.bytes = g_bytes_ref(bytes)});
}

void pincer_open_text(PincerWindow *window, const char *text)
{
    start_opening(window, (Opening){.bytes = g_bytes_new(text, strlen(text))});
}

static gboolean is_web_address(GFile *file)
{
    return g_file_has_uri_scheme(file, "http") || g_file_has_uri_scheme(file, "https");
}

void pincer_open_file(PincerWindow *window, GFile *file)
{
    g_autofree char *address = is_web_address(file) ? g_file_get_uri(file) : NULL;
    if (address)
        pincer_open_text(window, address);
    else
        start_opening(window, (Opening){.file = g_object_ref(file)});
}

void pincer_open_argument(PincerWindow *window, const char *argument, GFile *file)
{
    gboolean names_file = g_str_has_prefix(argument, "file:") ||
                          (g_file_is_native(file) && g_file_query_exists(file, NULL));
    if (!names_file && pincer_import_looks_like_text(argument))
        pincer_open_text(window, argument);
    else
        pincer_open_file(window, file);
}

gboolean pincer_example_exists(const char *key)
{
    g_autofree char *path = g_strdup_printf(EXAMPLE_PATH, key);
    return g_resources_get_info(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
}

void pincer_open_example(PincerWindow *window, const char *key)
{
    g_autofree char *path = g_strdup_printf(EXAMPLE_PATH, key);
    g_autoptr(GBytes) text = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_auto(PincerRecord) record = {0};
    if (text && pincer_read_text(g_bytes_get_data(text, NULL), &record, NULL))
        pincer_open_record(window, &record);
}

void pincer_open_last_game(PincerWindow *window)
{
    g_autoptr(GPtrArray) places = pincer_shelf_list(pincer_keeper_get_shelf(window->keeper));
    GFile *place = places->len > 0 ? places->pdata[0] : NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(PincerGame) game = place ? pincer_document_load(place, &error) : NULL;
    if (game) {
        pincer_window_resume_game(window, game, place);
        return;
    }
    pincer_open_example(window, FIRST_EXAMPLE);
    if (error) {
        g_autofree char *path = g_file_get_parse_name(place);
        /* Translators: a sentence that gives the reason, then a file's path. */
        g_autofree char *text =
            g_strdup_printf(_("%s\n\nThe file has been left as it was: %s"), error->message, path);
        pincer_window_show_error(window, _("Could Not Return to the Last Game"), text);
    }
}
