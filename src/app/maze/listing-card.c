#include "app/maze/listing-card.h"

#include "app/widgets/helpers.h"
#include "document/session/maze.h"

#include <string.h>

/* The least that shows: the lit line and one on either side. */
#define LEAST_ROWS 3

G_DECLARE_FINAL_TYPE(CaromListingCard, carom_listing_card, CAROM, LISTING_CARD, GtkBox)

struct _CaromListingCard {
  GtkBox parent_instance;
  CaromSession *session;
  GtkDropDown *language;
  GtkWidget *frame; /* gives the scroller its height */
  GtkScrolledWindow *scroller;
  GtkBox *lines;

  GArray *listing; /* made for the next three */
  const CaromSolver *solver;
  CaromListingLanguage shown_language;
  CaromOrder order;
  GtkWidget *lit;
  bool brief;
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

static int measure_height(GtkWidget *widget, int width) {
  int height;
  gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

/* A scrolled window knows nothing of lines that wrap, and would ask for too little. */
static void measure_frame(GtkWidget *frame, GtkOrientation orientation, int width, int *least,
                          int *natural, G_GNUC_UNUSED int *least_baseline,
                          G_GNUC_UNUSED int *natural_baseline) {
  CaromListingCard *self = CAROM_LISTING_CARD(gtk_widget_get_parent(frame));
  gtk_widget_measure(GTK_WIDGET(self->scroller), orientation, -1, least, natural, NULL, NULL);
  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->lines));
  if (orientation == GTK_ORIENTATION_HORIZONTAL || !row)
    return;
  const int whole = measure_height(GTK_WIDGET(self->lines), width);
  int row_height = whole;
  for (; row; row = gtk_widget_get_next_sibling(row))
    row_height = MIN(row_height, measure_height(row, width));
  *least = MAX(*least, LEAST_ROWS * row_height);
  *natural = self->brief ? *least : MAX(*least, whole);
}

/* The scroller is as tall as the last lines that fit, so that even its end shows no half line. */
static void allocate_frame(GtkWidget *frame, int width, int height, int baseline) {
  CaromListingCard *self = CAROM_LISTING_CARD(gtk_widget_get_parent(frame));
  GtkWidget *scroller = GTK_WIDGET(self->scroller);
  const int least = measure_height(scroller, width);
  int filled = 0;
  for (GtkWidget *row = gtk_widget_get_last_child(GTK_WIDGET(self->lines)); row;
       row = gtk_widget_get_prev_sibling(row)) {
    const int row_height = measure_height(row, width);
    if (filled + row_height > height)
      break;
    filled += row_height;
  }
  gtk_widget_allocate(scroller, width, filled < least ? height : filled, baseline, NULL);
}

static graphene_rect_t get_bounds(GtkWidget *row) {
  graphene_rect_t bounds;
  return gtk_widget_compute_bounds(row, gtk_widget_get_parent(row), &bounds)
             ? bounds
             : *graphene_rect_zero();
}

/* Shows the lit line, and the next if there is room. The view begins with a whole line. */
static gboolean scroll_to_lit(void *data) {
  CaromListingCard *self = data;
  self->scroll_idle = 0;
  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->lines));
  if (!row)
    return G_SOURCE_REMOVE;
  GtkWidget *lit = self->lit ? self->lit : row;
  GtkAdjustment *view = gtk_scrolled_window_get_vadjustment(self->scroller);
  const graphene_rect_t bounds = get_bounds(lit);
  const double page = gtk_adjustment_get_page_size(view);
  const double spare = CLAMP((page - bounds.size.height) / 2, 0, bounds.size.height);
  const double top = fmin(
      fmax(gtk_adjustment_get_value(view), bounds.origin.y + bounds.size.height + spare - page),
      bounds.origin.y - spare);
  while (row != lit && get_bounds(row).origin.y < top - 1)
    row = gtk_widget_get_next_sibling(row);
  gtk_adjustment_set_value(view, get_bounds(row).origin.y);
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

static void refresh(GtkWidget *widget, G_GNUC_UNUSED bool afresh) {
  CaromListingCard *self = CAROM_LISTING_CARD(widget);
  const CaromView *view = carom_session_get_view(self->session);
  const CaromSearch *search = carom_session_get_search(self->session, self->session->maze.focus);
  if (self->solver != search->solver || self->shown_language != view->maze.listing ||
      memcmp(&self->order, &search->order, sizeof self->order) != 0) {
    self->solver = search->solver;
    self->shown_language = view->maze.listing;
    self->order = search->order;
    rebuild(self);
  }
  /* The other tabs need the room more: beside them a few lines around the lit one will do. */
  const bool brief = carom_session_get_maze_tab(self->session) != CAROM_MAZE_TAB_STACK;
  if (brief != self->brief)
    gtk_widget_queue_resize(self->frame);
  self->brief = brief;
  light(self, carom_listing_find_line(self->listing,
                                      carom_search_get_lit_line(search, view->maze.by_line)));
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
  gtk_widget_class_bind_template_child(widget_class, CaromListingCard, frame);
  gtk_widget_class_bind_template_child(widget_class, CaromListingCard, scroller);
  gtk_widget_class_bind_template_child(widget_class, CaromListingCard, lines);
}

static void carom_listing_card_init(CaromListingCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  carom_widget_set_layout(self->frame, measure_frame, allocate_frame);
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (CaromListingLanguage language = 0; language < CAROM_N_LISTINGS; language++)
    gtk_string_list_append(names, carom_listing_get_name(language));
  gtk_drop_down_set_model(self->language, G_LIST_MODEL(names));
}

GtkWidget *carom_listing_card_new(CaromLabPage *page) {
  CaromListingCard *self = g_object_new(carom_listing_card_get_type(), NULL);
  self->session = carom_lab_page_get_session(page);
  g_object_bind_property(self->session, "listing", self->language, "selected",
                         G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "changed",
                          G_CALLBACK(queue_scroll), self, G_CONNECT_SWAPPED);
  carom_lab_page_follow(page, GTK_WIDGET(self), refresh);
  return GTK_WIDGET(self);
}
