#include "app/drawer/values-view.h"

#include "app/widgets/helpers.h"

/* A screen reader gets the chosen row, or else this many from the top of the view. */
#define DESCRIBED_ROWS 8

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };

struct _CaromValuesView {
  GtkDrawingArea parent_instance;
  const CaromDesk *desk;
  uint32_t panel;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  CaromValuesPicture picture;
  double scale;
  double width;      /* of all the columns */
  bool seeks_chosen; /* it is yet to be scrolled into view */
  guint retry_source;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(CaromValuesView, carom_values_view, GTK_TYPE_DRAWING_AREA,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

CaromValues carom_values_view_get_values(CaromValuesView *self) {
  CaromTimeline *timeline = carom_desk_get_timeline(self->desk);
  return carom_values_make(
      timeline, carom_desk_get_view(self->desk), carom_document_get_trials(self->desk->document),
      MIN(self->panel, timeline->scene->n_panels - 1), carom_desk_is_secret(self->desk));
}

static void describe(CaromValuesView *self, const CaromValues *values) {
  bool chosen = self->picture.chosen < values->n_rows;
  uint64_t first =
      chosen ? self->picture.chosen
             : (uint64_t)(self->picture.scroll.y / carom_values_get_row_height(self->scale));
  uint64_t end = MIN(first + (chosen ? 1 : DESCRIBED_ROWS), values->n_rows);
  g_autoptr(GString) text = g_string_new(NULL);
  CaromValuesRow row;
  for (uint64_t index = first; index < end && carom_values_read_row(values, index, &row); index++) {
    g_autofree char *line = carom_values_row_describe(&row);
    g_string_append_printf(text, "%s%s", index > first ? "\n" : "", line);
  }
  carom_widget_describe(GTK_WIDGET(self), text->str);
}

static void configure(GtkAdjustment *adjustment, double length, double shown, double step) {
  gtk_adjustment_configure(adjustment, gtk_adjustment_get_value(adjustment), 0, fmax(length, shown),
                           step, fmax(shown - step, step), shown);
}

static void lay_out(CaromValuesView *self) {
  GtkAdjustment *down = self->adjustments[GTK_ORIENTATION_VERTICAL];
  const CaromValues values = carom_values_view_get_values(self);
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->desk->page, &painter, NULL);
  self->scale = painter.scale;
  double row = carom_values_get_row_height(self->scale);
  double shown = self->picture.size.y - carom_values_get_heading_height(self->scale);
  configure(down, (double)values.n_rows * row, fmax(shown, 0), row);
  if (self->seeks_chosen && shown > 0 && self->picture.chosen < values.n_rows) {
    double top = (double)self->picture.chosen * row;
    gtk_adjustment_clamp_page(down, top, top + row);
    self->seeks_chosen = false;
  }
  self->picture.scroll.y = round(gtk_adjustment_get_value(down));
  self->width = carom_values_picture_fit(&self->picture, &painter, &values);
  configure(self->adjustments[GTK_ORIENTATION_HORIZONTAL], self->width, self->picture.size.x, row);
  describe(self, &values);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean retry(void *data) {
  CAROM_VALUES_VIEW(data)->retry_source = 0;
  if (gtk_widget_get_mapped(data))
    lay_out(data);
  return G_SOURCE_REMOVE;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                 G_GNUC_UNUSED int height, G_GNUC_UNUSED void *data) {
  CaromValuesView *self = CAROM_VALUES_VIEW(area);
  const CaromValues values = carom_values_view_get_values(self);
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->desk->page, &painter, cr);
  self->picture.scroll = carom_vec2(round(gtk_adjustment_get_value(self->adjustments[0])),
                                    round(gtk_adjustment_get_value(self->adjustments[1])));
  /* The scroll bars cannot change while the window is drawn. */
  bool widened = carom_values_picture_fit(&self->picture, &painter, &values) != self->width;
  if ((!carom_values_picture_draw(&self->picture, &painter, &values) || widened) &&
      !self->retry_source)
    self->retry_source = g_idle_add(retry, self);
}

static void resize(GtkDrawingArea *area, int width, int height) {
  CAROM_VALUES_VIEW(area)->picture.size = carom_vec2(width, height);
  lay_out(CAROM_VALUES_VIEW(area));
}

void carom_values_view_refresh(CaromValuesView *self, uint32_t panel, bool afresh) {
  self->panel = panel;
  if (afresh)
    self->picture.columns = (CaromColumns){0};
  lay_out(self);
}

uint64_t carom_values_view_get_chosen(CaromValuesView *self) {
  return self->picture.chosen;
}

void carom_values_view_set_chosen(CaromValuesView *self, uint64_t row) {
  if (row == self->picture.chosen)
    return;
  self->picture.chosen = row;
  self->seeks_chosen = true;
  lay_out(self);
}

static void choose(CaromValuesView *self, uint64_t row) {
  carom_values_view_set_chosen(self, row);
  g_signal_emit_by_name(self, "chosen");
}

static void click(CaromValuesView *self, G_GNUC_UNUSED int presses, G_GNUC_UNUSED double x,
                  double y) {
  const CaromValues values = carom_values_view_get_values(self);
  uint64_t row = carom_values_picture_find_row(&self->picture, self->scale, &values, y);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (row != CAROM_NO_ROW)
    choose(self, row);
}

static gboolean press_key(CaromValuesView *self, guint key) {
  int64_t last = (int64_t)carom_values_view_get_values(self).n_rows - 1;
  int64_t page =
      (int64_t)fmax(self->picture.size.y / carom_values_get_row_height(self->scale) - 2, 1);
  int64_t row = self->picture.chosen == CAROM_NO_ROW ? -1 : (int64_t)self->picture.chosen;
  if (key == GDK_KEY_Down || key == GDK_KEY_Up)
    row += key == GDK_KEY_Down ? 1 : -1;
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    row += key == GDK_KEY_Page_Down ? page : -page;
  else
    return GDK_EVENT_PROPAGATE;
  if (last >= 0)
    choose(self, (uint64_t)CLAMP(row, 0, last));
  return GDK_EVENT_STOP;
}

static void get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec) {
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object(value, CAROM_VALUES_VIEW(object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void set_property(GObject *object, guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec) {
  GtkAdjustment *adjustment = id <= PROP_VADJUSTMENT ? g_value_get_object(value) : NULL;
  if (!adjustment)
    return;
  g_set_object(&CAROM_VALUES_VIEW(object)->adjustments[id - PROP_HADJUSTMENT], adjustment);
  g_signal_connect_object(adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw), object,
                          G_CONNECT_SWAPPED);
}

static void finalize(GObject *object) {
  CaromValuesView *self = CAROM_VALUES_VIEW(object);
  g_clear_handle_id(&self->retry_source, g_source_remove);
  g_clear_object(&self->adjustments[0]);
  g_clear_object(&self->adjustments[1]);
  G_OBJECT_CLASS(carom_values_view_parent_class)->finalize(object);
}

static void carom_values_view_class_init(CaromValuesViewClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  GTK_DRAWING_AREA_CLASS(klass)->resize = resize;
  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_signal_new("chosen", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void carom_values_view_init(CaromValuesView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->picture.chosen = CAROM_NO_ROW;
  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_add_css_class(widget, "drawing");
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  carom_widget_listen(widget, gtk_gesture_click_new(), "released", G_CALLBACK(click), self);
  carom_widget_listen(widget, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(press_key),
                      self);
}

void carom_values_view_bind(CaromValuesView *self, const CaromDesk *desk) {
  self->desk = desk;
}
