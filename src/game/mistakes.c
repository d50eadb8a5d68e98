#include "game/mistakes.h"

#include "core/exact.h"

PincerBoard pincer_game_get_puzzle(PincerGame *self)
{
    const PincerState *first = pincer_game_get_history(self)->pdata[0];
    PincerBoard puzzle;
    pincer_board_init_givens(&puzzle, pincer_game_get_board(self));
    if (first->givens == puzzle.givens && !pincer_candidates_is_empty(&first->struck) &&
        pincer_count_solutions(&puzzle, 2, NULL) > 1)
        pincer_board_eliminate_all(&puzzle, &first->struck);
    return puzzle;
}

static void compare(PincerAudit *audit, const PincerState *state, const guint8 *solution)
{
    for (int cell = 0; cell < PINCER_N_CELLS; cell++) {
        int digit = state->digits[cell];
        int needed = pincer_candidate(cell, solution[cell]);
        if (digit != 0 && digit != solution[cell])
            pincer_candidates_add(&audit->wrong, pincer_candidate(cell, digit));
        else if (digit == 0 && pincer_candidates_has(&state->struck, needed))
            pincer_candidates_add(&audit->struck, needed);
    }
}

static gboolean is_solvable(const PincerState *state)
{
    PincerBoard board = pincer_state_board(state);
    return pincer_count_solutions(&board, 1, NULL) > 0;
}

PincerAudit pincer_game_audit(PincerGame *self)
{
    const PincerState *state = pincer_game_get_state(self);
    PincerBoard puzzle = pincer_game_get_puzzle(self);
    guint8 solution[PINCER_N_CELLS];
    PincerAudit audit = {.n_solutions = (int)pincer_count_solutions(&puzzle, 2, solution)};
    if (audit.n_solutions == 0)
        return audit;
    audit.astray = !is_solvable(state);
    audit.solved = !audit.astray && pincer_game_get_board(self)->empty == 0;
    if (audit.astray && audit.n_solutions == 1)
        compare(&audit, state, solution);
    return audit;
}

static void take_back(PincerGame *self, const PincerAudit *audit)
{
    if (audit->n_solutions > 1) {
        PincerBoard puzzle = pincer_game_get_puzzle(self);
        pincer_game_push(self, pincer_state_new(&puzzle));
        return;
    }
    PincerState *state = pincer_state_copy(pincer_game_get_state(self));
    PincerBoard puzzle = pincer_game_get_puzzle(self);
    guint8 solution[PINCER_N_CELLS];
    pincer_count_solutions(&puzzle, 1, solution);
    for (int cell = 0; cell < PINCER_N_CELLS; cell++) {
        pincer_candidates_remove(&state->struck, pincer_candidate(cell, solution[cell]));
        if (state->digits[cell] != solution[cell])
            state->digits[cell] = 0;
    }
    pincer_game_push(self, state);
}

void pincer_game_return_to_first_mistake(PincerGame *self)
{
    PincerAudit audit = pincer_game_audit(self);
    if (!audit.astray)
        return;
    const GPtrArray *history = pincer_game_get_history(self);
    PincerCellSet givens = pincer_game_get_state(self)->givens;
    for (guint index = pincer_game_get_cursor(self); index-- > 0;) {
        const PincerState *state = history->pdata[index];
        /* Going further would undo a correction of the puzzle itself. */
        if (state->givens != givens)
            break;
        if (is_solvable(state)) {
            pincer_game_set_cursor(self, index);
            return;
        }
    }
    take_back(self, &audit);
}
