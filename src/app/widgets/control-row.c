#include "app/widgets/control-row.h"

#include "app/widgets/helpers.h"

struct _CaromControlRow {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkWidget *control;
};

G_DEFINE_FINAL_TYPE(CaromControlRow, carom_control_row, GTK_TYPE_BOX)

enum { PROP_TITLE = 1, PROP_CONTROL };

static void set_property(GObject *object, guint id, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED) {
  CaromControlRow *self = CAROM_CONTROL_ROW(object);
  if (id == PROP_TITLE) {
    gtk_label_set_text(self->title, g_value_get_string(value));
  } else {
    self->control = g_value_get_object(value);
    gtk_widget_set_valign(self->control, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(self), self->control);
  }
  if (!self->control)
    return;
  const char *title = gtk_label_get_text(self->title);
  carom_widget_name(self->control, title);
  /* Later GTKs name a drop-down after its choice, and describe it by its tooltip. */
  if (GTK_IS_DROP_DOWN(self->control))
    gtk_widget_set_tooltip_text(self->control, title);
}

static void carom_control_row_class_init(CaromControlRowClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  object_class->set_property = set_property;
  g_object_class_install_property(object_class, PROP_TITLE,
                                  g_param_spec_string("title", NULL, NULL, "", flags));
  g_object_class_install_property(
      object_class, PROP_CONTROL,
      g_param_spec_object("control", NULL, NULL, GTK_TYPE_WIDGET, flags));
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass),
                                              "/org/carom/Carom/ui/control-row.ui");
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), CaromControlRow, title);
}

static void carom_control_row_init(CaromControlRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
