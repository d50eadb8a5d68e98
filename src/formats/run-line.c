#include "formats/run-line.h"

#include "formats/plain-text.h"
#include "formats/refusal.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SEPARATORS " \t,;:|\"'=/[](){}<>#&"

enum {
    SHORTEST_DAMAGED_LINE = 16
};

static gboolean is_padding(char c)
{
    return c == ' ' || c == '\t' || c == ',' || c == ';' || c == ':' || c == '|' || c == '"' ||
           c == '#';
}

const char *pincer_trim_title(const char *text, gsize *length)
{
    const char *start = text;
    const char *end = text + *length;
    while (start < end && is_padding(*start))
        start++;
    while (start < end && is_padding(end[-1]))
        end--;
    gboolean open_quote = FALSE;
    for (const char *c = start; c < end; c++)
        open_quote ^= *c == '"';
    if (open_quote && end < text + *length && *end == '"')
        end++;
    else if (open_quote && start > text && start[-1] == '"')
        start--;
    *length = (gsize)(end - start);
    return start;
}

/* A letter next to the run may be a mistyped cell. */
static gboolean is_puzzle(const char *line, const PincerRun *run)
{
    gboolean sukaku = run->n_cells == PINCER_N_CANDIDATES && run->end - run->start == 729;
    return (sukaku || run->n_cells == PINCER_N_CELLS) && run->n_digits > 0 &&
           !g_ascii_isalpha(*run->end) && !(run->start > line && g_ascii_isalpha(run->start[-1]));
}

static gboolean find_puzzle(const char *line, const char *from, PincerRun *run)
{
    for (; pincer_run_find(from, run); from = run->end)
        if (is_puzzle(line, run))
            return TRUE;
    return FALSE;
}

/* Unlike a hash or a date, it is long, and made almost wholly of digits and blanks. */
static gboolean resembles_puzzle(const char *field, gsize length)
{
    gsize n_digits = 0;
    gsize n_blanks = 0;
    for (gsize i = 0; i < length; i++) {
        n_digits += pincer_cell_value(field[i]) > 0;
        n_blanks += pincer_cell_value(field[i]) == 0;
    }
    if (length == 144 || length == 256 || length == 625)
        return n_digits > 0 && n_blanks >= length / 5;
    if (length < SHORTEST_DAMAGED_LINE || length == 25 || n_digits == 0)
        return FALSE;
    if ((n_digits + n_blanks) * 100 < length * 88)
        return FALSE;
    return length > 64 || (n_digits > 1 && n_blanks >= length / 5);
}

/* What a spreadsheet leaves of 81 digits: 1.08E+79. */
static gboolean is_rounded_number(const char *field, gsize length)
{
    return length >= 6 && length < 30 && g_ascii_isdigit(field[0]) &&
           g_ascii_strncasecmp(field + length - 4, "E+", 2) == 0 &&
           strchr("678", field[length - 2]) && g_ascii_isdigit(field[length - 1]);
}

static gboolean check_for_damage(const char *line, GError **error)
{
    for (line += strspn(line, SEPARATORS); *line; line += strspn(line, SEPARATORS)) {
        gsize length = strcspn(line, SEPARATORS);

        if (is_rounded_number(line, length))
            return pincer_refuse(error,
                                 _("A spreadsheet has rounded this puzzle to “%.*s”. Export it "
                                   "again with the column formatted as text."),
                                 (int)length, line);
        if (resembles_puzzle(line, length)) {
            g_autofree char *field = g_strndup(line, length);
            PincerDraft unused = {0};
            if (!pincer_cell_field_read(field, &unused, error))
                return FALSE;
        }
        line += length;
    }
    return TRUE;
}

/* A jigsaw's second field names a region for each cell: nine symbols, nine times each. A solution
 * does too, but never with the same symbol side by side so often. */
static gboolean has_region_map(const char *rest)
{
    for (rest += strspn(rest, SEPARATORS); *rest; rest += strspn(rest, SEPARATORS)) {
        gsize length = strcspn(rest, SEPARATORS);
        guint8 counts[256] = {0};
        int n_complete = 0;
        int n_neighbours = 0;
        for (gsize i = 0; length == PINCER_N_CELLS && i < length; i++) {
            n_complete += ++counts[(guint8)rest[i]] == 9;
            n_neighbours += rest[i] == rest[i + 1];
        }
        if (n_complete == 9 && n_neighbours >= 18)
            return TRUE;
        rest += length;
    }
    return FALSE;
}

/* The words after the puzzle and its solution, or else those before. */
static void find_title(const char *line, const PincerRun *first, PincerPiece *piece)
{
    const char *after = first->end;
    for (PincerRun run; find_puzzle(line, after, &run);)
        after = run.end;
    gsize length = strlen(after);
    const char *title = pincer_trim_title(after, &length);
    if (length == 0 || strspn(title, ".*_)]}") >= length) {
        length = (gsize)(first->start - line);
        title = pincer_trim_title(line, &length);
    }
    gboolean is_label = length == strlen("puzzle") && g_ascii_strncasecmp(title, "puzzle", 6) == 0;
    if (length > 0 && strspn(title, ".*_([{") < length && !is_label && !strstr(line, "://")) {
        piece->title = title;
        piece->title_length = length;
    }
}

static gboolean read_run(const PincerRun *run, PincerPiece *piece, GError **error)
{
    piece->draft = (PincerDraft){0};
    piece->kind = run->n_cells == PINCER_N_CELLS ? PINCER_PIECE_LINE : PINCER_PIECE_CANDIDATES;
    if (piece->kind == PINCER_PIECE_CANDIDATES)
        return pincer_sukaku_read(run, &piece->draft, error);
    pincer_run_read(run, &piece->draft);
    return TRUE;
}

static gboolean is_full(const PincerRun *run)
{
    return run->n_cells == PINCER_N_CELLS && run->n_digits == PINCER_N_CELLS;
}

PincerMatch pincer_run_line_match(const char *line, const PincerPiece *model,
                                  PincerAssembler *assembler, GError **error)
{
    PincerRun first;
    if (!find_puzzle(line, line, &first))
        return check_for_damage(line, error) ? PINCER_MATCH_NONE : PINCER_MATCH_BAD;
    if (has_region_map(first.end))
        return pincer_match_if(pincer_refuse_variant(error));

    PincerPiece piece = *model;
    find_title(line, &first, &piece);
    gboolean added = FALSE;
    for (PincerRun run = {.end = first.start}; find_puzzle(line, run.end, &run);) {
        if (is_full(&run))
            continue;
        if (!read_run(&run, &piece, error))
            return PINCER_MATCH_BAD;
        pincer_assembler_add(assembler, &piece);
        added = TRUE;
    }
    if (added)
        return PINCER_MATCH_FOUND;

    /* A solution must not stand in for the damaged puzzle beside it. */
    if (!check_for_damage(line, error) || !read_run(&first, &piece, error))
        return PINCER_MATCH_BAD;
    piece.called_solution |= first.start > line || pincer_text_contains(line, "solution");
    pincer_assembler_add(assembler, &piece);
    return PINCER_MATCH_FOUND;
}
