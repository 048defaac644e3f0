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

static void test_a_broken_maze_is_refused(void) {
  paste("1111\n101\n1111\n");
  find(.holding = "At line 2");
}

void add_import_tests(void) {
  add_window_test("/import/the-array-and-its-walls-are-chosen",
                  test_the_array_and_its_walls_are_chosen);
  add_window_test("/import/the-legend-mends-two-starts", test_the_legend_mends_two_starts);
  add_window_test("/import/a-broken-maze-is-refused", test_a_broken_maze_is_refused);
}
