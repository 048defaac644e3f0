/* Seeded scenes on a track. TRACK_SEEDS=FIRST-LAST tries others. */
#include "base/number.h"
#include "base/random.h"
#include "physics/working.h"
#include "small-steps.h"
#include "support.h"

#include <string.h>

#define N CAROM_MAX_TRACK_BODIES
#define MOST_WORK 3000000 /* far more than a few seconds of any of these need */

typedef struct {
  CaromSetup setup;
  CaromBall balls[N];
  CaromPairRule pairs[N];
  CaromRandom random;
  bool wild; /* with masses far apart, and all that the plain simulator lacks */
} Track;

static bool chance(Track *track, double share) {
  return carom_random_between(&track->random, 0, 1) < share;
}

/* Round numbers make events coincide, which is where an engine goes wrong. */
static double pick(Track *track, double low, double high) {
  double value = carom_random_between(&track->random, low, high);
  return track->wild && chance(track, 0.7) ? carom_number_round(value, 1) : value;
}

static double pick_restitution(Track *track) {
  return chance(track, 0.25) ? 0 : chance(track, 0.3) ? 1 : pick(track, 0, 0.94);
}

static CaromBall pick_ball(Track *track, double spread) {
  CaromBall ball = {.radius = pick(track, 0.1, 0.3), .position.y = 1};
  ball.mass = pick(track, 0.5, 3) * carom_number_power(10, round(pick(track, 0, spread)));
  ball.velocity.x = chance(track, 0.4) ? 0 : pick(track, -3, 3);
  ball.force = chance(track, 0.3) ? pick(track, -4, 4) * ball.mass : 0;
  ball.own_mu = chance(track, 0.4);
  ball.mu = pick(track, 0, 0.4);
  ball.spring = track->wild && chance(track, 0.05) ? 1 : 0;
  return ball;
}

/* Puts a ball on the right of the one before it, or under it. Returns its right end. */
static double add_ball(Track *track, double spread, double end) {
  const uint32_t i = track->setup.n_balls++;
  CaromBall *ball = &track->balls[i];
  *ball = pick_ball(track, spread);
  double gap = chance(track, 0.3) ? 0 : pick(track, 0.05, 0.8);
  CaromPairKind kind = carom_random_below(&track->random, CAROM_N_PAIR_KINDS + 2);
  CaromPairRule rule = {i - 1, i, kind, pick_restitution(track)};
  if (i == 0 || kind >= CAROM_N_PAIR_KINDS) {
    ball->position.x = end + gap + ball->radius;
    return ball->position.x + ball->radius;
  }
  const CaromBall *last = ball - 1;
  const double lighter = fmin(ball->mass, last->mass);
  rule.stiffness = pick(track, 20, 300) * lighter;
  rule.length = chance(track, 0.3) ? gap : pick(track, 0.1, 0.6);
  rule.attached = chance(track, 0.5);
  rule.resistance = pick(track, 1, 20) * lighter;
  rule.mu = pick(track, 0, 0.5);
  rule.release_time = pick(track, 0, 1.4);
  rule.release_speed = pick(track, 0, 3);
  if (kind == CAROM_PAIR_RELEASE)
    ball->velocity = last->velocity;
  if (carom_pair_rule_slides(&rule) && chance(track, 0.7)) {
    ball->radius = pick(track, 0.3, 0.9);
    gap = -last->radius * pick(track, 1.1, 1.9) - (end - last->position.x - last->radius);
  }
  track->pairs[track->setup.n_pairs++] = rule;
  ball->position.x = end + gap + ball->radius;
  return fmax(end, ball->position.x + ball->radius);
}

static double get_distance(const CaromBall *balls, uint32_t i, uint32_t j) {
  return fabs(balls[j].position.x - balls[i].position.x) - balls[i].radius - balls[j].radius;
}

static bool are_solid(const CaromSetup *setup, uint32_t i, uint32_t j) {
  return !carom_pairs_may_overlap(setup->pairs, setup->n_pairs, i, j);
}

static bool has_overlap(const CaromSetup *setup) {
  for (uint32_t i = 0; i < setup->n_balls; i++)
    for (uint32_t j = 0; j < i; j++)
      if (are_solid(setup, i, j) && get_distance(setup->balls, i, j) < -1e-12)
        return true;
  return false;
}

static void make_track(Track *track, uint64_t seed, bool wild) {
  static const double slopes[] = {0, 0, 0, 30, -20, 90};
  *track = (Track){.random = carom_random_seeded(seed), .wild = wild};
  CaromSetup *setup = &track->setup;
  do {
    *setup = (CaromSetup){track->balls, .pairs = track->pairs, .gravity = 10};
    setup->method = wild && chance(track, 0.5) ? &carom_method_simultaneous : &carom_method_impulse;
    setup->restitution = pick_restitution(track);
    setup->stick = wild && chance(track, 0.1);
    if (chance(track, 0.3))
      setup->drag = (CaromDrag){CAROM_DRAG_CONSTANT, pick(track, 0.1, 2)};
    double end = 0, spread = wild && chance(track, 0.3) ? pick(track, 0, 6) : 0;
    uint32_t count = 1 + carom_random_below(&track->random, wild && chance(track, 0.2) ? N : 4);
    while (setup->n_balls < count)
      end = add_ball(track, spread, end);
    setup->table = (CaromTable){end + pick(track, 0.1, 2), 2, chance(track, 0.7),
                                pick_restitution(track), .track = true};
    setup->table.slope = slopes[carom_random_below(&track->random, G_N_ELEMENTS(slopes))];
    setup->table.end_walls = carom_random_below(&track->random, 3);
  } while (has_overlap(setup) || !carom_setup_find_track_key(setup));
}

