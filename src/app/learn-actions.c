#include "app/learn-actions.h"

#include "app/generate-dialog.h"
#include "app/learn-window.h"
#include "app/window-private.h"

static void learn(GSimpleAction *action, GVariant *key, gpointer window)
{
    pincer_learn_present(window,
                         key ? pincer_technique_from_key(g_variant_get_string(key, NULL)) : NULL);
}

static void generate(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    pincer_generate_present(window, PINCER_WINDOW(window)->toasts);
}

void pincer_window_add_learn_actions(PincerWindow *self)
{
    static const GActionEntry entries[] = {
        {"learn", learn},
        {"lesson", learn, "s"},
        {"generate", generate},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
