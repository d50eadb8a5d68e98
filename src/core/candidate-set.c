#include "core/candidate-set.h"

#include <string.h>

PincerDigitSet pincer_candidates_digits(const PincerCandidateSet *set)
{
    PincerDigitSet digits = 0;
    for (int digit = 1; digit <= 9; digit++)
        digits |= (set->cells[digit] != 0) << (digit - 1);
    return digits;
}

PincerDigitSet pincer_candidates_in_cell(const PincerCandidateSet *set, int cell)
{
    PincerDigitSet digits = 0;
    for (int digit = 1; digit <= 9; digit++)
        digits |= pincer_cells_has(set->cells[digit], cell) << (digit - 1);
    return digits;
}

int pincer_candidates_count(const PincerCandidateSet *set)
{
    int count = 0;
    for (int digit = 1; digit <= 9; digit++) {
        if (set->cells[digit])
            count += pincer_cells_count(set->cells[digit]);
    }
    return count;
}

gboolean pincer_candidates_equal(const PincerCandidateSet *set, const PincerCandidateSet *other)
{
    return memcmp(&set->cells[1], &other->cells[1], 9 * sizeof set->cells[0]) == 0;
}

gboolean pincer_candidates_contain(const PincerCandidateSet *set, const PincerCandidateSet *part)
{
    PincerCellSet outside = 0;
    for (int digit = 1; digit <= 9; digit++)
        outside |= part->cells[digit] & ~set->cells[digit];
    return outside == 0;
}

gboolean pincer_candidates_overlap(const PincerCandidateSet *set, const PincerCandidateSet *other)
{
    PincerCellSet shared = 0;
    for (int digit = 1; digit <= 9; digit++)
        shared |= set->cells[digit] & other->cells[digit];
    return shared != 0;
}

void pincer_candidates_add_rivals(PincerCandidateSet *set, int candidate)
{
    int cell = pincer_candidate_cell(candidate);
    int own_digit = pincer_candidate_digit(candidate);
    for (int digit = 1; digit <= 9; digit++)
        set->cells[digit] |= digit == own_digit ? pincer_peers[cell] : pincer_cell_bit(cell);
}

gboolean pincer_candidates_are_rivals(int candidate, int other)
{
    int cell = pincer_candidate_cell(candidate);
    int other_cell = pincer_candidate_cell(other);
    if (pincer_candidate_digit(candidate) == pincer_candidate_digit(other))
        return pincer_cells_see(cell, other_cell);
    return cell == other_cell;
}

int pincer_candidates_next(const PincerCandidateSet *set, int after)
{
    PincerCellSet cells = pincer_candidates_cells(set);
    if (after >= 0) {
        int cell = pincer_candidate_cell(after);
        for (int digit = pincer_candidate_digit(after) + 1; digit <= 9; digit++) {
            if (pincer_cells_has(set->cells[digit], cell))
                return pincer_candidate(cell, digit);
        }
        cells &= ~(pincer_cell_bit(cell) * 2 - 1);
    }
    if (!cells)
        return -1;
    int cell = pincer_cells_first(cells);
    return pincer_candidate(cell, pincer_digits_first(pincer_candidates_in_cell(set, cell)));
}
