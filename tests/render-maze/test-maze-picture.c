#include "support.h"

#include "maze/generator.h"
#include "render/maze/maze-picture.h"
#include "render/picture.h"
#include "scene/maze/maze-edits.h"

#include <cairo-svg.h>
#include <string.h>

typedef struct {
  Canvas *canvas;
  const CaromPalette *palette;
  CaromSearch *search;
  CaromView view;
  CaromMazePanel panel;
  CaromMazeLayout layout;
} Shot;

/* Takes the search. Change the view or the highlights, then develop(). */
static Shot *shot_new(CaromSearch *search) {
  Shot *shot = g_new0(Shot, 1);
  shot->search = search;
  shot->view = carom_view_default(CAROM_SCENE_MAZE);
  shot->panel = (CaromMazePanel){search, &shot->view};
  return shot;
}

static void shot_free(Shot *shot) {
  g_clear_pointer(&shot->canvas, canvas_free);
  carom_search_free(shot->search);
  g_free(shot);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Shot, shot_free)

static void develop_on(Shot *shot, Canvas *canvas) {
  g_clear_pointer(&shot->canvas, canvas_free);
  shot->canvas = canvas;
  shot->palette = canvas->painter.palette;
  shot->panel.area = canvas_get_area(canvas);
  shot->layout = carom_maze_panel_get_layout(&shot->panel, canvas->painter.scale);
  carom_maze_panel_draw(&shot->panel, &canvas->painter);
}

static void develop(Shot *shot) {
  develop_on(shot, canvas_new(620, 540, CAROM_STYLE_LIGHT, 1));
}

/* In the lower left corner, which no mark covers. */
static bool has_ground(const Shot *shot, int32_t row, int32_t column, CaromColor color) {
  const CaromRect rect = carom_maze_layout_get_rect(&shot->layout, (CaromCell){row, column});
  return canvas_has_color(shot->canvas, carom_vec2(rect.x + 3, rect.y + rect.height - 4), color,
                          EXACTLY);
}

static CaromColor get_ground(const Shot *shot, int32_t row, int32_t column) {
  const CaromRect rect = carom_maze_layout_get_rect(&shot->layout, (CaromCell){row, column});
  return canvas_get_color(shot->canvas, carom_vec2(rect.x + 3, rect.y + rect.height - 4));
}

static unsigned count_in(const Shot *shot, int32_t row, int32_t column, CaromColor color) {
  return canvas_count_color_in(
      shot->canvas, carom_maze_layout_get_rect(&shot->layout, (CaromCell){row, column}), color);
}

static const char *get_number(const Shot *shot, int32_t row, int32_t column) {
  return canvas_get_text_at(shot->canvas,
                            carom_maze_layout_get_centre(&shot->layout, (CaromCell){row, column}));
}

static void test_backing_out_in_every_style(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch(POST_MAZE, "dfs-erase", 20));
  for (CaromStyle style = 0; style < CAROM_N_STYLES; style++) {
    const int scale = 1 + (int)style % 4;
    develop_on(shot, canvas_new(620 * scale, 540 * scale, style, scale));
    canvas_assert_sound(shot->canvas);
    g_assert_true(has_ground(shot, 2, 1, shot->palette->wall));
    g_assert_true(has_ground(shot, 5, 1, shot->palette->ground));
    g_assert_true(has_ground(shot, 3, 3, shot->palette->accent_wash));
    /* An erased mark leaves a cell like one that was never entered. */
    g_assert_cmpuint(count_in(shot, 8, 3, shot->palette->ground), ==,
                     count_in(shot, 2, 7, shot->palette->ground));
    g_assert_cmpuint(count_in(shot, 8, 1, shot->palette->focus), >, 700);
    g_assert_cmpuint(count_in(shot, 1, 1, shot->palette->good), >, 700);
    g_assert_cmpuint(count_in(shot, 7, 7, shot->palette->ground), <,
                     count_in(shot, 6, 7, shot->palette->ground));
    g_assert_cmpstr(get_number(shot, 1, 1), ==, "1");
    g_assert_cmpstr(get_number(shot, 8, 1), ==, "14");
    g_assert_null(get_number(shot, 8, 3));
    g_assert_true(canvas_has_text(shot->canvas, "17 cells entered"));
    g_assert_true(canvas_has_text(shot->canvas, "3 backtracks"));
    g_assert_true(canvas_has_text(shot->canvas, "depth 14"));
  }
}

