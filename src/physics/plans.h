/* Private to the engine: each ball's earliest meeting among its neighbours, queued by time.
 *
 * A meeting that another collision has overtaken stays queued, and is noticed when its time comes.
 * All plans are made afresh whenever the balls outgrow their grid. */
#pragma once

#include "physics/grid.h"
#include "physics/method.h"
#include "physics/queue.h"

#define CAROM_TICKS_PER_SEARCH 12
#define CAROM_TICKS_PER_SLIDING_PAIR 12

/* Partners above every ball's number: a wall, or (with CAROM_WALL_NONE) nobody. */
#define CAROM_WALL_PARTNER 0xFFFFFFF0U

typedef struct {
  double meeting_time;
  uint32_t partner;
  uint16_t crossings; /* since the plan was made */
  uint8_t exit;       /* the side by which it leaves its cell, if that comes first */
  bool gathered;      /* into the present instant */
} CaromPlan;

typedef struct {
  CaromGrid *grid; /* NULL if the balls are few, or pass through each other */
  CaromQueue queue;
  CaromPlan *items;
  uint32_t n_balls;
  CaromList unplanned;   /* balls whose plans are out of date, and must be made first */
  CaromNeighbours found; /* by the latest search */
  uint64_t searches, neighbours, crossings; /* since the grid was last reviewed */
} CaromPlans;

/* Every ball is unplanned. */
void carom_plans_init(CaromPlans *plans, const CaromWorld *world);
void carom_plans_clear(CaromPlans *plans);
size_t carom_plans_get_bytes(const CaromPlans *plans);

void carom_plans_make(CaromPlans *plans, CaromWorld *world, uint32_t ball);

/* The same for the two balls of an instant, from their outlooks and with no search. */
void carom_plans_make_sighted(CaromPlans *plans, CaromWorld *world, const CaromList *balls,
                              const CaromOutlook outlooks[2]);

/* Moves a ball whose exit has come into the next cell, and plans for its new neighbours. */
void carom_plans_cross(CaromPlans *plans, CaromWorld *world, uint32_t ball);

/* Moves the world up to just before the first entry of the queue, if that is complete. */
void carom_plans_pass_time(const CaromPlans *plans, CaromWorld *world, double until);

/* Lays the grid out anew if searches find too much, or balls cross empty cells all the time. */
void carom_plans_review_grid(CaromPlans *plans, CaromWorld *world, double until);

/* Starts to load what the queue's arrivals will read, and empties that list. */
void carom_plans_prefetch(CaromPlans *plans, const CaromWorld *world);

/* Often enough to follow the balls, and seldom enough that a new layout pays for itself. */
static inline bool carom_plans_is_review_due(const CaromPlans *plans) {
  return plans->grid &&
         plans->neighbours + 16 * plans->searches > (uint64_t)plans->n_balls * 128 + 4096;
}

static inline void carom_plans_count_search(CaromPlans *plans, CaromWorld *world) {
  uint64_t found = plans->found.count;
  plans->searches++;
  plans->neighbours += found;
  world->ticks +=
      CAROM_TICKS_PER_SEARCH + found * (world->coasts ? 1 : CAROM_TICKS_PER_SLIDING_PAIR);
}

static inline void carom_plans_find_neighbours(CaromPlans *plans, CaromWorld *world,
                                               uint32_t ball) {
  if (plans->grid) {
    carom_grid_search(plans->grid, ball, &plans->found);
  } else {
    plans->found.count = 0;
    for (uint32_t other = 0; world->setup.method->respond && other < plans->n_balls; other++)
      if (other != ball)
        plans->found.balls[plans->found.count++] = other;
  }
  carom_plans_count_search(plans, world);
}
