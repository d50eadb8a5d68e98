/* The window's actions that change the game as a whole. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/preferences.h"
#include "game/moves.h"

static void undo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    pincer_game_undo(pincer_window_get_game(window));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    pincer_game_redo(pincer_window_get_game(window));
}

static void restart(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    pincer_game_restart(pincer_window_get_game(window));
}

static void start_solving(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    PincerGame *game = pincer_window_get_game(self);
    pincer_game_set_editing(game, FALSE);
    /* This puts out the digit that was being entered. */
    pincer_play_area_set_game(self->play_area, game);
    if (pincer_game_audit(game).n_solutions == 0)
        pincer_adviser_report_obstacle(self->adviser);
}

static void edit_givens(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    PincerGame *game = pincer_window_get_game(self);
    if (pincer_game_get_editing(game)) {
        start_solving(action, NULL, self);
        return;
    }
    pincer_game_set_editing(game, TRUE);
    pincer_play_area_set_game(self->play_area, game);
}

static void fill_singles(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    if (pincer_game_get_editing(pincer_window_get_game(self)))
        start_solving(action, NULL, self);
    if (!pincer_adviser_report_obstacle(self->adviser) &&
        pincer_game_fill_singles(pincer_window_get_game(self)) == 0)
        pincer_window_notify(self, _("There are no singles to fill"));
}

static void go_to_first_mistake(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    PincerGame *game = pincer_window_get_game(self);
    PincerAudit audit = pincer_game_audit(game);
    if (audit.n_solutions == 0)
        pincer_adviser_report_obstacle(self->adviser);
    else if (audit.astray)
        pincer_game_return_to_first_mistake(game);
    else
        pincer_window_notify(self, _("No mistakes so far"));
}

static void toggle_own_notes(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    PincerGame *game = pincer_window_get_game(self);
    pincer_adviser_dismiss(self->adviser);
    pincer_game_set_own_notes(game, !pincer_game_get_own_notes(game));
}

static void fill_notes(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    pincer_game_fill_notes(pincer_window_get_game(window));
}

static void clear_drawing(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    gtk_widget_activate_action(GTK_WIDGET(PINCER_WINDOW(window)->play_area), "play.clear-drawing",
                               NULL);
}

static void add_bookmark(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerGame *game = pincer_window_get_game(window);
    gboolean full = pincer_game_get_bookmarks(game)->len == PINCER_MAX_BOOKMARKS;
    pincer_window_notify(window, pincer_game_add_bookmark(game) ? _("Bookmark added")
                                 : full ? _("There is no room for another bookmark")
                                        : _("This position has a bookmark already"));
}

static void return_to_bookmark(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerGame *game = pincer_window_get_game(window);
    guint index = g_variant_get_uint32(parameter);
    if (index < pincer_game_get_bookmarks(game)->len)
        pincer_game_return_to_bookmark(game, index);
}

static void clear_bookmarks(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerGame *game = pincer_window_get_game(window);
    while (pincer_game_get_bookmarks(game)->len > 0)
        pincer_game_remove_bookmark(game, 0);
}

static void list_bookmarks(GtkMenuButton *button, gpointer window)
{
    const GPtrArray *bookmarks = pincer_game_get_bookmarks(pincer_window_get_game(window));
    g_autoptr(GMenu) places = g_menu_new();
    for (guint index = 0; index < bookmarks->len; index++) {
        int n_empty = pincer_cells_count(pincer_state_board(bookmarks->pdata[index]).empty);
        g_autofree char *label = g_strdup_printf(
            ngettext("Bookmark %u: %d cell to go", "Bookmark %u: %d cells to go", n_empty),
            index + 1, n_empty);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target(item, "win.bookmark", "u", index);
        g_menu_append_item(places, item);
    }
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("Add Bookmark"), "win.add-bookmark");
    if (bookmarks->len > 0) {
        g_menu_append(menu, _("Remove All Bookmarks"), "win.clear-bookmarks");
        g_menu_append_section(menu, NULL, G_MENU_MODEL(places));
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

/* libadwaita 1.2 never frees the rows of a preferences window, so one window serves for good. */
static void show_preferences(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    if (!self->preferences)
        self->preferences = g_object_new(PINCER_TYPE_PREFERENCES, "transient-for", self, NULL);
    gtk_window_present(self->preferences);
}

static void set_state(PincerWindow *self, const char *name, gboolean state)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), name);
    g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_boolean(state));
}

void pincer_window_show_candidates(PincerWindow *self, gboolean shown)
{
    set_state(self, "show-candidates", shown);
    pincer_play_area_show_candidates(self->play_area, shown);
}

void pincer_window_show_preferred_candidates(PincerWindow *self)
{
    pincer_window_show_candidates(self, g_settings_get_boolean(self->settings, "show-candidates"));
}

static void choose_candidates(GSimpleAction *action, GVariant *shown, gpointer window)
{
    g_settings_set_value(PINCER_WINDOW(window)->settings, "show-candidates", shown);
    /* After a lesson block the preference may be so already, and then nothing is signalled. */
    pincer_window_show_preferred_candidates(window);
}

static void game_changed(PincerWindow *self)
{
    PincerGame *game = pincer_window_get_game(self);
    gboolean editing = pincer_game_get_editing(game);
    pincer_window_enable_action(self, "undo", pincer_game_can_undo(game));
    pincer_window_enable_action(self, "redo", pincer_game_can_redo(game));
    pincer_window_enable_action(self, "restart", !editing);
    pincer_window_enable_action(self, "first-mistake", !editing);
    pincer_window_enable_action(self, "fill-notes", !editing && pincer_game_get_own_notes(game));
    pincer_window_enable_action(self, "start-solving", editing);
    set_state(self, "edit-givens", editing);
    set_state(self, "own-notes", pincer_game_get_own_notes(game));
}

void pincer_window_add_play_actions(PincerWindow *self)
{
    static const GActionEntry entries[] = {
        {"undo", undo},
        {"redo", redo},
        {"restart", restart},
        {"start-solving", start_solving},
        {"edit-givens", edit_givens, NULL, "false"},
        {"fill-singles", fill_singles},
        {"first-mistake", go_to_first_mistake},
        {"own-notes", toggle_own_notes, NULL, "false"},
        {"show-candidates", NULL, NULL, "true", choose_candidates},
        {"fill-notes", fill_notes},
        {"clear-drawing", clear_drawing},
        {"add-bookmark", add_bookmark},
        {"bookmark", return_to_bookmark, "u"},
        {"clear-bookmarks", clear_bookmarks},
        {"preferences", show_preferences},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    g_signal_connect_object(self->settings, "changed::show-candidates",
                            G_CALLBACK(pincer_window_show_preferred_candidates), self,
                            G_CONNECT_SWAPPED);
    pincer_window_show_preferred_candidates(self);
    gtk_menu_button_set_create_popup_func(self->bookmarks_button, list_bookmarks, self, NULL);
    g_signal_connect_swapped(self->adviser, "game-changed", G_CALLBACK(game_changed), self);
}