static void test_numbers(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch(POST_MAZE, "dfs", 1000));
  develop(shot);
  g_assert_cmpstr(get_number(shot, 8, 4), ==, "17");
  g_assert_cmpstr(get_number(shot, 4, 5), ==, "8");
  g_assert_true(has_ground(shot, 4, 5, shot->palette->good_wash));
  g_assert_true(canvas_has_text(shot->canvas, "path of 18 moves"));
  g_assert_false(canvas_has_text(shot->canvas, "78 calls"));
  shot->view.maze.numbers = CAROM_NUMBERS_ORDER;
  shot->view.maze.by_line = true;
  develop(shot);
  g_assert_true(canvas_has_text(shot->canvas, "78 calls"));
  g_assert_cmpstr(get_number(shot, 4, 5), ==, "19");
  shot->view.maze.numbers = CAROM_NUMBERS_NONE;
  develop(shot);
  g_assert_null(get_number(shot, 4, 5));
  g_assert_cmpstr(get_number(shot, 1, 1), ==, "S");

  /* Two ways lead round a square to each of its other corners. */
  g_autoptr(Shot) room = shot_new(search_new_sketch("S.#G/..##", "dfs-erase", 1000));
  room->view.maze.numbers = CAROM_NUMBERS_ENTRIES;
  develop(room);
  g_assert_cmpstr(get_number(room, 1, 1), ==, "2");
  g_assert_false(has_ground(room, 1, 1, room->palette->focus_wash));

  g_autoptr(Shot) all = shot_new(search_new_sketch("S../.../..G", "dfs-all", 1000));
  develop(all);
  g_assert_true(canvas_has_text(all->canvas, "12 paths"));
  g_assert_cmpstr(get_number(all, 0, 0), ==, "S");
}

static void test_a_path_that_goes_to_and_fro(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch("S../.../..G", "dfs-unmarked", 10));
  develop(shot);
  for (int32_t row = 1; row <= 2; row++) {
    const CaromRect below = carom_maze_layout_get_rect(&shot->layout, (CaromCell){row, 0});
    const CaromVec2 edge = carom_vec2(carom_rect_centre(below).x, below.y);
    g_assert_true(canvas_has_color(shot->canvas, edge, shot->palette->accent, EXACTLY));
  }
}

static void test_queue(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch("S..../...../....G", "bfs", 4));
  develop(shot);
  g_assert_true(has_ground(shot, 0, 2, shot->palette->highlight_wash));
  g_assert_true(has_ground(shot, 0, 3, shot->palette->ground));
  g_assert_cmpstr(get_number(shot, 0, 2), ==, "2");
  g_assert_true(canvas_has_text(shot->canvas, "waiting"));
}

static void test_a_kept_mark_shows(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch(POST_MAZE, "dfs", 20));
  for (CaromStyle style = 0; style < CAROM_N_STYLES; style++) {
    develop_on(shot, canvas_new(620, 540, style, 1));
    g_assert_true(has_ground(shot, 8, 3, shot->palette->focus_wash));
    g_assert_cmpuint(count_in(shot, 8, 3, shot->palette->ground), ==, 0);
    g_assert_cmpstr(get_number(shot, 8, 3), ==, "16");
  }
}

/* From a corner of a room, a cell's distance is its row plus its column. */
static void test_distance_is_colour(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch("S....#G/.....##/.....##", "bfs", 1000));
  for (CaromStyle style = 0; style < CAROM_N_STYLES; style++) {
    develop_on(shot, canvas_new(620, 540, style, 1));
    for (int32_t a = 1; a < 15; a++)
      for (int32_t b = 1; b < 15; b++)
        g_assert_cmpint(has_ground(shot, a / 5, a % 5, get_ground(shot, b / 5, b % 5)), ==,
                        a / 5 + a % 5 == b / 5 + b % 5);
  }
}

