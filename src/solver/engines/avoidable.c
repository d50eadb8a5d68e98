/* Avoidable rectangles. A solution's twin has only to fit the givens, so a rectangle is as deadly
 * where some of its corners hold digits that the player placed. */
#include "solver/engines/deadly.h"
#include "solver/engines/finders.h"

/* The corners are in reading order. `options` are each cell's candidates or its placed digit. */
static gboolean try_rectangle(PincerSearch *search, const PincerTechnique *technique,
                              const int corners[4], const PincerDigitSet options[PINCER_N_CELLS])
{
    const PincerBoard *board = &search->board;
    PincerDigitSet first = options[corners[0]] & options[corners[3]];
    PincerDigitSet second = options[corners[1]] & options[corners[2]];
    PincerCellSet cells = 0;

    if (!first || !second)
        return TRUE;
    for (int i = 0; i < 4; i++)
        cells |= pincer_cell_bit(corners[i]);
    if (!pincer_cells_several(cells & ~board->empty))
        return TRUE;

    PINCER_FOREACH_DIGIT(digit, first) {
        PINCER_FOREACH_DIGIT(other, second & ~pincer_digit_bit(digit)) {
            PincerDeadlyPattern pattern =
                pincer_deadly_of_pair(cells, pincer_digit_bit(digit) | pincer_digit_bit(other));
            if (!pincer_deadly_report_types(search, technique, &pattern))
                return FALSE;
        }
    }
    return TRUE;
}

void pincer_find_avoidable_rectangles(PincerSearch *search, const PincerTechnique *technique)
{
    const PincerBoard *board = &search->board;
    PincerCellSet free_cells = PINCER_ALL_CELLS & ~board->givens;
    PincerDigitSet options[PINCER_N_CELLS];

    if (!pincer_cells_several(free_cells & ~board->empty))
        return;
    for (int cell = 0; cell < PINCER_N_CELLS; cell++)
        options[cell] = board->candidates[cell];
    PINCER_FOREACH_CELL(cell, free_cells & ~board->empty)
        options[cell] = pincer_digit_bit(board->digits[cell]);

    /* Each rectangle in two boxes, from its top left corner. */
    PINCER_FOREACH_CELL(start, free_cells) {
        const guint8 *houses = pincer_cell_houses[start];
        PincerCellSet later = free_cells & -(pincer_cell_bit(start) << 1);
        PincerCellSet box = pincer_house_cells[houses[PINCER_HOUSE_BOX]];

        PINCER_FOREACH_CELL(beside, later & pincer_house_cells[houses[PINCER_HOUSE_ROW]]) {
            PincerCellSet side = pincer_cells_has(box, beside) ? ~box : box;
            PINCER_FOREACH_CELL(below,
                                later & side & pincer_house_cells[houses[PINCER_HOUSE_COLUMN]]) {
                if (!try_rectangle(search, technique,
                                   (int[]){start, beside, below, beside + below - start}, options))
                    return;
            }
        }
    }
}
