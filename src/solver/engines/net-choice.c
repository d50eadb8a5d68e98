#include "solver/engines/net-choice.h"

enum {
    /* What a step costs its reader before its first node. */
    STEP_OVERHEAD = 4,
    GAIN_OF_STRIKING = 2,
    GAIN_OF_NEW_STRONG_LINK = 2,
};

PincerCandidateSet pincer_net_targets(const PincerSearch *search)
{
    PincerCandidateSet targets = search->targets;
    pincer_candidates_intersect(&targets, &search->board.live);
    if (search->solution) {
        PINCER_FOREACH_CELL(cell, search->board.empty)
            targets.cells[search->solution[cell]] &= ~pincer_cell_bit(cell);
    }
    return targets;
}

int pincer_net_elimination_gain(PincerNetGrid *grid, int candidate)
{
    PincerNetState state = grid->settled;
    pincer_net_deny(grid, &state, candidate);
    int gain = GAIN_OF_STRIKING * MAX(grid->n_struck, 1);
    for (int i = 0; i < 4; i++)
        if (pincer_digits_count(grid->start.options[grid->seats[candidate][i].premise]) == 3)
            gain += GAIN_OF_NEW_STRONG_LINK;
    return gain;
}

int pincer_net_placement_gain(PincerNetGrid *grid, int candidate)
{
    PincerNetState state = grid->settled;
    pincer_net_suppose(grid, &state, candidate);
    return GAIN_OF_STRIKING * (grid->n_struck + 1);
}

double pincer_net_price(const PincerSearch *search, int n_nodes, int gain)
{
    double length = n_nodes + STEP_OVERHEAD;
    if (memcmp(&search->targets, &search->board.live, sizeof search->targets) != 0)
        return length;
    return length * length / gain;
}

gboolean pincer_net_report(PincerSearch *search, PincerStep *draft, const PincerNet *net)
{
    draft->premises = pincer_net_premises(net);
    draft->shape = PINCER_SHAPE_NET;
    draft->pattern = net;
    draft->pattern_size = pincer_net_size(net->n_nodes);
    if (pincer_premises_count(&draft->premises) < 2)
        return FALSE;
    pincer_search_report(search, draft);
    return TRUE;
}
