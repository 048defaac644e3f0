/* Events jump all over the table, so a large run would mostly wait for memory. The queue tells who
 * is coming up, and each pass here starts to load what the one before it leads to. */
#include "physics/plans.h"

#define FEWEST_TO_PREFETCH 4000

static inline void prefetch_ball(const CaromPlans *plans, const CaromWorld *world, uint32_t ball) {
  __builtin_prefetch(&plans->items[ball]);
  __builtin_prefetch(&world->masses[ball]);
  carom_world_prefetch(world, ball);
  carom_grid_prefetch_cell(plans->grid, ball);
}

void carom_plans_prefetch(CaromPlans *plans, const CaromWorld *world) {
  CaromList *balls = &plans->queue.arrivals;
  uint32_t count = MIN(balls->length, CAROM_MOST_TO_PREFETCH / 2);
  balls->length = 0;
  if (!plans->grid || plans->n_balls < FEWEST_TO_PREFETCH)
    return;
  for (uint32_t i = 0; i < count; i++)
    prefetch_ball(plans, world, (uint32_t)balls->items[i]);
  CaromComing coming;
  coming.n_searching = coming.n_crossing = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t ball = (uint32_t)balls->items[i];
    const CaromPlan *plan = &plans->items[ball];
    coming.crossing[coming.n_crossing] = coming.searching[coming.n_searching] = ball;
    coming.sides[coming.n_crossing] = plan->exit;
    coming.searching[coming.n_searching + 1] = MIN(plan->partner, plans->n_balls - 1);
    coming.n_crossing += plan->exit != CAROM_WALL_NONE;
    coming.n_searching += 2 * (plan->exit == CAROM_WALL_NONE);
  }
  for (uint32_t i = 1; i < coming.n_searching; i += 2) {
    prefetch_ball(plans, world, coming.searching[i]);
    carom_queue_prefetch(&plans->queue, coming.searching[i]);
  }
  carom_grid_prefetch(plans->grid, world, &coming);
}
