/* The canvas under the pointer and the finger. A drag previews its edit, and commits it once. */
#include "app/maze/maze-canvas-private.h"
#include "app/maze/practice.h"
#include "app/widgets/helpers.h"
#include "app/widgets/zooming.h"
#include "scene/maze/maze-edits.h"

/* Pixels that a click may wander before it is a drag. */
#define CLICK_SLACK 8.0

CaromGrip carom_maze_canvas_take_grip(CaromMazeCanvas *self, CaromCell cell) {
  const CaromMaze *maze = self->session->scene->maze.grid;
  const CaromMazeTool tool = self->session->tool;
  if (tool == CAROM_TOOL_RUN || carom_maze_session_get_view(self->session)->predict)
    return (CaromGrip){CAROM_GRIP_CHOICE, cell};
  if (tool == CAROM_TOOL_ERASER)
    return (CaromGrip){CAROM_GRIP_ERASER, cell};
  if (carom_cell_equal(cell, maze->start))
    return (CaromGrip){CAROM_GRIP_START, cell};
  if (carom_maze_get_tile(maze, cell) == CAROM_TILE_GOAL)
    return (CaromGrip){CAROM_GRIP_GOAL, cell};
  switch (tool) {
  case CAROM_TOOL_START:
    return (CaromGrip){CAROM_GRIP_START, cell};
  case CAROM_TOOL_GOAL:
    return (CaromGrip){CAROM_GRIP_GOAL, carom_maze_find_nearest_goal(maze, cell)};
  case CAROM_TOOL_ADD_GOAL:
    return (CaromGrip){CAROM_GRIP_NEW_GOAL, cell};
  default:
    return (CaromGrip){CAROM_GRIP_WALLS, cell};
  }
}

static bool is_stroke(CaromGrip grip) {
  return grip.kind == CAROM_GRIP_WALLS || grip.kind == CAROM_GRIP_ERASER;
}

static bool is_edit(CaromGrip grip) {
  return grip.kind >= CAROM_GRIP_WALLS && grip.kind <= CAROM_GRIP_NEW_GOAL;
}

CaromScene *carom_grip_apply(CaromGrip grip, const CaromScene *scene, CaromCell to) {
  if (is_stroke(grip))
    return carom_scene_paint_stroke(scene, grip.cell, to, grip.kind == CAROM_GRIP_WALLS);
  if (grip.kind == CAROM_GRIP_START)
    return carom_scene_move_start(scene, to);
  if (grip.kind == CAROM_GRIP_GOAL)
    return carom_scene_move_goal(scene, grip.cell, to);
  return carom_scene_add_goal(scene, to);
}

void carom_maze_canvas_choose(CaromMazeCanvas *self, CaromCell cell) {
  if (carom_maze_session_get_view(self->session)->predict)
    carom_practice_guess(self->session, self->panel, cell);
  else
    carom_maze_session_run_to(self->session, self->panel, cell);
}

/* A stroke adds to its own preview. The start or a goal sets out afresh each time, so that it
 * clears only the wall that it is dropped on; over a cell that refuses it, it stays put. */
static void preview(CaromMazeCanvas *self, CaromCell cell) {
  CaromDocument *document = self->session->document;
  const bool stroke = is_stroke(self->drag);
  const CaromScene *base =
      stroke ? carom_document_get_scene(document) : carom_document_get_committed(document);
  const CaromCell home =
      self->drag.kind == CAROM_GRIP_START ? base->maze.grid->start : self->drag.cell;
  g_autoptr(CaromScene) edited = carom_grip_apply(self->drag, base, cell);
  if (edited != base)
    carom_document_preview(document, edited);
  else if (!stroke && carom_cell_equal(cell, home))
    carom_document_cancel_preview(document);
  if (stroke)
    self->drag.cell = cell;
}

static void begin_drag(GtkGestureSingle *gesture, double x, double y, CaromMazeCanvas *self) {
  const CaromMazeLayout layout = carom_maze_canvas_get_layout(self);
  self->pointer = carom_vec2(x, y);
  const CaromCell cell = carom_maze_layout_find_cell(&layout, self->pointer);
  const bool on_maze = carom_maze_layout_hits(&layout, self->pointer);
  const guint button = gtk_gesture_single_get_current_button(gesture);

  self->drag = carom_maze_canvas_take_grip(self, cell);
  if (button == GDK_BUTTON_SECONDARY && is_edit(self->drag))
    self->drag = (CaromGrip){CAROM_GRIP_ERASER, cell};
  /* A stroke may come in from beside the maze, but not from a ruler that hides part of it. */
  const bool beside =
      is_stroke(self->drag) && !carom_maze_contains(self->session->scene->maze.grid, cell);
  if (button == GDK_BUTTON_MIDDLE || !(on_maze || beside))
    self->drag.kind = CAROM_GRIP_VIEW;

  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->held = CAROM_GRIP_NONE;
  if (on_maze)
    self->cursor = cell;
  if (is_edit(self->drag))
    preview(self, cell);
  carom_maze_canvas_refresh(self);
}