/* An arrow is wider at its head, on the parent's side of the border. */
static void test_a_link_points_to_the_parent(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch("..S..#G", "bfs", 1000));
  develop(shot);
  for (int32_t column = 1; column <= 4; column += 3) {
    const CaromRect rect = carom_maze_layout_get_rect(&shot->layout, (CaromCell){0, column});
    const double ahead = column == 1 ? -0.03 : 0.03, y = rect.y + 0.55 * rect.height;
    g_assert_cmpfloat(
        canvas_get_color(shot->canvas, carom_vec2(rect.x - ahead * rect.width, y)).blue, <, 0.5);
    g_assert_cmpfloat(
        canvas_get_color(shot->canvas, carom_vec2(rect.x + ahead * rect.width, y)).blue, >, 0.5);
  }
}

static void test_all_paths_ends_on_its_paths(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch("S../.#./..G/.##", "dfs-all", 1000));
  g_autofree CaromSearchTree *tree = carom_search_tree_new(shot->search);
  shot->panel.tree = tree;
  develop(shot);
  const CaromColor first = shot->palette->series[0], second = shot->palette->series[1];
  g_assert_cmpuint(count_in(shot, 2, 0, first), >, 100);
  g_assert_cmpuint(count_in(shot, 2, 0, second), ==, 0);
  g_assert_cmpuint(count_in(shot, 0, 2, second), >, 100);
  g_assert_cmpuint(count_in(shot, 3, 0, first) + count_in(shot, 3, 0, shot->palette->focus), ==, 0);
}

static void test_regions(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch("S.#../####./.#..G", "flood", 1000));
  develop(shot);
  g_assert_true(has_ground(shot, 2, 2, get_ground(shot, 0, 3)));
  g_assert_false(has_ground(shot, 0, 1, get_ground(shot, 0, 3)));
  g_assert_false(has_ground(shot, 2, 0, get_ground(shot, 0, 1)));
  g_assert_cmpstr(get_number(shot, 0, 0), ==, "1");
  g_assert_cmpstr(get_number(shot, 2, 4), ==, "2");
  g_assert_cmpstr(get_number(shot, 2, 0), ==, "3");
  g_assert_true(canvas_has_text(shot->canvas, "3 regions"));
}

static void test_costs(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch("S3..G/29###", "astar", 0));
  develop(shot);
  g_assert_cmpfloat(get_ground(shot, 1, 1).blue, <, get_ground(shot, 0, 1).blue);
  g_assert_cmpfloat(get_ground(shot, 0, 1).blue, <, get_ground(shot, 0, 2).blue);
  carom_search_run(shot->search, 1000);
  develop(shot);
  g_assert_cmpstr(get_number(shot, 0, 2), ==, "4");
  g_assert_true(canvas_has_text(shot->canvas, "cost 6"));
  shot->view.maze.numbers = CAROM_NUMBERS_G_H_F;
  develop(shot);
  g_assert_cmpstr(get_number(shot, 1, 0), ==, "7");
  const CaromRect cell = carom_maze_layout_get_rect(&shot->layout, (CaromCell){1, 0});
  g_assert_true(
      carom_rect_contains(cell, carom_rect_centre(*canvas_find_text(shot->canvas, "g2"))));
  g_assert_true(
      carom_rect_contains(cell, carom_rect_centre(*canvas_find_text(shot->canvas, "h5"))));
}

static void test_probe(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch("S.G/###", "dfs", 1));
  while (!carom_search_get_probe(shot->search).active)
    carom_search_run_line(shot->search);
  develop(shot);
  g_assert_cmpuint(count_in(shot, 1, 0, shot->palette->focus), >, 200);
  while (carom_search_get_probe(shot->search).refusal != CAROM_REFUSAL_WALL)
    carom_search_run_line(shot->search);
  develop(shot);
  g_assert_cmpuint(count_in(shot, 1, 0, shot->palette->bad), >, 200);
  while (carom_search_get_probe(shot->search).refusal != CAROM_REFUSAL_OUTSIDE)
    carom_search_run_line(shot->search);
  develop(shot);
  g_assert_cmpuint(count_in(shot, -1, 0, shot->palette->bad), >, 100);
}

