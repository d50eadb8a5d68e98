/* Follows one assumption through two queues, true nodes first, as the reference does. The order
 * matters because a node keeps its first derivation, and that decides the rating. */
#include "solver/rating/frame.h"

#include "solver/rating/patterns.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    guint16 id;
    guint16 why;
} Waiting;

typedef struct {
    guint16 size;
    guint16 weight;
} Cost;

typedef struct {
    SeView work;
    SeSet from_chains; /* the false nodes that inner chains gave */
    SeFrame *frame;
    const SeWeb *web;
    SeTrace *trace;

    guint16 truths[SE_MAX_CANDIDATES];
    int true_head, true_tail;
    Waiting falsehoods[SE_MAX_CANDIDATES + 1];
    int false_head, false_tail;
    Cost costs[SE_ASSUMED + 1]; /* of the frame's ancestries */
    int n_lemmas;
    int scanned[SE_FISH + 1]; /* the false nodes that each shape has been tried with */

    /* A node is cheap if a chain through it could still be the best. Costs only grow along a
     * chain, so the work may end once no cheap node waits and every rule has seen all of them. */
    int limit;
    int cheap_tail;
    int explored_tail;
} Run;

SE_INLINE int weigh(const Run *run, const SeSet *ancestry)
{
    SeSet nested;
    SeSet counted = {0};
    int weight = 0;

    se_set_both(&nested, ancestry, &run->from_chains);
    /* A clash is with a false node that still waits, and is no ancestor. */
    se_set_both(&nested, &nested, &run->trace->reached[1]);
    SE_FOREACH_ID(id, &nested)
    {
        int why = run->trace->derivations[id].why;
        if (!se_set_has(&counted, why - SE_FIRST_LEMMA))
            weight += se_trace_lemma(run->frame, run->trace, why)->complexity;
        se_set_add(&counted, why - SE_FIRST_LEMMA);
    }
    return MIN(weight, G_MAXUINT16);
}

SE_INLINE void note_cheap(Run *run, int why)
{
    if (run->costs[why].size + run->costs[why].weight < run->limit)
        run->cheap_tail = run->false_tail;
}

/* Makes `id` true, as the last candidate of a premise. Returns FALSE if it is already false. */
SE_INLINE gboolean conclude(Run *run, int id, int premise)
{
    const SeWeb *web = run->web;
    SeFrame *frame = run->frame;
    SeSet ancestry;

    if (premise == SE_ASSUMED) {
        se_set_clear(&ancestry);
        se_set_add(&ancestry, id);
    } else {
        se_set_both(&ancestry, &web->member_sets[premise], &frame->view->live);
        SE_FOREACH_SLOT(slot, frame->view->open[premise] & ~run->work.open[premise])
        {
            int parent = web->members[premise][slot];
            se_set_unite(&ancestry, &frame->ancestries[run->trace->derivations[parent].why]);
        }
    }

    SeDerivation derivation = {premise, run->true_tail, se_set_count(&ancestry),
                               frame->technique > SE_DYNAMIC_PLUS ? weigh(run, &ancestry) : 0};
    if (run->work.states[id] == SE_FALSE) {
        run->trace->clash = se_node(id, TRUE);
        run->trace->clash_derivation = derivation;
        return FALSE;
    }
    run->trace->derivations[id] = derivation;
    se_set_copy(&frame->ancestries[id], &ancestry);
    run->costs[id] = (Cost){derivation.size, derivation.weight};
    run->truths[run->true_tail++] = id;
    run->work.states[id] = SE_TRUE;
    se_set_add(&run->trace->reached[0], id);
    for (int turn = 0; turn < SE_PREMISES_PER_CANDIDATE; turn++)
        run->work.open[web->homes[id].premises[turn]] |= SE_MET;
    return TRUE;
}

SE_INLINE SeDerivation derive_false(const Run *run, int why, int order)
{
    return (SeDerivation){why, order, run->costs[why].size + 1, run->costs[why].weight};
}

