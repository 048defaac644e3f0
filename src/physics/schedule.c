#include "physics/schedule.h"

#include "physics/plans.h"

#define NEARLY_TOUCHING 1.005 /* times the summed radii; within the grid's margin */
#define TICKS_PER_ENTRY 4

struct CaromSchedule {
  CaromPlans plans;
  double instant_time;      /* of the instant being gathered... */
  uint32_t n_searched;      /* ...and how many of its balls have been searched around */
  bool is_lone_pair;        /* the instant is two balls that touch no other... */
  CaromOutlook outlooks[2]; /* ...and these are theirs */
};

CaromSchedule *carom_schedule_new(const CaromWorld *world) {
  CaromSchedule *schedule = g_new0(CaromSchedule, 1);
  carom_plans_init(&schedule->plans, world);
  return schedule;
}

void carom_schedule_free(CaromSchedule *schedule) {
  if (!schedule)
    return;
  carom_plans_clear(&schedule->plans);
  g_free(schedule);
}

size_t carom_schedule_get_bytes(const CaromSchedule *schedule) {
  return sizeof *schedule + carom_plans_get_bytes(&schedule->plans);
}

/* False if the two may meet again, of which their outlooks know nothing. */
static bool plan_lone_pair(CaromSchedule *schedule, CaromWorld *world, const CaromList *balls) {
  const CaromBallMotion *a = &world->motions[balls->items[0]],
                        *b = &world->motions[balls->items[1]];
  if (carom_vec2_dot(carom_vec2_sub(a->velocity, b->velocity),
                     carom_vec2_sub(b->position, a->position)) > 0)
    return false;
  carom_plans_make_sighted(&schedule->plans, world, balls, schedule->outlooks);
  return true;
}

void carom_schedule_update(CaromSchedule *schedule, CaromShift *shift, const CaromList *balls) {
  if (schedule->is_lone_pair && plan_lone_pair(schedule, shift->world, balls))
    return;
  for (uint32_t i = 0; i < balls->length; i++) {
    schedule->plans.items[balls->items[i]].gathered = false;
    if (G_UNLIKELY(carom_shift_is_over(shift)))
      carom_list_add(&schedule->plans.unplanned, balls->items[i]);
    else
      carom_plans_make(&schedule->plans, shift->world, (uint32_t)balls->items[i]);
  }
}

static inline void gather_ball(CaromSchedule *schedule, uint32_t ball, CaromInstant *instant) {
  if (schedule->plans.items[ball].gathered)
    return;
  schedule->plans.items[ball].gathered = true;
  carom_list_add(&instant->balls, ball);
}

static inline void gather_pair(CaromSchedule *schedule, uint32_t ball, uint32_t other,
                               CaromInstant *instant) {
  gather_ball(schedule, other, instant);
  carom_instant_add_pair(instant, carom_pair(ball, other));
}

/* A contact that is due belongs to the instant even if rounding has left it a gap. */
static inline void gather_walls(const CaromWorld *world, uint32_t ball, const CaromBallMotion *now,
                                CaromInstant *instant) {
  const CaromTable *table = &world->setup.table;
  CaromVec2 at = now->position;
  if (MIN(MIN(at.x, table->width - at.x), MIN(at.y, table->height - at.y)) >
      NEARLY_TOUCHING * now->radius)
    return;
  CaromVec2 times = carom_forecast_walls(world, ball);
  for (CaromWall wall = CAROM_WALL_LEFT; wall <= CAROM_WALL_TOP; wall++) {
    double gap = carom_wall_distance(table, wall, at) - now->radius;
    bool due = carom_wall_toward(wall, now->velocity) > 0 &&
               (wall <= CAROM_WALL_RIGHT ? times.x : times.y) <= world->time;
    if (gap <= CAROM_TOUCH_TOLERANCE * now->radius || due)
      carom_instant_add_wall(instant, ball, wall);
  }
}

static void gather_around(CaromSchedule *schedule, CaromWorld *world, uint32_t ball,
                          CaromInstant *instant) {
  const CaromBallMotion now = carom_world_project(world, ball, world->time);
  if (world->setup.table.walls)
    gather_walls(world, ball, &now, instant);
  gather_ball(schedule, carom_world_next_joined(world, ball), instant);
  carom_plans_find_neighbours(&schedule->plans, world, ball);
  for (uint32_t i = 0; i < schedule->plans.found.count; i++) {
    uint32_t other = schedule->plans.found.balls[i];
    if (carom_instant_ends_with(instant, CAROM_PAIR_KEY | carom_pair(ball, other)))
      continue;
    CaromBallMotion there = carom_world_project(world, other, world->time);
    CaromVec2 offset = carom_vec2_sub(there.position, now.position);
    double radii = now.radius + there.radius;
    if (carom_world_are_joined(world, ball, other) ||
        !carom_discs_touch(offset, NEARLY_TOUCHING * radii))
      continue;
    if (carom_discs_touch(offset, radii) ||
        carom_forecast_pair(world, ball, other, world->time) <= world->time)
      gather_pair(schedule, ball, other, instant);
  }
}

/* Nearly every instant is two coasting balls that touch no other. One look at their neighbours
 * shows that, and serves for their next plans as well. False if the instant is not of that kind. */
