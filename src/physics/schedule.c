#include "physics/schedule.h"

#include "physics/forecast.h"
#include "physics/grid.h"
#include "physics/methods/method.h"
#include "physics/queue.h"

#define FEWEST_FOR_A_GRID 13
#define FREE_CROSSINGS 64
#define FEWEST_TO_PREFETCH 4000
#define NEARLY_TOUCHING 1.005 /* times the summed radii; within the grid's margin */

/* Neighbours per search at which the grid is too fine, about right, and too coarse. */
#define SPARSE 1.5
#define COMFORTABLE 9.0
#define CROWDED 32.0

#define TICKS_PER_ENTRY 4
#define TICKS_PER_SEARCH 12
#define TICKS_PER_SLIDING_PAIR 12

/* Partners above every ball's number: a wall, or (with CAROM_WALL_NONE) nobody. */
#define WALL_PARTNER 0xFFFFFFF0U

typedef struct {
  double meeting_time;
  uint32_t partner;
  uint16_t crossings; /* since the plan was made */
  uint8_t exit;       /* the side by which it leaves its cell, if that comes first */
  bool gathered;      /* into the present instant */
} Plan;

struct CaromSchedule {
  CaromGrid *grid; /* NULL if the balls are few, or pass through each other */
  CaromQueue queue;
  Plan *plans;
  uint32_t n_balls;
  CaromList
      unplanned; /* balls whose plans are out of date, and must be made before anything else */
  double instant_time; /* of the instant being gathered... */
  uint32_t n_searched; /* ...and how many of its balls have been searched around */
  CaromNeighbours found;
  bool
      is_lone_pair; /* the instant is two balls that touch no other, and these are their outlooks */
  CaromOutlook outlooks[2];
  uint64_t searches, neighbours, crossings; /* since the grid was last reviewed */
};

static void drop_plans(CaromSchedule *schedule) {
  schedule->unplanned.length = 0;
  for (uint32_t ball = schedule->n_balls; ball-- > 0;)
    carom_list_add(&schedule->unplanned, ball);
}

CaromSchedule *carom_schedule_new(const CaromWorld *world) {
  CaromSchedule *schedule = g_new0(CaromSchedule, 1);
  schedule->n_balls = world->setup.n_balls;
  schedule->plans = g_new0(Plan, schedule->n_balls);
  schedule->found.balls = g_new(uint32_t, carom_grid_count_room(schedule->n_balls));
  carom_queue_init(&schedule->queue, schedule->n_balls);
  drop_plans(schedule);
  if (schedule->n_balls >= FEWEST_FOR_A_GRID && world->setup.method->respond)
    schedule->grid = carom_grid_new(world, 0);
  return schedule;
}

void carom_schedule_free(CaromSchedule *schedule) {
  if (!schedule)
    return;
  carom_grid_free(schedule->grid);
  carom_queue_clear(&schedule->queue);
  carom_list_clear(&schedule->unplanned);
  g_free(schedule->found.balls);
  g_free(schedule->plans);
  g_free(schedule);
}

size_t carom_schedule_get_bytes(const CaromSchedule *schedule) {
  return sizeof *schedule + schedule->n_balls * sizeof(Plan) +
         carom_queue_get_bytes(&schedule->queue) + carom_list_get_bytes(&schedule->unplanned) +
         carom_grid_count_room(schedule->n_balls) * sizeof(uint32_t) +
         (schedule->grid ? carom_grid_get_bytes(schedule->grid) : 0);
}

static inline void count_search(CaromSchedule *schedule, CaromWorld *world) {
  uint64_t found = schedule->found.count;
  schedule->searches++;
  schedule->neighbours += found;
  world->ticks += TICKS_PER_SEARCH + found * (world->coasts ? 1 : TICKS_PER_SLIDING_PAIR);
}

static inline void find_neighbours(CaromSchedule *schedule, CaromWorld *world, uint32_t ball) {
  if (schedule->grid) {
    carom_grid_search(schedule->grid, ball, &schedule->found);
  } else {
    schedule->found.count = 0;
    for (uint32_t other = 0; world->setup.method->respond && other < schedule->n_balls; other++)
      if (other != ball)
        schedule->found.balls[schedule->found.count++] = other;
  }
  count_search(schedule, world);
}

