#include "maze/search-tree.h"
#include "mazes.h"

#include <math.h>
#include <stdlib.h>

#define SIDE 12

/* The searches as a textbook writes them, to hold the real ones to. */
typedef struct {
  const CaromMaze *maze;
  const CaromSolver *solver;
  CaromOrder order;
  bool marked[SIDE * SIDE];
  uint32_t calls;
  GString *trace;
} Model;

static void note(GString *trace, const char *event, CaromCell cell) {
  g_string_append_printf(trace, "%s%s ", event, carom_cell_format(cell, false).text);
}

/* True once the search is to stop. */
static bool recurse(Model *model, CaromCell cell, uint32_t depth) {
  if (depth > CAROM_SEARCH_MAX_DEPTH)
    return true;
  model->calls++;
  CaromTile tile = carom_maze_get_tile(model->maze, cell);
  if (tile == CAROM_TILE_GOAL) {
    note(model->trace, "goal", cell);
    return !model->solver->all_paths;
  }
  if (tile == CAROM_TILE_WALL || model->marked[carom_maze_index(model->maze, cell)])
    return false;
  model->marked[carom_maze_index(model->maze, cell)] = model->solver->marks;
  note(model->trace, "enter", cell);
  for (unsigned i = 0; i < model->order.neighbourhood->count; i++)
    if (recurse(model, carom_cell_move(cell, carom_order_get_move(&model->order, i)), depth + 1))
      return true;
  if (model->solver->erases)
    model->marked[carom_maze_index(model->maze, cell)] = false;
  note(model->trace, "back", cell);
  return false;
}

static int estimate(const Model *model, CaromCell from) {
  int least = 2 * SIDE;
  for (int32_t row = 0; row < model->maze->rows; row++)
    for (int32_t column = 0; column < model->maze->columns; column++)
      if (carom_maze_get_tile(model->maze, (CaromCell){row, column}) == CAROM_TILE_GOAL)
        least = MIN(least, abs(row - from.row) + abs(column - from.column));
  return model->solver == &carom_solver_astar ? least : 0;
}

/* With no estimate, taking the least f and then the oldest is breadth-first search. */
static void take_in_turn(Model *model) {
  const CaromMaze *maze = model->maze;
  int g[SIDE * SIDE] = {0}, rank[SIDE * SIDE] = {0}, clock = 0;
  g[carom_maze_index(maze, maze->start)] = rank[carom_maze_index(maze, maze->start)] = 1;
  for (;;) {
    int best = -1;
    for (int i = 0; i < SIDE * SIDE; i++)
      if (rank[i] > 0 && (best < 0 || rank[i] < rank[best]))
        best = i;
    if (best < 0)
      return;
    rank[best] = 0;
    CaromCell cell = {best / maze->columns, best % maze->columns};
    note(model->trace, maze->tiles[best] == CAROM_TILE_GOAL ? "goal" : "enter", cell);
    if (maze->tiles[best] == CAROM_TILE_GOAL)
      return;
    for (int i = 0; i < CAROM_N_DIRECTIONS; i++) {
      CaromCell next = carom_cell_neighbour(cell, model->order.directions[i]);
      if (carom_maze_get_tile(maze, next) == CAROM_TILE_WALL)
        continue;
      size_t index = carom_maze_index(maze, next);
      if (g[index] == 0 || g[best] + 1 < g[index]) {
        g[index] = g[best] + 1;
        int h = estimate(model, next);
        rank[index] = ((g[index] + h) * 100 + h) * 1000 + clock++;
      }
    }
  }
}

static void assert_legal_path(const CaromSearch *search) {
  const GArray *path = carom_search_get_path(search);
  g_assert_cmpint(path != NULL, ==, search->status == CAROM_SEARCH_FOUND);
  if (!path)
    return;
  const CaromCell *cells = (const CaromCell *)path->data;
  g_assert_cmpuint(path->len, ==, search->counts.moves + 1);
  g_assert_true(carom_cell_equal(cells[0], search->maze->start));
  for (guint i = 0; i < path->len; i++) {
    g_assert_cmpint(carom_maze_get_tile(search->maze, cells[i]), ==,
                    i + 1 == path->len ? CAROM_TILE_GOAL : CAROM_TILE_OPEN);
    if (i > 0)
      g_assert_cmpint(
          abs(cells[i].row - cells[i - 1].row) + abs(cells[i].column - cells[i - 1].column), ==, 1);
  }
}

