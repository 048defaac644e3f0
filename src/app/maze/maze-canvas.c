#include "app/maze/maze-canvas-private.h"

#include "app/maze/sentence-card.h"
#include "app/widgets/helpers.h"

#include <glib/gi18n.h>
#include <graphene-gobject.h>

#define LEAST_ZOOM 0.5
#define LARGEST_CELL 240.0

G_DEFINE_FINAL_TYPE(CaromMazeCanvas, carom_maze_canvas, GTK_TYPE_DRAWING_AREA)

static CaromMazePanel get_panel(CaromMazeCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  return (CaromMazePanel){
      .search = carom_maze_session_get_search(self->session, self->panel),
      .view = carom_maze_session_get_view(self->session),
      .area = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)},
      .bare = self->session->scene->n_panels > 1, /* the race's figures take the totals' place */
      .image = self->image,
  };
}

CaromMazeLayout carom_maze_canvas_get_layout(CaromMazeCanvas *self) {
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->session->page, &painter, NULL);
  const CaromMazePanel panel = get_panel(self);
  return carom_maze_panel_get_layout(&panel, painter.scale);
}

static void place_highlights(CaromMazeCanvas *self, CaromMazePanel *panel, double scale) {
  const CaromMazeLayout layout = carom_maze_panel_get_layout(panel, scale);
  CaromHighlight *highlights = panel->highlights;
  const bool pointing = self->hovering && self->drag.kind == CAROM_GRIP_NONE;
  highlights[CAROM_HIGHLIGHT_POINTER] =
      (CaromHighlight){pointing && carom_maze_layout_hits(&layout, self->pointer),
                       carom_maze_layout_find_cell(&layout, self->pointer)};
  highlights[CAROM_HIGHLIGHT_CURSOR] =
      (CaromHighlight){gtk_widget_has_visible_focus(GTK_WIDGET(self)), self->cursor};
  if (highlights[CAROM_HIGHLIGHT_CURSOR].shown && self->held != CAROM_GRIP_NONE)
    highlights[CAROM_HIGHLIGHT_LIT] = highlights[CAROM_HIGHLIGHT_CURSOR];
  if (self->session->lit.shown)
    highlights[CAROM_HIGHLIGHT_LIT] = self->session->lit;
  const CaromRemark *remark = carom_maze_session_get_remark(self->session, self->panel);
  if (remark) {
    highlights[CAROM_HIGHLIGHT_WRONG] = remark->wrong;
    highlights[CAROM_HIGHLIGHT_EXPECTED] = remark->expected;
  }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                 G_GNUC_UNUSED int height, G_GNUC_UNUSED void *data) {
  CaromMazeCanvas *self = CAROM_MAZE_CANVAS(area);
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->session->page, &painter, cr);
  CaromMazePanel panel = get_panel(self);
  place_highlights(self, &panel, painter.scale);
  carom_maze_panel_draw(&panel, &painter);
}

/* The middle of the view stays on the maze, so that it cannot be lost. */
static void set_camera(CaromMazeCanvas *self, CaromCamera camera) {
  const CaromMaze *maze = self->session->scene->maze.grid;
  const CaromRect reach = {-maze->columns / 2.0, -maze->rows / 2.0, maze->columns, maze->rows};
  camera.pan = carom_rect_clamp(reach, camera.pan);
  carom_document_set_camera(self->session->document, camera);
}

static CaromCamera get_camera(CaromMazeCanvas *self) {
  return carom_maze_session_get_view(self->session)->camera;
}

void carom_maze_canvas_zoom_about(GtkWidget *canvas, CaromVec2 pixel, double factor) {
  CaromMazeCanvas *self = CAROM_MAZE_CANVAS(canvas);
  const CaromTransform transform = carom_maze_canvas_get_layout(self).transform;
  const CaromCamera camera = get_camera(self);
  factor =
      CLAMP(factor, fmin(1, LEAST_ZOOM / camera.zoom), fmax(1, LARGEST_CELL / transform.scale));
  set_camera(self, carom_camera_zoom(camera, &transform, pixel, factor));
}

void carom_maze_canvas_zoom(CaromMazeCanvas *self, double factor) {
  const CaromRect room = carom_maze_canvas_get_layout(self).transform.area;
  carom_maze_canvas_zoom_about(GTK_WIDGET(self), carom_rect_centre(room), factor);
}