static inline void prefetch_ball(const CaromSchedule *schedule, const CaromWorld *world,
                                 uint32_t ball) {
  __builtin_prefetch(&schedule->plans[ball]);
  __builtin_prefetch(&world->masses[ball]);
  carom_world_prefetch(world, ball);
  carom_grid_prefetch_cell(schedule->grid, ball);
}

/* Events jump all over the table, so a large run would mostly wait for memory. The queue tells who
 * is coming up, and each pass here starts to load what the one before it leads to. */
static void prefetch_arrivals(CaromSchedule *schedule, const CaromWorld *world) {
  CaromList *balls = &schedule->queue.arrivals;
  uint32_t count = MIN(balls->length, CAROM_MOST_TO_PREFETCH / 2);
  balls->length = 0;
  if (!schedule->grid || schedule->n_balls < FEWEST_TO_PREFETCH)
    return;
  for (uint32_t i = 0; i < count; i++)
    prefetch_ball(schedule, world, (uint32_t)balls->items[i]);
  CaromComing coming;
  coming.n_searching = coming.n_crossing = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t ball = (uint32_t)balls->items[i];
    const Plan *plan = &schedule->plans[ball];
    coming.crossing[coming.n_crossing] = coming.searching[coming.n_searching] = ball;
    coming.sides[coming.n_crossing] = plan->exit;
    coming.searching[coming.n_searching + 1] = MIN(plan->partner, schedule->n_balls - 1);
    coming.n_crossing += plan->exit != CAROM_WALL_NONE;
    coming.n_searching += 2 * (plan->exit == CAROM_WALL_NONE);
  }
  for (uint32_t i = 1; i < coming.n_searching; i += 2) {
    prefetch_ball(schedule, world, coming.searching[i]);
    carom_queue_prefetch(&schedule->queue, coming.searching[i]);
  }
  carom_grid_prefetch(schedule->grid, world, &coming);
}

static void plan_for_walls(Plan *plan, const CaromWorld *world, uint32_t ball) {
  CaromVec2 times = carom_forecast_walls(world, ball);
  if (!(MIN(times.x, times.y) <= plan->meeting_time))
    return;
  plan->meeting_time = MIN(times.x, times.y);
  plan->partner = WALL_PARTNER + carom_wall_ahead(world->motions[ball].velocity, times.x < times.y);
}

/* Queues whichever comes first: the ball's meeting, a wall, or its leaving its cell. */
static inline void queue_plan(CaromSchedule *schedule, const CaromWorld *world, uint32_t ball) {
  Plan *plan = &schedule->plans[ball];
  if (world->setup.table.walls && !(schedule->grid && carom_grid_is_inland(schedule->grid, ball)))
    plan_for_walls(plan, world, ball);
  CaromWall side = CAROM_WALL_NONE;
  double exit_time =
      schedule->grid ? carom_grid_forecast_exit(schedule->grid, world, ball, &side) : INFINITY;
  plan->exit = (uint8_t)(side * (exit_time < plan->meeting_time));
  carom_queue_set(&schedule->queue, ball, MIN(exit_time, plan->meeting_time));
}

/* Adds the neighbours just found to the ball's plan. */
static inline void extend_plan(CaromSchedule *schedule, const CaromWorld *world, uint32_t ball) {
  Plan *plan = &schedule->plans[ball];
  carom_forecast_first(world, ball, &schedule->found, &plan->meeting_time, &plan->partner);
  queue_plan(schedule, world, ball);
}

static inline Plan *begin_plan(CaromSchedule *schedule, uint32_t ball) {
  Plan *plan = &schedule->plans[ball];
  *plan = (Plan){.meeting_time = INFINITY, .partner = WALL_PARTNER, .gathered = plan->gathered};
  return plan;
}

static void make_plan(CaromSchedule *schedule, CaromWorld *world, uint32_t ball) {
  begin_plan(schedule, ball);
  find_neighbours(schedule, world, ball);
  extend_plan(schedule, world, ball);
}

