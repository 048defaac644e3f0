/* The preview of a maze in someone else's form. */
#include "harness.h"

static void paste(const char *text) {
  open_window("");
  set_clipboard(text);
  activate("win.paste");
}

static void expect_reading(const char *wall) {
  says("3 × 4", .holding = wall);
}

static void test_the_array_and_its_walls_are_chosen(void) {
  paste("a = [[0, 0, 1], [1, 0, 0]]\n"
        "rat = [[1, 1, 0, 0],\n"
        "       [0, 1, 0, 0],\n"
        "       [0, 1, 1, 1]]\n");
  find(.holding = "several arrays");
  choose("Array to Read", "Array 2, at line 2: 3 × 4");
  find(.holding = "whether the walls are the 1s or the 0s");
  expect_reading("with “0” for a wall"); /* the other reading has no path */
  click("Swap Walls and Open Cells");
  expect_reading("with “1” for a wall");
  click("Swap Walls and Open Cells");
  expect_reading("with “0” for a wall");
  click("Use This Maze");
  expect_gone("Use This Maze");
  activate("win.copy");
  g_autofree char *copied = read_clipboard();
  g_assert_true(g_regex_match_simple("\"S\\.##\",\\s+\"#\\.##\",\\s+\"#\\.\\.G\"", copied, 0, 0));
}

static void test_the_legend_mends_two_starts(void) {
  paste("#####\n#S.A#\n#####\n");
  find(.holding = "only one start");
  choose("Meaning of “A”", "Goal");
  find(.holding = "The goal is at (1, 3)");
}

#define ROOM "m = [[1,1,1,1,1], [1,0,0,0,1], [1,0,0,0,1], [1,1,1,1,1]]\n"

static void test_two_readings_of_the_ends_are_offered(void) {
  paste(ROOM "sx, sy = 1, 2\nex, ey = 2, 2\n");
  find(.holding = "can be read in two ways");
  find(.holding = "The start is at (1, 2), from line 2");
  choose("Reading of the Ends", "Start (2, 1), goal (2, 2)");
  says("The start is at (2, 1), from line 2", .holding = "The goal is at (2, 2), from line 3");
}

static void test_a_program_brings_its_order_and_solver(void) {
  paste(ROOM "def go(r, c):\n"
             "    if r == 2 and c == 1: return True\n"
             "    if m[r][c]: return False\n"
             "    m[r][c] = 2\n"
             "    if go(r, c - 1) or go(r - 1, c) or go(r, c + 1) or go(r + 1, c): return True\n"
             "    m[r][c] = 0\n"
             "go(1, 3)\n");
  click("Use This Maze");
  expect_gone("Use This Maze");
  activate("win.copy");
  g_autofree char *copied = read_clipboard();
  static const char *const parts[] = {"\"#..S#\"", "\"#G..#\"", "\"LURD\"", "\"dfs-erase\""};
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
    g_assert_nonnull(strstr(copied, parts[i]));
}

static void test_digits_are_read_as_costs(void) {
  paste("S191\n1#51\n111G\n");
  click("Digits are costs", .role = "switch");
  wait_for_rest();
  click("Use This Maze");
  expect_gone("Use This Maze");
  activate("win.copy");
  g_autofree char *copied = read_clipboard();
  g_assert_true(
      g_regex_match_simple("\"S\\.9\\.\",\\s+\"\\.#5\\.\",\\s+\"\\.\\.\\.G\"", copied, 0, 0));
}

static void test_a_broken_maze_is_refused(void) {
  paste("1111\n101\n1111\n");
  find(.holding = "At line 2");
}

void add_import_tests(void) {
  add_window_test("/import/the-array-and-its-walls-are-chosen",
                  test_the_array_and_its_walls_are_chosen);
  add_window_test("/import/the-legend-mends-two-starts", test_the_legend_mends_two_starts);
  add_window_test("/import/two-readings-of-the-ends-are-offered",
                  test_two_readings_of_the_ends_are_offered);
  add_window_test("/import/a-program-brings-its-order-and-solver",
                  test_a_program_brings_its_order_and_solver);
  add_window_test("/import/digits-are-read-as-costs", test_digits_are_read_as_costs);
  add_window_test("/import/a-broken-maze-is-refused", test_a_broken_maze_is_refused);
}