void carom_maze_canvas_pan(GtkWidget *canvas, CaromVec2 pixels) {
  CaromMazeCanvas *self = CAROM_MAZE_CANVAS(canvas);
  const CaromTransform transform = carom_maze_canvas_get_layout(self).transform;
  set_camera(self, carom_camera_pan(get_camera(self), &transform, pixels));
}

void carom_maze_canvas_reveal(CaromMazeCanvas *self, CaromCell cell) {
  const CaromMazeLayout layout = carom_maze_canvas_get_layout(self);
  const CaromCamera camera = carom_maze_layout_reveal(&layout, get_camera(self), cell);
  if (carom_vec2_distance(camera.pan, get_camera(self).pan) * layout.transform.scale > 1)
    set_camera(self, camera);
}

/* Zoomed in, the view keeps up with the search. */
static void follow_search(CaromMazeCanvas *self) {
  const CaromSearch *search = carom_maze_session_get_search(self->session, self->panel);
  if (search->counts.steps == self->followed_step)
    return;
  self->followed_step = search->counts.steps;
  if (search->counts.steps > 0 && self->panel == self->session->focus &&
      get_camera(self).zoom > 1 && self->drag.kind == CAROM_GRIP_NONE &&
      gtk_widget_get_mapped(GTK_WIDGET(self)))
    carom_maze_canvas_reveal(self, carom_search_get_current(search));
}

static void describe(CaromMazeCanvas *self) {
  const CaromMazePanel panel = get_panel(self);
  g_autofree char *cell = carom_maze_panel_describe_cell(&panel, self->cursor);
  g_auto(CaromNarration) step = carom_sentence_compose(self->session, self->panel);
  g_autofree char *text = g_strjoin(" ", cell, step.headline, step.reason, NULL);
  carom_widget_describe(GTK_WIDGET(self), text);
}

void carom_maze_canvas_refresh(CaromMazeCanvas *self) {
  const CaromMaze *maze = self->session->scene->maze.grid;
  self->cursor = (CaromCell){CLAMP(self->cursor.row, 0, maze->rows - 1),
                             CLAMP(self->cursor.column, 0, maze->columns - 1)};
  /* A screen reader could not keep up with play. */
  if (!carom_player_is_playing(self->session->player))
    describe(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  follow_search(self);
}

void carom_maze_canvas_bind(CaromMazeCanvas *self, CaromMazeSession *session, uint32_t panel) {
  self->session = session;
  self->panel = panel;
  self->cursor = session->scene->maze.grid->start;
  carom_widget_name(self, panel == 0 ? _("Maze grid") : _("Second maze grid"));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  carom_maze_canvas_add_gestures(self);
  carom_maze_canvas_add_keys(self);
  carom_lab_page_keep_drawn(session->page, GTK_WIDGET(self));
  carom_maze_session_watch(session, G_CALLBACK(carom_maze_canvas_refresh), self);
}

static void finalize(GObject *object) {
  carom_maze_image_free(CAROM_MAZE_CANVAS(object)->image);
  G_OBJECT_CLASS(carom_maze_canvas_parent_class)->finalize(object);
}

/* Tells a test where a cell is drawn. */
static graphene_point_t *locate(CaromMazeCanvas *self, const char *part, double row,
                                double column) {
  if (!g_str_equal(part, "cell"))
    return NULL;
  const CaromMazeLayout layout = carom_maze_canvas_get_layout(self);
  CaromVec2 pixel = carom_maze_layout_get_centre(&layout, (CaromCell){(int)row, (int)column});
  return graphene_point_init(graphene_point_alloc(), (float)pixel.x, (float)pixel.y);
}

static void carom_maze_canvas_class_init(CaromMazeCanvasClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->focus = carom_maze_canvas_move_focus;
  g_signal_new_class_handler(
      "locate", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, G_CALLBACK(locate),
      NULL, NULL, NULL, GRAPHENE_TYPE_POINT, 3, G_TYPE_STRING, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void carom_maze_canvas_init(CaromMazeCanvas *self) {
  self->image = carom_maze_image_new();
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_add_css_class(GTK_WIDGET(self), "drawing");
  g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
