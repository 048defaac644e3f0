/* A graph against time, which can be read by pointing and scrubbed by dragging. */
#include "app/collision/drawer/tabs.h"
#include "app/widgets/drawn-view.h"
#include "app/widgets/helpers.h"
#include "document/session/collision.h"
#include "render/charts/graph.h"

#include <glib/gi18n.h>

#define MARGIN 6.0
#define FEW_BALLS 8
#define KEY_STRIDE 0.05 /* of the timeline's length */

/* The choices of what to plot: all, the total, then each followed ball. */
enum { CURVE_ALL, CURVE_TOTAL, CURVE_FIRST_BALL };

G_DECLARE_FINAL_TYPE(CaromGraphView, carom_graph_view, CAROM, GRAPH_VIEW, CaromDrawnView)

struct _CaromGraphView {
  CaromDrawnView base;
  GtkDropDown *quantity, *curves;
  GtkLabel *remark;
  bool offering; /* the drop-downs' signals are not the user's doing */
  CaromGraphChoices offered;
  guint curve;

  /* Made when needed, and kept: while playing, only the playhead moves. */
  CaromGraph *graph;
  cairo_surface_t *picture;
  CaromRect plot;
  uint64_t revision;
  double until;
  double pointer_x; /* NAN while it is elsewhere */
};

G_DEFINE_FINAL_TYPE(CaromGraphView, carom_graph_view, CAROM_TYPE_DRAWN_VIEW)

static void forget_graph(CaromGraphView *self) {
  g_clear_pointer(&self->graph, carom_graph_free);
  g_clear_pointer(&self->picture, cairo_surface_destroy);
}

static const CaromGraph *get_graph(CaromGraphView *self) {
  if (self->graph)
    return self->graph;
  const CaromTimeline *timeline = carom_session_get_timeline(self->base.session);
  const CaromView *view = carom_session_get_view(self->base.session);
  const CaromFollowed *followed = carom_timeline_get_followed(timeline);

  /* Before its first layout the view has no width. */
  const double width = MAX(gtk_widget_get_width(GTK_WIDGET(self)), 800);
  const guint place = self->curve - CURVE_FIRST_BALL;
  self->revision = carom_timeline_get_revision(timeline);
  self->until = carom_session_get_graph_end(self->base.session);
  self->graph = self->curve == CURVE_ALL
                    ? carom_graph_new(timeline, view, width, self->until)
                    : carom_graph_new_single(timeline, view, width, self->until,
                                             place < followed->count ? followed->balls[place]
                                                                     : CAROM_SERIES_TOTAL);
  return self->graph;
}

static void paint_picture(CaromGraphView *self, CaromRect area) {
  const int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  self->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)area.width * density,
                                             (int)area.height * density);
  cairo_surface_set_device_scale(self->picture, density, density);
  cairo_t *cr = cairo_create(self->picture);
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->base.page, &painter, cr);
  self->plot = carom_graph_draw(&painter, get_graph(self), carom_rect_grow(area, -MARGIN));
  cairo_destroy(cr);
}

static void draw(CaromDrawnView *drawing, CaromPainter *painter) {
  CaromGraphView *self = CAROM_GRAPH_VIEW(drawing);
  const CaromRect area = carom_drawn_view_get_area(drawing);
  const double now = carom_session_get_timeline(drawing->session)->playhead.at;

  /* A few balls' curves are cheap enough to grow with every frame. */
  if (self->until != carom_session_get_graph_end(drawing->session) &&
      drawing->session->scene->collision.balls->count <= FEW_BALLS)
    forget_graph(self);
  if (!self->picture)
    paint_picture(self, area);
  cairo_set_source_surface(painter->cr, self->picture, 0, 0);
  cairo_paint(painter->cr);
  carom_graph_draw_playhead(painter, self->graph, self->plot, now);
  const bool pointing = !isnan(self->pointer_x);
  if (pointing || gtk_widget_has_visible_focus(GTK_WIDGET(self)))
    carom_graph_draw_readout(
        painter, self->graph, carom_rect_grow(area, -MARGIN), self->plot,
        pointing ? carom_graph_get_time(self->graph, self->plot, self->pointer_x) : now);
}

static void point(CaromDrawnView *drawing, CaromVec2 pixel) {
  CAROM_GRAPH_VIEW(drawing)->pointer_x = pixel.x;
  gtk_widget_queue_draw(GTK_WIDGET(drawing));
}

static void leave(CaromDrawnView *drawing) {
  point(drawing, carom_vec2(NAN, 0));
}

static void seek(CaromDrawnView *drawing, double time) {
  carom_player_seek(drawing->session->player,
                    time > 0 ? (CaromPlayhead){time, 0} : CAROM_PLAYHEAD_START);
}

static void drag(CaromGraphView *self, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                 GtkGestureDrag *gesture) {
  double start, offset;
  gtk_gesture_drag_get_start_point(gesture, &start, NULL);
  gtk_gesture_drag_get_offset(gesture, &offset, NULL);
  if (self->plot.width <= 0)
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  point(&self->base, carom_vec2(start + offset, 0));
  seek(&self->base, carom_graph_get_time(get_graph(self), self->plot, self->pointer_x));
}

/* The window's own keys take the small steps. */
static bool press_key(CaromDrawnView *drawing, guint key, G_GNUC_UNUSED GdkModifierType modifiers) {
  const double stride = KEY_STRIDE * carom_session_get_timeline(drawing->session)->length;
  const double now = carom_player_get_destination(drawing->session->player).at;
  leave(drawing);
  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    seek(drawing, now + (key == GDK_KEY_Up ? stride : -stride));
  return key == GDK_KEY_Up || key == GDK_KEY_Down;
}

