/* A walk-through on paper: each diagram stands to the left of its argument. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "publish/walkthrough.h"
#include "render/legend.h"

#define GUTTER 16.0
#define HEADING_ROOM 36.0
#define LEGEND_GROWTH 1.15 /* a diagram's height over its width, with three lines of legend */

typedef struct {
    PincerPages *pages;
    PincerColumn column;
    PincerPictureOptions look;
    double step_width; /* of a diagram, such that two steps fill a page */
} Galley;

/* Sets the picture, and returns the column beside it, level with the top of its grid. */
static PincerColumn add_picture(Galley *galley, const PincerPicture *picture, double width)
{
    PincerColumn left = galley->column, right = galley->column;
    left.width = width;
    right.x += width + GUTTER;
    right.y += 0.05 * width;
    right.width -= width + GUTTER;
    pincer_pages_add_picture(galley->pages, &left, picture, &galley->look);
    pincer_column_catch_up(&galley->column, &left);
    return right;
}

static void end_section(Galley *galley, const PincerColumn *text)
{
    pincer_column_catch_up(&galley->column, text);
    galley->column.y += 6;
}

/* Keeps a heading on one page with the `height` that follows it. */
static void add_heading(Galley *galley, const char *heading, double height)
{
    PincerPages *pages = galley->pages;
    PincerColumn *column = &galley->column;
    height += pincer_pages_text_height(pages, PINCER_STYLE_HEADING, heading, column->width) + 8;
    pincer_pages_keep_together(pages, column, height);
    pincer_pages_add_rule(pages, column);
    pincer_pages_add_bookmark(pages, column, heading);
    pincer_pages_add_text(pages, column, PINCER_STYLE_HEADING, heading);
    column->y -= 4;
}

static void add_opening(Galley *galley, const PincerWalkthrough *walkthrough)
{
    PincerPages *pages = galley->pages;
    pincer_pages_add_text(pages, &galley->column, PINCER_STYLE_TITLE, walkthrough->title);
    pincer_pages_add_text(pages, &galley->column, PINCER_STYLE_SUBTITLE, walkthrough->summary);
    PincerPicture puzzle = {.board = &walkthrough->start, .hide_candidates = TRUE};
    pincer_pages_keep_together(pages, &galley->column, galley->step_width);
    PincerColumn text = add_picture(galley, &puzzle, galley->step_width);
    if (walkthrough->contents->len > 0)
        pincer_pages_add_text(pages, &text, PINCER_STYLE_LABEL, _("Techniques"));
    for (guint i = 0; i < walkthrough->contents->len; i++) {
        pincer_pages_add_text(pages, &text, PINCER_STYLE_BODY, walkthrough->contents->pdata[i]);
        text.y -= 6;
    }
    end_section(galley, &text);
}

/* Whether the overlay has a role that is not yet in `known`, to which it is added. */
static gboolean needs_legend(const PincerOverlay *overlay, guint64 *known)
{
    PincerLegend legend = pincer_legend_for(overlay);
    guint64 unknown = pincer_legend_signature(&legend) & ~*known;
    *known |= unknown;
    return unknown != 0;
}

/* Two abreast, each above its sentence. */
static void add_frames(Galley *galley, const PincerChapter *chapter)
{
    PincerPages *pages = galley->pages;
    const GPtrArray *frames = chapter->explanation->frames;
    double width = fmin((galley->column.width - GUTTER) / 2, galley->step_width);
    double indent = 0.06 * width;
    guint64 known = 0;
    needs_legend(&chapter->explanation->overlay, &known);

    for (guint first = 0; first < frames->len; first += 2) {
        guint count = MIN(2, frames->len - first);
        PincerPictureOptions looks[2] = {galley->look, galley->look};
        PincerPicture pictures[2];
        double height = 0;
        for (guint i = 0; i < count; i++) {
            const PincerFrame *frame = frames->pdata[first + i];
            pictures[i] = (PincerPicture){&chapter->board, &frame->overlay};
            looks[i].legend = needs_legend(&frame->overlay, &known);
            height =
                fmax(height, pincer_pages_picture_height(pages, &pictures[i], &looks[i], width) +
                                 pincer_pages_text_height(pages, PINCER_STYLE_BODY, frame->text,
                                                          width - indent));
        }
        pincer_pages_keep_together(
            pages, &galley->column,
            height + pincer_pages_text_height(pages, PINCER_STYLE_LABEL, "", width));

        PincerColumn row = galley->column;
        for (guint i = 0; i < count; i++) {
            const PincerFrame *frame = frames->pdata[first + i];
            g_autofree char *heading = pincer_chapter_frame_heading(chapter, first + i);
            PincerColumn column = {row.page, row.x + i * (width + GUTTER), row.y, width};
            pincer_pages_add_picture(pages, &column, &pictures[i], &looks[i]);
            column.x += indent;
            column.width -= indent;
            pincer_pages_add_text(pages, &column, PINCER_STYLE_LABEL, heading);
            pincer_pages_add_text(pages, &column, PINCER_STYLE_BODY, frame->text);
            pincer_column_catch_up(&galley->column, &column);
        }
    }
}

