#include "maze/narration.h"
#include "mazes.h"

#include <string.h>

#define ROOM "S../.../..G"
#define CLOSED "S.#G/..##"

static void test_steps(void) {
  static const struct {
    const char *maze, *solver;
    uint32_t step;
    const char *headline, *reason;
  } cases[] = {
      {POST_MAZE, "dfs", 0, "start at (1, 1)", "down, up, right, left"},
      {POST_MAZE, "dfs", 1, "the start, (1, 1)", "first call"},
      {POST_MAZE, "dfs", 2, "Enter (1, 2), at depth 2", "next free way in the order leads right"},
      {POST_MAZE, "dfs", 3, "Enter (2, 2)", "tries down first"},
      {POST_MAZE, "dfs", 18, "Dead end: every neighbour of (8, 4)", "(8, 3). The mark stays"},
      {POST_MAZE, "dfs-erase", 20, "from (8, 2)", "Erase its mark and go back to (8, 1)"},
      {POST_MAZE, "dfs", 23, "Enter (5, 1)", "Back at (6, 1), there is a way left to try: up"},
      {POST_MAZE, "dfs", 41, "(7, 7) is a goal, reached in 18 moves", "on the stack"},
      {CLOSED, "dfs-erase", 8, "Enter (0, 1) again: this is entry number 2", "erased"},
      {CLOSED, "dfs", 8, "(0, 0)", "no path"},
      {CLOSED, "dfs-unmarked", 3, "Enter (0, 0) again", "no mark"},
      {CLOSED, "dfs-unmarked", 1000, "more than 1000 calls", "never return"},
      {CLOSED, "bfs", 3, "Take (0, 1), at distance 1", "no new neighbours"},
      {CLOSED, "bfs", 4, "Take (1, 1)", "no path"},
      {"S./.G", "dfs-all", 3, "reached in 2 moves", "path number 1"},
      {ROOM, "dfs-all", 1000, "(0, 0)", "12 paths in all"},
      {ROOM, "bfs", 1, "Take (0, 0)", "queue: (1, 0), (0, 1)."},
      {ROOM, "astar", 2, "Take (1, 0), which has the least f: 1 + 3 = 4", "(2, 0), (1, 1)."},
      {ROOM, "astar", 5, "reached in 4 moves", "reached from"},
      {ROOM, "dfs-stack", 1, "the start, (0, 0)", "bottom of the stack"},
      {ROOM, "stack", 2, "Take (0, 1), at distance 1, from the top", "stack: (1, 1), (0, 2)."},
      {"S7G/...", "dijkstra", 1, "least cost so far: 0", "(1, 0) ∞ → 1, (0, 1) ∞ → 7."},
      {ROOM, "greedy", 2, "h = 3", "(2, 0), (1, 1)."},
      {CLOSED, "flood", 5, "finds (0, 3), and region 2 begins", "whole: 1 cell."},
      {ROOM, "bfs-late-mark", 6, "Take (1, 1) again", "with no mark"},
      {"SG", "dfs-no-return", 2, "(0, 1) is a goal", "drops the result"},
      {ROOM, "dfs-no-bounds", 3, "reads (3, 0)", "Java and Python stop"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromSearch) search = start_search(cases[i].maze, cases[i].solver, "DURL");
    carom_search_run(search, cases[i].step);
    g_auto(CaromNarration) sentence = carom_search_describe(search, false, false);
    assert_says(sentence.headline, cases[i].headline);
    assert_says(sentence.reason, cases[i].reason);
  }
}

/* Each line's headline, with the top item's state, counted from 1. */
static char *tell_lines(const char *maze, const char *solver) {
  g_autoptr(CaromSearch) search = start_search(maze, solver, "RLDU");
  GString *story = g_string_new(NULL);
  while (carom_search_run_line(search)) {
    g_auto(CaromNarration) sentence = carom_search_describe(search, true, true);
    g_assert_cmpuint(strlen(sentence.reason), >, 0);
    g_string_append_printf(story, "%s ", sentence.headline);
    if (carom_search_count_items(search) > 0) {
      g_auto(CaromNarration) row = carom_search_describe_item(
          search, carom_search_get_item(search, 0), CAROM_LISTING_PSEUDOCODE, true);
      g_string_append_printf(story, "[%s %s] ", row.headline, row.reason);
    }
  }
  return g_string_free(story, false);
}

