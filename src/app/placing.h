/* Shorthand for widgets that lay out their own children. */
#pragma once

#include <gtk/gtk.h>

static inline int pincer_least_width(gpointer widget)
{
    int minimum = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
    return minimum;
}

/* `width` may be -1. */
static inline int pincer_least_height(gpointer widget, int width)
{
    int minimum = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &minimum, NULL, NULL, NULL);
    return minimum;
}

static inline void pincer_place(gpointer widget, int x, int y, int width, int height)
{
    gtk_widget_size_allocate(widget, &(GtkAllocation){x, y, width, height}, -1);
}
