#include "app/maze/listing-card.h"

#include "app/widgets/helpers.h"

#include <string.h>

struct _CaromListingCard {
  GtkBox parent_instance;
  CaromMazeSession *session;
  GtkDropDown *language;
  GtkScrolledWindow *scroller;
  GtkBox *lines;

  GArray *listing; /* made for the next three */
  const CaromSolver *solver;
  CaromListingLanguage shown_language;
  CaromOrder order;
  GtkWidget *lit;
  guint scroll_idle;
};

G_DEFINE_FINAL_TYPE(CaromListingCard, carom_listing_card, GTK_TYPE_BOX)

static GtkWidget *new_row(const CaromListingLine *line, guint number) {
  g_autofree char *digits = g_strdup_printf("%u", number);
  g_autofree char *spaces = g_strnfill(line->indent * (gsize)2, ' ');
  GtkWidget *gutter = g_object_new(GTK_TYPE_LABEL, "label", digits, "xalign", 1.0, "width-chars", 2,
                                   "yalign", 0.0, NULL);
  GtkWidget *indent = gtk_label_new(spaces);
  GtkWidget *text = g_object_new(GTK_TYPE_LABEL, "label", line->text, "xalign", 0.0, "wrap", TRUE,
                                 "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class(gutter, "line-number");
  gtk_widget_add_css_class(indent, "monospace");
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(row), gutter);
  gtk_box_append(GTK_BOX(row), indent);
  gtk_box_append(GTK_BOX(row), text);
  return row;
}

static void rebuild(CaromListingCard *self) {
  GtkWidget *lines = GTK_WIDGET(self->lines);
  self->lit = NULL;
  while (gtk_widget_get_first_child(lines))
    gtk_box_remove(self->lines, gtk_widget_get_first_child(lines));
  g_clear_pointer(&self->listing, g_array_unref);
  self->listing = carom_listing_new(self->solver, self->shown_language, self->order);
  for (guint i = 0; i < self->listing->len; i++)
    gtk_box_append(self->lines, new_row(&g_array_index(self->listing, CaromListingLine, i), i + 1));
  const bool prose = self->shown_language == CAROM_LISTING_PSEUDOCODE;
  gtk_widget_set_css_classes(lines, (const char *[]){"listing", prose ? NULL : "monospace", NULL});
}

/* With a line to spare on either side. */
static gboolean scroll_to_lit(void *data) {
  CaromListingCard *self = data;
  graphene_rect_t bounds;
  self->scroll_idle = 0;
  if (self->lit && gtk_widget_compute_bounds(self->lit, GTK_WIDGET(self->lines), &bounds)) {
    GtkAdjustment *view = gtk_scrolled_window_get_vadjustment(self->scroller);
    const double top = bounds.origin.y, height = bounds.size.height;
    const double spare = CLAMP((gtk_adjustment_get_page_size(view) - height) / 2, 0, height);
    gtk_adjustment_clamp_page(view, top - spare, top + height + spare);
  }
  return G_SOURCE_REMOVE;
}

/* The lines have their places only once the frame is laid out. */
static void queue_scroll(CaromListingCard *self) {
  if (!self->scroll_idle)
    self->scroll_idle = g_idle_add(scroll_to_lit, self);
}

static void light(CaromListingCard *self, int index) {
  GtkWidget *row = index < 0 ? NULL : gtk_widget_get_first_child(GTK_WIDGET(self->lines));
  for (int i = 0; i < index; i++)
    row = gtk_widget_get_next_sibling(row);
  if (row == self->lit)
    return;
  if (self->lit)
    gtk_widget_remove_css_class(self->lit, "lit");
  if (row)
    gtk_widget_add_css_class(row, "lit");
  self->lit = row;
  const char *text = row ? g_array_index(self->listing, CaromListingLine, index).text : "";
  carom_widget_describe(GTK_WIDGET(self->scroller), text);
  queue_scroll(self);
}

static void refresh(CaromListingCard *self) {
  const CaromView *view = carom_maze_session_get_view(self->session);
  const CaromSearch *search = carom_maze_session_get_search(self->session, self->session->focus);
  if (self->solver != search->solver || self->shown_language != view->listing ||
      memcmp(&self->order, &search->order, sizeof self->order) != 0) {
    self->solver = search->solver;
    self->shown_language = view->listing;
    self->order = search->order;
    rebuild(self);
  }
  gtk_drop_down_set_selected(self->language, view->listing);
  /* The other tabs need the room more: beside them a few lines around the lit one will do. */
  gtk_scrolled_window_set_propagate_natural_height(self->scroller,
                                                   view->maze_tab == CAROM_MAZE_TAB_STACK);
  light(self,
        carom_listing_find_line(self->listing, carom_search_get_lit_line(search, view->by_line)));
}

static void choose_language(CaromListingCard *self) {
  CaromView view = *carom_maze_session_get_view(self->session);
  const guint chosen = gtk_drop_down_get_selected(self->language);
  if (chosen >= CAROM_N_LISTINGS || chosen == view.listing)
    return;
  view.listing = chosen;
  carom_document_set_view(self->session->document, &view);
}

void carom_listing_card_bind(CaromListingCard *self, CaromMazeSession *session) {
  self->session = session;
  carom_maze_session_watch(session, G_CALLBACK(refresh), self);
  g_signal_connect_object(self->language, "notify::selected", G_CALLBACK(choose_language), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "changed",
                          G_CALLBACK(queue_scroll), self, G_CONNECT_SWAPPED);
}

static void finalize(GObject *object) {
  CaromListingCard *self = CAROM_LISTING_CARD(object);
  g_clear_pointer(&self->listing, g_array_unref);
  G_OBJECT_CLASS(carom_listing_card_parent_class)->finalize(object);
}

static void dispose(GObject *object) {
  G_OBJECT_CLASS(carom_listing_card_parent_class)->dispose(object);
  g_clear_handle_id(&CAROM_LISTING_CARD(object)->scroll_idle, g_source_remove);
}

static void carom_listing_card_class_init(CaromListingCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/carom/Carom/ui/maze/listing-card.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromListingCard, language);
  gtk_widget_class_bind_template_child(widget_class, CaromListingCard, scroller);
  gtk_widget_class_bind_template_child(widget_class, CaromListingCard, lines);
}

static void carom_listing_card_init(CaromListingCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (CaromListingLanguage language = 0; language < CAROM_N_LISTINGS; language++)
    gtk_string_list_append(names, carom_listing_get_name(language));
  gtk_drop_down_set_model(self->language, G_LIST_MODEL(names));
}
