/* Resolves one collision for any engine: asks the method, applies the guard, books the changes
 * and tells the listener. The balls must be up to the world's time. */
#pragma once

#include "physics/engines/list.h"
#include "physics/engines/world.h"

typedef enum {
  CAROM_RESOLUTION_NONE, /* not a collision */
  CAROM_RESOLUTION_APPLIED,
  CAROM_RESOLUTION_STOPPED, /* not applied: it is past `max_index`, or the run has ended at it */
} CaromResolution;

/* Whether two balls in contact close, or have a spring to release. */
bool carom_contact_is_due(const CaromWorld *world, CaromPair pair);

CaromResolution carom_resolve_wall(CaromWorld *world, uint32_t ball, CaromWall wall);

/* Adds to the empty `found` the balls in contact with `ball`, which may be among them. */
typedef void (*CaromContactsFunc)(uint32_t ball, CaromList *found, void *data);

/* The collision that a contact calls for: that of its whole group if the method solves groups,
 * else its own. Sets `balls` to those that may have been hit. */
CaromResolution carom_resolve_contact(CaromWorld *world, CaromPair pair,
                                      CaromContactsFunc find_contacts, void *data,
                                      CaromList *balls);

/* Books what an impact that kept momentum did to the energy. */
void carom_book_restitution(CaromLedger *changes, const CaromImpact *impact);

/* Counts a collision and its method's operations, and ends the run if it is over a budget. */
void carom_count_collision(CaromWorld *world, uint64_t ops);
