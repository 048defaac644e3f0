#include "maze/search-tree.h"
#include "mazes.h"

#include <math.h>
#include <stdlib.h>

#define SIDE 12
#define CELLS (SIDE * SIDE)

/* The searches as a textbook writes them, to hold the real ones to. */
typedef struct {
  const CaromMaze *maze;
  const CaromSolver *solver;
  CaromOrder order;
  bool marked[CELLS];
  uint32_t calls;
  GString *trace;
} Model;

static bool is(const Model *model, const char *id) {
  return g_str_equal(model->solver->id, id);
}

static void note(GString *trace, const char *event, CaromCell cell) {
  g_string_append_printf(trace, "%s%s ", event, carom_cell_format(cell, false).text);
}

static bool is_wall(const Model *model, int32_t row, int32_t column) {
  return carom_maze_get_tile(model->maze, (CaromCell){row, column}) == CAROM_TILE_WALL;
}

static bool is_octile(const Model *model) {
  return g_str_equal(model->order.neighbourhood->id, "octile");
}

static bool cuts_corner(const Model *model, CaromCell from, CaromCell to) {
  return is_octile(model) && from.row != to.row && from.column != to.column &&
         (is_wall(model, from.row, to.column) || is_wall(model, to.row, from.column));
}

/* INFINITY if no move leads there. */
static double get_move_cost(const Model *model, CaromCell from, CaromCell to) {
  const int rows = abs(to.row - from.row), columns = abs(to.column - from.column);
  if (MAX(rows, columns) != 1 || (rows + columns == 2 && model->order.neighbourhood->count == 4) ||
      is_wall(model, to.row, to.column) || cuts_corner(model, from, to))
    return INFINITY;
  return (is_octile(model) ? hypot(rows, columns) : 1) * carom_maze_get_cost(model->maze, to);
}

static CaromCell get_cell(const Model *model, int index) {
  return (CaromCell){index / model->maze->columns, index % model->maze->columns};
}

/* True once the search is to stop. */
static bool recurse(Model *model, CaromCell cell, uint32_t depth) {
  if (depth > CAROM_SEARCH_MAX_DEPTH ||
      (is(model, "dfs-no-bounds") && !carom_maze_contains(model->maze, cell)))
    return true;
  model->calls++;
  CaromTile tile = carom_maze_get_tile(model->maze, cell);
  if (tile == CAROM_TILE_GOAL) {
    note(model->trace, "goal", cell);
    return !is(model, "dfs-all") && !is(model, "dfs-no-return");
  }
  if (tile == CAROM_TILE_WALL || model->marked[carom_maze_index(model->maze, cell)])
    return false;
  model->marked[carom_maze_index(model->maze, cell)] = model->solver->marks;
  note(model->trace, "enter", cell);
  for (unsigned i = 0; i < model->order.neighbourhood->count; i++) {
    const CaromCell next = carom_cell_move(cell, carom_order_get_move(&model->order, i));
    if (!cuts_corner(model, cell, next) && recurse(model, next, depth + 1))
      return true;
  }
  if (model->solver->erases)
    model->marked[carom_maze_index(model->maze, cell)] = false;
  note(model->trace, "back", cell);
  return false;
}

/* The Manhattan, Chebyshev or octile distance to the nearest goal. */
static double estimate(const Model *model, CaromCell from) {
  const double diagonal = is_octile(model) ? G_SQRT2 : 8.0 / model->order.neighbourhood->count;
  double least = INFINITY;
  for (int i = 0; i < model->maze->rows * model->maze->columns; i++) {
    const int a = abs(get_cell(model, i).row - from.row),
              b = abs(get_cell(model, i).column - from.column);
    if (model->maze->tiles[i] == CAROM_TILE_GOAL)
      least = fmin(least, abs(a - b) + diagonal * MIN(a, b));
  }
  return is(model, "astar") || is(model, "greedy") ? least : 0;
}

typedef struct {
  CaromCell cell;
  double key, h;
} Waiting;

