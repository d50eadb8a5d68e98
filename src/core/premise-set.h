/* A set of premises. All zero bytes make the empty set. */
#pragma once

#include "core/bitset.h"

typedef struct {
    PincerCellSet cells;                       /* cells that need a digit */
    PincerHouseSet houses[PINCER_DIGIT_SLOTS]; /* for each digit, houses that need it */
} PincerPremiseSet;

void pincer_premises_add(PincerPremiseSet *set, int premise);
void pincer_premises_remove(PincerPremiseSet *set, int premise);
gboolean pincer_premises_has(const PincerPremiseSet *set, int premise);
void pincer_premises_unite(PincerPremiseSet *set, const PincerPremiseSet *other);
int pincer_premises_count(const PincerPremiseSet *set);

/* The lowest member above `after`, or -1. Start with -1. */
int pincer_premises_next(const PincerPremiseSet *set, int after);

// NOLINTBEGIN(bugprone-macro-parentheses): an argument is declared
#define PINCER_FOREACH_PREMISE(premise, set)                                                       \
    for (int premise = pincer_premises_next(set, -1); premise >= 0;                                \
         premise = pincer_premises_next(set, premise))
// NOLINTEND(bugprone-macro-parentheses)
