/* Checks an argument that someone else made: a chain in Eureka notation, or a player's drawing. */
#pragma once

#include <gio/gio.h>

#include "core/explanation.h"
#include "core/step.h"

/* Holds a chain in Eureka notation against the board, link by link. The text may have a grid or a
 * label before it. Returns a verified and classified step, for pincer_explain(). Its conclusion is
 * the stated result, or all that follows where none is stated: possibly nothing.
 * The error names the link that fails and the candidate that spoils it, the result that does not
 * follow, or the piece of text that cannot be read. It is quick enough for a main thread.
 * Cases with || between them make a forcing chain or a Death Blossom. */
PincerStep *pincer_check_chain(const PincerBoard *board, const char *text, GError **error);

typedef enum {
    PINCER_REVIEW_NAMED,   /* it holds, something follows, and it is `technique` */
    PINCER_REVIEW_UNNAMED, /* it holds and something follows, but it is no technique of ours */
    PINCER_REVIEW_BARREN,  /* nothing is wrong, but nothing follows; `technique` may be known */
    PINCER_REVIEW_FLAWED,  /* a link, a colour or a red strike is wrong */
    PINCER_REVIEW_EMPTY,   /* there is no argument to check; the text says what to draw */
} PincerReviewKind;

typedef struct {
    PincerReviewKind kind;
    const PincerTechnique *technique;
    /* What follows, verified, for NAMED and UNNAMED; otherwise NULL. An unnamed step has no
     * technique and no pattern: it can be applied, but not explained or written out. */
    PincerStep *step;
    /* What to show, whatever the kind: title, caption, paragraphs and overlay are always there,
     * and the notation and the nudge's text may be empty. A flaw's overlay has the link that fails
     * and, as key candidates, those that spoil it. */
    PincerExplanation *explanation;
    PincerCandidateSet spoilers;
} PincerReview;

void pincer_review_free(PincerReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PincerReview, pincer_review_free)

/* "Check my reasoning". It reads the drawing's links; failing those its squares and diamonds;
 * failing those its base cells, narrowed to the digits of the key candidates or else to `digit`
 * (0 for none). Red strikes and ringed placements are the player's claims, and must follow.
 * It runs finders, so call it off the main thread. Returns NULL only if cancelled. */
PincerReview *pincer_review_drawing(const PincerBoard *board, const PincerOverlay *drawing,
                                    int digit, GCancellable *cancellable);
