/* Holds every step on the paths of many random puzzles against the verifier and the solution.
 * Usage: bench-soak-steps [COUNT [SEED]] */
#include "support/positions.h"

int main(int argc, char **argv)
{
    guint64 count = argc > 1 ? g_ascii_strtoull(argv[1], NULL, 10) : 100000;
    g_autoptr(GRand) random =
        g_rand_new_with_seed(argc > 2 ? g_ascii_strtoull(argv[2], NULL, 10) : 1);
    g_autoptr(PincerSolver) solver = pincer_solver_new();
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);

    gulong n_steps = 0;
    gulong n_beyond_singles = 0;
    for (guint64 round = 0; round < count; round++) {
        PincerBoard board = test_random_puzzle(random);
        g_autoptr(PincerAnswer) path = pincer_solver_path(solver, &board, NULL);
        g_assert_cmpint(path->outcome, ==, PINCER_OUTCOME_SOLVED);
        for (guint i = 0; i < path->steps->len; i++) {
            test_check_step(&board, path->steps->pdata[i]);
            pincer_step_apply(path->steps->pdata[i], &board);
        }
        n_steps += path->steps->len;
        n_beyond_singles += pincer_answer_count_beyond_singles(path);
    }
    g_print("%lu puzzles: all %lu steps hold, %lu of them beyond singles\n", (gulong)count, n_steps,
            n_beyond_singles);
    return 0;
}
