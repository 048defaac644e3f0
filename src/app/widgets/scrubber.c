#include "app/widgets/scrubber.h"

#include "app/common/typography.h"

#define PIXELS_PER_SLOT 6
#define SNAP_PIXELS 4
#define PAGES 10

struct _CaromScrubber {
  GtkBox parent_instance;
  CaromSession *session;
  GtkWidget *marks;
  GtkRange *slider;
};

G_DEFINE_FINAL_TYPE(CaromScrubber, carom_scrubber, GTK_TYPE_BOX)

static double get_length(CaromScrubber *self) {
  double length = carom_player_get_timeline(self->session->player)->length;
  return length > 0 ? length : 1;
}

/* Where the slider's ends lie, in the pixels of the marks above it. */
static CaromRect get_trough(CaromScrubber *self) {
  GdkRectangle trough;
  gtk_range_get_range_rect(self->slider, &trough);
  graphene_point_t start = GRAPHENE_POINT_INIT((float)trough.x, 0), placed = start;
  if (!gtk_widget_compute_point(GTK_WIDGET(self->slider), self->marks, &start, &placed))
    placed = start;
  return (CaromRect){placed.x, 0, MAX(1, trough.width), gtk_widget_get_height(self->marks)};
}

/* While a student predicts, those that lie ahead would give the answer away. */
static GArray *list_visible_marks(CaromScrubber *self) {
  CaromTimeline *timeline = carom_player_get_timeline(self->session->player);
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(CaromMark));
  timeline->klass->list_marks(timeline, 1 + (uint32_t)get_trough(self).width / PIXELS_PER_SLOT,
                              marks);
  while (marks->len > 0 && carom_session_hides_moment(
                               self->session, g_array_index(marks, CaromMark, marks->len - 1).at))
    g_array_set_size(marks, marks->len - 1);
  return marks;
}

/* Kinds differ in shape as well as in colour. */
static void draw_marks(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width G_GNUC_UNUSED,
                       int height, void *data) {
  CaromScrubber *self = data;
  g_auto(CaromPainter) painter = {0};
  carom_painter_init_for_widget(&painter, cr, self->marks);
  /* A slide's bar is dark in every style. */
  if (self->session->presenting)
    painter.palette = carom_palette_get(CAROM_STYLE_DARK);
  const CaromPalette *palette = painter.palette;
  const struct {
    CaromColor color;
    double width, height;
  } looks[] = {
      [CAROM_MARK_MINOR] = {palette->faint_ink, 0.17, 0.55},
      [CAROM_MARK_MAJOR] = {palette->accent, 0.25, 1},
      [CAROM_MARK_GOAL] = {palette->good, 0.65, 0.65},
      [CAROM_MARK_ALERT] = {palette->bad, 0.45, 1},
  };
  CaromRect trough = get_trough(self);
  g_autoptr(GArray) marks = list_visible_marks(self);
  for (unsigned i = 0; i < marks->len; i++) {
    CaromMark mark = g_array_index(marks, CaromMark, i);
    double wide = looks[mark.kind].width * height, high = looks[mark.kind].height * height;
    double x = trough.x + trough.width * mark.at / get_length(self);
    carom_painter_fill_rect(&painter, (CaromRect){x - wide / 2, height - high, wide, high},
                            wide / 2 / painter.scale, looks[mark.kind].color);
  }
}

static void seek_near(CaromScrubber *self, double at) {
  double length = get_length(self);
  double reach = SNAP_PIXELS * length / get_trough(self).width;
  double chosen = CLAMP(at, 0, length);
  g_autoptr(GArray) marks = list_visible_marks(self);
  for (unsigned i = 0; i < marks->len && at > 0 && at < length; i++) {
    double mark = g_array_index(marks, CaromMark, i).at;
    if (fabs(mark - at) < reach) {
      reach = fabs(mark - at);
      chosen = mark;
    }
  }
  if (carom_player_get_timeline(self->session->player)->discrete)
    chosen = round(chosen);
  carom_player_seek(self->session->player,
                    at > 0 ? (CaromPlayhead){chosen, 0} : CAROM_PLAYHEAD_START);
}

static gboolean slide(CaromScrubber *self, GtkScrollType scroll, double value) {
  bool back = scroll == GTK_SCROLL_STEP_LEFT || scroll == GTK_SCROLL_STEP_DOWN ||
              scroll == GTK_SCROLL_STEP_BACKWARD;
  bool forward = scroll == GTK_SCROLL_STEP_RIGHT || scroll == GTK_SCROLL_STEP_UP ||
                 scroll == GTK_SCROLL_STEP_FORWARD;
  if (back || forward)
    gtk_widget_activate_action(GTK_WIDGET(self), "play.step", "b", forward);
  else
    seek_near(self, value);
  return GDK_EVENT_STOP;
}

static void press_marks(CaromScrubber *self, int n_presses G_GNUC_UNUSED, double x) {
  CaromRect trough = get_trough(self);
  seek_near(self, (x - trough.x) / trough.width * get_length(self));
}

static void follow_playhead(CaromScrubber *self) {
  gtk_widget_queue_draw(self->marks);
  double length = get_length(self);
  double at = MIN(carom_player_get_destination(self->session->player).at, length);
  GtkAdjustment *range = gtk_range_get_adjustment(self->slider);
  if (gtk_adjustment_get_upper(range) != length)
    gtk_adjustment_configure(range, at, 0, length, length / PAGES / PAGES, length / PAGES, 0);
  gtk_adjustment_set_value(range, at);
}

static void carom_scrubber_class_init(CaromScrubberClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/carom/Carom/ui/scrubber.ui");
  gtk_widget_class_bind_template_child(widget_class, CaromScrubber, marks);
  gtk_widget_class_bind_template_child(widget_class, CaromScrubber, slider);
  gtk_widget_class_bind_template_callback(widget_class, slide);
  gtk_widget_class_bind_template_callback(widget_class, press_marks);
}

static void carom_scrubber_init(CaromScrubber *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

void carom_scrubber_attach(CaromScrubber *self, CaromSession *session) {
  self->session = session;
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->marks), draw_marks, self, NULL);
  g_signal_connect_object(session->player, "changed", G_CALLBACK(follow_playhead), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed", G_CALLBACK(gtk_widget_queue_draw), self->marks,
                          G_CONNECT_SWAPPED);
  follow_playhead(self);
}
