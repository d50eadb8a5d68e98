/* The 9x9 grid: how cells, houses, candidates and premises are numbered.
 *
 * Digits are 1-9, with 0 for none. Everything else counts from 0: cells in reading order, and
 * houses as nine rows, then nine columns, then nine boxes. */
#pragma once

#include <glib.h>

enum {
    PINCER_N_CELLS = 81,
    PINCER_N_HOUSES = 27,
    PINCER_N_CANDIDATES = 729,
    PINCER_N_PREMISES = 324,
    /* The length of an array indexed by digit, whose slot 0 stays empty. */
    PINCER_DIGIT_SLOTS = 10,
};

typedef enum {
    PINCER_HOUSE_ROW,
    PINCER_HOUSE_COLUMN,
    PINCER_HOUSE_BOX,
} PincerHouseKind;

/* The row, column and box of each cell, as house numbers, indexed by PincerHouseKind. */
extern const guint8 pincer_cell_houses[PINCER_N_CELLS][3];
/* The cells of each house, in reading order. */
extern const guint8 pincer_house_members[PINCER_N_HOUSES][9];

static inline int pincer_cell_at(int row, int column)
{
    return row * 9 + column;
}

static inline int pincer_cell_row(int cell)
{
    return pincer_cell_houses[cell][PINCER_HOUSE_ROW];
}

static inline int pincer_cell_column(int cell)
{
    return pincer_cell_houses[cell][PINCER_HOUSE_COLUMN] - 9;
}

static inline int pincer_cell_box(int cell)
{
    return pincer_cell_houses[cell][PINCER_HOUSE_BOX] - 18;
}

static inline int pincer_house(PincerHouseKind kind, int index)
{
    return (int)kind * 9 + index;
}

static inline PincerHouseKind pincer_house_kind(int house)
{
    return (PincerHouseKind)(house / 9);
}

static inline int pincer_house_index(int house)
{
    return house % 9;
}

/* A candidate is one digit in one cell. */
static inline int pincer_candidate(int cell, int digit)
{
    return cell * 9 + digit - 1;
}

static inline int pincer_candidate_cell(int candidate)
{
    return (int)((unsigned)candidate / 9);
}

static inline int pincer_candidate_digit(int candidate)
{
    return (int)((unsigned)candidate % 9) + 1;
}

/* A premise is a rule still to be met: a cell needs a digit, or a house needs a given digit.
 * A cell's premise has the cell's own number. */
static inline int pincer_cell_premise(int cell)
{
    return cell;
}

static inline int pincer_house_premise(int house, int digit)
{
    return PINCER_N_CELLS + house * 9 + digit - 1;
}

static inline gboolean pincer_premise_is_cell(int premise)
{
    return premise < PINCER_N_CELLS;
}

static inline int pincer_premise_house(int premise)
{
    return (premise - PINCER_N_CELLS) / 9;
}

static inline int pincer_premise_digit(int premise)
{
    return (premise - PINCER_N_CELLS) % 9 + 1;
}
