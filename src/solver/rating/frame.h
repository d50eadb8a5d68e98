/* One chain search over one view. Nested chains start further searches, each in the next frame. */
#pragma once

#include "solver/rating/chains.h"
#include "solver/rating/findings.h"
#include "solver/rating/outlook.h"

enum {
    /* Why a false node holds: below this, the true candidate that it sees; from here, a lemma. */
    SE_FIRST_LEMMA = SE_MAX_CANDIDATES,
    SE_ASSUMED = 2 * SE_MAX_CANDIDATES,
};

/* How a propagation reached a node. */
typedef struct {
    guint16 why;    /* for a true node, the premise that left it alone, or SE_ASSUMED */
    guint16 order;  /* among the nodes of the same truth */
    guint16 size;   /* the nodes in its ancestry */
    guint16 weight; /* the complexity of the inner chains in its ancestry, or less if huge */
} SeDerivation;

/* A pattern or an inner chain that a propagation used. */
typedef struct {
    SeSet parents;
    guint64 signature;
    int complexity; /* 0 for a pattern */
} SeLemma;

/* All that one assumption led to, in the reference's order. */
typedef struct {
    SeSet reached[2]; /* true, and false */
    SeDerivation *derivations;
    guint first_lemma;
    int clash; /* the node whose opposite was already known, or -1 */
    SeDerivation clash_derivation;
} SeTrace;

typedef struct SeFrame SeFrame;

struct SeFrame {
    SeOutlook outlook;
    SeFindings findings;
    SeTrace traces[2 * SE_MAX_CANDIDATES]; /* by assumption */
    SeSet traced[2];
    /* Of each true node and lemma of the propagation under way, by SeDerivation.why. */
    SeSet ancestries[SE_ASSUMED + 1];

    const SeWeb *web;
    const guint8 *vacancies;
    GCancellable *cancellable;
    const SeView *view;
    SeTechnique technique;

    SeDerivation *derivations; /* a row for each trace */
    guint n_traces;
    GArray *lemmas;
    SeFrame *inner; /* made when first needed */
};

SeFrame *pincer_se_frame_new(const SeWeb *web);
void pincer_se_frame_free(SeFrame *frame);
/* The next frame, set to search `view`. */
SeFrame *pincer_se_frame_inner(SeFrame *frame, const SeView *view);

/* Clears the frame's findings and traces. */
void pincer_se_frame_begin(SeFrame *frame, SeTechnique technique, gboolean nested);
/* Gives the frame the technique's outlook. For techniques that have no quick one, that is the
 * outlook that rules nothing out. */
void pincer_se_frame_survey(SeFrame *frame, SeTechnique technique);
/* Collects the findings of a frame that has been begun and has its outlook. */
void pincer_se_frame_search(SeFrame *frame);

/* Propagates an assumption, and narrows its outlook to what was really reached. Nodes that are too
 * complex to improve on the findings may be left out. */
const SeTrace *pincer_se_trace(SeFrame *frame, int assumption);
/* Finds a nested technique's outlook for one assumption, without tracing any inner chain.
 * `falsified` starts as candidates known to follow. Returns whether it clashes. */
gboolean pincer_se_foresee(SeFrame *frame, int assumption, SeSet *falsified);

/* Contradictions, and the double, cell and region chains. */
void pincer_se_find_branches(SeFrame *frame);

SE_INLINE const SeLemma *se_trace_lemma(const SeFrame *frame, const SeTrace *trace, int why)
{
    return &g_array_index(frame->lemmas, SeLemma, trace->first_lemma + why - SE_FIRST_LEMMA);
}
