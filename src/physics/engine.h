/* Runs a setup forward, by exact events or by frames. The state at a time is the same to the bit
 * however the run was cut into calls, copied or read on the way. An engine belongs to one thread.
 */
#pragma once

#include "physics/run-state.h"

/* Of each CaromStepping, in files and on the command line. Ends with NULL. */
extern const char *const carom_stepping_ids[];

typedef struct CaromEngine CaromEngine;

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

/* False, and nothing is set, unless the engine for the track is at work. */
bool carom_engine_read_track(const CaromEngine *engine, CaromTrackState *track);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromEngine, carom_engine_free)