static CaromSearch *start_random_search(CaromRandom *random, const CaromSolver *solver) {
  g_autoptr(CaromMaze) maze = make_random_maze(random, solver->erases ? 4 : SIDE);
  return carom_search_new(maze, solver, carom_order_nth(carom_random_below(random, CAROM_N_ORDERS)),
                          CAROM_SEARCH_BUDGET);
}

static void test_agrees_with_model(const void *data) {
  const CaromSolver *solver = data;
  CaromRandom random = carom_random_seeded(1);
  for (int i = 0; i < 200; i++) {
    g_autoptr(CaromSearch) search = start_random_search(&random, solver);
    g_autoptr(GString) expected = g_string_new(NULL), trace = g_string_new(NULL);
    Model model = {search->maze, solver, search->order, .trace = expected};
    if (solver->backtracks)
      recurse(&model, search->maze->start, 1);
    else
      take_in_turn(&model);
    while (search->status == CAROM_SEARCH_RUNNING) {
      carom_search_run(search, 1);
      note(trace, carom_step_kind_get_id(search->step), search->cell);
    }
    g_assert_cmpstr(trace->str, ==, expected->str);
    if (solver->backtracks)
      g_assert_cmpuint(search->counts.calls, ==, model.calls);
    assert_legal_path(search);

    int32_t shortest = carom_maze_measure_shortest(search->maze);
    if (solver->marks)
      g_assert_cmpint(search->status, ==, shortest < 0 ? CAROM_SEARCH_NO_PATH : CAROM_SEARCH_FOUND);
    if (shortest >= 0 && (solver->all_paths || !solver->backtracks))
      g_assert_cmpint(search->counts.fewest_moves, ==, shortest);
  }
}

static const CaromNeighbourhood king = {
    8,
    {{{1, 0}, 1},
     {{-1, 0}, 1},
     {{0, 1}, 1},
     {{0, -1}, 1},
     {{1, 1}, G_SQRT2},
     {{-1, -1}, G_SQRT2},
     {{1, -1}, G_SQRT2},
     {{-1, 1}, G_SQRT2}},
};

static double get_move_cost(const CaromMaze *maze, CaromCell from, CaromCell to) {
  int rows = abs(to.row - from.row), columns = abs(to.column - from.column);
  return MAX(rows, columns) == 1 ? hypot(rows, columns) * carom_maze_get_cost(maze, to) : INFINITY;
}

/* Bellman and Ford's method, with a king's moves. Unless `weighted`, each move costs 1. */
static double find_least_cost(const CaromMaze *maze, bool weighted) {
  const int n = maze->rows * maze->columns;
  double costs[SIDE * SIDE] = {0}, least = INFINITY;
  for (int i = 0; i < n; i++)
    costs[i] = (size_t)i == carom_maze_index(maze, maze->start) ? 0 : INFINITY;
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = 0; i < n * n; i++) {
      const int from = i / n, to = i % n;
      double cost = get_move_cost(maze, (CaromCell){from / maze->columns, from % maze->columns},
                                  (CaromCell){to / maze->columns, to % maze->columns});
      cost = costs[from] + (weighted || isinf(cost) ? cost : 1);
      if (maze->tiles[to] != CAROM_TILE_WALL && cost < costs[to]) {
        costs[to] = cost;
        changed = true;
      }
    }
  }
  for (int i = 0; i < n; i++)
    least = maze->tiles[i] == CAROM_TILE_GOAL ? fmin(least, costs[i]) : least;
  return least;
}

