/* Explains the patterns that count digits around a bend: the wings and Sue de Coq. */
#include <glib/gi18n-lib.h>

#include "core/names.h"
#include "explain/als.h"
#include "explain/sentences.h"
#include "explain/telling.h"

static PincerDigitSet digits_in(const PincerAlsStory *story, PincerCellSet cells)
{
    return pincer_board_digits_in(story->board, cells);
}

/* Gives a digit that can fill only one of the cells a colour, and joins its places. */
static void draw_restricted(PincerAlsStory *story, PincerCellSet cells, int digit, PincerMark mark)
{
    PincerCellSet places = pincer_als_story_places(story, cells, digit);

    story->scene.marks[mark].cells[digit] = places;
    for (; pincer_cells_several(places); places &= places - 1)
        pincer_overlay_add_link(&story->scene, pincer_candidate(pincer_cells_first(places), digit),
                                pincer_candidate(pincer_cells_second(places), digit),
                                PINCER_LINK_WEAK);
}

/* Writes cells with their digits, as (259)r1c12. */
static void write_cells(PincerAlsStory *story, PincerCellSet cells)
{
    g_string_append(story->notation, story->notation->len ? ", (" : "(");
    pincer_append_digits(story->notation, digits_in(story, cells));
    g_string_append_c(story->notation, ')');
    pincer_append_cells(story->notation, cells, "|");
}

static void explain_xyz_wing(PincerAlsStory *story, int pivot, PincerCellSet pincers)
{
    int z = story->pattern->digit;
    PincerAlsMember sets[2];
    int n_sets = 0;

    PINCER_FOREACH_CELL(pincer, pincers) {
        int digit = pincer_digits_first(story->board->candidates[pincer] & ~pincer_digit_bit(z));
        int from = pincer_candidate(pivot, digit);
        int to = pincer_candidate(pincer, digit);

        pincer_candidates_add(&story->scene.marks[PINCER_MARK_KEY], pincer_candidate(pincer, z));
        PincerOverlay *frame = pincer_tell(story->out, &story->scene, "%s",
                                           pincer_say_pincer_case(pivot, digit, pincer, z).text);
        pincer_candidates_add(&frame->marks[PINCER_MARK_DIAMOND], from);
        pincer_candidates_add(&frame->marks[PINCER_MARK_SQUARE], to);
        pincer_overlay_add_arrow(frame, from, to, PINCER_LINK_WEAK);
        sets[n_sets++] =
            (PincerAlsMember){.cells = pincer_cell_bit(pincer), .incoming = z, .outgoing = digit};
    }
    pincer_candidates_add(&story->scene.marks[PINCER_MARK_KEY], pincer_candidate(pivot, z));
    pincer_tell(story->out, &story->scene, _("Otherwise the pivot itself is %d."), z);

    for (int i = 0; i < 2; i++)
        draw_restricted(story, sets[i].cells | story->pattern->core, sets[i].outgoing,
                        PINCER_MARK_SQUARE + i);

    /* As a chain, the pivot and the second pincer are one almost locked set. */
    sets[1] = (PincerAlsMember){
        .cells = sets[1].cells | story->pattern->core, .incoming = sets[0].outgoing, .outgoing = z};
    pincer_als_story_write_set(story, &sets[0]);
    g_string_append_c(story->notation, '-');
    pincer_als_story_write_set(story, &sets[1]);
}

static void explain_wxyz_wing(PincerAlsStory *story, PincerCellSet cells)
{
    static const PincerMark marks[] = {PINCER_MARK_SQUARE, PINCER_MARK_DIAMOND,
                                       PINCER_MARK_SQUARE_2};
    int z = story->pattern->digit;
    PincerDigitSet others = digits_in(story, cells) & ~pincer_digit_bit(z);
    int n_told = 0;

    PINCER_FOREACH_DIGIT(digit, others) {
        PincerCellSet places = pincer_als_story_places(story, cells, digit);
        PincerHouseSet houses = pincer_houses_holding_all(places);
        int house = pincer_houses_first(houses);

        draw_restricted(story, cells, digit, marks[n_told++]);
        pincer_tell(
            story->out, &story->scene,
            /* Translators: a digit, cells, and a house such as "row 3". */
            _("Among them, %d is only in %s, which share %s, so it fills at most one of the four."),
            digit, pincer_say_cells(places, PINCER_AND).text, pincer_say_house(house).text)
            ->base_houses = pincer_house_bit(house);
    }
    story->scene.marks[PINCER_MARK_KEY].cells[z] = pincer_als_story_places(story, cells, z);
    pincer_tell(story->out, &story->scene,
                /* Translators: three digits, then one. */
                _("As %s can fill only three of the four cells, %d is needed too."),
                pincer_say_digits(others, PINCER_AND).text, z);
    write_cells(story, story->pattern->core);
    PINCER_FOREACH_CELL(cell, cells & ~story->pattern->core)
        write_cells(story, pincer_cell_bit(cell));
}

