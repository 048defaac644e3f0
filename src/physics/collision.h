/* One collision, with every number that the engine used. Explanations read these numbers and never
 * work them out again. */
#pragma once

#include "physics/ledger.h"
#include "physics/setup.h"

#include <glib.h>

/* A ball, or a body of stuck balls, that takes part. */
typedef struct {
  uint32_t ball;      /* the ball that touches, counted from 0 */
  uint32_t n_joined;  /* balls in its body: 1 unless stuck */
  CaromVec2 position; /* of that ball */
  double mass;        /* of the whole body */
  CaromVec2 before;
  CaromVec2 after; /* as the method left it */
  CaromVec2 guard; /* what the guard then added to `after`; nearly always zero */
} CaromParty;

typedef struct {
  uint32_t first, second; /* indices of parties; `first` has the lower-numbered ball */
  CaromVec2 offset;       /* from the first's centre to the second's; never zero */
  double impulse;         /* N·s along the offset, given to the second; set by the method */
} CaromContact;

#define CAROM_MAX_TERMS 8

/* What a method is asked, and where it answers. */
typedef struct {
  CaromParty *parties; /* by rising ball number; one at a wall, else two or more */
  uint32_t n_parties;
  CaromContact *contacts; /* none at a wall */
  uint32_t n_contacts;
  double restitution;            /* at a wall, the wall's */
  bool stick;                    /* pairs only */
  double spring;                 /* joules released; pairs only */
  double least_closing;          /* a contact closes only above this speed */
  double terms[CAROM_MAX_TERMS]; /* the method's intermediate results, kept for its working */
  uint64_t effort; /* set by a method that searches: its inner steps, of a few nanoseconds each */
} CaromImpact;

typedef enum {
  CAROM_RESPONSE_NONE, /* nothing happened: not a collision */
  CAROM_RESPONSE_BOUNCED,
  CAROM_RESPONSE_JOINED,
  CAROM_RESPONSE_UNDEFINED, /* the formula has no answer; `after` equals `before` */
} CaromResponse;

typedef enum {
  CAROM_WALL_NONE, /* a collision between balls */
  CAROM_WALL_LEFT,
  CAROM_WALL_RIGHT,
  CAROM_WALL_BOTTOM,
  CAROM_WALL_TOP,
} CaromWall;

typedef struct {
  uint64_t index; /* among all collisions of the run, from 0 */
  double time;    /* the first time whose state includes it */
  uint64_t frame; /* under frames stepping, the frame whose state first includes it */
  CaromWall wall;
  CaromResponse response;
  CaromImpact impact;
  CaromLedger changes; /* what this collision added to the ledger */
} CaromCollision;

/* With its own parties and contacts. */
CaromCollision *carom_collision_dup(const CaromCollision *collision);
void carom_collision_free(CaromCollision *collision);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromCollision, carom_collision_free)
