/* What is drawn on a maze's cells. */
#pragma once

#include "render/maze/maze-panel.h"

/* What tells a cell's cost besides its colour. It goes under the lines. */
void carom_maze_draw_terrain(const CaromMazeDrawing *drawing);

/* Numbers, marks, the start, the goals and the current cell. */
void carom_maze_draw_marks(const CaromMazeDrawing *drawing);

/* The neighbour being tried, and the panel's highlights. They may reach outside the grid. */
void carom_maze_draw_highlights(const CaromMazeDrawing *drawing);