static double argument_height(const Galley *galley, const PincerChapter *chapter)
{
    const PincerExplanation *explanation = chapter->explanation;
    double width = galley->column.width - galley->step_width - GUTTER;
    double height =
        0.05 * galley->step_width + pincer_pages_text_height(galley->pages, PINCER_STYLE_NOTATION,
                                                             explanation->notation, width);
    if (chapter->singles)
        height +=
            pincer_pages_text_height(galley->pages, PINCER_STYLE_ASIDE, chapter->singles, width);
    for (guint i = 0; i < explanation->paragraphs->len; i++)
        height += pincer_pages_text_height(galley->pages, PINCER_STYLE_BODY,
                                           explanation->paragraphs->pdata[i], width);
    return height;
}

static void add_chapter(Galley *galley, const PincerChapter *chapter)
{
    PincerPages *pages = galley->pages;
    const PincerExplanation *explanation = chapter->explanation;
    PincerPicture picture = {&chapter->board, &explanation->overlay};
    double height = pincer_pages_picture_height(pages, &picture, &galley->look, galley->step_width);
    add_heading(galley, chapter->heading,
                fmax(height, fmin(argument_height(galley, chapter), 1.5 * height)));

    PincerColumn text = add_picture(galley, &picture, galley->step_width);
    if (chapter->singles)
        pincer_pages_add_text(pages, &text, PINCER_STYLE_ASIDE, chapter->singles);
    for (guint i = 0; i < explanation->paragraphs->len; i++)
        pincer_pages_add_text(pages, &text, PINCER_STYLE_BODY, explanation->paragraphs->pdata[i]);
    pincer_pages_add_text(pages, &text, PINCER_STYLE_NOTATION, explanation->notation);
    end_section(galley, &text);
    if (chapter->by_frames)
        add_frames(galley, chapter);
}

static void add_ending(Galley *galley, const PincerWalkthrough *walkthrough)
{
    add_heading(galley, walkthrough->end_heading, galley->step_width);
    PincerColumn text =
        add_picture(galley, &(PincerPicture){&walkthrough->end}, galley->step_width);
    if (walkthrough->last_singles)
        pincer_pages_add_text(galley->pages, &text, PINCER_STYLE_ASIDE, walkthrough->last_singles);
    pincer_pages_add_text(galley->pages, &text, PINCER_STYLE_BODY, walkthrough->outcome);
}

PincerPages *pincer_walkthrough_pages(const PincerWalkthrough *walkthrough, PincerPaper paper,
                                      PincerThemeId theme)
{
    Galley galley = {pincer_pages_new(paper, walkthrough->title)};
    galley.column = pincer_pages_column(galley.pages, 0);
    galley.look = PINCER_PICTURE_OPTIONS_DEFAULT;
    galley.look.theme = theme;
    double half_page = pincer_pages_room_left(galley.pages, &galley.column) / 2;
    galley.step_width =
        fmin(fmax((half_page - HEADING_ROOM) / LEGEND_GROWTH, 240), 0.58 * galley.column.width);

    add_opening(&galley, walkthrough);
    for (guint i = 0; i < walkthrough->chapters->len; i++)
        add_chapter(&galley, walkthrough->chapters->pdata[i]);
    add_ending(&galley, walkthrough);
    return galley.pages;
}
