/* Nothing is lost: not to a kill, another puzzle, a folder that cannot be written or a file that
 * cannot be read. */
#include "app/opening.h"
#include "game/document.h"
#include "game/shelf.h"
#include "window/support/driver.h"
#include "window/support/puzzles.h"

#define NEWER "{\"format\": \"pincer-document\", \"version\": 99}"

/* The digit in r1c1 of the newest game on a shelf, or -1 while there is none. */
static int kept_digit(const char *data_home)
{
    g_autoptr(GFile) shelf = g_file_new_build_filename(data_home, "pincer", "recent", NULL);
    g_autoptr(GPtrArray) places = pincer_shelf_list(shelf);
    g_autoptr(PincerGame) game =
        places->len > 0 ? pincer_document_load(places->pdata[0], NULL) : NULL;
    return game ? pincer_game_get_board(game)->digits[0] : -1;
}

/* Starts the real program. */
static GSubprocess *launch(const char *data_home, const char *argument)
{
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "..", "src", "pincer", NULL);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", data_home, TRUE);
    g_subprocess_launcher_setenv(launcher, "G_DEBUG", "fatal-criticals", TRUE);
    GSubprocess *process = g_subprocess_launcher_spawn(launcher, NULL, program, argument, NULL);
    g_assert_nonnull(process);
    return process;
}

static void test_kill_and_restore(PincerWindow *window)
{
    g_autofree char *data_home = g_build_filename(g_get_home_dir(), "elsewhere", NULL);
    g_autoptr(GSubprocess) first = launch(data_home, TURBOT);
    DRIVER_WAIT(!gtk_window_is_active(GTK_WINDOW(window)) && kept_digit(data_home) == 0);
    driver_press("5 7");
    DRIVER_WAIT(kept_digit(data_home) == 7);
    g_subprocess_force_exit(first);
    DRIVER_WAIT(!g_subprocess_get_identifier(first) && gtk_window_is_active(GTK_WINDOW(window)));

    /* Undo shows that the position came back, and its history with it. */
    g_autoptr(GSubprocess) second = launch(data_home, NULL);
    DRIVER_WAIT(!gtk_window_is_active(GTK_WINDOW(window)));
    driver_press("ctrl+z");
    DRIVER_WAIT(kept_digit(data_home) == 5);

    /* Quitting at once does not lose the last move. */
    driver_press("2 ctrl+q");
    DRIVER_WAIT(!g_subprocess_get_identifier(second));
    g_assert_true(g_subprocess_get_successful(second));
    g_assert_cmpint(kept_digit(data_home), ==, 2);
}

static void test_recent(PincerWindow *window)
{
    driver_open(window, "#D<b>&\n" TURBOT);
    driver_press("7 ctrl+n 1 ctrl+r");
    DRIVER_WAIT(driver_shows("54 cells to go"));
    driver_screenshot("recent");
    driver_click("<b>&");
    DRIVER_WAIT(driver_digit_in(window, "r1c1") == 7);
    g_assert_true(pincer_game_can_undo(pincer_window_get_game(window)));
}

static void test_save_and_open(PincerWindow *window)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "game.pincer", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    driver_press("ctrl+s");
    driver_choose_file(path);
    driver_press("w Right Right 2 ctrl+s ctrl+n");
    pincer_open_file(window, file);
    DRIVER_WAIT(driver_set_has(&driver_scene(window)->overlay->marks[PINCER_MARK_SQUARE], "2r1c3"));
}

static void test_save_remembers_its_file(PincerWindow *window)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "remembered.pincer", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    driver_press("ctrl+s");
    driver_choose_file(path);
    DRIVER_WAIT(kept_digit(g_get_user_data_dir()) == 7);
    pincer_open_last_game(window);
    driver_press("Delete ctrl+s");
    g_autoptr(PincerGame) saved = pincer_document_load(file, NULL);
    g_assert_cmpint(pincer_game_get_board(saved)->digits[0], ==, 0);

    /* A file that something else has written since is not replaced without asking. */
    g_autofree char *other = g_build_filename(g_get_home_dir(), "other.pincer", NULL);
    g_assert_true(g_file_set_contents(path, NEWER, -1, NULL));
    pincer_open_last_game(window);
    driver_press("ctrl+s");
    driver_choose_file(other);
    g_autofree char *content = NULL;
    g_assert_true(g_file_get_contents(path, &content, NULL, NULL));
    g_assert_cmpstr(content, ==, NEWER);
}

static void test_unwritable_folder(PincerWindow *window)
{
    DRIVER_WAIT(kept_digit(g_get_user_data_dir()) == 7);
    g_autoptr(GFile) shelf = g_file_new_build_filename(g_get_user_data_dir(), "pincer", NULL);
    g_autoptr(GFile) aside = g_file_new_build_filename(g_get_user_data_dir(), "aside", NULL);
    g_assert_true(g_file_move(shelf, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    g_assert_true(g_file_set_contents(g_file_peek_path(shelf), "in the way", -1, NULL));
    driver_press("Delete");
    DRIVER_WAIT(driver_shows("Your work is not being kept"));
    driver_screenshot("trouble");
    driver_press("ctrl+q");
    driver_expect_error("Your Work Could Not Be Kept");

    g_assert_true(g_file_delete(shelf, NULL, NULL));
    driver_press("5");
    DRIVER_WAIT(!driver_shows("Your work is not being kept"));
    g_assert_cmpint(kept_digit(g_get_user_data_dir()), ==, 5);
}

static void test_newer_file_is_left_alone(PincerWindow *window)
{
    DRIVER_WAIT(kept_digit(g_get_user_data_dir()) == 7);
    g_autofree char *path =
        g_build_filename(g_get_user_data_dir(), "pincer", "recent", "newer.pincer", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_assert_true(g_file_set_contents(path, NEWER, -1, NULL));
    g_assert_true(g_file_set_attribute_uint64(file, G_FILE_ATTRIBUTE_TIME_MODIFIED,
                                              g_get_real_time() / G_USEC_PER_SEC + 3600,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
    pincer_open_last_game(window);
    driver_expect_error("newer Pincer");
    pincer_open_file(window, file);
    driver_expect_error("newer Pincer");

    g_object_ref(window);
    driver_press("Delete ctrl+q");
    DRIVER_WAIT(!gtk_widget_get_mapped(GTK_WIDGET(window)));
    g_object_unref(window);
    g_autofree char *content = NULL;
    g_assert_true(g_file_get_contents(path, &content, NULL, NULL));
    g_assert_cmpstr(content, ==, NEWER);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add_test("/keeping/kill-and-restore", test_kill_and_restore);
    driver_add_test("/keeping/recent", test_recent);
    driver_add_test("/keeping/save-and-open", test_save_and_open);
    driver_add_test("/keeping/save-remembers-its-file", test_save_remembers_its_file);
    driver_add_test("/keeping/unwritable-folder", test_unwritable_folder);
    driver_add_test("/keeping/newer-file-is-left-alone", test_newer_file_is_left_alone);
    return driver_run();
}
