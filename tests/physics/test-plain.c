/* The engine against the plain one, on seeded gases. Runs last a few collisions a ball, since each
 * collision magnifies rounding. */
#include "base/random.h"
#include "plain-engine.h"

typedef struct {
  const char *name;
  uint32_t n_seeds, n_balls;
  double side, seconds;
  double restitution;
  bool stick, open, mixed_sizes;
  CaromDrag drag;
  CaromStepping stepping;
} Kind;

static const Kind kinds[] = {
    {"few", 40, 6, 1, 1, 1},
    {"gas", 10, 100, 3.5, 0.6, 1},
    {"inelastic", 10, 60, 3, 1, 0.7},
    {"sparse", 10, 40, 10, 6, 1},
    {"open", 10, 80, 3, 300, 1, .open = true},
    {"mixed-sizes", 6, 100, 5, 0.7, 1, .mixed_sizes = true},
    {"stick", 10, 40, 3, 2, 1, .stick = true},
    {"constant-drag", 6, 16, 1.6, 2, 1, .drag = {CAROM_DRAG_CONSTANT, 0.7}},
    {"sqrt-drag", 6, 16, 1.6, 2, 0.9, .drag = {CAROM_DRAG_SQRT, 1.2}},
    {"frames", 10, 80, 3.2, 1, 0.9, .stepping = CAROM_STEPPING_FRAMES},
    {"frames-stick", 5, 40, 3, 1, 1, .stick = true, .stepping = CAROM_STEPPING_FRAMES},
    {"frames-mixed-sizes", 4, 100, 5, 0.5, 1, .mixed_sizes = true,
     .stepping = CAROM_STEPPING_FRAMES},
};

static Scene make_scene(const Kind *kind, uint64_t seed) {
  Scene scene = scene_new();
  scene_set_walls(&scene, kind->side, kind->side, kind->restitution);
  if (kind->mixed_sizes) {
    scene_add_gas(&scene, 1, 0.9, 1, seed);
    scene_add_gas(&scene, 30, 0.2, 1, seed + 1000);
  }
  scene_add_gas(&scene, kind->n_balls, kind->mixed_sizes ? 0.03 : 0.1, 1, seed);
  CaromRandom random = carom_random_seeded(seed);
  for (guint i = 0; i < scene.balls->len; i++) {
    CaromBall *ball = &g_array_index(scene.balls, CaromBall, i);
    ball->mass = carom_random_between(&random, 0.5, 3);
    ball->velocity = carom_vec2_scale(ball->velocity, carom_random_between(&random, 0, 2));
  }
  scene.setup.table.walls = !kind->open;
  scene.setup.restitution = kind->restitution;
  scene.setup.stick = kind->stick;
  scene.setup.drag = kind->drag;
  scene.setup.stepping = kind->stepping;
  scene.setup.frames.contact = seed % 2 ? 1 : 0.9556;
  scene.setup.frames.walls = seed % 3 ? CAROM_WALLS_AT_EDGE : CAROM_WALLS_AT_CENTRE;
  return scene;
}

static void test_kind(const void *data) {
  const Kind *kind = data;
  uint64_t collisions = 0;
  for (uint64_t seed = 0; seed < kind->n_seeds; seed++) {
    g_auto(Scene) scene = make_scene(kind, seed);
    g_auto(State) real = scene_run(&scene, kind->seconds);
    g_auto(State) plain = plain_run(&scene.setup, kind->seconds);
    g_assert_cmpuint(real.totals.ball_collisions, ==, plain.totals.ball_collisions);
    g_assert_cmpuint(real.totals.wall_collisions, ==, plain.totals.wall_collisions);
    for (uint32_t i = 0; i < real.n_balls; i++) {
      CaromBallState expected = plain.balls[i];
      assert_vec2(real.balls[i].position, expected.position.x, expected.position.y,
                  1e-6 * kind->seconds);
      assert_vec2(real.balls[i].velocity, expected.velocity.x, expected.velocity.y, 1e-6);
      g_assert_cmpuint(real.balls[i].body, ==, expected.body);
    }
    collisions += real.totals.ball_collisions;
  }
  g_assert_cmpuint(collisions, >, kind->n_seeds * kind->n_balls / 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_autofree char *path = g_strconcat("/physics/plain/", kinds[i].name, NULL);
    g_test_add_data_func(path, &kinds[i], test_kind);
  }
  return g_test_run();
}
