#include "timeline/collision/comparer.h"

#include "physics/working.h"
#include "timeline/collision/causes.h"
#include "timeline/collision/cursor.h"

#define SAME_INSTANT 1e-9 /* of the time so far */

typedef struct {
  CaromEngine *engine;
  CaromCollision *next; /* taken from the engine, but not yet compared */
  uint64_t passed;
} Side;

/* A ball that has collided in the instant at hand, in either panel. */
typedef struct {
  uint32_t ball;
  CaromVec2 velocities[2];
} Touched;

struct CaromComparer {
  CaromComparison result;
  double length, least_speed;
  Side sides[2];

  /* Where one panel has frames and the other has not, drag alone can part them. */
  bool watches_drag;
  uint64_t next_frame;

  /* The instant at hand, if `touched` is not empty. */
  double instant_end, instant_last;
  GArray *touched;
  uint32_t *places; /* for each ball: its index in `touched` plus 1, or 0 */
  uint64_t ball_collisions;
  CaromClues clues;
};

static bool run_alike(const CaromSetup setups[2]) {
  return setups[0].method == setups[1].method && setups[0].stepping == setups[1].stepping &&
         setups[0].restitution == setups[1].restitution && setups[0].stick == setups[1].stick;
}

CaromComparer *carom_comparer_new(const CaromSetup setups[2], double length) {
  CaromComparer *comparer = g_new0(CaromComparer, 1);
  bool alike = run_alike(setups);
  comparer->result = (CaromComparison){.setups = {setups[0], setups[1]},
                                       .alike = alike,
                                       .finished = alike,
                                       .time = alike ? length : 0};
  comparer->length = length;
  comparer->least_speed = CAROM_DIFFER_TOLERANCE * carom_setup_typical_speed(setups);
  comparer->watches_drag =
      setups[0].stepping != setups[1].stepping && setups->drag.law != CAROM_DRAG_NONE;
  comparer->next_frame = 1;
  comparer->touched = g_array_new(FALSE, FALSE, sizeof(Touched));
  comparer->places = g_new0(uint32_t, setups->n_balls);
  return comparer;
}

static void drop_engines(CaromComparer *comparer) {
  for (uint32_t side = 0; side < 2; side++) {
    g_clear_pointer(&comparer->sides[side].engine, carom_engine_free);
    g_clear_pointer(&comparer->sides[side].next, carom_collision_free);
  }
}

void carom_comparer_free(CaromComparer *comparer) {
  drop_engines(comparer);
  g_array_unref(comparer->touched);
  g_free(comparer->places);
  g_free(comparer);
}

const CaromComparison *carom_comparer_get_result(const CaromComparer *comparer) {
  return &comparer->result;
}

static void diverge(CaromComparer *comparer, double time) {
  CaromComparison *result = &comparer->result;
  result->finished = result->diverges = true;
  result->time = fmin(time, comparer->length);
  result->causes = carom_clues_get_causes(&comparer->clues, result->setups);
  result->target = comparer->clues.target;
}

static bool differ(const CaromComparer *comparer, CaromVec2 a, CaromVec2 b) {
  return carom_vec2_distance(a, b) > comparer->least_speed;
}

/* Gives each side its next collision, if one comes by `until`. */
static bool look_ahead(CaromComparer *comparer, double until, uint64_t *work) {
  for (uint32_t i = 0; i < 2; i++) {
    Side *side = &comparer->sides[i];
    if (!side->engine)
      side->engine = carom_engine_new(&comparer->result.setups[i]);
    if (!side->next &&
        !carom_engine_spend(side->engine, (CaromGoal){until, side->passed + 1}, work,
                            carom_collision_catch, (void *)&side->next) &&
        !side->next)
      return false;
  }
  return true;
}

static double get_next_time(const Side *side) {
  return side->next ? side->next->time : INFINITY;
}

static void take_next(CaromComparer *comparer, uint32_t side) {
  g_autoptr(CaromCollision) collision = g_steal_pointer(&comparer->sides[side].next);
  comparer->sides[side].passed++;
  comparer->instant_last = collision->time;
  comparer->ball_collisions += side == 0 && collision->wall == CAROM_WALL_NONE &&
                               collision->response != CAROM_RESPONSE_UNDEFINED;
  carom_clues_add(&comparer->clues, comparer->result.setups, side, collision,
                  comparer->least_speed);
  for (uint32_t i = 0; i < collision->impact.n_parties; i++) {
    const CaromParty *party = &collision->impact.parties[i];
    if (comparer->places[party->ball] == 0) {
      Touched touched = {party->ball, {party->before, party->before}};
      g_array_append_val(comparer->touched, touched);
      comparer->places[party->ball] = comparer->touched->len;
    }
    g_array_index(comparer->touched, Touched, comparer->places[party->ball] - 1).velocities[side] =
        carom_party_get_outcome(party);
  }
}

