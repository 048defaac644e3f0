/* Placing balls, and finding those that overlap. */
#include "base/error.h"
#include "base/random.h"
#include "support.h"

static bool list_pair(uint32_t first, uint32_t second, void *data) {
  const uint32_t pair[] = {first, second};
  g_array_append_vals(data, pair, 2);
  return true;
}

static bool stop_at_once(G_GNUC_UNUSED uint32_t first, G_GNUC_UNUSED uint32_t second,
                         G_GNUC_UNUSED void *data) {
  return false;
}

static guint count_pairs(Scene *scene, double reach) {
  const CaromSetup *setup = scene_get_setup(scene);
  g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  g_assert_true(carom_overlaps_visit(setup->balls, setup->n_balls, reach, list_pair, pairs));
  return pairs->len / 2;
}

static void test_overlaps_match_all_pairs(void) {
  CaromRandom random = carom_random_seeded(1);
  g_auto(Scene) scene = scene_new();
  for (int i = 0; i < 600; i++) {
    double scale = pow(10, carom_random_between(&random, -4, 4));
    double x = scale * carom_random_between(&random, -8, 8);
    double y = scale * carom_random_between(&random, -8, 8);
    scene_add(&scene, x + (i % 2 ? 9e5 : -9e5), y, 0, 0, scale, 1);
  }
  const CaromBall *balls = scene_get_setup(&scene)->balls;
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  g_autoptr(GArray) expected = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  carom_overlaps_visit(balls, 600, 0.9, list_pair, found);
  for (uint32_t a = 0; a < 600; a++)
    for (uint32_t b = a + 1; b < 600; b++)
      if (carom_vec2_distance(balls[a].position, balls[b].position) <
          0.9 * (balls[a].radius + balls[b].radius))
        list_pair(a, b, expected);
  g_assert_cmpuint(expected->len, >, 100);
  g_assert_cmpuint(found->len, ==, expected->len);
  for (guint i = 0; i < found->len; i++)
    g_assert_cmpuint(g_array_index(found, uint32_t, i), ==, g_array_index(expected, uint32_t, i));
}

static void test_overlaps_in_a_heap(void) {
  g_auto(Scene) scene = scene_new();
  g_assert_cmpuint(count_pairs(&scene, 1), ==, 0);
  for (int i = 0; i < 100000; i++)
    scene_add(&scene, 1, 1, 0, 0, 0.1, 1);
  g_assert_false(
      carom_overlaps_visit(scene_get_setup(&scene)->balls, 100000, 1, stop_at_once, NULL));
}

static void test_row_and_rack(void) {
  const CaromBall model = {.position = {1, 2}, .radius = 0.25, .mass = 3};
  g_auto(Scene) row = scene_new();
  carom_arrange_row(row.balls, &model, carom_vec2(0, 1), 100000);
  g_assert_cmpuint(count_pairs(&row, 1 + CAROM_TOUCH_TOLERANCE), ==, 99999);
  assert_vec2(row.setup.balls[4].position, 1, 4, 0);

  g_auto(Scene) rack = scene_new();
  carom_arrange_rack(rack.balls, &model, carom_vec2(0.6, 0.8), 5);
  g_assert_cmpuint(rack.balls->len, ==, 15);
  g_assert_cmpuint(count_pairs(&rack, 1 + CAROM_TOUCH_TOLERANCE), ==, 30);
  g_assert_cmpuint(count_pairs(&rack, 1 - CAROM_TOUCH_TOLERANCE), ==, 0);
  assert_vec2(rack.setup.balls[12].position, 1 + 0.6 * sqrt(3), 2 + 0.8 * sqrt(3), 1e-14);
}

