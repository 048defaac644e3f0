/* A connected group of touching balls, while `simultaneous` works on it. To "stop" a set of
 * contacts is to find the non-negative impulses that leave none of them closing, with no impulse at
 * one that ends up opening. */
#pragma once

#include "physics/collision.h"

typedef struct {
  const CaromImpact *impact;
  double tolerance; /* a contact that closes no faster than this is stopped */
  uint64_t ops;     /* spent so far, in visits to a contact */

  /* For each contact */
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

/* The elastic answer, by generalized reflections (Smith, Kaufman, Vouga, Tamstorf and Grinspun,
 * 2012): while some contacts close, reflect just those together. Returns the number of rounds.
 * A group that needs too many, such as a speck between two planets, is finished by reflecting all
 * its contacts at once. */
uint32_t carom_group_rebound(CaromGroup *group);

/* The plastic answer: stops all the contacts. */
void carom_group_stop_all(CaromGroup *group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromGroup, carom_group_free)
