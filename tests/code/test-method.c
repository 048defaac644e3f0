/* Code as a method: the listings against their methods, the trace, and the six situations. */
#include "../physics/random-scene.h"
#include "base/random.h"
#include "physics/code/panel-code.h"
#include "physics/code/trace.h"
#include "scene/collision/code-edits.h"
#include "scene/scene-file.h"
#include "timeline/collision/comparison.h"

#define NORMAL                                                                                     \
  "void hit(Ball a, Ball b) {\n"                                                                   \
  "  double d = dist(a.x, a.y, b.x, b.y);\n"                                                       \
  "  double nx = (b.x - a.x) / d, ny = (b.y - a.y) / d;\n"                                         \
  "  double u = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny;\n"
#define PUSH                                                                                       \
  "  double j = (1 + e) * u / (1 / a.m + 1 / b.m);\n"                                              \
  "  a.vx -= j / a.m * nx;  a.vy -= j / a.m * ny;\n"                                               \
  "  b.vx += j / b.m * nx;  b.vy += j / b.m * ny;\n}\n"

static const char without_closing_test[] = NORMAL PUSH;
static const char with_distance_test[] = NORMAL "  if (d >= a.r + b.r || u <= 0) return;\n" PUSH;
static const char separating[] = NORMAL "  double h = (a.r + b.r - d) / 2;\n"
                                        "  a.x -= h * nx;  a.y -= h * ny;\n"
                                        "  b.x += h * nx;  b.y += h * ny;\n"
                                        "  if (u <= 0) return;\n" PUSH;

static void use_code(Scene *scene, const CaromPanelCode *code) {
  g_assert_no_error(code->error);
  scene->setup.method = &carom_method_code;
  scene->setup.method_data = code;
}

static void add_pair(Scene *scene, CaromRandom *random, double shift) {
  double aside = carom_random_between(random, -0.3, 0.3);
  CaromVec2 drift = carom_vec2_from_polar(0.5, carom_random_between(random, 0, 360));
  double speed = carom_random_between(random, 1, 3) * (carom_random_below(random, 2) ? 1 : -1);
  scene_add(scene, shift - speed / 2, 0, speed + drift.x, drift.y, 0.15,
            carom_random_between(random, 0.2, 5));
  scene_add(scene, shift, aside, drift.x, drift.y, 0.25, 1);
  scene->setup.restitution = carom_random_below(random, 5) / 4.0;
}

static void test_listing_is_the_method(const void *data) {
  const CaromMethod *method = data;
  CaromRandom random = carom_random_seeded(1);
  for (int round = 0; round < 200; round++) {
    g_auto(Scene) scene = scene_new();
    add_pair(&scene, &random, 0);
    scene.setup.method = method;
    scene.setup.stick = round % 5 == 4;
    scene.setup.stepping = round % 2 || !method->respond;
    g_auto(State) right = scene_run(&scene, 1);
    g_assert_cmpuint(right.totals.ball_collisions, ==, method->respond != NULL);
    g_autoptr(CaromPanelCode) code =
        carom_panel_code_new(carom_setup_get_listing(&scene.setup), NULL, NULL);
    use_code(&scene, code);
    g_auto(State) given = scene_run(&scene, 1);
    g_assert_cmpint(given.status, ==, CAROM_RUN_OK);
    for (int i = 0; i < 2; i++)
      assert_vec2(given.balls[i].velocity, right.balls[i].velocity.x, right.balls[i].velocity.y,
                  1e-10);
  }
}

/* Far from the origin, rounding is wider than any fixed hair. */
static void test_own_distance_test_passes(void) {
  g_autoptr(CaromPanelCode) code = carom_panel_code_new(with_distance_test, NULL, NULL);
  CaromRandom random = carom_random_seeded(2);
  for (int round = 0; round < 300; round++) {
    g_auto(Scene) scene = scene_new();
    add_pair(&scene, &random, round % 2 ? 9e5 : 0);
    use_code(&scene, code);
    g_auto(State) state = scene_run(&scene, 1);
    g_assert_cmpint(state.status, ==, CAROM_RUN_OK);
    g_assert_cmpuint(state.totals.ball_collisions, ==, 1);
  }
}

