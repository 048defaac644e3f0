/* A plain simulator of a track, in small steps of time. It shares no code with the engine. */
#pragma once

#include "physics/setup.h"

/* Sets each body's position and velocity at `until`. Balls' own springs are left out. */
void small_steps_run(const CaromSetup *setup, double until, double step, double *x, double *v);
