/* Running the built pincer-cli from a test. */
#pragma once

#include <glib.h>

typedef struct {
    int status;
    char *out;
    char *err;
} TestRun;

/* `input` goes to standard input, and may be NULL. Asserts that the program does not crash. */
TestRun test_run_cli(const char *input, ...) G_GNUC_NULL_TERMINATED;
void test_run_clear(TestRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestRun, test_run_clear)
