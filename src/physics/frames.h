/* Private to the engine: stepping by whole frames as both posts do, faults included. Each frame
 * answers the overlapping pairs in order, then the walls, then moves the balls and applies drag. */
#pragma once

#include "physics/disc-tree.h"
#include "physics/hit.h"

typedef enum { CAROM_FRAME_DONE, CAROM_FRAME_PAIRS, CAROM_FRAME_WALLS } CaromFramePhase;

/* All zeros is the start of a run. */
typedef struct {
  uint64_t count; /* of frames completed */

  /* How far the next frame has come. */
  CaromFramePhase phase;
  uint32_t ball;
  uint32_t other; /* its next partner, or its next wall */

  CaromList latched, overlapping; /* sorted pairs of the last frame, and of this one so far */

  /* For finding pairs; a copy makes its own. */
  CaromDiscTree *tree;
  uint64_t tree_made, tree_fitted; /* in which frames */
  CaromList found, struck;
} CaromFrames;

/* As carom_engine_advance. */
bool carom_frames_advance(CaromFrames *frames, CaromShift *shift, double until);

void carom_frames_copy(CaromFrames *copy, const CaromFrames *frames);
void carom_frames_clear(CaromFrames *frames);
size_t carom_frames_get_bytes(const CaromFrames *frames);
