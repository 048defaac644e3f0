/* Consecutive collisions of a run, kept whole, in bounded memory. */
#pragma once

#include "physics/collision.h"

typedef struct {
  GPtrArray *collisions;
  size_t bytes, budget;
} CaromShelf;

void carom_shelf_init(CaromShelf *shelf, size_t budget);
void carom_shelf_clear(CaromShelf *shelf);

/* Keeps a copy if it is the next of the run's first collisions, and there is room. */
void carom_shelf_keep_early(CaromShelf *shelf, const CaromCollision *collision);

/* Keeps a copy in any case, and drops those that leave no room or do not lead up to it. */
void carom_shelf_keep_recent(CaromShelf *shelf, const CaromCollision *collision);

/* NULL if it is not there. */
const CaromCollision *carom_shelf_get(const CaromShelf *shelf, uint64_t index);
