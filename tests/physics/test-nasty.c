/* Scenes that hang or break simpler engines. scene_run checks each for overlap and escape. */
#include "support.h"

static const char *const true_methods[] = {"impulse", "simultaneous"};

static void test_three_in_line_collapse(void) {
  for (int i = 0; i < 4; i++) {
    g_auto(Scene) scene = scene_new();
    scene.setup.method = carom_method_find(true_methods[i % 2]);
    scene.setup.restitution = i < 2 ? 0 : 0.05;
    for (int k = 0; k < 3; k++)
      scene_add(&scene, 2 * k, 0, k == 0, 0, 0.5, 1);
    g_auto(State) state = scene_run(&scene, 10);
    g_assert_cmpint(state.status, ==, CAROM_RUN_OK);
    for (int k = 0; k < 3; k++)
      assert_vec2(state.balls[k].velocity, 1.0 / 3, 0, 1e-4);
  }
}

static void test_collapsing_gas(void) {
  for (int i = 0; i < 8; i++) {
    g_auto(Scene) scene = scene_new();
    scene.setup.method = carom_method_find(true_methods[i % 2]);
    scene.setup.restitution = i / 2 % 2 ? 0.2 : 0;
    scene.setup.drag = (CaromDrag){i < 4 ? CAROM_DRAG_NONE : CAROM_DRAG_CONSTANT, 0.02};
    scene_set_walls(&scene, 2, 2, scene.setup.restitution);
    scene_add_gas(&scene, 60, 0.1, 1, i);
    g_auto(State) state = scene_run(&scene, 10);
    g_assert_cmpint(state.status, ==, CAROM_RUN_OK);
    g_assert_cmpfloat(state.totals.ledger.energy[CAROM_OWNER_GUARD], >, 0);
    g_assert_cmpfloat(state.totals.ledger.energy[CAROM_OWNER_GUARD], <, 1e-3 * 30);
  }
}

static void test_guard_leaves_isolated_collisions_exact(void) {
  g_auto(Scene) scene = scene_new();
  scene.setup.restitution = 0;
  for (int k = 0; k < 2; k++)
    scene_add(&scene, 3 * k, 0, k == 0, 0, 0.5, 1);
  g_auto(State) state = scene_run(&scene, 10);
  for (int k = 0; k < 2; k++)
    assert_vec2(state.balls[k].velocity, 0.5, 0, 0);
}

static void test_pressed_against_a_wall(void) {
  g_auto(Scene) scene = scene_new();
  scene.setup.restitution = 0;
  scene_set_walls(&scene, 4, 2.5, 0);
  scene_add(&scene, 2, 1, 1, 0, 0.25, 50);
  scene_add(&scene, 3.75, 1, 0, 0, 0.25, 1);
  g_auto(State) state = scene_run(&scene, 3);
  g_assert_cmpint(state.status, ==, CAROM_RUN_OK);
  assert_vec2(state.balls[0].velocity, 0, 0, 1e-3);
}

/* Friction slows the front ball along the line of centres more than the one behind it. */
static void test_leaning_under_drag(void) {
  for (int i = 0; i < 4; i++) {
    g_auto(Scene) scene = scene_new();
    scene.setup.restitution = i % 2;
    scene.setup.drag = (CaromDrag){i < 2 ? CAROM_DRAG_CONSTANT : CAROM_DRAG_SQRT, 5};
    scene_add(&scene, 0, 0, 1, 0.5, 10, 1);
    scene_add(&scene, 20, 0, 1, 0, 10, 1);
    g_auto(State) state = scene_run(&scene, 3);
    g_assert_cmpint(state.status, ==, CAROM_RUN_OK);
    g_assert_cmpuint(state.totals.ball_collisions, >, 1);
    g_assert_cmpfloat(state.totals.energy, ==, 0);
  }
}

static State break_rack(double degrees, double spacing) {
  g_auto(Scene) scene = scene_new();
  scene.setup.method = carom_method_find("simultaneous");
  CaromVec2 along = carom_vec2_from_polar(1, degrees);
  scene_add(&scene, -2 * along.x, -2 * along.y, along.x, along.y, 0.5, 1);
  carom_arrange_rack(scene.balls, &(CaromBall){.radius = 0.5 * spacing, .mass = 1}, along, 5);
  for (guint i = 0; i < scene.balls->len; i++)
    g_array_index(scene.balls, CaromBall, i).radius = 0.5;
  return scene_run(&scene, 1.01);
}

