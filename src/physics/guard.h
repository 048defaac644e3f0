/* Private to the engine: what keeps inelastic collapse from taking endless hits. A ball that is hit
 * often grows hot, and hot balls part at no less than a small speed. An isolated collision is left
 * exact. */
#pragma once

#include "physics/world.h"

/* Fades a heat to the world's time, and returns what is left before adding this hit. */
static inline double carom_heat_add_hit(CaromHeat *heat, const CaromWorld *world) {
  double level = heat->level / (1 + (world->time - heat->time) * world->cooling);
  *heat = (CaromHeat){level + 1, world->time};
  return level;
}

/* Heats the parties of an answered collision, and sets their `guard`. Returns whether it did. */
bool carom_guard_apply(CaromWorld *world, CaromCollision *collision);
