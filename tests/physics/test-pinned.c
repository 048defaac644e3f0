/* Hashes of whole runs, taken from the first release. A run gives the same bits on every machine
 * and in every later release, so a hash that moves is a fault: do not write the new one in.
 * The scenes are built with arithmetic alone, and numbers are hashed as little-endian bytes. */
#include "support.h"

#include <string.h>

static void hash_integer(GChecksum *checksum, uint64_t value) {
  guint64 bytes = GUINT64_TO_LE(value);
  g_checksum_update(checksum, (const guchar *)&bytes, sizeof bytes);
}

static void hash_double(GChecksum *checksum, double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  hash_integer(checksum, bits);
}

static void hash_vector(GChecksum *checksum, CaromVec2 vector) {
  hash_double(checksum, vector.x);
  hash_double(checksum, vector.y);
}

static void hash_collision(const CaromCollision *collision, void *checksum) {
  hash_double(checksum, collision->time);
  for (uint32_t i = 0; i < collision->impact.n_parties; i++) {
    const CaromParty *party = &collision->impact.parties[i];
    hash_integer(checksum, party->ball);
    hash_vector(checksum, party->position);
    hash_vector(checksum, party->after);
    hash_vector(checksum, party->guard);
  }
  for (uint32_t i = 0; collision->wall == CAROM_WALL_NONE && i < collision->impact.n_contacts; i++)
    hash_double(checksum, collision->impact.contacts[i].impulse);
}

static void assert_hash(GChecksum *checksum, const char *expected) {
  g_autofree char *start = g_strndup(g_checksum_get_string(checksum), 16);
  g_assert_cmpstr(start, ==, expected);
}

/* Covers every collision on the way, and the state and the ledger at the end. */
static void assert_run(Scene *scene, double until, const char *expected) {
  const CaromSetup *setup = scene_get_setup(scene);
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  g_autoptr(CaromEngine) engine = carom_engine_new(setup);
  const CaromAdvance advance = {until, UINT64_MAX, UINT64_MAX, hash_collision, checksum};
  g_assert_true(carom_engine_advance(engine, &advance));
  g_auto(State) state = state_read(engine, setup->n_balls);
  g_assert_cmpint(state.status, ==, CAROM_RUN_OK);
  g_assert_cmpuint(state.totals.ball_collisions + state.totals.wall_collisions, >=, 30);
  for (uint32_t i = 0; i < state.n_balls; i++) {
    hash_vector(checksum, state.balls[i].position);
    hash_vector(checksum, state.balls[i].velocity);
    hash_integer(checksum, state.balls[i].body);
  }
  const CaromOwner owners[] = {CAROM_OWNER_WALLS,  CAROM_OWNER_DRAG,    CAROM_OWNER_RESTITUTION,
                               CAROM_OWNER_SPRING, CAROM_OWNER_FORMULA, CAROM_OWNER_GUARD};
  for (size_t i = 0; i < G_N_ELEMENTS(owners); i++) {
    hash_vector(checksum, state.totals.ledger.momentum[owners[i]]);
    hash_double(checksum, state.totals.ledger.energy[owners[i]]);
  }
  assert_hash(checksum, expected);
}

/* Light, small discs among heavy, large ones, inside walls. */
static Scene mixture(const char *method) {
  Scene scene = scene_new();
  scene.setup.method = carom_method_find(method);
  scene_set_walls(&scene, 4, 2.5, 1);
  scene_add_gas(&scene, 12, 0.15, 1, 1);
  for (guint i = 0; i < scene.balls->len; i++)
    g_array_index(scene.balls, CaromBall, i).mass = 2 + i;
  scene_add_gas(&scene, 150, 0.04, 2, 2);
  return scene;
}

static void test_gas(void) {
  g_auto(Scene) scene = scene_new();
  scene_set_walls(&scene, 4, 2.5, 1);
  scene_add_gas(&scene, 1000, 0.02, 1, 7);
  assert_run(&scene, 3, "7bc9875e0e69d6e4");
}

/* Enough balls for the paths that only large runs take, and one that crosses cells for ever. */
static void test_large_gas(void) {
  g_auto(Scene) scene = scene_new();
  scene_set_walls(&scene, 40, 25, 1);
  scene_add(&scene, 1, 1, 300, 170, 0.01, 1e-6);
  scene_add_gas(&scene, 6000, 0.05, 1, 3);
  assert_run(&scene, 1, "2a86e27e3141ecf1");
}

static void test_track(void) {
  g_auto(Scene) scene = scene_new();
  scene.setup.table.track = true;
  scene.setup.restitution = 0.8;
  scene_set_walls(&scene, 8, 1, 0.9);
  scene_add_gas(&scene, 20, 0.05, 1, 5);
  assert_run(&scene, 10, "a0e16af0581da27b");
}

static void test_methods(void) {
  const char *const pins[][2] = {{"impulse", "032445222ef3e85e"},
                                 {"simultaneous", "032445222ef3e85e"},
                                 {"slope", "4a78ef241b70f9fa"},
                                 {"projection", "537651e82d426896"},
                                 {"none", "35970a8cb47554f1"}};
  for (size_t i = 0; i < G_N_ELEMENTS(pins); i++) {
    g_auto(Scene) scene = mixture(pins[i][0]);
    scene.setup.restitution = 0.9;
    assert_run(&scene, 1, pins[i][1]);
  }
}

static void test_drag(void) {
  g_auto(Scene) scene = mixture("impulse");
  scene.setup.drag = (CaromDrag){CAROM_DRAG_CONSTANT, 0.5};
  assert_run(&scene, 5, "8ec9d6d822cba229");
  scene.setup.drag = (CaromDrag){CAROM_DRAG_SQRT, 0.6};
  assert_run(&scene, 5, "001b685685beade9");
}

