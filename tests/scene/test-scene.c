#include "base/language.h"
#include "scene/scene.h"

static void test_text_languages(void) {
  g_assert_cmpstr(carom_text_get(NULL), ==, "");
  g_autoptr(CaromText) english = carom_text_new_with(NULL, "en", "Ball");
  g_autoptr(CaromText) both = carom_text_new_with(english, "zh_CN", "球");
  g_autoptr(CaromText) plain = carom_text_new_with(NULL, NULL, "All");
  g_autoptr(CaromText) three = carom_text_new_with(both, NULL, "All");
  g_assert_cmpstr(carom_text_get_for(three, "zh_CN"), ==, "球");
  g_autoptr(CaromText) mixed = carom_text_new_with(plain, "zh_CN", "球");
  carom_language_set(carom_language_find("zh_TW"));
  g_assert_cmpstr(carom_text_get(english), ==, "Ball");
  g_assert_cmpstr(carom_text_get(both), ==, "球");
  g_assert_cmpstr(carom_text_get(mixed), ==, "All");
  carom_language_set(carom_language_find("en"));
  g_assert_cmpstr(carom_text_get(both), ==, "Ball");
  g_assert_null(carom_text_get_for(plain, "en"));

  g_autoptr(CaromText) removed = carom_text_new_with(both, "zh_CN", "");
  g_assert_true(carom_text_equal(removed, english));
  g_assert_false(carom_text_equal(plain, english));
  g_assert_null(carom_text_new_with(english, "en", ""));
}

static void test_copies_are_apart(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  CaromBalls *balls = carom_scene_edit_balls(scene, 3);
  balls->items[2].mass = 5;
  carom_shared_string_set(&balls->tags[0].label, "first");
  carom_shared_string_set(&balls->tags[2].label, "last");

  g_autoptr(CaromScene) copy = carom_scene_copy(scene);
  g_assert_true(carom_scene_equal(copy, scene));
  g_assert_cmpuint(carom_scene_get_own_bytes(copy, scene), ==, sizeof *copy);
  carom_scene_edit_balls(copy, 3)->items[1].mass = 2;
  g_assert_true(!carom_scene_equal(copy, scene) && carom_scene_same_start(copy, scene));
  g_assert_cmpuint(carom_scene_get_own_bytes(copy, scene), >, sizeof *copy + 3 * sizeof(CaromBall));
  carom_scene_edit_balls(copy, 3)->items[1].velocity.x = -0.0;
  g_assert_false(carom_scene_same_start(copy, scene));

  carom_scene_remove_ball(copy, 0);
  g_assert_cmpuint(copy->collision.balls->count, ==, 2);
  g_assert_cmpfloat(copy->collision.balls->items[1].mass, ==, 5);
  g_assert_cmpstr(copy->collision.balls->tags[1].label, ==, "last");
  g_assert_cmpstr(scene->collision.balls->tags[0].label, ==, "first");
  g_assert_cmpfloat(scene->collision.balls->items[1].mass, ==, 1);
}

static void test_panels_override(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  scene->collision.restitution = 0.5;
  scene->panels[1].collision.own_restitution = scene->panels[1].collision.own_stick =
      scene->panels[1].collision.stick = true;
  g_assert_cmpfloat(carom_scene_get_setup(scene, 0).restitution, ==, 0.5);
  g_assert_cmpfloat(carom_scene_get_setup(scene, 1).restitution, ==, 1);
  g_assert_true(carom_scene_get_setup(scene, 1).stick && !carom_scene_get_setup(scene, 0).stick);

  g_autoptr(CaromMaze) grid = carom_maze_new(1, 2);
  g_autoptr(CaromScene) maze = carom_scene_new_maze(grid);
  maze->panels[1].maze.own_order = true;
  maze->panels[1].maze.order.directions[0] = CAROM_LEFT;
  g_assert_cmpint(carom_scene_get_order(maze, 0).directions[0], ==, CAROM_DOWN);
  g_assert_cmpint(carom_scene_get_order(maze, 1).directions[0], ==, CAROM_LEFT);
}

static void test_edits_are_validated(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  CaromBalls *balls = carom_scene_edit_balls(scene, 1);
  g_assert_true(carom_scene_validate(scene, NULL));
  balls->items[0].velocity.x = NAN;
  g_assert_false(carom_scene_validate(scene, NULL));

  g_autoptr(CaromMaze) maze = carom_maze_new(1, 2);
  maze->tiles[0] = CAROM_TILE_WALL;
  maze->tiles[1] = CAROM_TILE_GOAL;
  g_autoptr(CaromScene) walled = carom_scene_new_maze(maze);
  g_assert_false(carom_scene_validate(walled, NULL));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  carom_language_init();
  g_test_add_func("/scene/text-languages", test_text_languages);
  g_test_add_func("/scene/copies-are-apart", test_copies_are_apart);
  g_test_add_func("/scene/panels-override", test_panels_override);
  g_test_add_func("/scene/edits-are-validated", test_edits_are_validated);
  return g_test_run();
}
