#include "physics/plans.h"

#define FEWEST_FOR_A_GRID 13
#define FREE_CROSSINGS 64

/* Neighbours per search at which the grid is too fine, about right, and too coarse. */
#define SPARSE 1.5
#define COMFORTABLE 9.0
#define CROWDED 32.0

static void drop_plans(CaromPlans *plans) {
  plans->unplanned.length = 0;
  for (uint32_t ball = plans->n_balls; ball-- > 0;)
    carom_list_add(&plans->unplanned, ball);
}

void carom_plans_init(CaromPlans *plans, const CaromWorld *world) {
  uint32_t n_balls = world->setup.n_balls;
  *plans = (CaromPlans){.items = g_new0(CaromPlan, n_balls),
                        .n_balls = n_balls,
                        .found.balls = g_new(uint32_t, carom_grid_count_room(n_balls))};
  carom_queue_init(&plans->queue, n_balls);
  drop_plans(plans);
  if (n_balls >= FEWEST_FOR_A_GRID && world->setup.method->respond)
    plans->grid = carom_grid_new(world, 0);
}

void carom_plans_clear(CaromPlans *plans) {
  carom_grid_free(plans->grid);
  carom_queue_clear(&plans->queue);
  carom_list_clear(&plans->unplanned);
  g_free(plans->found.balls);
  g_free(plans->items);
}

size_t carom_plans_get_bytes(const CaromPlans *plans) {
  return plans->n_balls * sizeof(CaromPlan) + carom_queue_get_bytes(&plans->queue) +
         carom_list_get_bytes(&plans->unplanned) +
         carom_grid_count_room(plans->n_balls) * sizeof(uint32_t) +
         (plans->grid ? carom_grid_get_bytes(plans->grid) : 0);
}

static void plan_for_walls(CaromPlan *plan, const CaromWorld *world, uint32_t ball) {
  CaromVec2 times = carom_forecast_walls(world, ball);
  if (!(MIN(times.x, times.y) <= plan->meeting_time))
    return;
  plan->meeting_time = MIN(times.x, times.y);
  plan->partner =
      CAROM_WALL_PARTNER + carom_wall_ahead(world->motions[ball].velocity, times.x < times.y);
}

/* Queues whichever comes first: the ball's meeting, a wall, or its leaving its cell. */
static inline void queue_plan(CaromPlans *plans, const CaromWorld *world, uint32_t ball) {
  CaromPlan *plan = &plans->items[ball];
  if (world->setup.table.walls && !(plans->grid && carom_grid_is_inland(plans->grid, ball)))
    plan_for_walls(plan, world, ball);
  CaromWall side = CAROM_WALL_NONE;
  double exit_time =
      plans->grid ? carom_grid_forecast_exit(plans->grid, world, ball, &side) : INFINITY;
  plan->exit = (uint8_t)(side * (exit_time < plan->meeting_time));
  carom_queue_set(&plans->queue, ball, MIN(exit_time, plan->meeting_time));
}

/* Adds the neighbours just found to the ball's plan. */
static inline void extend_plan(CaromPlans *plans, const CaromWorld *world, uint32_t ball) {
  CaromPlan *plan = &plans->items[ball];
  carom_forecast_first(world, ball, &plans->found, &plan->meeting_time, &plan->partner);
  queue_plan(plans, world, ball);
}

static inline CaromPlan *begin_plan(CaromPlans *plans, uint32_t ball) {
  CaromPlan *plan = &plans->items[ball];
  *plan = (CaromPlan){
      .meeting_time = INFINITY, .partner = CAROM_WALL_PARTNER, .gathered = plan->gathered};
  return plan;
}

void carom_plans_make(CaromPlans *plans, CaromWorld *world, uint32_t ball) {
  begin_plan(plans, ball);
  carom_plans_find_neighbours(plans, world, ball);
  extend_plan(plans, world, ball);
}

void carom_plans_make_sighted(CaromPlans *plans, CaromWorld *world, const CaromList *balls,
                              const CaromOutlook outlooks[2]) {
#pragma GCC unroll 2
  for (int i = 0; i < 2; i++) {
    uint32_t ball = (uint32_t)balls->items[i];
    CaromPlan *plan = begin_plan(plans, ball);
    plan->gathered = false;
    carom_forecast_first_sighted(world, ball, &outlooks[i], &plan->meeting_time, &plan->partner);
    queue_plan(plans, world, ball);
  }
  world->ticks += 2UL * CAROM_TICKS_PER_SEARCH;
}

void carom_plans_cross(CaromPlans *plans, CaromWorld *world, uint32_t ball) {
  CaromPlan *plan = &plans->items[ball];
  /* One very fast ball could cross cells for ever. By now it is cheaper to try every pair. */
  if (G_UNLIKELY(++plan->crossings > MIN(plans->n_balls / 4 + FREE_CROSSINGS, UINT16_MAX - 1))) {
    carom_grid_let_roam(plans->grid, ball);
    carom_plans_make(plans, world, ball);
    return;
  }
  carom_grid_cross(plans->grid, ball, plan->exit, &plans->found);
  plans->crossings++;
  carom_plans_count_search(plans, world);
  extend_plan(plans, world, ball);
}

void carom_plans_pass_time(const CaromPlans *plans, CaromWorld *world, double until) {
  if (plans->unplanned.length > 0 || !world->started)
    return;
  double clear = nextafter(carom_queue_first_time(&plans->queue), 0);
  world->time = MAX(world->time, MIN(until, clear));
}

void carom_plans_review_grid(CaromPlans *plans, CaromWorld *world, double until) {
  double crowding = (double)plans->neighbours / (double)plans->searches, factor = 1;
  bool recall_roamers = crowding > CROWDED && carom_grid_has_roamers(plans->grid);
  if (crowding > CROWDED && !recall_roamers && carom_grid_can_be_finer(plans->grid))
    factor = sqrt(COMFORTABLE / crowding);
  else if (crowding < SPARSE && plans->crossings > plans->searches / 2)
    factor = 2;
  plans->searches = plans->neighbours = plans->crossings = 0;
  if (factor == 1 && !recall_roamers)
    return;
  carom_plans_pass_time(plans, world, until);
  double spacing = factor * carom_grid_get_spacing(plans->grid);
  carom_grid_free(plans->grid);
  plans->grid = carom_grid_new(world, spacing);
  drop_plans(plans);
  world->ticks += (uint64_t)plans->n_balls * CAROM_TICKS_PER_SEARCH;
}
