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

static CaromSearch *play(const CaromScene *scene, uint32_t panel, const char *solver) {
  g_assert_cmpstr(scene->panels[panel].maze.solver->id, ==, solver);
  CaromSearch *search = carom_search_new(scene->maze.grid, scene->panels[panel].maze.solver,
                                         carom_scene_get_order(scene, panel), CAROM_SEARCH_BUDGET);
  carom_search_run(search, CAROM_SEARCH_BUDGET);
  return search;
}

#define FAR 1000

/* The least cost from `from` to each cell, by lowering costs until none changes. */
static void relax(const CaromMaze *maze, CaromCell from, bool diagonals, bool weighted,
                  unsigned costs[MOST_CELLS]) {
  const int cells = maze->rows * maze->columns;
  for (int i = 0; i < MOST_CELLS; i++)
    costs[i] = (size_t)i == carom_maze_index(maze, from) ? 0 : FAR;
  for (int round = 0; round < cells; round++)
    for (int i = 0; i < 9 * cells; i++) {
      const int down = i % 9 / 3 - 1, across = i % 3 - 1;
      const CaromCell to = {i / 9 / maze->columns + down, i / 9 % maze->columns + across};
      if (carom_maze_get_tile(maze, to) == CAROM_TILE_WALL || (!diagonals && down && across))
        continue;
      unsigned *cost = &costs[carom_maze_index(maze, to)];
      *cost = MIN(*cost, costs[i / 9] + (weighted ? carom_maze_get_cost(maze, to) : 1));
    }
}

static unsigned find_least(const CaromMaze *maze, bool diagonals, bool weighted) {
  unsigned costs[MOST_CELLS];
  relax(maze, maze->start, diagonals, weighted, costs);
  return costs[(const uint8_t *)memchr(maze->tiles, CAROM_TILE_GOAL,
                                       (size_t)maze->rows * (size_t)maze->columns) -
               maze->tiles];
}

static unsigned count_open(const CaromMaze *maze) {
  unsigned open = 0;
  for (int i = 0; i < maze->rows * maze->columns; i++)
    open += maze->tiles[i] != CAROM_TILE_WALL;
  return open;
}

static void check_missing_return(const Lesson *lesson) {
  const CaromScene *scene = lesson->scene;
  g_autoptr(CaromSearch) faulty = play(scene, 0, "dfs-no-return");
  g_assert_cmpint(faulty->status, ==, CAROM_SEARCH_NO_PATH);
  const Theory right = expect(scene, 1, "dfs");
  assert_says(scene, count_open(scene->maze.grid) - 1);
  assert_says(scene, right.entered);
  assert_says_pair(scene, right.goal.row, right.goal.column);
}

static void check_gap_in_the_wall(const Lesson *lesson) {
  const CaromMaze *maze = lesson->scene->maze.grid;
  g_autoptr(CaromSearch) search = play(lesson->scene, 0, "dfs-no-bounds");
  g_assert_cmpint(search->status, ==, CAROM_SEARCH_OUT_OF_BOUNDS);
  CaromCell gap = {maze->rows - 1, 0};
  while (carom_maze_get_tile(maze, gap) == CAROM_TILE_WALL)
    gap.column++;
  assert_says_pair(lesson->scene, gap.row, gap.column);
  assert_says(lesson->scene, maze->rows);
}

static void check_recursion_and_stack(const Lesson *lesson) {
  const Theory search = expect(lesson->scene, 0, "dfs");
  assert_plays(lesson->scene, 1, &search);
  assert_says(lesson->scene, search.entered);
  assert_says(lesson->scene, search.backtracks);
  assert_says(lesson->scene, search.moves + 1);
}

/* Right is pushed last, so the stack goes along the top, down the far side and back. */
static void check_swap_the_container(const Lesson *lesson) {
  const CaromMaze *maze = lesson->scene->maze.grid;
  const Theory queue = expect(lesson->scene, 0, "bfs");
  const int round = 2 * (maze->columns - 1) + queue.goal.row - queue.goal.column;
  g_assert_cmpint(round, >, queue.moves);
  assert_says(lesson->scene, queue.moves);
  assert_says(lesson->scene, round);
}

