#include "support.h"
#include "physics/code/panel-code.h"

Scene scene_new(void) {
  return (Scene){.setup = {.table = {.width = 4, .height = 2.5, .restitution = 1},
                           .restitution = 1,
                           .frames = {.rate = 60, .contact = 1, .latch = true},
                           .method = &carom_method_impulse},
                 .balls = g_array_new(FALSE, FALSE, sizeof(CaromBall))};
}

void scene_clear(Scene *scene) {
  g_array_unref(scene->balls);
}

const void *method_get_data(const CaromMethod *method) {
  static CaromPanelCode *code;
  if (!code)
    code = carom_panel_code_new(carom_method_projection.listing, NULL, NULL);
  return method == &carom_method_code ? code : NULL;
}

void scene_set_walls(Scene *scene, double width, double height, double restitution) {
  scene->setup.table = (CaromTable){width, height, true, restitution, scene->setup.table.track};
}

CaromBall *scene_add(Scene *scene, double x, double y, double vx, double vy, double radius,
                     double mass) {
  CaromBall ball = {{x, y}, {vx, vy}, radius, mass, 0};
  g_array_append_val(scene->balls, ball);
  return &g_array_index(scene->balls, CaromBall, scene->balls->len - 1);
}

void scene_add_gas(Scene *scene, uint32_t count, double radius, double speed, uint64_t seed) {
  const CaromGas gas = {.count = count, .radius = radius, .mass = 1, .speed = speed, .seed = seed};
  g_assert_true(carom_arrange_gas(scene->balls, &scene->setup.table, &gas, NULL));
}

const CaromSetup *scene_get_setup(Scene *scene) {
  scene->setup.balls = (const CaromBall *)(void *)scene->balls->data;
  scene->setup.n_balls = scene->balls->len;
  return &scene->setup;
}

State state_read(const CaromEngine *engine, uint32_t n_balls) {
  State state = {.balls = g_new(CaromBallState, n_balls),
                 .n_balls = n_balls,
                 .time = carom_engine_get_time(engine),
                 .status = carom_engine_get_status(engine)};
  carom_engine_read(engine, state.balls, &state.totals);
  return state;
}

void state_clear(State *state) {
  g_free(state->balls);
}

void advance_to(CaromEngine *engine, double until) {
  const CaromAdvance advance = {.until = until, .max_index = UINT64_MAX, .work = UINT64_MAX};
  g_assert_true(carom_engine_advance(engine, &advance));
}

State scene_run(Scene *scene, double until) {
  const CaromSetup *setup = scene_get_setup(scene);
  g_autoptr(CaromEngine) engine = carom_engine_new(setup);
  advance_to(engine, until);
  State state = state_read(engine, setup->n_balls);
  assert_sound(setup, &state);
  return state;
}

static void assert_ledger_closes(const CaromSetup *setup, const State *state) {
  CaromVec2 momentum = {0, 0};
  double energy = 0, mass = 0, turnover = 0;
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    const CaromBall *ball = &setup->balls[i];
    CaromVec2 now = state->balls[i].velocity, change = carom_vec2_sub(ball->velocity, now);
    momentum = carom_vec2_add_scaled(momentum, change, ball->mass);
    energy += ball->mass * carom_vec2_dot(change, carom_vec2_add(ball->velocity, now)) / 2;
    turnover += ball->mass * carom_vec2_dot(ball->velocity, ball->velocity) / 2;
    mass += ball->mass;
  }
  for (int owner = 0; owner < CAROM_N_OWNERS; owner++) {
    momentum = carom_vec2_add(momentum, state->totals.ledger.momentum[owner]);
    energy += state->totals.ledger.energy[owner];
    turnover += fabs(state->totals.ledger.energy[owner]);
  }
  g_assert_true(isfinite(turnover));
  g_assert_cmpfloat(fabs(energy), <=, 1e-9 * turnover);
  g_assert_cmpfloat(carom_vec2_length(momentum), <=, 1e-9 * sqrt(2 * mass * turnover));
}

