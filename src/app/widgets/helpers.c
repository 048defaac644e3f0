#include "app/widgets/helpers.h"

bool carom_label_update(GtkLabel *label, const char *text) {
  bool differs = !g_str_equal(text, gtk_label_get_text(label));
  if (differs)
    gtk_label_set_text(label, text);
  return differs;
}

void carom_label_show(GtkLabel *label, const char *text) {
  if (text)
    carom_label_update(label, text);
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

void carom_widget_name(void *widget, const char *name) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void carom_widget_describe(GtkWidget *widget, const char *text) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                 -1);
}

void carom_widget_set_class(GtkWidget *widget, const char *css_class, bool set) {
  (set ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, css_class);
}

void carom_actions_set_state(GActionMap *actions, const char *name, GVariant *state) {
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), state);
}

void carom_actions_set_enabled(GActionMap *actions, const char *name, bool enabled) {
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), enabled);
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
