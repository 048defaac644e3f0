/* Looks ahead of the playhead or behind it for a stop, with its own copy of the search, in slices.
 */
#pragma once

#include "timeline/maze/search-record.h"

typedef enum {
  CAROM_SEEK_MARK,
  CAROM_SEEK_LEVEL, /* at most `depth` calls on the stack, or else the end of the search */
  CAROM_SEEK_CELL,  /* forward only, and on from the start if there is none ahead */
} CaromSeekKind;

typedef struct {
  CaromSeekKind kind;
  CaromPlayhead from;
  bool forward, by_line;
  uint32_t depth;
  CaromCell cell;
} CaromStopQuery;

/* Start with {0}. */
typedef struct {
  bool asked;
  CaromStopQuery query;
  CaromStopResult result;
  CaromPlayhead stop;

  CaromSearch *search; /* while the result is pending */
  bool wrapped;
  /* Backward, it runs forward through ever longer ranges of steps, and keeps the last stop of each.
   */
  uint32_t first, span;
  CaromPlayhead limit;
  bool scanning, seen;
} CaromStopFinder;

/* The same query again goes on where the last call left off. The record's shown search stands at
 * the query's `from`. */
CaromStopResult carom_stop_finder_run(CaromStopFinder *finder, CaromSearchRecord *record,
                                      CaromStopQuery query, uint64_t work, CaromPlayhead *stop);
void carom_stop_finder_clear(CaromStopFinder *finder);
