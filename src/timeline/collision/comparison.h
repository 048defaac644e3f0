/* Where two panels first differ, and why. They differ when a velocity does, by more than
 * CAROM_DIFFER_TOLERANCE and what the guard has given, once all the collisions of an instant are
 * over. */
#pragma once

#include "physics/engine.h"

/* In the alphabetical order of their ids. */
typedef enum {
  CAROM_CAUSE_CODE, /* it is wrong, and no one thing about the collision explains that */
  CAROM_CAUSE_CODE_UNDEFINED,
  CAROM_CAUSE_CONTACT_ORDER,
  CAROM_CAUSE_DISPLACEMENT, /* code has moved the balls */
  CAROM_CAUSE_NO_RESPONSE,
  CAROM_CAUSE_PARTING,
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
  unsigned code_causes;     /* those of them that were found by trying a panel's code */
  uint64_t ball_collisions; /* on which they agreed */
  double first_contact;     /* the time of the first of those */
  CaromRunStatus status;    /* if they agree: why they could be compared no further */
} CaromComparison;

/* "target-moving" */
const char *carom_cause_id(CaromCause cause);

/* Translated sentences: where the panels part and each cause, or that they agree and why. Before
 * the first difference, `now` (in seconds) makes it say only that they agree so far, and why; pass
 * INFINITY for the whole story. */
char *carom_comparison_dup_text(const CaromComparison *comparison, double now);

/* Runs two setups side by side, instant by instant, until they first differ. */
typedef struct CaromComparer CaromComparer;

/* The setups share their balls, which must outlive the comparer. */
CaromComparer *carom_comparer_new(const CaromSetup setups[2], double length);
void carom_comparer_free(CaromComparer *comparer);

/* Compares as far as `until`, or to the end. Takes what it spends from `work`; false if that ran
 * out. */
bool carom_comparer_advance(CaromComparer *comparer, double until, uint64_t *work);

const CaromComparison *carom_comparer_get_result(const CaromComparer *comparer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromComparer, carom_comparer_free)
