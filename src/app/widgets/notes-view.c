#include "app/widgets/notes-view.h"

#include "app/common/typography.h"
#include "app/widgets/helpers.h"

#define CAROM_TYPE_NOTES_VIEW (carom_notes_view_get_type())
G_DECLARE_FINAL_TYPE(CaromNotesView, carom_notes_view, CAROM, NOTES_VIEW, AdwBin)

struct _CaromNotesView {
  AdwBin parent_instance;
  CaromDocument *document;
  GtkLabel *question, *answer, *notes;
  GtkToggleButton *reveal;
  GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE(CaromNotesView, carom_notes_view, ADW_TYPE_BIN)

/* A label lies in a box with its caption. */
static bool show_text(GtkLabel *label, const CaromText *text, bool wanted) {
  g_autofree char *shown = carom_dup_label_text(text);
  carom_label_update(label, shown);
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(label)), wanted && *shown);
  return *shown;
}

static void refresh(CaromNotesView *self) {
  CaromText *const *texts = carom_document_get_scene(self->document)->texts;
  /* A teacher's notes give the answer away too. */
  bool has_answer = *carom_text_get(texts[CAROM_TEXT_ANSWER]);
  bool revealed = !has_answer || gtk_toggle_button_get_active(self->reveal);
  bool has_question = show_text(self->question, texts[CAROM_TEXT_QUESTION], true);
  bool has_notes = show_text(self->notes, texts[CAROM_TEXT_NOTES], revealed);
  show_text(self->answer, texts[CAROM_TEXT_ANSWER], revealed);
  gtk_widget_set_visible(GTK_WIDGET(self->reveal), has_answer);
  gtk_widget_set_visible(self->empty, !has_question && !has_answer && !has_notes);
}

static void hide_answer(CaromNotesView *self) {
  gtk_toggle_button_set_active(self->reveal, FALSE);
}

static void carom_notes_view_class_init(CaromNotesViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/carom/Carom/ui/notes-view.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromNotesView, question);
  gtk_widget_class_bind_template_child(widget_class, CaromNotesView, answer);
  gtk_widget_class_bind_template_child(widget_class, CaromNotesView, notes);
  gtk_widget_class_bind_template_child(widget_class, CaromNotesView, reveal);
  gtk_widget_class_bind_template_child(widget_class, CaromNotesView, empty);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void carom_notes_view_init(CaromNotesView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_notes_view_new(CaromLabPage *page) {
  CaromNotesView *self = g_object_new(CAROM_TYPE_NOTES_VIEW, NULL);
  self->document = carom_lab_page_get_document(page);
  g_signal_connect_object(self->document, "scene-changed", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->document, "replaced", G_CALLBACK(hide_answer), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(page, "presenting-changed", G_CALLBACK(hide_answer), self,
                          G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}
