/* A document laid out on pages, for a PDF file and a printer alike. Lengths are in points.
 * Pages serve the thread that made them, and borrow the boards and overlays that they show. */
#pragma once

#include "render/picture.h"

typedef struct {
    double width;
    double height;
} PincerPaper;

#define PINCER_PAPER_A4 ((PincerPaper){595.276, 841.89})
#define PINCER_PAPER_LETTER ((PincerPaper){612, 792})

typedef struct PincerPages PincerPages;

void pincer_pages_free(PincerPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PincerPages, pincer_pages_free)

int pincer_pages_count(const PincerPages *pages);
/* The origin of `cr` is the corner of the sheet. Pages count from 0. */
void pincer_pages_draw(const PincerPages *pages, cairo_t *cr, int page);
GBytes *pincer_pages_to_pdf(const PincerPages *pages, GCancellable *cancellable, GError **error);

/* One diagram on one page, as large as it fits, with its explanation below. */
PincerPages *pincer_pages_for_picture(const PincerPicture *picture,
                                      const PincerPictureOptions *options, PincerPaper paper);

/* The rest is for laying out a document. */

typedef enum {
    PINCER_STYLE_TITLE,
    PINCER_STYLE_SUBTITLE,
    PINCER_STYLE_HEADING,
    PINCER_STYLE_BODY, /* names of cells are bold */
    PINCER_STYLE_ASIDE,
    PINCER_STYLE_NOTATION,
    PINCER_STYLE_LABEL,
    PINCER_N_STYLES,
} PincerStyle;

/* Where the next thing goes. It moves down, and on to the next page. */
typedef struct {
    int page;
    double x;
    double y;
    double width;
} PincerColumn;

/* `title` goes in each page's footer. Paper of an unusual size is laid out as if it were about as
 * wide as A4, and scaled. */
PincerPages *pincer_pages_new(PincerPaper paper, const char *title);
/* The whole width, from the top of a page. */
PincerColumn pincer_pages_column(const PincerPages *pages, int page);
double pincer_pages_room_left(const PincerPages *pages, const PincerColumn *column);
/* Turns the page, unless `height` still fits or the page is fresh. */
void pincer_pages_keep_together(const PincerPages *pages, PincerColumn *column, double height);
/* Moves `column` down to `other`, if that has come further. */
void pincer_column_catch_up(PincerColumn *column, const PincerColumn *other);

/* These measure what the `add` functions would take, with the space after it. */
double pincer_pages_text_height(const PincerPages *pages, PincerStyle style, const char *text,
                                double width);
double pincer_pages_picture_height(const PincerPages *pages, const PincerPicture *picture,
                                   const PincerPictureOptions *options, double width);

/* Text is plain, and flows over as many pages as it needs. */
void pincer_pages_add_text(PincerPages *pages, PincerColumn *column, PincerStyle style,
                           const char *text);
/* The picture fills the column's width, whatever the size in `options`. */
void pincer_pages_add_picture(PincerPages *pages, PincerColumn *column,
                              const PincerPicture *picture, const PincerPictureOptions *options);
void pincer_pages_add_rule(PincerPages *pages, PincerColumn *column);
/* An entry in a PDF's table of contents. */
void pincer_pages_add_bookmark(PincerPages *pages, const PincerColumn *column, const char *text);

/* Matches the names of cells in a sentence. */
GRegex *pincer_cell_name_regex_new(void);
