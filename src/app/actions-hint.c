/* The window's actions that ask for advice, and act on it. */
#include "app/window-private.h"

/* Asking for advice is a way of saying that the givens are all in. */
static PincerAdviser *consult(PincerWindow *self)
{
    PincerGame *game = pincer_window_get_game(self);
    if (pincer_game_get_editing(game))
        g_action_group_activate_action(G_ACTION_GROUP(self), "start-solving", NULL);
    return self->adviser;
}

static void hint(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    pincer_adviser_hint(consult(window), PINCER_DETAIL_NUDGE);
}

static void whole_hint(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    pincer_adviser_hint(consult(window), PINCER_DETAIL_WHOLE);
}

static void why(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    int candidate = g_variant_get_int32(parameter);
    g_return_if_fail(candidate >= 0 && candidate < PINCER_N_CANDIDATES);
    pincer_adviser_ask_why(consult(window), candidate);
}

static void check(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    pincer_adviser_check_drawing(consult(self), pincer_play_area_get_digit(self->play_area));
}

static void accept_offer(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    if (pincer_adviser_get_advice(self->adviser))
        pincer_adviser_accept(self->adviser);
    else
        consult(self);
}

static void dismiss(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    pincer_adviser_dismiss(PINCER_WINDOW(window)->adviser);
}

static void back_out(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    if (adw_flap_get_folded(self->flap) && adw_flap_get_reveal_flap(self->flap))
        adw_flap_set_reveal_flap(self->flap, FALSE);
    else if (pincer_adviser_get_advice(self->adviser) || pincer_adviser_is_searching(self->adviser))
        pincer_adviser_dismiss(self->adviser);
    else
        pincer_play_area_back_out(self->play_area);
    gtk_widget_grab_focus(GTK_WIDGET(self->play_area));
}

static void next_frame(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerAdviser *adviser = PINCER_WINDOW(window)->adviser;
    pincer_adviser_set_frame(adviser, pincer_adviser_get_frame(adviser) + 1);
}

static void previous_frame(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerAdviser *adviser = PINCER_WINDOW(window)->adviser;
    pincer_adviser_set_frame(adviser, pincer_adviser_get_frame(adviser) - 1);
}

static void show_page(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    adw_flap_set_reveal_flap(self->flap, TRUE);
    pincer_side_panel_show_page(self->side_panel, g_variant_get_string(parameter, NULL));
}

static void advice_changed(PincerWindow *self)
{
    int frame = pincer_adviser_get_frame(self->adviser);
    int n_frames = pincer_adviser_count_frames(self->adviser);
    pincer_window_enable_action(self, "next-frame", frame + 1 < n_frames);
    pincer_window_enable_action(self, "previous-frame", n_frames > 0 && frame >= 0);
    /* A folded panel lies over the grid, where the advice is drawn. */
    if (pincer_adviser_is_searching(self->adviser) && adw_flap_get_folded(self->flap))
        adw_flap_set_reveal_flap(self->flap, FALSE);
}

void pincer_window_add_hint_actions(PincerWindow *self)
{
    static const GActionEntry entries[] = {
        {"hint", hint},           {"whole-hint", whole_hint}, {"why", why, "i"},
        {"check", check},         {"accept", accept_offer},   {"dismiss", dismiss},
        {"back-out", back_out},   {"next-frame", next_frame}, {"previous-frame", previous_frame},
        {"page", show_page, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    g_autoptr(GPropertyAction) panel =
        g_property_action_new("side-panel", self->flap, "reveal-flap");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(panel));
    g_signal_connect_swapped(self->adviser, "changed", G_CALLBACK(advice_changed), self);
    advice_changed(self);
}
