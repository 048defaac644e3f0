/* Private to the engine: one collision, from asking the method to booking it and telling the
 * listener. Both steppings go through here. The balls must be up to the world's time. */
#pragma once

#include "physics/list.h"
#include "physics/world.h"

/* One call of carom_engine_advance. */
typedef struct {
  CaromWorld *world;
  const CaromAdvance *advance;
  uint64_t last_tick; /* work stops once the world's ticks pass this */
  double time;        /* of the collisions that are being answered */
  uint64_t frame;
} CaromShift;

static inline bool carom_shift_is_over(const CaromShift *shift) {
  return shift->world->ticks > shift->last_tick;
}

typedef enum {
  CAROM_HIT_NONE, /* not a collision */
  CAROM_HIT_DONE,
  CAROM_HIT_HELD, /* not applied: it is past `max_index`, or the run has ended at it */
} CaromHit;

/* Whether two balls in contact close, or have a spring to release. */
bool carom_hit_is_due(const CaromWorld *world, CaromPair pair);

CaromHit carom_hit_wall(CaromShift *shift, uint32_t ball, CaromWall wall);
CaromHit carom_hit_pair(CaromShift *shift, CaromPair pair);

/* Adds to the empty `found` the balls in contact with `ball`, which may be among them. */
typedef void (*CaromContactsFunc)(uint32_t ball, CaromList *found, void *data);

/* The collision that a contact calls for: that of its whole group if the method solves groups,
 * else its own. Sets `balls` to those that may have been hit. */
CaromHit carom_hit_contact(CaromShift *shift, CaromPair pair, CaromContactsFunc find_contacts,
                           void *data, CaromList *balls);

/* Counts a hit and its method's effort against the budget, and ends the run if that is spent. */
void carom_hit_charge(CaromWorld *world, uint64_t effort);
