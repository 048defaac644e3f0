/* Where two panels first differ, and why. They differ when a velocity does, by more than
 * CAROM_DIFFER_TOLERANCE, once all the collisions of an instant are over. */
#pragma once

#include "physics/engine.h"
#include "timeline/timeline.h"

/* In the alphabetical order of their ids. */
typedef enum {
  CAROM_CAUSE_CONTACT_ORDER,
  CAROM_CAUSE_NO_RESPONSE,
  CAROM_CAUSE_RESTITUTION,
  CAROM_CAUSE_ROUNDING,
  CAROM_CAUSE_SLOPE_UNDEFINED,
  CAROM_CAUSE_STEPPING,
  CAROM_CAUSE_TARGET_MOVING,
  CAROM_CAUSE_UNEQUAL_MASSES,
  CAROM_N_CAUSES,
} CaromCause;

typedef struct {
  CaromSetup setups[2];
  bool alike;    /* the panels have the same settings, and need no comparing */
  bool finished; /* until then, the panels agree as far as `time` */
  bool diverges;
  double time;              /* of the first difference, or up to which there is none */
  unsigned causes;          /* bit 1 << CaromCause for each */
  uint32_t target;          /* the ball that CAROM_CAUSE_TARGET_MOVING speaks of */
  uint64_t ball_collisions; /* on which they agreed */
  double first_contact;     /* the time of the first of those */
  CaromRunStatus status;    /* if they agree: why they could be compared no further */
} CaromComparison;

/* NULL with one panel. It is brought up to date as the timeline records and seeks. */
const CaromComparison *carom_timeline_get_comparison(const CaromTimeline *timeline);

/* "target-moving" */
const char *carom_cause_id(CaromCause cause);

/* Translated sentences: where the panels part and each cause, or that they agree and why. Before
 * the first difference, `now` (in seconds) makes it say only that they agree so far, and why; pass
 * INFINITY for the whole story. */
char *carom_comparison_dup_text(const CaromComparison *comparison, double now);
