#include "app/maze/tree-view.h"

#include "app/widgets/helpers.h"
#include "render/maze/tree-picture.h"
#include "timeline/maze/maze-timeline.h"

#include <glib/gi18n.h>

struct _CaromTreeView {
  GtkDrawingArea parent_instance;
  CaromMazeSession *session;
  int32_t chosen;
};

G_DEFINE_FINAL_TYPE(CaromTreeView, carom_tree_view, GTK_TYPE_DRAWING_AREA)

static CaromTreePicture get_picture(CaromTreeView *self) {
  const CaromMazeSession *session = self->session;
  GtkWidget *widget = GTK_WIDGET(self);
  return (CaromTreePicture){
      carom_maze_timeline_get_tree(carom_maze_session_get_timeline(session), session->focus),
      carom_maze_session_get_search(session, session->focus)->counts.steps,
      carom_maze_session_get_view(session)->maze.count_from_one,
      {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)},
      self->chosen,
  };
}

/* NULL if none is, or if it has not grown yet. */
static const CaromTreeNode *get_chosen(CaromTreeView *self) {
  if (self->chosen == CAROM_NO_NODE)
    return NULL;
  const CaromTreePicture picture = get_picture(self);
  const bool grown = (uint32_t)self->chosen < carom_tree_picture_count_grown(&picture);
  return grown ? &picture.tree->nodes[self->chosen] : NULL;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                 G_GNUC_UNUSED int height, G_GNUC_UNUSED void *data) {
  CaromTreeView *self = CAROM_TREE_VIEW(area);
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->session->page, &painter, cr);
  const CaromTreePicture picture = get_picture(self);
  carom_tree_picture_draw(&picture, &painter);
}

static void choose(CaromTreeView *self, int32_t index) {
  if (index == self->chosen)
    return;
  self->chosen = index;
  const CaromTreeNode *node = get_chosen(self);
  g_autofree char *text = NULL;
  if (node) {
    const bool from_one = carom_maze_session_get_view(self->session)->maze.count_from_one;
    text = g_strdup_printf(_("%s, entered at step %u"),
                           carom_cell_format(node->cell, from_one).text, node->entered);
  }
  carom_widget_describe(GTK_WIDGET(self), text ? text : "");
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), node ? "pointer" : NULL);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  carom_maze_session_light(self->session,
                           node ? (CaromHighlight){true, node->cell} : (CaromHighlight){0});
}

static void choose_none(CaromTreeView *self) {
  choose(self, CAROM_NO_NODE);
}

static void point(CaromTreeView *self, double x, double y) {
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->session->page, &painter, NULL);
  const CaromTreePicture picture = get_picture(self);
  choose(self, carom_tree_picture_find_node(&picture, painter.scale, carom_vec2(x, y)));
}

static void go_to_chosen(CaromTreeView *self) {
  const CaromTreeNode *node = get_chosen(self);
  if (node)
    carom_player_seek(self->session->player, (CaromPlayhead){node->entered, 0});
}

static void click(CaromTreeView *self, G_GNUC_UNUSED int presses, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  point(self, x, y);
  go_to_chosen(self);
}

static gboolean press_key(CaromTreeView *self, guint key) {
  const CaromTreePicture picture = get_picture(self);
  const int32_t last = (int32_t)carom_tree_picture_count_grown(&picture) - 1;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    go_to_chosen(self);
  else if (key == GDK_KEY_Down)
    choose(self, MIN(self->chosen + 1, last));
  else if (key == GDK_KEY_Up)
    choose(self, self->chosen > 0 ? MIN(self->chosen - 1, last) : last);
  else
    return FALSE;
  return TRUE;
}

void carom_tree_view_bind(CaromTreeView *self, CaromMazeSession *session) {
  self->session = session;
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  GtkWidget *widget = GTK_WIDGET(self);
  GtkEventController *motion = gtk_event_controller_motion_new();
  carom_widget_listen(widget, motion, "motion", G_CALLBACK(point), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(choose_none), self);
  carom_widget_listen(widget, gtk_gesture_click_new(), "released", G_CALLBACK(click), self);
  carom_widget_listen(widget, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(press_key),
                      self);
  carom_widget_listen(widget, gtk_event_controller_focus_new(), "leave", G_CALLBACK(choose_none),
                      self);
  g_signal_connect(self, "unmap", G_CALLBACK(choose_none), NULL);
  carom_maze_session_watch(session, G_CALLBACK(gtk_widget_queue_draw), self);
}

static void carom_tree_view_class_init(CaromTreeViewClass *klass) {
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void carom_tree_view_init(CaromTreeView *self) {
  self->chosen = CAROM_NO_NODE;
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_add_css_class(GTK_WIDGET(self), "drawing");
}
