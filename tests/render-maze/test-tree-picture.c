#include "support.h"

#include "render/maze/tree-picture.h"

static CaromSearchTree *new_tree(const char *sketch, const char *solver) {
  g_autoptr(CaromSearch) search = search_new_sketch(sketch, solver, 0);
  return carom_search_tree_new(search);
}

static Canvas *draw(CaromTreePicture *picture) {
  Canvas *canvas = canvas_new(400, 340, CAROM_STYLE_LIGHT, 1);
  picture->area = canvas_get_area(canvas);
  carom_tree_picture_draw(picture, &canvas->painter);
  return canvas;
}

/* A node stands just left of its label. */
static CaromVec2 locate(const Canvas *canvas, const char *label) {
  guint index = 0;
  g_assert_true(g_ptr_array_find_with_equal_func(canvas->texts, label, g_str_equal, &index));
  const CaromRect box = g_array_index(canvas->boxes, CaromRect, index);
  return carom_vec2(box.x - 12, box.y + box.height / 2);
}

static void test_growth(void) {
  g_autofree CaromSearchTree *tree = new_tree("S...G/#.###/#.###", "dfs");
  CaromTreePicture picture = {tree, .lit = CAROM_NO_NODE};
  g_autoptr(Canvas) seed = draw(&picture);
  g_assert_true(canvas_has_text(seed, "will grow"));
  g_assert_cmpint(carom_tree_picture_find_node(&picture, 1, carom_vec2(200, 14)), ==,
                  CAROM_NO_NODE);

  /* Four cells in, two back, and one along the other branch. */
  picture.step = 7;
  picture.lit = 2;
  g_autoptr(Canvas) canvas = draw(&picture);
  const CaromPalette *palette = canvas->painter.palette;
  g_assert_cmpuint(carom_tree_picture_count_grown(&picture), ==, 5);
  g_assert_false(canvas_has_text(canvas, "(0, 3)"));
  const CaromVec2 fork = locate(canvas, "(0, 1)"), dead = locate(canvas, "(1, 1)");
  const CaromVec2 current = locate(canvas, "(0, 2)");
  g_assert_cmpfloat(dead.y, ==, current.y);
  g_assert_cmpfloat(fork.y, <, dead.y);
  g_assert_cmpfloat(dead.x, <, fork.x);
  g_assert_cmpfloat(fork.x, <, current.x);
  g_assert_true(canvas_has_color(canvas, fork, palette->accent, EXACTLY));
  g_assert_true(canvas_has_color(canvas, current, palette->focus, EXACTLY));
  g_assert_true(
      canvas_has_color(canvas, carom_vec2(dead.x - 10, dead.y), palette->highlight_wash, EXACTLY));
  g_assert_cmpint(carom_tree_picture_find_node(&picture, 1, current), ==, 4);
  g_assert_cmpint(carom_tree_picture_find_node(&picture, 1, carom_vec2(5, 335)), ==, CAROM_NO_NODE);

  picture.step = 9;
  picture.from_one = true;
  g_autoptr(Canvas) end = draw(&picture);
  const CaromVec2 goal = locate(end, "(1, 5)");
  g_assert_false(canvas_has_color(end, goal, palette->focus, EXACTLY));
  g_assert_false(canvas_has_color(end, goal, palette->paper, EXACTLY));
}

static void test_the_way_to_a_goal_is_no_dead_end(void) {
  g_autofree CaromSearchTree *tree = new_tree("S...G/#.###/#.###", "dfs-all");
  CaromTreePicture picture = {tree, 100, .lit = CAROM_NO_NODE};
  g_autoptr(Canvas) canvas = draw(&picture);
  const CaromPalette *palette = canvas->painter.palette;
  g_assert_true(canvas_has_color(canvas, locate(canvas, "(0, 0)"), palette->good, EXACTLY));
  g_assert_true(canvas_has_color(canvas, locate(canvas, "(0, 3)"), palette->good, EXACTLY));
  g_assert_true(canvas_has_color(canvas, locate(canvas, "(1, 1)"), palette->focus, EXACTLY));
}

static void test_a_tree_too_large_says_so(void) {
  g_autofree CaromSearchTree *tree = new_tree("S....#G/.....##/.....##/.....##", "dfs-erase");
  CaromTreePicture picture = {tree, 100, .lit = CAROM_NO_NODE};
  g_autoptr(Canvas) early = draw(&picture);
  g_assert_false(canvas_has_text(early, "Only"));
  picture.step = 10000;
  g_autoptr(Canvas) late = draw(&picture);
  g_assert_true(canvas_has_text(late, "Only the first 2000 entries"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tree-picture/growth", test_growth);
  g_test_add_func("/tree-picture/ways", test_the_way_to_a_goal_is_no_dead_end);
  g_test_add_func("/tree-picture/too-large", test_a_tree_too_large_says_so);
  return g_test_run();
}
