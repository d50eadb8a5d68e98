#include "core/exact.h"

#include <string.h>

#include "core/satisfy.h"

typedef struct {
    const PincerBoard *board;
    guint64 count;
    guint64 limit;
    guint8 *solution;
} Tally;

static gboolean count_model(const guint8 digits[PINCER_N_CELLS], gpointer data)
{
    Tally *tally = data;
    for (int cell = 0; tally->solution && !tally->count && cell < PINCER_N_CELLS; cell++)
        tally->solution[cell] = digits[cell] | tally->board->digits[cell];
    return ++tally->count < tally->limit;
}

guint64 pincer_count_solutions(const PincerBoard *board, guint64 limit,
                               guint8 solution[PINCER_N_CELLS])
{
    if (!limit || pincer_board_clashes(board))
        return 0;
    PincerProblem problem = {board->live, {board->empty}};
    for (int digit = 1; digit <= 9; digit++)
        problem.open.houses[digit] =
            PINCER_ALL_HOUSES &
            ~pincer_houses_holding_any(pincer_board_cells_holding(board, digit));
    Tally tally = {board, 0, limit, solution};
    pincer_problem_search(&problem, count_model, &tally);
    return tally.count;
}

guint64 pincer_count_grid_solutions(const guint8 digits[PINCER_N_CELLS], guint64 limit,
                                    guint8 solution[PINCER_N_CELLS])
{
    PincerBoard board;
    pincer_board_init_digits(&board, digits, 0);
    return pincer_count_solutions(&board, limit, solution);
}
