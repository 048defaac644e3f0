/* A connected group of touching balls, while `simultaneous` works on it. To "stop" a set of
 * contacts is to find the non-negative impulses that leave none of them closing, with no impulse at
 * one that ends up opening. */
#pragma once

#include "physics/collision.h"

/* Sets up to this size are stopped directly, and so exactly; larger ones by sweeps. */
#define CAROM_MAX_DIRECT_CONTACTS 192

/* A stop that has taken this much work, some 20 ms, makes do with what it has. */
#define CAROM_WORK_PER_STOP 1500000

typedef struct {
  const CaromImpact *impact;
  double tolerance; /* a contact that closes no faster than this is stopped */
  uint64_t work;    /* spent so far, in visits to a contact */

  /* For each contact */
  CaromVec2 *normals;
  double *impulses; /* all that it has given so far */
  double *pushes;   /* the last stop's impulse */

  /* For each party */
  CaromVec2 *velocities;
  CaromVec2 *changes; /* of velocity, by the last stop; zero once they are applied */
} CaromGroup;

/* With the velocities from before the impact. */
CaromGroup *carom_group_new(const CaromImpact *impact);
void carom_group_free(CaromGroup *group);

double carom_group_get_closing(const CaromGroup *group, uint32_t contact);

/* Stops the contacts in `set`; or reflects them, which is twice the change and keeps the energy. */
void carom_group_stop(CaromGroup *group, const uint32_t *set, uint32_t count);
void carom_group_reflect(CaromGroup *group, const uint32_t *set, uint32_t count);

/* The last resort, for what sweeps leave closing: such balls take a common velocity. It keeps the
 * momentum and adds no energy, but records no impulses. */
void carom_group_settle(CaromGroup *group);

/* Sets `pushes` and `changes` for a set of at most CAROM_MAX_DIRECT_CONTACTS. */
void carom_group_solve_directly(CaromGroup *group, const uint32_t *set, uint32_t count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromGroup, carom_group_free)
