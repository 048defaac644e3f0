/* What an engine is asked to do, and what it reports of its run. */
#pragma once

#include "physics/collision.h"

/* A group is solved in one piece, which must not hold up the window. */
#define CAROM_MAX_GROUP_CONTACTS 20000

typedef enum {
  CAROM_RUN_OK,
  CAROM_RUN_UNDEFINED,     /* stopped at a contact for which the method has no answer */
  CAROM_RUN_JAMMED,        /* budget: endless collisions in next to no time */
  CAROM_RUN_EXHAUSTED,     /* budget: too many collisions in all */
  CAROM_RUN_OUT_OF_FRAMES, /* budget: too many frames */
  CAROM_RUN_CROWDED,       /* budget: a group with more than CAROM_MAX_GROUP_CONTACTS */
} CaromRunStatus;

typedef struct {
  CaromVec2 position, velocity;
  uint32_t body; /* the lowest-numbered ball that it is stuck to, or itself */
  bool spring_spent;
} CaromBallState;

typedef struct {
  CaromVec2 momentum;
  double energy;
  uint64_t ball_collisions, wall_collisions; /* an undefined contact is not counted */
  uint64_t ordered_collisions;               /* those with `order_matters` */
  CaromLedger ledger;
} CaromTotals;

/* Hears of each collision after it is applied, an undefined one too. The record is only lent. */
typedef void (*CaromCollisionFunc)(const CaromCollision *collision, void *data);

typedef struct {
  double until;       /* collisions at this very time are applied... */
  uint64_t max_index; /* ...but none with this index or above; UINT64_MAX for no such limit */
  uint64_t work;      /* about a microsecond each; some progress is made however little it is */
  CaromCollisionFunc listener; /* may be NULL */
  void *data;
} CaromAdvance;
