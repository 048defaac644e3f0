/* Many balls at once: making them, which appends CaromBall elements to `balls`, and finding those
 * that overlap. */
#pragma once

#include "physics/setup.h"

#include <glib.h>

typedef struct {
  uint32_t count;
  double radius, mass;
  double speed; /* of every ball; directions are random, and along x on a track */
  uint64_t seed;
} CaromGas;

/* Fills the table at random, clear of the balls already there. Fails, adding none, if they do not
 * fit. The same seed gives the same gas on every machine. */
bool carom_arrange_gas(GArray *balls, const CaromTable *table, const CaromGas *gas, GError **error);

/* Touching copies of `first`, which is the first of them, along the unit vector `direction`. */
void carom_arrange_row(GArray *balls, const CaromBall *first, CaromVec2 direction, uint32_t count);

/* A triangle of touching copies of `apex`, opening along the unit vector `direction`. */
void carom_arrange_rack(GArray *balls, const CaromBall *apex, CaromVec2 direction, uint32_t rows);

/* `first` < `second`. Return false to end the search. */
typedef bool (*CaromPairFunc)(uint32_t first, uint32_t second, void *data);

/* Visits each pair whose centres are nearer than `reach` times their summed radii, once, lowest
 * numbers first. Returns false if `visit` ended the search. The time grows in step with the
 * number of balls, whatever their sizes and distances. */
bool carom_overlaps_visit(const CaromBall *balls, uint32_t n_balls, double reach,
                          CaromPairFunc visit, void *data);