SE_INLINE gboolean expand_true(Run *run, int id, SeTechnique technique)
{
    const SeRivals *rivals = &run->web->rivals[id];
    int tail = run->false_tail;
    int count = rivals->count;

    for (int i = technique == SE_NISHIO ? rivals->in_cell : 0; i < count; i++) {
        int rival = rivals->ids[i];
        int state = run->work.states[rival];
        if (G_UNLIKELY(state == SE_TRUE)) {
            run->false_tail = tail;
            run->trace->clash = se_node(rival, FALSE);
            run->trace->clash_derivation = derive_false(run, id, tail);
            return FALSE;
        }
        run->falsehoods[tail] = (Waiting){rival, id};
        tail += state == SE_OPEN;
        run->work.states[rival] = SE_FALSE;
    }
    run->false_tail = tail;
    note_cheap(run, id);
    return TRUE;
}

SE_INLINE int take_false(Run *run)
{
    Waiting waiting = run->falsehoods[run->false_head];
    run->trace->derivations[waiting.id] = derive_false(run, waiting.why, run->false_head++);
    se_set_add(&run->trace->reached[1], waiting.id);
    return waiting.id;
}

SE_INLINE gboolean expand_false(Run *run, int id, SeTechnique technique)
{
    const SeHome *home = &run->web->homes[id];

#pragma GCC unroll 4
    for (int turn = technique == SE_NISHIO; turn < SE_PREMISES_PER_CANDIDATE; turn++) {
        int premise = home->premises[turn];
        guint left = run->work.open[premise] & ~home->slots[turn];
        if (technique != SE_MULTIPLE || !se_several(left))
            run->work.open[premise] = left;
        if (G_UNLIKELY(!se_several(left)) &&
            !conclude(run, run->web->members[premise][__builtin_ctz(left)], premise))
            return FALSE;
    }
    return TRUE;
}

/* Empties the queues. Returns FALSE if the propagation is over. */
SE_INLINE gboolean follow_singles(Run *run, SeTechnique technique)
{
    for (;;) {
        while (run->true_head < run->true_tail) {
            if (!expand_true(run, run->truths[run->true_head++], technique))
                return FALSE;
        }
        if (run->false_head >= run->cheap_tail && run->explored_tail >= run->cheap_tail)
            return FALSE;
        if (run->false_head == run->false_tail)
            return TRUE;
        if (!expand_false(run, take_false(run), technique))
            return FALSE;
    }
}

SE_HOT static gboolean follow(Run *run)
{
    if (run->frame->technique == SE_NISHIO)
        return follow_singles(run, SE_NISHIO);
    if (run->frame->technique == SE_MULTIPLE)
        return follow_singles(run, SE_MULTIPLE);
    return follow_singles(run, SE_DYNAMIC);
}

static void queue_false(Run *run, int id, int why)
{
    if (run->work.states[id] == SE_OPEN) {
        run->work.states[id] = SE_FALSE;
        run->falsehoods[run->false_tail++] = (Waiting){id, why};
        note_cheap(run, why);
    }
}

/* Returns the `why` of the lemma's conclusions. */
SE_HOT static int add_lemma(Run *run, const SeLemma *lemma)
{
    SeFrame *frame = run->frame;
    int why = SE_FIRST_LEMMA + run->n_lemmas++;
    SeSet ancestry = lemma->parents;

    SE_FOREACH_ID(parent, &lemma->parents)
    se_set_unite(&ancestry, &frame->ancestries[run->trace->derivations[parent].why]);
    se_set_copy(&frame->ancestries[why], &ancestry);
    int weight = weigh(run, &ancestry) + lemma->complexity;
    run->costs[why] = (Cost){se_set_count(&ancestry), MIN(weight, G_MAXUINT16)};
    g_array_append_vals(frame->lemmas, lemma, 1);
    return why;
}

/* The reference keeps the eliminations of one lemma in a hash table of sixteen buckets. */
static int bucket_order(const SeWeb *web, int id)
{
    return se_web_cell(web, id) % 16 * SE_MAX_CANDIDATES + id;
}

typedef struct {
    SeKey key;
    int order;
    int id;
} Victim;

static void insert_victim(Victim *victims, int count, Victim victim)
{
    int place = count;
    for (; place > 0; place--) {
        const Victim *before = &victims[place - 1];
        if (before->key < victim.key || (before->key == victim.key && before->order < victim.order))
            break;
        victims[place] = *before;
    }
    victims[place] = victim;
}