/* False if the two may meet again, of which their outlooks know nothing. */
static bool plan_lone_pair(CaromSchedule *schedule, CaromWorld *world, const CaromList *balls) {
  const CaromMotion *a = &world->motions[balls->items[0]], *b = &world->motions[balls->items[1]];
  if (carom_vec2_dot(carom_vec2_sub(a->velocity, b->velocity),
                     carom_vec2_sub(b->position, a->position)) > 0)
    return false;
#pragma GCC unroll 2
  for (int i = 0; i < 2; i++) {
    uint32_t ball = (uint32_t)balls->items[i];
    Plan *plan = begin_plan(schedule, ball);
    plan->gathered = false;
    carom_forecast_first_sighted(world, ball, &schedule->outlooks[i], &plan->meeting_time,
                                 &plan->partner);
    queue_plan(schedule, world, ball);
  }
  world->ticks += 2UL * TICKS_PER_SEARCH;
  return true;
}

void carom_schedule_update(CaromSchedule *schedule, CaromShift *shift, const CaromList *balls) {
  if (schedule->is_lone_pair && plan_lone_pair(schedule, shift->world, balls))
    return;
  for (uint32_t i = 0; i < balls->length; i++) {
    schedule->plans[balls->items[i]].gathered = false;
    if (G_UNLIKELY(carom_shift_is_over(shift)))
      carom_list_add(&schedule->unplanned, balls->items[i]);
    else
      make_plan(schedule, shift->world, (uint32_t)balls->items[i]);
  }
}

static inline void gather_ball(CaromSchedule *schedule, uint32_t ball, CaromInstant *instant) {
  if (schedule->plans[ball].gathered)
    return;
  schedule->plans[ball].gathered = true;
  carom_list_add(&instant->balls, ball);
}

static inline void gather_pair(CaromSchedule *schedule, uint32_t ball, uint32_t other,
                               CaromInstant *instant) {
  gather_ball(schedule, other, instant);
  carom_instant_add_pair(instant, carom_pair(ball, other));
}

