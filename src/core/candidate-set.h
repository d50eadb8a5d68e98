/* A set of candidates, as the cells of each digit. All zero bytes make the empty set. */
#pragma once

#include "core/bitset.h"

typedef struct {
    PincerCellSet cells[PINCER_DIGIT_SLOTS];
} PincerCandidateSet;

static inline gboolean pincer_candidates_has(const PincerCandidateSet *set, int candidate)
{
    return pincer_cells_has(set->cells[pincer_candidate_digit(candidate)],
                            pincer_candidate_cell(candidate));
}

static inline void pincer_candidates_add(PincerCandidateSet *set, int candidate)
{
    set->cells[pincer_candidate_digit(candidate)] |=
        pincer_cell_bit(pincer_candidate_cell(candidate));
}

static inline void pincer_candidates_remove(PincerCandidateSet *set, int candidate)
{
    set->cells[pincer_candidate_digit(candidate)] &=
        ~pincer_cell_bit(pincer_candidate_cell(candidate));
}

static inline void pincer_candidates_add_in_cell(PincerCandidateSet *set, int cell,
                                                 PincerDigitSet digits)
{
    PINCER_FOREACH_DIGIT(digit, digits)
        set->cells[digit] |= pincer_cell_bit(cell);
}

static inline void pincer_candidates_unite(PincerCandidateSet *set, const PincerCandidateSet *other)
{
    for (int digit = 1; digit <= 9; digit++)
        set->cells[digit] |= other->cells[digit];
}

static inline void pincer_candidates_intersect(PincerCandidateSet *set,
                                               const PincerCandidateSet *other)
{
    for (int digit = 1; digit <= 9; digit++)
        set->cells[digit] &= other->cells[digit];
}

static inline void pincer_candidates_subtract(PincerCandidateSet *set,
                                              const PincerCandidateSet *other)
{
    for (int digit = 1; digit <= 9; digit++)
        set->cells[digit] &= ~other->cells[digit];
}

static inline PincerCellSet pincer_candidates_cells(const PincerCandidateSet *set)
{
    PincerCellSet cells = 0;
    for (int digit = 1; digit <= 9; digit++)
        cells |= set->cells[digit];
    return cells;
}

static inline gboolean pincer_candidates_is_empty(const PincerCandidateSet *set)
{
    return pincer_candidates_cells(set) == 0;
}

PincerDigitSet pincer_candidates_digits(const PincerCandidateSet *set);
PincerDigitSet pincer_candidates_in_cell(const PincerCandidateSet *set, int cell);
int pincer_candidates_count(const PincerCandidateSet *set);
gboolean pincer_candidates_equal(const PincerCandidateSet *set, const PincerCandidateSet *other);
gboolean pincer_candidates_contain(const PincerCandidateSet *set, const PincerCandidateSet *part);
gboolean pincer_candidates_overlap(const PincerCandidateSet *set, const PincerCandidateSet *other);

/* Adds every candidate that cannot be true together with `candidate`. */
void pincer_candidates_add_rivals(PincerCandidateSet *set, int candidate);
gboolean pincer_candidates_are_rivals(int candidate, int other);

/* The lowest member above `after`, or -1. Start with -1. */
int pincer_candidates_next(const PincerCandidateSet *set, int after);

/* Goes cell by cell, the order of words and JSON. Hot loops go digit by digit instead. */
// NOLINTBEGIN(bugprone-macro-parentheses): an argument is declared
#define PINCER_FOREACH_CANDIDATE(candidate, set)                                                   \
    for (int candidate = pincer_candidates_next(set, -1); candidate >= 0;                          \
         candidate = pincer_candidates_next(set, candidate))
// NOLINTEND(bugprone-macro-parentheses)
