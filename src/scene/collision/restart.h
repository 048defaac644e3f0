/* "Start from Here": makes a moment of a run the new t = 0; see edit.h. */
#pragma once

#include "physics/engine.h"
#include "scene/scene.h"

/* What a scene cannot hold of that moment. */
typedef struct {
  uint32_t n_moved; /* balls that overlapped another or a wall, and took the nearest free place */
  bool came_apart;  /* stuck balls keep their places and velocity, but are joined no longer */
} CaromRestartLosses;

/* `states` has one element for each ball. Springs that have gone off stay spent. */
CaromScene *carom_edit_start_from(const CaromScene *scene, const CaromBallState *states,
                                  CaromRestartLosses *losses, GError **error);