static void for_each_seed(uint64_t count, void (*check)(uint64_t seed, void *data), void *data) {
  const char *range = g_getenv("TRACK_SEEDS");
  char *rest = NULL;
  uint64_t first = range ? g_ascii_strtoull(range, &rest, 10) : 1;
  uint64_t last = !range ? count : *rest ? g_ascii_strtoull(rest + 1, NULL, 10) : first;
  for (uint64_t seed = first; seed <= last; seed++) {
    g_test_message("seed %" G_GUINT64_FORMAT, seed);
    check(seed, data);
  }
}

/* Against small steps */

#define PLAIN_SECONDS 1.5
#define PLAIN_TOLERANCE 0.02

static double get_difference(uint32_t count, double (*a)[N], double (*b)[N]) {
  double most = 0;
  for (uint32_t i = 0; i < count; i++)
    most = fmax(most, fmax(fabs(a[0][i] - b[0][i]), fabs(a[1][i] - b[1][i]) / 4));
  return most;
}

/* Only where the simulator agrees with itself at another step: some scenes are chaotic. */
static void compare_with_steps(uint64_t seed, void *data) {
  Track track;
  make_track(&track, seed, false);
  const uint32_t n = track.setup.n_balls;
  double coarse[2][N], fine[2][N], exact[2][N];
  small_steps_run(&track.setup, PLAIN_SECONDS, 5e-4, coarse[0], coarse[1]);
  small_steps_run(&track.setup, PLAIN_SECONDS, 1e-4, fine[0], fine[1]);
  if (get_difference(n, coarse, fine) > PLAIN_TOLERANCE / 2)
    return;
  ++*(unsigned *)data;
  g_autoptr(CaromEngine) engine = carom_engine_new(&track.setup);
  advance_to(engine, PLAIN_SECONDS);
  g_auto(State) state = state_read(engine, n);
  for (uint32_t i = 0; i < n; i++) {
    exact[0][i] = state.balls[i].position.x;
    exact[1][i] = state.balls[i].velocity.x;
  }
  if (get_difference(n, exact, fine) > PLAIN_TOLERANCE) /* the two steps may agree by chance */
    small_steps_run(&track.setup, PLAIN_SECONDS, 5e-6, fine[0], fine[1]);
  g_assert_cmpfloat(get_difference(n, exact, fine), <=, PLAIN_TOLERANCE);
}

static void test_against_small_steps(void) {
  unsigned compared = 0;
  for_each_seed(200, compare_with_steps, &compared);
  g_test_message("%u compared", compared);
  g_assert_true(compared >= 170 || g_getenv("TRACK_SEEDS"));
}

/* What holds of any run */

#define WILD_SECONDS 4.0
#define LOOKS 8
#define MOST_WORKINGS 20

typedef struct {
  const CaromSetup *setup;
  uint64_t count;
  double time, momentum, energy; /* the last two are the greatest changes so far */
} Watch;

static void watch_event(const CaromCollision *event, void *data) {
  Watch *watch = data;
  g_assert_cmpuint(event->index, ==, watch->count++);
  g_assert_cmpfloat(event->time, >=, watch->time);
  watch->time = event->time;
  for (uint32_t i = 0; i < event->impact.n_parties; i++) {
    const CaromParty *party = &event->impact.parties[i];
    watch->momentum = fmax(watch->momentum, party->mass * fabs(party->before.x));
    watch->energy = fmax(watch->energy, party->mass * party->before.x * party->before.x);
  }
  if (event->index >= MOST_WORKINGS)
    return;
  g_autoptr(CaromWorking) working = carom_working_new(watch->setup, event, 3);
  g_autofree char *text = carom_working_dup_text(working);
  if (strstr(text, "nan") || strstr(text, "inf") || strstr(text, "∞") || strchr(text, '%'))
    g_error("%s", text);
}