/* The least key, then the least h, then the oldest. */
static Waiting take_next(const Model *model, GArray *list) {
  const Waiting *all = (const Waiting *)list->data;
  guint best = is(model, "stack") ? list->len - 1 : 0;
  for (guint i = 1; model->solver->weighs && i < list->len; i++)
    if (fabs(all[i].key - all[best].key) > 1e-9 ? all[i].key < all[best].key
                                                : all[i].h < all[best].h - 1e-9)
      best = i;
  const Waiting taken = all[best];
  g_array_remove_index(list, best);
  return taken;
}

static void take_in_turn(Model *model, CaromCell start) {
  const CaromMaze *maze = model->maze;
  const bool late = is(model, "bfs-late-mark"),
             improves = is(model, "dijkstra") || is(model, "astar");
  double g[CELLS] = {0};
  g_autoptr(GArray) list = g_array_new(false, false, sizeof(Waiting));
  g_array_append_vals(list, &(Waiting){start}, 1);
  while (list->len > 0) {
    const CaromCell cell = take_next(model, list).cell;
    const bool goal = !is(model, "flood") && carom_maze_get_tile(maze, cell) == CAROM_TILE_GOAL;
    model->marked[carom_maze_index(maze, cell)] = true;
    note(model->trace, goal ? "goal" : "enter", cell);
    if (goal)
      return;
    for (unsigned i = 0; i < model->order.neighbourhood->count; i++) {
      const CaromCell next = carom_cell_move(cell, carom_order_get_move(&model->order, i));
      const double cost = g[carom_maze_index(maze, cell)] + get_move_cost(model, cell, next);
      if (isinf(cost))
        continue;
      const size_t index = carom_maze_index(maze, next);
      if (model->marked[index] && !(improves && cost < g[index] - 1e-9))
        continue;
      for (guint k = 0; improves && k < list->len; k++)
        if (carom_cell_equal(g_array_index(list, Waiting, k).cell, next))
          g_array_remove_index(list, k);
      model->marked[index] = !late;
      g[index] = cost;
      const double h = estimate(model, next);
      g_array_append_vals(list, &(Waiting){next, improves ? cost + h : h, h}, 1);
    }
  }
}

static void run_model(Model *model) {
  if (model->solver->backtracks)
    recurse(model, model->maze->start, 1);
  else if (!is(model, "flood"))
    take_in_turn(model, model->maze->start);
  for (int i = 0; is(model, "flood") && i < model->maze->rows * model->maze->columns; i++)
    if (model->maze->tiles[i] != CAROM_TILE_WALL && !model->marked[i])
      take_in_turn(model, get_cell(model, i));
}

/* Bellman and Ford's method. Unless `weighted`, each move costs 1. */
static double find_least_cost(const Model *model, bool weighted) {
  const CaromMaze *maze = model->maze;
  const int n = maze->rows * maze->columns;
  double costs[CELLS] = {0}, least = INFINITY;
  for (int i = 0; i < n; i++)
    costs[i] = (size_t)i == carom_maze_index(maze, maze->start) ? 0 : INFINITY;
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = 0; i < n * 9; i++) {
      const CaromCell from = get_cell(model, i / 9);
      const CaromCell to = {from.row + i % 9 / 3 - 1, from.column + i % 3 - 1};
      const double cost = get_move_cost(model, from, to),
                   total = costs[i / 9] + (weighted ? cost : 1);
      if (isfinite(cost) && total < costs[carom_maze_index(maze, to)]) {
        costs[carom_maze_index(maze, to)] = total;
        changed = true;
      }
    }
  }
  for (int i = 0; i < n; i++)
    least = maze->tiles[i] == CAROM_TILE_GOAL ? fmin(least, costs[i]) : least;
  return isinf(least) ? -1 : least;
}

