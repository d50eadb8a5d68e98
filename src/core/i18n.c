#include "core/i18n.h"

#include <glib/gi18n-lib.h>

static gpointer bind_domain(gpointer data)
{
    const char *folder = g_getenv("PINCER_LOCALE_DIR");
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : PINCER_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    return NULL;
}

void pincer_i18n_init(void)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, bind_domain, NULL);
}
