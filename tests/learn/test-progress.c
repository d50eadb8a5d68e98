#include <glib/gstdio.h>

#include "core/error.h"
#include "learn/progress.h"

static const PincerTechnique *const swordfish = &pincer_techniques[PINCER_TECHNIQUE_SWORDFISH];

static char *write_file(const char *text)
{
    char *path = pincer_progress_default_path();
    g_autofree char *folder = g_path_get_dirname(path);

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static void test_counts_are_kept(void)
{
    g_autofree char *path = pincer_progress_default_path();
    PincerProgress progress;

    g_assert_true(pincer_progress_load(&progress, path, NULL));
    g_assert_cmpint(progress.counts[swordfish->id][PINCER_RESULT_CLEAN], ==, 0);
    g_assert_true(pincer_progress_record(path, swordfish, PINCER_RESULT_CLEAN, NULL));
    g_assert_true(pincer_progress_record(path, swordfish, PINCER_RESULT_SHOWN, NULL));
    g_assert_true(pincer_progress_record(path, swordfish, PINCER_RESULT_CLEAN, NULL));

    PincerProgress expected = {.counts[PINCER_TECHNIQUE_SWORDFISH] = {2, 0, 1}};
    g_assert_true(pincer_progress_load(&progress, path, NULL));
    g_assert_cmpmem(&progress, sizeof progress, &expected, sizeof expected);
}

#define START "{\"format\": \"pincer-progress\", \"version\": "

static void test_unknown_techniques_survive(void)
{
    g_autofree char *path = write_file(START "1, \"techniques\": {\"exocet\": {\"clean\": 4}}}");
    g_autofree char *text = NULL;

    g_assert_true(pincer_progress_record(path, swordfish, PINCER_RESULT_CORRECTED, NULL));
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_nonnull(strstr(text, "exocet"));
}

static void test_unreadable_files_are_left_alone(void)
{
    static const char *const texts[] = {
        START "2}",
        "",
        START "1, \"techni",
        START "1}",
        START "1, \"techniques\": {\"swordfish\": 3}}",
        START "1, \"techniques\": {\"swordfish\": {\"clean\": -1}}}",
        "{\"version\": 1, \"techniques\": {}}",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *path = write_file(texts[i]);
        g_autofree char *after = NULL;
        g_autoptr(GError) error = NULL;
        int code = i == 0 ? PINCER_ERROR_UNSUPPORTED : PINCER_ERROR_INVALID;

        g_assert_false(pincer_progress_record(path, swordfish, PINCER_RESULT_CLEAN, &error));
        g_assert_error(error, PINCER_ERROR, code);
        g_assert_nonnull(strstr(error->message, "progress.json"));
        g_assert_true(g_file_get_contents(path, &after, NULL, NULL));
        g_assert_cmpstr(after, ==, texts[i]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/progress/kept", test_counts_are_kept);
    g_test_add_func("/progress/unknown-techniques", test_unknown_techniques_survive);
    g_test_add_func("/progress/unreadable", test_unreadable_files_are_left_alone);
    return g_test_run();
}
