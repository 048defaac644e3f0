/* The engine's rules, on scenes that can be worked by hand. */
#include "base/random.h"
#include "support.h"

static void keep_collision(const CaromCollision *collision, void *log) {
  g_ptr_array_add(log, carom_collision_dup(collision));
}

static void free_collision(void *collision) {
  carom_collision_free(collision);
}

static GPtrArray *list_collisions(Scene *scene, double until) {
  GPtrArray *log = g_ptr_array_new_with_free_func(free_collision);
  g_autoptr(CaromEngine) engine = carom_engine_new(scene_get_setup(scene));
  const CaromAdvance advance = {until, UINT64_MAX, UINT64_MAX, keep_collision, log};
  g_assert_true(carom_engine_advance(engine, &advance));
  return log;
}

/* The first ball meets the second at t = 0.5, head-on along x. */
static Scene head_on(void) {
  Scene scene = scene_new();
  scene_add(&scene, 0.5, 1, 2, 0, 0.25, 1);
  scene_add(&scene, 2, 1, 0, 0, 0.25, 1);
  return scene;
}

static void test_nothing_to_do(void) {
  for (CaromStepping stepping = 0; stepping <= CAROM_STEPPING_FRAMES; stepping++) {
    g_auto(Scene) scene = scene_new();
    scene.setup.stepping = stepping;
    scene.setup.drag = (CaromDrag){CAROM_DRAG_SQRT, 1};
    g_auto(State) empty = scene_run(&scene, 3);
    g_assert_cmpfloat(empty.time, ==, 3);
    carom_arrange_rack(scene.balls, &(CaromBall){.radius = 1, .mass = 1}, carom_vec2(1, 0), 6);
    g_auto(State) resting = scene_run(&scene, 3);
    g_assert_cmpuint(resting.totals.ball_collisions, ==, 0);
    assert_vec2(resting.balls[0].position, 0, 0, 0);
  }
}

static void test_record(void) {
  g_auto(Scene) scene = head_on();
  scene.setup.restitution = 0.5;
  scene_set_walls(&scene, 3, 2, 0.5);
  g_autoptr(GPtrArray) log = list_collisions(&scene, 1);
  g_assert_cmpuint(log->len, ==, 2);
  const CaromCollision *hit = log->pdata[0], *bounce = log->pdata[1];
  g_assert_cmpfloat(hit->time, ==, 0.5);
  assert_vec2(hit->impact.contacts->offset, 0.5, 0, 0);
  assert_vec2(hit->impact.parties[0].position, 1.5, 1, 0);
  assert_vec2(hit->impact.parties[1].after, 1.5, 0, 0);
  g_assert_cmpfloat(hit->changes.energy[CAROM_OWNER_RESTITUTION], ==, -0.75);
  g_assert_cmpint(bounce->wall, ==, CAROM_WALL_RIGHT);
  assert_vec2(hit->impact.contacts->normal, 1, 0, 0);
  assert_vec2(bounce->impact.contacts->normal, 1, 0, 0);
  g_assert_cmpfloat(bounce->time, ==, 1);
  assert_vec2(bounce->changes.momentum[CAROM_OWNER_WALLS], -2.25, 0, 0);
  g_assert_cmpstr(carom_owner_id(CAROM_OWNER_WALLS), ==, "walls");
  g_assert_cmpstr(carom_owner_name(&(CaromSetup){0}, CAROM_OWNER_WALLS), ==, "Walls");
}

static void test_stop_before_a_collision(void) {
  g_auto(Scene) scene = head_on();
  scene.setup.method = &carom_method_slope;
  g_autoptr(CaromEngine) engine = carom_engine_new(scene_get_setup(&scene));
  g_assert_true(carom_engine_advance(engine, &(CaromAdvance){.until = 9, .work = 100}));
  g_assert_cmpfloat(carom_engine_get_time(engine), ==, 0.5);
  g_assert_cmpint(carom_engine_get_status(engine), ==, CAROM_RUN_OK);
  advance_to(engine, 9);
  g_auto(State) state = state_read(engine, 2);
  g_assert_cmpint(state.status, ==, CAROM_RUN_UNDEFINED);
  g_assert_cmpfloat(state.time, ==, 0.5);
  assert_vec2(state.balls[0].velocity, 2, 0, 0);
}

