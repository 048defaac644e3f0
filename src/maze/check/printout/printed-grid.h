/* The grids that a student's program printed: the maze with marks on it, or a number for each cell.
 * A grid is known by having the maze's size, and one symbol on most of its walls. */
#pragma once

#include "maze/check/printout/printed-text.h"
#include "maze/maze.h"

typedef struct {
  bool is_number;
  int32_t value; /* else its first character, or a space for an empty cell */
} CaromGridSymbol;

typedef struct {
  CaromGridSymbol *symbols; /* by carom_maze_index() */
  uint32_t *lines;          /* likewise */
  CaromGridSymbol wall;     /* a "#" if the maze has no walls */
  bool bordered;            /* it counts from 1, as with an extra wall all round */
  bool transposed;
} CaromPrintedGrid;

/* CaromPrintedGrids, from the top down. Their lines are marked and emptied. */
GArray *carom_printed_grids_find(CaromPrintedText *text, const CaromMaze *maze);

/* The table that is given as "(1, 2): 1" for each cell, in each way of counting that keeps its
 * cells inside the maze. A cell that is not listed holds −1. */
GArray *carom_printed_grids_from_entries(const CaromPrintedText *text, const CaromMaze *maze);

static inline bool carom_grid_symbol_equal(CaromGridSymbol a, CaromGridSymbol b) {
  return a.is_number == b.is_number && a.value == b.value;
}
