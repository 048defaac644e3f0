/* The bodies on a track at the moment of an event: where they are, what joins them and what they
 * touch. Velocities that differ only by rounding are made equal to the bit, and from then on "at
 * rest on each other" is a plain comparison. */
#pragma once

#include "physics/engines/track/network.h"
#include "physics/engines/world.h"

typedef struct {
  bool active, off; /* as in CaromPairState */
  /* Negative while a spring is free. It is kept apart from the positions, whose rounding would be
   * too coarse for a stiff one. */
  double compression;
  double slid, heat;
  /* A bullet can be pushed in while it is outside and out while it is inside, since its weight
   * moves with it. So each time that it leaves having barely entered, it must go further to leave
   * again. */
  double slid_before, overrun;
} CaromPairProgress;

/* The last element of `x` and `v` is the ground's: 0. */
typedef struct {
  double time, time_left_over; /* by its rounding, which must not add up over many events */
  double x[CAROM_GROUND + 1], v[CAROM_GROUND + 1];
  double speed_scale[CAROM_GROUND + 1]; /* the greatest speed from which `v` was just worked out */
  uint32_t stuck_to[CAROM_MAX_TRACK_BODIES];  /* the lowest-numbered, or itself */
  uint32_t root[CAROM_MAX_TRACK_BODIES];      /* the same, with pairs that are not yet released */
  CaromBodySet solid[CAROM_MAX_TRACK_BODIES]; /* those with which each collides */
  CaromPairProgress pairs[CAROM_MAX_PAIRS];
} CaromBodies;

/* Takes over the world's balls at its time. */
void carom_bodies_init(CaromBodies *bodies, CaromWorld *world);

/* Unites the sets of `a` and `b`: gives the lower of their labels to all that have the higher. */
void carom_labels_merge(uint32_t *labels, uint32_t count, uint32_t a, uint32_t b);

/* Call it after `stuck_to` or a release has changed. */
void carom_bodies_find_roots(CaromBodies *bodies, const CaromSetup *setup);

/* All that have the same root. */
CaromBodySet carom_bodies_get_rigid(const CaromBodies *bodies, const CaromSetup *setup,
                                    uint32_t body);

/* Between the surfaces of two bodies, either of which may be a wall. */
double carom_bodies_get_gap(const CaromBodies *bodies, const CaromSetup *setup, uint32_t left,
                            uint32_t right);

/* A gap up to this wide counts as touching. */
double carom_bodies_get_touch(const CaromBodies *bodies, const CaromSetup *setup, uint32_t left,
                              uint32_t right);

/* Those that touch and are not one body: at walls first, then by rising numbers. `contacts` has
 * room for CAROM_MAX_LINKS. */
uint32_t carom_bodies_list_contacts(const CaromBodies *bodies, const CaromSetup *setup,
                                    CaromLink *contacts);
void carom_bodies_add_joints(const CaromBodies *bodies, CaromNetwork *network);

/* Evens out rounding between bodies that act on each other, and between `a` and `b` in any case.
 * Either may be the ground. It keeps their momentum. */
void carom_bodies_match_velocities(CaromBodies *bodies, const CaromSetup *setup, uint32_t a,
                                   uint32_t b);

/* `body` with all of `set`, as it is now. */
CaromParty carom_bodies_get_party(const CaromBodies *bodies, const CaromSetup *setup, uint32_t body,
                                  CaromBodySet set);

/* Between two parties, or the first and a wall, with the normal along `direction`. */
CaromContact carom_track_contact(const CaromParty *parties, uint32_t first, uint32_t second,
                                 double direction);
