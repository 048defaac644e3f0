/* Runs a setup forward, by exact events or by frames. The state at a time is the same to the bit
 * however the run was cut into calls, copied or read on the way. An engine belongs to one thread.
 */
#pragma once

#include "physics/collision.h"

/* A group is solved in one piece, which must not hold up the window. */
#define CAROM_MAX_GROUP_CONTACTS 20000

typedef struct CaromEngine CaromEngine;

typedef enum {
  CAROM_RUN_OK,
  CAROM_RUN_UNDEFINED,     /* stopped at a contact for which the method has no answer */
  CAROM_RUN_JAMMED,        /* budget: endless hits in next to no time */
  CAROM_RUN_EXHAUSTED,     /* budget: too many hits in all */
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

/* The setup is valid, and is copied; its balls must outlive the engine and its copies. */
CaromEngine *carom_engine_new(const CaromSetup *setup);

/* A snapshot, which can be copied and run on in its turn. */
CaromEngine *carom_engine_copy(const CaromEngine *engine);
void carom_engine_free(CaromEngine *engine);
size_t carom_engine_get_bytes(const CaromEngine *engine);

/* False when the work ran out first: call again. True when the engine stands at `until`, or at the
 * time of collision `max_index` and just before it, or where the run ended. Never goes back. */
bool carom_engine_advance(CaromEngine *engine, const CaromAdvance *advance);

double carom_engine_get_time(const CaromEngine *engine);
CaromRunStatus carom_engine_get_status(const CaromEngine *engine);

/* All the work done since time 0, in the units of CaromAdvance. */
uint64_t carom_engine_get_work(const CaromEngine *engine);

/* The state at the engine's time. `balls` has room for all of them; either may be NULL. */
void carom_engine_read(const CaromEngine *engine, CaromBallState *balls, CaromTotals *totals);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromEngine, carom_engine_free)
