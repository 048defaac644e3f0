/* Seeded properties: no edit makes an invalid scene, and a drag finds the nearest free place. */
#include "fixtures.h"
#include "scene/collision/add-edits.h"
#include "scene/collision/ball-edits.h"
#include "scene/collision/table-edits.h"

static CaromVec2 random_place(GRand *random) {
  double x = g_rand_double_range(random, -1, 5);
  return carom_vec2(x, g_rand_double_range(random, -1, 3.5));
}

static CaromScene *edit_at_random(const CaromScene *scene, GRand *random, GError **error) {
  CaromVec2 place = random_place(random);
  CaromSnap snap = g_rand_boolean(random) ? (CaromSnap){0.05, 0.04} : (CaromSnap){0};
  double value = g_rand_double_range(random, -0.1, 1);
  uint32_t pick = g_rand_int(random), ball = pick % MAX(scene->collision.balls->count, 1);
  switch (scene->collision.balls->count ? g_rand_int_range(random, 0, 14) : 0) {
  case 0:
    return carom_edit_add_ball(scene, &place, snap, error);
  case 1:
    return carom_edit_duplicate_ball(scene, ball, error);
  case 2:
    return carom_edit_remove_ball(scene, ball);
  case 3:
  case 4:
    return carom_edit_ball_value(scene, ball, g_rand_int_range(random, 0, CAROM_N_BALL_VALUES),
                                 value, error);
  case 5:
    return carom_edit_switch(scene, pick % CAROM_N_SWITCHES, value > 0.4, error);
  case 6:
    return carom_edit_setting(scene, pick % CAROM_N_SETTINGS, 6 * value, error);
  case 7:
    return carom_edit_drag_velocity(scene, ball, carom_vec2_scale(place, 1e4 * value), snap.grid);
  default:
    return carom_edit_move_ball(scene, ball, place, snap);
  }
}

static void test_edits_stay_valid(void) {
  for (guint32 seed = 0; seed < 60; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(CaromScene) scene = carom_scene_new_comparison();
    for (int i = 0; i < 250; i++) {
      g_autoptr(GError) error = NULL;
      CaromScene *edited = edit_at_random(scene, random, &error);
      g_assert_true((edited == NULL) == (error != NULL));
      if (edited)
        take(&scene, edited);
    }
  }
}

static bool is_free(const CaromScene *scene, CaromVec2 place, double radius) {
  for (uint32_t i = 0; i < scene->collision.balls->count; i++)
    if (carom_vec2_distance(place, ball_of(scene, i)->position) <
        radius + ball_of(scene, i)->radius - 1e-9)
      return false;
  return true;
}

static void test_nearest_place(void) {
  const double radius = 0.2, step = 0.02;
  for (guint32 seed = 0; seed < 40; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(CaromScene) scene = carom_scene_new_collision();
    take(&scene, carom_edit_add_gas(scene, &(CaromGas){20, 0.2, 1, 0, seed}, NULL));
    CaromPlacement placement = carom_placement_in(scene, CAROM_NO_BALL, radius);
    CaromVec2 wanted = {g_rand_double_range(random, 0.2, 3.8), 0.2 + seed * 0.05}, found;
    g_assert_true(carom_placement_find(&placement, wanted, &found));
    g_assert_true(is_free(scene, found, radius));
    for (int column = 0; column <= 180; column++)
      for (int row = 0; row <= 105; row++) {
        CaromVec2 other = {radius + column * step, radius + row * step};
        if (carom_vec2_distance(other, wanted) < carom_vec2_distance(found, wanted) - 1e-6)
          g_assert_false(is_free(scene, other, radius));
      }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/random-edits/stay-valid", test_edits_stay_valid);
  g_test_add_func("/random-edits/nearest-place", test_nearest_place);
  return g_test_run();
}
