#include "app/maze/search-list.h"

#include "app/widgets/helpers.h"

/* In pixels, before the painter's scale. */
#define ROW_PITCH 25.0
#define ROW_GAP 2.0
#define PADDING 10.0
#define CHIP_WIDTH 19.0
#define DETAIL_SIZE 13.5

#define NO_ROW UINT32_MAX
#define ROWS_PER_NOTCH 2

struct _CaromSearchList {
  GtkDrawingArea parent_instance;
  CaromMazeSession *session;
  const CaromListSource *source;
  GtkScrollbar *scrollbar;
  uint32_t chosen; /* by the pointer or the keyboard */
  double pitch;
  double dragged_from;
};

G_DEFINE_FINAL_TYPE(CaromSearchList, carom_search_list, GTK_TYPE_DRAWING_AREA)

static GtkAdjustment *get_view(CaromSearchList *self) {
  return gtk_scrollbar_get_adjustment(self->scrollbar);
}

/* A frame's four directions: those behind it are struck out, and the one it is at is filled. */
static void draw_chips(const CaromPainter *painter, CaromOrder order, CaromDirection trying,
                       CaromVec2 left) {
  const CaromPalette *palette = painter->palette;
  const double width = CHIP_WIDTH * painter->scale;
  bool behind = true;
  for (int i = 0; i < CAROM_N_DIRECTIONS; i++) {
    const CaromRect chip = {left.x + i * width, left.y - width / 2, width, width};
    CaromTextStyle style = {.size = DETAIL_SIZE, .anchor = {0.5, 0.5}};
    if (order.directions[i] == trying) {
      behind = false;
      carom_painter_fill_rect(painter, chip, 5, palette->focus);
      style.color = carom_color_get_ink(palette->focus);
    } else if (behind) {
      const CaromRect slash = carom_rect_grow(chip, -0.22 * width);
      style.color = carom_color_fade(palette->faint_ink, 0.6);
      carom_painter_draw_line(painter, carom_vec2(slash.x, slash.y + slash.height),
                              carom_vec2(slash.x + slash.width, slash.y), 1, style.color);
    }
    carom_painter_draw_text(painter, carom_direction_get_arrow(order.directions[i]),
                            carom_rect_centre(chip), &style);
  }
}

static CaromColor get_row_color(const CaromPalette *palette, const CaromListRow *row, bool chosen) {
  if (chosen)
    return palette->highlight_wash;
  if (row->returns == CAROM_RETURNS_SUCCESS)
    return palette->good_wash;
  if (row->returns == CAROM_RETURNS_FAILURE)
    return palette->bad_wash;
  return row->current ? palette->focus_wash : carom_color_fade(palette->ink, 0.055);
}

static void draw_row(CaromSearchList *self, const CaromPainter *painter, uint32_t index,
                     CaromRect rect) {
  CaromListRow row = self->source->make_row(self->session, index);
  const double padding = PADDING * painter->scale, middle = carom_rect_centre(rect).y;
  carom_painter_fill_rect(painter, rect, 6,
                          get_row_color(painter->palette, &row, index == self->chosen));

  const CaromTextStyle name_style = {.bold = row.current, .anchor = {0, 0.5}};
  const CaromRect name = carom_painter_draw_text(painter, row.words.headline,
                                                 carom_vec2(rect.x + padding, middle), &name_style);
  CaromVec2 end = carom_vec2(rect.x + rect.width - padding, middle);
  const CaromTextStyle detail_style = {
      .size = DETAIL_SIZE,
      .bold = row.returns != CAROM_RETURNS_NOT_YET,
      .anchor = {1, 0.5},
      .max_width = fmax(1, end.x - name.x - name.width - padding),
  };
  if (row.trying < CAROM_N_DIRECTIONS && row.returns == CAROM_RETURNS_NOT_YET) {
    const CaromSearch *search = carom_maze_session_get_search(self->session, self->session->focus);
    end.x -= CAROM_N_DIRECTIONS * CHIP_WIDTH * painter->scale;
    draw_chips(painter, search->order, row.trying, end);
    end.x -= padding;
  }
  if (carom_painter_measure_text(painter, row.words.reason, end, &detail_style).x >
      name.x + name.width + padding / 2)
    carom_painter_draw_text(painter, row.words.reason, end, &detail_style);
  carom_narration_clear(&row.words);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                 G_GNUC_UNUSED void *data) {
  CaromSearchList *self = CAROM_SEARCH_LIST(area);
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->session->page, &painter, cr);
  const uint32_t count = self->source->count(self->session);
  if (count == 0) {
    const CaromTextStyle style = {.color = painter.palette->faint_ink,
                                  .anchor = {0.5, 0.5},
                                  .max_width = 0.9 * width,
                                  .wrap = true};
    carom_painter_draw_text(&painter, self->source->get_empty_text(self->session),
                            carom_vec2(width / 2.0, height / 2.0), &style);
  }
  const double first = gtk_adjustment_get_value(get_view(self));
  for (uint32_t i = (uint32_t)first; i < count && (i - first) * self->pitch < height; i++)
    draw_row(self, &painter, i,
             (CaromRect){0, round((i - first) * self->pitch), width,
                         round(self->pitch - ROW_GAP * painter.scale)});
}

