/* Each answer's figures come from the textbook searches below, which share nothing with Carom's
 * solvers. The answer must print them, and the scene, when played, must show them. */
#include "claim.h"
#include "maze/search.h"

#include <stdlib.h>
#include <string.h>

#define MOST_CELLS 100

typedef struct {
  const CaromMaze *maze;
  CaromOrder order;
  bool marks, erases, all_paths;
  bool marked[MOST_CELLS];
  unsigned calls, outside, entered, backtracks, paths, moves, peak;
  unsigned n_by_moves[MOST_CELLS]; /* paths of each length */
  CaromCell first_dead_end, goal;
  CaromCell resumed; /* the last cell to go on from after a dead end */
} Theory;

/* NOLINTNEXTLINE(misc-no-recursion): the lessons are about this very function. */
static bool walk(Theory *theory, CaromCell cell, unsigned moves) {
  theory->calls++;
  theory->outside += !carom_maze_contains(theory->maze, cell);
  CaromTile tile = carom_maze_get_tile(theory->maze, cell);
  if (tile == CAROM_TILE_WALL || theory->marked[carom_maze_index(theory->maze, cell)])
    return false;
  if (moves == CAROM_SEARCH_MAX_DEPTH)
    return true;
  theory->peak = MAX(theory->peak, moves + 1);
  if (tile == CAROM_TILE_GOAL) {
    theory->moves = theory->paths++ ? theory->moves : moves;
    theory->n_by_moves[moves]++;
    theory->goal = cell;
    return !theory->all_paths;
  }
  theory->entered++;
  theory->marked[carom_maze_index(theory->maze, cell)] = theory->marks;
  unsigned backtracks = theory->backtracks;
  for (int i = 0; i < CAROM_N_DIRECTIONS; i++) {
    if (theory->backtracks > backtracks)
      theory->resumed = cell;
    if (walk(theory, carom_cell_neighbour(cell, theory->order.directions[i]), moves + 1))
      return true;
  }
  if (theory->backtracks++ == 0)
    theory->first_dead_end = cell;
  if (theory->erases)
    theory->marked[carom_maze_index(theory->maze, cell)] = false;
  return false;
}

static void spread(Theory *theory) {
  CaromCell queue[MOST_CELLS] = {theory->maze->start};
  unsigned distances[MOST_CELLS] = {0}, end = 1, next = 0;
  theory->marked[carom_maze_index(theory->maze, queue[0])] = true;
  for (; next < end && carom_maze_get_tile(theory->maze, queue[next]) != CAROM_TILE_GOAL; next++) {
    for (int i = 0; i < CAROM_N_DIRECTIONS; i++) {
      CaromCell cell = carom_cell_neighbour(queue[next], theory->order.directions[i]);
      if (carom_maze_get_tile(theory->maze, cell) == CAROM_TILE_WALL ||
          theory->marked[carom_maze_index(theory->maze, cell)])
        continue;
      theory->marked[carom_maze_index(theory->maze, cell)] = true;
      distances[end] = distances[next] + 1;
      queue[end++] = cell;
    }
  }
  g_assert_cmpuint(next, <, end);
  theory->entered = next;
  theory->moves = distances[next];
  theory->goal = queue[next];
  theory->paths = 1;
}

static void assert_plays(const CaromScene *scene, uint32_t panel, const Theory *theory) {
  g_autoptr(CaromSearch) search =
      carom_search_new(scene->maze.grid, scene->panels[panel].maze.solver,
                       carom_scene_get_order(scene, panel), CAROM_SEARCH_BUDGET);
  carom_search_run(search, CAROM_SEARCH_BUDGET);
  g_assert_cmpuint(search->counts.entered, ==, theory->entered);
  g_assert_cmpuint(search->counts.backtracks, ==, theory->backtracks);
  g_assert_cmpuint(search->counts.paths, ==, theory->paths);
  g_assert_cmpuint(search->counts.moves, ==, theory->moves);
}

static Theory expect(const CaromScene *scene, uint32_t panel, const char *solver) {
  g_assert_cmpstr(scene->panels[panel].maze.solver->id, ==, solver);
  g_assert_cmpint((int64_t)scene->maze.grid->rows * scene->maze.grid->columns, <=, MOST_CELLS);
  Theory theory = {scene->maze.grid, carom_scene_get_order(scene, panel),
                   .marks = !g_str_equal(solver, "dfs-unmarked"),
                   .erases = !g_str_equal(solver, "dfs"),
                   .all_paths = g_str_equal(solver, "dfs-all")};
  if (g_str_equal(solver, "bfs"))
    spread(&theory);
  else
    walk(&theory, scene->maze.grid->start, 0);
  assert_plays(scene, panel, &theory);
  return theory;
}

