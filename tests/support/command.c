#include "support/command.h"

#include <gio/gio.h>

TestRun test_run_cli(const char *input, ...)
{
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    g_ptr_array_add(argv,
                    (char *)g_test_get_filename(G_TEST_BUILT, "..", "src", "pincer-cli", NULL));
    va_list arguments;
    va_start(arguments, input);
    for (char *argument; (argument = va_arg(arguments, char *));)
        g_ptr_array_add(argv, argument);
    va_end(arguments);
    g_ptr_array_add(argv, NULL);

    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_newv((const char *const *)argv->pdata,
                          (input ? G_SUBPROCESS_FLAGS_STDIN_PIPE : 0) |
                              G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                          &error);
    g_assert_no_error(error);
    TestRun run = {0};
    g_subprocess_communicate_utf8(process, input, NULL, &run.out, &run.err, &error);
    g_assert_no_error(error);
    if (!g_subprocess_get_if_exited(process))
        g_error("pincer-cli crashed: %s", run.err);
    run.status = g_subprocess_get_exit_status(process);
    return run;
}

void test_run_clear(TestRun *run)
{
    g_clear_pointer(&run->out, g_free);
    g_clear_pointer(&run->err, g_free);
}
