/* The arrow keys as directions on a maze. */
#pragma once

#include "maze/maze.h"

/* CAROM_N_DIRECTIONS for any other key. */
CaromDirection carom_key_get_direction(guint key);
