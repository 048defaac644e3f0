/* How the bodies on a track move from one event to the next. While no spring changes its length,
 * all forces are steady and the motion is a quadratic in time. Otherwise it goes by steps, each a
 * Taylor series that is exact to rounding. */
#pragma once

#include "physics/engines/track/bodies.h"
#include "physics/engines/track/polynomial.h"

/* Of a body's radius. A lower bounce has no highest point that is worth an event. */
#define CAROM_LEAST_RISE 1e-2

typedef enum {
  CAROM_ENDING_STEP,     /* of the series; or static friction or a contact gives way */
  CAROM_ENDING_GAP,      /* between `a` and `b` closes */
  CAROM_ENDING_VELOCITY, /* of `a` and `b` becomes the same */
  CAROM_ENDING_PAIR,     /* `pair` begins or ceases to act */
  CAROM_ENDING_RELEASE,  /* of `pair` is due */
} CaromEndingKind;

typedef struct {
  CaromEndingKind kind;
  double s;    /* infinite if the motion goes on for ever */
  double time; /* of the run */
  uint32_t a, b, pair;
} CaromEnding;

/* Polynomials are in s, which is the time since the bodies' own over `step`. */
typedef struct {
  CaromNetwork network;
  int degree;
  double step;                                   /* a power of two, so it rounds nothing */
  CaromPolynomial travel[CAROM_GROUND + 1];      /* how far each has moved */
  CaromPolynomial force[CAROM_MAX_TRACK_BODIES]; /* as in the network, to `degree` − 2 */
  double swing[CAROM_MAX_TRACK_BODIES];          /* a bound on how much that changes */
  uint32_t carrier[CAROM_MAX_TRACK_BODIES];      /* as in CaromBodyForces */
  double load[CAROM_MAX_TRACK_BODIES];           /* its mass, with all that it carries */
  CaromVec2 gravity;                             /* in the axes of the track... */
  double level;                                  /* ...and the cosine of its slope */
} CaromTrackMotion;

/* Once, for a motion that is all zeros. */
void carom_motion_init(CaromTrackMotion *motion, const CaromSetup *setup);

/* The motion that starts from `bodies`. Contacts that close are left out. */
void carom_motion_plan(CaromTrackMotion *motion, const CaromBodies *bodies,
                       const CaromSetup *setup);

double carom_motion_get_velocity(const CaromTrackMotion *motion, uint32_t body, double s);
double carom_motion_get_acceleration(const CaromTrackMotion *motion, uint32_t body, double s);
CaromPairProgress carom_motion_get_pair(const CaromTrackMotion *motion, const CaromBodies *bodies,
                                        const CaromSetup *setup, uint32_t pair, double s);

/* The size of the kinetic friction within a pair; 0 if it has none now. */
double carom_motion_get_friction(const CaromTrackMotion *motion, const CaromBodies *bodies,
                                 const CaromSetup *setup, uint32_t pair);

/* The force of each link of the network. */
void carom_motion_get_link_forces(const CaromTrackMotion *motion, double s, double *forces);

/* Adds what the forces have done up to s. */
void carom_motion_book(const CaromTrackMotion *motion, const CaromBodies *bodies,
                       const CaromSetup *setup, double s, CaromLedger *ledger);

/* Moves the bodies to the ending, and takes it. The motion must then be planned again. */
void carom_motion_finish(const CaromTrackMotion *motion, CaromBodies *bodies,
                         const CaromSetup *setup, const CaromEnding *ending);

/* 1 if the second of the pair is on the right, else −1. */
static inline double carom_bodies_get_side(const CaromBodies *bodies, const CaromPairRule *rule) {
  return bodies->x[rule->second] >= bodies->x[rule->first] ? 1 : -1;
}
