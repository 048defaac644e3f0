#include "timeline/collision/run.h"

#include "base/number.h"

#define SLICE 20000
#define TIME_DIGITS 15

static bool run_to(const CaromRun *run, CaromEngine *engine, double until, GError **error) {
  CaromAdvance advance = {.until = until,
                          .max_index = UINT64_MAX,
                          .work = SLICE,
                          .listener = run->collided,
                          .data = run->data};
  for (bool arrived = false; !arrived;) {
    arrived = carom_engine_advance(engine, &advance);
    double fraction = run->until > 0 ? carom_engine_get_time(engine) / run->until : 1;
    if (!carom_progress_update(run->progress, fraction, error) ||
        (run->may_go_on && !run->may_go_on(run->data, error)))
      return false;
  }
  return true;
}

static bool take_samples(const CaromRun *run, CaromEngine *engine, GError **error) {
  g_autofree CaromBallState *balls = g_new0(CaromBallState, run->setup.n_balls);
  for (uint64_t count = 0;; count++) {
    /* Rounded, so that the third tenth of a second is 0.3 and not 0.30000000000000004. */
    double time = carom_number_round((double)count * run->every, TIME_DIGITS);
    if (time > run->until * (1 + 1e-14))
      return true;
    time = fmin(time, run->until);
    if (!run_to(run, engine, time, error))
      return false;
    if (carom_engine_get_time(engine) < time)
      return true;
    CaromTotals totals;
    carom_engine_read(engine, balls, &totals);
    run->sampled(time, balls, &totals, run->data);
  }
}

CaromEngine *carom_run(const CaromRun *run, GError **error) {
  g_autoptr(CaromEngine) engine = carom_engine_new(&run->setup);
  if ((run->sampled && !take_samples(run, engine, error)) ||
      !run_to(run, engine, run->until, error))
    return NULL;
  return g_steal_pointer(&engine);
}

CaromTotals carom_run_get_start(const CaromRun *run) {
  CaromTotals totals;
  g_autoptr(CaromEngine) engine = carom_engine_new(&run->setup);
  carom_engine_read(engine, NULL, &totals);
  return totals;
}

bool carom_engine_spend(CaromEngine *engine, CaromGoal goal, uint64_t *work,
                        CaromCollisionFunc listener, void *data) {
  uint64_t before = carom_engine_get_work(engine);
  CaromAdvance advance = {.until = goal.until,
                          .max_index = goal.max_index,
                          .work = MAX(*work, 1),
                          .listener = listener,
                          .data = data};
  bool arrived = carom_engine_advance(engine, &advance);
  carom_work_spend(work, carom_engine_get_work(engine) - before);
  return arrived;
}

void carom_collision_catch(const CaromCollision *collision, void *data) {
  *(CaromCollision **)data = carom_collision_dup(collision);
}
