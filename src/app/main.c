#include <glib/gi18n.h>
#include <locale.h>

#include "app/application.h"
#include "core/i18n.h"

/* A program that runs where it was built finds its settings' schemas there. */
static void use_uninstalled_schemas(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (!program)
        return;
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *data = g_build_filename(folder, "..", "data", NULL);
    g_autofree char *schemas = g_build_filename(data, "gschemas.compiled", NULL);
    if (g_file_test(schemas, G_FILE_TEST_EXISTS))
        g_setenv("GSETTINGS_SCHEMA_DIR", data, FALSE);
}

int main(int argc, char **argv)
{
    use_uninstalled_schemas();
    setlocale(LC_ALL, "");
    pincer_i18n_init();
    /* The window's own strings are looked up in the default domain. */
    textdomain(GETTEXT_PACKAGE);
    g_autoptr(PincerApplication) application = pincer_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
