/* Shared by the canvas's drawing, its gestures and its keys. */
#pragma once

#include "app/maze/maze-canvas.h"

typedef enum {
  CAROM_GRIP_NONE,
  CAROM_GRIP_WALLS,
  CAROM_GRIP_ERASER,
  CAROM_GRIP_START,
  CAROM_GRIP_GOAL,
  CAROM_GRIP_NEW_GOAL,
  CAROM_GRIP_VIEW,   /* pans */
  CAROM_GRIP_CHOICE, /* picks a cell, or pans once it has moved */
} CaromGripKind;

/* What a drag, or the keyboard, has hold of. */
typedef struct {
  CaromGripKind kind;
  CaromCell cell; /* where a stroke has come to, or where the goal was taken from */
} CaromGrip;

struct _CaromMazeCanvas {
  GtkDrawingArea parent_instance;
  CaromMazeSession *session;
  uint32_t panel;
  uint32_t followed_step;
  CaromMazeImage *image;

  CaromGrip drag;
  CaromVec2 pointer; /* where it last was */
  bool hovering;

  CaromCell cursor;
  CaromGripKind held; /* the start or goal under the cursor, which moves with it */
};

CaromMazeLayout carom_maze_canvas_get_layout(CaromMazeCanvas *self);
void carom_maze_canvas_zoom_about(GtkWidget *canvas, CaromVec2 pixel, double factor);
void carom_maze_canvas_pan(GtkWidget *canvas, CaromVec2 pixels);
void carom_maze_canvas_reveal(CaromMazeCanvas *self, CaromCell cell);

/* After a change of the cursor. */
void carom_maze_canvas_refresh(CaromMazeCanvas *self);

/* What the tool in hand takes hold of at a cell. */
CaromGrip carom_maze_canvas_take_grip(CaromMazeCanvas *self, CaromCell cell);

/* `scene` after the grip has moved to a cell. */
CaromScene *carom_grip_apply(CaromGrip grip, const CaromScene *scene, CaromCell to);

/* Guesses the cell in the student's turn, and else runs to it. */
void carom_maze_canvas_choose(CaromMazeCanvas *self, CaromCell cell);

void carom_maze_canvas_add_gestures(CaromMazeCanvas *self);
void carom_maze_canvas_add_keys(CaromMazeCanvas *self);

/* Tab goes from the free cursor to the start and to each goal, and then out. */
gboolean carom_maze_canvas_move_focus(GtkWidget *widget, GtkDirectionType direction);
