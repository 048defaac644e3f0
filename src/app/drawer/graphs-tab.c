#include "app/drawer/desk.h"
#include "app/widgets/helpers.h"
#include "render/charts/graph.h"

#include <glib/gi18n.h>

#define MARGIN 6.0
#define FEW_BALLS 8
#define KEY_STRIDE 0.05 /* of the timeline's length */

/* The choices of what to plot: all, the total, then each followed ball. */
enum { SUBJECT_ALL, SUBJECT_TOTAL, SUBJECT_FIRST_BALL };

#define CAROM_TYPE_GRAPHS_TAB (carom_graphs_tab_get_type())
G_DECLARE_FINAL_TYPE(CaromGraphsTab, carom_graphs_tab, CAROM, GRAPHS_TAB, GtkBox)

struct _CaromGraphsTab {
  GtkBox parent_instance;
  const CaromDesk *desk;
  GtkDropDown *quantity, *subjects;
  GtkWidget *canvas;
  GtkLabel *remark;
  bool refreshing;
  CaromGraphChoices offered;
  guint subject;

  /* Made when needed, and kept: while playing, only the playhead moves. */
  CaromGraph *graph;
  cairo_surface_t *picture;
  CaromRect plot;
  uint64_t revision;
  double until;

  double pointer_x; /* NAN while it is elsewhere */
};

G_DEFINE_FINAL_TYPE(CaromGraphsTab, carom_graphs_tab, GTK_TYPE_BOX)

static void forget_graph(CaromGraphsTab *self) {
  g_clear_pointer(&self->graph, carom_graph_free);
  g_clear_pointer(&self->picture, cairo_surface_destroy);
}

static double find_limit(const CaromDesk *desk) {
  const CaromPlayhead *barrier = carom_player_get_barrier(desk->player);
  if (barrier)
    return fmin(barrier->at, desk->seen);
  return carom_desk_is_secret(desk) ? carom_desk_get_timeline(desk)->playhead.at : desk->seen;
}

static const CaromGraph *get_graph(CaromGraphsTab *self) {
  if (self->graph)
    return self->graph;
  const CaromTimeline *timeline = carom_desk_get_timeline(self->desk);
  const CaromView *view = carom_desk_get_view(self->desk);
  const CaromFollowed *followed = carom_timeline_get_followed(timeline);
  /* Before its first layout the canvas has no width. */
  double width = MAX(gtk_widget_get_width(self->canvas), 800);
  self->revision = carom_timeline_get_revision(timeline);
  self->until = find_limit(self->desk);
  guint place = self->subject - SUBJECT_FIRST_BALL;
  self->graph = self->subject == SUBJECT_ALL
                    ? carom_graph_new(timeline, view, width, self->until)
                    : carom_graph_new_single(timeline, view, width, self->until,
                                             place < followed->count ? followed->balls[place]
                                                                     : CAROM_SERIES_TOTAL);
  return self->graph;
}

static CaromRect get_area(CaromGraphsTab *self) {
  CaromRect whole = {0, 0, gtk_widget_get_width(self->canvas), gtk_widget_get_height(self->canvas)};
  return carom_rect_grow(whole, -MARGIN);
}

static void paint_picture(CaromGraphsTab *self, int width, int height) {
  int density = gtk_widget_get_scale_factor(self->canvas);
  self->picture =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * density, height * density);
  cairo_surface_set_device_scale(self->picture, density, density);
  cairo_t *cr = cairo_create(self->picture);
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->desk->page, &painter, cr);
  self->plot = carom_graph_draw(&painter, get_graph(self), get_area(self));
  cairo_destroy(cr);
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                 void *data) {
  CaromGraphsTab *self = data;
  /* A few balls' curves are cheap enough to grow with every frame. */
  if (self->until != find_limit(self->desk) &&
      carom_desk_get_timeline(self->desk)->scene->collision.balls->count <= FEW_BALLS)
    forget_graph(self);
  if (!self->picture)
    paint_picture(self, width, height);
  cairo_set_source_surface(cr, self->picture, 0, 0);
  cairo_paint(cr);

  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->desk->page, &painter, cr);
  double now = carom_desk_get_timeline(self->desk)->playhead.at;
  carom_graph_draw_playhead(&painter, self->graph, self->plot, now);
  if (!isnan(self->pointer_x))
    carom_graph_draw_readout(&painter, self->graph, get_area(self), self->plot,
                             carom_graph_get_time(self->graph, self->plot, self->pointer_x));
  else if (gtk_widget_has_visible_focus(self->canvas))
    carom_graph_draw_readout(&painter, self->graph, get_area(self), self->plot, now);
}

static void point(CaromGraphsTab *self, double x) {
  self->pointer_x = x;
  gtk_widget_queue_draw(self->canvas);
}

static void point_away(CaromGraphsTab *self) {
  point(self, NAN);
}

static void drag(CaromGraphsTab *self, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                 GtkGestureDrag *gesture) {
  double start, offset;
  gtk_gesture_drag_get_start_point(gesture, &start, NULL);
  gtk_gesture_drag_get_offset(gesture, &offset, NULL);
  if (self->plot.width <= 0)
    return;
  gtk_widget_grab_focus(self->canvas);
  point(self, start + offset);
  double time = carom_graph_get_time(get_graph(self), self->plot, self->pointer_x);
  carom_player_seek(self->desk->player, time > 0 ? (CaromPlayhead){time, 0} : CAROM_PLAYHEAD_START);
}

