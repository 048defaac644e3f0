/* What one panel simulates: discs on a table seen from above, with no gravity and no spin.
 * SI units in doubles, origin at the table's lower left corner, y up. */
#pragma once

#include "base/vec2.h"

#include <stdbool.h>
#include <stdint.h>

/* Rounding must never decide a result. V is carom_setup_typical_speed(). */
#define CAROM_CLOSING_TOLERANCE 1e-12 /* a contact closes only faster than this times V */
#define CAROM_TOUCH_TOLERANCE 1e-9    /* balls touch within this times their summed radii */
#define CAROM_DIFFER_TOLERANCE 1e-9   /* velocities differ by more than this times V */

typedef struct {
  CaromVec2 position, velocity;
  double radius, mass;
  double spring; /* joules, released in the ball's first contact with another */
} CaromBall;

typedef struct {
  double width, height;
  bool walls;
  double restitution; /* of the walls */
  bool track;         /* all balls on one horizontal line, moving along it */
} CaromTable;

typedef enum { CAROM_DRAG_NONE, CAROM_DRAG_CONSTANT, CAROM_DRAG_SQRT } CaromDragLaw;

/* Deceleration against the velocity: `strength`, or `strength`·√speed. */
typedef struct {
  CaromDragLaw law;
  double strength;
} CaromDrag;

typedef enum { CAROM_STEPPING_EXACT, CAROM_STEPPING_FRAMES } CaromStepping;

typedef enum { CAROM_WALLS_AT_EDGE, CAROM_WALLS_AT_CENTRE } CaromWallTest;

/* Used by CAROM_STEPPING_FRAMES alone. */
typedef struct {
  double rate;    /* frames a second */
  double contact; /* balls collide when nearer than this times their summed radii */
  CaromWallTest walls;
  bool latch; /* a method with no closing test acts only on the first frame of an overlap */
} CaromFrameRules;

typedef struct CaromMethod CaromMethod;

typedef struct {
  const CaromBall *balls; /* borrowed */
  uint32_t n_balls;       /* may be 0 */
  CaromTable table;
  double restitution; /* between balls */
  bool stick;
  CaromDrag drag;
  CaromFrameRules frames;
  const CaromMethod *method;
  const void *method_data; /* borrowed and constant; passed to the method, and usually NULL */
  CaromStepping stepping;

  /* For ball-name.h: a ball's label or NULL, from the borrowed `labels`. May itself be NULL. */
  const char *(*get_label)(const void *labels, uint32_t ball);
  const void *labels;
} CaromSetup;

/* V: the balls' root-mean-square starting speed, counting what springs hold. */
static inline double carom_setup_typical_speed(const CaromSetup *setup) {
  double sum = 0;
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    const CaromBall *ball = &setup->balls[i];
    sum += carom_vec2_dot(ball->velocity, ball->velocity) + 2 * ball->spring / ball->mass;
  }
  return setup->n_balls > 0 ? sqrt(sum / setup->n_balls) : 0;
}
