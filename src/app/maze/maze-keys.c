/* The canvas under the keyboard. Bare arrows and Space belong to the transport bar. */
#include "app/maze/maze-keys.h"

#include "app/maze/maze-canvas-private.h"
#include "app/widgets/helpers.h"
#include "scene/maze/maze-edits.h"

#define PAN_PIXELS 60.0

/* Past so many goals, Tab would be a trap; the Goal tool moves the others. */
#define MAX_TAB_GOALS 8

static void move_cursor(CaromMazeCanvas *self, CaromCell cell) {
  self->cursor = cell;
  carom_maze_canvas_refresh(self);
  carom_maze_canvas_reveal(self, self->cursor);
}

/* False if nothing changed. Keys pressed in quick succession make one undo step. */
static bool edit(CaromMazeCanvas *self, CaromGrip grip, CaromCell to, bool merging) {
  CaromDocument *document = self->session->document;
  const CaromScene *scene = carom_document_get_committed(document);
  g_autoptr(CaromScene) edited = carom_grip_apply(grip, scene, to);
  if (edited == scene)
    return false;
  if (merging)
    carom_document_edit_merging(document, edited, "maze-keys");
  else
    carom_document_edit(document, edited);
  return true;
}

static void use_tool(CaromMazeCanvas *self) {
  const CaromGrip grip = carom_maze_canvas_take_grip(self, self->cursor);
  if (grip.kind == CAROM_GRIP_CHOICE)
    carom_maze_canvas_choose(self, self->cursor);
  else
    edit(self, grip, self->cursor, false);
}

/* With `dragging`, as if the pointer's button were held. */
static void walk(CaromMazeCanvas *self, CaromDirection direction, bool dragging) {
  const CaromCell next = carom_cell_neighbour(self->cursor, direction);
  if (!carom_maze_contains(self->session->scene->maze.grid, next))
    return;
  CaromGrip grip = {self->held, self->cursor};
  if (dragging && self->held == CAROM_GRIP_NONE)
    grip = carom_maze_canvas_take_grip(self, self->cursor);
  const bool editing = grip.kind != CAROM_GRIP_NONE && grip.kind != CAROM_GRIP_CHOICE;
  if (editing && !edit(self, grip, next, true))
    self->held = CAROM_GRIP_NONE;
  move_cursor(self, next);
}

static void pan(CaromMazeCanvas *self, double right, double down) {
  carom_maze_canvas_pan(GTK_WIDGET(self), carom_vec2(-PAN_PIXELS * right, -PAN_PIXELS * down));
}

static gboolean press_bare_key(CaromMazeCanvas *self, guint key) {
  switch (gdk_keyval_to_lower(key)) {
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    self->held = CAROM_GRIP_NONE;
    use_tool(self);
    break;
  case GDK_KEY_Delete:
  case GDK_KEY_BackSpace:
    self->held = CAROM_GRIP_NONE;
    edit(self, (CaromGrip){CAROM_GRIP_ERASER, self->cursor}, self->cursor, false);
    break;
  case GDK_KEY_r:
    carom_maze_session_run_to(self->session, self->panel, self->cursor);
    break;
  case GDK_KEY_w:
    pan(self, 0, -1);
    break;
  case GDK_KEY_a:
    pan(self, -1, 0);
    break;
  case GDK_KEY_s:
    pan(self, 0, 1);
    break;
  case GDK_KEY_d:
    pan(self, 1, 0);
    break;
  default:
    return FALSE;
  }
  carom_maze_canvas_refresh(self);
  return TRUE;
}

CaromDirection carom_key_get_direction(guint key) {
  static const guint arrows[CAROM_N_DIRECTIONS] = {[CAROM_DOWN] = GDK_KEY_Down,
                                                   [CAROM_UP] = GDK_KEY_Up,
                                                   [CAROM_RIGHT] = GDK_KEY_Right,
                                                   [CAROM_LEFT] = GDK_KEY_Left};
  CaromDirection direction = 0;
  while (direction < CAROM_N_DIRECTIONS && arrows[direction] != key)
    direction++;
  return direction;
}

static gboolean press_key(CaromMazeCanvas *self, guint key, G_GNUC_UNUSED guint code,
                          GdkModifierType held) {
  if (self->drag.kind != CAROM_GRIP_NONE)
    return FALSE;
  const CaromDirection direction = carom_key_get_direction(key);
  const bool walking = direction < CAROM_N_DIRECTIONS && held & GDK_CONTROL_MASK;
  if (walking)
    walk(self, direction, held & GDK_SHIFT_MASK);
  const bool taken =
      walking || (!(held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) && press_bare_key(self, key));
  if (taken)
    gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), TRUE);
  return taken;
}

/* Fills `ends` with the start and the first goals, and returns their number. */
static int list_ends(const CaromMaze *maze, CaromCell ends[static MAX_TAB_GOALS + 1]) {
  int count = 0;
  ends[count++] = maze->start;
  for (int32_t i = 0; i < maze->rows * maze->columns && count <= MAX_TAB_GOALS; i++) {
    if (maze->tiles[i] == CAROM_TILE_GOAL && (size_t)i != carom_maze_index(maze, maze->start))
      ends[count++] = (CaromCell){i / maze->columns, i % maze->columns};
  }
  return count;
}

gboolean carom_maze_canvas_move_focus(GtkWidget *widget, GtkDirectionType direction) {
  CaromMazeCanvas *self = CAROM_MAZE_CANVAS(widget);
  if (!gtk_widget_is_focus(widget)) {
    self->held = CAROM_GRIP_NONE;
    return gtk_widget_grab_focus(widget);
  }
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return FALSE;

  CaromCell ends[MAX_TAB_GOALS + 1];
  const int count = list_ends(self->session->scene->maze.grid, ends);
  int place = -1; /* the free cursor */
  for (int i = 0; i < count && self->held != CAROM_GRIP_NONE; i++) {
    if (carom_cell_equal(ends[i], self->cursor))
      place = i;
  }
  place += direction == GTK_DIR_TAB_FORWARD ? 1 : -1;
  self->held = CAROM_GRIP_NONE;
  if (place < -1 || place == count)
    return FALSE;
  if (place >= 0)
    self->held = place == 0 ? CAROM_GRIP_START : CAROM_GRIP_GOAL;
  move_cursor(self, ends[MAX(place, 0)]);
  return TRUE;
}

void carom_maze_canvas_add_keys(CaromMazeCanvas *self) {
  carom_widget_listen(GTK_WIDGET(self), gtk_event_controller_key_new(), "key-pressed",
                      G_CALLBACK(press_key), self);
}
