/* The exact engine on a gas of hard discs. docs/performance.md describes the method. */
#include "physics/arrangements.h"
#include "physics/code/panel-code.h"
#include "physics/engine.h"
#include "physics/method.h"
#include "rival.h"

#include <stdio.h>
#include <stdlib.h>

#define RADIUS 0.5
#define SPEED 5.0
#define AREA_FRACTION 0.30
#define SECONDS 10.0
#define WARMING_SECONDS 2.0
#define REPEATS 3

typedef struct {
  double cost;  /* CPU seconds, the least of the repeats */
  double drift; /* of the energy, relative */
  double rate;  /* collisions between discs a second, once their speeds have mixed */
  double count; /* of all collisions */
  size_t bytes; /* of the engine, the balls and their shared masses */
} Result;

/* A large ball, if there is one, rests in the middle and has the discs' density. */
static GArray *make_gas(CaromSetup *setup, uint32_t count, double large_radius) {
  double area = count * G_PI * RADIUS * RADIUS / AREA_FRACTION + G_PI * large_radius * large_radius;
  double side = sqrt(area);
  GArray *balls = g_array_new(FALSE, FALSE, sizeof(CaromBall));
  const CaromBall large = {.position = {side / 2, side / 2},
                           .radius = large_radius,
                           .mass = pow(large_radius / RADIUS, 2)};
  if (large_radius > 0)
    g_array_append_val(balls, large);
  const CaromTable table = {.width = side, .height = side, .walls = true, .restitution = 1};
  const CaromGas gas = {.count = count, .radius = RADIUS, .mass = 1, .speed = SPEED, .seed = 1};
  if (!carom_arrange_gas(balls, &table, &gas, NULL))
    g_error("The gas does not fit");
  *setup = (CaromSetup){.balls = &g_array_index(balls, CaromBall, 0),
                        .n_balls = balls->len,
                        .table = table,
                        .restitution = 1,
                        .method = &carom_method_impulse};
  return balls;
}

static CaromTotals run_to(CaromEngine *engine, double until) {
  const CaromAdvance advance = {.until = until, .max_index = UINT64_MAX, .work = UINT64_MAX};
  carom_engine_advance(engine, &advance);
  CaromTotals totals;
  carom_engine_read(engine, NULL, &totals);
  return totals;
}

/* Keeps the cheapest run so far in `result`. */
static void measure(const CaromSetup *setup, Result *result) {
  double began = cpu_seconds();
  g_autoptr(CaromEngine) engine = carom_engine_new(setup);
  CaromTotals start = run_to(engine, 0);
  CaromTotals warm = run_to(engine, WARMING_SECONDS);
  CaromTotals end = run_to(engine, SECONDS);
  *result = (Result){
      .cost = fmin(result->cost, cpu_seconds() - began),
      .drift = fabs(end.energy / start.energy - 1),
      .rate = (double)(end.ball_collisions - warm.ball_collisions) / (SECONDS - WARMING_SECONDS),
      .count = (double)(end.ball_collisions + end.wall_collisions),
      .bytes =
          carom_engine_get_bytes(engine) + setup->n_balls * (sizeof(CaromBall) + sizeof(double))};
}

/* Enskog's rate for an unbounded gas, with Henderson's pair correlation at contact. */
static double enskog_rate(uint32_t count) {
  double density = AREA_FRACTION / (G_PI * RADIUS * RADIUS);
  double correlation = (1 - 7 * AREA_FRACTION / 16) / pow(1 - AREA_FRACTION, 2);
  double mean_relative_speed = SPEED * sqrt(G_PI / 2);
  return count * density * 2 * RADIUS * correlation * mean_relative_speed;
}

static bool report(const char *what, double figure, const char *relation, double target) {
  bool met = relation[0] == '>' ? figure >= target : figure <= target;
  printf("%-58s %9.3g   target %s %-6g %s\n", what, figure, relation, target,
         met ? "met" : "MISSED");
  return met;
}

static bool compare_with_rival(double tree, double hash, const Result *own) {
  if (isnan(tree)) {
    printf("Chipmunk2D is not installed (libchipmunk-dev), so it is not compared.\n");
    return true;
  }
  printf("Chipmunk2D: %.3f s with its box tree, %.3f s with its spatial hash "
         "(Debian builds it with its assertions on)\n",
         tree, hash);
  return report("10,000 discs: times as fast as Chipmunk2D", fmin(tree, hash) / own->cost, ">=", 7);
}

static void describe(const char *name, const Result *result) {
  printf("%s: %.3f s, %.0f collisions, %.0f ns each\n", name, result->cost, result->count,
         1e9 * result->cost / result->count);
}

/* The two runs part by rounding, but have as many collisions to within a percent. */
static bool compare_code_with_method(void) {
  CaromSetup setup;
  g_autoptr(GArray) balls = make_gas(&setup, 1000, 0);
  g_autoptr(CaromPanelCode) code = carom_panel_code_new(carom_impulse_listing, NULL, NULL);
  CaromSetup code_setup = setup;
  code_setup.method = &carom_method_code;
  code_setup.method_data = code;
  Result built_in = {.cost = INFINITY}, interpreted = built_in;
  for (int i = 0; i < 3 * REPEATS; i++) {
    measure(&setup, &built_in);
    measure(&code_setup, &interpreted);
  }
  describe("1,000 discs", &built_in);
  describe("1,000 discs under code", &interpreted);
  return report("Under code: cost of a collision over the built-in one",
                (interpreted.cost / interpreted.count) / (built_in.cost / built_in.count), "<=", 3);
}

int main(void) {
  CaromSetup plain_setup, large_setup, mixed_setup;
  g_autoptr(GArray) plain_balls = make_gas(&plain_setup, 10000, 0);
  g_autoptr(GArray) large_balls = make_gas(&large_setup, 100000, 0);
  g_autoptr(GArray) mixed_balls = make_gas(&mixed_setup, 10000, 20 * RADIUS);
  Result plain = {.cost = INFINITY}, large = plain, mixed = plain;
  double tree = NAN, hash = NAN;
  /* In turns, so that a busy spell on the machine does not fall on one side of a ratio. */
  for (int i = 0; i < REPEATS; i++) {
    measure(&plain_setup, &plain);
    measure(&mixed_setup, &mixed);
    measure(&large_setup, &large);
    tree = fmin(tree, rival_run(&plain_setup, SECONDS, RIVAL_BOX_TREE));
    hash = fmin(hash, rival_run(&plain_setup, SECONDS, RIVAL_SPATIAL_HASH));
  }
  describe("10,000 discs", &plain);
  describe("100,000 discs", &large);
  describe("10,000 discs and a large ball", &mixed);

  bool met = compare_with_rival(tree, hash, &plain);
  met &= report("10,000 discs: relative energy drift", plain.drift, "<=", 1e-12);
  met &= report("10,000 discs: collision rate off Enskog's, %",
                100 * fabs(plain.rate / enskog_rate(plain_setup.n_balls) - 1), "<=", 1.5);
  met &= report("100,000 discs: cost of a collision over that at 10,000",
                (large.cost / large.count) / (plain.cost / plain.count), "<=", 2.5);
  met &= report("100,000 discs: MB held", (double)large.bytes / 1e6, "<=", 200);
  met &= report("With the large ball: cost over that without", mixed.cost / plain.cost, "<=", 2);
  met &= compare_code_with_method();
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
