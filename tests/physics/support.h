/* Scenes to run, and what must hold of any run. */
#pragma once

#include "physics/arrangements.h"
#include "physics/engine.h"
#include "physics/method.h"

typedef struct {
  CaromSetup setup;
  GArray *balls;
} Scene;

/* No balls, no walls, elastic, exact, by the impulse method. */
Scene scene_new(void);
void scene_clear(Scene *scene);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scene, scene_clear)

/* What a method needs as its data. For `code` that is the listing of `projection`. */
const void *method_get_data(const CaromMethod *method);

void scene_set_walls(Scene *scene, double width, double height, double restitution);
CaromBall *scene_add(Scene *scene, double x, double y, double vx, double vy, double radius,
                     double mass);
void scene_add_gas(Scene *scene, uint32_t count, double radius, double speed, uint64_t seed);

/* Its setup, pointing at the balls added so far. */
const CaromSetup *scene_get_setup(Scene *scene);

typedef struct {
  CaromBallState *balls;
  uint32_t n_balls;
  CaromTotals totals;
  double time;
  CaromRunStatus status;
} State;

State state_read(const CaromEngine *engine, uint32_t n_balls);
void state_clear(State *state);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(State, state_clear)

void advance_to(CaromEngine *engine, double until);

/* The state at `until`, which has passed assert_sound. */
State scene_run(Scene *scene, double until);

/* Finite numbers, a ledger that closes, a track that is kept, and under exact stepping no escape
 * and no overlap beyond the start's. */
void assert_sound(const CaromSetup *setup, const State *state);

void assert_same_bits(const State *a, const State *b);

#define assert_near(actual, expected, tolerance)                                                   \
  g_assert_cmpfloat_with_epsilon(actual, expected, tolerance)
#define assert_vec2(actual, expected_x, expected_y, tolerance)                                     \
  g_assert_cmpfloat(carom_vec2_distance(actual, carom_vec2(expected_x, expected_y)), <=, tolerance)