void pincer_explain_bent_set(PincerAlsStory *story)
{
    PincerCellSet cells = story->pattern->sets[0].cells;
    PincerCellSet pincers = cells & ~story->pattern->core;
    int pivot = pincer_cells_first(story->pattern->core);

    story->scene.cells[PINCER_CELL_BASE] = cells;
    pincer_overlay_tag(&story->scene, story->pattern->core, PINCER_TAG_PIVOT);
    pincer_overlay_tag(&story->scene,
                       pincer_als_story_places(story, pincers, story->pattern->digit),
                       PINCER_TAG_PINCER);
    if (pincer_cells_count(cells) == 3) {
        pincer_tell(
            story->out, &story->scene,
            /* Translators: a cell, digits such as "2, 5 or 9", and two cells. */

            _("The pivot, %s, must be %s. It sees two pincers, %s, with two candidates each."),
            pincer_cell_name(pivot).text,
            pincer_say_digits(story->board->candidates[pivot], PINCER_OR).text,
            pincer_say_cells(pincers, PINCER_AND).text);
        explain_xyz_wing(story, pivot, pincers);
    } else {
        pincer_tell(story->out, &story->scene,
                    /* Translators: a cell, three cells, and four digits. */
                    _("The pivot, %s, sees %s. These four cells have just four candidates: %s."),
                    pincer_cell_name(pivot).text, pincer_say_cells(pincers, PINCER_AND).text,
                    pincer_say_digits(digits_in(story, cells), PINCER_AND).text);
        explain_wxyz_wing(story, cells);
    }
    pincer_als_story_conclude(story, cells);
}

static void mark_digits(PincerAlsStory *story, PincerCellSet cells, PincerDigitSet digits,
                        PincerMark mark)
{
    PINCER_FOREACH_DIGIT(digit, digits)
        story->scene.marks[mark].cells[digit] |= pincer_als_story_places(story, cells, digit);
}

/* Brings in the cells of the line or of the box. */
static void explain_arm(PincerAlsStory *story, const PincerAlsMember *arm, PincerMark mark)
{
    PincerCellSet cells = story->pattern->core | arm->cells;
    PincerDigitSet digits = digits_in(story, arm->cells);

    story->scene.cells[PINCER_CELL_BASE] |= arm->cells;
    mark_digits(story, cells, digits, mark);
    PincerPhrase limit = pincer_say(
        g_dngettext(GETTEXT_PACKAGE,
                    /* Translators: %s is a house, such as "row 3". */
                    "It shares %s with the core, so between them they can use each of these digits "
                    "only once.",
                    "They share %s with the core, so between them they can use each of these "
                    "digits only once.",
                    pincer_cells_count(arm->cells)),
        pincer_say_house(arm->house).text);
    pincer_tell(story->out, &story->scene, "%s %s",
                pincer_say_contents(story->board, arm->cells).text, limit.text);
    write_cells(story, arm->cells);
}

static void explain_rest_of_house(PincerAlsStory *story, const PincerAlsMember *arm,
                                  PincerDigitSet digits)
{
    PincerCellSet rest = pincer_house_cells[arm->house] & ~story->pattern->core & ~arm->cells;
    PincerCandidateSet *struck = &story->scene.marks[PINCER_MARK_ELIMINATED];
    PincerStep part = {0};

    PINCER_FOREACH_DIGIT(digit, digits)
        part.eliminations.cells[digit] = story->step->eliminations.cells[digit] & rest;
    pincer_candidates_subtract(&part.eliminations, struck);
    if (pincer_candidates_is_empty(&part.eliminations))
        return;
    pincer_candidates_unite(struck, &part.eliminations);
    g_autofree char *conclusion = pincer_say_conclusion(&part);
    PincerPhrase reason = pincer_say(
        /* Translators: a house such as "row 3", then digits such as "2, 5 or 9". */
        _("No other cell of %s can be %s."), pincer_say_house(arm->house).text,
        pincer_say_digits(digits, PINCER_OR).text);
    pincer_tell(story->out, &story->scene, "%s %s", reason.text, conclusion);
}

void pincer_explain_sue_de_coq(PincerAlsStory *story)
{
    PincerCellSet core = story->pattern->core;
    const PincerAlsMember *arms = story->pattern->sets;
    PincerDigitSet own = digits_in(story, core) & ~digits_in(story, arms[0].cells | arms[1].cells);
    PincerPhrase line = pincer_say_house(arms[0].house);
    PincerPhrase box = pincer_say_house(arms[1].house);
    int n_cells = pincer_cells_count(story->step->premises.cells);

    story->out->caption = g_strdup_printf(
        /* Translators: a title, then two houses such as "row 3" and "box 2". */
        _("%s: where %s crosses %s"), story->out->title, line.text, box.text);
    story->scene.base_houses = pincer_house_bit(arms[0].house);
    story->scene.cover_houses = pincer_house_bit(arms[1].house);
    story->scene.cells[PINCER_CELL_BASE] = core;
    pincer_tell(story->out, &story->scene,
                /* Translators: cells, two houses such as "row 3" and "box 2", and digits. */
                _("The core, %s, lies in both %s and %s. Its candidates are %s."),
                pincer_say_cells(core, PINCER_AND).text, line.text, box.text,
                pincer_say_digits(digits_in(story, core), PINCER_AND).text);
    write_cells(story, core);
    explain_arm(story, &arms[0], PINCER_MARK_SQUARE);
    explain_arm(story, &arms[1], PINCER_MARK_DIAMOND);
    if (own) {
        mark_digits(story, core, own, PINCER_MARK_KEY);
        pincer_tell(story->out, &story->scene,
                    _("The core’s other digit, %d, can also be used only once."),
                    pincer_digits_first(own));
    }
    PINCER_FOREACH_DIGIT(digit, digits_in(story, arms[0].cells) & digits_in(story, arms[1].cells))
        pincer_tell(story->out, &story->scene,
                    /* Translators: a digit, then two houses such as "row 3" and "box 2". */
                    _("The core has no %d, so that digit counts twice: once in %s and once in %s."),
                    digit, line.text, box.text);
    pincer_tell(story->out, &story->scene,
                /* Translators: both numbers are the same, from 4 to 12. */
                _("That makes %d digits for %d cells, so every one of the digits is used."),
                n_cells, n_cells);
    for (int i = 0; i < 2; i++)
        explain_rest_of_house(story, &arms[i], digits_in(story, arms[i].cells) | own);
}
