/* How time suits a scene, be it a glacier or a bullet. */
#pragma once

#include "scene/view.h"

#define CAROM_DEFAULT_LENGTH 10.0 /* seconds of play at 1× */
#define CAROM_LEAST_LENGTH 1e-12  /* seconds */

/* Simulated seconds in a second of play at 1×: 1 for ordinary scenes, else a power of ten. */
double carom_scene_get_pace(const CaromScene *scene);

/* `length`, or a longer one if that is needed to reach each panel's first collision: between balls,
 * or else with a wall. It takes a few milliseconds at most. */
double carom_scene_extend_length(const CaromScene *scene, double length);

/* The view's length, but at least CAROM_LEAST_LENGTH, or else CAROM_DEFAULT_LENGTH at the scene's
 * pace; extended to reach the first collision. `view` may be NULL. */
double carom_scene_get_length(const CaromScene *scene, const CaromView *view);
