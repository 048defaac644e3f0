#include "app/tooltips.h"

#include "base/language.h"

#include <gtk/gtk.h>

#define TOOLTIP_LETTERS 70

static bool is_tooltip(GtkWidget *widget) {
  return g_str_equal(gtk_widget_get_css_name(widget), "tooltip");
}

/* The same tooltip is realized again in each window that it visits. */
static void connect_once(void *source, const char *signal, GCallback callback, GtkWidget *widget) {
  g_signal_handlers_disconnect_by_func(source, callback, widget);
  g_signal_connect_object(source, signal, callback, widget, G_CONNECT_SWAPPED);
}

static void hide(GtkWidget *tooltip) {
  gtk_widget_set_visible(tooltip, FALSE);
}

/* GTK allows a tooltip one Latin letter's width for each character, so Han text would wrap. */
static void widen(GtkWidget *label) {
  gtk_label_set_max_width_chars(GTK_LABEL(label), TOOLTIP_LETTERS);
}

static gboolean on_any_realize(GSignalInvocationHint *hint G_GNUC_UNUSED,
                               guint n_values G_GNUC_UNUSED, const GValue *values,
                               void *data G_GNUC_UNUSED) {
  GtkWidget *widget = g_value_get_object(values);
  if (is_tooltip(widget)) {
    /* GTK 4.8 takes the window for its tooltip, and writes over it, if its frame changes. */
    connect_once(gtk_native_get_surface(gtk_widget_get_native(gtk_widget_get_parent(widget))),
                 "notify::state", G_CALLBACK(hide), widget);
    /* A key pressed in another window would show it there at its old place, off the screen. */
    connect_once(widget, "unmap", G_CALLBACK(hide), widget);
  } else if (GTK_IS_LABEL(widget) && is_tooltip(GTK_WIDGET(gtk_widget_get_native(widget))) &&
             !g_str_equal(carom_language_get()->id, "en")) {
    connect_once(widget, "notify::max-width-chars", G_CALLBACK(widen), widget);
    widen(widget);
  }
  return TRUE;
}

void carom_tooltips_init(void) {
  g_autoptr(GTypeClass) widget_class G_GNUC_UNUSED = g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_any_realize, NULL,
                             NULL);
}