/* The striker reaches the third ball a hair before the second, which also touches a wall. */
static void test_order_within_an_instant(void) {
  g_auto(Scene) scene = scene_new();
  scene_set_walls(&scene, 10, 10, 1);
  scene_add(&scene, 1, 1, 1, 0, 0.5, 1);
  scene_add(&scene, 2 + sqrt(0.75) + 1e-12, 0.5, 0, 0, 0.5, 1);
  scene_add(&scene, 2 + sqrt(0.75), 1.5, 0, 0, 0.5, 1);
  g_autoptr(GPtrArray) log = list_collisions(&scene, 1.001);
  const CaromCollision *first = log->pdata[0], *second = log->pdata[1], *third = log->pdata[2];
  g_assert_cmpuint(first->impact.parties[1].ball, ==, 1);
  g_assert_cmpint(second->wall, ==, CAROM_WALL_BOTTOM);
  assert_vec2(second->impact.contacts->normal, 0, -1, 0);
  g_assert_cmpuint(third->impact.parties[1].ball, ==, 2);
  g_assert_cmpfloat(first->time, ==, third->time);
}

static void test_slope_within_its_assumptions(void) {
  CaromRandom random = carom_random_seeded(1);
  for (int i = 0; i < 200; i++) {
    g_auto(Scene) scene = scene_new();
    double aim = carom_random_between(&random, 0, 360),
           off = carom_random_between(&random, -28, 28);
    CaromVec2 velocity = carom_vec2_from_polar(3, aim),
              target = carom_vec2_from_polar(2, aim + off);
    scene_add(&scene, 0, 0, velocity.x, velocity.y, 0.5, 2);
    scene_add(&scene, target.x, target.y, 0, 0, 0.5, 2);
    g_auto(State) impulse = scene_run(&scene, 1);
    scene.setup.method = &carom_method_slope;
    g_auto(State) slope = scene_run(&scene, 1);
    g_assert_cmpuint(slope.totals.ball_collisions, ==, 1);
    for (int k = 0; k < 2; k++)
      assert_vec2(slope.balls[k].velocity, impulse.balls[k].velocity.x, impulse.balls[k].velocity.y,
                  1e-13);
    g_assert_cmpfloat(slope.totals.ledger.energy[CAROM_OWNER_FORMULA], ==, 0);
  }
}

static void test_formula_owns_what_slope_loses(void) {
  g_auto(Scene) scene = scene_new();
  scene.setup.method = &carom_method_slope;
  scene_add(&scene, 0.6, 1.2, 2, 0, 0.25, 1);
  scene_add(&scene, 2, 2, 0, -1, 0.25, 1);
  g_auto(State) state = scene_run(&scene, 1);
  assert_vec2(state.totals.ledger.momentum[CAROM_OWNER_FORMULA], 0, 1, 1e-14);
  assert_near(state.totals.ledger.energy[CAROM_OWNER_FORMULA], -0.5, 1e-14);
}

static void test_momentum_is_kept(void) {
  for (uint64_t seed = 0; seed < 12; seed++) {
    g_auto(Scene) scene = scene_new();
    scene.setup.method = carom_method_find(seed % 2 ? "impulse" : "simultaneous");
    scene.setup.stepping = seed % 4 < 2 ? CAROM_STEPPING_EXACT : CAROM_STEPPING_FRAMES;
    scene.setup.restitution = (double)(seed % 3) / 2;
    scene_add_gas(&scene, 150, 0.1, 1, seed);
    g_auto(State) start = scene_run(&scene, 0);
    g_auto(State) end = scene_run(&scene, 1);
    g_assert_cmpuint(end.totals.ball_collisions, >, 100);
    assert_vec2(end.totals.momentum, start.totals.momentum.x, start.totals.momentum.y, 1e-11);
  }
}

