/* When balls will meet, if nothing comes between.
 *
 * A forecast depends on the motions of its own balls and on nothing else, not even on when it is
 * made. So forecasts can be thrown away and made again without changing a bit of the run. */
#pragma once

#include "physics/engines/world.h"

/* When two balls next touch while closing; infinite if never. A time later than `horizon` may be
 * given as infinite too. Under drag, the balls may turn out not to close at the time given, and
 * are then to be forecast anew from there. */
double carom_forecast_pair(const CaromWorld *world, uint32_t a, uint32_t b, double horizon);

/* The balls that one ball may meet. There is room for a few more than `count`. */
typedef struct {
  uint32_t *balls;
  uint32_t count;
} CaromNeighbours;

/* Lowers `time` to that of the ball's first meeting with a neighbour, and sets `partner` if it
 * does. */
void carom_forecast_first(const CaromWorld *world, uint32_t ball, const CaromNeighbours *neighbours,
                          double *time, uint32_t *partner);

/* Two numbers that are worked on at once. Each rounds just as a lone double does. */
typedef double CaromLanes __attribute__((vector_size(2 * sizeof(double))));

/* Two neighbours of a ball: their offsets from it, their velocities, and the summed radii. */
typedef struct {
  CaromLanes x, y, vx, vy, radii;
} CaromNeighbourLanes;

#define CAROM_MOST_CACHED 32

/* The coasting neighbours of a ball at the world's time. The ball's own collision changes none of
 * this, so its next forecast can use it and skip a search. */
typedef struct {
  CaromNeighbourLanes lanes[CAROM_MOST_CACHED / 2];
  uint32_t balls[CAROM_MOST_CACHED];
  uint32_t count;
} CaromNeighbourCache;

/* Takes at most CAROM_MOST_CACHED neighbours. Those within `reach` times the summed radii are left
 * out, and their number is returned. */
uint32_t carom_forecast_fill_cache(const CaromWorld *world, uint32_t ball, double reach,
                                   const CaromNeighbours *neighbours, CaromNeighbourCache *cache);

/* As carom_forecast_first, to the bit, for a ball that has been brought up to the cache's time.
 */
void carom_forecast_first_cached(const CaromWorld *world, uint32_t ball,
                                 const CaromNeighbourCache *cache, double *time, uint32_t *partner);

/* When a ball meets the wall that it moves toward along x, and the one along y. */
CaromVec2 carom_forecast_walls(const CaromWorld *world, uint32_t ball);

/* When a ball has gone as far as it would in `coasting` seconds without drag. */
static inline double carom_forecast_travel(const CaromWorld *world, const CaromBallMotion *motion,
                                           double coasting) {
  if (world->coasts)
    return motion->since + coasting;
  return motion->since + carom_drag_time_to_coast(&world->setup.drag,
                                                  carom_world_stopping_time(world, motion),
                                                  coasting);
}
