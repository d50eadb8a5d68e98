#include "solver/engines/als-graph.h"

#include <string.h>

static void link_parts(PincerAlsGraph *graph, int first, int end)
{
    const PincerAlsPart *parts = graph->cache->parts;
    int n_links = graph->n_links;

    for (int part = first; part < end; part++) {
        if (!parts[part].seeing)
            continue;
        if (n_links + end - part > PINCER_MAX_ALS_LINKS) {
            graph->truncated = TRUE;
            break;
        }
        /* Every pair is written and few are kept, which is quicker than a branch. */
        for (int other = part + 1; other < end; other++) {
            graph->links[n_links].part = part;
            graph->links[n_links].other = other;
            n_links += pincer_als_parts_linked(&parts[part], &parts[other]);
        }
    }
    graph->n_links = n_links;
}

static void fill(gpointer block, PincerSearch *search)
{
    PincerAlsGraph *graph = block;

    graph->cache = pincer_als_cache(search);
    graph->truncated = graph->cache->truncated;
    graph->n_links = 0;
    for (int digit = 1; digit <= 9; digit++)
        link_parts(graph, graph->cache->first_part[digit], graph->cache->first_part[digit + 1]);
}

PincerAlsGraph *pincer_als_graph(PincerSearch *search)
{
    static const PincerCacheClass cache_class = {sizeof(PincerAlsGraph), fill};
    PincerAlsGraph *graph = pincer_search_cache(search, &cache_class);

    search->hit_limit |= graph->truncated;
    return graph;
}

PincerCandidateSet pincer_als_graph_suspects(const PincerSearch *search)
{
    PincerCandidateSet suspects = search->targets;

    if (search->solution)
        PINCER_FOREACH_CELL(cell, search->board.empty)
            suspects.cells[search->solution[cell]] &= ~pincer_cell_bit(cell);
    return suspects;
}

gboolean pincer_als_graph_assume(PincerAlsGraph *graph, PincerCandidateSet *suspects)
{
    const PincerAlsCache *cache = graph->cache;

    if (pincer_candidates_is_empty(suspects))
        return FALSE;
    memset(graph->seen, 0, cache->n_parts * sizeof *graph->seen);
    graph->n_lanes = 0;
    for (int digit = 1; digit <= 9; digit++) {
        int lanes[PINCER_N_CELLS];
        PincerCellSet assumed = 0;
        PINCER_FOREACH_CELL(cell, suspects->cells[digit]) {
            if (graph->n_lanes == PINCER_N_LANES)
                break;
            assumed |= pincer_cell_bit(cell);
            lanes[cell] = graph->n_lanes;
            graph->assumptions[graph->n_lanes++] = pincer_candidate(cell, digit);
        }
        suspects->cells[digit] &= ~assumed;
        for (int part = cache->first_part[digit]; part < cache->first_part[digit + 1]; part++)
            PINCER_FOREACH_CELL(cell, cache->parts[part].seeing & assumed)
                pincer_lanes_add(&graph->seen[part], lanes[cell]);
    }
    memcpy(graph->blocked, graph->seen, cache->n_parts * sizeof *graph->seen);
    return TRUE;
}

void pincer_als_graph_cross_sets(PincerAlsGraph *graph)
{
    const PincerAlsCache *cache = graph->cache;

    memset(graph->forced, 0, cache->n_parts * sizeof *graph->forced);
    for (const PincerAls *set = cache->sets; set < cache->sets + cache->n_sets; set++) {
        /* Each part is forced by any blocked part before it, and then by any after it. */
        PincerLanes before[9];
        int parts[9];
        int n_parts = 0;
        PincerLanes blocked = {0};
        PINCER_FOREACH_DIGIT(digit, set->digits) {
            before[n_parts] = blocked;
            parts[n_parts++] = set->parts[digit];
            blocked = pincer_lanes_or(blocked, graph->blocked[set->parts[digit]]);
        }
        PincerLanes after = {0};
        while (n_parts-- > 0) {
            PincerLanes *forced = &graph->forced[parts[n_parts]];
            *forced = pincer_lanes_or(*forced, pincer_lanes_or(before[n_parts], after));
            after = pincer_lanes_or(after, graph->blocked[parts[n_parts]]);
        }
    }
}

void pincer_als_graph_cross_links(PincerAlsGraph *graph)
{
    memset(graph->blocked, 0, graph->cache->n_parts * sizeof *graph->blocked);
    for (int i = 0; i < graph->n_links; i++) {
        int part = graph->links[i].part;
        int other = graph->links[i].other;
        graph->blocked[part] = pincer_lanes_or(graph->blocked[part], graph->forced[other]);
        graph->blocked[other] = pincer_lanes_or(graph->blocked[other], graph->forced[part]);
    }
}
