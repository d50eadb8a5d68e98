/* Installs into a scratch folder, and uses only what is there. */
#include <gio/gio.h>
#include <string.h>

#include "support/positions.h"

static char *root;

/* Runs a shell script in the scratch folder, asserts that it succeeds, and returns its output. */
static char *run(const char *script)
{
    const char *argv[] = {"/bin/sh", "-ec", script, NULL};
    char *out = NULL;
    g_autofree char *err = NULL;
    int status = 0;
    g_assert_true(
        g_spawn_sync(root, (char **)argv, NULL, 0, NULL, NULL, &out, &err, &status, NULL));
    if (status != 0)
        g_error("%s failed: %s%s", script, out, err);
    return out;
}

static void test_files(void)
{
    const char *const names[] = {
        "pincer",
        "pincer-cli",
        "pincer.h",
        "pincer.pc",
        "libpincer.so.1",
        "pincer.1",
        "pincer-cli.1",
        PINCER_APP_ID ".desktop",
        PINCER_APP_ID ".metainfo.xml",
        PINCER_APP_ID ".xml",
        PINCER_APP_ID ".gschema.xml",
        PINCER_APP_ID ".svg",
    };
    g_autofree char *listing = run("find . ! -type d");
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *line_end = g_strdup_printf("/%s\n", names[i]);
        if (!strstr(listing, line_end))
            g_test_fail_printf("%s is not installed", names[i]);
    }
}

static void test_example(void)
{
    g_autofree char *out =
        run("sed -n '/^```c$/,/^```$/{/```/!p}' \"$G_TEST_SRCDIR/../docs/library.md\" > example.c\n"
            "pc=$(find \"$PWD\" -name pincer.pc)\n"
            "export PKG_CONFIG_PATH=${pc%/*}:$PKG_CONFIG_PATH\n"
            "flags=$(pkg-config --cflags --libs pincer)\n"
            "cc -Wall -Werror $EXAMPLE_CFLAGS example.c -o example $flags\n"
            "LD_LIBRARY_PATH=${pc%/pkgconfig/*} ./example " TEST_TURBOT_PUZZLE);
    g_assert_nonnull(strstr(out, "Turbot Fish on 5: "));
}

static void test_only_the_header_is_exported(void)
{
    g_autofree char *exported =
        run("nm -D --defined-only \"$(find . -name libpincer.so.1)\" | grep -o 'pincer_.*' | sort");
    g_autofree char *declared =
        run("grep -o 'pincer_[a-z_]*(' \"$(find . -name pincer.h)\" | tr -d '(' | sort");
    g_assert_cmpstr(exported, ==, declared);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    root = g_dir_make_tmp("pincer-install-XXXXXX", NULL);
    g_free(run("meson install -C \"$G_TEST_BUILDDIR/..\" --no-rebuild --destdir \"$PWD\""));
    g_test_add_func("/installed/files", test_files);
    g_test_add_func("/installed/example", test_example);
    g_test_add_func("/installed/only-the-header-is-exported", test_only_the_header_is_exported);
    int status = g_test_run();
    g_free(run("rm -r \"$PWD\""));
    g_free(root);
    return status;
}
