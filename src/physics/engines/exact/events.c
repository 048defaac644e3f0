#include "physics/engines/exact/events.h"

#define FEWEST_FOR_A_GRID 13
#define FEWEST_TO_PREFETCH 4000
#define FREE_CROSSINGS 64

/* Neighbours per search at which the grid is too fine, about right, and too coarse. */
#define SPARSE 1.5
#define COMFORTABLE 9.0
#define CROWDED 32.0

static void mark_all_stale(CaromEvents *events) {
  events->stale.length = 0;
  for (uint32_t ball = events->n_balls; ball-- > 0;)
    carom_list_add(&events->stale, ball);
}

void carom_events_init(CaromEvents *events, const CaromWorld *world) {
  uint32_t n_balls = world->setup.n_balls;
  *events = (CaromEvents){.items = g_new0(CaromEvent, n_balls),
                          .n_balls = n_balls,
                          .found.balls = g_new(uint32_t, carom_grid_count_room(n_balls))};
  carom_calendar_init(&events->calendar, n_balls);
  mark_all_stale(events);
  if (n_balls >= FEWEST_FOR_A_GRID && world->setup.method->respond)
    events->grid = carom_grid_new(world, 0);
}

void carom_events_clear(CaromEvents *events) {
  carom_grid_free(events->grid);
  carom_calendar_clear(&events->calendar);
  carom_list_clear(&events->stale);
  g_free(events->found.balls);
  g_free(events->items);
}

size_t carom_events_get_bytes(const CaromEvents *events) {
  return events->n_balls * sizeof(CaromEvent) + carom_calendar_get_bytes(&events->calendar) +
         carom_list_get_bytes(&events->stale) +
         carom_grid_count_room(events->n_balls) * sizeof(uint32_t) +
         (events->grid ? carom_grid_get_bytes(events->grid) : 0);
}

static void predict_walls(CaromEvent *event, const CaromWorld *world, uint32_t ball) {
  CaromVec2 times = carom_forecast_walls(world, ball);
  if (!(MIN(times.x, times.y) <= event->meeting_time))
    return;
  event->meeting_time = MIN(times.x, times.y);
  event->partner =
      CAROM_WALL_PARTNER + carom_wall_ahead(world->motions[ball].velocity, times.x < times.y);
}

/* Schedules whichever comes first: the ball's meeting, a wall, or its leaving its cell. */
static inline void schedule_event(CaromEvents *events, const CaromWorld *world, uint32_t ball) {
  CaromEvent *event = &events->items[ball];
  if (world->setup.table.walls && !(events->grid && carom_grid_is_interior(events->grid, ball)))
    predict_walls(event, world, ball);
  CaromCellSide side = CAROM_SIDE_NONE;
  double exit_time =
      events->grid ? carom_grid_forecast_exit(events->grid, world, ball, &side) : INFINITY;
  event->exit = (uint8_t)(side * (exit_time < event->meeting_time));
  carom_calendar_set(&events->calendar, ball, MIN(exit_time, event->meeting_time));
}

/* Adds the neighbours just found to the ball's event. */
static inline void add_neighbours(CaromEvents *events, const CaromWorld *world, uint32_t ball) {
  CaromEvent *event = &events->items[ball];
  carom_forecast_first(world, ball, &events->found, &event->meeting_time, &event->partner);
  schedule_event(events, world, ball);
}

static inline CaromEvent *reset_event(CaromEvents *events, uint32_t ball) {
  CaromEvent *event = &events->items[ball];
  *event = (CaromEvent){
      .meeting_time = INFINITY, .partner = CAROM_WALL_PARTNER, .gathered = event->gathered};
  return event;
}

void carom_events_predict(CaromEvents *events, CaromWorld *world, uint32_t ball) {
  reset_event(events, ball);
  carom_events_find_neighbours(events, world, ball);
  add_neighbours(events, world, ball);
}

