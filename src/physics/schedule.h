/* Private to the engine: finds the next moment at which anything meets, and gathers its contacts.
 * All that it holds follows from the world's motions, so a snapshot leaves it out. */
#pragma once

#include "physics/instant.h"

typedef struct CaromSchedule CaromSchedule;

CaromSchedule *carom_schedule_new(const CaromWorld *world);
void carom_schedule_free(CaromSchedule *schedule);
size_t carom_schedule_get_bytes(const CaromSchedule *schedule);

typedef enum {
  CAROM_SCHEDULE_FOUND,
  CAROM_SCHEDULE_CLEAR, /* nothing meets up to the time asked for */
  CAROM_SCHEDULE_PAUSED,
} CaromScheduleState;

/* Moves the world's time toward `until`. If something meets on the way it stops there, and fills
 * `instant` with every contact and ball that is connected to the meeting. The instant is empty, or
 * as the last search left it unfinished. */
CaromScheduleState carom_schedule_search(CaromSchedule *schedule, CaromShift *shift, double until,
                                         CaromInstant *instant);

/* Takes note of the new motions of the balls of the instant that it last filled. */
void carom_schedule_update(CaromSchedule *schedule, CaromShift *shift, const CaromList *balls);
