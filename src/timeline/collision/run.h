/* One panel run once from t = 0, with nothing recorded: for results that are written as they come.
 * It is the engine that a timeline uses, so the numbers are the same to the bit. */
#pragma once

#include "base/progress.h"
#include "physics/engine.h"

typedef struct {
  CaromSetup setup;
  double until;
  const CaromProgress *progress; /* may be NULL */
  double every;                  /* seconds between samples */

  /* Each may be NULL. The last sample is at `until`, if that is a multiple of `every`. */
  CaromCollisionFunc collided;
  void (*sampled)(double time, const CaromBallState *balls, const CaromTotals *totals, void *data);
  bool (*may_go_on)(void *data, GError **error); /* asked now and then */
  void *data;
} CaromRun;

/* The engine at `until`, or where the run ended. NULL if it was cancelled or not let go on. */
CaromEngine *carom_run(const CaromRun *run, GError **error);

/* The totals before anything has happened. */
CaromTotals carom_run_get_start(const CaromRun *run);
