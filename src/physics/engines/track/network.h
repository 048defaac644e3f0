/* Which bodies on a track move as one. Bodies that have the same velocity are joined by links, each
 * of which holds with any force between two limits: a contact only pushes, static friction gives
 * way, and a joint never does. With momenta for forces, the same gives the velocities after a
 * perfectly inelastic collision of them all. */
#pragma once

#include "physics/setup.h"

/* The track and its walls, in place of a body. */
#define CAROM_GROUND CAROM_MAX_TRACK_BODIES
#define CAROM_MAX_LINKS (CAROM_MAX_PAIRS + 3 * CAROM_MAX_TRACK_BODIES)

/* A link gives way once its load passes its limit by this share of the forces at work. */
#define CAROM_HOLD_TOLERANCE 1e-13

/* A bit for each body. */
typedef uint32_t CaromBodySet;

static inline bool carom_set_has(CaromBodySet set, uint32_t body) {
  return set >> body & 1;
}
static inline uint32_t carom_set_get_lowest(CaromBodySet set) {
  return (uint32_t)__builtin_ctz(set);
}

typedef enum {
  CAROM_LINK_FLOOR,   /* friction with the track, which is `a` */
  CAROM_LINK_SLIDING, /* friction within a pair */
  CAROM_LINK_JOINT,
  CAROM_LINK_CONTACT, /* `a` is on the left; either may be a wall */
} CaromLinkKind;

typedef struct {
  CaromLinkKind kind;
  uint32_t a, b;
  uint32_t pair;    /* of a sliding link */
  double low, high; /* the limits of the force on `b`; `a` has the opposite */
  int slip;         /* 0 while it holds; else the sign of b's motion relative to a */
  double force;     /* of one that slips */
} CaromLink;

typedef struct {
  uint32_t n_bodies, n_links;
  double mass[CAROM_MAX_TRACK_BODIES];
  double force[CAROM_MAX_TRACK_BODIES]; /* all but that of the links that hold */
  double size[CAROM_MAX_TRACK_BODIES];  /* the sum of its parts' sizes */
  CaromLink links[CAROM_MAX_LINKS];

  /* The solution */
  CaromBodySet cluster[CAROM_MAX_TRACK_BODIES]; /* the bodies with which each moves */
  CaromBodySet held;                            /* those that the ground keeps at rest */
  double acceleration[CAROM_MAX_TRACK_BODIES];
  CaromBodySet neighbours[CAROM_MAX_TRACK_BODIES]; /* by links that hold */
  uint64_t ops;
} CaromNetwork;

/* With no forces and no links. */
void carom_network_reset(CaromNetwork *network, const CaromSetup *setup);

/* `body` may be the ground. */
void carom_network_add_force(CaromNetwork *network, uint32_t body, double force);
void carom_network_add_link(CaromNetwork *network, CaromLink link);

/* Lets slip the links that cannot hold, and finds the clusters. */
void carom_network_solve(CaromNetwork *network);

double carom_network_get_mass(const CaromNetwork *network, CaromBodySet set);

/* The most that the links round `part` can hold against its moving in `direction`, ±1. */
double carom_network_get_hold(const CaromNetwork *network, CaromBodySet part, int direction);

/* Visits each connected part of a cluster, the whole too. */
typedef void (*CaromPartFunc)(CaromBodySet part, void *data);
void carom_network_visit_parts(const CaromNetwork *network, CaromBodySet cluster,
                               CaromPartFunc visit, void *data);

/* Sets the force of each link, such that those that hold take up each body's `surplus`, which is
 * used up. Where that can be done in several ways, nearer and earlier links are loaded first. */
void carom_network_share_load(const CaromNetwork *network, double *surplus, double *forces);