static void check_one_corridor(const Lesson *lesson) {
  const CaromScene *scene = lesson->scene;
  Theory search = expect(scene, 0, "dfs");
  assert_says(scene, search.calls);
  assert_says(scene, search.entered);
  assert_says(scene, search.outside);
}

static void check_dead_end(const Lesson *lesson) {
  const CaromScene *scene = lesson->scene;
  Theory search = expect(scene, 0, "dfs");
  assert_says_pair(scene, search.resumed.row, search.resumed.column);
  assert_says(scene, search.backtracks);
}

static void check_post_maze(const Lesson *lesson) {
  const CaromScene *scene = lesson->scene;
  Theory search = expect(scene, 0, "dfs-erase");
  assert_says_pair(scene, search.first_dead_end.row, search.first_dead_end.column);
  assert_says(scene, search.entered);
  assert_says(scene, search.backtracks);
  assert_says(scene, search.moves);
}

static void check_stack_is_the_path(const Lesson *lesson) {
  const CaromScene *scene = lesson->scene;
  Theory search = expect(scene, 0, "dfs-erase");
  assert_says(scene, search.moves + 1);
  assert_says(scene, search.moves);
  assert_says(scene, search.backtracks);
}

static void check_no_marks(const Lesson *lesson) {
  const CaromScene *scene = lesson->scene;
  Theory unmarked = expect(scene, 0, "dfs-unmarked");
  g_assert_cmpuint(unmarked.paths, ==, 0);
  assert_says(scene, unmarked.peak);
  assert_says(scene, expect(scene, 1, "dfs").moves);
}

static void check_walled_in(const Lesson *lesson) {
  Theory search = expect(lesson->scene, 0, "dfs");
  g_assert_cmpuint(search.paths, ==, 0);
  assert_says(lesson->scene, search.entered);
}

static void check_price_of_erasing(const Lesson *lesson) {
  const CaromScene *scene = lesson->scene;
  assert_says(scene, expect(scene, 0, "dfs-erase").entered);
  assert_says(scene, expect(scene, 1, "dfs").entered);
}

static unsigned measure_straight(const CaromMaze *maze, CaromCell goal) {
  return (unsigned)(abs(goal.row - maze->start.row) + abs(goal.column - maze->start.column));
}

static void check_why_erase(const Lesson *lesson) {
  const CaromScene *scene = lesson->scene;
  Theory search = expect(scene, 0, "dfs-all");
  unsigned fewest = measure_straight(scene->maze.grid, search.goal);
  assert_says(scene, search.paths);
  assert_says(scene, fewest);
  assert_says(scene, search.n_by_moves[fewest]);
}

static void check_longer_then_shorter(const CaromScene *scene, const char *second_solver) {
  Theory first = expect(scene, 0, "dfs"), second = expect(scene, 1, second_solver);
  g_assert_cmpuint(first.moves, >, second.moves);
  assert_says(scene, first.moves);
  assert_says(scene, second.moves);
}

static void check_order_matters(const Lesson *lesson) {
  check_longer_then_shorter(lesson->scene, "dfs");
}

static void check_race(const Lesson *lesson) {
  check_longer_then_shorter(lesson->scene, "bfs");
}

/* With an exact estimate, A* takes one cell for each move. */
static void check_sense_of_direction(const Lesson *lesson) {
  const CaromScene *scene = lesson->scene;
  Theory breadth = expect(scene, 0, "bfs");
  unsigned moves = measure_straight(scene->maze.grid, breadth.goal);
  assert_plays(scene, 1, &(Theory){.entered = moves, .paths = 1, .moves = breadth.moves});
  assert_says(scene, breadth.entered);
  assert_says(scene, moves);
}

static const LessonCheck checks[] = {
    {"one-corridor", check_one_corridor},
    {"dead-end", check_dead_end},
    {"post-maze", check_post_maze},
    {"stack-is-the-path", check_stack_is_the_path},
    {"no-marks", check_no_marks},
    {"walled-in", check_walled_in},
    {"price-of-erasing", check_price_of_erasing},
    {"why-erase", check_why_erase},
    {"order-matters", check_order_matters},
    {"ripples", check_race},
    {"two-exits", check_race},
    {"sense-of-direction", check_sense_of_direction},
    {NULL},
};

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_lesson_tests(CAROM_SCENE_MAZE, "/maze-answers/", checks);
  return g_test_run();
}
