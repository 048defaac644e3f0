/* Private to the engine: when balls will meet, if nothing comes between.
 *
 * A forecast depends on the motions of its own balls and on nothing else, not even on when it is
 * made. So forecasts can be thrown away and made again without changing a bit of the run. */
#pragma once

#include "physics/world.h"

/* When two balls next touch while closing; infinite if never. A time later than `horizon` may be
 * given as infinite too. Under drag, the balls may turn out not to close at the time given, and
 * are then to be forecast anew from there. */
double carom_forecast_pair(const CaromWorld *world, uint32_t a, uint32_t b, double horizon);

/* Balls to be held against one. There is room for a few more than `count`. */
typedef struct {
  uint32_t *balls;
  uint32_t count;
} CaromNeighbours;

/* Lowers `time` to that of the ball's first meeting with a neighbour, and sets `partner` if it
 * does. */
void carom_forecast_first(const CaromWorld *world, uint32_t ball, const CaromNeighbours *neighbours,
                          double *time, uint32_t *partner);

/* When a ball meets the wall that it moves toward along x, and the one along y. */
CaromVec2 carom_forecast_walls(const CaromWorld *world, uint32_t ball);

/* Keeps the coasting neighbours that are within `reach` times the summed radii of the ball, now. */
void carom_forecast_keep_near(const CaromWorld *world, uint32_t ball, double reach,
                              CaromNeighbours *neighbours);

/* When a ball has gone as far as it would in `coasting` seconds without drag. */
static inline double carom_forecast_travel(const CaromWorld *world, const CaromMotion *motion,
                                           double coasting) {
  if (world->coasts)
    return motion->since + coasting;
  return motion->since + carom_drag_time_to_coast(&world->setup.drag,
                                                  carom_world_stopping_time(world, motion),
                                                  coasting);
}
