/* Any bytes get a readable verdict under every task, and the route that is drawn meets no wall. */
#include "maze/check/task.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *const rows[] = {"S..#.", ".#...", "..#.G", "....."};

static CaromMaze *make_maze(bool with_costs) {
  g_autoptr(CaromMaze) blank = carom_maze_new(G_N_ELEMENTS(rows), (int32_t)strlen(rows[0]));
  CaromMaze *maze = carom_maze_copy_with_costs(blank);
  for (CaromCell cell = {0, 0}; cell.row < maze->rows; cell.row++)
    for (cell.column = 0; cell.column < maze->columns; cell.column++) {
      char symbol = rows[cell.row][cell.column];
      maze->tiles[carom_maze_index(maze, cell)] = symbol == '#'   ? CAROM_TILE_WALL
                                                  : symbol == 'G' ? CAROM_TILE_GOAL
                                                                  : CAROM_TILE_OPEN;
      carom_maze_set_cost(maze, cell, with_costs && cell.column == 2 ? 5 : 1);
    }
  carom_maze_tidy_costs(maze);
  return maze;
}

static void check(CaromAssignment *assignment, const CaromMazeTask *task, GBytes *output) {
  assignment->task = task;
  g_autoptr(CaromAnswer) answer = carom_assignment_check(assignment, output);
  g_autofree char *text = carom_answer_dup_text(answer, " ");
  g_assert_true(*text && g_utf8_validate(text, -1, NULL));
  g_assert_cmpint(answer->task == NULL, ==, answer->status == CAROM_ANSWER_UNREADABLE);
  g_assert_true(answer->status != CAROM_ANSWER_RIGHT || (!answer->bug && !answer->has_given));
  for (guint i = 0; i < answer->route->len && g_strcmp0(answer->reading, "calls") != 0; i++)
    g_assert_cmpint(
        carom_maze_get_tile(assignment->maze, g_array_index(answer->route, CaromCell, i)), !=,
        CAROM_TILE_WALL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autoptr(GBytes) output = g_bytes_new(data, size);
  static const struct {
    const CaromSolver *solver;
    const CaromNeighbourhood *moves;
    bool with_costs;
  } setups[] = {
      {&carom_solver_dfs, &carom_four_moves},
      {&carom_solver_bfs, &carom_four_moves},
      {&carom_solver_dfs_all, &carom_four_moves},
      {&carom_solver_dfs_stack, &carom_eight_moves},
      {&carom_solver_flood, &carom_eight_moves},
      {&carom_solver_dijkstra, &carom_four_moves, true},
      {&carom_solver_astar, &carom_octile_moves, true},
  };
  /* They are kept, as for a class, so that their keys are worked out once. */
  static CaromAssignment *assignments[G_N_ELEMENTS(setups)];
  const size_t which = size % G_N_ELEMENTS(setups);
  if (!assignments[which]) {
    g_autoptr(CaromMaze) maze = make_maze(setups[which].with_costs);
    assignments[which] =
        carom_assignment_new(maze, setups[which].solver,
                             carom_order_convert(CAROM_ORDER_DEFAULT, setups[which].moves), NULL);
  }
  check(assignments[which], NULL, output);
  for (const CaromMazeTask *task = carom_maze_tasks; task->id; task++)
    check(assignments[which], task, output);
  g_autofree char *pasted = g_strndup(size > 0 ? (const char *)data : "", size);
  carom_printout_recognise(pasted);
  return 0;
}
