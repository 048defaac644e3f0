#include "app/texts/text-box.h"

#include "app/common/dialogs.h"
#include "app/common/typography.h"
#include "app/widgets/helpers.h"
#include "base/language.h"

/* Pango would take many seconds to lay out a much longer paragraph. */
#define MAX_LETTERS 10000
#define MOST_LINKED_NUMBERS 3 /* at a time; the next come as these are linked */
#define MOST_LINKS 3          /* for one number */

struct _CaromTextBox {
  GtkBox parent_instance;
  GtkLabel *title, *preview, *errors;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkMenuButton *insert;
  GtkEditable *search;
  GtkListBox *list;
  GtkBox *links;
  CaromEvaluator *evaluator;
  GArray *offers; /* NULL until they are known */
  bool filling;
};

G_DEFINE_FINAL_TYPE(CaromTextBox, carom_text_box, GTK_TYPE_BOX)

static char *dup_text(CaromTextBox *self) {
  char *text = NULL;
  g_object_get(self->buffer, "text", &text, NULL);
  return text;
}

static GtkTextIter get_iter(CaromTextBox *self, const char *text, size_t offset) {
  GtkTextIter iter;
  gtk_text_buffer_get_iter_at_offset(self->buffer, &iter,
                                     (int)g_utf8_pointer_to_offset(text, text + offset));
  return iter;
}

/* In place of the selection, and as one step of undo. */
static void type_field(CaromTextBox *self, const CaromFieldOffer *offer) {
  gtk_widget_grab_focus(GTK_WIDGET(self->view));
  gtk_text_buffer_begin_user_action(self->buffer);
  gtk_text_buffer_delete_selection(self->buffer, TRUE, TRUE);
  gtk_text_buffer_insert_at_cursor(self->buffer, offer->field, -1);
  gtk_text_buffer_end_user_action(self->buffer);
}

/* Linking typed numbers */

typedef struct {
  CaromTypedNumber number;
  const CaromFieldOffer *offer;
} Link;

static void on_link(CaromTextBox *self, GtkButton *button) {
  /* A copy: the edit replaces the buttons. */
  const Link link = *(const Link *)g_object_get_data(G_OBJECT(button), "link");
  g_autofree char *text = dup_text(self);
  GtkTextIter start = get_iter(self, text, link.number.start);
  GtkTextIter end = get_iter(self, text, link.number.end);
  gtk_text_buffer_select_range(self->buffer, &start, &end);
  type_field(self, link.offer);
}

static GtkWidget *new_link_row(CaromTextBox *self, const char *text, CaromTypedNumber number,
                               const GPtrArray *matches) {
  g_autofree char *typed = g_strndup(text + number.start, number.end - number.start);
  g_autofree char *lead = g_strdup_printf(_("Link “%s” to"), typed);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(row), gtk_label_new(lead));
  for (guint i = 0; i < MIN(matches->len, MOST_LINKS); i++) {
    const CaromFieldOffer *offer = matches->pdata[i];
    g_autofree char *name = g_strjoin(" ", lead, offer->title, NULL);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", offer->title, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "tooltip-text", name, NULL);
    carom_widget_name(button, name);
    g_object_set_data_full(G_OBJECT(button), "link",
                           g_memdup2(&(Link){number, offer}, sizeof(Link)), g_free);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_link), self);
    gtk_box_append(GTK_BOX(row), button);
  }
  return row;
}

static void show_links(CaromTextBox *self, const char *text) {
  for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self->links)));)
    gtk_box_remove(self->links, row);
  g_autoptr(GArray) numbers =
      carom_text_find_numbers(carom_evaluator_get_scene(self->evaluator)->kind, text);
  unsigned shown = 0;
  for (guint i = 0; self->offers && i < numbers->len && shown < MOST_LINKED_NUMBERS; i++) {
    CaromTypedNumber number = g_array_index(numbers, CaromTypedNumber, i);
    g_autoptr(GPtrArray) matches = carom_offers_match(self->offers, text, number);
    if (matches->len > 0) {
      gtk_box_append(self->links, new_link_row(self, text, number, matches));
      shown++;
    }
  }
  gtk_widget_set_visible(GTK_WIDGET(self->links), shown > 0);
}

/* The preview */

static void mark_errors(CaromTextBox *self, const char *text, const GArray *errors) {
  GtkTextIter start, end;
  gtk_text_buffer_get_bounds(self->buffer, &start, &end);
  gtk_text_buffer_remove_tag_by_name(self->buffer, "error", &start, &end);
  for (guint i = 0; i < errors->len; i++) {
    start = get_iter(self, text, g_array_index(errors, CaromFieldError, i).start);
    end = get_iter(self, text, g_array_index(errors, CaromFieldError, i).end);
    gtk_text_buffer_apply_tag_by_name(self->buffer, "error", &start, &end);
  }
  carom_label_show(self->errors,
                   errors->len > 0 ? g_array_index(errors, CaromFieldError, 0).message : NULL);
}

static void refresh(CaromTextBox *self) {
  g_autofree char *text = dup_text(self);
  g_autoptr(GArray) errors = carom_field_errors_new();
  g_autofree char *filled = carom_evaluator_fill(self->evaluator, text, errors);
  g_autofree char *preview = carom_dup_label_text(filled);
  carom_label_show(self->preview, g_str_equal(filled, text) ? NULL : preview);
  mark_errors(self, text, errors);
  show_links(self, text);
}

static void on_changed(CaromTextBox *self) {
  if (self->filling)
    return;
  g_autofree char *text = dup_text(self);
  g_signal_emit_by_name(self, "edited", text);
  refresh(self);
}

