#include "fixtures.h"
#include "physics/method.h"
#include "scene/collision/aim.h"
#include "scene/collision/ball-edits.h"
#include "scene/collision/table-edits.h"

static void test_settings(void) {
  const double values[CAROM_N_SETTINGS] = {0.5, 0.8, 5, 3, 0.2, 30, 0.9, 0, 9.8, 0.01};
  g_autoptr(CaromScene) scene = carom_scene_new_comparison();
  for (CaromSetting which = 0; which < CAROM_N_SETTINGS; which++)
    take(&scene, carom_edit_setting(scene, which, values[which], NULL));
  for (CaromSetting which = 0; which < CAROM_N_SETTINGS; which++)
    g_assert_cmpfloat(carom_scene_get_setting(scene, which), ==, values[which]);
  g_assert_cmpfloat(scene->collision.table.restitution, ==, 0.8);
  for (CaromSwitch which = 0; which < CAROM_N_SWITCHES; which++) {
    if (which == CAROM_SWITCH_LEFT_WALL)
      take(&scene, carom_scene_new_track());
    bool was = carom_scene_get_switch(scene, which);
    take(&scene, carom_edit_switch(scene, which, !was, NULL));
    g_assert_true(carom_scene_get_switch(scene, which) != was);
  }

  GError *error = NULL;
  take(&scene, carom_scene_new_comparison());
  assert_refused(carom_edit_setting(scene, CAROM_SETTING_WIDTH, 2.1, &error), &error, "ball 2");
  assert_refused(carom_edit_setting(scene, CAROM_SETTING_RESTITUTION, 1.1, &error), &error,
                 "restitution");
}

static void test_track_lines_up(void) {
  g_autoptr(CaromScene) scene = new_scene_with((CaromVec2[]){{3.7, 2}, {1, 1}, {3.6, 1}}, 3);
  take(&scene, carom_edit_switch(scene, CAROM_SWITCH_TRACK, true, NULL));
  assert_place(scene, 0, 3.75, 1.25);
  assert_place(scene, 1, 1, 1.25);
  assert_place(scene, 2, 3.25, 1.25);
  take(&scene, carom_edit_setting(scene, CAROM_SETTING_HEIGHT, 1, NULL));
  assert_place(scene, 1, 1, 0.5);

  GError *error = NULL;
  take(&scene, new_scene_with((CaromVec2[]){{0.3, 2}, {0.3, 1}}, 2));
  take(&scene, carom_edit_setting(scene, CAROM_SETTING_WIDTH, 0.9, NULL));
  assert_refused(carom_edit_switch(scene, CAROM_SWITCH_TRACK, true, &error), &error, "no room");
}

static void test_walls_bring_balls_in(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_track();
  take(&scene, carom_edit_ball_value(scene, 1, CAROM_BALL_X, 50, NULL));
  take(&scene, carom_edit_switch(scene, CAROM_SWITCH_WALLS, true, NULL));
  assert_place(scene, 0, 1, 1);
  assert_place(scene, 1, 6.75, 1);
}

static void test_drag_and_posts(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_comparison();
  take(&scene, carom_edit_drag_law(scene, CAROM_DRAG_CONSTANT, NULL));
  take(&scene, carom_edit_setting(scene, CAROM_SETTING_GRAVITY, 10, NULL));
  g_assert_cmpfloat(scene->collision.drag.strength, ==, 0.5);
  take(&scene, carom_edit_follow_post(scene, CAROM_POST_BILLIARDS, NULL));
  g_assert_cmpfloat_with_epsilon(scene->collision.frames.contact, 0.9556, 1e-4);
  assert_near(scene->collision.drag.strength, 0.0125 * sqrt(0.6) * 60);
  take(&scene, carom_edit_follow_post(scene, CAROM_POST_PROCESSING, NULL));
  g_assert_true(scene->collision.frames.walls == CAROM_WALLS_AT_CENTRE &&
                scene->collision.drag.law == CAROM_DRAG_NONE);
}

static void test_panels(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_comparison();
  take(&scene, carom_edit_remove_panel(scene, 0));
  g_assert_true(scene->n_panels == 1 &&
                scene->panels[0].collision.method == &carom_method_simultaneous);
  take(&scene, carom_edit_add_panel(scene));
  g_assert_true(scene->panels[1].collision.method == &carom_method_slope);
  take(&scene, carom_edit_switch(scene, CAROM_SWITCH_STICK, true, NULL));
  take(&scene, carom_edit_panel_restitution(scene, 1, 0.5, NULL));
  g_assert_true(carom_scene_get_setup(scene, 0).stick && !carom_scene_get_setup(scene, 1).stick);
  take(&scene, carom_edit_setting(scene, CAROM_SETTING_RESTITUTION, 0.8, NULL));
  g_assert_false(carom_scene_get_setup(scene, 0).stick);
  g_assert_cmpfloat(carom_scene_get_setup(scene, 1).restitution, ==, 0.5);

  take(&scene, carom_scene_new_track());
  take(&scene, carom_edit_add_panel(scene));
  g_assert_true(scene->panels[0].collision.method == &carom_method_simultaneous);
  g_assert_true(scene->panels[1].collision.method == &carom_method_simultaneous);
  g_assert_true(carom_scene_get_setup(scene, 1).stick && !carom_scene_get_setup(scene, 0).stick);
}

