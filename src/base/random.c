#include "base/random.h"

CaromRandom carom_random_seeded(uint64_t seed) {
  return (CaromRandom){seed};
}

uint64_t carom_random_next(CaromRandom *random) {
  random->state += UINT64_C(0x9e3779b97f4a7c15);
  uint64_t bits = random->state;
  bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

uint32_t carom_random_below(CaromRandom *random, uint32_t bound) {
  /* The bias of the remainder is below 2⁻³². */
  return (uint32_t)(carom_random_next(random) % bound);
}

double carom_random_between(CaromRandom *random, double low, double high) {
  return low + (high - low) * ((double)(carom_random_next(random) >> 11) * 0x1p-53);
}