static void close_instant(CaromComparer *comparer) {
  bool differs = comparer->clues.undefined[0] != comparer->clues.undefined[1];
  for (guint i = 0; i < comparer->touched->len; i++) {
    const Touched *touched = &g_array_index(comparer->touched, Touched, i);
    differs |= differ(comparer, touched->velocities[0], touched->velocities[1]);
    comparer->places[touched->ball] = 0;
  }
  g_array_set_size(comparer->touched, 0);
  if (differs) {
    diverge(comparer, comparer->instant_last);
    return;
  }
  comparer->result.time = fmax(comparer->result.time, comparer->instant_last);
  if (comparer->result.ball_collisions == 0)
    comparer->result.first_contact = comparer->instant_last;
  comparer->result.ball_collisions = comparer->ball_collisions;
  comparer->clues = (CaromClues){0};
}

static void compare_all_velocities(CaromComparer *comparer, double time, uint64_t *work) {
  uint32_t n_balls = comparer->result.setups->n_balls;
  g_autofree CaromBallState *first = g_new0(CaromBallState, n_balls);
  g_autofree CaromBallState *second = g_new0(CaromBallState, n_balls);
  carom_engine_read(comparer->sides[0].engine, first, NULL);
  carom_engine_read(comparer->sides[1].engine, second, NULL);
  carom_work_spend(work, n_balls / 50);
  for (uint32_t i = 0; i < n_balls && !comparer->result.diverges; i++)
    if (differ(comparer, first[i].velocity, second[i].velocity))
      diverge(comparer, time);
}

static void finish_if_ended(CaromComparer *comparer) {
  for (uint32_t i = 0; i < 2; i++) {
    const Side *side = &comparer->sides[i];
    if (!side->next && carom_engine_get_status(side->engine) != CAROM_RUN_OK) {
      comparer->result.finished = true;
      comparer->result.status = carom_engine_get_status(side->engine);
      comparer->result.time = carom_engine_get_time(side->engine);
    }
  }
}

typedef enum { OUT_OF_WORK, GOING, ARRIVED } Progress;

/* Nothing more collides up to `horizon`, where the engines now stand. */
static Progress pass_horizon(CaromComparer *comparer, double horizon, bool is_frame,
                             uint64_t *work) {
  comparer->result.time = fmax(comparer->result.time, horizon);
  comparer->result.finished = horizon >= comparer->length;
  if (!is_frame)
    return ARRIVED;
  comparer->next_frame++;
  if (!comparer->sides[0].next && !comparer->sides[1].next)
    compare_all_velocities(comparer, horizon, work);
  return GOING;
}

static Progress step(CaromComparer *comparer, double until, uint64_t *work) {
  double frame = comparer->watches_drag
                     ? (double)comparer->next_frame / comparer->result.setups->frames.rate
                     : INFINITY;
  double horizon = fmin(until, frame);
  bool in_instant = comparer->touched->len > 0;
  if (!look_ahead(comparer, in_instant ? comparer->instant_end : horizon, work))
    return OUT_OF_WORK;
  uint32_t side = get_next_time(&comparer->sides[1]) < get_next_time(&comparer->sides[0]);
  double time = get_next_time(&comparer->sides[side]);
  if (in_instant && time > comparer->instant_end) {
    close_instant(comparer);
    return GOING;
  }
  if (!in_instant) {
    finish_if_ended(comparer);
    if (comparer->result.finished)
      return ARRIVED;
    if (time > horizon)
      return pass_horizon(comparer, horizon, frame <= until, work);
    comparer->instant_end = time * (1 + SAME_INSTANT);
  }
  take_next(comparer, side);
  return GOING;
}

bool carom_comparer_advance(CaromComparer *comparer, double until, uint64_t *work) {
  until = fmin(until, comparer->length);
  if (until < comparer->result.time)
    return true;
  Progress progress = GOING;
  while (progress == GOING && !comparer->result.finished) {
    progress = step(comparer, until, work);
    carom_work_spend(work, 1);
    if (progress == GOING && *work == 0)
      progress = OUT_OF_WORK;
  }
  if (comparer->result.finished)
    drop_engines(comparer);
  return comparer->result.finished || progress == ARRIVED;
}
