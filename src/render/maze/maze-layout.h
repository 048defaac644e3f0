/* Where a maze's cells lie on a panel: drawing and hit testing share this one mapping. The world's
 * unit is a cell, with x along the columns and y down the rows. */
#pragma once

#include "render/geometry.h"

/* The cells from `first` up to, but without, the row and the column of `end`. */
typedef struct {
  CaromCell first, end;
} CaromCellRange;

typedef struct {
  CaromTransform transform; /* its area is the room for cells, beside the rulers */
  CaromRect shown;          /* the part of that room which the maze covers; may be empty */
  CaromCellRange visible;
} CaromMazeLayout;

/* `scale` is the painter's. */
CaromMazeLayout carom_maze_layout_fit(const CaromMaze *maze, CaromRect area, CaromCamera camera,
                                      double scale);

/* The cell under a pixel. It may lie outside the grid, though never far. */
CaromCell carom_maze_layout_find_cell(const CaromMazeLayout *layout, CaromVec2 pixel);

/* Whether the pixel is on a cell that is in view. */
bool carom_maze_layout_hits(const CaromMazeLayout *layout, CaromVec2 pixel);

CaromVec2 carom_maze_layout_get_centre(const CaromMazeLayout *layout, CaromCell cell);

/* On whole pixels, so that neighbours meet without a seam. */
CaromRect carom_maze_layout_get_rect(const CaromMazeLayout *layout, CaromCell cell);

/* `camera`, panned just enough to bring the whole cell into view. */
CaromCamera carom_maze_layout_reveal(const CaromMazeLayout *layout, CaromCamera camera,
                                     CaromCell cell);

static inline bool carom_cell_range_contains(CaromCellRange range, CaromCell cell) {
  return cell.row >= range.first.row && cell.row < range.end.row &&
         cell.column >= range.first.column && cell.column < range.end.column;
}
