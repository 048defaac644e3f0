#include "mazes.h"

#include "maze/variables.h"

#include <string.h>

CaromMaze *parse_maze(const char *rows) {
  g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
  g_autoptr(CaromMaze) blank =
      carom_maze_new((int32_t)g_strv_length(lines), (int32_t)strlen(lines[0]));
  CaromMaze *maze = carom_maze_copy_with_costs(blank);
  for (CaromCell cell = {0, 0}; cell.row < maze->rows; cell.row++) {
    for (cell.column = 0; cell.column < maze->columns; cell.column++) {
      char symbol = lines[cell.row][cell.column];
      if (g_ascii_isdigit(symbol))
        carom_maze_set_cost(maze, cell, (unsigned)(symbol - '0'));
      if (strchr("S$", symbol))
        maze->start = cell;
      if (strchr("#G$", symbol))
        maze->tiles[carom_maze_index(maze, cell)] =
            symbol == '#' ? CAROM_TILE_WALL : CAROM_TILE_GOAL;
    }
  }
  carom_maze_tidy_costs(maze);
  return maze;
}

CaromMaze *make_random_maze(CaromRandom *random, uint32_t side) {
  uint32_t rows = 1 + carom_random_below(random, side);
  uint32_t columns = 1 + carom_random_below(random, side);
  CaromMaze *maze = carom_maze_new((int32_t)rows, (int32_t)columns);
  for (uint32_t i = 0; i < rows * columns; i++)
    maze->tiles[i] = carom_random_below(random, 4) == 0 ? CAROM_TILE_WALL : CAROM_TILE_OPEN;
  maze->start.row = (int32_t)carom_random_below(random, rows);
  maze->start.column = (int32_t)carom_random_below(random, columns);
  maze->tiles[carom_maze_index(maze, maze->start)] = CAROM_TILE_OPEN;
  for (uint32_t goals = 1 + carom_random_below(random, 3); goals > 0; goals--)
    maze->tiles[carom_random_below(random, rows * columns)] = CAROM_TILE_GOAL;
  return maze;
}

CaromMaze *add_random_costs(CaromMaze *maze, CaromRandom *random, unsigned most) {
  CaromMaze *copy = carom_maze_copy_with_costs(maze);
  carom_maze_unref(maze);
  for (CaromCell cell = {0, 0}; cell.row < copy->rows; cell.row++)
    for (cell.column = 0; cell.column < copy->columns; cell.column++)
      carom_maze_set_cost(copy, cell, 1 + carom_random_below(random, most));
  carom_maze_tidy_costs(copy);
  return copy;
}

CaromOrder make_random_order(CaromRandom *random, const CaromNeighbourhood *moves) {
  CaromOrder order = carom_order_convert(CAROM_ORDER_DEFAULT, moves);
  for (unsigned place = 1; place < moves->count; place++)
    order = carom_order_rearrange(order, place, carom_random_below(random, place + 1));
  return order;
}

CaromMaze *make_closed_room(int32_t side) {
  CaromMaze *maze = carom_maze_new(side, side + 2);
  for (int32_t row = 0; row < side; row++)
    maze->tiles[carom_maze_index(maze, (CaromCell){row, side})] = CAROM_TILE_WALL;
  maze->tiles[side + 1] = CAROM_TILE_GOAL;
  return maze;
}

const CaromSolver *cycle_solvers(int turn) {
  const CaromSolver *const *solver = carom_solvers;
  for (; turn > 0; turn--)
    solver = solver[1] ? solver + 1 : carom_solvers;
  return *solver;
}

CaromSearch *start_search(const char *rows, const char *solver, const char *order) {
  g_autoptr(CaromMaze) maze = parse_maze(rows);
  CaromOrder parsed;
  g_assert_true(carom_order_parse(order, &parsed, NULL));
  return carom_search_new(maze, carom_solver_find(solver), parsed, CAROM_SEARCH_BUDGET);
}

char *dump_search(const CaromSearch *search) {
  GString *text = g_string_new(NULL);
  const CaromSearchCounts *n = &search->counts;
  g_string_printf(text,
                  "status %d step %d at %s turning %d line %d+%u; %u %u %u %u %u %u %u %u %u;",
                  search->status, search->step, carom_cell_format(search->cell, false).text,
                  search->turning, search->line, search->lines, n->steps, n->entered, n->backtracks,
                  n->calls, n->repeats, n->size, n->peak, n->paths, n->moves);
  for (CaromCell cell = {0, 0}; cell.row < search->maze->rows; cell.row++) {
    for (cell.column = 0; cell.column < search->maze->columns; cell.column++) {
      CaromCellCounts counts = carom_search_get_cell_counts(search, cell);
      g_string_append_printf(text, " %x:%u,%u,%u,%u,%g", carom_search_get_flags(search, cell),
                             counts.depth, counts.order, counts.entries,
                             carom_search_get_region(search, cell),
                             carom_search_get_array_value(search, cell));
    }
  }
  for (uint32_t i = 0; i < MIN(carom_search_count_items(search), 40); i++) {
    CaromSearchItem item = carom_search_get_item(search, i);
    g_string_append_printf(text, " [%d,%d %u %g %g %d %d]", item.cell.row, item.cell.column,
                           item.depth, item.cost, item.estimate, item.trying, item.returns);
  }
  return g_string_free(text, false);
}

void assert_same_state(const CaromSearch *a, const CaromSearch *b) {
  g_autofree char *first = dump_search(a), *second = dump_search(b);
  g_assert_cmpstr(first, ==, second);
}

void assert_cell(CaromCell cell, int32_t row, int32_t column) {
  g_assert_cmpstr(carom_cell_format(cell, false).text, ==,
                  carom_cell_format((CaromCell){row, column}, false).text);
}

void assert_says(const char *text, const char *part) {
  if (!text || !strstr(text, part))
    g_error("“%s” does not say “%s”", text ? text : "NULL", part);
}
