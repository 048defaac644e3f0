/* The scenes that New starts from. Each has two balls that are about to collide. */
#pragma once

#include "scene/scene.h"

/* The slope formula beside the impulse method, on a table with walls. */
CaromScene *carom_scene_new_comparison(void);

/* One impulse panel on a straight track without walls. */
CaromScene *carom_scene_new_track(void);
