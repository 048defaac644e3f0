#include "app/window/texts-editor.h"

#include "app/common/dialogs.h"
#include "base/language.h"
#include "scene/texts/outcome.h"

#include <adwaita.h>

/* Pango would take many seconds to lay out a much longer paragraph. */
#define MAX_LETTERS 10000

#define CAROM_TYPE_TEXTS_EDITOR (carom_texts_editor_get_type())
G_DECLARE_FINAL_TYPE(CaromTextsEditor, carom_texts_editor, CAROM, TEXTS_EDITOR, AdwWindow)

struct _CaromTextsEditor {
  AdwWindow parent_instance;
  CaromDocument *document;
  GtkDropDown *language; /* "any language", then those of carom_languages */
  GtkTextView *views[CAROM_N_TEXTS];
  bool filling;
};

G_DEFINE_FINAL_TYPE(CaromTextsEditor, carom_texts_editor, ADW_TYPE_WINDOW)

static const char *get_language(CaromTextsEditor *self) {
  guint row = gtk_drop_down_get_selected(self->language);
  return row == 0 ? NULL : carom_languages[row - 1].id;
}

static void fill(CaromTextsEditor *self) {
  const CaromScene *scene = carom_document_get_scene(self->document);
  self->filling = true;
  for (int role = 0; role < CAROM_N_TEXTS; role++) {
    const char *string = carom_text_get_for(scene->texts[role], get_language(self));
    bool fits = !string || g_utf8_strlen(string, -1) <= MAX_LETTERS;
    gtk_widget_set_sensitive(GTK_WIDGET(self->views[role]), fits);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->views[role]),
                             !fits    ? _("This text is too long to edit here.")
                             : string ? string
                                      : "",
                             -1);
  }
  self->filling = false;
}

static void on_typed(CaromTextsEditor *self, GtkTextBuffer *buffer) {
  for (int role = 0; role < CAROM_N_TEXTS && !self->filling; role++) {
    if (buffer != gtk_text_view_get_buffer(self->views[role]))
      continue;
    g_autofree char *string = NULL;
    g_object_get(buffer, "text", &string, NULL);
    g_autoptr(CaromScene) scene = carom_edit_text(carom_document_get_committed(self->document),
                                                  role, get_language(self), string);
    carom_document_edit_merging(self->document, scene, "typing");
  }
}

static void on_insert(CaromTextsEditor *self, GtkTextIter *place, const char *text, int bytes) {
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer(place);
  if (gtk_text_buffer_get_char_count(buffer) + g_utf8_strlen(text, bytes) <= MAX_LETTERS)
    return;
  g_signal_stop_emission_by_name(buffer, "insert-text");
  carom_dialog_tell(GTK_WIDGET(self), _("This text is too long to edit here."), NULL);
}

static void carom_texts_editor_class_init(CaromTextsEditorClass *klass) {
  static const char *const view_ids[CAROM_N_TEXTS] = {[CAROM_TEXT_TITLE] = "title",
                                                      [CAROM_TEXT_NOTES] = "notes",
                                                      [CAROM_TEXT_QUESTION] = "question",
                                                      [CAROM_TEXT_ANSWER] = "answer"};
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/carom/Carom/ui/texts-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromTextsEditor, language);
  for (size_t role = 0; role < CAROM_N_TEXTS; role++)
    gtk_widget_class_bind_template_child_full(
        widget_class, view_ids[role], FALSE,
        (gssize)(offsetof(CaromTextsEditor, views) + role * sizeof(GtkTextView *)));
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_insert);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void carom_texts_editor_init(CaromTextsEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static bool has_own_strings(const CaromScene *scene, const char *language) {
  for (int role = 0; role < CAROM_N_TEXTS; role++)
    if (carom_text_get_for(scene->texts[role], language))
      return true;
  return false;
}

void carom_texts_editor_present(GtkWindow *parent, CaromDocument *document) {
  CaromTextsEditor *self = g_object_new(CAROM_TYPE_TEXTS_EDITOR, "transient-for", parent, NULL);
  self->document = document;
  GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(self->language));
  for (const CaromLanguage *language = carom_languages; language->id; language++)
    gtk_string_list_append(names, language->name);
  if (has_own_strings(carom_document_get_scene(document), carom_language_get()->id))
    gtk_drop_down_set_selected(self->language, 1 + (guint)(carom_language_get() - carom_languages));

  fill(self);
  g_signal_connect_swapped(self->language, "notify::selected", G_CALLBACK(fill), self);
  gtk_widget_grab_focus(GTK_WIDGET(self->views[CAROM_TEXT_TITLE]));
  gtk_window_present(GTK_WINDOW(self));
}
