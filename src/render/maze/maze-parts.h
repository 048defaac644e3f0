/* The layers of a maze's picture, from the bottom up. Private to this folder. */
#pragma once

#include "render/maze/maze-picture.h"

/* What a cell looks like beneath its marks. */
typedef enum {
  CAROM_GROUND_OPEN,
  CAROM_GROUND_WALL,
  CAROM_GROUND_PATH,
  CAROM_GROUND_DEAD_END,
  CAROM_GROUND_DONE, /* taken from a queue or an open list */
  CAROM_GROUND_QUEUED,
} CaromGround;

/* One drawing in progress. */
typedef struct {
  const CaromPainter *painter;
  const CaromMazePanel *panel;
  CaromMazeLayout layout;
  double side;   /* of a cell, in pixels */
  bool detailed; /* cells are large enough for lines and marks of their own */
} CaromMazeDrawing;

CaromGround carom_ground_classify(const CaromSolver *solver, unsigned flags);

static inline CaromGround carom_search_get_ground(const CaromSearch *search, CaromCell cell) {
  return carom_ground_classify(search->solver, carom_search_get_row(search, cell.row)[cell.column]);
}

/* Blue while the search is trying it, green once it ends at a goal. */
CaromColor carom_search_get_path_color(const CaromSearch *search, const CaromPalette *palette);

/* Small cells carry no marks, so their colours are stronger. */
CaromColor carom_maze_get_ground_color(const CaromMazeDrawing *drawing, CaromGround ground);

/* These draw into a clip of the cells' room. The image is the ground of cells that are too small
 * for rectangles. */
void carom_maze_draw_ground(const CaromMazeDrawing *drawing);
void carom_maze_draw_image(const CaromMazeDrawing *drawing);
void carom_maze_draw_marks(const CaromMazeDrawing *drawing);

/* The neighbour being tried, and the panel's spots. They may reach a little outside the grid. */
void carom_maze_draw_pointers(const CaromMazeDrawing *drawing);

/* Shapes of a given radius in pixels. */
void carom_draw_star(const CaromPainter *painter, CaromVec2 centre, double radius);
void carom_draw_cross(const CaromPainter *painter, CaromVec2 centre, double radius,
                      CaromColor color);