static void test_rack_at_any_angle(void) {
  g_auto(State) upright = break_rack(0, 1);
  assert_near(upright.balls[11].velocity.y, -upright.balls[15].velocity.y, 1e-9);
  g_assert_cmpfloat(upright.balls[15].velocity.y, >, 0.1);
  for (int degrees = 7; degrees < 360; degrees += 13) {
    g_auto(State) turned = break_rack(degrees, degrees % 2 ? 1 : 0.9995);
    CaromVec2 along = carom_vec2_from_polar(1, degrees);
    for (uint32_t i = 0; i < turned.n_balls; i++)
      assert_vec2(upright.balls[i].velocity, carom_vec2_dot(along, turned.balls[i].velocity),
                  carom_vec2_cross(along, turned.balls[i].velocity), 1e-8);
  }
}

static void test_long_cradle(void) {
  g_auto(Scene) scene = scene_new();
  scene_add(&scene, -2, 0, 1, 0, 0.5, 1);
  carom_arrange_row(scene.balls, &(CaromBall){.radius = 0.5, .mass = 1}, carom_vec2(1, 0), 20000);
  g_auto(State) state = scene_run(&scene, 2);
  g_assert_cmpuint(state.totals.ball_collisions, ==, 20000);
  assert_vec2(state.balls[20000].position, 20000, 0, 0);
}

static void test_digits_of_pi(void) {
  g_auto(Scene) scene = scene_new();
  scene_set_walls(&scene, 1000, 2, 1);
  scene_add(&scene, 1, 1, 0, 0, 0.25, 1e-6);
  scene_add(&scene, 2, 1, -1, 0, 0.25, 1e4);
  g_auto(State) state = scene_run(&scene, 20);
  g_assert_cmpuint(state.totals.ball_collisions + state.totals.wall_collisions, ==, 314159);
}

static void test_widest_ratios(void) {
  g_auto(Scene) scene = scene_new();
  scene_add(&scene, -1e6, 1e6, 1e4, 0, 1e4, 1e12);
  scene_add(&scene, 1e6, 1e6, 0, 0, 1e-4, 1e-6);
  g_auto(State) state = scene_run(&scene, 300);
  assert_vec2(state.balls[1].velocity, 2e4, 0, 1e-9);
}

static void test_huge_among_small(void) {
  g_auto(Scene) scene = scene_new();
  scene_set_walls(&scene, 10, 10, 1);
  scene_add(&scene, 5, 5, 0.5, 0.3, 3, 1e4);
  scene_add_gas(&scene, 4000, 0.02, 1, 1);
  g_auto(State) state = scene_run(&scene, 2);
  g_assert_cmpfloat(state.balls[0].velocity.x, <, 0.5);
}

/* Work per collision stays bounded, however badly the first grid suits the balls. */
static void test_cluster_and_a_bullet(void) {
  g_auto(Scene) scene = scene_new();
  scene_set_walls(&scene, 0.04, 0.04, 1);
  scene_add_gas(&scene, 5000, 1e-4, 1e-3, 1);
  scene_set_walls(&scene, 1e6, 1e6, 1);
  scene_add(&scene, 9e5, 9e5, -1e4, 3e3, 1e-4, 1);
  g_autoptr(CaromEngine) engine = carom_engine_new(scene_get_setup(&scene));
  advance_to(engine, 100);
  g_auto(State) state = state_read(engine, scene.setup.n_balls);
  assert_sound(&scene.setup, &state);
  g_assert_cmpuint(state.totals.ball_collisions, >, 5000);
  g_assert_cmpuint(carom_engine_get_work(engine), <, 20 * state.totals.ball_collisions);
}

/* The bullet has crossed thousands of empty cells when it comes to the row. */
static void test_bullet_from_afar(void) {
  g_auto(Scene) scene = scene_new();
  scene_add(&scene, -1000, 0, 1000, 0, 0.001, 1);
  carom_arrange_row(scene.balls, &(CaromBall){.radius = 0.001, .mass = 1}, carom_vec2(1, 0), 500);
  g_auto(State) state = scene_run(&scene, 2);
  g_assert_cmpuint(state.totals.ball_collisions, ==, 500);
  assert_vec2(state.balls[500].position, 1001, 0, 1e-9);
}

