#include "app/aids-bar.h"

struct _PincerAidsBar {
    AdwBin parent_instance;
    GtkBox *pad;
    GtkWidget *digits[PINCER_DIGIT_SLOTS];
};

G_DEFINE_FINAL_TYPE(PincerAidsBar, pincer_aids_bar, ADW_TYPE_BIN)

static void pincer_aids_bar_class_init(PincerAidsBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/pincer/Pincer/ui/aids-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, PincerAidsBar, pad);
}

static void pincer_aids_bar_init(PincerAidsBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int digit = 9; digit >= 1; digit--) {
        const char label[] = {'0' + digit, '\0'};
        GtkWidget *button = gtk_toggle_button_new_with_label(label);
        gtk_widget_set_focus_on_click(button, FALSE);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", digit);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "play.digit");
        gtk_box_prepend(self->pad, button);
        self->digits[digit] = button;
    }
}

void pincer_aids_bar_set_unfinished(PincerAidsBar *self, PincerDigitSet digits)
{
    for (int digit = 1; digit <= 9; digit++)
        gtk_widget_set_opacity(gtk_button_get_child(GTK_BUTTON(self->digits[digit])),
                               pincer_digits_has(digits, digit) ? 1 : 0.4);
}
