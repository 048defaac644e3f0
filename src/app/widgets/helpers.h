/* Short ways to say what many widgets need of GTK. */
#pragma once

#include <gtk/gtk.h>

/* Hides the label if there is no text, and spares the window a new layout if it is the same. */
void carom_label_show(GtkLabel *label, const char *text);

/* For screen readers. */
void carom_widget_describe(GtkWidget *widget, const char *text);

/* Replaces a drop-down's choices, unless they are the same, and selects one. */
void carom_drop_down_offer(GtkDropDown *drop_down, const char *const *choices, guint selected);

/* Gives the widget an event controller, whose signal calls `callback` with `data` first. */
void carom_widget_listen(GtkWidget *widget, void *controller, const char *signal,
                         GCallback callback, void *data);
