#include "app/widgets/helpers.h"

void carom_label_show(GtkLabel *label, const char *text) {
  if (text && !g_str_equal(text, gtk_label_get_text(label)))
    gtk_label_set_text(label, text);
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

void carom_widget_describe(GtkWidget *widget, const char *text) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                 -1);
}

void carom_drop_down_offer(GtkDropDown *drop_down, const char *const *choices, guint selected) {
  GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));
  guint count = g_list_model_get_n_items(G_LIST_MODEL(list)), same = 0;
  while (choices[same] && g_strcmp0(choices[same], gtk_string_list_get_string(list, same)) == 0)
    same++;
  if (choices[same] || same < count)
    gtk_string_list_splice(list, 0, count, choices);
  gtk_drop_down_set_selected(drop_down, selected);
}

void carom_widget_listen(GtkWidget *widget, void *controller, const char *signal,
                         GCallback callback, void *data) {
  g_signal_connect_swapped(controller, signal, callback, data);
  gtk_widget_add_controller(widget, controller);
}
