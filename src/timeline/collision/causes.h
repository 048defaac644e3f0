/* Gathers, from the collisions of one instant, what would explain a difference between panels. */
#pragma once

#include "timeline/collision/comparison.h"

/* Start with {0}. */
typedef struct {
  unsigned assumptions; /* those that the first collision to break any broke, as causes */
  uint32_t target;
  bool between_balls, group, spring;
  bool undefined[2];
} CaromClues;

void carom_clues_add(CaromClues *clues, const CaromSetup setups[2], uint32_t side,
                     const CaromCollision *collision, double least_speed);

/* Never none. */
unsigned carom_clues_get_causes(const CaromClues *clues, const CaromSetup setups[2]);
