#include "core/premise-set.h"

void pincer_premises_add(PincerPremiseSet *set, int premise)
{
    if (pincer_premise_is_cell(premise))
        set->cells |= pincer_cell_bit(premise);
    else
        set->houses[pincer_premise_digit(premise)] |=
            pincer_house_bit(pincer_premise_house(premise));
}

void pincer_premises_remove(PincerPremiseSet *set, int premise)
{
    if (pincer_premise_is_cell(premise))
        set->cells &= ~pincer_cell_bit(premise);
    else
        set->houses[pincer_premise_digit(premise)] &=
            ~pincer_house_bit(pincer_premise_house(premise));
}

gboolean pincer_premises_has(const PincerPremiseSet *set, int premise)
{
    if (pincer_premise_is_cell(premise))
        return pincer_cells_has(set->cells, premise);
    return set->houses[pincer_premise_digit(premise)] >> pincer_premise_house(premise) & 1;
}

void pincer_premises_unite(PincerPremiseSet *set, const PincerPremiseSet *other)
{
    set->cells |= other->cells;
    for (int digit = 1; digit <= 9; digit++)
        set->houses[digit] |= other->houses[digit];
}

int pincer_premises_count(const PincerPremiseSet *set)
{
    int count = pincer_cells_count(set->cells);
    for (int digit = 1; digit <= 9; digit++) {
        if (set->houses[digit])
            count += pincer_bit_count(set->houses[digit]);
    }
    return count;
}

int pincer_premises_next(const PincerPremiseSet *set, int after)
{
    for (int premise = after + 1; premise < PINCER_N_PREMISES; premise++) {
        if (pincer_premises_has(set, premise))
            return premise;
    }
    return -1;
}
