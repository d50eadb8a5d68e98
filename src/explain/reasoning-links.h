/* Holds links, and chains of them, against a position. */
#pragma once

#include "formats/eureka.h"

/* What is wrong with an argument. Start with all zero bytes. */
typedef struct {
    char *text;
    PincerOverlay overlay; /* the failing link, with the candidates that spoil it as keys */
} PincerFlaw;

void pincer_flaw_clear(PincerFlaw *flaw);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PincerFlaw, pincer_flaw_clear)

/* Replaces the flaw's text, and returns FALSE. */
gboolean pincer_flaw_say(PincerFlaw *flaw, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* These take nodes whose cells all have their digit. `link` comes with its two nodes, and with its
 * set if one was named; the reason for it is filled in. */
gboolean pincer_check_strong_link(const PincerBoard *board, PincerStrongLink *link,
                                  PincerFlaw *flaw);
gboolean pincer_check_weak_link(PincerNode node, PincerNode other, PincerFlaw *flaw);
/* Drops the cells that lack the node's digit, and fails if none is left. */
gboolean pincer_check_node(const PincerBoard *board, PincerNode *node, PincerFlaw *flaw);

/* Whether the premises prove every claim. Eliminations that are already made are dropped. */
gboolean pincer_check_claims(const PincerBoard *board, const PincerPremiseSet *premises,
                             const PincerCandidateSet *placements, PincerCandidateSet *eliminations,
                             PincerFlaw *flaw);

/* Checks the links of some nodes, and gathers the strong ones into `chain`, which starts empty.
 * A weak link at either end leads to what the chain eliminates, or round to its start. A link
 * written as strong may serve as a weak one. */
gboolean pincer_check_links(const PincerBoard *board, const PincerWrittenNode *nodes, int n_nodes,
                            PincerChain *chain, PincerFlaw *flaw);

/* As pincer_check_chain(), for a chain that has been read: one without cases, or one with. */
PincerStep *pincer_check_written_chain(const PincerBoard *board, const PincerWrittenChain *written,
                                       PincerFlaw *flaw);
PincerStep *pincer_check_written_cases(const PincerBoard *board, const PincerWrittenChain *written,
                                       PincerFlaw *flaw);
