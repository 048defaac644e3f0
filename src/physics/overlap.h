/* Finds overlapping discs in time that grows in step with their number, whatever their sizes and
 * however far apart they lie. */
#pragma once

#include "physics/setup.h"

/* `first` < `second`. Return false to end the search. */
typedef bool (*CaromPairFunc)(uint32_t first, uint32_t second, void *data);

/* Visits each pair whose centres are nearer than `reach` times their summed radii, once, lowest
 * numbers first. Returns false if `visit` ended the search. */
bool carom_overlaps_visit(const CaromBall *balls, uint32_t n_balls, double reach,
                          CaromPairFunc visit, void *data);