static void test_ledger_closes_under_all_rules(void) {
  for (const CaromMethod *const *method = carom_methods; *method; method++)
    for (int rules = 0; rules < 12; rules++) {
      g_auto(Scene) scene = scene_new();
      scene_set_walls(&scene, 4, 2.5, 0.9);
      scene_add_gas(&scene, 30, 0.12, 2, rules);
      g_array_index(scene.balls, CaromBall, 0).spring = 1;
      g_array_index(scene.balls, CaromBall, 1).mass = 4;
      scene.setup.method = *method;
      scene.setup.method_data = method_get_data(*method);
      scene.setup.restitution = 0.6;
      scene.setup.stepping = rules % 2;
      scene.setup.stick = rules / 2 % 2;
      scene.setup.drag = (CaromDrag){rules / 4, 0.4};
      g_auto(State) state = scene_run(&scene, 3);
      const double *energy = state.totals.ledger.energy;
      g_assert_cmpint(energy[CAROM_OWNER_DRAG] < 0, ==, rules >= 4);
      g_assert_cmpint(energy[CAROM_OWNER_RESTITUTION] < 0, ==, (*method)->respond != NULL);
      g_assert_cmpint(energy[CAROM_OWNER_FORMULA] != 0, ==,
                      (*method)->respond && !(*method)->obeys_restitution);
    }
}

static void test_drag_stops_a_ball(void) {
  g_auto(Scene) scene = scene_new();
  scene_add(&scene, 0, 0, 0, 4, 0.25, 3);
  scene.setup.drag = (CaromDrag){CAROM_DRAG_CONSTANT, 0.5};
  g_auto(State) halfway = scene_run(&scene, 4);
  assert_vec2(halfway.balls->position, 0, 12, 1e-14);
  assert_vec2(halfway.balls->velocity, 0, 2, 1e-14);
  scene.setup.drag.law = CAROM_DRAG_SQRT;
  g_auto(State) stopped = scene_run(&scene, 8);
  assert_vec2(stopped.balls->position, 0, 32.0 / 3, 1e-14);
  assert_vec2(stopped.balls->velocity, 0, 0, 0);
  g_assert_cmpfloat(stopped.totals.ledger.energy[CAROM_OWNER_DRAG], ==, -24);
}

static void test_stopping_at_a_contact_is_no_collision(void) {
  for (int i = 1; i < 200; i++) {
    double speed = 0.1 * i, k = 0.7;
    bool square_root = i % 2;
    double distance = square_root ? 2 * pow(speed, 1.5) / (3 * k) : speed * speed / (2 * k);
    g_auto(Scene) scene = scene_new();
    scene.setup.drag = (CaromDrag){square_root ? CAROM_DRAG_SQRT : CAROM_DRAG_CONSTANT, k};
    scene_set_walls(&scene, 1000, 4, 1);
    scene_add(&scene, 0.25 + distance, 1, -speed, 0, 0.25, 1);
    scene_add(&scene, 1, 3, speed, 0, 0.25, 1);
    scene_add(&scene, 1.5 + distance, 3, 0, 0, 0.25, 1);
    g_auto(State) state = scene_run(&scene, 100);
    g_assert_cmpuint(state.totals.wall_collisions + state.totals.ball_collisions, ==, 0);
  }
}

static void test_stuck_body(void) {
  g_auto(Scene) scene = head_on();
  scene.setup.stick = true;
  scene_set_walls(&scene, 4, 2, 1);
  scene_add(&scene, 3, 1, 0, 0, 0.25, 2);
  g_auto(State) state = scene_run(&scene, 3.5);
  /* Two move on at 1 m/s, three from t = 1 at 0.5 m/s; the wall turns them at t = 2.5. */
  for (int i = 0; i < 3; i++) {
    assert_vec2(state.balls[i].position, 2.25 + 0.5 * i, 1, 1e-14);
    assert_vec2(state.balls[i].velocity, -0.5, 0, 1e-15);
    g_assert_cmpuint(state.balls[i].body, ==, 0);
  }
  g_assert_cmpuint(state.totals.wall_collisions, ==, 1);
}

