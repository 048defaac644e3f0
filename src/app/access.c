#include "app/access.h"

#include <adwaita.h>

static void name_after(GtkWidget *widget, GtkWidget *other) {
  if (widget && other)
    gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   other, NULL, -1);
}

static void describe_choice(GtkDropDown *drop_down) {
  void *item = gtk_drop_down_get_selected_item(drop_down);
  if (GTK_IS_STRING_OBJECT(item))
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(gtk_widget_get_first_child(GTK_WIDGET(drop_down))),
        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, gtk_string_object_get_string(item), -1);
}

/* Its button has the focus, so that is what says its name and its choice. */
static void name_drop_down(GtkDropDown *drop_down) {
  name_after(gtk_widget_get_first_child(GTK_WIDGET(drop_down)), GTK_WIDGET(drop_down));
  g_signal_handlers_disconnect_by_func(drop_down, describe_choice, NULL);
  g_signal_connect(drop_down, "notify::selected-item", G_CALLBACK(describe_choice), NULL);
  describe_choice(drop_down);
}

static GtkWidget *find_list_row(GtkWidget *widget) {
  while (widget && strcmp(gtk_widget_get_css_name(widget), "row") != 0)
    widget = gtk_widget_get_parent(widget);
  return widget;
}

static gboolean on_any_realize(GSignalInvocationHint *hint G_GNUC_UNUSED,
                               guint n_values G_GNUC_UNUSED, const GValue *values,
                               void *data G_GNUC_UNUSED) {
  GtkWidget *widget = g_value_get_object(values);
  if (GTK_IS_LABEL(widget) && !gtk_widget_get_prev_sibling(widget) &&
      gtk_widget_get_ancestor(widget, GTK_TYPE_DROP_DOWN))
    name_after(find_list_row(widget), widget);
  /* From 4.12 on, GTK names the rest as it sees fit. */
  if (!gtk_check_version(4, 12, 0))
    return TRUE;
  if (GTK_IS_DROP_DOWN(widget))
    name_drop_down(GTK_DROP_DOWN(widget));
  else if (GTK_IS_POPOVER(widget) && GTK_IS_MENU_BUTTON(gtk_widget_get_parent(widget)))
    name_after(widget, gtk_widget_get_parent(widget));
  else if (GTK_IS_LABEL(widget) && ADW_IS_ABOUT_WINDOW(gtk_widget_get_root(widget)))
    name_after(gtk_widget_get_ancestor(widget, GTK_TYPE_BUTTON), widget);
  return TRUE;
}

void carom_access_init(void) {
  g_autoptr(GTypeClass) widget_class G_GNUC_UNUSED = g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_any_realize, NULL,
                             NULL);
}
