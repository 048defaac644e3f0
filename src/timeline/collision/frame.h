/* What one panel of a collision timeline shows at the playhead. SI units, in the table's frame of
 * reference. Everything here is borrowed, and lasts until the timeline next seeks. */
#pragma once

#include "physics/engine.h"
#include "timeline/timeline.h"

typedef struct {
  CaromSetup setup; /* its balls give the radii and masses */
  double time;      /* the playhead's, or the earlier time at which the run ended */
  const CaromBallState *balls;
  CaromTotals totals;
  CaromTotals start;    /* before anything happened */
  double typical_speed; /* V */
  /* The sizes beside which a momentum or an energy is rounding noise: see carom_number_tidy(). */
  double momentum_scale, energy_scale;
  CaromRunStatus status;

  /* The playhead stands just before the one and just after the other. Either may be NULL; between
   * two collisions of one instant, neither is. */
  const CaromCollision *just_before, *just_after;

  /* The one to explain: that at the playhead, else the latest between balls, else the latest at a
   * wall. NULL before the first. */
  const CaromCollision *explained;
} CaromFrame;

const CaromFrame *carom_timeline_get_frame(const CaromTimeline *timeline, uint32_t panel);

/* "ok", "undefined" or "budget": the value in JSON results. */
const char *carom_run_status_id(CaromRunStatus status);

/* Translated sentences on why a run ended early; NULL for CAROM_RUN_OK. */
const char *carom_run_status_reason(CaromRunStatus status);

/* A flag for each ball: whether it overlaps another. NULL where balls cannot overlap, which is
 * under exact stepping with a method that responds. Free with g_free(). */
bool *carom_frame_dup_overlaps(const CaromFrame *frame);

/* Translated: "Slope formula"; with the stepping or the restitution where the panels differ so. */
char *carom_scene_dup_panel_title(const CaromScene *scene, uint32_t panel);

/* A frame of reference at one moment. Subtract `origin` and `velocity` to get its numbers. */
typedef struct {
  CaromVec2 origin, velocity;
  CaromVec2 shift; /* how far the origin has moved since t = 0: the camera follows by this much */
} CaromObserver;

/* All zero for the table, and for a ball that does not exist. */
CaromObserver carom_frame_get_observer(const CaromFrame *frame, CaromRide ride);

typedef struct {
  CaromVec2 position, velocity, momentum;
  double energy;
} CaromMotion;

/* As the observer measures it, with rounding noise set to zero. */
CaromMotion carom_frame_get_motion(const CaromFrame *frame, const CaromObserver *observer,
                                   uint32_t ball);

/* The same for all balls: the centre of mass and its velocity, total momentum and total energy. */
CaromMotion carom_frame_get_total(const CaromFrame *frame, const CaromObserver *observer);
