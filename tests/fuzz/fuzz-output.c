/* Any bytes get a readable verdict under every task, and the route that is drawn meets no wall. */
#include "maze/check/task.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *const rows[] = {"S..#.", ".#...", "..#.G", "....."};

static CaromMaze *make_maze(void) {
  CaromMaze *maze = carom_maze_new(G_N_ELEMENTS(rows), (int32_t)strlen(rows[0]));
  for (CaromCell cell = {0, 0}; cell.row < maze->rows; cell.row++)
    for (cell.column = 0; cell.column < maze->columns; cell.column++) {
      char symbol = rows[cell.row][cell.column];
      maze->tiles[carom_maze_index(maze, cell)] = symbol == '#'   ? CAROM_TILE_WALL
                                                  : symbol == 'G' ? CAROM_TILE_GOAL
                                                                  : CAROM_TILE_OPEN;
    }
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
  const CaromSolver *const solvers[] = {&carom_solver_dfs, &carom_solver_bfs,
                                        &carom_solver_dfs_all};
  /* They are kept, as for a class, so that their keys are worked out once. */
  static CaromAssignment *assignments[G_N_ELEMENTS(solvers)];
  const size_t which = size % G_N_ELEMENTS(solvers);
  if (!assignments[which]) {
    g_autoptr(CaromMaze) maze = make_maze();
    assignments[which] = carom_assignment_new(maze, solvers[which], CAROM_ORDER_DEFAULT, NULL);
  }
  check(assignments[which], NULL, output);
  for (const CaromMazeTask *task = carom_maze_tasks; task->id; task++)
    check(assignments[which], task, output);
  g_autofree char *pasted = g_strndup(size > 0 ? (const char *)data : "", size);
  carom_printout_recognise(pasted);
  return 0;
}
