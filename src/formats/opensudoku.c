#include "formats/opensudoku.h"

#include "formats/codecs.h"
#include "formats/line-source.h"
#include "formats/refusal.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
    DEEPEST_ELEMENT = 32,
    NEWEST_DATA = 3
};

struct PincerOpenSudoku {
    PincerAssembler *assembler;
    GMarkupParseContext *context;
    char *title;
    int depth;
    gsize bytes_since_element;
};

static gboolean read_number(const char *text, guint most, guint *number)
{
    guint64 value = 0;
    gboolean good = g_ascii_string_to_unsigned(text, 10, 0, most, &value, NULL);
    *number = (guint)value;
    return good;
}

/* Version 1 lists notes as "1,5,7," or "-"; later ones give a mask. */
static gboolean read_notes(const char *text, guint version, PincerDigitSet *notes)
{
    guint mask = 0;
    if (version > 1 && !read_number(text, PINCER_ALL_DIGITS, &mask))
        return FALSE;
    for (; version == 1 && *text; text++) {
        if (pincer_cell_value(*text) > 0 && !g_ascii_isdigit(text[1]))
            mask |= pincer_digit_bit(*text - '0');
        else if (*text != ',' && *text != '-')
            return FALSE;
    }
    *notes = (PincerDigitSet)mask;
    return TRUE;
}

static gboolean read_versioned(const char *data, PincerDraft *draft, GError **error)
{
    char *rest = NULL;
    guint64 version = g_ascii_strtoull(data, &rest, 10);
    if (version < 1 || version > NEWEST_DATA) {
        g_set_error_literal(error, PINCER_ERROR, PINCER_ERROR_UNSUPPORTED,
                            _("This is a version of the format that Pincer does not know."));
        return FALSE;
    }
    g_auto(GStrv) fields = g_strsplit(rest, "|", -1);
    if (g_strv_length(fields) / 3 != PINCER_N_CELLS)
        return pincer_refuse_cell_count(error, g_strv_length(fields) / 3);
    draft->marks_kind = PINCER_MARKS_PENCILLED;
    for (int cell = 0; cell < PINCER_N_CELLS; cell++) {
        char **field = fields + 3 * cell;
        guint digit = 0;
        guint editable = 0;
        if (!read_number(g_strstrip(field[0]), 9, &digit) ||
            !read_notes(field[1], (guint)version, &draft->marks[cell]) ||
            !read_number(g_strstrip(field[2]), 1, &editable))
            return pincer_refuse_cell(error, cell);
        if (editable)
            pincer_draft_place(draft, cell, (int)digit);
        else
            draft->digits[cell] = (guint8)digit;
    }
    return TRUE;
}

static gsize current_line(const PincerOpenSudoku *parser)
{
    int line = 0;
    g_markup_parse_context_get_position(parser->context, &line, NULL);
    return (gsize)line;
}

static void read_game(PincerOpenSudoku *parser, const char *attribute)
{
    g_autofree char *data = g_strstrip(g_strdup(attribute ? attribute : ""));
    PincerPiece piece = {
        .kind = PINCER_PIECE_WHOLE,
        .line = current_line(parser),
        .title = parser->title,
        .title_length = parser->title ? strlen(parser->title) : 0,
    };
    GError *error = NULL;
    if (g_str_has_prefix(data, "version:")
            ? read_versioned(data + strlen("version:"), &piece.draft, &error)
            : pincer_cell_field_read(data, &piece.draft, &error))
        pincer_assembler_add(parser->assembler, &piece);
    else
        pincer_assembler_add_error(parser->assembler, piece.line, error);
}

static const char *find_attribute(const char **names, const char **values, const char *name)
{
    for (; *names; names++, values++)
        if (g_ascii_strcasecmp(*names, name) == 0)
            return *values;
    return NULL;
}

static void set_title(PincerOpenSudoku *parser, char *title)
{
    g_free(parser->title);
    parser->title = title ? g_strstrip(title) : NULL;
}

static void start_element(GMarkupParseContext *context, const char *element, const char **names,
                          const char **values, gpointer data, GError **error)
{
    PincerOpenSudoku *parser = data;
    parser->bytes_since_element = 0;
    if (++parser->depth > DEEPEST_ELEMENT ||
        (parser->depth == 1 && g_ascii_strcasecmp(element, "opensudoku") != 0))
        pincer_refuse(error, _("This XML is not a puzzle in a format that Pincer knows."));
    else if (g_ascii_strcasecmp(element, "game") == 0)
        read_game(parser, find_attribute(names, values, "data"));
    else if (g_ascii_strcasecmp(element, "folder") == 0)
        set_title(parser, g_strdup(find_attribute(names, values, "name")));
}

static void end_element(GMarkupParseContext *context, const char *element, gpointer data,
                        GError **error)
{
    ((PincerOpenSudoku *)data)->depth--;
}

static void read_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                      GError **error)
{
    if (g_strcmp0(g_markup_parse_context_get_element(context), "name") == 0 && length > 0)
        set_title(data, g_strndup(text, length));
}

PincerOpenSudoku *pincer_opensudoku_new(PincerAssembler *assembler)
{
    static const GMarkupParser callbacks = {start_element, end_element, read_text};
    PincerOpenSudoku *parser = g_new0(PincerOpenSudoku, 1);
    parser->assembler = assembler;
    parser->context =
        g_markup_parse_context_new(&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, parser, NULL);
    return parser;
}

void pincer_opensudoku_free(PincerOpenSudoku *parser)
{
    g_markup_parse_context_free(parser->context);
    g_free(parser->title);
    g_free(parser);
}

gboolean pincer_opensudoku_feed(PincerOpenSudoku *parser, const char *text, gsize length)
{
    GError *error = NULL;
    parser->bytes_since_element += length;
    if (parser->bytes_since_element > PINCER_LONGEST_LINE)
        pincer_refuse_length(&error, PINCER_LONGEST_LINE);
    else if (length > 0)
        g_markup_parse_context_parse(parser->context, text, (gssize)length, &error);
    else
        g_markup_parse_context_end_parse(parser->context, &error);

    if (error && error->domain != PINCER_ERROR) {
        g_autoptr(GError) cause = g_steal_pointer(&error);
        /* Translators: %s is the parser's own message. */
        pincer_refuse(&error, _("The XML is damaged: %s"), cause->message);
    }
    if (error)
        pincer_assembler_add_error(parser->assembler, current_line(parser), error);
    return length > 0 && !error;
}
