/* From 100,000 to 1,000,000 lines, pincer-cli's time grows linearly and its memory not at all. */
#include "formats/reader.h"
#include "support/folder.h"
#include "support/layouts.h"
#include "support/measure.h"

#include <time.h>

static double reader_microseconds(const char *folder, int n_lines)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "puzzles.txt", NULL);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
    g_autoptr(PincerReader) reader = pincer_reader_new(G_INPUT_STREAM(stream));
    PincerRecord record;
    int n_read = 0;
    clock_t start = clock();
    while (pincer_reader_next(reader, &record, NULL, NULL) == PINCER_READ_RECORD)
        n_read++;
    g_assert_cmpint(n_read, ==, n_lines);
    return (double)(clock() - start) / CLOCKS_PER_SEC * G_USEC_PER_SEC / n_lines;
}

int main(void)
{
    enum {
        N_DIFFERENT = 1000
    };
    g_auto(GStrv) puzzles = test_random_lines(N_DIFFERENT);
    g_autofree char *cli = bench_cli_path();
    const char *const count[] = {cli, "count", "--jobs", "1", "puzzles.txt", NULL};

    static const int sizes[] = {100000, 300000, 1000000};
    BenchCost costs[G_N_ELEMENTS(sizes)];
    g_print("%9s %12s %10s %16s\n", "lines", "count, CPU s", "peak MB", "reading, us/line");
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autofree char *folder = bench_stage_puzzles(puzzles, sizes[i] / N_DIFFERENT);
        costs[i] = bench_run(folder, count);
        g_print("%9d %12.2f %10.1f %16.2f\n", sizes[i], costs[i].cpu, costs[i].megabytes,
                reader_microseconds(folder, sizes[i]));
        test_remove_folder(folder);
    }
    gboolean linear = costs[2].cpu < 15 * costs[0].cpu;
    gboolean flat = costs[2].megabytes < costs[0].megabytes + 2;
    return linear && flat ? 0 : 1;
}