static void assert_ledger_adds_up(const Watch *watch, const CaromTotals *start,
                                  const CaromTotals *now) {
  double momentum = start->momentum.x - now->momentum.x, energy = start->energy - now->energy;
  double momenta = watch->momentum, energies = watch->energy + start->energy + start->spring_energy;
  for (uint32_t i = 0; i < watch->setup->n_balls; i++) {
    const CaromBall *ball = &watch->setup->balls[i];
    momenta += ball->mass * fabs(ball->velocity.x) + fabs(ball->force);
  }
  for (int owner = 0; owner < CAROM_N_OWNERS; owner++) {
    momentum += now->ledger.momentum[owner].x;
    energy += now->ledger.energy[owner];
    momenta += fabs(now->ledger.momentum[owner].x);
    energies += fabs(now->ledger.energy[owner]);
  }
  const double *by = now->ledger.energy, slack = 1e-9 * (energies + 1);
  assert_near(momentum, 0, 1e-9 * (momenta + 1));
  assert_near(energy, 0, slack);
  assert_near(by[CAROM_OWNER_GRAVITY], start->gravity_energy - now->gravity_energy,
              slack + 1e-12 * fabs(start->gravity_energy));
  g_assert_cmpfloat(by[CAROM_OWNER_SPRING], >=, start->spring_energy - now->spring_energy - slack);
  g_assert_cmpfloat(fmax(by[CAROM_OWNER_SLIDING], by[CAROM_OWNER_DRAG]), <=, slack);
  g_assert_cmpfloat(fmax(by[CAROM_OWNER_RESTITUTION], by[CAROM_OWNER_WALLS]), <=, slack);
  g_assert_cmpfloat(by[CAROM_OWNER_GUARD], ==, 0);
}

static void assert_nothing_passes(const CaromSetup *setup, const State *state) {
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    double x = state->balls[i].position.x, radius = setup->balls[i].radius;
    if (carom_table_has_left_wall(&setup->table) && setup->balls[i].position.x >= radius)
      g_assert_cmpfloat(x - radius, >=, -1e-8);
    if (carom_table_has_right_wall(&setup->table))
      g_assert_cmpfloat(x + radius, <=, setup->table.width + 1e-8);
    for (uint32_t j = 0; j < setup->n_balls; j++)
      if (setup->balls[i].position.x < setup->balls[j].position.x && i != j &&
          are_solid(setup, i, j))
        g_assert_cmpfloat(state->balls[j].position.x - x - radius - setup->balls[j].radius, >=,
                          -1e-8);
  }
}

static void assert_forces_add_up(const CaromSetup *setup, const CaromEngine *engine) {
  CaromTrackState track;
  g_assert_true(carom_engine_read_track(engine, &track));
  double sums[N], size = 1;
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    const CaromBodyForces *body = &track.bodies[i];
    sums[i] = body->applied + body->weight + body->friction + body->from_left + body->from_right;
    size += fabs(body->applied) + fabs(body->weight) + fabs(body->friction) + fabs(body->net);
    g_assert_cmpfloat(fabs(body->friction), <=,
                      carom_setup_get_mu(setup, i) * body->normal * (1 + 1e-9));
  }
  for (uint32_t i = 0; i < setup->n_pairs; i++) {
    sums[setup->pairs[i].first] -= track.pairs[i].force;
    sums[setup->pairs[i].second] += track.pairs[i].force;
    size += fabs(track.pairs[i].force);
  }
  for (uint32_t i = 0; i < setup->n_balls; i++)
    assert_near(sums[i], track.bodies[i].net, 1e-9 * size);
}

/* In scraps of work, from copy to copy, and stopping before events. */
static void assert_same_in_pieces(const CaromSetup *setup, const State *whole, uint64_t n_events) {
  g_autoptr(CaromEngine) engine = carom_engine_new(setup);
  for (uint64_t piece = 1; piece <= 7; piece++) {
    const CaromAdvance advance = {WILD_SECONDS * (double)piece / 7,
                                  piece < 7 ? n_events * piece / 9 : UINT64_MAX, 3};
    while (!carom_engine_advance(engine, &advance))
      continue;
    g_autoptr(CaromEngine) old = engine;
    engine = carom_engine_copy(old);
  }
  g_auto(State) state = state_read(engine, setup->n_balls);
  assert_same_bits(whole, &state);
}

static void check_wild(uint64_t seed, void *data G_GNUC_UNUSED) {
  Track track;
  make_track(&track, seed, true);
  const CaromSetup *setup = &track.setup;
  g_autoptr(CaromEngine) engine = carom_engine_new(setup);
  g_auto(State) start = state_read(engine, setup->n_balls);
  Watch watch = {setup};
  for (int look = 1; look <= LOOKS; look++) {
    const CaromAdvance advance = {WILD_SECONDS * look / LOOKS, UINT64_MAX, MOST_WORK, watch_event,
                                  &watch};
    g_assert_true(carom_engine_advance(engine, &advance));
    g_auto(State) state = state_read(engine, setup->n_balls);
    g_assert_cmpint(state.status, ==, CAROM_RUN_OK);
    assert_ledger_adds_up(&watch, &start.totals, &state.totals);
    assert_nothing_passes(setup, &state);
    assert_forces_add_up(setup, engine);
    if (look == LOOKS)
      assert_same_in_pieces(setup, &state, watch.count);
  }
}

static void test_any_run(void) {
  for_each_seed(400, check_wild, NULL);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/track/small-steps", test_against_small_steps);
  g_test_add_func("/track/any-run", test_any_run);
  return g_test_run();
}