/* The window's own keys take the small steps. */
static gboolean press_key(CaromGraphsTab *self, guint key) {
  point_away(self);
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  double stride = KEY_STRIDE * carom_desk_get_timeline(self->desk)->length;
  double time =
      carom_player_get_destination(self->desk->player).at + (key == GDK_KEY_Up ? stride : -stride);
  carom_player_seek(self->desk->player, time > 0 ? (CaromPlayhead){time, 0} : CAROM_PLAYHEAD_START);
  return GDK_EVENT_STOP;
}

static void offer_quantities(CaromGraphsTab *self, CaromGraphKind shown, bool track) {
  self->offered = carom_graph_list_choices(shown, track);
  carom_drop_down_offer(self->quantity, self->offered.names, self->offered.chosen);
}

static void offer_subjects(CaromGraphsTab *self, CaromGraphKind kind) {
  const CaromFollowed *followed = carom_timeline_get_followed(carom_desk_get_timeline(self->desk));
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(names, g_strdup(_("All together")));
  g_ptr_array_add(names, carom_graph_dup_series_name(kind, CAROM_SERIES_TOTAL));
  for (uint32_t i = 0; i < followed->count; i++)
    g_ptr_array_add(names, carom_graph_dup_series_name(kind, followed->balls[i]));
  if (self->subject >= names->len)
    self->subject = SUBJECT_ALL;
  g_ptr_array_add(names, NULL);
  carom_drop_down_offer(self->subjects, (const char *const *)names->pdata, self->subject);
}

static const char *find_remark(const CaromDesk *desk) {
  const CaromTimeline *timeline = carom_desk_get_timeline(desk);
  if (carom_desk_is_secret(desk))
    return _("The rest is hidden until the answer is revealed.");
  if (desk->seen < timeline->length)
    return _("The graph grows as the scene plays.");
  for (uint32_t panel = 0; panel < timeline->scene->n_panels; panel++)
    if (carom_desk_get_view(desk)->collision.reference_frames[panel].kind != CAROM_REFERENCE_TABLE)
      return _("Each panel’s numbers are in its own frame of reference.");
  return NULL;
}

static void refresh(GtkWidget *tab, bool afresh) {
  CaromGraphsTab *self = CAROM_GRAPHS_TAB(tab);
  const CaromTimeline *timeline = carom_desk_get_timeline(self->desk);
  if (afresh) {
    bool track = timeline->scene->collision.table.track;
    CaromGraphKind kind =
        carom_graph_kind_resolve(carom_desk_get_view(self->desk)->collision.graph, track);
    self->refreshing = true;
    offer_quantities(self, kind, track);
    offer_subjects(self, kind);
    self->refreshing = false;
  }
  const char *remark = find_remark(self->desk);
  g_autofree char *followed =
      !remark && timeline->scene->collision.balls->count > CAROM_MAX_FOLLOWED
          ? carom_timeline_dup_followed_text(timeline)
          : NULL;
  carom_label_show(self->remark, followed ? followed : remark);
  if (afresh || self->revision != carom_timeline_get_revision(timeline) ||
      self->until != find_limit(self->desk))
    forget_graph(self);
  g_autofree char *text = carom_graph_describe(get_graph(self), timeline->playhead.at);
  carom_widget_describe(self->canvas, text);
  gtk_widget_queue_draw(self->canvas);
}

static void choose(CaromGraphsTab *self) {
  if (self->refreshing || !self->desk)
    return;
  CaromView view = *carom_desk_get_view(self->desk);
  view.collision.graph = self->offered.kinds[gtk_drop_down_get_selected(self->quantity)];
  self->subject = gtk_drop_down_get_selected(self->subjects);
  carom_document_set_view(self->desk->document, &view);
  refresh(GTK_WIDGET(self), true);
}

static char *copy(GtkWidget *tab, CaromCsvWriter *csv) {
  carom_graph_write(get_graph(CAROM_GRAPHS_TAB(tab)), csv);
  return NULL;
}

static void finalize(GObject *object) {
  forget_graph(CAROM_GRAPHS_TAB(object));
  G_OBJECT_CLASS(carom_graphs_tab_parent_class)->finalize(object);
}

static void carom_graphs_tab_class_init(CaromGraphsTabClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_DRAWER_UI("graphs-tab"));
  gtk_widget_class_bind_template_child(widget_class, CaromGraphsTab, quantity);
  gtk_widget_class_bind_template_child(widget_class, CaromGraphsTab, subjects);
  gtk_widget_class_bind_template_child(widget_class, CaromGraphsTab, canvas);
  gtk_widget_class_bind_template_child(widget_class, CaromGraphsTab, remark);
  gtk_widget_class_bind_template_callback(widget_class, choose);
  gtk_widget_class_bind_template_callback(widget_class, forget_graph);
  gtk_widget_class_bind_template_callback(widget_class, point);
  gtk_widget_class_bind_template_callback(widget_class, point_away);
  gtk_widget_class_bind_template_callback(widget_class, drag);
  gtk_widget_class_bind_template_callback(widget_class, press_key);
}

static void carom_graphs_tab_init(CaromGraphsTab *self) {
  self->pointer_x = NAN;
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->canvas), draw, self, NULL);
  gtk_widget_set_cursor_from_name(self->canvas, "crosshair");
}

static GtkWidget *build(const CaromDesk *desk) {
  CaromGraphsTab *self = g_object_new(CAROM_TYPE_GRAPHS_TAB, NULL);
  self->desk = desk;
  carom_lab_page_keep_drawn(desk->page, self->canvas);
  return GTK_WIDGET(self);
}

const CaromTabKind carom_graphs_tab_kind = {build, refresh, copy};
