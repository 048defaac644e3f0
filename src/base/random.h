/* Seeded random numbers (SplitMix64). A seed gives the same sequence on every machine and in every
 * release, because people keep and pass on seeds. */
#pragma once

#include <stdint.h>

typedef struct {
  uint64_t state;
} CaromRandom;

CaromRandom carom_random_seeded(uint64_t seed);
uint64_t carom_random_next(CaromRandom *random);

/* In [0, bound); bound is above 0. */
uint32_t carom_random_below(CaromRandom *random, uint32_t bound);

/* In [low, high). */
double carom_random_between(CaromRandom *random, double low, double high);
