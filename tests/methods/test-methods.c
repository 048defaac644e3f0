/* What every row of the method table owes its callers, and what the methods have in common. */
#include "../physics/random-scene.h"
#include "base/random.h"
#include "physics/working.h"

#include <string.h>

typedef struct {
  CaromParty parties[2];
  CaromContact contact;
  CaromImpact impact;
} Pair;

/* Two balls that close, with the second at rest and of equal mass if `special`. */
static void draw_pair(Pair *pair, CaromRandom *random, bool special) {
  double direction = carom_random_between(random, 0, 360);
  CaromVec2 drift = carom_vec2_from_polar(special ? 0 : 2, carom_random_between(random, 0, 360));
  CaromVec2 approach = carom_vec2_from_polar(3, direction + carom_random_between(random, -85, 85));
  *pair = (Pair){
      .parties = {{.ball = 0, .n_joined = 1, .mass = 2, .before = carom_vec2_add(drift, approach)},
                  {.ball = 1, .n_joined = 1, .mass = special ? 2 : 5, .before = drift}},
      .contact = carom_contact(0, 1, carom_vec2_from_polar(0.5, direction)),
      .impact = {pair->parties, 2, &pair->contact, 1, .least_closing = 1e-12,
                 .restitution = special ? 1 : carom_random_between(random, 0, 1)}};
  pair->parties[1].position = pair->contact.offset;
  pair->parties[0].radius = pair->parties[1].radius = 0.25;
}

static void assert_same(CaromVec2 a, CaromVec2 b) {
  g_assert_cmpfloat(carom_vec2_distance(a, b), <=, 1e-12);
}

static void test_row(const void *data) {
  const CaromMethod *method = data;
  g_assert_true(carom_method_find(method->id) == method);
  g_assert_cmpstr(method->name, !=, "");
  g_assert_true(g_str_has_suffix(method->summary, "."));
  g_assert_true((method->respond == NULL) == (method->explain == NULL));
}

/* The target takes the part along the line of centres, and the balls part at a right angle. */
static void test_special_case(const void *data) {
  const CaromMethod *method = data;
  CaromRandom random = carom_random_seeded(1);
  for (int round = 0; round < 500; round++) {
    Pair pair;
    draw_pair(&pair, &random, true);
    CaromVec2 normal = carom_vec2_unit(pair.contact.offset), velocity = pair.parties[0].before;
    CaromVec2 along = carom_vec2_scale(normal, carom_vec2_dot(velocity, normal));
    g_assert_cmpint(method->respond(&pair.impact, method_get_data(method)), ==,
                    CAROM_RESPONSE_BOUNCED);
    assert_same(pair.parties[1].after, along);
    assert_same(pair.parties[0].after, carom_vec2_sub(velocity, along));
    g_assert_cmpfloat_with_epsilon(pair.contact.impulse, 2 * carom_vec2_length(along), 1e-12);
  }
}

static void test_general_case(const void *data) {
  const CaromMethod *method = data;
  CaromRandom random = carom_random_seeded(2);
  for (int round = 0; round < 500; round++) {
    Pair pair;
    draw_pair(&pair, &random, false);
    const CaromParty *a = &pair.parties[0], *b = &pair.parties[1];
    CaromVec2 normal = carom_vec2_unit(pair.contact.offset);
    double closing = carom_vec2_dot(carom_vec2_sub(a->before, b->before), normal);
    double rebound = pair.impact.restitution * closing;
    pair.impact.spring = round % 2 == 0 ? 0 : 7;
    method->respond(&pair.impact, NULL);
    assert_same(carom_vec2_scale(carom_vec2_sub(a->after, a->before), a->mass),
                carom_vec2_scale(normal, -pair.contact.impulse));
    assert_same(carom_vec2_scale(carom_vec2_sub(b->after, b->before), b->mass),
                carom_vec2_scale(normal, pair.contact.impulse));
    g_assert_cmpfloat_with_epsilon(carom_vec2_dot(carom_vec2_sub(b->after, a->after), normal),
                                   sqrt(rebound * rebound + 2 * pair.impact.spring * (0.5 + 0.2)),
                                   1e-12);
  }
}

static void test_striker_on_a_tie(void) {
  CaromParty parties[] = {{.ball = 0, .mass = 1, .before = {0, 1}},
                          {.ball = 1, .mass = 1, .before = {0, -1}}};
  CaromContact contact = carom_contact(0, 1, carom_vec2(0, 0.5));
  CaromImpact impact = {parties, 2, &contact, 1, .restitution = 1};
  carom_method_slope.respond(&impact, NULL);
  assert_same(parties[0].after, carom_vec2(0, 0));
  assert_same(parties[1].after, carom_vec2(0, 1));
  g_assert_null(carom_method_find("Slope"));
}