static void test_sticking(void) {
  g_auto(Scene) scene = mixture("impulse");
  scene.setup.stick = true;
  g_array_index(scene.balls, CaromBall, 3).spring = 5;
  assert_run(&scene, 5, "089adc2a3bd19ec5");
}

static void test_guard(void) {
  g_auto(Scene) scene = mixture("impulse");
  scene.setup.restitution = 0.1;
  scene.setup.table.restitution = 0.3;
  assert_run(&scene, 5, "b891507ee52175de");
}

static void test_frames(void) {
  g_auto(Scene) scene = mixture("impulse");
  scene.setup.stepping = CAROM_STEPPING_FRAMES;
  scene.setup.drag = (CaromDrag){CAROM_DRAG_SQRT, 0.2};
  assert_run(&scene, 2, "70800415f66f412e");
  scene.setup.method = carom_method_find("projection");
  scene.setup.frames.walls = CAROM_WALLS_AT_CENTRE;
  assert_run(&scene, 1, "57fded3cc2187680");
  scene.setup.method = carom_method_find("simultaneous");
  assert_run(&scene, 2, "ff296428de828d10");
  scene.setup.stick = true;
  scene.setup.drag = (CaromDrag){CAROM_DRAG_CONSTANT, 0.3};
  assert_run(&scene, 2, "fa396996f3604f3b");
}

/* A rack is one group with more contacts than it has ways to move. */
static void test_simultaneous(void) {
  const struct {
    double restitution, apex_mass;
    const char *pin;
  } cases[] = {{1, 1, "dd4e4b16c1736c86"},
               {0.5, 1, "56b0df6c00ba32e1"},
               {0, 1e9, "39289aff0c031761"},
               {0.9, 1e-6, "c46ce2f948abfff4"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Scene) scene = scene_new();
    scene.setup.method = carom_method_find("simultaneous");
    scene.setup.restitution = cases[i].restitution;
    scene_set_walls(&scene, 4, 2.5, 1);
    scene_add(&scene, 0.5, 1.2, 6, 0.1, 0.1, 1);
    carom_arrange_rack(scene.balls, scene_add(&scene, 2, 1.25, 0, 0, 0.1, 1), carom_vec2(1, 0), 6);
    g_array_index(scene.balls, CaromBall, 1) = (CaromBall){{0.5, 0.3}, {3, 2}, 0.1, 1, 0};
    g_array_index(scene.balls, CaromBall, 2).mass = cases[i].apex_mass;
    assert_run(&scene, 10, cases[i].pin);
  }
}

/* Sparse, so thrown at random; dense, so laid on a lattice; and on a track. */
static void test_generated_gas(void) {
  const struct {
    uint32_t count;
    bool track;
    const char *pin;
  } cases[] = {{200, false, "a987205186fd7007"},
               {900, false, "522f3c70bf3eea59"},
               {20, true, "7a32098f991d30cb"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Scene) scene = scene_new();
    scene_set_walls(&scene, 4, 2.5, 1);
    scene.setup.table.track = cases[i].track;
    scene_add_gas(&scene, cases[i].count, 0.05, 1.5, 42);
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint k = 0; k < scene.balls->len; k++) {
      hash_vector(checksum, g_array_index(scene.balls, CaromBall, k).position);
      hash_vector(checksum, g_array_index(scene.balls, CaromBall, k).velocity);
    }
    assert_hash(checksum, cases[i].pin);
  }
}

/* Every rule of a pair, on a rough slope. */
static void test_forces(void) {
  static const CaromPairRule pairs[] = {
      {0, 1, CAROM_PAIR_RESISTANCE, .resistance = 60},
      {1, 2, CAROM_PAIR_RIDING, .mu = 0.4},
      {2, 3, CAROM_PAIR_SPRING, .stiffness = 300, .length = 0.7, .attached = true},
      {3, 4, CAROM_PAIR_RELEASE, .release_time = 0.3, .release_speed = 2},
      {4, 5, CAROM_PAIR_BOUNCE, .restitution = 0.7}};
  g_auto(Scene) scene = scene_new();
  scene_set_walls(&scene, 8, 2, 0.8);
  scene.setup.table.track = true;
  scene.setup.table.slope = 12;
  scene.setup.gravity = 9.8;
  scene.setup.pairs = pairs;
  scene.setup.n_pairs = G_N_ELEMENTS(pairs);
  scene_add(&scene, 0.5, 1, 9, 0, 0.02, 0.1);
  scene_add(&scene, 1.5, 1, 0, 0, 0.2, 1);
  scene_add(&scene, 2, 1, 0, 0, 1, 3)->force = 5;
  scene_add(&scene, 3.8, 1, 0, 0, 0.1, 1);
  scene_add(&scene, 4, 1, 0, 0, 0.1, 2);
  CaromBall *last = scene_add(&scene, 5, 1, -1, 0, 0.1, 1);
  last->own_mu = true;
  last->mu = 0.1;
  assert_run(&scene, 20, "979f0b11561a80e3");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pinned/gas", test_gas);
  g_test_add_func("/pinned/large-gas", test_large_gas);
  g_test_add_func("/pinned/track", test_track);
  g_test_add_func("/pinned/methods", test_methods);
  g_test_add_func("/pinned/drag", test_drag);
  g_test_add_func("/pinned/sticking", test_sticking);
  g_test_add_func("/pinned/guard", test_guard);
  g_test_add_func("/pinned/frames", test_frames);
  g_test_add_func("/pinned/simultaneous", test_simultaneous);
  g_test_add_func("/pinned/generated-gas", test_generated_gas);
  g_test_add_func("/physics/pinned/forces", test_forces);
  return g_test_run();
}