static void test_rack_under_frames(void) {
  g_auto(Scene) scene = scene_new();
  scene.setup.method = carom_method_find("simultaneous");
  scene.setup.stepping = CAROM_STEPPING_FRAMES;
  scene_add(&scene, 1, 1.3, 1, 0, 0.1, 1);
  carom_arrange_rack(scene.balls, &(CaromBall){{2, 1.3}, .radius = 0.1, .mass = 1},
                     carom_vec2(1, 0), 5);
  g_auto(State) state = scene_run(&scene, 1);
  g_assert_cmpfloat(state.balls[15].velocity.y, >, 0.1);
  assert_vec2(state.balls[11].velocity, state.balls[15].velocity.x, -state.balls[15].velocity.y,
              1e-9);
}

static void test_wedged_ball_jams(void) {
  g_auto(Scene) scene = scene_new();
  scene_set_walls(&scene, 4, 0.5, 1);
  scene_add(&scene, 1, 0.25, 1, 0.3, 0.25, 1);
  g_autoptr(CaromEngine) engine = carom_engine_new(scene_get_setup(&scene));
  const CaromAdvance advance = {.until = 2, .max_index = UINT64_MAX, .work = 1000};
  g_assert_false(carom_engine_advance(engine, &advance));
  g_assert_cmpuint(carom_engine_get_work(engine), <=, 1001);
  advance_to(engine, 2);
  g_assert_cmpint(carom_engine_get_status(engine), ==, CAROM_RUN_JAMMED);
  g_assert_cmpfloat(carom_engine_get_time(engine), ==, 0);
}

static void test_endless_run_is_exhausted(void) {
  g_auto(Scene) scene = scene_new();
  scene_set_walls(&scene, 4, 1.5, 1);
  scene_add(&scene, 1, 0.75, 0, 1, 0.25, 1);
  g_auto(State) state = scene_run(&scene, 1e9);
  g_assert_cmpint(state.status, ==, CAROM_RUN_EXHAUSTED);
  g_assert_cmpfloat(state.time, ==, 1e8 - 0.5);
}

/* Each group takes thousands of rounds, so ten million of them would take hours. */
static void test_costly_groups_jam_soon(void) {
  static const double masses[] = {2.5e5, 1e-6, 1e12, 1};
  g_auto(Scene) scene = scene_new();
  scene.setup.method = carom_method_find("simultaneous");
  scene_set_walls(&scene, 4, 2.5, 0);
  for (int k = 0; k < 4; k++)
    scene_add(&scene, 3.75 - 0.5 * k, 1, 0, 0, 0.25, masses[k]);
  scene_add(&scene, 0.75, 1, 1, 0, 0.25, 1e12);
  g_autoptr(CaromEngine) engine = carom_engine_new(scene_get_setup(&scene));
  const CaromAdvance advance = {.until = 4, .max_index = UINT64_MAX, .work = 5000000};
  g_assert_true(carom_engine_advance(engine, &advance));
  g_assert_cmpint(carom_engine_get_status(engine), ==, CAROM_RUN_JAMMED);
}

static Scene rack_scene_new(const char *method, uint32_t rows) {
  Scene scene = scene_new();
  scene.setup.method = carom_method_find(method);
  scene.setup.restitution = 0.9;
  scene_add(&scene, -1.01, 0, 1, 0, 0.5, 1);
  carom_arrange_rack(scene.balls, &(CaromBall){.radius = 0.5, .mass = 1}, carom_vec2(1, 0), rows);
  return scene;
}

/* A rack of n rows has 3n(n − 1)/2 contacts: 19,665 for 115 rows, and 20,010 for 116. */
static void test_largest_group(void) {
  g_auto(Scene) largest = rack_scene_new("simultaneous", 115);
  g_autoptr(CaromEngine) engine = carom_engine_new(scene_get_setup(&largest));
  const CaromAdvance advance = {.until = 1, .max_index = 1, .work = UINT64_MAX};
  carom_engine_advance(engine, &advance);
  g_auto(State) broken = state_read(engine, largest.setup.n_balls);
  assert_sound(&largest.setup, &broken);
  g_assert_cmpint(broken.status, ==, CAROM_RUN_OK);
  g_assert_cmpuint(broken.totals.ball_collisions, ==, 1);

  for (int frames = 0; frames < 2; frames++) {
    g_auto(Scene) scene = rack_scene_new("simultaneous", 116);
    scene.setup.stepping = frames ? CAROM_STEPPING_FRAMES : CAROM_STEPPING_EXACT;
    scene.setup.frames.contact = 10;
    g_auto(State) state = scene_run(&scene, 1);
    g_assert_cmpint(state.status, ==, CAROM_RUN_CROWDED);
    g_assert_cmpuint(state.totals.ball_collisions, ==, 0);
    assert_near(state.time, frames ? 1 / scene.setup.frames.rate : 0.01, 1e-9);
  }
}