void carom_events_predict_cached(CaromEvents *events, CaromWorld *world, const CaromList *balls,
                                 const CaromNeighbourCache caches[2]) {
#pragma GCC unroll 2
  for (int i = 0; i < 2; i++) {
    uint32_t ball = (uint32_t)balls->items[i];
    CaromEvent *event = reset_event(events, ball);
    event->gathered = false;
    carom_forecast_first_cached(world, ball, &caches[i], &event->meeting_time, &event->partner);
    schedule_event(events, world, ball);
  }
  world->ops += 2UL * CAROM_OPS_PER_SEARCH;
}

void carom_events_cross(CaromEvents *events, CaromWorld *world, uint32_t ball) {
  CaromEvent *event = &events->items[ball];
  /* One very fast ball could cross cells for ever. By now it is cheaper to try every pair. */
  if (G_UNLIKELY(++event->crossings > MIN(events->n_balls / 4 + FREE_CROSSINGS, UINT16_MAX - 1))) {
    carom_grid_remove_from_cells(events->grid, ball);
    carom_events_predict(events, world, ball);
    return;
  }
  carom_grid_cross(events->grid, ball, event->exit, &events->found);
  events->crossings++;
  carom_events_count_search(events, world);
  add_neighbours(events, world, ball);
}

void carom_events_pass_time(const CaromEvents *events, CaromWorld *world, double until) {
  if (events->stale.length > 0 || !world->started)
    return;
  double clear = nextafter(carom_calendar_first_time(&events->calendar), 0);
  world->time = MAX(world->time, MIN(until, clear));
}

void carom_events_review_grid(CaromEvents *events, CaromWorld *world, double until) {
  double crowding = (double)events->neighbours / (double)events->searches, factor = 1;
  bool restore_cellless = crowding > CROWDED && carom_grid_has_cellless(events->grid);
  if (crowding > CROWDED && !restore_cellless && carom_grid_can_be_finer(events->grid))
    factor = sqrt(COMFORTABLE / crowding);
  else if (crowding < SPARSE && events->crossings > events->searches / 2)
    factor = 2;
  events->searches = events->neighbours = events->crossings = 0;
  if (factor == 1 && !restore_cellless)
    return;
  carom_events_pass_time(events, world, until);
  double spacing = factor * carom_grid_get_spacing(events->grid);
  carom_grid_free(events->grid);
  events->grid = carom_grid_new(world, spacing);
  mark_all_stale(events);
  world->ops += (uint64_t)events->n_balls * CAROM_OPS_PER_SEARCH;
}

static inline void prefetch_ball(const CaromEvents *events, const CaromWorld *world,
                                 uint32_t ball) {
  __builtin_prefetch(&events->items[ball]);
  __builtin_prefetch(&world->masses[ball]);
  carom_world_prefetch(world, ball);
  carom_grid_prefetch_cell(events->grid, ball);
}

/* Events jump all over the table, so a large run would mostly wait for memory. The calendar tells
 * which balls are next, and each pass here starts to load what the one before it leads to. */
void carom_events_prefetch(CaromEvents *events, const CaromWorld *world) {
  CaromList *balls = &events->calendar.due_today;
  uint32_t count = MIN(balls->length, CAROM_MOST_TO_PREFETCH / 2);
  balls->length = 0;
  if (!events->grid || events->n_balls < FEWEST_TO_PREFETCH)
    return;
  for (uint32_t i = 0; i < count; i++)
    prefetch_ball(events, world, (uint32_t)balls->items[i]);
  CaromPrefetchBatch batch;
  batch.n_searching = batch.n_crossing = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t ball = (uint32_t)balls->items[i];
    const CaromEvent *event = &events->items[ball];
    batch.crossing[batch.n_crossing] = batch.searching[batch.n_searching] = ball;
    batch.sides[batch.n_crossing] = event->exit;
    batch.searching[batch.n_searching + 1] = MIN(event->partner, events->n_balls - 1);
    batch.n_crossing += event->exit != CAROM_SIDE_NONE;
    batch.n_searching += 2 * (event->exit == CAROM_SIDE_NONE);
  }
  for (uint32_t i = 1; i < batch.n_searching; i += 2) {
    prefetch_ball(events, world, batch.searching[i]);
    carom_calendar_prefetch(&events->calendar, batch.searching[i]);
  }
  carom_grid_prefetch(events->grid, world, &batch);
}
