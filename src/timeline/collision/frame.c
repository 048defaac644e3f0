#include "timeline/collision/frame.h"

#include "physics/method.h"
#include "physics/overlap.h"

/* In a heap of overlapping balls there are far more pairs than balls. */
#define PAIRS_PER_BALL 200

typedef struct {
  bool *flags;
  uint64_t pairs_left;
} Overlaps;

static bool flag_pair(uint32_t first, uint32_t second, void *data) {
  Overlaps *overlaps = data;
  overlaps->flags[first] = overlaps->flags[second] = true;
  return --overlaps->pairs_left > 0;
}

bool *carom_frame_dup_overlaps(const CaromFrame *frame) {
  const CaromSetup *setup = &frame->setup;
  if (setup->n_balls == 0 || (setup->stepping == CAROM_STEPPING_EXACT && setup->method->respond))
    return NULL;
  g_autofree CaromBall *balls = g_memdup2(setup->balls, setup->n_balls * sizeof *balls);
  for (uint32_t i = 0; i < setup->n_balls; i++)
    balls[i].position = frame->balls[i].position;
  Overlaps overlaps = {g_new0(bool, setup->n_balls), (uint64_t)PAIRS_PER_BALL * setup->n_balls};
  carom_overlaps_visit(balls, setup->n_balls, 1 - CAROM_OVERLAP_ALLOWANCE, flag_pair, &overlaps);
  return overlaps.flags;
}
