/* The grid's tables. They are constant expressions, so nothing needs setting up at run time. */
#include "core/bitset.h"

#define NINE(f, n)                                                                                 \
    f(n), f((n) + 1), f((n) + 2), f((n) + 3), f((n) + 4), f((n) + 5), f((n) + 6), f((n) + 7),      \
        f((n) + 8)
#define EVERY_CELL(f)                                                                              \
    NINE(f, 0), NINE(f, 9), NINE(f, 18), NINE(f, 27), NINE(f, 36), NINE(f, 45), NINE(f, 54),       \
        NINE(f, 63), NINE(f, 72)

#define BOX_OF(cell) ((cell) / 27 * 3 + (cell) % 9 / 3)
#define BOX_CORNER(box) ((box) / 3 * 27 + (box) % 3 * 3)

#define HOUSES(cell)                                                                               \
    {                                                                                              \
        (cell) / 9, 9 + (cell) % 9, 18 + BOX_OF(cell)                                              \
    }
const guint8 pincer_cell_houses[PINCER_N_CELLS][3] = {EVERY_CELL(HOUSES)};

#define SQUARE_FROM(corner, step, leap)                                                            \
    {                                                                                              \
        (corner), (corner) + (step), (corner) + 2 * (step), (corner) + (leap),                     \
            (corner) + (leap) + (step), (corner) + (leap) + 2 * (step), (corner) + 2 * (leap),     \
            (corner) + 2 * (leap) + (step), (corner) + 2 * (leap) + 2 * (step)                     \
    }
#define ROW_MEMBERS(row) SQUARE_FROM(9 * (row), 1, 3)
#define COLUMN_MEMBERS(column) SQUARE_FROM(column, 9, 27)
#define BOX_MEMBERS(box) SQUARE_FROM(BOX_CORNER(box), 1, 9)
const guint8 pincer_house_members[PINCER_N_HOUSES][9] = {
    NINE(ROW_MEMBERS, 0), NINE(COLUMN_MEMBERS, 0), NINE(BOX_MEMBERS, 0)};

#define CELL(cell) ((PincerCellSet)1 << (cell))
const PincerCellSet pincer_cell_bits[PINCER_N_CELLS] = {EVERY_CELL(CELL)};

#define ROW(row) ((PincerCellSet)0777 << 9 * (row))
#define COLUMN(column) (PINCER_ALL_CELLS / 0777 << (column))
#define BOX(box) ((PincerCellSet)0007007007 << BOX_CORNER(box))
const PincerCellSet pincer_house_cells[PINCER_N_HOUSES] = {NINE(ROW, 0), NINE(COLUMN, 0),
                                                           NINE(BOX, 0)};

#define PEERS(cell) ((ROW((cell) / 9) | COLUMN((cell) % 9) | BOX(BOX_OF(cell))) & ~CELL(cell))
const PincerCellSet pincer_peers[PINCER_N_CELLS] = {EVERY_CELL(PEERS)};

#define THREE_BITS(n) (n), (n) + 1, (n) + 1, (n) + 2, (n) + 1, (n) + 2, (n) + 2, (n) + 3
#define FIVE_BITS(n) THREE_BITS(n), THREE_BITS((n) + 1), THREE_BITS((n) + 1), THREE_BITS((n) + 2)
#define SEVEN_BITS(n) FIVE_BITS(n), FIVE_BITS((n) + 1), FIVE_BITS((n) + 1), FIVE_BITS((n) + 2)
const guint8 pincer_nine_bit_counts[512] = {SEVEN_BITS(0), SEVEN_BITS(1), SEVEN_BITS(1),
                                            SEVEN_BITS(2)};
