/* A balanced tree of bounding boxes over discs that stand still. It needs no scale, so it serves
 * any mix of sizes and distances. */
#pragma once

#include "physics/engines/list.h"
#include "physics/setup.h"

typedef struct {
  CaromVec2 centre;
  double radius;
} CaromDisc;

typedef CaromDisc (*CaromDiscFunc)(uint32_t number, const void *data);

/* A CaromDiscFunc for an array of CaromBall. */
CaromDisc carom_disc_of_ball(uint32_t number, const void *balls);

typedef struct CaromDiscTree CaromDiscTree;

CaromDiscTree *carom_disc_tree_new(uint32_t n_discs, CaromDiscFunc get_disc, const void *data);
void carom_disc_tree_free(CaromDiscTree *tree);
size_t carom_disc_tree_get_bytes(const CaromDiscTree *tree);

/* Follows the same discs to new places. Searches stay right, but slow down as the discs mix. */
void carom_disc_tree_refit(CaromDiscTree *tree, CaromDiscFunc get_disc, const void *data);

/* Sets `found` to the discs numbered `first` or above whose centres are nearer to the probe's than
 * `reach` times their summed radii, in rising order. */
void carom_disc_tree_search(const CaromDiscTree *tree, CaromDisc probe, double reach,
                            uint32_t first, CaromList *found);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromDiscTree, carom_disc_tree_free)
