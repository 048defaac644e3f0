/* What is drawn over a maze's cells. */
#pragma once

#include "render/maze/maze-panel.h"

/* The path, numbers, dead ends, the start, the goals and the current cell. */
void carom_maze_draw_marks(const CaromMazeDrawing *drawing);

/* The neighbour being tried, and the panel's highlights. They may reach outside the grid. */
void carom_maze_draw_highlights(const CaromMazeDrawing *drawing);

/* A goal and a dead end, which the tree shows too. The radius is in pixels. */
void carom_draw_star(const CaromPainter *painter, CaromVec2 centre, double radius);
void carom_draw_cross(const CaromPainter *painter, CaromVec2 centre, double radius,
                      CaromColor color);

/* An arrow in the move's direction. Fonts' diagonal arrows do not match their straight ones. */
void carom_draw_move(const CaromPainter *painter, CaromVec2 centre, double radius,
                     const CaromMove *move, CaromColor color);
