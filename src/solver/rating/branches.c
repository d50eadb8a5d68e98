/* An assumption that leads to a node and to its opposite is wrong. And where one of several
 * assumptions must hold, whatever they all lead to is right. */
#include "solver/rating/frame.h"

typedef enum {
    KIND_DOUBLE,
    KIND_CELL,
    KIND_REGION,
    KIND_CONTRADICTION,
} Kind;

typedef struct {
    const SeTrace *trace;
    const SeDerivation *derivation;
    int node;
} End;

typedef struct {
    int count;
    End ends[9];
    int premise; /* whose candidates the branches start from, or -1 */
} Branches;

/* What walking back from the ends has met. */
typedef struct {
    SeChain chain;
    int weight;
    int n_inner;
    guint64 inner[9 * SE_MAX_CANDIDATES];
} Tally;

static int base_rating(SeTechnique technique)
{
    return 75 + 5 * (MIN(technique, SE_NESTED_DYNAMIC) - SE_NISHIO);
}

static void count_inner(Tally *tally, const SeLemma *lemma)
{
    for (int i = 0; i < tally->n_inner; i++) {
        if (tally->inner[i] == lemma->signature)
            return;
    }
    tally->inner[tally->n_inner++] = lemma->signature;
    tally->weight = MIN(tally->weight + lemma->complexity, SE_MAX_COMPLEXITY);
}

typedef struct {
    guint16 nodes[SE_MAX_CANDIDATES + 2];
    int count;
    SeSet seen[2];
} Walk;

SE_INLINE void meet(Walk *walk, int node)
{
    walk->nodes[walk->count] = node;
    walk->count += !se_set_has(&walk->seen[node & 1], se_node_id(node));
    se_set_add(&walk->seen[node & 1], se_node_id(node));
}

/* The parent that was removed last comes first. */
SE_INLINE void meet_premise(Walk *walk, const SeFrame *frame, const SeTrace *trace, int premise,
                            int child)
{
    const guint16 *members = frame->web->members[premise];
    int trigger = -1;

    SE_FOREACH_SLOT(slot, frame->view->open[premise]) {
        int id = members[slot];
        if (id != child &&
            (trigger < 0 || trace->derivations[id].order > trace->derivations[trigger].order))
            trigger = id;
    }
    meet(walk, se_node(trigger, FALSE));
    SE_FOREACH_SLOT(slot, frame->view->open[premise]) {
        if (members[slot] != child)
            meet(walk, se_node(members[slot], FALSE));
    }
}

SE_INLINE void walk_back(const SeFrame *frame, const End *end, Tally *tally)
{
    Walk walk;

    walk.count = 0;
    se_set_clear(&walk.seen[0]);
    se_set_clear(&walk.seen[1]);
    meet(&walk, end->node);
    for (int i = 0; i < walk.count; i++) {
        int id = se_node_id(walk.nodes[i]);
        int why = i == 0 ? end->derivation->why : end->trace->derivations[id].why;

        se_chain_sign(&tally->chain, walk.nodes[i]);
        if (why == SE_ASSUMED)
            continue;
        if (se_node_is_true(walk.nodes[i])) {
            se_set_unite(&tally->chain.support, &frame->web->member_sets[why]);
            meet_premise(&walk, frame, end->trace, why, id);
        } else if (why < SE_FIRST_LEMMA) {
            meet(&walk, se_node(why, TRUE));
        } else {
            const SeLemma *lemma = se_trace_lemma(frame, end->trace, why);
            if (lemma->complexity > 0)
                count_inner(tally, lemma);
            SE_FOREACH_ID(parent, &lemma->parents)
                meet(&walk, se_node(parent, FALSE));
        }
    }
    se_chain_sign(&tally->chain, -1);
}

SE_HOT static void keep(SeFrame *frame, const Branches *branches, int size, guint discovery,
                        int conclusion)
{
    Tally tally;

    tally.chain = (SeChain){0};
    tally.weight = tally.n_inner = 0;
    if (branches->premise >= 0)
        tally.chain.support = frame->web->member_sets[branches->premise];
    if (frame->findings.nested || frame->technique > SE_DYNAMIC_PLUS) {
        for (int i = 0; i < branches->count; i++)
            walk_back(frame, &branches->ends[i], &tally);
    }
    tally.chain.key = se_key(base_rating(frame->technique), size + tally.weight, discovery);
    pincer_se_findings_add(&frame->findings, frame->web, frame->view, &tally.chain, conclusion);
}

