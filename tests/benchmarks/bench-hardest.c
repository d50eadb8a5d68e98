/* Time and memory for whole paths through the hardest puzzles. */
#include "support/folder.h"
#include "support/measure.h"

int main(void)
{
    g_auto(GStrv) puzzles = bench_read_puzzles("hardest.txt");
    g_autofree char *folder = bench_stage_puzzles(puzzles, 1);
    g_autofree char *cli = bench_cli_path();
    BenchCost cost = bench_run(
        folder, (const char *[]){cli, "solve", "--summary", "--jobs=1", "puzzles.txt", NULL});
    g_print("solve --summary, hardest.txt: %.3f s a puzzle (%.3f s of CPU), %.0f MB\n",
            cost.wall / g_strv_length(puzzles), cost.cpu / g_strv_length(puzzles), cost.megabytes);
    test_remove_folder(folder);
    return 0;
}