static void test_left_closing(void) {
  g_autoptr(CaromPanelCode) code = carom_panel_code_new(
      "void hit(Ball a, Ball b) {\n  a.vx *= 0.9;\n  double t = 0;\n}", NULL, NULL);
  g_auto(Scene) scene = scene_new();
  scene_add(&scene, 0, 0, 1, 0, 0.25, 1);
  scene_add(&scene, 1, 0, 0, 0, 0.25, 1);
  use_code(&scene, code);
  g_auto(State) state = scene_run(&scene, 2);
  g_assert_cmpint(state.status, ==, CAROM_RUN_UNDEFINED);
  g_assert_cmpint(state.totals.fault.kind, ==, CAROM_CODE_FAULT_CLOSING);
  g_assert_cmpuint(state.totals.fault.line, ==, 2);
  assert_near(state.time, 0.5, 1e-12);
  assert_vec2(state.balls[0].velocity, 1, 0, 0);
}

/* In the 6th frame of 0.1 s the ball is at 0.6, and overlaps by 0.1; it is pushed back by half. */
static void test_moves_only_under_frames(void) {
  g_autoptr(CaromPanelCode) code = carom_panel_code_new(separating, NULL, NULL);
  for (int frames = 0; frames < 2; frames++) {
    g_auto(Scene) scene = scene_new();
    scene_add(&scene, 0, 0, 1, 0, 0.25, 1);
    scene_add(&scene, 1, 0, 0, 0, 0.25, 1);
    scene.setup.stepping = frames;
    scene.setup.frames.rate = 10;
    use_code(&scene, code);
    g_auto(State) state = scene_run(&scene, 1);
    assert_near(state.balls[0].position.x, frames ? 0.55 : 0.5, 1e-12);
    assert_near(state.balls[1].position.x, frames ? 1.45 : 1.5, 1e-12);
  }
}

/* Also where code moves balls in the middle of a frame. */
static void test_any_cut_gives_the_same_bits(void) {
  g_autoptr(CaromPanelCode) code = carom_panel_code_new(separating, NULL, NULL);
  g_auto(Scene) scene = scene_new();
  scene_set_walls(&scene, 4, 2.5, 1);
  scene_add_gas(&scene, 90, 0.12, 4, 1);
  scene.setup.stepping = CAROM_STEPPING_FRAMES;
  use_code(&scene, code);
  g_auto(State) whole = scene_run(&scene, 0.5);
  g_assert_cmpuint(whole.totals.ball_collisions, >, 300);
  CaromEngine *engine = carom_engine_new(scene_get_setup(&scene));
  while (!carom_engine_advance(engine, &(CaromAdvance){0.5, UINT64_MAX, 1})) {
    g_autoptr(CaromEngine) old = engine;
    engine = carom_engine_copy(old);
  }
  g_auto(State) cut = state_read(engine, 90);
  carom_engine_free(engine);
  assert_same_bits(&whole, &cut);
}

static void test_wild_code_ends(void) {
  static const char *const texts[] = {
      NORMAL "  u *= 50;\n" PUSH, separating, without_closing_test,
      "void hit(Ball a, Ball b) { b.vx = a.vx; b.vy = a.vy; a.x = b.x; a.y = 1e14; }"};
  for (uint64_t seed = 0; seed < 120; seed++) {
    double duration = 0;
    g_auto(Scene) scene = random_scene(seed, &duration);
    g_autoptr(CaromPanelCode) code = carom_panel_code_new(texts[seed % 4], NULL, NULL);
    use_code(&scene, code);
    g_autoptr(CaromEngine) engine = carom_engine_new(scene_get_setup(&scene));
    carom_engine_advance(engine, &(CaromAdvance){duration, 500, 20000});
    g_auto(State) state = state_read(engine, scene.setup.n_balls);
    g_assert_true(isfinite(state.totals.energy));
    g_assert_true((state.status == CAROM_RUN_UNDEFINED) == (state.totals.fault.kind != 0));
  }
}

