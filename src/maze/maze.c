#include "maze/maze.h"

#include "base/language.h"

#include <string.h>

static size_t count_cells(const CaromMaze *maze) {
  return (size_t)maze->rows * (size_t)maze->columns;
}

static size_t count_bytes(const CaromMaze *maze) {
  return sizeof *maze + count_cells(maze) * (1 + maze->has_costs);
}

CaromMaze *carom_maze_new(int32_t rows, int32_t columns) {
  g_assert(rows > 0 && rows <= CAROM_MAZE_MAX_SIDE);
  g_assert(columns > 0 && columns <= CAROM_MAZE_MAX_SIDE);
  CaromMaze *maze = g_atomic_rc_box_alloc0(sizeof *maze + (size_t)rows * (size_t)columns);
  maze->rows = rows;
  maze->columns = columns;
  return maze;
}

CaromMaze *carom_maze_copy(const CaromMaze *maze) {
  return g_atomic_rc_box_dup(count_bytes(maze), (CaromMaze *)maze);
}

CaromMaze *carom_maze_copy_with_costs(const CaromMaze *maze, const uint8_t *costs) {
  size_t cells = count_cells(maze);
  CaromMaze *copy = g_atomic_rc_box_alloc0(sizeof *maze + 2 * cells);
  memcpy(copy, maze, offsetof(CaromMaze, tiles) + cells);
  memcpy(copy->tiles + cells, costs, cells);
  copy->has_costs = true;
  return copy;
}

CaromMaze *carom_maze_ref(const CaromMaze *maze) {
  return g_atomic_rc_box_acquire((CaromMaze *)maze);
}

void carom_maze_unref(CaromMaze *maze) {
  g_atomic_rc_box_release(maze);
}

bool carom_maze_equal(const CaromMaze *a, const CaromMaze *b) {
  return a == b || (count_bytes(a) == count_bytes(b) && memcmp(a, b, count_bytes(a)) == 0);
}

char *carom_maze_dup_obstacle(const CaromMaze *maze, CaromCell cell, bool from_one) {
  CaromCellText text = carom_cell_format(cell, from_one);
  if (!carom_maze_contains(maze, cell))
    return g_strdup_printf(_("%s is outside the maze."), text.text);
  if (carom_maze_get_tile(maze, cell) == CAROM_TILE_WALL)
    return g_strdup_printf(_("%s is a wall."), text.text);
  return NULL;
}