static void assert_legal_path(const Model *model, const CaromSearch *search) {
  const GArray *path = carom_search_get_path(search);
  g_assert_cmpint(path != NULL, ==, search->status == CAROM_SEARCH_FOUND);
  if (!path)
    return;
  const CaromCell *cells = (const CaromCell *)path->data;
  g_assert_cmpuint(path->len, ==, search->counts.moves + 1);
  g_assert_true(carom_cell_equal(cells[0], search->maze->start));
  double cost = 0;
  for (guint i = 0; i < path->len; i++) {
    g_assert_cmpint(carom_maze_get_tile(search->maze, cells[i]), ==,
                    i + 1 == path->len ? CAROM_TILE_GOAL : CAROM_TILE_OPEN);
    cost += i > 0 ? get_move_cost(model, cells[i - 1], cells[i]) : 0;
  }
  g_assert_cmpfloat_with_epsilon(carom_search_get_path_cost(search), cost, 1e-9);
}

/* Each kind of moves in turn, with and without costs. */
static CaromSearch *start_random_search(CaromRandom *random, const CaromSolver *solver, int turn) {
  const CaromNeighbourhood *moves = carom_neighbourhoods[turn % 3];
  const uint32_t side = solver->erases                           ? 3 + (moves->count == 4)
                        : solver->fault == CAROM_FAULT_LATE_MARK ? 6
                                                                 : SIDE;
  g_autoptr(CaromMaze) maze = add_random_costs(make_random_maze(random, side), random,
                                               turn % 2 ? 1 : 2 + (unsigned)turn % 8);
  return carom_search_new(maze, solver, make_random_order(random, moves), CAROM_SEARCH_BUDGET);
}

static void test_agrees_with_model(const void *data) {
  const CaromSolver *solver = data;
  CaromRandom random = carom_random_seeded(1);
  for (int i = 0; i < 300; i++) {
    g_autoptr(CaromSearch) search = start_random_search(&random, solver, i);
    g_autoptr(GString) expected = g_string_new(NULL), trace = g_string_new(NULL);
    Model model = {search->maze, solver, search->order, .trace = expected};
    run_model(&model);
    while (search->status == CAROM_SEARCH_RUNNING) {
      carom_search_run(search, 1);
      note(trace, carom_step_kind_get_id(search->step), search->cell);
    }
    g_assert_cmpstr(trace->str, ==, expected->str);
    if (solver->backtracks && search->status != CAROM_SEARCH_OUT_OF_BOUNDS)
      g_assert_cmpuint(search->counts.calls, ==, model.calls);
    assert_legal_path(&model, search);

    const CaromOptimum optimum =
        carom_maze_measure_optimum(search->maze, search->order.neighbourhood);
    g_assert_cmpfloat(optimum.moves, ==, find_least_cost(&model, false));
    g_assert_cmpfloat_with_epsilon(optimum.cost, find_least_cost(&model, true), 1e-9);
    if (solver->fault != CAROM_FAULT_NONE || solver->fills)
      continue;
    g_assert_cmpint(search->status, ==,
                    optimum.moves < 0 ? CAROM_SEARCH_NO_PATH : CAROM_SEARCH_FOUND);
    if (optimum.moves >= 0 && (solver->all_paths || solver->promise == CAROM_PROMISE_SHORTEST))
      g_assert_cmpint(search->counts.fewest_moves, ==, optimum.moves);
    if (optimum.moves >= 0 && solver->promise == CAROM_PROMISE_CHEAPEST)
      g_assert_cmpfloat_with_epsilon(carom_search_get_path_cost(search), optimum.cost, 1e-9);
  }
}

static void test_lines_make_steps(const void *data) {
  CaromRandom random = carom_random_seeded(2);
  for (int i = 0; i < 24; i++) {
    g_autoptr(CaromSearch) by_step = start_random_search(&random, data, i);
    g_autoptr(CaromSearch) by_line =
        carom_search_new(by_step->maze, data, by_step->order, CAROM_SEARCH_BUDGET);
    while (by_step->status == CAROM_SEARCH_RUNNING && by_step->counts.steps < 40) {
      carom_search_run(by_step, 1);
      g_assert_true(carom_search_run_line(by_line));
      g_autoptr(CaromSearch) mixed = carom_search_copy(by_line);
      carom_search_run(mixed, by_line->lines > 0);
      while (by_line->lines > 0)
        g_assert_true(carom_search_run_line(by_line));
      assert_same_state(by_line, by_step);
      assert_same_state(mixed, by_step);
    }
  }
}

