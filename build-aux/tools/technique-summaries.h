/* What docs/techniques.md says about each technique. */
#pragma once

#include "solver/technique.h"

#define SUMMARY(id) [PINCER_TECHNIQUE_##id]

// clang-format off
static const char *const summaries[PINCER_N_TECHNIQUES] = {
    SUMMARY(FULL_HOUSE) =
        "A row, column or box has one empty cell left. It takes the missing digit.",
    SUMMARY(HIDDEN_SINGLE) =
        "A digit has one place left in a house, so it goes there.",
    SUMMARY(NAKED_SINGLE) =
        "A cell has one candidate left, so that is its digit.",
    SUMMARY(POINTING) =
        "All of a box's places for a digit lie on one line. The digit leaves the rest of that "
        "line.",
    SUMMARY(CLAIMING) =
        "All of a line's places for a digit lie in one box. The digit leaves the rest of that "
        "box.",
    SUMMARY(NAKED_PAIR) =
        "Two cells of a house hold only the same two digits. Those digits leave the house's other "
        "cells.",
    SUMMARY(HIDDEN_PAIR) =
        "Two digits fit only the same two cells of a house. Those cells lose their other "
        "candidates.",
    SUMMARY(NAKED_TRIPLE) =
        "Three cells of a house hold only three digits between them. Those digits leave the "
        "house's other cells.",
    SUMMARY(HIDDEN_TRIPLE) =
        "Three digits fit only three cells of a house. Those cells lose their other candidates.",
    SUMMARY(X_WING) =
        "In two rows, a digit is confined to the same two columns, so it leaves the rest of those "
        "columns. Rows and columns may swap roles, as in every fish.",
    SUMMARY(SKYSCRAPER) =
        "Two parallel lines each have two places for a digit, and one end of each shares a "
        "crossing line. One of the other two ends holds the digit, so it leaves the cells that "
        "see both.",
    SUMMARY(TWO_STRING_KITE) =
        "A row and a column each have two places for a digit, and one end of each shares a box. "
        "The digit leaves the cell that sees both far ends.",
    SUMMARY(TURBOT_FISH) =
        "Two strong links on one digit are joined by a weak link. One of the two ends is true, so "
        "the digit leaves the cells that see both.",
    SUMMARY(XY_WING) =
        "A pivot with candidates XY sees pincers with XZ and YZ. Whichever digit the pivot takes, "
        "one pincer is Z, so Z leaves the cells that see both pincers.",
    SUMMARY(SWORDFISH) =
        "In three rows, a digit is confined to three columns, so it leaves the rest of those "
        "columns. A row need not have all three places.",
    SUMMARY(XYZ_WING) =
        "An XY-Wing whose pivot also holds Z. One of the three cells is Z, so Z leaves the cells "
        "that see all three.",
    SUMMARY(W_WING) =
        "Two cells hold the same pair XY, and a strong link on X keeps them from both being X. Y "
        "leaves the cells that see both.",
    SUMMARY(EMPTY_RECTANGLE) =
        "A box's places for a digit lie on one row and one column. With a strong link outside the "
        "box, they make a short chain whose ends rule out a candidate.",
    SUMMARY(REMOTE_PAIR) =
        "Cells with the same two candidates, each seeing the next, take the two digits in turn. A "
        "cell that sees one of each kind loses both digits.",
    SUMMARY(UNIQUE_RECTANGLE) =
        "Four cells in two rows, two columns and two boxes cannot end up with only two digits, or "
        "the digits could swap and the puzzle would have two solutions. The numbered types differ "
        "in what the extra candidates then force.",
    SUMMARY(HIDDEN_RECTANGLE) =
        "A unique rectangle whose corners have extra candidates. Strong links on one of its "
        "digits show that the other digit, in one corner, would complete the forbidden pattern.",
    SUMMARY(AVOIDABLE_RECTANGLE) =
        "Some corners of a rectangle are filled, none by a given. A candidate that would complete "
        "a pattern of two digits that could swap is false.",
    SUMMARY(BUG) =
        "If every empty cell had two candidates, and every candidate two places in each house, "
        "the puzzle could not have exactly one solution. So one of the candidates beyond that "
        "pattern is true.",
    SUMMARY(NAKED_QUAD) =
        "Four cells of a house hold only four digits between them. Those digits leave the house's "
        "other cells.",
    SUMMARY(HIDDEN_QUAD) =
        "Four digits fit only four cells of a house. Those cells lose their other candidates.",
    SUMMARY(JELLYFISH) =
        "In four rows, a digit is confined to four columns, so it leaves the rest of those "
        "columns.",
    SUMMARY(FINNED_X_WING) =
        "An X-Wing with extra places, the fins, in one box. Either a fin is true or the fish "
        "holds, so only eliminations that see every fin stand.",
    SUMMARY(SASHIMI_X_WING) =
        "A finned X-Wing that lacks the corner beside its fins. The same argument applies.",
    SUMMARY(SIMPLE_COLOURING) =
        "Along one digit's strong links, two colours alternate, and one colour is true "
        "throughout. A candidate that sees both colours is false, and so is a colour that sees "
        "itself.",
    SUMMARY(FINNED_SWORDFISH) =
        "A Swordfish with fins. It eliminates only where every fin is seen.",
    SUMMARY(SASHIMI_SWORDFISH) =
        "A finned Swordfish that would collapse into something simpler without its fins.",
    SUMMARY(FINNED_JELLYFISH) =
        "A Jellyfish with fins. It eliminates only where every fin is seen.",
    SUMMARY(SASHIMI_JELLYFISH) =
        "A finned Jellyfish that would collapse into something simpler without its fins.",
    SUMMARY(WXYZ_WING) =
        "Four cells hold four digits, and only one digit, Z, could appear twice among them. So Z "
        "appears at least once, and leaves the cells that see all its places.",
    SUMMARY(UNIQUE_LOOP) =
        "The argument of the unique rectangle, on a loop of six or more cells.",
    SUMMARY(MULTI_COLOURING) =
        "Two separate colourings of one digit meet. If a colour of one sees a colour of the "
        "other, one of their two opposites is true.",
    SUMMARY(X_CHAIN) =
        "Strong and weak links alternate on one digit, starting and ending with a strong link. "
        "One end is true, so the digit leaves the cells that see both.",
    SUMMARY(X_CYCLE) =
        "An X-Chain that closes. Each weak link of the loop then has one true end, and its house "
        "loses the digit elsewhere.",
    SUMMARY(XY_CHAIN) =
        "Cells with two candidates each pass a digit on to the next. If the first is not Z the "
        "last is, so Z leaves the cells that see both.",
    SUMMARY(MEDUSA) =
        "Colouring over all digits, through two-candidate cells as well as houses. A colour that "
        "clashes with itself is false, and so is a candidate that clashes with both colours.",
    SUMMARY(AIC) =
        "Strong and weak links alternate through any cells and digits. One end is true, so "
        "whatever clashes with both ends is false.",
    SUMMARY(AIC_LOOP) =
        "An alternating chain that closes. Every weak link has one true end, so whatever clashes "
        "with both of its ends is false.",
    SUMMARY(GROUPED_AIC) =
        "An alternating chain in which a digit's places where a line meets a box may act as one "
        "node.",
    SUMMARY(SUE_DE_COQ) =
        "Cells where a line meets a box, with a few more from each, hold as many digits as there "
        "are cells, and none can repeat. Each digit leaves the rest of the house that confines "
        "it.",
    SUMMARY(ALS_XZ) =
        "An almost locked set is N cells of a house with N + 1 digits. If two sets cannot both "
        "hold X, one of them is locked, so a digit Z that they share leaves the cells that see "
        "all its places in both.",
    SUMMARY(ALS_XY_WING) =
        "An XY-Wing whose pivot and pincers are almost locked sets.",
    SUMMARY(ALS_AIC) =
        "An alternating chain that may pass through an almost locked set: if the set loses one "
        "digit, it holds all the others.",
    SUMMARY(ALS_CHAIN) =
        "Almost locked sets in a row, each unable to share a digit with the next. A digit common "
        "to the first and last is in one of them.",
    SUMMARY(DEATH_BLOSSOM) =
        "Each candidate of a stem cell would lock a different almost locked set. A digit common "
        "to all the sets leaves the cells that see all its places in them.",
    SUMMARY(FORCING_CHAIN) =
        "Simple chains of consequences follow from an assumption. Either they contradict each "
        "other, or every case of a cell or house reaches the same conclusion.",
    SUMMARY(FORCING_NET) =
        "A forcing chain in which a consequence may rest on several earlier ones. It is shown in "
        "frames, a part of the argument at a time.",
    SUMMARY(NESTED_NET) =
        "A net that makes further assumptions inside its own, and refutes each before it goes on. "
        "The hardest puzzles need it.",
    SUMMARY(FRANKEN_FISH) =
        "A fish in which boxes may stand in for some of the base or cover lines.",
    SUMMARY(MUTANT_FISH) =
        "A fish whose base or cover mixes rows and columns, and perhaps boxes.",
    SUMMARY(TEMPLATE) =
        "Lists every way to place one digit nine times. A candidate in none of them is false, and "
        "one in all of them is true.",
};
// clang-format on
