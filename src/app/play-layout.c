/* Where the play area's parts go. The bar is as wide as the grid's squares where it can be, and the
 * pens open in the margin, so that the grid moves only when there is no room for them. */
#include "app/play-area-private.h"

enum {
    GAP = 9,
    /* The side panel folds away before the play area gets narrower than this. */
    COMFORTABLE_WIDTH = 480,
};

static int least(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int minimum = 0;
    gtk_widget_measure(widget, orientation, for_size, &minimum, NULL, NULL, NULL);
    return minimum;
}

static GtkSizeRequestMode request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    PincerPlayArea *self = PINCER_PLAY_AREA(widget);
    GtkWidget *bar = GTK_WIDGET(self->aids_bar);
    int grid = least(GTK_WIDGET(self->grid), orientation, -1);
    int bar_width = least(bar, GTK_ORIENTATION_HORIZONTAL, -1);
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum =
            MAX(bar_width, grid + least(GTK_WIDGET(self->palette_revealer), orientation, -1));
    else
        *minimum = grid + GAP + least(bar, orientation, bar_width);
    *natural = MAX(*minimum, COMFORTABLE_WIDTH);
}

static void place(gpointer child, int x, int y, int width, int height)
{
    gtk_widget_size_allocate(child, &(GtkAllocation){x, y, width, height}, -1);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    PincerPlayArea *self = PINCER_PLAY_AREA(widget);
    GtkWidget *bar = GTK_WIDGET(self->aids_bar);
    int bar_width = 0;
    gtk_widget_measure(bar, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &bar_width, NULL, NULL);
    bar_width = MIN(bar_width, width);
    int bar_height = least(bar, GTK_ORIENTATION_VERTICAL, bar_width);
    int pens = least(GTK_WIDGET(self->palette_revealer), GTK_ORIENTATION_HORIZONTAL, -1);

    int side = MAX(MIN(height - GAP - bar_height, width - pens),
                   least(GTK_WIDGET(self->grid), GTK_ORIENTATION_HORIZONTAL, -1));
    int left = MAX(pens, (width - side) / 2);
    int top = (height - side - GAP - bar_height) / 2;
    place(self->palette_revealer, left - pens, top, pens, side);
    place(self->grid, left, top, side, side);

    PincerLayout layout = pincer_grid_view_get_layout(self->grid);
    PincerRect squares = pincer_layout_grid_rect(&layout);
    bar_width = MAX(bar_width, (int)squares.width);
    int bar_left = left + (int)(squares.x + (squares.width - bar_width) / 2);
    place(bar, CLAMP(bar_left, 0, width - bar_width), top + side + GAP, bar_width, bar_height);
    if (self->menu)
        gtk_popover_present(GTK_POPOVER(self->menu));
}

void pincer_play_area_init_layout(GtkWidgetClass *widget_class)
{
    widget_class->get_request_mode = request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
}