static void test_rulers(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch(POST_MAZE, "dfs", 0));
  for (int base = 0; base <= 1; base++) {
    shot->view.maze.count_from_one = base;
    develop(shot);
    const CaromVec2 centre = carom_maze_layout_get_centre(&shot->layout, (CaromCell){2, 7});
    const CaromRect shown = shot->layout.shown;
    g_assert_cmpstr(canvas_get_text_at(shot->canvas, carom_vec2(shown.x - 8, centre.y)), ==,
                    base ? "3" : "2");
    g_assert_cmpstr(canvas_get_text_at(shot->canvas, carom_vec2(centre.x, shown.y - 8)), ==,
                    base ? "8" : "7");
  }
}

static void test_highlights(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch("S....../......G", "dfs", 0));
  for (CaromHighlightKind kind = 0; kind < CAROM_N_HIGHLIGHTS; kind++)
    shot->panel.highlights[kind] = (CaromHighlight){true, {(int32_t)kind % 2, 1 + (int32_t)kind}};
  develop(shot);
  g_assert_cmpuint(count_in(shot, 0, 1, shot->palette->highlight), >, 100);
  g_assert_false(has_ground(shot, 1, 2, shot->palette->ground));
  g_assert_cmpuint(count_in(shot, 0, 3, shot->palette->bad), >, 100);
  g_assert_cmpuint(count_in(shot, 1, 4, shot->palette->good), >, 100);
  g_assert_cmpuint(count_in(shot, 0, 5, shot->palette->ink), >, 100);
}

static void test_hit_test(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch(POST_MAZE, "dfs", 0));
  const CaromCell far = {9, 0};
  develop(shot);
  for (int32_t i = 0; i < 100; i++) {
    const CaromCell cell = {i / 10, i % 10};
    const CaromVec2 inside = carom_rect_centre(carom_maze_layout_get_rect(&shot->layout, cell));
    g_assert_true(carom_maze_layout_hits(&shot->layout, inside));
    g_assert_true(carom_cell_equal(carom_maze_layout_find_cell(&shot->layout, inside), cell));
  }
  g_assert_false(carom_maze_layout_hits(&shot->layout, carom_vec2(shot->layout.shown.x - 2, 200)));

  shot->view.camera = (CaromCamera){4, {2, -2}};
  develop(shot);
  const CaromVec2 middle = carom_rect_centre(shot->layout.transform.area);
  const CaromCell found =
      carom_maze_layout_find_cell(&shot->layout, carom_vec2_add(middle, carom_vec2(1, 1)));
  g_assert_true(carom_cell_equal(found, (CaromCell){3, 7}));
  g_assert_false(carom_cell_range_contains(shot->layout.visible, far));
  shot->view.camera = carom_maze_layout_reveal(&shot->layout, shot->view.camera, far);
  develop(shot);
  g_assert_true(has_ground(shot, far.row, far.column, shot->palette->wall));
}

static CaromSearch *new_large_search(int32_t side, const char *solver) {
  g_autoptr(CaromMaze) maze =
      carom_maze_generate(&(CaromGeneratorOptions){carom_generators[0], side, side, 0.1, 7});
  CaromSearch *search =
      carom_search_new(maze, carom_solver_find(solver), CAROM_ORDER_DEFAULT, CAROM_SEARCH_BUDGET);
  carom_search_run(search, UINT32_MAX);
  return search;
}

static void test_path_shows_in_a_shrunken_maze(void) {
  g_autoptr(Shot) shot = shot_new(new_large_search(1001, "bfs"));
  develop(shot);
  const CaromRect shown = shot->layout.shown;
  g_assert_cmpfloat(shown.height, <, 500);
  /* It runs from the top to the bottom, so it crosses every line of pixels. */
  for (int y = 20; y < shown.height - 20; y++) {
    const CaromRect line = {shown.x, shown.y + y, shown.width, 1};
    g_assert_cmpuint(canvas_count_color_in(shot->canvas, line, shot->palette->good), >, 0);
  }
  canvas_assert_sound(shot->canvas);
}

