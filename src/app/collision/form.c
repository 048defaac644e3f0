#include "app/collision/form.h"

#include "app/widgets/helpers.h"
#include "app/widgets/value-row.h"

struct _CaromForm {
  AdwWindow parent_instance;
  GtkButton *accept;
  GtkLabel *description, *refusal;
  GtkBox *rows;
  GtkWidget *option_row;
  GtkSwitch *option;

  CaromCollisionLab *lab;
  CaromFormFunc edit;
  GPtrArray *fields; /* CaromValueRow, borrowed */
};

G_DEFINE_FINAL_TYPE(CaromForm, carom_form, ADW_TYPE_WINDOW)

static void accept(CaromForm *self) {
  if (!carom_value_row_finish_typing(GTK_WINDOW(self)))
    return;
  g_autofree double *values = g_new(double, self->fields->len);
  for (guint i = 0; i < self->fields->len; i++)
    values[i] = carom_value_row_get_value(self->fields->pdata[i]);
  g_autoptr(GError) error = NULL;
  if (carom_lab_apply(self->lab,
                      self->edit(self->lab, values, gtk_switch_get_active(self->option), &error))) {
    /* Or Space would go to whatever field was last typed in, and not play. */
    if (self->lab->page)
      gtk_widget_grab_focus(GTK_WIDGET(self->lab->page));
    gtk_window_close(GTK_WINDOW(self));
    return;
  }
  carom_label_show(self->refusal, error->message);
}

static void carom_form_finalize(GObject *object) {
  CaromForm *self = CAROM_FORM(object);
  g_object_unref(self->lab);
  g_ptr_array_unref(self->fields);
  G_OBJECT_CLASS(carom_form_parent_class)->finalize(object);
}

static void carom_form_class_init(CaromFormClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = carom_form_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_COLLISION_UI("form"));
  gtk_widget_class_bind_template_child(widget_class, CaromForm, accept);
  gtk_widget_class_bind_template_child(widget_class, CaromForm, description);
  gtk_widget_class_bind_template_child(widget_class, CaromForm, refusal);
  gtk_widget_class_bind_template_child(widget_class, CaromForm, rows);
  gtk_widget_class_bind_template_child(widget_class, CaromForm, option_row);
  gtk_widget_class_bind_template_child(widget_class, CaromForm, option);
  gtk_widget_class_bind_template_callback(widget_class, accept);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_form_init(CaromForm *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->fields = g_ptr_array_new();
}

static void add_field(CaromForm *self, const CaromFormField *field) {
  CaromValueRow *row = g_object_new(CAROM_TYPE_VALUE_ROW, "title", field->title, NULL);
  carom_value_row_bind(row, field->quantity, NULL, NULL);
  carom_value_row_set_range(row, field->min, field->max);
  carom_value_row_set_value(row, field->value);
  gtk_box_insert_child_after(self->rows, GTK_WIDGET(row),
                             gtk_widget_get_prev_sibling(self->option_row));
  g_ptr_array_add(self->fields, row);
}

void carom_form_present(CaromCollisionLab *lab, const CaromFormSpec *spec) {
  CaromForm *self = g_object_new(CAROM_TYPE_FORM, "title", spec->title, "transient-for",
                                 gtk_widget_get_root(GTK_WIDGET(lab->page)), NULL);
  self->lab = g_object_ref(lab);
  self->edit = spec->edit;
  gtk_label_set_text(self->description, spec->description);
  gtk_button_set_label(self->accept, spec->verb);
  for (size_t i = 0; i < spec->n_fields; i++)
    add_field(self, &spec->fields[i]);
  if (spec->option_title)
    g_object_set(self->option_row, "title", spec->option_title, NULL);
  gtk_widget_set_visible(self->option_row, spec->option_title != NULL);
  gtk_switch_set_active(self->option, spec->option);
  gtk_window_set_default_widget(GTK_WINDOW(self), GTK_WIDGET(self->accept));
  gtk_window_present(GTK_WINDOW(self));
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  gtk_widget_child_focus(GTK_WIDGET(self->rows), GTK_DIR_TAB_FORWARD);
}
