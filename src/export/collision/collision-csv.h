/* A panel's run as CSV, from t = 0 to `until`: SI units named in the header, keys never localised,
 * numbers exact, balls counted from 1. Each runs an engine of its own, so any thread may call it.
 */
#pragma once

#include "base/output.h"
#include "base/progress.h"
#include "physics/engine.h"
#include "scene/scene.h"

typedef struct {
  const CaromScene *scene;
  uint32_t panel;
  double until;
  const CaromProgress *progress; /* may be NULL */
  CaromRunStatus status;         /* set on return: how the run ended */
} CaromCsvRun;

/* A row for each ball every `every` seconds. False if cancelled, or too large to hold in memory. */
bool carom_csv_write_samples(CaromCsvRun *run, double every, CaromOutput *output, GError **error);

/* The same rows for the end of the run alone. */
bool carom_csv_write_end(CaromCsvRun *run, CaromOutput *output, GError **error);

/* A row for each ball of each collision. False as above. */
bool carom_csv_write_collisions(CaromCsvRun *run, CaromOutput *output, GError **error);
