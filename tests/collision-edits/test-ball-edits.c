#include "fixtures.h"
#include "scene/collision/add-edits.h"
#include "scene/collision/ball-edits.h"
#include "scene/lessons/lessons.h"

static const CaromSnap no_snap = {0};

static void test_typed_values(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_comparison();
  take(&scene, carom_edit_ball_value(scene, 0, CAROM_BALL_DIRECTION, 90, NULL));
  take(&scene, carom_edit_ball_value(scene, 0, CAROM_BALL_SPEED, 4, NULL));
  g_assert_cmpfloat(ball_of(scene, 0)->velocity.x, ==, 0);
  take(&scene, carom_edit_ball_value(scene, 0, CAROM_BALL_VX, 3, NULL));
  g_assert_cmpfloat(carom_ball_get_value(ball_of(scene, 0), CAROM_BALL_SPEED), ==, 5);
  for (CaromBallValue which = 0; which < CAROM_N_BALL_VALUES; which++) {
    if (which == CAROM_BALL_FORCE)
      take(&scene, carom_scene_new_track());
    take(&scene, carom_edit_ball_value(scene, 0, which, 1.0 / 3, NULL));
    assert_near(carom_ball_get_value(ball_of(scene, 0), which), 1.0 / 3);
  }
}

static void test_height(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_track();
  scene->collision.table.slope = 30;
  scene->collision.table.end_walls = CAROM_END_WALLS_LEFT;
  take(&scene, carom_edit_ball_height(scene, 1, 75, NULL));
  assert_near(ball_of(scene, 1)->position.x - ball_of(scene, 1)->radius, 150);
  g_assert_cmpfloat(scene->collision.table.width, >, 151);
  scene->collision.table.slope = -90;
  take(&scene, carom_edit_ball_height(scene, 1, 3.2, NULL));
  assert_near(ball_of(scene, 1)->position.x + ball_of(scene, 1)->radius,
              scene->collision.table.width - 3.2);
}

static void test_adding_to_a_model(void) {
  static const char *const lessons[] = {"spring-bumper", "block-on-plank"};
  for (size_t i = 0; i < G_N_ELEMENTS(lessons); i++) {
    g_autoptr(CaromSceneFile) file = carom_lesson_load(lessons[i]);
    g_autoptr(CaromScene) scene = carom_edit_add_ball(file->scene, NULL, no_snap, NULL);
    g_assert_cmpfloat(ball_of(scene, 2)->position.x, >, ball_of(scene, 1)->position.x);
    g_assert_cmpfloat(ball_of(scene, 2)->radius, <, 0.5);
  }
}

static double get_radius_at(CaromScene **scene, uint32_t ball, double mass) {
  take(scene, carom_edit_ball_value(*scene, ball, CAROM_BALL_MASS, mass, NULL));
  return ball_of(*scene, ball)->radius;
}

static void test_size_follows_mass(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  take(&scene, carom_edit_add_ball(scene, &(CaromVec2){1, 1.25}, no_snap, NULL));
  take(&scene, carom_edit_add_ball(scene, &(CaromVec2){3, 1.25}, no_snap, NULL));
  /* At one density, 0.25 m × ∛3 = 0.36 m. */
  g_assert_cmpfloat(get_radius_at(&scene, 1, 3), ==, 0.36);
  g_assert_cmpfloat(get_radius_at(&scene, 1, 20000), ==, 0.5);
  g_assert_cmpfloat(get_radius_at(&scene, 1, 1e-3), ==, 0.1);
  g_assert_cmpfloat(get_radius_at(&scene, 1, 1), ==, 0.25);

  /* A mass is never refused for want of room, and balls that touch go on touching. */
  take(&scene, carom_edit_ball_value(scene, 1, CAROM_BALL_X, 1.6, NULL));
  g_assert_cmpfloat(get_radius_at(&scene, 1, 8), <, 0.35);
  g_assert_cmpfloat(get_radius_at(&scene, 1, 1), ==, 0.25);
  take(&scene, carom_edit_ball_value(scene, 1, CAROM_BALL_X, 1.5, NULL));
  g_assert_cmpfloat(get_radius_at(&scene, 1, 0.1), ==, 0.25);

  take(&scene, carom_edit_ball_value(scene, 1, CAROM_BALL_RADIUS, 0.2, NULL));
  g_assert_cmpfloat(get_radius_at(&scene, 1, 0.01), ==, 0.2);
}