/* Lights the chosen row's cell, and gives the row, or else the first, to a screen reader. */
static void announce(CaromSearchList *self, uint32_t count) {
  const bool chosen = self->chosen < count;
  CaromListRow row = {0};
  if (count > 0)
    row = self->source->make_row(self->session, chosen ? self->chosen : 0);
  if (!carom_player_is_playing(self->session->player)) {
    g_autofree char *text = count > 0 ? g_strjoin(" ", row.words.headline, row.words.reason, NULL)
                                      : g_strdup(self->source->get_empty_text(self->session));
    carom_widget_describe(GTK_WIDGET(self), text);
  }
  carom_narration_clear(&row.words);
  if (self->chosen != NO_ROW)
    carom_maze_session_light(self->session, chosen ? row.spot : (CaromHighlight){0});
}

/* This also runs during layout, when no other widget may be changed. */
static void fit_scrollbar(CaromSearchList *self) {
  const uint32_t count = self->source->count(self->session);
  const double page = gtk_widget_get_height(GTK_WIDGET(self)) / self->pitch;
  gtk_adjustment_configure(get_view(self), gtk_adjustment_get_value(get_view(self)), 0,
                           fmax(count, page), 1, page, page);
  gtk_widget_set_opacity(GTK_WIDGET(self->scrollbar), count > page);
}

static void refresh(CaromSearchList *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  fit_scrollbar(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  announce(self, self->source->count(self->session));
}

static void measure_rows(CaromSearchList *self) {
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->session->page, &painter, NULL);
  self->pitch = ROW_PITCH * painter.scale;
  refresh(self);
}

static void choose(CaromSearchList *self, uint32_t index) {
  if (index == self->chosen)
    return;
  self->chosen = index;
  if (index == NO_ROW)
    carom_maze_session_light(self->session, (CaromHighlight){0});
  refresh(self);
}

static void choose_none(CaromSearchList *self) {
  choose(self, NO_ROW);
}

static void point(CaromSearchList *self, G_GNUC_UNUSED double x, double y) {
  choose(self, (uint32_t)fmax(0, gtk_adjustment_get_value(get_view(self)) + y / self->pitch));
}

static void activate(CaromSearchList *self) {
  if (self->source->activate && self->chosen < self->source->count(self->session))
    self->source->activate(self->session, self->chosen);
}

static void begin_drag(CaromSearchList *self, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->dragged_from = gtk_adjustment_get_value(get_view(self));
  point(self, x, y);
}

static void update_drag(CaromSearchList *self, G_GNUC_UNUSED double dx, double dy) {
  gtk_adjustment_set_value(get_view(self), self->dragged_from - dy / self->pitch);
}

static void end_drag(CaromSearchList *self, G_GNUC_UNUSED double dx, double dy) {
  if (fabs(dy) < self->pitch / 2)
    activate(self);
}

static gboolean scroll(CaromSearchList *self, G_GNUC_UNUSED double dx, double dy,
                       GtkEventControllerScroll *controller) {
  const bool wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
  const double rows = wheel ? ROWS_PER_NOTCH * dy : dy / self->pitch;
  gtk_adjustment_set_value(get_view(self), gtk_adjustment_get_value(get_view(self)) + rows);
  return TRUE;
}

static gboolean press_key(CaromSearchList *self, guint key) {
  const uint32_t count = self->source->count(self->session);
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    activate(self);
    return TRUE;
  }
  if (count == 0 || (key != GDK_KEY_Down && key != GDK_KEY_Up))
    return FALSE;
  if (self->chosen >= count)
    choose(self, key == GDK_KEY_Down ? 0 : count - 1);
  else
    choose(self, (self->chosen + (key == GDK_KEY_Down ? 1 : count - 1)) % count);
  gtk_adjustment_clamp_page(get_view(self), self->chosen, self->chosen + 1);
  return TRUE;
}

void carom_search_list_bind(CaromSearchList *self, CaromMazeSession *session,
                            const CaromListSource *source, GtkScrollbar *scrollbar) {
  self->session = session;
  self->source = source;
  self->scrollbar = scrollbar;
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);

  GtkWidget *widget = GTK_WIDGET(self);
  GtkEventController *motion = gtk_event_controller_motion_new();
  carom_widget_listen(widget, motion, "motion", G_CALLBACK(point), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(choose_none), self);
  GtkGesture *drag = gtk_gesture_drag_new();
  carom_widget_listen(widget, drag, "drag-begin", G_CALLBACK(begin_drag), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(update_drag), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(end_drag), self);
  carom_widget_listen(widget, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                      "scroll", G_CALLBACK(scroll), self);
  carom_widget_listen(widget, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(press_key),
                      self);
  carom_widget_listen(widget, gtk_event_controller_focus_new(), "leave", G_CALLBACK(choose_none),
                      self);

  g_signal_connect_object(get_view(self), "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session->page, "look-changed", G_CALLBACK(measure_rows), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_after(self, "map", G_CALLBACK(measure_rows), NULL);
  g_signal_connect(self, "resize", G_CALLBACK(fit_scrollbar), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(choose_none), NULL);
  carom_maze_session_watch(session, G_CALLBACK(refresh), self);
}

static void carom_search_list_class_init(CaromSearchListClass *klass) {
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_LIST);
}

static void carom_search_list_init(CaromSearchList *self) {
  self->chosen = NO_ROW;
  self->pitch = ROW_PITCH;
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_add_css_class(GTK_WIDGET(self), "drawing");
}