static void assert_gas(Scene *scene, uint32_t first, double speed) {
  g_assert_cmpuint(count_pairs(scene, 1 + CAROM_TOUCH_TOLERANCE), ==, 0);
  const CaromTable *table = &scene->setup.table;
  for (uint32_t i = first; i < scene->setup.n_balls; i++) {
    const CaromBall *ball = &scene->setup.balls[i];
    assert_near(carom_vec2_length(ball->velocity), speed, 1e-14);
    assert_near(ball->position.x, table->width / 2, table->width / 2 - ball->radius + 1e-12);
    assert_near(ball->position.y, table->height / 2, table->height / 2 - ball->radius + 1e-12);
  }
}

static void test_gas_at_any_density(void) {
  const double fractions[] = {1e-6, 0.3, 0.55, 0.8};
  for (size_t i = 0; i < G_N_ELEMENTS(fractions); i++) {
    g_auto(Scene) scene = scene_new();
    scene_add(&scene, 2, 1, 0, 0, 0.3, 1);
    scene_add_gas(&scene, 2000, sqrt(fractions[i] * 10 / 2000 / G_PI), 2, i);
    g_assert_cmpuint(scene.balls->len, ==, 2001);
    assert_gas(&scene, 1, 2);
  }
}

static void test_gas_in_a_square_lattice(void) {
  g_auto(Scene) scene = scene_new();
  scene_set_walls(&scene, 3.01, 3.01, 1);
  scene_add_gas(&scene, 9, 0.5, 1, 1);
  assert_gas(&scene, 0, 1);
}

static void test_gas_on_a_track(void) {
  g_auto(Scene) scene = scene_new();
  scene.setup.table.track = true;
  scene_add(&scene, 0.2, 0.7, 0, 0, 0.2, 1);
  scene_add_gas(&scene, 34, 0.05, 1, 1);
  assert_gas(&scene, 1, 1);
  for (uint32_t i = 0; i < scene.setup.n_balls; i++)
    g_assert_true(scene.setup.balls[i].position.y == 0.7 && scene.setup.balls[i].velocity.y == 0);
}

static void test_gas_follows_its_seed(void) {
  g_auto(Scene) first = scene_new();
  g_auto(Scene) same = scene_new();
  g_auto(Scene) other = scene_new();
  scene_add_gas(&first, 50, 0.05, 1, 7);
  scene_add_gas(&same, 50, 0.05, 1, 7);
  scene_add_gas(&other, 50, 0.05, 1, 8);
  g_assert_cmpmem(first.balls->data, 50 * sizeof(CaromBall), same.balls->data,
                  50 * sizeof(CaromBall));
  g_assert_cmpfloat(scene_get_setup(&first)->balls->position.x, !=,
                    scene_get_setup(&other)->balls->position.x);
}

static void test_gas_that_does_not_fit(void) {
  const CaromGas gases[] = {{.count = 400, .radius = 0.1}, {.count = 1, .radius = 1.3}};
  for (size_t i = 0; i < G_N_ELEMENTS(gases); i++) {
    g_auto(Scene) scene = scene_new();
    g_autoptr(GError) error = NULL;
    g_assert_false(carom_arrange_gas(scene.balls, &scene.setup.table, &gases[i], &error));
    g_assert_error(error, CAROM_ERROR, CAROM_ERROR_INVALID);
    g_assert_cmpuint(scene.balls->len, ==, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/physics/overlaps/match-all-pairs", test_overlaps_match_all_pairs);
  g_test_add_func("/physics/overlaps/in-a-heap", test_overlaps_in_a_heap);
  g_test_add_func("/physics/arrange/row-and-rack", test_row_and_rack);
  g_test_add_func("/physics/arrange/gas-at-any-density", test_gas_at_any_density);
  g_test_add_func("/physics/arrange/gas-in-a-square-lattice", test_gas_in_a_square_lattice);
  g_test_add_func("/physics/arrange/gas-on-a-track", test_gas_on_a_track);
  g_test_add_func("/physics/arrange/gas-follows-its-seed", test_gas_follows_its_seed);
  g_test_add_func("/physics/arrange/gas-that-does-not-fit", test_gas_that_does_not_fit);
  return g_test_run();
}