static void test_refused_values(void) {
  const struct {
    CaromBallValue which;
    double value;
    const char *words;
  } cases[] = {
      {CAROM_BALL_X, 3.9, "ball 2 would reach past a wall"},
      {CAROM_BALL_RADIUS, 1.1, "past a wall"},
      {CAROM_BALL_X, 0.8, "ball 2 would overlap ball 1"},
      {CAROM_BALL_SPEED, -1, "negative"},
      {CAROM_BALL_VY, 4e7, "faster"},
      {CAROM_BALL_DIRECTION, 30, "at rest"},
      {CAROM_BALL_MASS, 0, "mass"},
  };
  g_autoptr(CaromScene) scene = carom_scene_new_comparison();
  GError *error = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refused(carom_edit_ball_value(scene, 1, cases[i].which, cases[i].value, &error), &error,
                   cases[i].words);
}

static void test_move_slides(void) {
  g_autoptr(CaromScene) scene = new_scene_with((CaromVec2[]){{3, 2}, {1, 1}, {2, 0.25}}, 3);
  take(&scene, carom_edit_move_ball(scene, 0, carom_vec2(1.06, 1.08), no_snap));
  assert_place(scene, 0, 1.3, 1.4);
  take(&scene, carom_edit_move_ball(scene, 0, carom_vec2(9, -9), no_snap));
  assert_place(scene, 0, 3.75, 0.25);
  take(&scene, carom_edit_move_ball(scene, 0, carom_vec2(1.9, -1), no_snap));
  assert_place(scene, 0, 1.5, 0.25);
}

static void test_move_snaps(void) {
  const CaromSnap snap = {.grid = 0.1, .touch = 0.05};
  g_autoptr(CaromScene) scene = new_scene_with((CaromVec2[]){{3, 2}, {1, 1}, {1, 1.5}}, 3);
  take(&scene, carom_edit_move_ball(scene, 0, carom_vec2(2.73, 0.31), snap));
  g_assert_cmpfloat(ball_of(scene, 0)->position.x, ==, 2.7);
  g_assert_cmpfloat(ball_of(scene, 0)->position.y, ==, 0.3);
  take(&scene, carom_edit_move_ball(scene, 0, carom_vec2(1.54, 0.98), snap));
  assert_place(scene, 0, 1.5, 1);
  take(&scene, carom_edit_move_ball(scene, 0, carom_vec2(1.47, 1.26), snap));
  assert_place(scene, 0, 1 + sqrt(3) / 4, 1.25);
}

static void test_track_holds_drags(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_track();
  take(&scene, carom_edit_move_ball(scene, 0, carom_vec2(3.6, 7), no_snap));
  assert_place(scene, 0, 4, 1);
  take(&scene, carom_edit_drag_velocity(scene, 0, carom_vec2(-1.26, 3), 0.1));
  g_assert_cmpfloat(ball_of(scene, 0)->velocity.x, ==, -1.3);
  g_assert_cmpfloat(ball_of(scene, 0)->velocity.y, ==, 0);
  take(&scene, carom_edit_drag_velocity(scene, 0, carom_vec2(1e9, 0), 0));
  g_assert_cmpfloat_with_epsilon(ball_of(scene, 0)->velocity.x / CAROM_MAX_SPEED, 1, 1e-10);
}

static void test_tags_and_removal(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_comparison();
  take(&scene, carom_edit_ball_label(scene, 1, " <b>白球 ", NULL));
  take(&scene, carom_edit_ball_color(scene, 1, "#102030", NULL));
  take(&scene, carom_edit_duplicate_ball(scene, 1, NULL));
  take(&scene, carom_edit_ball_label(scene, 1, "  ", NULL));
  take(&scene, carom_edit_remove_ball(scene, 0));
  g_assert_null(scene->collision.balls->tags[0].label);
  g_assert_cmpstr(scene->collision.balls->tags[1].label, ==, "<b>白球");
  g_assert_cmpstr(scene->collision.balls->tags[1].color, ==, "#102030");
  take(&scene, carom_edit_remove_all_balls(scene));
  g_assert_cmpuint(scene->collision.balls->count, ==, 0);
}

static void test_add_until_full(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  GError *error = NULL;
  CaromScene *fuller;
  while ((fuller = carom_edit_add_ball(scene, NULL, no_snap, &error)))
    take(&scene, fuller);
  assert_refused(fuller, &error, "no room");
  assert_place(scene, 0, 2, 1.3);
  /* No point of the table is free, so circles of twice the radius cover its inner 3.5 × 2 m. */
  g_assert_cmpfloat(scene->collision.balls->count, >=, 3.5 * 2 / (G_PI * 0.25));
  assert_refused(carom_edit_duplicate_ball(scene, 0, &error), &error, "no room");
}

