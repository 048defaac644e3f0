/* What one panel of a collision timeline shows at the playhead. SI units, in the table's frame of
 * reference. Everything here is borrowed, and lasts until the timeline next seeks. */
#pragma once

#include "physics/engine.h"
#include "scene/view.h"

/* So that the cost is bounded, a timeline follows every ball of a small scene but only a few of a
 * large one. Those have trails, strobe pictures and graphs. */
#define CAROM_MAX_FOLLOWED 24

/* In a crowd: the first balls, which were there before it was filled in, and those added last. */
#define CAROM_FOLLOWED_FIRST 4u
#define CAROM_FOLLOWED_LAST 2u

typedef struct {
  uint32_t count;
  uint32_t balls[CAROM_MAX_FOLLOWED]; /* rising */
} CaromFollowed;

typedef struct {
  CaromSetup setup; /* its balls give the radii and masses */
  double time;      /* the playhead's, or the earlier time at which the run ended */
  const CaromBallState *balls;
  const CaromTrackState *track; /* NULL unless the engine for the track is at work */
  CaromTotals totals;
  CaromTotals start;    /* before anything happened */
  double typical_speed; /* V */
  /* The sizes beside which a momentum or an energy is rounding noise: see carom_number_tidy(). */
  double momentum_scale, energy_scale;
  CaromRunStatus status;
  const struct CaromSamples *recent; /* for series.h */

  /* The playhead stands just before the one and just after the other. Either may be NULL; between
   * two collisions of one instant, neither is. */
  const CaromCollision *just_before, *just_after;

  /* With Look Inside: seconds since `just_before` began, else 0. The balls' velocities are then
   * those of that moment, and all else is as it was just before. See pulse.h. */
  double inside;

  /* The one to explain: that at the playhead, else the latest between balls, else the latest at a
   * wall. NULL before the first. */
  const CaromCollision *explained;
} CaromPanelState;

/* Raises the sizes beside which a momentum and an energy are noise to what a track's forces,
 * springs and releases can bring about. */
void carom_setup_widen_scales(const CaromSetup *setup, double *momentum, double *energy);

/* "ok", "undefined" or "budget": the value in JSON results. */
const char *carom_run_status_id(CaromRunStatus status);

/* Translated sentences on why a run ended early; NULL for CAROM_RUN_OK. `fault` is the totals'. */
char *carom_run_dup_reason(CaromRunStatus status, CaromCodeFault fault);

/* A flag for each ball: whether it overlaps another. NULL where balls cannot overlap, which is
 * under exact stepping with a method that responds. Free with g_free(). */
bool *carom_state_dup_overlaps(const CaromPanelState *state);

/* As carom_method_get_name, but two panels' methods never share a name. */
const char *carom_scene_get_method_name(const CaromScene *scene, uint32_t panel);

/* Translated: "Slope formula"; with the stepping or the restitution where the panels differ so. */
char *carom_scene_dup_panel_title(const CaromScene *scene, uint32_t panel);
