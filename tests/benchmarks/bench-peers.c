/* pincer-cli on one thread beside the peers whose paths are given; see docs/performance.md. */
#include <dlfcn.h>

#include "support/folder.h"
#include "support/measure.h"

static void report(const char *work, const char *data, BenchCost ours, const char *peer,
                   BenchCost theirs)
{
    g_print("%s, %s: %.3f s (%.3f s of CPU), %.0f MB", work, data, ours.wall, ours.cpu,
            ours.megabytes);
    if (theirs.wall > 0)
        g_print("; %s %.3f s (%.3f s of CPU); %.2f times as fast", peer, theirs.wall, theirs.cpu,
                theirs.wall / ours.wall);
    g_print("\n");
}

static BenchCost run_ours(const char *folder, const char *command, const char *option)
{
    g_autofree char *cli = bench_cli_path();
    return bench_best_run(
        folder, (const char *[]){cli, command, "--jobs=1", "puzzles.txt", option, NULL}, 2);
}

static void compare_solving_and_rating(const char *data)
{
    g_auto(GStrv) puzzles = bench_read_puzzles(data);
    g_autofree char *folder = bench_stage_puzzles(puzzles, 1);

    const char *jar = g_getenv("PINCER_BENCH_HODOKU");
    const char *hodoku[] = {
        "java", "-Djava.awt.headless=true", "-jar", jar, "/bs", "puzzles.txt", "/o", "paths.txt",
        NULL};
    BenchCost ours = run_ours(folder, "solve", "--summary");
    report("solve --summary", data, ours, "HoDoKu",
           jar ? bench_run(folder, hodoku) : (BenchCost){0});

    const char *skfr[] = {g_getenv("PINCER_BENCH_SKFR"), "--input=puzzles", NULL};
    ours = run_ours(folder, "rate", NULL);
    report("rate", data, ours, "skfr", skfr[0] ? bench_run(folder, skfr) : (BenchCost){0});
    test_remove_folder(folder);
}

/* tdoku is a library, so it is spared the reading and writing that pincer-cli's time includes. */
static BenchCost run_tdoku(const char *path, char **puzzles, int times)
{
    void *library = dlopen(path, RTLD_NOW);
    if (!library)
        g_error("%s", dlerror());
    size_t (*solve)(const char *, size_t, guint32, char *, size_t *) =
        dlsym(library, "TdokuSolverDpllTriadSimd");
    g_assert_nonnull(solve);

    gint64 start = g_get_monotonic_time();
    clock_t cpu_start = clock();
    for (int i = 0; i < times; i++) {
        for (char **puzzle = puzzles; *puzzle; puzzle++) {
            char solution[82];
            size_t guesses = 0;
            solve(*puzzle, 2, 0, solution, &guesses);
        }
    }
    return (BenchCost){(double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC,
                       (double)(clock() - cpu_start) / CLOCKS_PER_SEC};
}

static void compare_counting(void)
{
    const char *data = "17-clue.txt hardest.txt everyday.txt";
    g_auto(GStrv) puzzles = bench_read_puzzles(data);
    g_autofree char *folder = bench_stage_puzzles(puzzles, 5);
    const char *tdoku = g_getenv("PINCER_BENCH_TDOKU");
    BenchCost ours = run_ours(folder, "count", NULL);
    report("count, five times over", data, ours, "tdoku",
           tdoku ? run_tdoku(tdoku, puzzles, 5) : (BenchCost){0});
    test_remove_folder(folder);
}

int main(void)
{
    compare_counting();
    compare_solving_and_rating("everyday.txt");
    compare_solving_and_rating("top1465.txt");
    return 0;
}
