/* Scenes for the timeline's tests and benchmarks. */
#pragma once

#include "timeline/timeline.h"

/* Members of a scene file, with ' for ". Unless said, radii are 0.25 m and masses 1 kg. */
#define BALL(more) "{'radius': 0.25, " more "}"
#define STRIKER BALL("'x': 0.6, 'y': 1.2, 'vx': 2")
/* In these three, the balls meet at t = 0.5. */
#define RESTING_TARGET "'balls': [" STRIKER ", " BALL("'x': 2, 'y': 1.5") "]"
#define MOVING_TARGET "'balls': [" STRIKER ", " BALL("'x': 2, 'y': 2, 'vy': -1") "]"
#define HEAD_ON "'balls': [" STRIKER ", " BALL("'x': 2.1, 'y': 1.2") "]"
/* Three collisions at t = 0.5, pair by pair. */
#define CRADLE                                                                                     \
  "'balls': [" BALL("'x': 0.5, 'y': 1, 'vx': 1") ", " BALL("'x': 1.5, 'y': 1") ", " BALL(          \
      "'x': 2, 'y': 1") ", " BALL("'x': 2.5, 'y': 1") "]"
#define PANELS(a, b) "'panels': [{'method': '" a "'}, {'method': '" b "'}], "
#define NO_WALLS "'table': {'walls': false}, "

CaromScene *scene_from(const char *members);

/* Discs 2 cm across at area fraction 0.3, at five diameters a second. */
CaromScene *gas_scene(uint32_t count);

/* A `length` of 0 is the default. */
CaromTimeline *timeline_of(const CaromScene *scene, double length);
CaromTimeline *timeline_from(const char *members);

void go(CaromTimeline *timeline, double at, uint32_t stage);
void record_all(CaromTimeline *timeline);
