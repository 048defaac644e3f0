#include "physics/setup.h"

#include <stddef.h>

const char *const carom_stepping_ids[] = {"exact", "frames", NULL};

double carom_setup_typical_speed(const CaromSetup *setup) {
  double sum = 0;
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    const CaromBall *ball = &setup->balls[i];
    sum += carom_vec2_dot(ball->velocity, ball->velocity) + 2 * ball->spring / ball->mass;
  }
  return setup->n_balls > 0 ? sqrt(sum / setup->n_balls) : 0;
}