static CaromResponse respond_with_own_restitution(CaromImpact *impact, const void *restitution) {
  impact->restitution = *(const double *)restitution;
  return carom_method_simultaneous.respond(impact, NULL);
}

/* Equal balls leave at (1 ∓ e) / 2, and in a row of three the middle one stays at rest. */
static void test_method_data(void) {
  CaromMethod method = carom_method_simultaneous;
  method.respond = respond_with_own_restitution;
  const double e = 0.25;
  for (int i = 0; i < 4; i++) {
    g_auto(Scene) scene = scene_new();
    scene.setup.method = &method;
    scene.setup.method_data = &e;
    scene.setup.stepping = i % 2 ? CAROM_STEPPING_FRAMES : CAROM_STEPPING_EXACT;
    scene_add(&scene, 1, 1, 1, 0, 0.25, 1);
    scene_add(&scene, 2, 1, 0, 0, 0.25, 1);
    if (i >= 2)
      scene_add(&scene, 3, 1, -1, 0, 0.25, 1);
    g_auto(State) state = scene_run(&scene, 1);
    assert_vec2(state.balls[0].velocity, i >= 2 ? -e : (1 - e) / 2, 0, 1e-12);
    assert_vec2(state.balls[1].velocity, i >= 2 ? 0 : (1 + e) / 2, 0, 1e-12);
  }
}

typedef struct {
  const CaromSetup *setup;
  const CaromEngine *engine;
  uint32_t explained;
} Audit;

/* Whether the velocity is lit up for that ball: whole, or else as its x and y parts. */
static bool shows_velocity(const CaromWorking *working, uint32_t ball, CaromVec2 velocity,
                           double tolerance) {
  bool x = fabs(velocity.x) <= tolerance, y = fabs(velocity.y) <= tolerance;
  for (guint i = 0; i < working->lines->len; i++) {
    const CaromWorkingLine *line = &g_array_index(working->lines, CaromWorkingLine, i);
    for (const CaromWorkingVector *vector = line->vectors; vector < line->vectors + line->n_vectors;
         vector++) {
      if (vector->ball != ball || vector->kind != CAROM_VECTOR_VELOCITY)
        continue;
      x |= fabs(vector->value.x - velocity.x) <= tolerance;
      y |= fabs(vector->value.y - velocity.y) <= tolerance;
    }
  }
  return x && y;
}

static void audit_collision(const CaromCollision *collision, void *data) {
  Audit *audit = data;
  g_autoptr(CaromWorking) working = carom_working_new(audit->setup, collision, 3);
  g_autofree char *text = carom_working_dup_text(working);
  audit->explained++;
  g_assert_true(g_utf8_validate(text, -1, NULL));
  g_assert_false(g_regex_match_simple("\\bnan\\b|\\binf\\b|[%~\\t]|−0[ ,)]", text, 0, 0));
  g_assert_cmpuint(working->lines->len, >=, 3);
  if (collision->response == CAROM_RESPONSE_UNDEFINED)
    return;
  g_auto(State) state = state_read(audit->engine, audit->setup->n_balls);
  for (uint32_t i = 0; i < MIN(collision->impact.n_parties, 2); i++) {
    const CaromParty *party = &collision->impact.parties[i];
    CaromVec2 velocity = carom_vec2_sub(state.balls[party->ball].velocity, party->guard);
    double size = carom_vec2_length(velocity) + carom_setup_typical_speed(audit->setup);
    g_assert_true(shows_velocity(working, party->ball, velocity, 1e-9 * size));
  }
}

static void test_working_is_the_engines(const void *data) {
  Audit audit = {0};
  for (uint64_t seed = 0; seed < 120; seed++) {
    double duration = 0;
    g_auto(Scene) scene = random_scene(seed, &duration);
    scene.setup.method = data;
    scene.setup.method_data = method_get_data(data);
    audit.setup = scene_get_setup(&scene);
    g_autoptr(CaromEngine) engine = carom_engine_new(audit.setup);
    audit.engine = engine;
    carom_engine_advance(engine, &(CaromAdvance){duration, 12, 5000, audit_collision, &audit});
  }
  g_assert_cmpuint(audit.explained, >, 200);
}

static void add_test(const CaromMethod *method, const char *name, GTestDataFunc test) {
  g_autofree char *path = g_strdup_printf("/methods/%s/%s", method->id, name);
  g_test_add_data_func(path, method, test);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const CaromMethod *const *method = carom_methods; *method; method++) {
    add_test(*method, "row", test_row);
    add_test(*method, "working-is-the-engines", test_working_is_the_engines);
    if ((*method)->respond)
      add_test(*method, "special-case", test_special_case);
    if ((*method)->obeys_restitution)
      add_test(*method, "general-case", test_general_case);
  }
  g_test_add_func("/methods/data", test_method_data);
  g_test_add_func("/methods/striker-on-a-tie", test_striker_on_a_tie);
  return g_test_run();
}