/* A contact that is due belongs to the instant even if rounding has left it a gap. */
static inline void gather_walls(const CaromWorld *world, uint32_t ball, const CaromMotion *now,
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
  const CaromMotion now = carom_world_project(world, ball, world->time);
  if (world->setup.table.walls)
    gather_walls(world, ball, &now, instant);
  gather_ball(schedule, carom_world_next_joined(world, ball), instant);
  find_neighbours(schedule, world, ball);
  for (uint32_t i = 0; i < schedule->found.count; i++) {
    uint32_t other = schedule->found.balls[i];
    if (carom_instant_ends_with(instant, CAROM_PAIR_KEY | carom_pair(ball, other)))
      continue;
    CaromMotion there = carom_world_project(world, other, world->time);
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
  const CaromMotion now[2] = {carom_world_project(world, balls[0], world->time),
                              carom_world_project(world, balls[1], world->time)};
  if (!carom_discs_touch(carom_vec2_sub(now[1].position, now[0].position),
                         now[0].radius + now[1].radius))
    return false;
#pragma GCC unroll 2
  for (int i = 0; i < 2; i++) {
    find_neighbours(schedule, world, balls[i]);
    if (schedule->found.count > CAROM_MOST_SIGHTED ||
        carom_forecast_look_out(world, balls[i], NEARLY_TOUCHING, &schedule->found,
                                &schedule->outlooks[i]) != 1)
      return false;
    if (world->setup.table.walls)
      gather_walls(world, balls[i], &now[i], instant);
  }
  return true;
}

/* Deals with the first entry of the queue, which may be a meeting for the instant. */
static inline void take_first(CaromSchedule *schedule, CaromWorld *world, CaromInstant *instant) {
  uint32_t ball = carom_queue_first_ball(&schedule->queue);
  Plan *plan = &schedule->plans[ball];
  if (plan->exit != CAROM_WALL_NONE) {
    /* One very fast ball could cross cells for ever. By now it is cheaper to try every pair. */
    if (G_UNLIKELY(++plan->crossings >
                   MIN(schedule->n_balls / 4 + FREE_CROSSINGS, UINT16_MAX - 1))) {
      carom_grid_let_roam(schedule->grid, ball);
      make_plan(schedule, world, ball);
      return;
    }
    carom_grid_cross(schedule->grid, ball, plan->exit, &schedule->found);
    schedule->crossings++;
    count_search(schedule, world);
    extend_plan(schedule, world, ball);
    return;
  }
  if (plan->partner >= WALL_PARTNER) {
    carom_instant_add_wall(instant, ball, plan->partner - WALL_PARTNER);
  } else if (carom_forecast_pair(world, ball, plan->partner, plan->meeting_time) ==
             plan->meeting_time) {
    gather_pair(schedule, ball, plan->partner, instant);
  } else {
    make_plan(schedule, world, ball);
    return;
  }
  gather_ball(schedule, ball, instant);
  carom_queue_set(&schedule->queue, ball, INFINITY);
}

/* Moves the world up to just before the first entry of the queue, if that is complete. */
static void pass_time(const CaromSchedule *schedule, CaromWorld *world, double until) {
  if (schedule->unplanned.length > 0 || !world->started)
    return;
  double clear = nextafter(carom_queue_first_time(&schedule->queue), 0);
  world->time = MAX(world->time, MIN(until, clear));
}

/* Lays the grid out anew if searches find too much, or balls cross empty cells all the time. */
static void review_grid(CaromSchedule *schedule, CaromWorld *world, double until) {
  double crowding = (double)schedule->neighbours / (double)schedule->searches, factor = 1;
  bool recall_roamers = crowding > CROWDED && carom_grid_has_roamers(schedule->grid);
  if (crowding > CROWDED && !recall_roamers && carom_grid_can_be_finer(schedule->grid))
    factor = sqrt(COMFORTABLE / crowding);
  else if (crowding < SPARSE && schedule->crossings > schedule->searches / 2)
    factor = 2;
  schedule->searches = schedule->neighbours = schedule->crossings = 0;
  if (factor == 1 && !recall_roamers)
    return;
  pass_time(schedule, world, until);
  double spacing = factor * carom_grid_get_spacing(schedule->grid);
  carom_grid_free(schedule->grid);
  schedule->grid = carom_grid_new(world, spacing);
  drop_plans(schedule);
  world->ticks += (uint64_t)schedule->n_balls * TICKS_PER_SEARCH;
}

/* Often enough to follow the balls, and seldom enough that a new layout pays for itself. */
static inline bool is_review_due(const CaromSchedule *schedule) {
  return schedule->grid &&
         schedule->neighbours + 16 * schedule->searches > (uint64_t)schedule->n_balls * 128 + 4096;
}

/* Springs go off at the start if their balls touch, whether they close or not. */
static void gather_springs(CaromSchedule *schedule, const CaromWorld *world,
                           CaromInstant *instant) {
  for (uint32_t ball = 0; world->loaded && ball < schedule->n_balls; ball++)
    if (world->loaded[ball])
      gather_ball(schedule, ball, instant);
}

/* The world's time moves to the instant only once that is complete. */
static CaromSearch gather_instant(CaromSchedule *schedule, CaromShift *shift,
                                  CaromInstant *instant) {
  CaromWorld *world = shift->world;
  double before = world->time;
  world->time = schedule->instant_time;
  do {
    if (carom_queue_first_time(&schedule->queue) <= world->time) {
      take_first(schedule, world, instant);
      world->ticks += TICKS_PER_ENTRY;
      continue;
    }
    schedule->is_lone_pair =
        schedule->n_searched == 0 && gather_lone_pair(schedule, world, instant);
    if (schedule->is_lone_pair)
      return CAROM_SEARCH_FOUND;
    gather_around(schedule, world, (uint32_t)instant->balls.items[schedule->n_searched++], instant);
    if (schedule->n_searched == instant->balls.length) {
      world->started = true;
      return CAROM_SEARCH_FOUND;
    }
  } while (!carom_shift_is_over(shift));
  world->time = before;
  return CAROM_SEARCH_PAUSED;
}

CaromSearch carom_schedule_search(CaromSchedule *schedule, CaromShift *shift, double until,
                                  CaromInstant *instant) {
  CaromWorld *world = shift->world;
  for (bool progressed = false; instant->balls.length == 0; progressed = true) {
    if (progressed && carom_shift_is_over(shift)) {
      pass_time(schedule, world, until);
      return CAROM_SEARCH_PAUSED;
    }
    if (G_UNLIKELY(is_review_due(schedule)))
      review_grid(schedule, world, until);
    if (G_UNLIKELY(schedule->unplanned.length > 0)) {
      make_plan(schedule, world, (uint32_t)schedule->unplanned.items[--schedule->unplanned.length]);
      continue;
    }
    if (schedule->queue.arrivals.length > 0)
      prefetch_arrivals(schedule, world);
    double time = world->started ? carom_queue_first_time(&schedule->queue) : 0;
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
  return CAROM_SEARCH_CLEAR;
}
