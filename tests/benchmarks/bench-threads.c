/* How much a second thread speeds up each batch command. */
#include "support/folder.h"
#include "support/measure.h"

int main(void)
{
    const char *const commands[][2] = {
        {"solve", "--summary"}, {"rate"}, {"count"}, {"hint", "--json"}};
    g_auto(GStrv) puzzles = bench_read_puzzles("everyday.txt");
    g_autofree char *folder = bench_stage_puzzles(puzzles, 10);
    g_autofree char *cli = bench_cli_path();
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        const char *argv[] = {cli, commands[i][0], "--jobs=1", "puzzles.txt", commands[i][1], NULL};
        BenchCost one = bench_best_run(folder, argv, 3);
        argv[2] = "--jobs=2";
        BenchCost two = bench_best_run(folder, argv, 3);
        g_print("%s: %.3f s on one thread, %.3f s on two: %.2f times as fast, %.0f MB\n",
                commands[i][0], one.wall, two.wall, one.wall / two.wall, two.megabytes);
    }
    test_remove_folder(folder);
    return 0;
}
