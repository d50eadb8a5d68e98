/* A temporary folder. G_TEST_OPTION_ISOLATE_DIRS would do, but GLib leaks the names that it sets.
 */
#pragma once

/* The path of `name` in a folder that starts empty and goes when the running test ends. */
char *test_temporary_path(const char *name);
/* Removes the folder and all that it holds. */
void test_remove_folder(const char *folder);
