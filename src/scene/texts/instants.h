/* Steps through the instants at which a panel's collisions happen. All that happens at one instant,
 * such as a hit that passes down a row of touching balls, is one collision to a reader. */
#pragma once

#include "physics/engine.h"

typedef struct {
  CaromEngine *engine;
  uint64_t work;         /* the most that the engine may do in all */
  GPtrArray *collisions; /* the CaromCollisions of the latest instant, up to a limit */
  CaromCollision *first_between_balls, *first_at_wall; /* of that instant, or NULL */
} CaromInstants;

CaromInstants carom_instants_begin(const CaromSetup *setup, uint64_t work);
void carom_instants_clear(CaromInstants *instants);

/* Leaves the engine just before the next instant. False if none was found. */
bool carom_instants_approach(CaromInstants *instants);

/* From there, leaves it just after that instant. False if the work ran out. */
bool carom_instants_pass(CaromInstants *instants);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromInstants, carom_instants_clear)
