#include "maze/narration.h"
#include "mazes.h"

/* Depth-first, it enters (0,0) (1,0) (2,0), goes back twice, and enters (0,1) (0,2) (1,2). */
#define FORK "S../.#./.#G"
#define ROOM "S../.../..G"

static void test_wrong_guesses(void) {
  static const struct {
    const char *maze, *solver;
    uint32_t step;
    CaromCell cell;
    const char *reason;
  } cases[] = {
      {FORK, "dfs", 0, {0, 1}, "start first"},
      {FORK, "dfs", 1, {1, 1}, "(1, 1) is a wall"},
      {FORK, "dfs", 1, {-1, 0}, "outside"},
      {FORK, "dfs", 1, {0, 1}, "a free way comes before right"},
      {FORK, "dfs", 1, {0, 2}, "not next to"},
      {FORK, "dfs", 2, {0, 1}, "does not go back as far as (0, 0)"},
      {FORK, "dfs", 3, {1, 0}, "on the current path"},
      {FORK, "dfs", 5, {1, 0}, "dead end"},
      {FORK, "dfs-erase", 5, {1, 0}, "(0, 0) it has tried going down"},
      {FORK, "dfs-erase", 4, {2, 0}, "(1, 0) it has tried going down"},
      {FORK, "dfs", 9, {0, 0}, "no more cells"},
      {"S.#G", "dfs", 2, {0, 0}, "no more cells"},
      {ROOM, "bfs", 1, {0, 1}, "number 2 in the queue"},
      {ROOM, "bfs", 1, {1, 1}, "not waiting yet"},
      {ROOM, "bfs", 2, {0, 0}, "taken already"},
      {".S.G", "astar", 1, {0, 0}, "has f = 4, and another cell has f = 2"},
      {ROOM, "astar", 2, {0, 1}, "has h = 3, and another cell has h = 2"},
      {ROOM, "astar", 1, {0, 1}, "waited longer"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromSearch) search = start_search(cases[i].maze, cases[i].solver, "DURL");
    carom_search_run(search, cases[i].step);
    g_auto(CaromGuessResult) guess = carom_guess_judge(search, cases[i].cell, false);
    g_assert_false(guess.right);
    assert_says(guess.reason, cases[i].reason);
  }
}

static void test_one_guess_is_right(void) {
  CaromRandom random = carom_random_seeded(4);
  for (int i = 0; i < 300; i++) {
    g_autoptr(CaromMaze) maze = make_random_maze(&random, 5);
    g_autoptr(CaromSearch) search =
        carom_search_new(maze, cycle_solvers(i), carom_order_nth(i % 23), CAROM_SEARCH_BUDGET);
    for (uint32_t lines = carom_random_below(&random, 200); lines > 0; lines--)
      carom_search_run_line(search);
    g_auto(CaromGuessResult) any = carom_guess_judge(search, maze->start, false);
    for (int32_t k = 0; k < 25; k++) {
      CaromCell cell = {k / 5, k % 5};
      g_auto(CaromGuessResult) guess = carom_guess_judge(search, cell, false);
      g_assert_cmpint(guess.right, ==, !any.over && carom_cell_equal(cell, any.expected));
      g_assert_cmpint(guess.reason == NULL, ==, guess.right);
    }
    if (!any.over) {
      carom_search_run(search, any.step - search->counts.steps);
      g_assert_cmpint(search->step, !=, CAROM_STEP_BACK);
      assert_cell(search->cell, any.expected.row, any.expected.column);
    }
  }
}

/* At any line, of any solver and moves, just one cell is right, and every other has a reason. */
static void test_one_cell_is_right(void) {
  CaromRandom random = carom_random_seeded(7);
  for (int i = 0; i < 210; i++) {
    g_autoptr(CaromMaze) maze = add_random_costs(make_random_maze(&random, 4), &random, 3);
    g_autoptr(CaromSearch) search = carom_search_new(
        maze, cycle_solvers(i), make_random_order(&random, carom_neighbourhoods[i % 3]), 1000);
    for (uint32_t lines = carom_random_below(&random, 150); lines > 0; lines--)
      carom_search_run_line(search);
    int right = 0, over = 0;
    for (CaromCell cell = {-1, 0}; cell.row < maze->rows; cell.row++)
      for (cell.column = 0; cell.column < maze->columns; cell.column++) {
        g_auto(CaromGuessResult) guess = carom_guess_judge(search, cell, false);
        g_assert_cmpint(guess.right, ==, guess.reason == NULL);
        right += guess.right;
        over = guess.over;
      }
    g_assert_cmpint(right, ==, !over);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/guess/wrong", test_wrong_guesses);
  g_test_add_func("/guess/one-is-right", test_one_guess_is_right);
  g_test_add_func("/guesses/one-cell-is-right", test_one_cell_is_right);
  return g_test_run();
}