static gboolean use_pattern(const SePattern *pattern, gpointer data)
{
    Run *run = data;
    const SeWeb *web = run->web;
    Victim victims[G_N_ELEMENTS(pattern->targets)];
    int count = 0;
    SeLemma lemma = {0};

    for (int i = 0; i < pattern->n_targets; i++) {
        int id = se_web_id(web, pattern->targets[i]);
        if (run->work.states[id] == SE_OPEN)
            insert_victim(victims, count++, (Victim){0, bucket_order(web, id), id});
    }
    for (int i = 0; i < pattern->n_bases; i++) {
        int premise = pattern->bases[i];
        SE_FOREACH_SLOT(slot, run->frame->view->open[premise] & ~pattern->cover)
        se_set_add(&lemma.parents, web->members[premise][slot]);
    }
    if (count > 0 && se_set_any(&lemma.parents)) {
        int why = add_lemma(run, &lemma);
        for (int i = 0; i < count; i++)
            queue_false(run, victims[i].id, why);
    }
    return FALSE;
}

static gboolean is_waiting(const Run *run)
{
    return run->false_head < run->false_tail;
}

/* A new instance has a base that the false nodes from `first` on have left with few candidates. */
static void find_focus(const Run *run, int first, int most,
                       PincerHouseSet focus[PINCER_DIGIT_SLOTS])
{
    for (int i = first; i < run->false_tail; i++) {
        int id = run->falsehoods[i].id;
        const SeHome *home = &run->web->homes[id];
        int cell = home->premises[0];
        PincerHouseSet houses = 0;

        for (int turn = 1; turn < SE_PREMISES_PER_CANDIDATE; turn++) {
            guint count = se_slot_count(run->work.open[home->premises[turn]]);
            houses |= (PincerHouseSet)(count - 2 <= (guint)most - 2) << se_house_of(cell, turn - 1);
        }
        focus[pincer_digits_first(home->slots[0])] |= houses;
        focus[0] |= se_slot_count(run->work.open[cell]) == 2 ? pincer_houses_of_cell(cell) : 0;
    }
}

static gboolean use_patterns(Run *run)
{
    PincerHouseSet focus[PINCER_DIGIT_SLOTS];
    int focused_from = 0;

    for (SeShape shape = SE_INTERSECTION; shape <= SE_FISH && !is_waiting(run); shape++) {
        SeScan scan = {run->work.open, run->frame->vacancies, se_min_vacancies(shape, 2),
                       focus,          use_pattern,           run};
        if (shape <= SE_HIDDEN_SET || run->scanned[shape] != focused_from) {
            memset(focus, 0, sizeof focus);
            focused_from = run->scanned[shape];
            find_focus(run, run->scanned[shape], shape == SE_INTERSECTION ? 3 : 2, focus);
        }
        run->scanned[shape] = run->false_tail;
        pincer_se_scan(&scan, shape, 2);
    }
    return is_waiting(run);
}

static gboolean use_inner_chains(Run *run, SeFrame *inner, SeTechnique technique)
{
    const SeFindings *findings = &inner->findings;
    Victim victims[SE_MAX_CANDIDATES];
    int count = 0;
    int why = -1;

    pincer_se_frame_begin(inner, technique, TRUE);
    pincer_se_frame_search(inner);
    SE_FOREACH_ID(id, &findings->eliminated)
    insert_victim(victims, count++, (Victim){findings->keys[id], bucket_order(run->web, id), id});

    for (int i = 0; i < count; i++) {
        const SeChain *chain = &findings->chains[victims[i].id];
        if (i == 0 || chain->key != victims[i - 1].key) {
            SeLemma lemma = {.signature = chain->signature, se_key_complexity(chain->key)};
            se_set_both(&lemma.parents, &chain->support, &run->trace->reached[1]);
            why = se_set_any(&lemma.parents) ? add_lemma(run, &lemma) : -1;
        }
        if (why >= 0) {
            queue_false(run, victims[i].id, why);
            se_set_add(&run->from_chains, victims[i].id);
        }
    }
    return is_waiting(run);
}

static SeTechnique strongest_inner(SeTechnique technique)
{
    if (technique == SE_NESTED_CYCLES)
        return SE_CYCLES;
    return technique - SE_NESTED_MULTIPLE + SE_MULTIPLE;
}

static SeFrame *survey_inner(Run *run)
{
    SeFrame *inner = pincer_se_frame_inner(run->frame, &run->work);

    run->work.live = run->frame->view->live;
    se_set_subtract(&run->work.live, &run->trace->reached[0]);
    se_set_subtract(&run->work.live, &run->trace->reached[1]);
    pincer_se_frame_survey(inner, strongest_inner(run->frame->technique));
    return inner;
}

