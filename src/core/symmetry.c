#include "core/symmetry.h"

static void shuffle(guint8 *items, int count, GRand *random)
{
    for (int i = count - 1; i > 0; i--) {
        int other = g_rand_int_range(random, 0, i + 1);
        guint8 item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

static void shuffle_lines(guint8 lines[9], GRand *random)
{
    guint8 bands[3] = {0, 1, 2};
    shuffle(bands, 3, random);
    for (int line = 0; line < 9; line++)
        lines[line] = bands[line / 3] * 3 + line % 3;
    for (int band = 0; band < 3; band++)
        shuffle(lines + band * 3, 3, random);
}

void pincer_symmetry_init_random(PincerSymmetry *symmetry, GRand *random)
{
    guint8 rows[9];
    guint8 columns[9];
    shuffle_lines(rows, random);
    shuffle_lines(columns, random);
    gboolean transpose = g_rand_boolean(random);
    for (int cell = 0; cell < PINCER_N_CELLS; cell++) {
        int down = rows[pincer_cell_row(cell)];
        int across = columns[pincer_cell_column(cell)];
        symmetry->cells[cell] =
            transpose ? pincer_cell_at(across, down) : pincer_cell_at(down, across);
    }
    for (int digit = 0; digit <= 9; digit++)
        symmetry->digits[digit] = digit;
    shuffle(symmetry->digits + 1, 9, random);
}

PincerCellSet pincer_symmetry_map_cells(const PincerSymmetry *symmetry, PincerCellSet cells)
{
    PincerCellSet mapped = 0;
    PINCER_FOREACH_CELL(cell, cells)
        mapped |= pincer_cell_bit(symmetry->cells[cell]);
    return mapped;
}

PincerCandidateSet pincer_symmetry_map_candidates(const PincerSymmetry *symmetry,
                                                  const PincerCandidateSet *candidates)
{
    PincerCandidateSet mapped = {0};
    for (int digit = 1; digit <= 9; digit++)
        mapped.cells[symmetry->digits[digit]] =
            pincer_symmetry_map_cells(symmetry, candidates->cells[digit]);
    return mapped;
}

PincerBoard pincer_symmetry_map_board(const PincerSymmetry *symmetry, const PincerBoard *board)
{
    guint8 digits[PINCER_N_CELLS];
    for (int cell = 0; cell < PINCER_N_CELLS; cell++)
        digits[symmetry->cells[cell]] = symmetry->digits[board->digits[cell]];
    PincerBoard mapped;
    pincer_board_init_digits(&mapped, digits, pincer_symmetry_map_cells(symmetry, board->givens));
    PincerCandidateSet live = pincer_symmetry_map_candidates(symmetry, &board->live);
    PINCER_FOREACH_CELL(cell, mapped.empty)
        pincer_board_set_candidates(&mapped, cell, pincer_candidates_in_cell(&live, cell));
    return mapped;
}