static void on_insert_text(CaromTextBox *self, GtkTextIter *place G_GNUC_UNUSED, const char *text,
                           int bytes) {
  if (gtk_text_buffer_get_char_count(self->buffer) + g_utf8_strlen(text, bytes) <= MAX_LETTERS)
    return;
  g_signal_stop_emission_by_name(self->buffer, "insert-text");
  carom_dialog_tell(GTK_WIDGET(self), _("This text is too long to edit here."), NULL);
}

/* Insert Value */

static const CaromFieldOffer *get_offer(CaromTextBox *self, GtkListBoxRow *row) {
  return &g_array_index(self->offers, CaromFieldOffer, gtk_list_box_row_get_index(row));
}

static gboolean matches_search(GtkListBoxRow *row, void *data) {
  CaromTextBox *self = data;
  const CaromFieldOffer *offer = get_offer(self, row);
  g_autofree char *words = g_strjoin(" ", offer->title, offer->field, offer->value, NULL);
  g_autofree char *index = carom_dup_word_index(words);
  return carom_word_index_matches(index, gtk_editable_get_text(self->search));
}

static GtkWidget *new_offer_row(const CaromFieldOffer *offer) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18);
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", offer->title, "xalign", 0.0,
                                            "hexpand", TRUE, NULL));
  gtk_box_append(GTK_BOX(box), gtk_label_new(offer->value));
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  carom_widget_name(row, offer->title);
  return row;
}

/* The rows are made only for a list that is opened. */
static void on_list_shown(CaromTextBox *self) {
  if (!gtk_list_box_get_row_at_index(self->list, 0)) {
    for (guint i = 0; i < self->offers->len; i++)
      gtk_list_box_append(self->list,
                          new_offer_row(&g_array_index(self->offers, CaromFieldOffer, i)));
    gtk_list_box_set_filter_func(self->list, matches_search, self, NULL);
  }
  gtk_editable_set_text(self->search, "");
}

static void on_chosen(CaromTextBox *self, GtkListBoxRow *row) {
  gtk_menu_button_popdown(self->insert);
  type_field(self, get_offer(self, row));
}

static void choose_first(CaromTextBox *self) {
  GtkListBoxRow *row;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++)
    if (matches_search(row, self)) {
      on_chosen(self, row);
      return;
    }
}

/* The widget */

static void set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED) {
  CaromTextBox *self = CAROM_TEXT_BOX(object);
  g_autofree char *action = g_strdup_printf(_("Insert Value into %s"), g_value_get_string(value));
  gtk_label_set_text(self->title, g_value_get_string(value));
  carom_widget_name(self->view, g_value_get_string(value));
  carom_widget_name(self->insert, action);
}

static gboolean grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(CAROM_TEXT_BOX(widget)->view));
}

static void finalize(GObject *object) {
  g_clear_pointer(&CAROM_TEXT_BOX(object)->offers, g_array_unref);
  G_OBJECT_CLASS(carom_text_box_parent_class)->finalize(object);
}

static void carom_text_box_class_init(CaromTextBoxClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->set_property = set_property;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->grab_focus = grab_focus;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  g_param_spec_string("title", NULL, NULL, "", G_PARAM_WRITABLE));
  g_signal_new("edited", CAROM_TYPE_TEXT_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/carom/Carom/ui/text-box.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromTextBox, title);
  gtk_widget_class_bind_template_child(widget_class, CaromTextBox, preview);
  gtk_widget_class_bind_template_child(widget_class, CaromTextBox, errors);
  gtk_widget_class_bind_template_child(widget_class, CaromTextBox, view);
  gtk_widget_class_bind_template_child(widget_class, CaromTextBox, buffer);
  gtk_widget_class_bind_template_child(widget_class, CaromTextBox, insert);
  gtk_widget_class_bind_template_child(widget_class, CaromTextBox, search);
  gtk_widget_class_bind_template_child(widget_class, CaromTextBox, list);
  gtk_widget_class_bind_template_child(widget_class, CaromTextBox, links);
  gtk_widget_class_bind_template_callback(widget_class, on_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_insert_text);
  gtk_widget_class_bind_template_callback(widget_class, on_list_shown);
  gtk_widget_class_bind_template_callback(widget_class, on_chosen);
  gtk_widget_class_bind_template_callback(widget_class, choose_first);
  gtk_widget_class_bind_template_callback(widget_class, gtk_list_box_invalidate_filter);
  gtk_widget_class_bind_template_callback(widget_class, gtk_menu_button_popdown);
}

static void carom_text_box_init(CaromTextBox *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_text_buffer_create_tag(self->buffer, "error", "underline", PANGO_UNDERLINE_ERROR, NULL);
}

void carom_text_box_set_text(CaromTextBox *self, CaromEvaluator *evaluator, const char *text) {
  bool fits = !text || g_utf8_strlen(text, -1) <= MAX_LETTERS;
  self->evaluator = evaluator;
  self->filling = true;
  gtk_widget_set_sensitive(GTK_WIDGET(self), fits);
  gtk_text_buffer_set_text(self->buffer,
                           !fits  ? _("This text is too long to edit here.")
                           : text ? text
                                  : "",
                           -1);
  self->filling = false;
  refresh(self);
}

void carom_text_box_set_offers(CaromTextBox *self, GArray *offers) {
  self->offers = g_array_ref(offers);
  gtk_widget_set_sensitive(GTK_WIDGET(self->insert), TRUE);
  refresh(self);
}