static void test_row_is_complete(const void *data) {
  const CaromSolver *solver = data;
  g_assert_true(carom_solver_find(solver->id) == solver);
  g_assert_cmpstr(solver->name, !=, solver->summary);
}

static void test_regions(void) {
  g_autoptr(CaromSearch) search = start_search("S.#../###.#/.#..#/.####/..#.G", "flood", "DURL");
  carom_search_run(search, UINT32_MAX);
  g_assert_cmpint(search->status, ==, CAROM_SEARCH_DONE);
  static const uint32_t sizes[] = {2, 5, 4, 2};
  g_assert_cmpuint(search->counts.regions, ==, G_N_ELEMENTS(sizes));
  for (uint32_t i = 0; i < G_N_ELEMENTS(sizes); i++)
    g_assert_cmpuint(carom_search_get_region_size(search, i + 1), ==, sizes[i]);
  g_assert_cmpuint(carom_search_get_region(search, (CaromCell){2, 2}), ==, 2);
  g_assert_cmpuint(carom_search_get_region(search, (CaromCell){2, 1}), ==, 0);
  g_autofree CaromSearchTree *tree = carom_search_tree_new(search);
  g_assert_cmpint(tree->nodes[2].parent, ==, -1);
  g_assert_cmpint(tree->nodes[3].parent, ==, 2);
}

/* Marked late, a cell is taken once for each shortest path to it: a binomial coefficient. */
static void test_late_marks(void) {
  g_autoptr(CaromMaze) room = make_closed_room(5), hall = make_closed_room(30);
  g_autoptr(CaromSearch) search =
      carom_search_new(room, &carom_solver_bfs_late_mark, CAROM_ORDER_DEFAULT, CAROM_SEARCH_BUDGET);
  carom_search_run(search, UINT32_MAX);
  g_assert_cmpuint(carom_search_get_cell_counts(search, (CaromCell){4, 4}).entries, ==, 70);
  g_assert_cmpuint(search->counts.repeats, ==, search->counts.entered - 25);
  g_autoptr(CaromSearch) large =
      carom_search_new(hall, &carom_solver_bfs_late_mark, CAROM_ORDER_DEFAULT, CAROM_SEARCH_BUDGET);
  carom_search_run(large, UINT32_MAX);
  g_assert_cmpint(large->status, ==, CAROM_SEARCH_OVERFLOW);
}

/* The diagonal into the 9 costs 9√2, and the way round it 1 + 9. */
static void test_improved_cost(void) {
  g_autoptr(CaromMaze) maze = parse_maze("S.#G/.9##");
  g_autoptr(CaromSearch) search =
      carom_search_new(maze, &carom_solver_dijkstra,
                       carom_order_convert(CAROM_ORDER_DEFAULT, &carom_octile_moves), 100);
  carom_search_run(search, 2);
  const CaromCellCosts costs = carom_search_get_cell_costs(search, (CaromCell){1, 1});
  g_assert_cmpfloat(costs.g, ==, 10);
  g_assert_cmpfloat_with_epsilon(costs.replaced, 9 * G_SQRT2, 1e-7);
  carom_search_run(search, 1);
  g_assert_cmpfloat(carom_search_get_cell_costs(search, (CaromCell){1, 1}).replaced, ==, 0);
}

static void test_post(void) {
  g_autoptr(CaromSearch) search = start_search(POST_MAZE, "dfs-erase", "DURL");
  carom_search_run(search, 20);
  assert_cell(search->cell, 8, 2);
  assert_cell(carom_search_get_current(search), 8, 1);
  g_assert_cmpuint(search->counts.size, ==, 14);
  CaromSearchItem leaving = carom_search_get_item(search, 0);
  assert_cell(leaving.cell, 8, 2);
  g_assert_cmpint(leaving.returns, ==, CAROM_RETURNS_FAILURE);
  g_assert_cmpint(carom_search_get_item(search, 1).trying, ==, CAROM_RIGHT);
  g_assert_cmpuint(carom_search_get_flags(search, leaving.cell), ==,
                   CAROM_CELL_ENTERED | CAROM_RIGHT);

  carom_search_run(search, UINT32_MAX);
  g_assert_cmpuint(search->counts.entered, ==, 29);
  g_assert_cmpuint(search->counts.calls, ==, 78);
  g_assert_cmpuint(search->counts.backtracks, ==, 11);
  g_assert_cmpuint(search->counts.moves, ==, 18);
  for (uint32_t frames = 19; frames > 0; frames--) {
    g_assert_cmpuint(carom_search_count_items(search), ==, frames);
    g_assert_cmpint(carom_search_get_item(search, 0).returns, ==, CAROM_RETURNS_SUCCESS);
    g_assert_true(carom_search_run_line(search));
  }
  g_assert_false(carom_search_run_line(search));
}

