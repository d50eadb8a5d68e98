/* Puzzles to solve on paper, with their solutions at the back. */
#pragma once

#include "publish/pages.h"

enum {
    PINCER_BOOKLET_MAX_PUZZLES = 2000,
    PINCER_BOOKLET_DEFAULT_PER_PAGE = 4,
};

/* Plain data, which may pass from one thread to another. */
typedef struct PincerBooklet PincerBooklet;

/* Titles may be NULL. */
PincerBooklet *pincer_booklet_new(const char *title);
void pincer_booklet_free(PincerBooklet *booklet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PincerBooklet, pincer_booklet_free)

/* Solves the puzzle for its level. It is refused unless it has exactly one solution. */
gboolean pincer_booklet_add(PincerBooklet *booklet, const PincerBoard *puzzle, const char *title,
                            GCancellable *cancellable, GError **error);
guint pincer_booklet_count(const PincerBooklet *booklet);

/* `per_page` is 1, 2, 4 or 6. `booklet` must hold a puzzle, and outlive the pages. */
PincerPages *pincer_booklet_pages(const PincerBooklet *booklet, PincerPaper paper, int per_page);
/* Writes a PDF atomically. */
gboolean pincer_booklet_save(const PincerBooklet *booklet, PincerPaper paper, int per_page,
                             GFile *file, GCancellable *cancellable, GError **error);
