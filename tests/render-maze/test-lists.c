/* A search's container and its array. */
#include "render/maze/array-picture.h"
#include "render/maze/list-picture.h"
#include "support.h"
#include "timeline/maze/search-record.h"

static const CaromMazeView view = {.listing = CAROM_LISTING_C};

static Canvas *draw_list(CaromListPicture *picture, int height) {
  Canvas *canvas = canvas_new(260, height, CAROM_STYLE_LIGHT, 1);
  picture->view = &view;
  picture->area = canvas_get_area(canvas);
  picture->count = carom_search_count_items(picture->search);
  picture->chosen = CAROM_NO_ROW;
  carom_list_picture_draw(picture, &canvas->painter);
  canvas_assert_sound(canvas);
  return canvas;
}

static void test_every_frame_is_shown_or_counted(void) {
  g_autoptr(CaromSearch) search = search_new_sketch(POST_MAZE, "dfs", 17);
  for (int height = 80; height <= 400; height += 16) {
    for (uint32_t skipped = 0; skipped < 20; skipped += 3) {
      CaromListPicture picture = {search, .skipped = skipped};
      g_autoptr(Canvas) canvas = draw_list(&picture, height);
      unsigned frames = 0;
      for (guint i = 0; i < canvas->texts->len; i++) {
        const char *text = canvas->texts->pdata[i];
        frames += g_str_has_prefix(text, "search(");
        if (g_str_has_suffix(text, " more"))
          frames += (unsigned)g_ascii_strtoull(text, NULL, 10);
      }
      g_assert_cmpuint(frames, ==, 17);
      g_assert_true(canvas_has_text(canvas, "search(1, 1, 1)"));
      g_assert_true(skipped > 0 || canvas_has_text(canvas, "search(8, 4, 17)"));
      g_assert_true(height < 320 || !canvas_has_text(canvas, "more"));
    }
  }
}

static void test_any_row_can_be_brought_out(void) {
  g_autoptr(CaromSearch) search = search_new_sketch(POST_MAZE, "dfs", 17);
  CaromListPicture picture = {search};
  canvas_free(draw_list(&picture, 130));
  for (uint32_t i = 0; i < 2 * picture.count; i++) {
    const uint32_t row = i * 7 % picture.count;
    picture.skipped = carom_list_picture_reveal(&picture, 1, row);
    bool found = false;
    for (int y = 0; y < 130; y++)
      found |= carom_list_picture_find_row(&picture, 1, carom_vec2(5, y)) == row;
    g_assert_true(found);
  }
}

static void assert_beside(const Canvas *canvas, const char *a, const char *b) {
  g_assert_cmpfloat_with_epsilon(carom_rect_centre(*canvas_find_text(canvas, a)).y,
                                 carom_rect_centre(*canvas_find_text(canvas, b)).y, 1);
}

/* The start's neighbours are added in the order down, up, right, left. */
static void test_the_ends_are_named(void) {
  g_autoptr(CaromSearch) bfs = search_new_sketch(".../.S./..G", "bfs", 1);
  g_autoptr(Canvas) queue = draw_list(&(CaromListPicture){bfs}, 200);
  assert_beside(queue, "front", "(2, 1)");
  assert_beside(queue, "back", "(1, 0)");
  g_autoptr(CaromSearch) swapped = search_new_sketch(".../.S./..G", "stack", 1);
  g_autoptr(Canvas) stack = draw_list(&(CaromListPicture){swapped}, 200);
  assert_beside(stack, "top", "(1, 0)");
  g_assert_false(canvas_has_text(stack, "back"));
}

/* Round the pillar by the left, and then by the top. */
static void test_each_path_has_a_tile(void) {
  g_autoptr(CaromSearch) search = search_new_sketch("S../.#./..G", "dfs-all", 1000);
  g_autofree CaromSearchTree *tree = carom_search_tree_new(search);
  g_autoptr(GArray) paths = g_array_new(false, false, sizeof(CaromFoundPath));
  g_array_append_vals(paths, (CaromFoundPath[]){{5, 4}, {12, 4}}, 2);
  g_autoptr(Canvas) canvas = canvas_new(260, 170, CAROM_STYLE_LIGHT, 1);
  const CaromListPicture picture = {
      search, &view, canvas_get_area(canvas), paths, 2, .chosen = CAROM_NO_ROW, .tree = tree};
  carom_list_picture_draw(&picture, &canvas->painter);
  canvas_assert_sound(canvas);
  const CaromColor *colors = canvas->painter.palette->series;
  g_assert_cmpuint(canvas_count_color_in(canvas, (CaromRect){1, 110, 50, 40}, colors[0]), >, 50);
  g_assert_cmpuint(canvas_count_color_in(canvas, (CaromRect){130, 110, 50, 40}, colors[1]), ==, 0);
  g_assert_cmpuint(canvas_count_color_in(canvas, (CaromRect){208, 26, 50, 40}, colors[1]), >, 50);
  g_assert_cmpuint(carom_list_picture_find_row(&picture, 1, carom_vec2(200, 80)), ==, 1);
}

static char *dup_array(const char *sketch, const char *solver, uint32_t steps, int width) {
  g_autoptr(CaromSearch) search = search_new_sketch(sketch, solver, steps);
  g_autoptr(Canvas) canvas = canvas_new(width, 200, CAROM_STYLE_PRINT, 1);
  carom_array_picture_draw(&(CaromArrayPicture){search, false, canvas_get_area(canvas)},
                           &canvas->painter);
  canvas_assert_sound(canvas);
  g_ptr_array_add(canvas->texts, NULL);
  return g_strjoinv(" ", (char **)canvas->texts->pdata);
}

static void test_the_array(void) {
  g_autofree char *costs = dup_array("S4G/.##", "dijkstra", 1, 300);
  g_assert_cmpstr(costs, ==, "dist[0][0] = 0 0 1 2 0 0 4 ∞ 1 1 ∞ ∞");
  g_autofree char *far = dup_array("S.............................G", "bfs", 28, 150);
  g_assert_true(g_str_has_prefix(far, "dist[0][27] = 27"));
  g_assert_nonnull(g_strrstr(far, " 26 27 28 -1"));
  g_assert_null(g_strrstr(far, " 3 4 "));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lists/every-frame-is-shown-or-counted", test_every_frame_is_shown_or_counted);
  g_test_add_func("/lists/any-row-can-be-brought-out", test_any_row_can_be_brought_out);
  g_test_add_func("/lists/the-ends-are-named", test_the_ends_are_named);
  g_test_add_func("/lists/each-path-has-a-tile", test_each_path_has_a_tile);
  g_test_add_func("/lists/the-array", test_the_array);
  return g_test_run();
}
