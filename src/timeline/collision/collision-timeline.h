/* The collision lab's timeline. Only this folder looks inside it; others read it through frame.h,
 * log.h, trails.h, series.h and comparison.h. */
#pragma once

#include "timeline/collision/comparer.h"
#include "timeline/collision/frame.h"
#include "timeline/collision/recording.h"

/* A panel at the playhead. It owns all that it shows, so that the cursors are free to move on. */
typedef struct {
  CaromFrame frame;
  CaromBallState *balls;
  CaromSamples recent;
  uint64_t passed;
  double start_momenta;                                 /* the sum of their sizes */
  CaromCollision *next, *latest, *latest_between_balls; /* each may be NULL */
} CaromStill;

typedef struct {
  CaromTimeline base;
  uint32_t n_panels;
  CaromRecording *recordings[CAROM_MAX_PANELS];
  CaromStill *stills[CAROM_MAX_PANELS];
  CaromComparer *comparer; /* NULL with one panel */
  double strobe_interval;
  double frame_rate; /* 0 unless a panel steps by frames */

  /* Where the first panel got to when a seek ran out of work. The others follow it there before it
   * goes on, so that what is shown is always one moment. */
  bool has_waypoint;
  CaromPlayhead waypoint;
} CaromCollisionTimeline;

/* `view` may be NULL. */
CaromTimeline *carom_collision_timeline_new(const CaromScene *scene, const CaromView *view);

static inline const CaromCollisionTimeline *carom_collision_timeline(const CaromTimeline *base) {
  g_assert(base->scene->kind == CAROM_SCENE_COLLISION);
  return (const CaromCollisionTimeline *)base;
}

/* Collisions this close to `time` share its instant: panels that agree still round differently. */
double carom_collision_timeline_get_slack(const CaromCollisionTimeline *self, double time);

CaromStopResult carom_collision_timeline_find_stop(CaromTimeline *timeline, CaromStride stride,
                                                   bool forward, uint64_t work,
                                                   CaromPlayhead *stop);
void carom_collision_timeline_list_marks(CaromTimeline *timeline, uint32_t slots, GArray *marks);

/* `start` stands before anything has happened. */
CaromStill *carom_still_new(const CaromCursor *start);
void carom_still_free(CaromStill *still);
void carom_still_take(CaromStill *still, const CaromCursor *cursor, CaromPlayhead playhead,
                      double slack);
