/* What makes velocities jump on a track: collisions and releases. Where bodies would collide
 * without end in one instant, or bounce too little to lose touch, the limit is taken at once. That
 * leaves them in resting contact, so no guard is needed. */
#pragma once

#include "physics/engines/track/bodies.h"

/* A record with room for its parties and contacts, to which it points. */
typedef struct {
  CaromCollision collision;
  CaromParty parties[CAROM_MAX_TRACK_BODIES];
  CaromContact contacts[CAROM_MAX_LINKS];
} CaromTrackRecord;

/* What is known of the present instant. All zeros but for `arriving` when it begins. */
typedef struct {
  double arriving[CAROM_GROUND + 1]; /* the accelerations with which the bodies reached it */
  CaromBodySet tried;                /* bodies whose collisions have been tried out ahead... */
  uint32_t n_since_tried;
  bool order_matters; /* ...and what that showed */
} CaromTrackInstant;

bool carom_impact_is_due(const CaromBodies *bodies, const CaromWorld *world);

/* Applies the one that is due, and fills in all of its record but the index and the time. False if
 * there is nothing to record: the bodies are jammed, or a release has parted nothing. */
bool carom_impact_take(CaromBodies *bodies, CaromTrackInstant *instant, CaromWorld *world,
                       CaromTrackRecord *record);
