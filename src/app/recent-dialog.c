#include "app/recent-dialog.h"

#include <glib/gi18n.h>

#include "app/desktop-theme.h"
#include "app/job.h"
#include "game/document.h"
#include "game/shelf.h"
#include "render/painter.h"

enum {
    THUMBNAIL_SIZE = 104
};

struct _PincerRecentDialog {
    AdwWindow parent_instance;
    GtkStack *stack;
    GtkListBox *list;
    PincerJob job;
    PincerPainter *painter;
    GPtrArray *entries;
};

G_DEFINE_FINAL_TYPE(PincerRecentDialog, pincer_recent_dialog, ADW_TYPE_WINDOW)

typedef struct {
    GFile *place;
    PincerGame *game; /* or else `error` */
    GError *error;
    GDateTime *played; /* may be NULL */
} Entry;

typedef struct {
    GFile *shelf;
    GFile *current;
    GPtrArray *entries;
} Listing;

static void entry_free(gpointer data)
{
    Entry *entry = data;
    g_object_unref(entry->place);
    g_clear_object(&entry->game);
    g_clear_error(&entry->error);
    g_clear_pointer(&entry->played, g_date_time_unref);
    g_free(entry);
}

static void listing_run(gpointer data, GCancellable *cancellable)
{
    Listing *listing = data;
    g_autoptr(GPtrArray) places = pincer_shelf_list(listing->shelf);
    for (guint index = 0; index < places->len && !g_cancellable_is_cancelled(cancellable);
         index++) {
        if (g_file_equal(places->pdata[index], listing->current))
            continue;
        Entry *entry = g_new0(Entry, 1);
        entry->place = g_object_ref(places->pdata[index]);
        entry->game = pincer_document_load(entry->place, &entry->error);
        g_autoptr(GFileInfo) info =
            g_file_query_info(entry->place, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
        entry->played = info ? g_file_info_get_modification_date_time(info) : NULL;
        g_ptr_array_add(listing->entries, entry);
    }
}

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer game)
{
    PincerRecentDialog *self = PINCER_RECENT_DIALOG(gtk_widget_get_root(GTK_WIDGET(area)));
    PincerLayout layout =
        pincer_layout_fit((PincerRect){0, 0, width, height},
                          gtk_widget_get_scale_factor(GTK_WIDGET(area)), PINCER_MARGIN_NONE);
    pincer_painter_draw(
        self->painter, cr, &layout, pincer_desktop_theme(),
        &(PincerScene){.board = pincer_game_get_board(game), .hide_candidates = TRUE});
}

static char *describe(const Entry *entry)
{
    if (!entry->game)
        return g_strdup(entry->error->message);
    int n_empty = pincer_cells_count(pincer_game_get_board(entry->game)->empty);
    g_autofree char *progress =
        g_strdup_printf(ngettext("%d cell to go", "%d cells to go", n_empty), n_empty);
    g_autoptr(GDateTime) local = entry->played ? g_date_time_to_local(entry->played) : NULL;
    /* Translators: when a game was last played; see g_date_time_format(). */
    g_autofree char *time = local ? g_date_time_format(local, _("%-e %B %Y, %H:%M")) : NULL;
    return g_strjoin("\n", n_empty > 0 ? progress : _("Finished"), time, NULL);
}

static GtkWidget *make_row(const Entry *entry)
{
    const char *title = entry->game ? pincer_game_get_title(entry->game) : _("Unreadable Game");
    g_autofree char *heading = g_markup_escape_text(title ? title : _("Puzzle"), -1);
    g_autofree char *description = describe(entry);
    g_autofree char *subtitle = g_markup_escape_text(description, -1);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", heading, "title-lines", 2,
                                  "subtitle", subtitle, "activatable", entry->game != NULL, NULL);
    if (entry->game) {
        GtkWidget *thumbnail =
            g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIZE, "content-height",
                         THUMBNAIL_SIZE, "margin-top", 6, "margin-bottom", 6, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(thumbnail), draw_thumbnail,
                                       g_object_ref(entry->game), g_object_unref);
        pincer_desktop_theme_follow(thumbnail);
        adw_action_row_add_prefix(ADW_ACTION_ROW(row), thumbnail);
    }
    return row;
}

static void listing_finish(gpointer owner, gpointer data)
{
    PincerRecentDialog *self = owner;
    self->entries = g_ptr_array_ref(((Listing *)data)->entries);
    for (guint index = 0; index < self->entries->len; index++)
        gtk_list_box_append(self->list, make_row(self->entries->pdata[index]));
    gtk_stack_set_visible_child_name(self->stack, self->entries->len > 0 ? "list" : "empty");
    if (self->entries->len > 0)
        gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, 0)));
}

static void listing_free(gpointer data)
{
    Listing *listing = data;
    g_object_unref(listing->shelf);
    g_object_unref(listing->current);
    g_ptr_array_unref(listing->entries);
    g_free(listing);
}

static void row_activated(PincerRecentDialog *self, GtkListBoxRow *row)
{
    const Entry *entry = self->entries->pdata[gtk_list_box_row_get_index(row)];
    g_signal_emit_by_name(self, "chosen", entry->game, entry->place);
    gtk_window_close(GTK_WINDOW(self));
}

static void pincer_recent_dialog_dispose(GObject *object)
{
    PincerRecentDialog *self = PINCER_RECENT_DIALOG(object);
    pincer_job_cancel(&self->job);
    g_clear_pointer(&self->entries, g_ptr_array_unref);
    g_clear_pointer(&self->painter, pincer_painter_free);
    G_OBJECT_CLASS(pincer_recent_dialog_parent_class)->dispose(object);
}

static void pincer_recent_dialog_class_init(PincerRecentDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = pincer_recent_dialog_dispose;
    g_signal_new("chosen", PINCER_TYPE_RECENT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, PINCER_TYPE_GAME, G_TYPE_FILE);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/pincer/Pincer/ui/recent-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, PincerRecentDialog, stack);
    gtk_widget_class_bind_template_child(widget_class, PincerRecentDialog, list);
    gtk_widget_class_bind_template_callback(widget_class, row_activated);
}

static void pincer_recent_dialog_init(PincerRecentDialog *self)
{
    self->painter = pincer_painter_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *pincer_recent_dialog_new(GtkWindow *parent, GFile *shelf, GFile *current)
{
    static const PincerJobKind kind = {listing_run, listing_finish, listing_free};
    PincerRecentDialog *self =
        g_object_new(PINCER_TYPE_RECENT_DIALOG, "transient-for", parent, NULL);
    Listing *listing = g_new(Listing, 1);
    *listing = (Listing){g_object_ref(shelf), g_object_ref(current),
                         g_ptr_array_new_with_free_func(entry_free)};
    pincer_job_start(&self->job, &kind, self, listing);
    return GTK_WIDGET(self);
}
