/* Timing whole programs, for the benchmarks. */
#pragma once

#include <glib.h>

enum {
    BENCH_SKIPPED = 77
};

typedef struct {
    double wall; /* seconds */
    double cpu;
    double megabytes; /* at the peak */
} BenchCost;

/* Runs a program to its end in `folder`, with its output going to the file `out` there. */
BenchCost bench_run(const char *folder, const char *const *argv);
/* The run with the least wall time out of several. */
BenchCost bench_best_run(const char *folder, const char *const *argv, int n_runs);
char *bench_cli_path(void);

/* The bare 81 cells of each line of the files of $PINCER_BENCH_DATA that `names` lists, separated
 * by spaces. Exits with BENCH_SKIPPED where that folder is not given. */
GStrv bench_read_puzzles(const char *names);
/* Writes the puzzles, `times` over, to puzzles.txt in a new folder, which it returns. */
char *bench_stage_puzzles(char **puzzles, int times);