/* Marked late, a cell is taken once for each shortest path to it. */
static void check_when_to_mark(const Lesson *lesson) {
  const CaromMaze *maze = lesson->scene->maze.grid;
  unsigned paths[MOST_CELLS] = {1}, taken = 0;
  for (int i = 0; i < maze->rows * maze->columns - 1; i++) {
    paths[i] += (i % maze->columns > 0 ? paths[i - 1] : 0) +
                (i >= maze->columns ? paths[i - maze->columns] : 0);
    taken += paths[i];
  }
  const Theory early = expect(lesson->scene, 1, "bfs");
  assert_says(lesson->scene, taken);
  assert_says(lesson->scene, early.entered);
  assert_says(lesson->scene, early.moves);
}

/* A room is counted at the first of its cells. */
static void check_counting_rooms(const Lesson *lesson) {
  const CaromMaze *maze = lesson->scene->maze.grid;
  unsigned rooms = 0, largest = 0, costs[MOST_CELLS];
  for (int i = 0; i < maze->rows * maze->columns; i++) {
    if (maze->tiles[i] == CAROM_TILE_WALL)
      continue;
    relax(maze, (CaromCell){i / maze->columns, i % maze->columns}, false, false, costs);
    unsigned size = 0, earlier = 0;
    for (int k = 0; k < MOST_CELLS; k++) {
      size += costs[k] < FAR;
      earlier += costs[k] < FAR && k < i;
    }
    rooms += earlier == 0;
    largest = MAX(largest, size);
  }
  assert_says(lesson->scene, rooms);
  assert_says(lesson->scene, largest);
  assert_says(lesson->scene, count_open(maze));
}

static void check_round_the_swamp(const Lesson *lesson) {
  const CaromMaze *maze = lesson->scene->maze.grid;
  const Theory breadth = expect(lesson->scene, 0, "bfs");
  g_assert_cmpint(breadth.goal.row, ==, maze->start.row);
  unsigned through = 0;
  for (CaromCell cell = maze->start; cell.column++ < breadth.goal.column;)
    through += carom_maze_get_cost(maze, cell);
  g_assert_cmpuint(through, >, find_least(maze, false, true));
  assert_says(lesson->scene, breadth.moves);
  assert_says(lesson->scene, through);
  assert_says(lesson->scene, find_least(maze, false, true));
}

/* Greedy takes the winding way, which is the only one once the top row is closed. */
static void check_straight_for_the_goal(const Lesson *lesson) {
  const CaromMaze *maze = lesson->scene->maze.grid;
  g_autoptr(CaromMaze) winding = carom_maze_copy(maze);
  winding->tiles[0] = CAROM_TILE_WALL;
  const unsigned shortest = find_least(maze, false, false),
                 longer = find_least(winding, false, false);
  g_autoptr(CaromSearch) greedy = play(lesson->scene, 0, "greedy"),
                         astar = play(lesson->scene, 1, "astar");
  g_assert_cmpuint(longer, >, shortest);
  g_assert_cmpuint(greedy->counts.entered, <, astar->counts.entered);
  assert_says(lesson->scene, shortest);
  assert_says(lesson->scene, longer);
}

static void check_eight_ways(const Lesson *lesson) {
  g_assert_cmpuint(find_least(lesson->scene->maze.grid, false, false), ==, FAR);
  assert_says(lesson->scene, find_least(lesson->scene->maze.grid, true, false));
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
    {"missing-return", check_missing_return},
    {"gap-in-the-wall", check_gap_in_the_wall},
    {"recursion-and-stack", check_recursion_and_stack},
    {"swap-the-container", check_swap_the_container},
    {"when-to-mark", check_when_to_mark},
    {"counting-rooms", check_counting_rooms},
    {"round-the-swamp", check_round_the_swamp},
    {"straight-for-the-goal", check_straight_for_the_goal},
    {"eight-ways", check_eight_ways},
    {NULL},
};

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_lesson_tests(CAROM_SCENE_MAZE, "/maze-answers/", checks);
  return g_test_run();
}
