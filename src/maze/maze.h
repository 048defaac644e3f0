/* A grid of walls and open cells, with one start and one or more goals. (row, column) counts from
 * (0, 0) at the top left, and outside the grid is wall. A maze is reference-counted, and changed
 * only between its making and its first sharing. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define CAROM_MAZE_MAX_SIDE 2048
#define CAROM_N_ORDERS 24

typedef struct {
  int32_t row, column;
} CaromCell;

typedef enum { CAROM_TILE_OPEN, CAROM_TILE_WALL, CAROM_TILE_GOAL } CaromTile;

typedef struct {
  int32_t rows, columns;
  CaromCell start; /* never a wall */
  uint8_t tiles[]; /* CaromTile, row after row */
} CaromMaze;

typedef enum { CAROM_DOWN, CAROM_UP, CAROM_RIGHT, CAROM_LEFT, CAROM_N_DIRECTIONS } CaromDirection;

/* The order in which neighbours are tried: each CaromDirection once. */
typedef struct {
  uint8_t directions[CAROM_N_DIRECTIONS];
} CaromOrder;

#define CAROM_ORDER_DEFAULT ((CaromOrder){{CAROM_DOWN, CAROM_UP, CAROM_RIGHT, CAROM_LEFT}})

typedef struct {
  char text[CAROM_N_DIRECTIONS + 1];
} CaromOrderText;

typedef struct {
  char text[32];
} CaromCellText;

/* All open, with the start at (0, 0) and no goal yet. */
CaromMaze *carom_maze_new(int32_t rows, int32_t columns);
CaromMaze *carom_maze_copy(const CaromMaze *maze);
CaromMaze *carom_maze_ref(const CaromMaze *maze);
void carom_maze_unref(CaromMaze *maze);
bool carom_maze_equal(const CaromMaze *a, const CaromMaze *b);

static inline bool carom_cell_equal(CaromCell a, CaromCell b) {
  return a.row == b.row && a.column == b.column;
}

static inline bool carom_maze_contains(const CaromMaze *maze, CaromCell cell) {
  return cell.row >= 0 && cell.row < maze->rows && cell.column >= 0 && cell.column < maze->columns;
}

/* The cell is inside the grid. */
static inline size_t carom_maze_index(const CaromMaze *maze, CaromCell cell) {
  return (size_t)cell.row * (size_t)maze->columns + (size_t)cell.column;
}

static inline CaromTile carom_maze_get_tile(const CaromMaze *maze, CaromCell cell) {
  return carom_maze_contains(maze, cell) ? (CaromTile)maze->tiles[carom_maze_index(maze, cell)]
                                         : CAROM_TILE_WALL;
}

CaromCell carom_cell_neighbour(CaromCell cell, CaromDirection direction);

/* CAROM_N_DIRECTIONS if the cells are not neighbours. */
CaromDirection carom_cell_find_direction(CaromCell from, CaromCell to);

/* "(8, 2)" */
CaromCellText carom_cell_format(CaromCell cell, bool from_one);

static inline CaromDirection carom_direction_opposite(CaromDirection direction) {
  return (CaromDirection)(direction ^ 1);
}

/* Translated: "down". */
const char *carom_direction_get_name(CaromDirection direction);
const char *carom_direction_get_arrow(CaromDirection direction);

/* "DURL", in either letter case. */
bool carom_order_parse(const char *text, CaromOrder *order, GError **error);
CaromOrderText carom_order_format(CaromOrder order);

/* Translated: "down, up, right, left". */
char *carom_order_dup_words(CaromOrder order);

/* Every order, for n below CAROM_N_ORDERS; the default is the first. */
CaromOrder carom_order_nth(unsigned n);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromMaze, carom_maze_unref)