static void test_a_kept_image_changes_nothing(const void *solver) {
  g_autoptr(Shot) shot = shot_new(new_large_search(601, solver));
  g_autoptr(CaromMazeImage) image = carom_maze_image_new();
  carom_search_restart(shot->search);
  for (int frame = 0; frame < 10; frame++) {
    carom_search_run(shot->search, frame < 9 ? 3000 : UINT32_MAX);
    shot->view.camera =
        (CaromCamera){frame < 4 ? 1 : 3, {frame < 6 ? 0 : -200, frame < 6 ? 0 : -200}};
    shot->panel.image = NULL;
    develop(shot);
    g_autoptr(Canvas) fresh = g_steal_pointer(&shot->canvas);
    shot->panel.image = image;
    develop(shot);
    g_assert_cmpuint(canvas_count_differences(shot->canvas, fresh, 0), ==, 0);
  }
}

static cairo_status_t append(void *text, const unsigned char *bytes, unsigned length) {
  g_string_append_len(text, (const char *)bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static void test_small_cells(void) {
  g_autoptr(Shot) shot = shot_new(new_large_search(81, "dfs"));
  develop(shot);
  for (int32_t i = 10; i < 70; i++) {
    const CaromCell cell = {40, i};
    const CaromVec2 centre = carom_maze_layout_get_centre(&shot->layout, cell);
    g_assert_cmpint(canvas_has_color(shot->canvas, centre, shot->palette->wall, EXACTLY), ==,
                    carom_maze_get_tile(shot->search->maze, cell) == CAROM_TILE_WALL);
  }

  g_autoptr(GString) svg = g_string_new(NULL);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream(append, svg, 620, 540);
  g_auto(CaromPainter) painter;
  carom_painter_init(&painter, cairo_create(surface), CAROM_STYLE_PRINT, 1);
  carom_maze_panel_draw(&shot->panel, &painter);
  cairo_destroy(painter.cr);
  cairo_surface_destroy(surface);
  g_assert_cmpuint(svg->len, >, 50000);
  g_assert_null(strstr(svg->str, "<image"));
}

static void test_any_size_and_camera(void) {
  const CaromCamera cameras[] = {{1, {0, 0}}, {0.02, {0, 0}}, {2000, {3, 3}}, {2000, {1e7, -1e7}}};
  const int sizes[] = {1, 30, 200};
  g_autoptr(Shot) shot = shot_new(new_large_search(301, "astar"));
  for (size_t i = 0; i < G_N_ELEMENTS(cameras) * G_N_ELEMENTS(sizes); i++) {
    const int size = sizes[i % G_N_ELEMENTS(sizes)];
    shot->view.camera = cameras[i / G_N_ELEMENTS(sizes)];
    develop_on(shot, canvas_new(size, size, CAROM_STYLE_DARK, 1));
    g_assert_cmpint(cairo_status(shot->canvas->painter.cr), ==, CAIRO_STATUS_SUCCESS);
  }
}

static void expect_description(const Shot *shot, CaromCell cell, const char *expected) {
  g_autofree char *text = carom_maze_panel_describe_cell(&shot->panel, cell);
  g_assert_cmpstr(text, ==, expected);
}

static void test_descriptions(void) {
  g_autoptr(Shot) shot = shot_new(search_new_sketch(POST_MAZE, "dfs", 20));
  expect_description(shot, (CaromCell){1, 1}, "(1, 1) is the start.");
  expect_description(shot, (CaromCell){7, 7}, "(7, 7) is a goal.");
  expect_description(shot, (CaromCell){0, 0}, "(0, 0) is a wall.");
  expect_description(shot, (CaromCell){5, 1}, "(5, 1) is open.");
  expect_description(shot, (CaromCell){8, 4}, "(8, 4) is a dead end.");
  expect_description(shot, (CaromCell){3, 3}, "(3, 3) is on the path, at depth 5.");
  g_autoptr(Shot) waves = shot_new(search_new_sketch("S../.../..G", "bfs", 2));
  waves->view.maze.count_from_one = true;
  expect_description(waves, (CaromCell){1, 0}, "(2, 1) has been entered.");
  expect_description(waves, (CaromCell){0, 1}, "(1, 2) is waiting to be entered.");
}

static void test_picture_class(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_blank_maze();
  const CaromView view = carom_view_default(CAROM_SCENE_MAZE);
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(scene, &view);
  carom_timeline_seek_fully(timeline, (CaromPlayhead){5, 0}, NULL, NULL);
  const CaromPictureClass *picture = carom_picture_class_get(scene->kind);
  g_assert_cmpfloat(picture->get_aspect(scene), ==, 1);
  for (int bare = 0; bare <= 1; bare++) {
    g_autoptr(Canvas) canvas = canvas_new(400, 400, CAROM_STYLE_LIGHT, 1);
    picture->draw(&canvas->painter, canvas_get_area(canvas), timeline, &view, 0, bare);
    g_assert_cmpint(canvas_has_text(canvas, "5 cells entered"), ==, !bare);
  }
}

static void test_a_students_route(void) {
  static const CaromCell cells[] = {{0, 0}, {1, 0}, {2, 0}, {0, 1}};
  g_autoptr(GArray) route = g_array_new(false, false, sizeof(CaromCell));
  g_array_append_vals(route, cells, G_N_ELEMENTS(cells));
  g_autoptr(Shot) shot = shot_new(search_new_sketch("S../.#./.#G", "dfs", 0));
  shot->panel.route = route;
  develop(shot);
  g_assert_true(has_ground(shot, 2, 0, shot->palette->accent_wash));
  g_assert_true(has_ground(shot, 0, 2, shot->palette->ground));
  /* After its jump, the fourth cell is joined to the start. */
  g_assert_cmpuint(count_in(shot, 0, 1, shot->palette->accent), >, 0);
  g_assert_cmpuint(count_in(shot, 1, 1, shot->palette->accent), ==, 0);
  g_assert_cmpstr(
      canvas_get_text_at(shot->canvas, carom_maze_layout_get_centre(&shot->layout, cells[3])), ==,
      "4");

  g_autoptr(CaromMaze) large = carom_maze_new(100, 100);
  g_autoptr(Shot) small =
      shot_new(carom_search_new(large, &carom_solver_dfs, CAROM_ORDER_DEFAULT, 1));
  g_array_append_vals(route, &(CaromCell){50, 60}, 1);
  small->panel.route = route;
  develop(small);
  g_assert_cmpuint(count_in(small, 50, 60, small->palette->accent), >, 0);
  g_assert_cmpuint(count_in(small, 60, 50, small->palette->accent), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/maze-picture/backing-out-in-every-style", test_backing_out_in_every_style);
  g_test_add_func("/maze-picture/numbers", test_numbers);
  g_test_add_func("/maze-picture/to-and-fro", test_a_path_that_goes_to_and_fro);
  g_test_add_func("/maze-picture/queue", test_queue);
  g_test_add_func("/maze-picture/probe", test_probe);
  g_test_add_func("/maze-picture/rulers", test_rulers);
  g_test_add_func("/maze-picture/highlights", test_highlights);
  g_test_add_func("/maze-picture/students-route", test_a_students_route);
  g_test_add_func("/maze-picture/hit-test", test_hit_test);
  g_test_add_func("/maze-picture/shrunken-path", test_path_shows_in_a_shrunken_maze);
  g_test_add_data_func("/maze-picture/kept-image/dfs", "dfs", test_a_kept_image_changes_nothing);
  g_test_add_data_func("/maze-picture/kept-image/astar", "astar",
                       test_a_kept_image_changes_nothing);
  g_test_add_data_func("/maze-picture/kept-image/flood", "flood",
                       test_a_kept_image_changes_nothing);
  g_test_add_func("/maze-picture/a-kept-mark-shows", test_a_kept_mark_shows);
  g_test_add_func("/maze-picture/distance-is-colour", test_distance_is_colour);
  g_test_add_func("/maze-picture/a-link-points-to-the-parent", test_a_link_points_to_the_parent);
  g_test_add_func("/maze-picture/all-paths-ends-on-its-paths", test_all_paths_ends_on_its_paths);
  g_test_add_func("/maze-picture/regions", test_regions);
  g_test_add_func("/maze-picture/costs", test_costs);
  g_test_add_func("/maze-picture/small-cells", test_small_cells);
  g_test_add_func("/maze-picture/any-size-and-camera", test_any_size_and_camera);
  g_test_add_func("/maze-picture/descriptions", test_descriptions);
  g_test_add_func("/maze-picture/picture-class", test_picture_class);
  return g_test_run();
}