/* Finding the contacts of a rack, and planning after it, are cut into slices like all else. */
static void test_rack_in_slices(void) {
  g_auto(Scene) scene = rack_scene_new("impulse", 40);
  scene.setup.stick = true;
  g_auto(State) whole = scene_run(&scene, 0.02);
  g_autoptr(CaromEngine) engine = carom_engine_new(scene_get_setup(&scene));
  const CaromAdvance advance = {.until = 0.02, .max_index = UINT64_MAX, .work = 1};
  for (uint64_t calls = 1, work = 0, hits = 0; !carom_engine_advance(engine, &advance); calls++) {
    CaromTotals totals;
    carom_engine_read(engine, NULL, &totals);
    /* Laying out a grid takes 39 in one piece; a search around every ball would take over 60. */
    if (totals.ball_collisions == hits)
      g_assert_cmpuint(carom_engine_get_work(engine) - work, <, 45);
    hits = totals.ball_collisions;
    work = carom_engine_get_work(engine);
    if (calls % 100 != 0)
      continue;
    g_autoptr(CaromEngine) copy = carom_engine_copy(engine);
    advance_to(copy, 0.02);
    g_auto(State) copied = state_read(copy, scene.setup.n_balls);
    assert_same_bits(&copied, &whole);
  }
  g_auto(State) sliced = state_read(engine, scene.setup.n_balls);
  assert_same_bits(&sliced, &whole);
}

static void test_endless_frames_run_out(void) {
  g_auto(Scene) scene = scene_new();
  scene.setup.method = carom_method_find("none");
  scene.setup.stepping = CAROM_STEPPING_FRAMES;
  scene.setup.frames.rate = 100;
  g_auto(State) state = scene_run(&scene, 1e15);
  g_assert_cmpint(state.status, ==, CAROM_RUN_OUT_OF_FRAMES);
  assert_near(state.time, 1e6, 1e-6);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/physics/nasty/three-in-line-collapse", test_three_in_line_collapse);
  g_test_add_func("/physics/nasty/collapsing-gas", test_collapsing_gas);
  g_test_add_func("/physics/nasty/isolated-is-exact", test_guard_leaves_isolated_collisions_exact);
  g_test_add_func("/physics/nasty/pressed-against-a-wall", test_pressed_against_a_wall);
  g_test_add_func("/physics/nasty/leaning-under-drag", test_leaning_under_drag);
  g_test_add_func("/physics/nasty/rack-at-any-angle", test_rack_at_any_angle);
  g_test_add_func("/physics/nasty/long-cradle", test_long_cradle);
  g_test_add_func("/physics/nasty/digits-of-pi", test_digits_of_pi);
  g_test_add_func("/physics/nasty/widest-ratios", test_widest_ratios);
  g_test_add_func("/physics/nasty/huge-among-small", test_huge_among_small);
  g_test_add_func("/physics/nasty/cluster-and-a-bullet", test_cluster_and_a_bullet);
  g_test_add_func("/physics/nasty/bullet-from-afar", test_bullet_from_afar);
  g_test_add_func("/physics/nasty/rack-under-frames", test_rack_under_frames);
  g_test_add_func("/physics/nasty/wedged-ball-jams", test_wedged_ball_jams);
  if (g_test_thorough())
    g_test_add_func("/physics/nasty/endless-run", test_endless_run_is_exhausted);
  g_test_add_func("/physics/nasty/costly-groups-jam-soon", test_costly_groups_jam_soon);
  g_test_add_func("/physics/nasty/endless-frames-run-out", test_endless_frames_run_out);
  g_test_add_func("/physics/nasty/largest-group", test_largest_group);
  g_test_add_func("/physics/nasty/rack-in-slices", test_rack_in_slices);
  return g_test_run();
}