static void test_other_moves_and_costs(const void *data) {
  const CaromSolver *solver = data;
  const CaromOrder order = {{2, 4, 0, 6, 3, 5, 1, 7}, &king};
  CaromRandom random = carom_random_seeded(4);
  for (int i = 0; i < 100; i++) {
    g_autoptr(CaromMaze) plain = make_random_maze(&random, solver->erases ? 3 : SIDE);
    uint8_t costs[SIDE * SIDE];
    for (size_t k = 0; k < sizeof costs; k++)
      costs[k] = (uint8_t)(1 + carom_random_below(&random, 1 + i % 9));
    g_autoptr(CaromMaze) maze = carom_maze_copy_with_costs(plain, costs);
    g_assert_false(carom_maze_equal(maze, plain));
    g_autoptr(CaromSearch) search = carom_search_new(maze, solver, order, CAROM_SEARCH_BUDGET);
    g_autoptr(CaromSearch) by_line = carom_search_copy(search);
    g_autoptr(GString) expected = g_string_new(NULL), trace = g_string_new(NULL);
    while (search->status == CAROM_SEARCH_RUNNING) {
      carom_search_run(search, 1);
      note(trace, carom_step_kind_get_id(search->step), search->cell);
    }
    while (by_line->counts.steps < search->counts.steps)
      g_assert_true(carom_search_run_line(by_line));
    assert_same_state(by_line, search);
    if (solver->backtracks) {
      recurse(&(Model){maze, solver, order, .trace = expected}, maze->start, 1);
      g_assert_cmpstr(trace->str, ==, expected->str);
      continue;
    }
    const bool weighted = solver == &carom_solver_astar;
    const double least = find_least_cost(maze, weighted);
    const GArray *path = carom_search_get_path(search);
    g_assert_cmpint(path == NULL, ==, isinf(least) != 0);
    double cost = 0;
    for (guint k = 1; path && k < path->len; k++)
      cost += get_move_cost(maze, g_array_index(path, CaromCell, k - 1),
                            g_array_index(path, CaromCell, k));
    g_assert_true(isfinite(cost));
    if (path)
      g_assert_cmpfloat_with_epsilon(weighted ? cost : path->len - 1, least, 1e-9);
  }
}

static void test_lines_make_steps(const void *data) {
  CaromRandom random = carom_random_seeded(2);
  for (int i = 0; i < 25; i++) {
    g_autoptr(CaromSearch) by_step = start_random_search(&random, data);
    g_autoptr(CaromSearch) by_line =
        carom_search_new(by_step->maze, data, by_step->order, CAROM_SEARCH_BUDGET);
    while (by_step->status == CAROM_SEARCH_RUNNING && by_step->counts.steps < 60) {
      carom_search_run(by_step, 1);
      g_assert_true(carom_search_run_line(by_line));
      g_autoptr(CaromSearch) mixed = carom_search_copy(by_line);
      carom_search_run(mixed, 1);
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
  static const char *const mazes[] = {"S../.#./..G", "S.#G", "$", "S#G", "S/./G"};
  for (CaromListingLanguage language = 0; language < CAROM_N_LISTINGS; language++) {
    g_autoptr(GArray) listing = carom_listing_new(solver, language, CAROM_ORDER_DEFAULT);
    for (guint i = 0; i < listing->len; i++) {
      const CaromListingLine *line = &g_array_index(listing, CaromListingLine, i);
      g_assert_cmpint(g_utf8_strlen(line->text, -1) + 2L * line->indent, <=, CAROM_LISTING_WIDTH);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(mazes); i++) {
      g_autoptr(CaromSearch) search = start_search(mazes[i], solver->id, "DURL");
      while (carom_search_run_line(search))
        g_assert_cmpint(carom_listing_find_line(listing, search->line) < 0, ==,
                        search->line == CAROM_LINE_DONE);
      g_assert_cmpint(search->status, !=, CAROM_SEARCH_RUNNING);
    }
  }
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
  CaromRandom random = carom_random_seeded(3);
  for (int i = 0; i < 100; i++) {
    g_autoptr(CaromSearch) search =
        start_random_search(&random, i % 2 ? &carom_solver_astar : &carom_solver_bfs);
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
  static const char *const bad[] = {"", "DUR", "DURR", "DURX", "DURLL"};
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
  add_for_each_solver("other-moves-and-costs", test_other_moves_and_costs);
  add_for_each_solver("lines-make-steps", test_lines_make_steps);
  add_for_each_solver("row-is-complete", test_row_is_complete);
  g_test_add_func("/search/post", test_post);
  g_test_add_func("/search/refusals", test_refusals);
  g_test_add_func("/search/closed-rooms", test_closed_rooms);
  g_test_add_func("/search/budget", test_budget);
  g_test_add_func("/search/next-item-is-taken", test_next_item_is_taken);
  g_test_add_func("/search/tree", test_tree);
  g_test_add_func("/search/orders", test_orders);
  return g_test_run();
}
