/* The processor time within which 95 in 100 puzzles are made: bench-generate [N] */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "generator/generator.h"

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The puzzles take turns with the symmetries. Returns whether the target is met. */
static gboolean measure(const char *name, PincerPuzzleRequest request, guint count, double target)
{
    g_autofree double *times = g_new(double, count);

    for (request.index = 0; request.index < count; request.index++) {
        clock_t start = clock();
        g_autoptr(PincerGenerator) generator = pincer_generator_new();
        g_autoptr(GError) error = NULL;
        PincerBoard puzzle;
        request.symmetry = request.index % PINCER_N_CLUE_SYMMETRIES;
        pincer_generator_make(generator, &request, &puzzle, NULL, &error);
        g_assert_no_error(error);
        times[request.index] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    qsort(times, count, sizeof *times, compare_times);
    double most = times[(count * 95 + 99) / 100 - 1];
    printf("%-12s %9.1f %9.1f %9.1f %9.0f  %s\n", name, times[count / 2], most, times[count - 1],
           target, most < target ? "met" : "MISSED");
    return most < target;
}

int main(int argc, char **argv)
{
    static const char *const keys[] = {"swordfish", "turbot-fish", "xy-wing"};
    guint64 count = 100;
    gboolean met = TRUE;

    if (argc > 1 && !g_ascii_string_to_unsigned(argv[1], 10, 1, 1000000, &count, NULL)) {
        g_printerr("Usage: bench-generate [N]\n");
        return 2;
    }
    printf("%-12s %9s %9s %9s %9s\n", "ms", "median", "95 in 100", "slowest", "target");
    for (int level = 0; level < PINCER_N_LEVELS; level++)
        met &= measure(pincer_level_key(level), (PincerPuzzleRequest){.level = level}, count,
                       level == PINCER_LEVEL_EXTREME ? 2000 : 100);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        met &=
            measure(keys[i], (PincerPuzzleRequest){.technique = pincer_technique_from_key(keys[i])},
                    count, 2000);
    return !met;
}
