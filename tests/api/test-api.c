#include <string.h>

#include "api/pincer.h"
#include "support/positions.h"

static void test_hint(void)
{
    g_autoptr(PincerPuzzle) puzzle = pincer_puzzle_read(TEST_TURBOT_FISH, NULL);
    g_autoptr(PincerHint) hint = pincer_puzzle_find_hint(puzzle, NULL, NULL);
    g_assert_cmpstr(pincer_hint_get_technique(hint), ==, "turbot-fish");
    g_assert_cmpstr(pincer_hint_get_title(hint), ==, "Turbot Fish on 5");
    g_assert_true(g_str_has_suffix(pincer_hint_get_notation(hint), "=> r7c4<>5"));
    g_assert_nonnull(strstr(pincer_hint_get_text(hint), "r7c4"));
    g_autofree char *json = pincer_hint_to_json(hint);
    g_assert_nonnull(strstr(json, "\"eliminations\":[\"5r7c4\"]"));

    g_assert_true(pincer_puzzle_apply_hint(puzzle, hint));
    g_assert_false(pincer_puzzle_apply_hint(puzzle, hint));
    g_autofree char *line = pincer_puzzle_write(puzzle, "library");
    g_assert_true(g_str_has_suffix(line, ":574::\n"));
    g_assert_null(pincer_puzzle_write(puzzle, "morse"));
}

static void test_count_and_rate(void)
{
    g_autoptr(PincerPuzzle) puzzle = pincer_puzzle_read(TEST_TURBOT_PUZZLE, NULL);
    g_autofree char *rating = pincer_puzzle_rate(puzzle, NULL, NULL);
    g_assert_true(g_str_has_prefix(rating, "6.6/"));

    g_autoptr(PincerPuzzle) loose = pincer_puzzle_read(TEST_FIVE_SOLUTIONS, NULL);
    g_assert_cmpuint(pincer_puzzle_count_solutions(loose, 10), ==, 5);
    g_autoptr(GError) error = NULL;
    g_assert_null(pincer_puzzle_rate(loose, NULL, &error));
    g_assert_nonnull(error);
}

static void test_ends(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PincerPuzzle) solved = pincer_puzzle_read(TEST_SOLVED, NULL);
    g_assert_null(pincer_puzzle_find_hint(solved, NULL, &error));
    g_assert_no_error(error);

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(PincerPuzzle) puzzle = pincer_puzzle_read(TEST_XY_WING, NULL);
    g_assert_null(pincer_puzzle_find_hint(puzzle, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    g_clear_error(&error);
    g_assert_null(pincer_puzzle_read("123", &error));
    g_assert_nonnull(error);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/api/hint", test_hint);
    g_test_add_func("/api/count-and-rate", test_count_and_rate);
    g_test_add_func("/api/ends", test_ends);
    return g_test_run();
}
