/* The window's actions that start, open and save games. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/opening.h"
#include "app/recent-dialog.h"
#include "game/document.h"
#include "game/shelf.h"

static void new_puzzle(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerBoard empty;
    pincer_board_init(&empty);
    pincer_window_start_puzzle(window, &empty, NULL);
    g_action_group_activate_action(window, "edit-givens", NULL);
}

static void open_example(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    pincer_open_example(window, g_variant_get_string(parameter, NULL));
}

static GtkFileChooser *make_chooser(PincerWindow *self, const char *title,
                                    GtkFileChooserAction action, GCallback answered)
{
    g_clear_object(&self->chooser);
    self->chooser =
        GTK_NATIVE_DIALOG(gtk_file_chooser_native_new(title, GTK_WINDOW(self), action, NULL, NULL));
    gtk_native_dialog_set_modal(self->chooser, TRUE);
    g_signal_connect_swapped(self->chooser, "response", answered, self);
    return GTK_FILE_CHOOSER(self->chooser);
}

/* NULL where the chooser was cancelled. */
static GFile *take_chosen_file(PincerWindow *self, int response)
{
    g_autoptr(GtkNativeDialog) chooser = g_steal_pointer(&self->chooser);
    return response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser))
                                           : NULL;
}

static void open_answered(PincerWindow *self, int response)
{
    g_autoptr(GFile) file = take_chosen_file(self, response);
    if (file)
        pincer_open_file(self, file);
}

/* There is no filter: content decides what a file is, whatever its name. */
static void open_file(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    make_chooser(window, _("Open a Puzzle"), GTK_FILE_CHOOSER_ACTION_OPEN,
                 G_CALLBACK(open_answered));
    gtk_native_dialog_show(PINCER_WINDOW(window)->chooser);
}

static void show_recent(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    pincer_keeper_flush(self->keeper);
    GtkWidget *dialog =
        pincer_recent_dialog_new(GTK_WINDOW(self), pincer_keeper_get_shelf(self->keeper),
                                 pincer_keeper_get_place(self->keeper));
    g_signal_connect_object(dialog, "chosen", G_CALLBACK(pincer_window_resume_game), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Changes whenever the file does. NULL where there is no such file. */
static char *query_etag(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup(g_file_info_get_etag(info)) : NULL;
}

void pincer_window_set_document(PincerWindow *self, GFile *file)
{
    g_set_object(&self->document, file);
    g_autofree char *etag = query_etag(file);
    if (!etag)
        return;
    g_autofree char *game = g_file_get_basename(pincer_keeper_get_place(self->keeper));
    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(GVariant) known = g_settings_get_value(self->settings, "documents");
    GVariantBuilder documents = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{s(ss)}"));
    g_variant_builder_add(&documents, "{s(ss)}", game, uri, etag);
    for (gsize index = 0; index < MIN(g_variant_n_children(known), PINCER_SHELF_SIZE - 1);
         index++) {
        g_autoptr(GVariant) entry = g_variant_get_child_value(known, index);
        const char *other_game = NULL;
        const char *other_uri = NULL;
        g_variant_get(entry, "{&s(&s&s)}", &other_game, &other_uri, NULL);
        if (!g_str_equal(other_game, game) && !g_str_equal(other_uri, uri))
            g_variant_builder_add_value(&documents, entry);
    }
    g_settings_set_value(self->settings, "documents", g_variant_builder_end(&documents));
}

void pincer_window_recall_document(PincerWindow *self)
{
    g_clear_object(&self->document);
    g_autofree char *game = g_file_get_basename(pincer_keeper_get_place(self->keeper));
    g_autoptr(GVariant) known = g_settings_get_value(self->settings, "documents");
    const char *uri = NULL;
    const char *saved_etag = NULL;
    if (!g_variant_lookup(known, game, "(&s&s)", &uri, &saved_etag))
        return;
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autofree char *etag = query_etag(file);
    if (g_strcmp0(etag, saved_etag) == 0)
        self->document = g_steal_pointer(&file);
}

static void save_to(PincerWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name =
        g_filename_display_basename(g_file_peek_path(file) ? g_file_peek_path(file) : "");
    if (!pincer_document_save(pincer_window_get_game(self), file, &error)) {
        /* Translators: %s is a file's name. */
        g_autofree char *heading = g_strdup_printf(_("Could Not Save “%s”"), name);
        pincer_window_show_error(self, heading, error->message);
        return;
    }
    pincer_window_set_document(self, file);
    /* Translators: %s is a file's name. */
    g_autofree char *notice = g_strdup_printf(_("Saved “%s”"), name);
    pincer_window_notify(self, notice);
}

static void save_answered(PincerWindow *self, int response)
{
    g_autoptr(GFile) file = take_chosen_file(self, response);
    if (file)
        save_to(self, file);
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    GtkFileChooser *chooser = make_chooser(self, _("Save the Game"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                           G_CALLBACK(save_answered));
    const char *title = pincer_game_get_title(pincer_window_get_game(self));
    g_autofree char *name = g_strconcat(title ? title : _("Puzzle"), ".pincer", NULL);
    if (self->document)
        gtk_file_chooser_set_file(chooser, self->document, NULL);
    else
        gtk_file_chooser_set_current_name(chooser, g_strdelimit(name, "/", '-'));
    gtk_native_dialog_show(self->chooser);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    if (self->document)
        save_to(self, self->document);
    else
        save_as(action, NULL, self);
}

void pincer_window_add_file_actions(PincerWindow *self)
{
    static const GActionEntry entries[] = {
        {"new", new_puzzle}, {"example", open_example, "s"},
        {"open", open_file}, {"recent", show_recent},
        {"save", save},      {"save-as", save_as},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    for (int id = 0; id < PINCER_N_TECHNIQUES; id++) {
        const PincerTechnique *technique = &pincer_techniques[id];
        g_autofree char *detailed = g_strconcat("win.example::", technique->key, NULL);
        if (pincer_example_exists(technique->key))
            g_menu_append(self->examples_menu, pincer_technique_name(technique), detailed);
    }
}
