/* The window's actions that export and print. */
#include "app/window-private.h"

#include "app/export-dialog.h"
#include "app/export-document.h"
#include "app/print.h"

static void export_picture(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    PincerPicture picture = pincer_window_get_picture(self);
    pincer_export_picture(window, self->toasts, &picture,
                          pincer_play_area_get_digit(self->play_area));
}

static void copy_picture(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    PincerPicture picture = pincer_window_get_picture(self);
    pincer_export_copy_picture(window, self->toasts, &picture,
                               pincer_play_area_get_digit(self->play_area));
}

static void print_picture(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerPicture picture = pincer_window_get_picture(window);
    pincer_print_picture(window, &picture);
}

static void export_walkthrough(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    PincerWindow *self = window;
    PincerGame *game = pincer_window_get_game(self);
    PincerBoard puzzle = pincer_game_get_puzzle(game);
    pincer_export_walkthrough(window, self->toasts, &puzzle,
                              pincer_adviser_get_techniques(self->adviser),
                              pincer_game_get_title(game));
}

static void export_booklet(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    pincer_export_booklet(window, PINCER_WINDOW(window)->toasts, NULL, 0, NULL);
}

void pincer_window_add_export_actions(PincerWindow *self)
{
    static const GActionEntry entries[] = {
        {"export", export_picture},  {"copy-picture", copy_picture},
        {"print", print_picture},    {"walkthrough", export_walkthrough},
        {"booklet", export_booklet},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
