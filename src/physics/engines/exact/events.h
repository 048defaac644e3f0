/* Each ball's next event, in a calendar: meeting a neighbour or a wall, or leaving its cell.
 *
 * A meeting that another collision has overtaken stays in the calendar, and is noticed when its
 * time comes. All events are predicted afresh when the grid is laid out anew. */
#pragma once

#include "physics/engines/exact/calendar.h"
#include "physics/engines/exact/grid.h"
#include "physics/method.h"

#define CAROM_OPS_PER_SEARCH 12
#define CAROM_OPS_PER_SLIDING_PAIR 12

/* Partners above every ball's number: a wall, or (with CAROM_WALL_NONE) nobody. */
#define CAROM_WALL_PARTNER 0xFFFFFFF0U

typedef struct {
  double meeting_time;
  uint32_t partner;
  uint16_t crossings; /* since the event was predicted */
  uint8_t exit;       /* the CaromCellSide by which it leaves its cell, if that comes first */
  bool gathered;      /* into the present instant */
} CaromEvent;

typedef struct {
  CaromGrid *grid; /* NULL if the balls are few, or pass through each other */
  CaromCalendar calendar;
  CaromEvent *items;
  uint32_t n_balls;
  CaromList stale;       /* balls whose events are out of date, and must be predicted first */
  CaromNeighbours found; /* by the latest search */
  uint64_t searches, neighbours, crossings; /* since the grid was last reviewed */
} CaromEvents;

/* Every ball is stale. */
void carom_events_init(CaromEvents *events, const CaromWorld *world);
void carom_events_clear(CaromEvents *events);
size_t carom_events_get_bytes(const CaromEvents *events);

void carom_events_predict(CaromEvents *events, CaromWorld *world, uint32_t ball);

/* The same for the two balls of an instant, from their caches and with no search. */
void carom_events_predict_cached(CaromEvents *events, CaromWorld *world, const CaromList *balls,
                                 const CaromNeighbourCache caches[2]);

/* Moves a ball whose exit has come into the next cell, and predicts meetings with its new
 * neighbours. */
void carom_events_cross(CaromEvents *events, CaromWorld *world, uint32_t ball);

/* Moves the world up to just before the first event, if that is complete. */
void carom_events_pass_time(const CaromEvents *events, CaromWorld *world, double until);

/* Lays the grid out anew if searches find too much, or balls cross empty cells all the time. */
void carom_events_review_grid(CaromEvents *events, CaromWorld *world, double until);

/* Starts to load what the calendar's `due_today` will read, and empties that list. */
void carom_events_prefetch(CaromEvents *events, const CaromWorld *world);

/* Often enough to follow the balls, and seldom enough that a new layout pays for itself. */
static inline bool carom_events_is_review_due(const CaromEvents *events) {
  return events->grid &&
         events->neighbours + 16 * events->searches > (uint64_t)events->n_balls * 128 + 4096;
}

static inline void carom_events_count_search(CaromEvents *events, CaromWorld *world) {
  uint64_t found = events->found.count;
  events->searches++;
  events->neighbours += found;
  world->ops += CAROM_OPS_PER_SEARCH + found * (world->coasts ? 1 : CAROM_OPS_PER_SLIDING_PAIR);
}

static inline void carom_events_find_neighbours(CaromEvents *events, CaromWorld *world,
                                                uint32_t ball) {
  if (events->grid) {
    carom_grid_search(events->grid, ball, &events->found);
  } else {
    events->found.count = 0;
    for (uint32_t other = 0; world->setup.method->respond && other < events->n_balls; other++)
      if (other != ball)
        events->found.balls[events->found.count++] = other;
  }
  carom_events_count_search(events, world);
}
