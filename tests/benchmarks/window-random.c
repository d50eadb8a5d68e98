/* Seeded random use of the real window, with searches in flight: no crash, no critical, and no
 * growth in memory. */
#include <malloc.h>

#include "app/opening.h"
#include "core/names.h"
#include "window/support/driver.h"
#include "window/support/puzzles.h"

enum {
    SEED = 20000,
    N_ACTIONS = 20000,
    BURST = 25,
    N_READINGS = 10,
    MAX_GROWTH_KB = 4096,
};

/* None of these opens another window, which would take the rest of a burst. */
static const char *const keys[] = {
    "1",          "2",      "3",       "4",       "5",       "6",      "7",
    "8",          "9",      "Delete",  "shift+3", "shift+7", "ctrl+5", "alt+2",
    "alt+5",      "Left",   "Right",   "Up",      "Down",    "space",  "shift+Up",
    "ctrl+Right", "h",      "shift+h", "h",       "Return",  "Return", "Escape",
    "period",     "comma",  "f",       "k",       "v",       "l",      "d",
    "c",          "w",      "n",       "n",       "t",       "p",      "b",
    "s",          "ctrl+z", "ctrl+z",  "ctrl+y",  "ctrl+d",  "ctrl+c", "ctrl+shift+c",
    "F3",         "F4",     "F5",
};

static const char *const actions[] = {
    "win.first-mistake", "win.first-mistake", "win.first-mistake",   "win.restart",
    "win.own-notes",     "win.fill-notes",    "win.edit-givens",     "win.start-solving",
    "win.start-solving", "win.clear-drawing", "win.clear-bookmarks", "win.whole-hint",
};

static const char *const texts[] = {
    TURBOT,
    TURBOT_CHAIN,
    TURBOT "\n" TURBOT_CHAIN,
    "puzzle: " TURBOT "\ntechnique: Turbot Fish\n",
    /* Few clues and no symmetry make for many solutions and long searches. */
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8.........1",
};

#define PICK(rand, array) (array)[g_rand_int_range(rand, 0, G_N_ELEMENTS(array))]

/* Sent in one go, so that each action meets the searches that those before it started. */
static void send_burst(GRand *rand)
{
    g_autoptr(GString) command = g_string_new(NULL);
    for (int index = 0; index < BURST - 2; index++) {
        if (g_rand_int_range(rand, 0, 4) == 0) {
            int candidate = g_rand_int_range(rand, 0, PINCER_N_CANDIDATES);
            g_autofree char *move = driver_command_to_grid(pincer_candidate_name(candidate).text);
            g_string_append_printf(command, "%s click --delay 1 1 ", move);
        } else {
            g_string_append_printf(command, "key --delay 1 %s ", PICK(rand, keys));
        }
    }
    driver_xdotool("%s", g_strchomp(command->str));
}

static void choose_row(GRand *rand)
{
    GtkWidget *list = driver_find_type(GTK_TYPE_LIST_VIEW);
    GtkSelectionModel *rows = list ? gtk_list_view_get_model(GTK_LIST_VIEW(list)) : NULL;
    int n_rows = rows ? (int)g_list_model_get_n_items(G_LIST_MODEL(rows)) : 0;
    guint32 choice = g_rand_int(rand);
    if (n_rows > 0)
        gtk_widget_activate_action(list, "list.activate-item", "u", choice % n_rows);
}

static void act(PincerWindow *window, GRand *rand)
{
    int choice = g_rand_int_range(rand, 0, 12);
    if (choice == 0)
        pincer_open_text(window, PICK(rand, texts));
    else if (choice == 1)
        pincer_open_example(window, g_rand_boolean(rand) ? "swordfish" : "xy-wing");
    else if (choice == 2)
        gtk_widget_activate_action(GTK_WIDGET(window), "win.why", "i",
                                   g_rand_int_range(rand, 0, PINCER_N_CANDIDATES));
    else if (choice < 6)
        choose_row(rand);
    else
        gtk_widget_activate_action(GTK_WIDGET(window), PICK(rand, actions), NULL);
}

/* Every reading is taken in the same state, so that only what has leaked can differ. */
static gsize read_heap_kb(PincerWindow *window)
{
    driver_press("F3");
    pincer_open_example(window, "turbot-fish");
    DRIVER_WAIT(driver_shows(" · SE "));
    driver_settle();
    struct mallinfo2 heap = mallinfo2();
    return (heap.uordblks + heap.hblkhd) / 1024;
}

static void use_at_random(PincerWindow *window)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    gsize readings[N_READINGS];
    for (int reading = 0; reading < N_READINGS; reading++) {
        for (int done = 0; done < N_ACTIONS / N_READINGS; done += BURST) {
            act(window, rand);
            act(window, rand);
            send_burst(rand);
        }
        readings[reading] = read_heap_kb(window);
        g_print("# %5d actions: %zu kB in use\n", (reading + 1) * N_ACTIONS / N_READINGS,
                readings[reading]);
    }
    /* The first half fills the caches of fonts and styles. */
    g_assert_cmpuint(readings[N_READINGS - 1], <, readings[N_READINGS / 2 - 1] + MAX_GROWTH_KB);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add_test("/random/actions", use_at_random);
    return driver_run();
}
