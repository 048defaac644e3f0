/* The faint paths shown while dragging: from t = 0 to just past the first collision between balls.
 * It takes a few milliseconds at most, whatever the scene, and needs no timeline. */
#pragma once

#include "scene/scene.h"

typedef struct {
  uint32_t ball;
  GArray *points;    /* CaromVec2: the start, each collision and the end */
  bool hits;         /* whether it takes part in that first collision... */
  CaromVec2 contact; /* ...and where its centre is then */
} CaromPreviewPath;

typedef struct {
  GArray *paths; /* CaromPreviewPath, of the balls that move; none in a very large scene */
} CaromPreview;

CaromPreview *carom_preview_new(const CaromScene *scene, uint32_t panel);
void carom_preview_free(CaromPreview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromPreview, carom_preview_free)
