/* A collision as the lines of code that it ran, each with the values that it produced. Like a
 * working it is made when it is shown, by running the method's listing on the recorded balls. */
#pragma once

#include "code/code.h"
#include "physics/working.h"

typedef struct {
  unsigned line; /* of the listing, from 1 */
  char *values;  /* "nx = 0.8   ny = 0.6", "b.vx: 0 → 1.28"; may be empty */
  CaromWorkingVector vectors[CAROM_MAX_LINE_VECTORS];
  uint32_t n_vectors;
  CaromVec2 velocities[2]; /* of the collision's parties, once the line has run */
} CaromTraceStep;

#define CAROM_MAX_TRACE_STEPS 200

typedef struct {
  GArray *steps;        /* CaromTraceStep, in the order in which they ran; may be empty */
  CaromCodeFault fault; /* why the code has no answer, if so */
  bool cut;             /* there were more steps than these */
} CaromTrace;

/* NULL where carom_setup_get_listing() does not tell the story: at a wall, for three balls or more,
 * for a spring, and for code with an error. `digits` is 3 to 6. */
CaromTrace *carom_trace_new(const CaromSetup *setup, const CaromCollision *collision, int digits);

/* The steps of any code, compiled from `text`, on two balls that need not touch. It changes `run`.
 * `balls` are their numbers, and the steps' velocities are in the same order. */
CaromTrace *carom_trace_new_for_code(const char *text, const CaromCode *code, CaromCodeRun *run,
                                     const uint32_t balls[2], int digits);
void carom_trace_free(CaromTrace *trace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromTrace, carom_trace_free)
