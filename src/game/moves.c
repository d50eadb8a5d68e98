#include "game/moves.h"

#include "game/drawing.h"
#include "game/mistakes.h"

static PincerState *next_state(PincerGame *self)
{
    return pincer_state_copy(pincer_game_get_state(self));
}

/* Marks on candidates that the move removed go with them. */
static gboolean push_pruned(PincerGame *self, PincerState *state)
{
    PincerBoard board = pincer_state_board(state);
    PincerOverlay drawing = *state->drawing;
    pincer_drawing_prune(&drawing, &board);
    pincer_state_set_drawing(state, &drawing);
    return pincer_game_push(self, state);
}

gboolean pincer_game_enter(PincerGame *self, int cell, int digit)
{
    gboolean editing = pincer_game_get_editing(self);
    if (!editing && pincer_cells_has(pincer_game_get_state(self)->givens, cell))
        return FALSE;
    PincerState *state = next_state(self);
    pincer_state_place(state, cell, digit);
    if (editing)
        state->givens |= pincer_cell_bit(cell);
    return push_pruned(self, state);
}

gboolean pincer_game_clear(PincerGame *self, PincerCellSet cells)
{
    PincerState *state = next_state(self);
    PincerCandidateSet *marks = pincer_game_get_own_notes(self) ? &state->notes : &state->struck;
    if (pincer_game_get_editing(self))
        state->givens &= ~cells;
    PINCER_FOREACH_CELL(cell, cells & ~state->givens) {
        if (state->digits[cell] == 0)
            for (int digit = 1; digit <= 9; digit++)
                pincer_candidates_remove(marks, pincer_candidate(cell, digit));
        state->digits[cell] = 0;
    }
    return pincer_game_push(self, state);
}

gboolean pincer_game_toggle_candidate(PincerGame *self, PincerCellSet cells, int digit)
{
    const PincerBoard *board = pincer_game_get_board(self);
    PincerState *state = next_state(self);
    cells &= board->empty;
    if (!pincer_game_get_own_notes(self)) {
        if (board->live.cells[digit] & cells)
            state->struck.cells[digit] |= board->live.cells[digit] & cells;
        else
            state->struck.cells[digit] &= ~cells;
    } else if (state->notes.cells[digit] & cells) {
        state->notes.cells[digit] &= ~cells;
    } else {
        state->notes.cells[digit] |= cells;
        state->struck.cells[digit] &= ~cells;
    }
    return push_pruned(self, state);
}

gboolean pincer_game_fill_notes(PincerGame *self)
{
    PincerState *state = next_state(self);
    state->notes = pincer_game_get_board(self)->live;
    return pincer_game_push(self, state);
}

gboolean pincer_game_advance(PincerGame *self, const PincerBoard *board, gboolean keep_drawing)
{
    PincerState *state = next_state(self);
    pincer_state_advance(state, board);
    if (!keep_drawing)
        pincer_state_set_drawing(state, &(PincerOverlay){0});
    return push_pruned(self, state);
}

int pincer_game_fill_singles(PincerGame *self)
{
    PincerBoard board = *pincer_game_get_board(self);
    int n_filled = pincer_board_fill_singles(&board);
    pincer_game_advance(self, &board, TRUE);
    return n_filled;
}

gboolean pincer_game_restart(PincerGame *self)
{
    PincerBoard puzzle = pincer_game_get_puzzle(self);
    return pincer_game_push(self, pincer_state_new(&puzzle));
}

gboolean pincer_game_draw(PincerGame *self, const PincerOverlay *drawing)
{
    PincerState *state = next_state(self);
    pincer_state_set_drawing(state, drawing);
    return pincer_game_push(self, state);
}
