/* Follows many assumptions through the almost locked sets at once. Each candidate that might be
 * eliminated has a lane, one bit in every word, in which it is assumed true. One pass over the
 * sets then moves all lanes on by a set, so a search that finds nothing costs a few passes. */
#pragma once

#include "solver/engines/als-cache.h"

enum {
    PINCER_N_LANES = 192,
    PINCER_MAX_ALS_LINKS = 1 << 16,
};

typedef struct {
    guint64 words[PINCER_N_LANES / 64];
} PincerLanes;

typedef struct {
    const PincerAlsCache *cache;
    /* The pairs of parts that cannot both be true. */
    struct {
        guint16 part;
        guint16 other;
    } links[PINCER_MAX_ALS_LINKS];
    int n_links;
    gboolean truncated;

    int assumptions[PINCER_N_LANES]; /* the candidate of each lane */
    int n_lanes;
    /* For each part, the lanes in which... */
    PincerLanes seen[PINCER_MAX_ALS_PARTS];    /* the assumption itself rules it out */
    PincerLanes blocked[PINCER_MAX_ALS_PARTS]; /* it is false on the way into the next set */
    PincerLanes forced[PINCER_MAX_ALS_PARTS];  /* it is true on the way out of the last one */
} PincerAlsGraph;

/* Sets the search's `hit_limit` where the position has too many sets or links. */
PincerAlsGraph *pincer_als_graph(PincerSearch *search);

/* The search's targets that are worth assuming. */
PincerCandidateSet pincer_als_graph_suspects(const PincerSearch *search);
/* Gives lanes to as many of `suspects` as fit, taking them out of it, and fills `seen` and
 * `blocked`. Returns FALSE where none was left. */
gboolean pincer_als_graph_assume(PincerAlsGraph *graph, PincerCandidateSet *suspects);
/* From `blocked` to `forced`: a set that loses one digit holds all its others. */
void pincer_als_graph_cross_sets(PincerAlsGraph *graph);
/* From `forced` to `blocked`: a true part rules out those that it is linked to. */
void pincer_als_graph_cross_links(PincerAlsGraph *graph);

static inline gboolean pincer_als_parts_linked(const PincerAlsPart *part,
                                               const PincerAlsPart *other)
{
    return !(other->cells & ~part->seeing);
}

static inline gboolean pincer_lanes_has(const PincerLanes *lanes, int lane)
{
    return lanes->words[lane / 64] >> lane % 64 & 1;
}

static inline void pincer_lanes_add(PincerLanes *lanes, int lane)
{
    lanes->words[lane / 64] |= (guint64)1 << lane % 64;
}

/* These are written out word by word, so that they stay in registers. */
G_STATIC_ASSERT(PINCER_N_LANES == 3 * 64);

static inline PincerLanes pincer_lanes_or(PincerLanes a, PincerLanes b)
{
    return (PincerLanes){
        {a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2]}};
}

static inline PincerLanes pincer_lanes_and(PincerLanes a, PincerLanes b)
{
    return (PincerLanes){
        {a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2]}};
}

static inline PincerLanes pincer_lanes_without(PincerLanes a, PincerLanes b)
{
    return pincer_lanes_and(a, (PincerLanes){{~b.words[0], ~b.words[1], ~b.words[2]}});
}

static inline gboolean pincer_lanes_any(PincerLanes lanes)
{
    return (lanes.words[0] | lanes.words[1] | lanes.words[2]) != 0;
}
