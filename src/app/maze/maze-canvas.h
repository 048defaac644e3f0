/* One panel's maze, to be looked at, zoomed and edited by pointer, touch or keyboard. */
#pragma once

#include "app/maze/maze-session.h"

#define CAROM_TYPE_MAZE_CANVAS (carom_maze_canvas_get_type())
G_DECLARE_FINAL_TYPE(CaromMazeCanvas, carom_maze_canvas, CAROM, MAZE_CANVAS, GtkDrawingArea)

void carom_maze_canvas_bind(CaromMazeCanvas *self, CaromMazeSession *session, uint32_t panel);

/* About the middle of the view, which both panels share. */
void carom_maze_canvas_zoom(CaromMazeCanvas *self, double factor);