static void test_refusals(void) {
  g_autoptr(CaromSearch) search = start_search("S#/.#/#G", "dfs", "DURL");
  g_autoptr(GString) refused = g_string_new(NULL);
  while (carom_search_run_line(search)) {
    CaromProbe probe = carom_search_get_probe(search);
    if (probe.refusal != CAROM_REFUSAL_NONE)
      note(refused, (const char *[]){"", "outside", "wall", "marked"}[probe.refusal], probe.cell);
  }
  g_assert_cmpstr(refused->str, ==,
                  "wall(2, 0) marked(0, 0) wall(1, 1) outside(1, -1) "
                  "outside(-1, 0) wall(0, 1) outside(0, -1) ");
}

static void test_closed_rooms(void) {
  static const uint32_t entries[] = {79, 2111, 153745};
  for (int32_t side = 3; side <= 5; side++) {
    g_autoptr(CaromMaze) maze = make_closed_room(side);
    g_autoptr(CaromSearch) search =
        carom_search_new(maze, &carom_solver_dfs_erase, CAROM_ORDER_DEFAULT, CAROM_SEARCH_BUDGET);
    carom_search_run(search, UINT32_MAX);
    uint32_t sum = 0;
    for (int32_t i = 0; i < side * side; i++)
      sum += carom_search_get_cell_counts(search, (CaromCell){i / side, i % side}).entries;
    g_assert_cmpuint(sum, ==, entries[side - 3]);
    g_assert_cmpuint(search->counts.entered, ==, sum);
    g_assert_cmpuint(search->counts.repeats, ==, sum - side * side);
  }
}

static void test_budget(void) {
  g_autoptr(CaromMaze) maze = parse_maze("S..G");
  for (uint32_t budget = 3; budget <= 4; budget++) {
    g_autoptr(CaromSearch) search =
        carom_search_new(maze, &carom_solver_dfs, CAROM_ORDER_DEFAULT, budget);
    carom_search_run(search, UINT32_MAX);
    g_assert_cmpuint(search->counts.steps, ==, budget);
    g_assert_cmpint(search->status, ==,
                    budget == 4 ? CAROM_SEARCH_FOUND : CAROM_SEARCH_OUT_OF_BUDGET);
  }
}

static void test_next_item_is_taken(void) {
  const CaromSolver *const solvers[] = {&carom_solver_astar, &carom_solver_bfs, &carom_solver_stack,
                                        &carom_solver_dijkstra, &carom_solver_greedy};
  CaromRandom random = carom_random_seeded(3);
  for (int i = 0; i < 100; i++) {
    g_autoptr(CaromSearch) search = start_random_search(&random, solvers[i % 5], i);
    for (carom_search_run(search, 1); search->status == CAROM_SEARCH_RUNNING;) {
      uint32_t queued = 0;
      for (int32_t k = 0; k < search->maze->rows * search->maze->columns; k++) {
        CaromCell cell = {k / search->maze->columns, k % search->maze->columns};
        queued += (carom_search_get_flags(search, cell) & CAROM_CELL_WAITING) != 0;
      }
      g_assert_cmpuint(carom_search_count_items(search), ==, queued);
      CaromSearchItem next = carom_search_get_item(search, 0);
      carom_search_run(search, 1);
      assert_cell(search->cell, next.cell.row, next.cell.column);
      g_assert_cmpuint(carom_search_get_cell_counts(search, next.cell).depth, ==, next.depth);
    }
  }
}

