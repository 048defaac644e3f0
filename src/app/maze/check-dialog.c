/* The window into which a program's output is pasted. */
#include "app/maze/practice.h"
#include "document/session-maze.h"

#include <glib/gi18n.h>

#define CAROM_TYPE_CHECK_DIALOG (carom_check_dialog_get_type())
G_DECLARE_FINAL_TYPE(CaromCheckDialog, carom_check_dialog, CAROM, CHECK_DIALOG, AdwWindow)

struct _CaromCheckDialog {
  AdwWindow parent_instance;
  CaromLabPage *page;
  GtkLabel *rules;
  GtkWidget *text;
  GtkTextBuffer *output;
};

G_DEFINE_FINAL_TYPE(CaromCheckDialog, carom_check_dialog, ADW_TYPE_WINDOW)

static void check(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                  G_GNUC_UNUSED GVariant *parameter) {
  CaromCheckDialog *self = CAROM_CHECK_DIALOG(widget);
  g_autofree char *text = NULL;
  g_object_get(self->output, "text", &text, NULL);
  carom_practice_check(self->page, text);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void follow_text(CaromCheckDialog *self) {
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "output.check",
                                gtk_text_buffer_get_char_count(self->output) > 0);
}

void carom_practice_present_check(CaromLabPage *page) {
  const CaromSession *session = carom_lab_page_get_session(page);
  CaromCheckDialog *self = g_object_new(CAROM_TYPE_CHECK_DIALOG, "transient-for",
                                        gtk_widget_get_root(GTK_WIDGET(page)), NULL);
  self->page = page;
  const CaromSearch *search = carom_session_get_search(session, session->maze.focus);
  g_autofree char *order = carom_order_dup_words(search->order);
  g_autofree char *rules = g_strdup_printf(_("They are checked against “%s”, trying %s."),
                                           _(search->solver->name), order);
  gtk_label_set_text(self->rules, rules);
  gtk_widget_grab_focus(self->text);
  gtk_window_present(GTK_WINDOW(self));
}

static void carom_check_dialog_class_init(CaromCheckDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/carom/Carom/ui/maze/check-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromCheckDialog, rules);
  gtk_widget_class_bind_template_child(widget_class, CaromCheckDialog, text);
  gtk_widget_class_bind_template_child(widget_class, CaromCheckDialog, output);
  gtk_widget_class_bind_template_callback(widget_class, follow_text);
  gtk_widget_class_install_action(widget_class, "output.check", NULL, check);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_check_dialog_init(CaromCheckDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  follow_text(self);
}