static void update_drag(GtkGestureDrag *gesture, double dx, double dy, CaromMazeCanvas *self) {
  CaromVec2 from;
  gtk_gesture_drag_get_start_point(gesture, &from.x, &from.y);
  const CaromVec2 at = carom_vec2(from.x + dx, from.y + dy);
  if (self->drag.kind == CAROM_GRIP_CHOICE && hypot(dx, dy) > CLICK_SLACK)
    self->drag.kind = CAROM_GRIP_VIEW;

  if (self->drag.kind == CAROM_GRIP_VIEW) {
    carom_maze_canvas_pan(GTK_WIDGET(self), carom_vec2_sub(at, self->pointer));
  } else if (is_edit(self->drag)) {
    /* Past the edge of the view, a stroke would paint cells that cannot be seen. */
    const CaromMazeLayout layout = carom_maze_canvas_get_layout(self);
    const CaromRect reach = carom_rect_grow(layout.transform.area, 2);
    const CaromCell cell = carom_maze_layout_find_cell(&layout, carom_rect_clamp(reach, at));
    const CaromCell last =
        carom_maze_layout_find_cell(&layout, carom_rect_clamp(reach, self->pointer));
    if (!carom_cell_equal(cell, last))
      preview(self, cell);
  }
  self->pointer = at;
}

static void cancel_drag(GtkWidget *canvas) {
  CaromMazeCanvas *self = CAROM_MAZE_CANVAS(canvas);
  const CaromGrip grip = self->drag;
  self->drag.kind = CAROM_GRIP_NONE;
  if (is_edit(grip))
    carom_document_cancel_preview(self->session->document);
}

static void end_drag(CaromMazeCanvas *self) {
  const CaromGrip grip = self->drag;
  self->drag.kind = CAROM_GRIP_NONE;
  if (is_edit(grip))
    carom_document_commit_preview(self->session->document);
  else if (grip.kind == CAROM_GRIP_CHOICE)
    carom_maze_canvas_choose(self, grip.cell);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean escape_drag(CaromMazeCanvas *self, guint key) {
  if (key != GDK_KEY_Escape || self->drag.kind == CAROM_GRIP_NONE)
    return FALSE;
  cancel_drag(GTK_WIDGET(self));
  return TRUE;
}

static void hover(CaromMazeCanvas *self, double x, double y) {
  if (self->drag.kind != CAROM_GRIP_NONE)
    return;
  const CaromMazeLayout layout = carom_maze_canvas_get_layout(self);
  const CaromCell last = carom_maze_layout_find_cell(&layout, self->pointer);
  self->pointer = carom_vec2(x, y);
  const CaromCell cell = carom_maze_layout_find_cell(&layout, self->pointer);
  if (self->hovering && carom_cell_equal(cell, last))
    return;
  self->hovering = true;

  const CaromMaze *maze = self->session->scene->maze.grid;
  const bool on_end =
      carom_cell_equal(cell, maze->start) || carom_maze_get_tile(maze, cell) == CAROM_TILE_GOAL;
  const bool choosing =
      self->session->tool == CAROM_TOOL_RUN || carom_maze_session_get_view(self->session)->predict;
  const char *shape = on_end && self->session->tool != CAROM_TOOL_ERASER ? "grab" : "crosshair";
  if (choosing)
    shape = "pointer";
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), carom_maze_contains(maze, cell) ? shape : NULL);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void leave(CaromMazeCanvas *self) {
  self->hovering = false;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void carom_maze_canvas_add_gestures(CaromMazeCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  GtkGesture *drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  carom_widget_listen(widget, drag, "drag-end", G_CALLBACK(end_drag), self);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(begin_drag), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(update_drag), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(cancel_drag), self);

  GtkEventController *motion = gtk_event_controller_motion_new();
  carom_widget_listen(widget, motion, "motion", G_CALLBACK(hover), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave), self);
  carom_widget_listen(widget, gtk_event_controller_key_new(), "key-pressed",
                      G_CALLBACK(escape_drag), self);

  static const CaromZoomable zoomable = {carom_maze_canvas_zoom_about, carom_maze_canvas_pan,
                                         cancel_drag};
  carom_widget_add_zooming(widget, &zoomable);
}
