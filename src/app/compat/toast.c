#include "app/compat/toast.h"

#define SHOWN_SECONDS 5

struct _CaromToast {
  GtkBox parent_instance;
  GtkLabel *label;
  guint timer;
};

G_DEFINE_FINAL_TYPE(CaromToast, carom_toast, GTK_TYPE_BOX)

static gboolean dismiss(void *data) {
  g_clear_handle_id(&CAROM_TOAST(data)->timer, g_source_remove);
  gtk_widget_set_visible(data, FALSE);
  return G_SOURCE_REMOVE;
}

void carom_toast_show(CaromToast *self, const char *message) {
  gtk_label_set_text(self->label, message);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer = g_timeout_add_seconds(SHOWN_SECONDS, dismiss, self);
}

static void carom_toast_dispose(GObject *object) {
  g_clear_handle_id(&CAROM_TOAST(object)->timer, g_source_remove);
  G_OBJECT_CLASS(carom_toast_parent_class)->dispose(object);
}

static void carom_toast_class_init(CaromToastClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = carom_toast_dispose;
  gtk_widget_class_set_css_name(widget_class, "toast");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/carom/Carom/ui/toast.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromToast, label);
  gtk_widget_class_bind_template_callback(widget_class, dismiss);
}

static void carom_toast_init(CaromToast *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