static void test_start_from_here(void) {
  g_autoptr(CaromScene) scene = new_scene_with((CaromVec2[]){{1, 1}, {2, 1}, {3, 1}}, 3);
  take(&scene, carom_edit_ball_value(scene, 0, CAROM_BALL_SPRING, 6, NULL));
  CaromBallState states[] = {
      {{1, 2}, {-1, 0.5}, 0, true}, {{2, 2}, {0, 0}, 1, false}, {{3, 2}, {0, 0}, 2, false}};
  CaromRestartLosses losses;
  take(&scene, carom_edit_start_from(scene, states, NULL, &losses, NULL));
  g_assert_true(losses.n_moved == 0 && !losses.came_apart);
  g_assert_true(ball_of(scene, 0)->velocity.y == 0.5 && ball_of(scene, 0)->spring == 0);

  states[1] = (CaromBallState){.position = {1.3, 2}, .body = 0};
  states[2].position = carom_vec2(3.9, 2);
  take(&scene, carom_edit_start_from(scene, states, NULL, &losses, NULL));
  g_assert_true(losses.n_moved == 2 && losses.came_apart);
  assert_place(scene, 1, 1.5, 2);
  assert_place(scene, 2, 3.75, 2);
}

static void test_aim_by_shifting(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_comparison();
  take(&scene, carom_edit_aim(scene, &(CaromAim){0, 1, 2, 30, false}, NULL));
  assert_place(scene, 0, 0.6, 1.5 - 0.5 * sin(G_PI / 6));
  g_assert_cmpfloat(ball_of(scene, 0)->velocity.y, ==, 0);
}

static void note_angle(const CaromCollision *collision, void *data) {
  CaromVec2 path = collision->impact.parties[0].before, line = collision->impact.contacts[0].offset;
  *(double *)data = atan2(carom_vec2_cross(path, line), carom_vec2_dot(path, line)) * 180 / G_PI;
}

static void test_aim_at_a_moving_target(void) {
  for (int variant = 0; variant < 6; variant++) {
    g_autoptr(CaromScene) scene = carom_scene_new_comparison();
    take(&scene, carom_edit_ball_value(scene, 1, CAROM_BALL_VY, -0.7, NULL));
    take(&scene, carom_edit_drag_law(scene, variant / 2, NULL));
    take(&scene, carom_edit_aim(scene, &(CaromAim){0, 1, 2.5, -40, variant % 2}, NULL));
    if (variant % 2)
      assert_place(scene, 0, 0.6, 1.2);
    assert_near(carom_vec2_length(ball_of(scene, 0)->velocity), 2.5);

    CaromSetup setup = carom_scene_get_setup(scene, 1);
    g_autoptr(CaromEngine) engine = carom_engine_new(&setup);
    double angle = 0;
    carom_engine_advance(engine, &(CaromAdvance){5, 1, 1000000, note_angle, &angle});
    g_assert_cmpfloat_with_epsilon(angle, -40, 1e-6);
  }
}

static void test_aim_refusals(void) {
  g_autoptr(CaromScene) scene = new_scene_with((CaromVec2[]){{0.5, 1}, {3, 1}, {2, 1}}, 3);
  GError *error = NULL;
  CaromAim aim = {0, 1, 1, 0, true};
  assert_refused(carom_edit_aim(scene, &aim, &error), &error, "Ball 1 would hit ball 3 first");
  take(&scene, carom_edit_remove_ball(scene, 2));
  take(&scene, carom_edit_ball_value(scene, 1, CAROM_BALL_VX, 0.9, NULL));
  assert_refused(carom_edit_aim(scene, &aim, &error), &error, "Ball 2 would hit a wall first");
  aim.speed = 0.5;
  assert_refused(carom_edit_aim(scene, &aim, &error), &error, "cannot meet");
  aim.target = 0;
  assert_refused(carom_edit_aim(scene, &aim, &error), &error, "another ball");
  take(&scene, carom_scene_new_track());
  assert_refused(carom_edit_aim(scene, &aim, &error), &error, "head-on");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/table-edits/settings", test_settings);
  g_test_add_func("/table-edits/track-lines-up", test_track_lines_up);
  g_test_add_func("/table-edits/walls-bring-balls-in", test_walls_bring_balls_in);
  g_test_add_func("/table-edits/drag-and-posts", test_drag_and_posts);
  g_test_add_func("/table-edits/panels", test_panels);
  g_test_add_func("/table-edits/start-from-here", test_start_from_here);
  g_test_add_func("/table-edits/aim-by-shifting", test_aim_by_shifting);
  g_test_add_func("/table-edits/aim-at-a-moving-target", test_aim_at_a_moving_target);
  g_test_add_func("/table-edits/aim-refusals", test_aim_refusals);
  return g_test_run();
}
