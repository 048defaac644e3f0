/* The game engine that Carom's is timed against. */
#pragma once

#include "physics/setup.h"

#include <time.h>

static inline double cpu_seconds(void) {
  return (double)clock() / CLOCKS_PER_SEC;
}

typedef enum { RIVAL_BOX_TREE, RIVAL_SPATIAL_HASH } RivalIndex;

/* The CPU seconds that Chipmunk2D takes over an elastic gas at 60 steps a second; NAN if it is not
 * installed. */
double rival_run(const CaromSetup *setup, double seconds, RivalIndex index);