static void test_tree(void) {
  g_autoptr(CaromSearch) search = start_search(POST_MAZE, "dfs", "DURL");
  g_autofree CaromSearchTree *tree = carom_search_tree_new(search);
  g_assert_cmpuint(tree->count, ==, 30);
  g_assert_false(tree->cut);
  assert_cell(tree->nodes[17].cell, 5, 1);
  assert_cell(tree->nodes[tree->nodes[17].parent].cell, 6, 1);
  g_assert_cmpuint(tree->nodes[17].entered, ==, 23);
  g_assert_cmpuint(tree->nodes[17].left, ==, 24);
  g_assert_true(tree->nodes[29].goal);
  g_assert_cmpuint(tree->nodes[29].level, ==, 18);

  g_autoptr(CaromSearch) waves = start_search("S./.G", "bfs", "DURL");
  g_autofree CaromSearchTree *wide = carom_search_tree_new(waves);
  g_assert_cmpint(wide->nodes[2].parent, ==, 0);
  g_assert_cmpint(wide->nodes[3].parent, ==, 1);

  g_autoptr(CaromSearch) all = start_search("S..../...../...../....G", "dfs-all", "DURL");
  g_autofree CaromSearchTree *large = carom_search_tree_new(all);
  g_assert_cmpuint(large->count, ==, CAROM_TREE_MAX_NODES);
  g_assert_true(large->cut);
}

static void test_orders(void) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  CaromOrder order;
  for (unsigned i = 0; i < CAROM_N_ORDERS; i++) {
    CaromOrderText text = carom_order_format(carom_order_nth(i));
    g_assert_true(g_hash_table_add(seen, g_strdup(text.text)));
    g_assert_true(carom_order_parse(text.text, &order, NULL));
  }
  g_assert_true(carom_order_parse("rDlu", &order, NULL));
  g_assert_cmpstr(carom_order_format(order).text, ==, "RDLU");
  static const char *const compass[][2] = {{"E,S,W,N", "RDLU"},
                                           {"n，ne、E SE, S,SW,W,NW", "N,NE,E,SE,S,SW,W,NW"}};
  for (size_t i = 0; i < G_N_ELEMENTS(compass); i++) {
    g_assert_true(carom_order_parse(compass[i][0], &order, NULL));
    g_assert_cmpstr(carom_order_format(order).text, ==, compass[i][1]);
  }
  g_assert_cmpstr(
      carom_order_format(carom_order_convert(CAROM_ORDER_DEFAULT, &carom_octile_moves)).text, ==,
      "E,SE,S,SW,W,NW,N,NE");
  static const char *const bad[] = {
      "", "DUR", "DURR", "DURX", "DURLL", "E,SE,S,SW", "E,E,S,SW,W,NW,N,NE"};
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(carom_order_parse(bad[i], &order, &error));
    assert_says(error->message, "D, U, R and L");
  }
}

static void add_for_each_solver(const char *name, GTestDataFunc test) {
  for (const CaromSolver *const *solver = carom_solvers; *solver; solver++) {
    g_autofree char *path = g_strdup_printf("/solvers/%s/%s", (*solver)->id, name);
    g_test_add_data_func(path, *solver, test);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_for_each_solver("agrees-with-model", test_agrees_with_model);
  add_for_each_solver("lines-make-steps", test_lines_make_steps);
  add_for_each_solver("row-is-complete", test_row_is_complete);
  g_test_add_func("/search/regions", test_regions);
  g_test_add_func("/search/late-marks", test_late_marks);
  g_test_add_func("/search/improved-cost", test_improved_cost);
  g_test_add_func("/search/post", test_post);
  g_test_add_func("/search/refusals", test_refusals);
  g_test_add_func("/search/closed-rooms", test_closed_rooms);
  g_test_add_func("/search/budget", test_budget);
  g_test_add_func("/search/next-item-is-taken", test_next_item_is_taken);
  g_test_add_func("/search/tree", test_tree);
  g_test_add_func("/search/orders", test_orders);
  return g_test_run();
}