static void offer_choices(CaromGraphView *self) {
  const CaromSession *session = self->base.session;
  const CaromFollowed *followed = carom_timeline_get_followed(carom_session_get_timeline(session));
  const bool track = session->scene->collision.table.track;
  const CaromGraphKind kind =
      carom_graph_kind_resolve(carom_session_get_view(session)->collision.graph, track);
  g_auto(GStrv) names = g_new0(char *, CURVE_FIRST_BALL + followed->count + 1);
  names[CURVE_ALL] = g_strdup(_("All together"));
  names[CURVE_TOTAL] = carom_graph_dup_series_name(session->scene, kind, CAROM_SERIES_TOTAL);
  for (uint32_t i = 0; i < followed->count; i++)
    names[CURVE_FIRST_BALL + i] =
        carom_graph_dup_series_name(session->scene, kind, followed->balls[i]);
  if (self->curve >= CURVE_FIRST_BALL + followed->count)
    self->curve = CURVE_ALL;
  self->offered = carom_graph_list_choices(kind, track);
  self->offering = true;
  carom_drop_down_offer(self->quantity, self->offered.names, self->offered.chosen);
  carom_drop_down_offer(self->curves, (const char *const *)names, self->curve);
  self->offering = false;
}

static char *dup_remark(const CaromSession *session) {
  const CaromTimeline *timeline = carom_session_get_timeline(session);
  const CaromCollisionView *view = &carom_session_get_view(session)->collision;
  if (session->answer_hidden)
    return g_strdup(_("The rest is hidden until the answer is revealed."));
  if (session->collision.graph_grows && session->reached < timeline->length)
    return g_strdup(_("The graph grows as the scene plays."));
  for (uint32_t panel = 0; panel < session->scene->n_panels; panel++)
    if (view->reference_frames[panel].kind != CAROM_REFERENCE_TABLE)
      return g_strdup(_("Each panel’s numbers are in its own frame of reference."));
  return session->scene->collision.balls->count > CAROM_MAX_FOLLOWED
             ? carom_timeline_dup_followed_text(timeline)
             : NULL;
}

static void refresh(CaromDrawnView *drawing, bool afresh) {
  CaromGraphView *self = CAROM_GRAPH_VIEW(drawing);
  const CaromTimeline *timeline = carom_session_get_timeline(drawing->session);
  if (afresh)
    offer_choices(self);
  if (afresh || self->revision != carom_timeline_get_revision(timeline) ||
      self->until != carom_session_get_graph_end(drawing->session))
    forget_graph(self);
  g_autofree char *remark = dup_remark(drawing->session);
  g_autofree char *text = carom_graph_describe(get_graph(self), timeline->playhead.at);
  carom_label_show(self->remark, remark);
  carom_widget_describe(GTK_WIDGET(self), text);
}

static void choose(CaromGraphView *self) {
  if (self->offering || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  CaromView view = *carom_session_get_view(self->base.session);
  view.collision.graph = self->offered.kinds[gtk_drop_down_get_selected(self->quantity)];
  self->curve = gtk_drop_down_get_selected(self->curves);
  carom_document_set_view(self->base.session->document, &view);
}

static void finalize(GObject *object) {
  forget_graph(CAROM_GRAPH_VIEW(object));
  G_OBJECT_CLASS(carom_graph_view_parent_class)->finalize(object);
}

static void carom_graph_view_class_init(CaromGraphViewClass *klass) {
  CaromDrawnViewClass *drawing_class = CAROM_DRAWN_VIEW_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  drawing_class->draw = draw;
  drawing_class->refresh = refresh;
  drawing_class->point = point;
  drawing_class->leave = leave;
  drawing_class->press_key = press_key;
}

static void carom_graph_view_init(CaromGraphView *self) {
  GtkGesture *gesture = gtk_gesture_drag_new();
  self->pointer_x = NAN;
  carom_widget_listen(GTK_WIDGET(self), gesture, "drag-begin", G_CALLBACK(drag), self);
  g_signal_connect_swapped(gesture, "drag-update", G_CALLBACK(drag), self);
  g_signal_connect(self, "resize", G_CALLBACK(forget_graph), NULL);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "crosshair");
}

static GtkWidget *build(CaromLabPage *page) {
  GtkBuilder *parts = carom_lab_page_load(page, "collision/drawer/graphs-tab", CAROM_NO_PANEL);
  CaromGraphView *self = carom_drawn_view_new(carom_graph_view_get_type(), page, 0, _("Graph"));
  self->quantity = carom_part(parts, "quantity");
  self->curves = carom_part(parts, "curves");
  self->remark = carom_part(parts, "remark");
  g_signal_connect_object(self->quantity, "notify::selected", G_CALLBACK(choose), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->curves, "notify::selected", G_CALLBACK(choose), self,
                          G_CONNECT_SWAPPED);
  carom_lab_page_keep_drawn(page, GTK_WIDGET(self));
  gtk_box_append(carom_part(parts, "root"), GTK_WIDGET(self));
  return carom_parts_finish(parts);
}

static char *copy(GtkWidget *tab, CaromCsvWriter *csv) {
  carom_graph_write(get_graph(CAROM_GRAPH_VIEW(gtk_widget_get_last_child(tab))), csv);
  return NULL;
}

const CaromDrawerTab carom_graphs_tab = {build, copy};
