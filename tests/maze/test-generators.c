#include "maze/generator.h"
#include "maze/maze-text.h"
#include "mazes.h"

static CaromMaze *generate(const char *id, int32_t rows, int32_t columns, double loops,
                           uint64_t seed) {
  const CaromGenerator *const *generator = carom_generators;
  while (!g_str_equal((*generator)->id, id))
    generator++;
  return carom_maze_generate(&(CaromGeneratorOptions){*generator, rows, columns, loops, seed});
}

static bool is_open(const CaromMaze *maze, int32_t row, int32_t column) {
  return carom_maze_get_tile(maze, (CaromCell){row, column}) != CAROM_TILE_WALL;
}

/* Of a connected maze: its passages less those that a tree would need. */
static int count_loops(const CaromMaze *maze) {
  int loops = 1;
  for (int32_t row = 0; row < maze->rows; row++)
    for (int32_t column = 0; column < maze->columns; column++)
      if (is_open(maze, row, column))
        loops += is_open(maze, row + 1, column) + is_open(maze, row, column + 1) - 1;
  return loops;
}

static void test_always_a_path(void) {
  for (const CaromGenerator *const *generator = carom_generators; *generator; generator++) {
    for (int32_t i = 0; i < 121; i++) {
      g_autoptr(CaromMaze) maze =
          generate((*generator)->id, 2 + i / 11, 2 + i % 11, i % 3 / 2.0, i);
      g_assert_cmpint(carom_maze_get_tile(maze, maze->start), ==, CAROM_TILE_OPEN);
      g_assert_cmpint(carom_maze_measure_shortest(maze, &carom_four_moves), >, 0);
    }
  }
}

/* 10×15 rooms have 275 walls between them, of which a tree opens 149 and leaves 126. */
static void test_share_of_loops(const void *id) {
  static const struct {
    double share;
    int loops;
  } cases[] = {{0, 0}, {0.001, 1}, {0.5, 63}, {1, 126}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromMaze) maze = generate(id, 21, 31, cases[i].share, 5);
    g_assert_cmpint(count_loops(maze), ==, cases[i].loops);
    maze->tiles[carom_maze_index(maze, (CaromCell){19, 29})] = CAROM_TILE_OPEN;
    g_autoptr(CaromSearch) flood =
        carom_search_new(maze, &carom_solver_bfs, CAROM_ORDER_DEFAULT, CAROM_SEARCH_BUDGET);
    carom_search_run(flood, UINT32_MAX);
    g_assert_cmpint(flood->counts.entered, ==, 150 + 149 + cases[i].loops);
  }
}

/* People keep seeds, so these must never change. */
static void test_pinned(void) {
  static const char *const pinned[][2] = {
      {"backtracker",
       "###########/#S..#.....#/###.#.###.#/#.#.#.....#/#.#.#.#.#.#/#.....#..G#/###########/"},
      {"prim",
       "###########/#S......#.#/#.###.###.#/#...#...#.#/###.#.#.#.#/#........G#/###########/"},
      {"random",
       "S....#..#.#/..........#/.........#./...#......#/#.......##./#........../.....#....G/"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(pinned); i++) {
    g_autoptr(CaromMaze) maze = generate(pinned[i][0], 7, 11, 0.2, 7);
    g_autofree char *text = carom_maze_dup_text(maze, CAROM_MAZE_TEXT_CHARACTERS);
    g_assert_cmpstr(g_strdelimit(text, "\n", '/'), ==, pinned[i][1]);
    g_autoptr(CaromMaze) other = generate(pinned[i][0], 7, 11, 0.2, 8);
    g_assert_false(carom_maze_equal(maze, other));
  }
}

static void test_fitted_sides_leave_even_walls(void) {
  const int32_t side = carom_generator_fit_side(carom_generators[0], 10);
  g_autoptr(CaromMaze) maze = generate("backtracker", side, side, 0, 1);
  g_assert_cmpint(carom_maze_get_tile(maze, (CaromCell){side - 2, side - 2}), ==, CAROM_TILE_GOAL);
  g_assert_cmpint(carom_generator_fit_side(carom_generators[0], CAROM_MAZE_MAX_SIDE), <=,
                  CAROM_MAZE_MAX_SIDE);
  g_assert_cmpint(carom_generator_fit_side(carom_generators[2], 10), ==, 10);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/generators/always-a-path", test_always_a_path);
  g_test_add_data_func("/generators/backtracker-loops", "backtracker", test_share_of_loops);
  g_test_add_data_func("/generators/prim-loops", "prim", test_share_of_loops);
  g_test_add_func("/generators/fitted-sides", test_fitted_sides_leave_even_walls);
  g_test_add_func("/generators/pinned", test_pinned);
  return g_test_run();
}
