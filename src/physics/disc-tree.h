/* A balanced tree of bounding boxes over balls that stand still. It needs no scale, so it serves
 * any mix of sizes and distances. */
#pragma once

#include "physics/setup.h"

#include <glib.h>

typedef struct CaromDiscTree CaromDiscTree;

/* Each ball becomes a disc of `reach` times its radius. The balls are not kept. */
CaromDiscTree *carom_disc_tree_new(const CaromBall *balls, uint32_t n_balls, double reach);
void carom_disc_tree_free(CaromDiscTree *tree);

/* Follows the same balls to new positions. Searches stay right, but slow down as the balls mix. */
void carom_disc_tree_refit(CaromDiscTree *tree, const CaromBall *balls);

/* Sets `found` (of uint32_t) to the balls numbered `first` or above whose discs overlap the given
 * one, in rising order. Its radius is multiplied by the tree's reach too. */
void carom_disc_tree_search(const CaromDiscTree *tree, CaromVec2 centre, double radius,
                            uint32_t first, GArray *found);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromDiscTree, carom_disc_tree_free)
