#include "cli/paper.h"

#include <glib/gi18n-lib.h>

#include "cli/options.h"

gboolean cli_parse_paper(const char *name, PincerPaper *paper)
{
    gboolean letter = name && g_ascii_strcasecmp(name, "letter") == 0;
    *paper = letter ? PINCER_PAPER_LETTER : PINCER_PAPER_A4;
    if (!name || letter || g_ascii_strcasecmp(name, "a4") == 0)
        return TRUE;
    cli_usage_error(_("--paper takes a4 or letter."));
    return FALSE;
}

gboolean cli_parse_theme(const char *key, PincerThemeId *theme)
{
    *theme = PINCER_THEME_LIGHT;
    if (!key || pincer_theme_id_from_key(key, theme))
        return TRUE;
    cli_usage_error(_("--theme takes light, dark, greyscale, contrast-light or contrast-dark."));
    return FALSE;
}