static void test_spring_at_the_start(void) {
  for (int rules = 0; rules < 4; rules++) {
    g_auto(Scene) scene = scene_new();
    scene.setup.stepping = rules % 2;
    scene.setup.method = carom_method_find(rules < 2 ? "impulse" : "simultaneous");
    scene.setup.stick = rules == 0;
    scene.setup.frames.contact = 0.9;
    scene_add(&scene, 1, 1, 0, 0, 0.25, 1);
    scene_add(&scene, 1.5, 1, 0, 0, 0.25, 3)->spring = 6;
    scene_add(&scene, 1.5, 3, 0, 0, 0.25, 3)->spring = 6;
    g_auto(State) state = scene_run(&scene, rules % 2 / 60.0);
    assert_vec2(state.balls[0].velocity, -3, 0, 1e-14);
    assert_vec2(state.balls[1].velocity, 1, 0, 1e-14);
    g_assert_true(state.balls[1].spring_spent && !state.balls[2].spring_spent);
    g_assert_cmpfloat(state.totals.ledger.energy[CAROM_OWNER_SPRING], ==, 6);
    g_assert_cmpfloat(state.totals.ledger.energy[CAROM_OWNER_RESTITUTION], ==, 0);
  }
}

static void test_frames_show_whole_frames(void) {
  g_auto(Scene) scene = head_on();
  scene.setup.stepping = CAROM_STEPPING_FRAMES;
  scene.setup.frames.rate = 10;
  g_auto(State) between = scene_run(&scene, 0.299);
  assert_vec2(between.balls->position, 0.9, 1, 1e-15);
  g_auto(State) rounded = scene_run(&scene, 0.7 - 0.4);
  assert_vec2(rounded.balls->position, 1.1, 1, 1e-15);
  /* They first overlap in frame 6, and the next frame shows the answer. */
  scene.setup.frames.contact = 0.9;
  g_autoptr(GPtrArray) log = list_collisions(&scene, 1);
  const CaromCollision *hit = log->pdata[0];
  g_assert_cmpuint(hit->frame, ==, 7);
  g_assert_cmpfloat(hit->time, ==, 0.7);
  assert_vec2(hit->impact.contacts->offset, 0.3, 0, 1e-15);
}

static void test_frames_latch(void) {
  g_auto(Scene) scene = scene_new();
  scene.setup.stepping = CAROM_STEPPING_FRAMES;
  scene.setup.method = &carom_method_slope;
  scene_add(&scene, 1, 1, 0, 1.7, 0.12, 1);
  scene_add(&scene, 1, 1.5, 0, -1.5, 0.12, 1);
  scene.setup.frames.contact = 0.95;
  g_auto(State) latched = scene_run(&scene, 0.3);
  assert_vec2(latched.balls[1].velocity, 0, 1.7, 0);
  scene.setup.frames.latch = false;
  g_auto(State) unlatched = scene_run(&scene, 0.3);
  assert_vec2(unlatched.balls[1].velocity, 0, 0, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/physics/engine/nothing-to-do", test_nothing_to_do);
  g_test_add_func("/physics/engine/record", test_record);
  g_test_add_func("/physics/engine/stop-before-a-collision", test_stop_before_a_collision);
  g_test_add_func("/physics/engine/order-within-an-instant", test_order_within_an_instant);
  g_test_add_func("/physics/engine/slope-within-its-assumptions",
                  test_slope_within_its_assumptions);
  g_test_add_func("/physics/ledger/formula", test_formula_owns_what_slope_loses);
  g_test_add_func("/physics/ledger/momentum-is-kept", test_momentum_is_kept);
  g_test_add_func("/physics/ledger/closes-under-all-rules", test_ledger_closes_under_all_rules);
  g_test_add_func("/physics/drag/stops-a-ball", test_drag_stops_a_ball);
  g_test_add_func("/physics/drag/stopping-at-a-contact",
                  test_stopping_at_a_contact_is_no_collision);
  g_test_add_func("/physics/engine/stuck-body", test_stuck_body);
  g_test_add_func("/physics/engine/spring-at-the-start", test_spring_at_the_start);
  g_test_add_func("/physics/frames/whole-frames", test_frames_show_whole_frames);
  g_test_add_func("/physics/frames/latch", test_frames_latch);
  return g_test_run();
}
