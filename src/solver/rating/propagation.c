/* Follows one assumption through two queues, true nodes first, as the reference does. The order
 * matters because a node keeps its first derivation, and that decides the rating. */
#include "solver/rating/run.h"

#include <string.h>

/* Makes `id` true, as the last candidate of a premise. Returns FALSE if it is already false. */
SE_INLINE gboolean conclude(SeRun *run, int id, int premise)
{
    const SeWeb *web = run->web;
    SeFrame *frame = run->frame;
    SeSet ancestry;

    if (premise == SE_ASSUMED) {
        se_set_clear(&ancestry);
        se_set_add(&ancestry, id);
    } else {
        se_set_both(&ancestry, &web->member_sets[premise], &frame->view->live);
        SE_FOREACH_SLOT(slot, frame->view->open[premise] & ~run->work.open[premise]) {
            int parent = web->members[premise][slot];
            se_set_unite(&ancestry, &frame->ancestries[run->trace->derivations[parent].why]);
        }
    }

    SeDerivation derivation = {premise, run->true_tail, se_set_count(&ancestry),
                               frame->technique > SE_DYNAMIC_PLUS ? se_run_weigh(run, &ancestry)
                                                                  : 0};
    if (run->work.states[id] == SE_FALSE) {
        run->trace->clash = se_node(id, TRUE);
        run->trace->clash_derivation = derivation;
        return FALSE;
    }
    run->trace->derivations[id] = derivation;
    se_set_copy(&frame->ancestries[id], &ancestry);
    run->costs[id] = (SeCost){derivation.size, derivation.weight};
    run->truths[run->true_tail++] = id;
    run->work.states[id] = SE_TRUE;
    se_set_add(&run->trace->reached[0], id);
    for (int turn = 0; turn < SE_PREMISES_PER_CANDIDATE; turn++)
        run->work.open[web->homes[id].premises[turn]] |= SE_MET;
    return TRUE;
}

SE_INLINE SeDerivation derive_false(const SeRun *run, int why, int order)
{
    return (SeDerivation){why, order, run->costs[why].size + 1, run->costs[why].weight};
}

SE_INLINE gboolean expand_true(SeRun *run, int id, SeTechnique technique)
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
        run->falsehoods[tail] = (SeWaiting){rival, id};
        tail += state == SE_OPEN;
        run->work.states[rival] = SE_FALSE;
    }
    run->false_tail = tail;
    se_run_note_cheap(run, id);
    return TRUE;
}

SE_INLINE int take_false(SeRun *run)
{
    SeWaiting waiting = run->falsehoods[run->false_head];
    run->trace->derivations[waiting.id] = derive_false(run, waiting.why, run->false_head++);
    se_set_add(&run->trace->reached[1], waiting.id);
    return waiting.id;
}

SE_INLINE gboolean expand_false(SeRun *run, int id, SeTechnique technique)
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
SE_INLINE gboolean follow_singles(SeRun *run, SeTechnique technique)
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

SE_HOT static gboolean follow(SeRun *run)
{
    if (run->frame->technique == SE_NISHIO)
        return follow_singles(run, SE_NISHIO);
    if (run->frame->technique == SE_MULTIPLE)
        return follow_singles(run, SE_MULTIPLE);
    return follow_singles(run, SE_DYNAMIC);
}

SE_HOT static void begin_run(SeRun *run, SeFrame *frame, SeTrace *trace, int assumption)
{
    memcpy(run->work.open, frame->view->open, sizeof run->work.open);
    memcpy(run->work.states, frame->view->states, frame->web->count);
    se_set_clear(&run->from_chains);
    run->frame = frame;
    run->web = frame->web;
    run->trace = trace;
    run->true_head = run->true_tail = run->false_head = run->false_tail = run->n_lemmas = 0;
    run->costs[SE_ASSUMED] = (SeCost){0};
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
        se_run_queue_false(run, se_node_id(assumption), SE_ASSUMED);
}

SE_HOT static void end_run(SeRun *run, SeSet *falsified)
{
    while (se_run_is_waiting(run))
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
    SeRun run;

    if (se_set_has(&frame->traced[assumption & 1], se_node_id(assumption)))
        return trace;
    begin_run(&run, frame, trace, assumption);
    while (follow(&run) && pincer_se_run_use_lemmas(&run))
        continue;
    end_run(&run, se_outlook_of(&frame->outlook, assumption));
    se_set_add(&frame->traced[assumption & 1], se_node_id(assumption));
    frame->n_traces++;
    return trace;
}

gboolean pincer_se_foresee(SeFrame *frame, int assumption, SeSet *falsified)
{
    SeTrace trace;
    SeRun run;

    begin_run(&run, frame, &trace, assumption);
    SE_FOREACH_ID(id, falsified)
        se_run_queue_false(&run, id, SE_ASSUMED);
    while (follow(&run) && pincer_se_run_foresee_lemmas(&run))
        continue;
    end_run(&run, falsified);
    g_array_set_size(frame->lemmas, trace.first_lemma);
    return trace.clash >= 0;
}