static void keep_trace(const CaromCollision *collision, void *data) {
  void **kept = data;
  kept[1] = carom_trace_new(kept[0], collision, 3);
}

/* Ball 2 strikes ball 1 along (0.8, 0.6) at 1.6 m/s, so J = 2 × 1.6 / (1 + 1/3) = 2.4 N·s. */
static void test_trace(void) {
  g_auto(Scene) scene = scene_new();
  scene_add(&scene, 2, 0.3, 0, 0, 0.25, 3);
  scene_add(&scene, 0, 0, 2, 0, 0.25, 1);
  void *kept[] = {(void *)scene_get_setup(&scene), NULL};
  g_autoptr(CaromEngine) engine = carom_engine_new(kept[0]);
  carom_engine_advance(engine, &(CaromAdvance){2, UINT64_MAX, UINT64_MAX, keep_trace, kept});
  g_autoptr(CaromTrace) trace = kept[1];
  static const struct {
    const char *values;
    CaromVectorKind kind;
    CaromVec2 lit;
  } right[] = {{"d = 0.5", CAROM_VECTOR_LENGTH, {0.4, 0.3}},
               {"nx = 0.8   ny = 0.6", CAROM_VECTOR_DIRECTION, {0.8, 0.6}},
               {"u = 1.6", CAROM_VECTOR_VELOCITY, {1.28, 0.96}},
               {"false"},
               {"j = 2.4", CAROM_VECTOR_MOMENTUM, {-1.92, -1.44}},
               {"a.vx: 2 → 0.08   a.vy: 0 → −1.44", CAROM_VECTOR_VELOCITY, {0.08, -1.44}},
               {"b.vx: 0 → 0.64   b.vy: 0 → 0.48", CAROM_VECTOR_VELOCITY, {0.64, 0.48}}};
  g_assert_cmpuint(trace->steps->len, ==, G_N_ELEMENTS(right));
  for (guint i = 0; i < trace->steps->len; i++) {
    const CaromTraceStep *step = &g_array_index(trace->steps, CaromTraceStep, i);
    g_assert_cmpuint(step->line, ==, i + 2);
    g_assert_cmpstr(step->values, ==, right[i].values);
    g_assert_cmpuint(step->n_vectors, ==, right[i].lit.x != 0);
    assert_vec2(step->velocities[0], i == 6 ? 0.64 : 0, i == 6 ? 0.48 : 0, 1e-9);
    if (step->n_vectors == 0)
      continue;
    g_assert_cmpint(step->vectors->kind, ==, right[i].kind);
    g_assert_cmpuint(step->vectors->ball, ==, i < 6);
    assert_vec2(step->vectors->value, right[i].lit.x, right[i].lit.y, 1e-9);
  }
}

static CaromScene *new_scene_with_code(const char *text) {
  g_autoptr(CaromScene) empty = carom_scene_new_collision();
  uint32_t panel;
  return carom_edit_paste_code(empty, text, &panel, NULL);
}

static CaromComparison compare(const CaromScene *scene) {
  const CaromSetup setups[] = {carom_scene_get_setup(scene, 0), carom_scene_get_setup(scene, 1)};
  g_autoptr(CaromComparer) comparer = carom_comparer_new(setups, 0.6);
  uint64_t work = UINT32_MAX;
  g_assert_true(carom_comparer_advance(comparer, 0.6, &work));
  return *carom_comparer_get_result(comparer);
}

