/* Copies out of a cursor what a panel shows at the playhead. */
#include "timeline/collision/collision-timeline.h"

/* The size of the momenta that make up the total, which may itself be zero. */
static double sum_momenta(const CaromFrame *frame) {
  double sum = 0;
  for (uint32_t i = 0; i < frame->setup.n_balls; i++)
    sum += frame->setup.balls[i].mass * carom_vec2_length(frame->balls[i].velocity);
  return sum;
}

CaromStill *carom_still_new(const CaromCursor *start) {
  CaromStill *still = g_new0(CaromStill, 1);
  CaromFrame *frame = &still->frame;
  frame->setup = start->sampler->setup;
  frame->balls = still->balls = g_new0(CaromBallState, frame->setup.n_balls);
  frame->typical_speed = carom_setup_typical_speed(&frame->setup);
  carom_engine_read(start->engine, still->balls, &frame->start);
  still->start_momenta = sum_momenta(frame);
  return still;
}

static void forget(CaromStill *still) {
  carom_samples_clear(&still->recent);
  g_clear_pointer(&still->next, carom_collision_free);
  g_clear_pointer(&still->latest, carom_collision_free);
  g_clear_pointer(&still->latest_between_balls, carom_collision_free);
}

void carom_still_free(CaromStill *still) {
  forget(still);
  g_free(still->balls);
  g_free(still);
}

static CaromCollision *dup_if_any(const CaromCollision *collision) {
  return collision ? carom_collision_dup(collision) : NULL;
}

static const CaromCollision *choose_explained(const CaromStill *still) {
  const CaromCollision *choices[] = {still->frame.just_after, still->frame.just_before,
                                     still->latest_between_balls};
  for (size_t i = 0; i < G_N_ELEMENTS(choices); i++)
    if (choices[i])
      return choices[i];
  return still->latest;
}

void carom_still_take(CaromStill *still, const CaromCursor *cursor, CaromPlayhead playhead,
                      double slack) {
  forget(still);
  carom_samples_init_copy(&still->recent, &cursor->recent);
  still->passed = cursor->passed;
  still->next = playhead.stage > 0 ? carom_cursor_dup_next(cursor, playhead.at) : NULL;
  still->latest = dup_if_any(carom_cursor_get_latest(cursor));
  still->latest_between_balls = dup_if_any(carom_cursor_get_latest_between_balls(cursor));

  CaromFrame *frame = &still->frame;
  carom_engine_read(cursor->engine, still->balls, &frame->totals);
  frame->time = carom_engine_get_time(cursor->engine);
  frame->status = carom_engine_get_status(cursor->engine);
  frame->momentum_scale = fmax(still->start_momenta, sum_momenta(frame));
  frame->energy_scale = fmax(frame->start.energy + frame->totals.ledger.energy[CAROM_OWNER_SPRING],
                             frame->totals.energy);
  frame->just_before = still->next;
  frame->just_after =
      still->latest && still->latest->time >= frame->time - slack ? still->latest : NULL;
  frame->explained = choose_explained(still);
}
