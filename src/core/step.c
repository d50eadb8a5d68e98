#include "core/step.h"

#include <string.h>

PincerStep *pincer_step_copy(const PincerStep *step)
{
    /* The pattern follows the step in one block, and so shares its alignment. */
    PincerStep *copy = g_malloc(sizeof *copy + step->pattern_size);
    *copy = *step;
    copy->pattern = copy + 1;
    if (step->pattern_size)
        memcpy(copy + 1, step->pattern, step->pattern_size);
    return copy;
}

void pincer_step_free(PincerStep *step)
{
    g_free(step);
}

GPtrArray *pincer_step_array_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)pincer_step_free);
}

gboolean pincer_step_same_conclusion(const PincerStep *step, const PincerStep *other)
{
    return pincer_candidates_equal(&step->eliminations, &other->eliminations) &&
           pincer_candidates_equal(&step->placements, &other->placements);
}

void pincer_step_apply(const PincerStep *step, PincerBoard *board)
{
    pincer_board_eliminate_all(board, &step->eliminations);
    for (int digit = 1; digit <= 9; digit++) {
        PINCER_FOREACH_CELL(cell, step->placements.cells[digit] & board->empty)
            pincer_board_place(board, cell, digit);
    }
}
