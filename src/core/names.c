#include "core/names.h"

#include <string.h>

static const char house_letters[] = "rcb";

PincerName pincer_cell_name(int cell)
{
    return (PincerName){{'r', '1' + pincer_cell_row(cell), 'c', '1' + pincer_cell_column(cell)}};
}

PincerName pincer_house_name(int house)
{
    return (PincerName){{house_letters[pincer_house_kind(house)], '1' + pincer_house_index(house)}};
}

static PincerName with_digit(int digit, PincerName place)
{
    PincerName name = {{'0' + digit}};
    memcpy(name.text + 1, place.text, sizeof name.text - 1);
    return name;
}

PincerName pincer_candidate_name(int candidate)
{
    return with_digit(pincer_candidate_digit(candidate),
                      pincer_cell_name(pincer_candidate_cell(candidate)));
}

PincerName pincer_premise_name(int premise)
{
    if (pincer_premise_is_cell(premise))
        return pincer_cell_name(premise);
    return with_digit(pincer_premise_digit(premise),
                      pincer_house_name(pincer_premise_house(premise)));
}

static gboolean is_digit(char character)
{
    return character >= '1' && character <= '9';
}

int pincer_cell_from_name(const char *name)
{
    if (name[0] != 'r' || !is_digit(name[1]) || name[2] != 'c' || !is_digit(name[3]) || name[4])
        return -1;
    return pincer_cell_at(name[1] - '1', name[3] - '1');
}

int pincer_house_from_name(const char *name)
{
    const char *letter = name[0] ? strchr(house_letters, name[0]) : NULL;
    if (!letter || !is_digit(name[1]) || name[2])
        return -1;
    return pincer_house((PincerHouseKind)(letter - house_letters), name[1] - '1');
}

int pincer_candidate_from_name(const char *name)
{
    int cell = is_digit(name[0]) ? pincer_cell_from_name(name + 1) : -1;
    return cell < 0 ? -1 : pincer_candidate(cell, name[0] - '0');
}

void pincer_append_digits(GString *out, PincerDigitSet digits)
{
    PINCER_FOREACH_DIGIT(digit, digits)
        g_string_append_c(out, '0' + digit);
}

void pincer_append_houses(GString *out, PincerHouseSet houses)
{
    for (int kind = 0; kind < 3; kind++) {
        PincerDigitSet numbers = houses >> 9 * kind & PINCER_ALL_DIGITS;
        if (numbers) {
            g_string_append_c(out, house_letters[kind]);
            pincer_append_digits(out, numbers);
        }
    }
}

void pincer_append_cells(GString *out, PincerCellSet cells, const char *separator)
{
    while (cells) {
        int first = pincer_cells_first(cells);
        PincerHouseSet row = pincer_house_bit(pincer_cell_houses[first][PINCER_HOUSE_ROW]);
        PincerHouseSet column = pincer_house_bit(pincer_cell_houses[first][PINCER_HOUSE_COLUMN]);
        PincerCellSet along = cells & pincer_cells_of_houses(row);
        PincerCellSet down = cells & pincer_cells_of_houses(column);
        PincerCellSet line = pincer_cells_count(down) > pincer_cells_count(along) ? down : along;
        pincer_append_houses(out, pincer_houses_holding_any(line) & ~PINCER_ALL_BOXES);
        cells &= ~line;
        if (cells)
            g_string_append(out, separator);
    }
}

static void append_each_digit(GString *out, gsize start, const PincerCandidateSet *candidates,
                              const char *sign)
{
    PINCER_FOREACH_DIGIT(digit, pincer_candidates_digits(candidates)) {
        if (out->len > start)
            g_string_append(out, ", ");
        pincer_append_cells(out, candidates->cells[digit], ",");
        g_string_append_printf(out, "%s%d", sign, digit);
    }
}

void pincer_append_conclusion(GString *out, const PincerCandidateSet *placements,
                              const PincerCandidateSet *eliminations)
{
    gsize start = out->len;
    append_each_digit(out, start, placements, "=");
    append_each_digit(out, start, eliminations, "<>");
}
