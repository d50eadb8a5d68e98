#include "explain/als.h"

#include <glib/gi18n-lib.h>

#include "core/names.h"
#include "explain/phrases.h"
#include "explain/shapes.h"
#include "solver/technique.h"

PincerOverlay *pincer_als_story_tell(PincerAlsStory *story, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    pincer_explanation_add_paragraph(story->out, "%s", text);
    PincerOverlay *frame = pincer_explanation_add_frame(story->out, "%s", text);
    *frame = story->scene;
    return frame;
}

void pincer_als_story_conclude(PincerAlsStory *story, PincerCellSet cells)
{
    int digit = story->pattern->digit;
    PincerCellSet places = pincer_als_story_places(story, cells, digit);
    PincerCellSet victims = story->step->eliminations.cells[digit];
    PincerPhrase where = pincer_say_cells(places, PINCER_OR);
    g_autofree char *name = story->out->title;

    story->out->title = g_strdup_printf(_("%s on %d"), name, digit);
    /* Translators: a technique, cells such as "r1c1 or r2c5", and a digit. */
    story->out->caption = g_strdup_printf(_("%s: %s is %d"), name, where.text, digit);
    story->scene.marks[PINCER_MARK_KEY].cells[digit] |= places;
    story->scene.marks[PINCER_MARK_ELIMINATED] = story->step->eliminations;
    story->scene.cells[PINCER_CELL_SEEN] =
        pincer_cells_seeing_all(places) & story->board->empty & ~story->step->premises.cells;
    pincer_als_story_tell(
        story,
        /* Translators: a digit, cells such as "r1c1 or r2c5", other cells, and the digit again. */
        g_dngettext(GETTEXT_PACKAGE, "So %d is in %s. %s sees each of these, so it cannot be %d.",
                    "So %d is in %s. %s see each of these, so they cannot be %d.",
                    pincer_cells_count(victims)),
        digit, where.text, pincer_say_cells(victims, PINCER_AND).text, digit);
}

void pincer_als_story_write_set(PincerAlsStory *story, const PincerAlsMember *set)
{
    PincerDigitSet ends = pincer_digit_bit(set->incoming) | pincer_digit_bit(set->outgoing);

    g_string_append_printf(story->notation, "(%d=", set->incoming);
    pincer_append_digits(story->notation, pincer_board_digits_in(story->board, set->cells) & ~ends);
    g_string_append_printf(story->notation, "%d)", set->outgoing);
    pincer_append_cells(story->notation, set->cells, "|");
}

/* Points at the pattern's core, or at its first set. */
static void add_nudge(const PincerAlsPattern *pattern, PincerFrame *nudge)
{
    PincerCellSet cells = pattern->core ? pattern->core : pattern->sets[0].cells;

    nudge->overlay.cells[PINCER_CELL_BASE] = cells;
    nudge->text = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE,
                    "Compare the candidates of %s with those of the cells it sees.",
                    "Compare the candidates of %s with those of the cells they see.",
                    pincer_cells_count(cells)),
        pincer_say_cells(cells, PINCER_AND).text);
}

void pincer_explain_als(const PincerBoard *board, const PincerStep *step, PincerExplanation *out)
{
    static void (*const tellers[])(PincerAlsStory *) = {
        [PINCER_ALS_WING] = pincer_explain_bent_set,
        [PINCER_ALS_SUE_DE_COQ] = pincer_explain_sue_de_coq,
        [PINCER_ALS_CHAIN] = pincer_explain_als_chain,
        [PINCER_ALS_LOOP] = pincer_explain_als_loop,
        [PINCER_ALS_BLOSSOM] = pincer_explain_death_blossom,
    };
    PincerAlsStory story = {board, step, step->pattern, out, .notation = g_string_new(NULL)};

    story.scene.digits = pincer_board_digits_in(board, step->premises.cells);
    tellers[story.pattern->kind](&story);
    pincer_overlay_merge(&out->overlay, &story.scene);
    add_nudge(story.pattern, &out->nudge);
    g_string_append(story.notation, " => ");
    pincer_append_conclusion(story.notation, &step->placements, &step->eliminations);
    out->notation = g_string_free(story.notation, FALSE);
}