typedef struct {
  const CaromSetup *setup;
  const State *state;
  double creep; /* how far a contact can sink while it is too slow to count as closing */
} Inspection;

/* What rounding can do to a ball's position over a run. */
static double get_blur(const Inspection *inspection, uint32_t ball) {
  const CaromBallState *now = &inspection->state->balls[ball];
  const CaromTotals *totals = &inspection->state->totals;
  double scale = carom_vec2_length(now->position) +
                 carom_vec2_length(inspection->setup->balls[ball].position) +
                 carom_vec2_length(now->velocity) * inspection->state->time;
  return 1e-15 * scale * (double)(1 + totals->ball_collisions + totals->wall_collisions) +
         1e-7 * inspection->setup->balls[ball].radius + inspection->creep;
}

static bool check_overlap(uint32_t first, uint32_t second, void *data) {
  const Inspection *inspection = data;
  const CaromBall *a = &inspection->setup->balls[first], *b = &inspection->setup->balls[second];
  double least = MIN(a->radius + b->radius, carom_vec2_distance(a->position, b->position));
  g_assert_cmpfloat(carom_vec2_distance(inspection->state->balls[first].position,
                                        inspection->state->balls[second].position),
                    >=, least - get_blur(inspection, first) - get_blur(inspection, second));
  return true;
}

static double get_room(const CaromTable *table, CaromVec2 at) {
  return MIN(MIN(at.x, table->width - at.x), MIN(at.y, table->height - at.y));
}

static void assert_nothing_sinks_in(const CaromSetup *setup, const State *state) {
  Inspection inspection = {
      setup, state, 2 * CAROM_CLOSING_TOLERANCE * carom_setup_typical_speed(setup) * state->time};
  g_autofree CaromBall *balls = g_memdup2(setup->balls, setup->n_balls * sizeof(CaromBall));
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    double least = MIN(balls[i].radius, get_room(&setup->table, balls[i].position));
    balls[i].position = state->balls[i].position;
    if (setup->table.walls)
      g_assert_cmpfloat(get_room(&setup->table, balls[i].position), >=,
                        least - get_blur(&inspection, i));
  }
  if (setup->method->respond)
    carom_overlaps_visit(balls, setup->n_balls, 1, check_overlap, &inspection);
}

void assert_sound(const CaromSetup *setup, const State *state) {
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    const CaromBallState *ball = &state->balls[i];
    g_assert_true(isfinite(carom_vec2_length(ball->position) + carom_vec2_length(ball->velocity)));
    if (setup->table.track) {
      g_assert_cmpfloat(ball->velocity.y, ==, 0);
      g_assert_cmpfloat(ball->position.y, ==, setup->balls[i].position.y);
    }
  }
  assert_ledger_closes(setup, state);
  if (setup->stepping == CAROM_STEPPING_EXACT)
    assert_nothing_sinks_in(setup, state);
}

void assert_same_bits(const State *a, const State *b) {
  g_assert_cmpint(a->status, ==, b->status);
  g_assert_cmpfloat(a->time, ==, b->time);
  g_assert_cmpuint(a->totals.ball_collisions, ==, b->totals.ball_collisions);
  g_assert_cmpmem(&a->totals, sizeof a->totals, &b->totals, sizeof b->totals);
  for (uint32_t i = 0; i < a->n_balls; i++) {
    const CaromBallState *first = &a->balls[i], *second = &b->balls[i];
    g_assert_cmpmem(&first->position, sizeof(CaromVec2), &second->position, sizeof(CaromVec2));
    g_assert_cmpmem(&first->velocity, sizeof(CaromVec2), &second->velocity, sizeof(CaromVec2));
    g_assert_cmpuint(first->body, ==, second->body);
    g_assert_cmpint(first->spring_spent, ==, second->spring_spent);
  }
}
