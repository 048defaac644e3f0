/* Valid scenes of every kind, from the ordinary to the limits of the file format. */
#pragma once

#include "support.h"

/* Sets `duration` to a time in which a good deal happens. */
Scene random_scene(uint64_t seed, double *duration);
