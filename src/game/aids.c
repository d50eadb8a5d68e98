#include "game/aids.h"

void pincer_aids_add_pairs(PincerOverlay *overlay, const PincerBoard *board, int digit)
{
    for (int house = 0; house < PINCER_N_HOUSES; house++) {
        PincerCellSet places = pincer_board_places(board, house, digit);
        if (pincer_cells_count(places) != 2)
            continue;
        int from = pincer_candidate(pincer_cells_first(places), digit);
        int to = pincer_candidate(pincer_cells_first(places & (places - 1)), digit);
        if (pincer_overlay_find_link(overlay, from, to) < 0)
            pincer_overlay_add_link(overlay, from, to, PINCER_LINK_STRONG);
    }
}

PincerDigitSet pincer_aids_unfinished_digits(const PincerBoard *board)
{
    PincerDigitSet digits = 0;
    for (int digit = 1; digit <= 9; digit++)
        if (pincer_cells_count(pincer_board_cells_holding(board, digit)) < 9)
            digits |= pincer_digit_bit(digit);
    return digits;
}