/* What is shown of a situation fails in the panels too, and for that cause. */
static void test_situations_are_shown(void) {
  static const struct {
    const char *text;
    int causes[CAROM_N_SITUATIONS]; /* −1 where it holds */
  } cases[] = {
      {carom_impulse_listing, {-1, -1, -1, -1, -1, -1}},
      {without_closing_test, {-1, -1, -1, -1, -1, CAROM_CAUSE_PARTING}},
      {NULL,
       {CAROM_CAUSE_CODE_UNDEFINED, -1, CAROM_CAUSE_TARGET_MOVING, CAROM_CAUSE_UNEQUAL_MASSES,
        CAROM_CAUSE_RESTITUTION, CAROM_CAUSE_PARTING}},
      {NORMAL "  if (u <= 0) return;\n  e = 1;\n" PUSH,
       {-1, -1, -1, -1, CAROM_CAUSE_RESTITUTION, -1}},
      {NORMAL "  if (u <= 0) return;\n  double k = ny / nx;\n  ny = k * nx;\n" PUSH,
       {-1, CAROM_CAUSE_CODE_UNDEFINED, -1, -1, -1, -1}},
      {NORMAL "  if (u <= 0) return;\n  u *= 2;\n" PUSH,
       {CAROM_CAUSE_CODE, CAROM_CAUSE_CODE, CAROM_CAUSE_CODE, CAROM_CAUSE_CODE, CAROM_CAUSE_CODE,
        -1}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromScene) scene =
        new_scene_with_code(cases[i].text ? cases[i].text : carom_method_slope.listing);
    for (CaromSituation k = 0; k < CAROM_N_SITUATIONS; k++) {
      g_test_message("%zu: %s", i, carom_situation_get_id(k));
      const int cause = cases[i].causes[k];
      g_autofree char *reason =
          carom_situation_dup_reason(k, scene->panels[0].collision.program->compiled);
      g_assert_true((reason == NULL) == (cause < 0));
      g_autoptr(CaromScene) shown = carom_edit_show_situation(scene, 0, k, NULL);
      g_assert_cmpuint(compare(shown).causes, ==, cause < 0 ? 0 : 1u << cause);
    }
  }
}

static void test_error_keeps_the_last_good_run(void) {
  g_autoptr(CaromScene) good = new_scene_with_code(carom_impulse_listing);
  g_autoptr(CaromScene) shown = carom_edit_show_situation(good, 0, CAROM_SITUATION_OBLIQUE, NULL);
  g_autoptr(CaromScene) half = carom_edit_code(shown, 0, NORMAL "  a.vx = ", NULL);
  g_autoptr(CaromScene) broken = carom_edit_code(half, 0, NORMAL "  a.vx = (", NULL);
  g_assert_cmpuint(broken->panels[0].collision.program->place.line, ==, 5);
  g_assert_false(compare(broken).diverges);

  const CaromView view = carom_view_default(CAROM_SCENE_COLLISION);
  g_autoptr(CaromSceneFile) file = carom_scene_file_new(broken, &view, NULL);
  g_autoptr(GBytes) bytes = carom_scene_file_format(file);
  g_autoptr(CaromSceneFile) read = carom_scene_file_parse(bytes, NULL);
  g_assert_true(carom_scene_equal(read->scene, broken));
  g_assert_false(carom_scene_equal(read->scene, half));
  g_assert_cmpuint(compare(read->scene).causes, ==, 1u << CAROM_CAUSE_CODE_UNDEFINED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const CaromMethod *const *method = carom_methods; *method; method++) {
    g_autofree char *path = g_strconcat("/code/listing-is-the-method/", (*method)->id, NULL);
    if (*method != &carom_method_code)
      g_test_add_data_func(path, *method, test_listing_is_the_method);
  }
  g_test_add_func("/code/own-distance-test-passes", test_own_distance_test_passes);
  g_test_add_func("/code/left-closing", test_left_closing);
  g_test_add_func("/code/moves-only-under-frames", test_moves_only_under_frames);
  g_test_add_func("/code/any-cut-gives-the-same-bits", test_any_cut_gives_the_same_bits);
  g_test_add_func("/code/wild-code-ends", test_wild_code_ends);
  g_test_add_func("/code/trace", test_trace);
  g_test_add_func("/code/situations-are-shown", test_situations_are_shown);
  g_test_add_func("/code/error-keeps-the-last-good-run", test_error_keeps_the_last_good_run);
  return g_test_run();
}