SE_INLINE void offer(SeFrame *frame, const Branches *branches, guint discovery, int conclusion)
{
    int size = 0;
    int weight = 0;

    /* Branches may share inner chains, so only the heaviest is sure to count. */
    for (int i = 0; i < branches->count; i++) {
        size += branches->ends[i].derivation->size;
        weight = MAX(weight, branches->ends[i].derivation->weight);
    }
    SeKey at_best = se_key(base_rating(frame->technique), size + weight, discovery);
    if (se_findings_want(&frame->findings, frame->web, frame->view, at_best, conclusion))
        keep(frame, branches, size, discovery, conclusion);
}

SE_INLINE void try_contradiction(SeFrame *frame, int assumption)
{
    const SeTrace *trace = pincer_se_trace(frame, assumption);
    int clash = trace->clash;

    if (clash < 0)
        return;
    Branches branches = {.count = 2, .premise = -1};
    branches.ends[clash & 1] = (End){trace, &trace->clash_derivation, clash};
    branches.ends[~clash & 1] = (End){trace, &trace->derivations[se_node_id(clash)], clash ^ 1};
    offer(frame, &branches,
          se_discovery(KIND_CONTRADICTION, se_node_id(assumption), assumption & 1, 0),
          assumption ^ 1);
}

/* Traces the assumptions for as long as they may still agree on something. */
SE_INLINE gboolean may_agree(SeFrame *frame, const int *assumptions, int count)
{
    SeSet common = frame->view->live;

    for (int i = 0; i < count; i++)
        se_set_both(&common, &common, se_outlook_of(&frame->outlook, assumptions[i]));
    for (int i = 0; i < count; i++) {
        if (!se_set_any(&common))
            return FALSE;
        pincer_se_trace(frame, assumptions[i]);
        se_set_both(&common, &common, se_outlook_of(&frame->outlook, assumptions[i]));
    }
    return se_set_any(&common);
}

SE_INLINE void try_alternatives(SeFrame *frame, const int *assumptions, int count, int premise,
                                guint discovery)
{
    Branches branches;

    if (!may_agree(frame, assumptions, count))
        return;
    branches.count = count;
    branches.premise = premise;
    for (int side = 0; side < 2; side++) {
        SeSet common = frame->view->live;
        for (int i = 0; i < count; i++)
            se_set_both(&common, &common, &frame->traces[assumptions[i]].reached[side]);
        SE_FOREACH_ID(id, &common) {
            int node = se_node(id, side == 0);
            for (int i = 0; i < count; i++) {
                const SeTrace *trace = &frame->traces[assumptions[i]];
                branches.ends[i] = (End){trace, &trace->derivations[id], node};
            }
            int place = side * SE_MAX_CANDIDATES + branches.ends[0].derivation->order;
            offer(frame, &branches, discovery + place, node);
        }
    }
}

SE_INLINE void try_premises(SeFrame *frame, int id)
{
    const SeHome *home = &frame->web->homes[id];

    for (int turn = 0; turn < SE_PREMISES_PER_CANDIDATE; turn++) {
        int premise = home->premises[turn];
        guint slots = frame->view->open[premise];
        int assumptions[9];
        int count = 0;

        if (slots & (home->slots[turn] - 1))
            continue;
        SE_FOREACH_SLOT(slot, slots)
            assumptions[count++] = se_node(frame->web->members[premise][slot], TRUE);
        try_alternatives(frame, assumptions, count, premise,
                         se_discovery(turn == 0 ? KIND_CELL : KIND_REGION, id, turn, 0));
    }
}

SE_HOT void pincer_se_find_branches(SeFrame *frame)
{
    gboolean dynamic = frame->technique != SE_MULTIPLE;

    for (int side = 0; side < 2 && dynamic; side++) {
        SE_FOREACH_ID(id, &frame->outlook.clashing[side])
            try_contradiction(frame, se_node(id, side == 0));
    }
    if (frame->technique == SE_NISHIO)
        return;

    SE_FOREACH_ID(id, &frame->view->live) {
        gboolean bivalue = se_slot_count(frame->view->open[se_web_cell(frame->web, id)]) == 2;
        if (dynamic && !bivalue) {
            try_alternatives(frame, (int[]){se_node(id, TRUE), se_node(id, FALSE)}, 2, -1,
                             se_discovery(KIND_DOUBLE, id, 0, 0));
        }
        if (dynamic || !bivalue)
            try_premises(frame, id);
    }
}
