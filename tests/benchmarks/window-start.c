/* The time from starting the program to its first frame. The benchmark runs itself as the program,
 * so that loading the libraries counts too. */
#include <glib/gstdio.h>

#include "app/application.h"

enum {
    N_RUNS = 5
};

static void report_frame(GdkFrameClock *clock, gpointer data)
{
    gint64 start = g_ascii_strtoll(g_getenv("PINCER_STARTED_AT"), NULL, 10);
    g_print("first frame after %.0f ms\n", (double)(g_get_monotonic_time() - start) / 1000);
    _exit(0);
}

static void watch_frames(GtkWidget *window)
{
    g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint", G_CALLBACK(report_frame),
                     NULL);
}

static void watch_window(GtkApplication *application, GtkWindow *window)
{
    g_signal_connect_after(window, "realize", G_CALLBACK(watch_frames), NULL);
}

int main(int argc, char **argv)
{
    if (g_getenv("PINCER_STARTED_AT")) {
        g_autoptr(PincerApplication) application = pincer_application_new();
        g_signal_connect(application, "window-added", G_CALLBACK(watch_window), NULL);
        return g_application_run(G_APPLICATION(application), 1, argv);
    }
    for (int run = 0; run < N_RUNS; run++) {
        g_autofree char *now = g_strdup_printf("%" G_GINT64_FORMAT, g_get_monotonic_time());
        g_setenv("PINCER_STARTED_AT", now, TRUE);
        int status = 0;
        if (!g_spawn_sync(NULL, argv, NULL, 0, NULL, NULL, NULL, NULL, &status, NULL) ||
            status != 0)
            return 1;
    }
    return 0;
}
