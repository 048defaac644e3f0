/* Private to the engine: finds the next moment at which anything meets.
 *
 * Each ball knows its earliest meeting among its neighbours; a meeting that another collision has
 * overtaken is noticed when its time comes. All of this follows from the world's motions, so a
 * snapshot leaves it out, and it is laid out afresh whenever the balls outgrow its grid. */
#pragma once

#include "physics/instant.h"

typedef struct CaromSchedule CaromSchedule;

CaromSchedule *carom_schedule_new(const CaromWorld *world);
void carom_schedule_free(CaromSchedule *schedule);
size_t carom_schedule_get_bytes(const CaromSchedule *schedule);

typedef enum {
  CAROM_SEARCH_FOUND,
  CAROM_SEARCH_CLEAR, /* nothing meets up to the time asked for */
  CAROM_SEARCH_PAUSED,
} CaromSearch;

/* Moves the world's time toward `until`. If something meets on the way it stops there, and fills
 * `instant` with every contact and ball that is connected to the meeting. The instant is empty, or
 * as the last search left it unfinished. */
CaromSearch carom_schedule_search(CaromSchedule *schedule, CaromShift *shift, double until,
                                  CaromInstant *instant);

/* Takes note of the new motions of the balls of the instant that it last filled. */
void carom_schedule_update(CaromSchedule *schedule, CaromShift *shift, const CaromList *balls);