static void test_add_beside_a_huge_rack(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  take(&scene, carom_edit_add_rack(scene, &(CaromBall){.radius = 0.005, .mass = 1}, 200, NULL));
  CaromVec2 inside = {3, 1.25};
  take(&scene, carom_edit_add_ball(scene, &inside, no_snap, NULL));
  g_assert_cmpuint(scene->collision.balls->count, ==, 200 * 201 / 2 + 1);
}

static void test_groups(void) {
  const CaromBall model = {.radius = 0.1, .mass = 2};
  g_autoptr(CaromScene) scene = new_scene_with((CaromVec2[]){{0.5, 1.2}}, 1);
  GError *error = NULL;
  take(&scene, carom_edit_add_rack(scene, &model, 5, NULL));
  g_assert_cmpuint(scene->collision.balls->count, ==, 16);
  assert_near(ball_of(scene, 1)->position.y, 1.2);
  take(&scene, carom_edit_add_row(scene, &model, 19, NULL));
  assert_near(ball_of(scene, 34)->position.x - ball_of(scene, 16)->position.x, 3.6);
  assert_refused(carom_edit_add_row(scene, &model, 21, &error), &error, "no room");
  assert_refused(carom_edit_add_rack(scene, &model, 500, &error), &error, "at most");

  take(&scene, carom_edit_add_gas(scene, &(CaromGas){50, 0.03, 1, 2, 7}, NULL));
  assert_near(carom_vec2_length(ball_of(scene, 84)->velocity), 2);
  assert_refused(carom_edit_add_gas(scene, &(CaromGas){500, 0.2, 1, 2, 7}, &error), &error, "");

  take(&scene, carom_scene_new_track());
  take(&scene, carom_edit_add_row(scene, &model, 5, NULL));
  assert_refused(carom_edit_add_rack(scene, &model, 2, &error), &error, "track");
}

static void test_clipboard(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_comparison();
  take(&scene, carom_edit_ball_value(scene, 0, CAROM_BALL_MASS, 1.0 / 3, NULL));
  take(&scene, carom_edit_ball_label(scene, 0, "} {\"%s", NULL));
  g_autofree char *text = carom_ball_text_format(scene, 0);
  g_assert_true(carom_ball_text_recognise(text));
  take(&scene, carom_edit_paste_balls(scene, text, NULL));
  g_assert_cmpfloat(ball_of(scene, 2)->mass, ==, 1.0 / 3);
  g_assert_cmpstr(scene->collision.balls->tags[2].label, ==, "} {\"%s");
  assert_place(scene, 0, 0.6, 1.2);

  const char *const lists[] = {
      "{\"x\": 3, \"y\": 2}\r\n{\"x\": 9, \"y\": 1}\n",
      " [{\"x\": 3, \"y\": 2}, {\"x\": 9, \"y\": 1}]",
      "{\"x\": 3, \"y\": 2},\n{\"x\": 9, \"y\": 1},",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
    g_assert_true(carom_ball_text_recognise(lists[i]));
    g_autoptr(CaromScene) pasted = carom_edit_paste_balls(scene, lists[i], NULL);
    assert_place(pasted, 3, 3, 2);
    assert_place(pasted, 4, 3.85, 1);
  }
  g_assert_false(carom_ball_text_recognise("{\"kind\": \"collision\", \"balls\": [{\"x\": 1}]}"));
  g_assert_false(carom_ball_text_recognise("S.#\n#.G"));
  GError *error = NULL;
  assert_refused(carom_edit_paste_balls(scene, "{\"x\": 1, \"y\": 1, \"mass\": -1}", &error),
                 &error, "mass");

  take(&scene, carom_scene_new_track());
  take(&scene, carom_edit_paste_balls(scene, "{\"x\": 5, \"y\": 9, \"vy\": 1}", NULL));
  assert_place(scene, 2, 5, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ball-edits/typed-values", test_typed_values);
  g_test_add_func("/ball-edits/refused-values", test_refused_values);
  g_test_add_func("/ball-edits/size-follows-mass", test_size_follows_mass);
  g_test_add_func("/ball-edits/height", test_height);
  g_test_add_func("/ball-edits/adding-to-a-model", test_adding_to_a_model);
  g_test_add_func("/ball-edits/move-slides", test_move_slides);
  g_test_add_func("/ball-edits/move-snaps", test_move_snaps);
  g_test_add_func("/ball-edits/track-holds-drags", test_track_holds_drags);
  g_test_add_func("/ball-edits/tags-and-removal", test_tags_and_removal);
  g_test_add_func("/ball-edits/add-until-full", test_add_until_full);
  g_test_add_func("/ball-edits/add-beside-a-huge-rack", test_add_beside_a_huge_rack);
  g_test_add_func("/ball-edits/groups", test_groups);
  g_test_add_func("/ball-edits/clipboard", test_clipboard);
  return g_test_run();
}
