#include "support/measure.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

BenchCost bench_run(const char *folder, const char *const *argv)
{
    g_autofree char *path = g_build_filename(folder, "out", NULL);
    int out = g_open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    g_autoptr(GError) error = NULL;
    GPid pid = 0;
    gint64 start = g_get_monotonic_time();
    g_spawn_async_with_fds(folder, (char **)argv, NULL,
                           G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &pid, -1,
                           out, -1, &error);
    g_assert_no_error(error);
    int status = 0;
    struct rusage usage;
    wait4(pid, &status, 0, &usage);
    double wall = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    g_close(out, NULL);
    if (!WIFEXITED(status))
        g_error("%s crashed", argv[0]);
    return (BenchCost){wall, seconds(usage.ru_utime) + seconds(usage.ru_stime),
                       (double)usage.ru_maxrss / 1024};
}

BenchCost bench_best_run(const char *folder, const char *const *argv, int n_runs)
{
    BenchCost best = bench_run(folder, argv);
    for (int i = 1; i < n_runs; i++) {
        BenchCost cost = bench_run(folder, argv);
        if (cost.wall < best.wall)
            best = cost;
    }
    return best;
}

char *bench_cli_path(void)
{
    return g_build_filename(g_getenv("G_TEST_BUILDDIR"), "..", "src", "pincer-cli", NULL);
}

GStrv bench_read_puzzles(const char *names)
{
    const char *folder = g_getenv("PINCER_BENCH_DATA");
    if (!folder) {
        g_print("Set PINCER_BENCH_DATA to the folder that holds %s.\n", names);
        exit(BENCH_SKIPPED);
    }
    g_autoptr(GStrvBuilder) puzzles = g_strv_builder_new();
    g_auto(GStrv) files = g_strsplit(names, " ", -1);
    for (char **file = files; *file; file++) {
        g_autofree char *path = g_build_filename(folder, *file, NULL);
        g_autofree char *text = NULL;
        g_autoptr(GError) error = NULL;
        g_file_get_contents(path, &text, NULL, &error);
        g_assert_no_error(error);
        g_auto(GStrv) lines = g_strsplit_set(text, "\n ", -1);
        for (char **line = lines; *line; line++) {
            if (strspn(*line, ".0123456789") == 81)
                g_strv_builder_add(puzzles, *line);
        }
    }
    return g_strv_builder_end(puzzles);
}

char *bench_stage_puzzles(char **puzzles, int times)
{
    char *folder = g_dir_make_tmp("pincer-bench-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "puzzles.txt", NULL);
    FILE *file = fopen(path, "w");
    g_assert_nonnull(file);
    for (int i = 0; i < times; i++) {
        for (char **puzzle = puzzles; *puzzle; puzzle++)
            fprintf(file, "%s\n", *puzzle);
    }
    fclose(file);
    return folder;
}