/* Queues the eliminations of the first rule that has any, and returns whether there was one. */
static gboolean use_lemmas(Run *run)
{
    SeTechnique technique = run->frame->technique;

    if (technique < SE_DYNAMIC_PLUS)
        return FALSE;
    if (use_patterns(run))
        return TRUE;
    if (technique == SE_DYNAMIC_PLUS || g_cancellable_is_cancelled(run->frame->cancellable))
        return FALSE;

    SeFrame *inner = survey_inner(run);
    if (technique == SE_NESTED_MULTIPLE && use_inner_chains(run, inner, SE_CYCLES))
        return TRUE;
    /* Deeper chains leave their own lemmas' needs out of their parents, so they can be cheap
     * although they were not there before. */
    if (technique <= SE_NESTED_DYNAMIC)
        run->explored_tail = run->false_tail;
    return use_inner_chains(run, inner, strongest_inner(technique));
}

SE_HOT static void begin_run(Run *run, SeFrame *frame, SeTrace *trace, int assumption)
{
    memcpy(run->work.open, frame->view->open, sizeof run->work.open);
    memcpy(run->work.states, frame->view->states, frame->web->count);
    se_set_clear(&run->from_chains);
    run->frame = frame;
    run->web = frame->web;
    run->trace = trace;
    run->true_head = run->true_tail = run->false_head = run->false_tail = run->n_lemmas = 0;
    run->costs[SE_ASSUMED] = (Cost){0};
    run->limit = se_key_complexity(frame->findings.best);
    memset(run->scanned, 0, sizeof run->scanned);
    run->cheap_tail = 0;
    run->explored_tail = frame->technique < SE_DYNAMIC_PLUS ? G_MAXINT : 0;

    se_set_clear(&trace->reached[0]);
    se_set_clear(&trace->reached[1]);
    trace->derivations = frame->derivations + frame->n_traces * frame->web->count;
    trace->first_lemma = frame->lemmas->len;
    trace->clash = -1;
    if (se_node_is_true(assumption))
        conclude(run, se_node_id(assumption), SE_ASSUMED);
    else
        queue_false(run, se_node_id(assumption), SE_ASSUMED);
}

SE_HOT static void end_run(Run *run, SeSet *falsified)
{
    while (is_waiting(run))
        take_false(run);
    se_set_copy(falsified, &run->trace->reached[1]);
    /* A true conclusion shows in an outlook as its rivals. */
    for (int i = MAX(run->true_head - 1, 0); i < run->true_tail; i++)
        se_set_unite(falsified, &run->web->rival_sets[run->truths[i]]);
    se_set_both(falsified, falsified, &run->frame->view->live);
}

const SeTrace *pincer_se_trace(SeFrame *frame, int assumption)
{
    SeTrace *trace = &frame->traces[assumption];
    Run run;

    if (se_set_has(&frame->traced[assumption & 1], se_node_id(assumption)))
        return trace;
    begin_run(&run, frame, trace, assumption);
    while (follow(&run) && use_lemmas(&run))
        continue;
    end_run(&run, se_outlook_of(&frame->outlook, assumption));
    se_set_add(&frame->traced[assumption & 1], se_node_id(assumption));
    frame->n_traces++;
    return trace;
}

static gboolean foresee_inner_chains(Run *run)
{
    SeFrame *inner = survey_inner(run);
    SeSet victims = inner->outlook.clashing[0];

    if (run->frame->technique != SE_NESTED_CYCLES)
        pincer_se_outlook_agree_premises(&inner->outlook, run->web, &run->work, &victims);
    if (run->frame->technique == SE_NESTED_DYNAMIC)
        pincer_se_outlook_agree_candidates(&inner->outlook, &run->work, &victims);
    SE_FOREACH_ID(id, &victims)
    queue_false(run, id, SE_ASSUMED);
    return is_waiting(run);
}

gboolean pincer_se_foresee(SeFrame *frame, int assumption, SeSet *falsified)
{
    SeTrace trace;
    Run run;

    begin_run(&run, frame, &trace, assumption);
    SE_FOREACH_ID(id, falsified)
    queue_false(&run, id, SE_ASSUMED);
    while (follow(&run) && (use_patterns(&run) || foresee_inner_chains(&run)))
        continue;
    end_run(&run, falsified);
    g_array_set_size(frame->lemmas, trace.first_lemma);
    return trace.clash >= 0;
}