static bool gather_lone_pair(CaromSchedule *schedule, CaromWorld *world, CaromInstant *instant) {
  if (instant->balls.length != 2 || !world->coasts || world->joints || !world->started ||
      instant->contacts.length != 1)
    return false;
  const uint32_t balls[2] = {(uint32_t)instant->balls.items[0], (uint32_t)instant->balls.items[1]};
  const CaromBallMotion now[2] = {carom_world_project(world, balls[0], world->time),
                                  carom_world_project(world, balls[1], world->time)};
  if (!carom_discs_touch(carom_vec2_sub(now[1].position, now[0].position),
                         now[0].radius + now[1].radius))
    return false;
#pragma GCC unroll 2
  for (int i = 0; i < 2; i++) {
    carom_plans_find_neighbours(&schedule->plans, world, balls[i]);
    if (schedule->plans.found.count > CAROM_MOST_SIGHTED ||
        carom_forecast_look_out(world, balls[i], NEARLY_TOUCHING, &schedule->plans.found,
                                &schedule->outlooks[i]) != 1)
      return false;
    if (world->setup.table.walls)
      gather_walls(world, balls[i], &now[i], instant);
  }
  return true;
}

/* Deals with the first entry of the queue, which may be a meeting for the instant. */
static inline __attribute__((always_inline)) void
take_first(CaromSchedule *schedule, CaromWorld *world, CaromInstant *instant) {
  uint32_t ball = carom_queue_first_ball(&schedule->plans.queue);
  CaromPlan *plan = &schedule->plans.items[ball];
  if (plan->exit != CAROM_WALL_NONE) {
    carom_plans_cross(&schedule->plans, world, ball);
    return;
  }
  if (plan->partner >= CAROM_WALL_PARTNER) {
    carom_instant_add_wall(instant, ball, plan->partner - CAROM_WALL_PARTNER);
  } else if (carom_forecast_pair(world, ball, plan->partner, plan->meeting_time) ==
             plan->meeting_time) {
    gather_pair(schedule, ball, plan->partner, instant);
  } else {
    carom_plans_make(&schedule->plans, world, ball);
    return;
  }
  gather_ball(schedule, ball, instant);
  carom_queue_set(&schedule->plans.queue, ball, INFINITY);
}

/* Springs go off at the start if their balls touch, whether they close or not. */
static void gather_springs(CaromSchedule *schedule, const CaromWorld *world,
                           CaromInstant *instant) {
  for (uint32_t ball = 0; world->loaded && ball < schedule->plans.n_balls; ball++)
    if (world->loaded[ball])
      gather_ball(schedule, ball, instant);
}

/* The world's time moves to the instant only once that is complete. */
static CaromScheduleState gather_instant(CaromSchedule *schedule, CaromShift *shift,
                                         CaromInstant *instant) {
  CaromWorld *world = shift->world;
  double before = world->time;
  world->time = schedule->instant_time;
  do {
    if (carom_queue_first_time(&schedule->plans.queue) <= world->time) {
      take_first(schedule, world, instant);
      world->ticks += TICKS_PER_ENTRY;
      continue;
    }
    schedule->is_lone_pair =
        schedule->n_searched == 0 && gather_lone_pair(schedule, world, instant);
    if (schedule->is_lone_pair)
      return CAROM_SCHEDULE_FOUND;
    gather_around(schedule, world, (uint32_t)instant->balls.items[schedule->n_searched++], instant);
    if (schedule->n_searched == instant->balls.length) {
      world->started = true;
      return CAROM_SCHEDULE_FOUND;
    }
  } while (!carom_shift_is_over(shift));
  world->time = before;
  return CAROM_SCHEDULE_PAUSED;
}

CaromScheduleState carom_schedule_search(CaromSchedule *schedule, CaromShift *shift, double until,
                                         CaromInstant *instant) {
  CaromWorld *world = shift->world;
  for (bool progressed = false; instant->balls.length == 0; progressed = true) {
    if (progressed && carom_shift_is_over(shift)) {
      carom_plans_pass_time(&schedule->plans, world, until);
      return CAROM_SCHEDULE_PAUSED;
    }
    if (G_UNLIKELY(carom_plans_is_review_due(&schedule->plans)))
      carom_plans_review_grid(&schedule->plans, world, until);
    if (G_UNLIKELY(schedule->plans.unplanned.length > 0)) {
      carom_plans_make(
          &schedule->plans, world,
          (uint32_t)schedule->plans.unplanned.items[--schedule->plans.unplanned.length]);
      continue;
    }
    if (schedule->plans.queue.arrivals.length > 0)
      carom_plans_prefetch(&schedule->plans, world);
    double time = world->started ? carom_queue_first_time(&schedule->plans.queue) : 0;
    schedule->instant_time = MAX(world->time, time);
    schedule->n_searched = 0;
    if (time > until || isinf(time))
      break;
    if (G_LIKELY(world->started)) {
      take_first(schedule, world, instant);
    } else {
      gather_springs(schedule, world, instant);
      world->started = instant->balls.length == 0;
    }
  }
  if (instant->balls.length > 0 && schedule->instant_time <= until)
    return gather_instant(schedule, shift, instant);
  world->time = until;
  return CAROM_SCHEDULE_CLEAR;
}
