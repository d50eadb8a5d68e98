#include "support/folder.h"

#include <glib.h>
#include <glib/gstdio.h>

static char *current;

void test_remove_folder(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_remove(path) != 0)
            test_remove_folder(path);
    }
    g_rmdir(folder);
}

static void remove_current(gpointer unused)
{
    test_remove_folder(current);
    g_clear_pointer(&current, g_free);
}

char *test_temporary_path(const char *name)
{
    if (!current) {
        current = g_dir_make_tmp("pincer-test-XXXXXX", NULL);
        g_assert_nonnull(current);
        g_test_queue_destroy(remove_current, NULL);
    }
    return g_build_filename(current, name, NULL);
}