static void test_lines(void) {
  static const char *const cases[][3] = {
      {"SG", "dfs",
       "From (1, 1), try right: (1, 2). [search((1, 1), 1) trying →] "
       "Call search((1, 2), 2). [search((1, 1), 1) trying →] "
       "search((1, 2), 2) begins. [search((1, 2), 2) running] "
       "(1, 2) is a goal, reached in 1 move. [search((1, 2), 2) returns success] "
       "search((1, 1), 1) returns success. [search((1, 1), 1) returns success] "
       "The first call has returned."},
      {"S#G", "dfs-erase",
       "(1, 2) is a wall. [search((1, 2), 2) returns failure] Back in search((1, 1), 1)."},
      {"S#G", "dfs-erase",
       "search((1, 1), 1) returns failure. [search((1, 1), 1) returns failure]"},
      {"S.#G", "dfs-all", "(1, 1) is marked already. [search((1, 1), 3) returns]"},
      {"S.#G", "dfs-unmarked", "no room for search((1, 3), 1001)"},
      {"S.#G", "bfs",
       "(1, 2) is free. dist of (1, 2) becomes 1. (1, 2) was reached from (1, 1). (1, 2) joins the back of the queue. [(1, 2) distance 1]"},
      {"S.#G", "bfs", "0 cells are waiting. There is no path."},
      {"S.#G", "astar", "with f = 1 + 2 = 3. [(1, 2) g 1 + h 2 = f 3]"},
      {"S.#G", "astar", "(1, 1) has been reached already"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *story = tell_lines(cases[i][0], cases[i][1]);
    assert_says(story, cases[i][2]);
  }
}

static CaromSearch *finish(const char *maze, const char *solver, const char *order) {
  CaromSearch *search = start_search(maze, solver, order);
  g_assert_null(carom_search_dup_outcome(search, (CaromOptimum){0}));
  carom_search_run(search, UINT32_MAX);
  return search;
}

static void test_outcomes(void) {
  static const char *const cases[][3] = {
      {"S.G/.../...", "dfs", "6 moves is not a shortest one: the shortest has 2"},
      {"S.G", "dfs", "is a shortest one. Depth-first search does not promise"},
      {ROOM, "bfs", "4 moves is a shortest one."},
      {ROOM, "dfs-all", "12 paths; the shortest has length 4"},
      {CLOSED, "astar", "no path"},
      {ROOM, "dfs-unmarked", "does have a path"},
      {"S9G/...", "bfs",
       "length 2 is shortest but not cheapest: it costs 10, and the cheapest costs 4"},
      {"S9G/...", "dijkstra", "4 moves costs 4, and is a cheapest one."},
      {"S.G/.9./...", "dfs", "neither shortest nor cheapest"},
      {"S.G", "greedy", "This search does not promise"},
      {CLOSED, "flood", "2 regions, of sizes 4, 1."},
      {ROOM, "dfs-no-return", "reports no path, although it reached a goal"},
      {ROOM, "dfs-no-bounds", "outside its array. The maze does have a path"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromSearch) search = finish(cases[i][0], cases[i][1], "DURL");
    g_autofree char *outcome = carom_search_dup_outcome(
        search, carom_maze_measure_optimum(search->maze, &carom_four_moves));
    assert_says(outcome, cases[i][2]);
  }
}

static void test_race(void) {
  g_autoptr(CaromSearch) deep = finish("S.G/.../...", "dfs", "DURL");
  g_autoptr(CaromSearch) lucky = finish("S.G/.../...", "dfs", "RDLU");
  g_autoptr(CaromSearch) guided = finish("S.G/.../...", "astar", "DURL");
  g_autofree char *solvers = carom_search_dup_race_summary(deep, guided);
  g_assert_cmpstr(solvers, ==,
                  "“A* search” entered fewer cells: 2 against 6. "
                  "“A* search” found the shorter path: 2 against 6 moves.");
  g_autofree char *orders = carom_search_dup_race_summary(lucky, deep);
  assert_says(orders, "“right, down, left, up” entered fewer");
  g_autofree char *draw = carom_search_dup_race_summary(lucky, guided);
  g_assert_cmpstr(draw, ==, "Both entered as many cells: 2. Their paths are equally long.");
}

static void test_trap(void) {
  g_autoptr(CaromMaze) maze = make_closed_room(8);
  g_autoptr(CaromSearch) search =
      carom_search_new(maze, &carom_solver_dfs_erase, CAROM_ORDER_DEFAULT, 5000);
  carom_search_run(search, 64);
  g_assert_null(carom_search_dup_repeat_note(search));
  carom_search_run(search, UINT32_MAX);
  g_autofree char *note = carom_search_dup_repeat_note(search);
  assert_says(note, "only 64 cells");
  g_auto(CaromNarration) sentence = carom_search_describe(search, true, false);
  assert_says(sentence.headline, "Stopped after 5000 steps");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/narration/steps", test_steps);
  g_test_add_func("/narration/lines", test_lines);
  g_test_add_func("/narration/outcomes", test_outcomes);
  g_test_add_func("/narration/race", test_race);
  g_test_add_func("/narration/trap", test_trap);
  return g_test_run();
}
