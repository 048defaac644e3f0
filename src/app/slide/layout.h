/* Shares the body of a slide among its panels and their companions. It tries each way of setting
 * them in rows and columns, and takes that with the largest scene and the largest type. Lengths are
 * in pixels. */
#pragma once

#include "render/geometry.h"

#define CAROM_MAX_COMPANIONS 4

typedef struct {
  CaromVec2 size; /* in which it reads well */
  uint32_t tiles; /* of that size, in a row or a column; 0 is 1 */
  CaromRect rect; /* the result */
} CaromCompanion;

typedef struct {
  uint32_t count;
  CaromCompanion items[CAROM_MAX_COMPANIONS];
} CaromCompanions;

/* The panels are alike. Each has its scene and its own companions, between a caption and a note. */
typedef struct {
  uint32_t n_panels;
  double aspect;       /* of a scene: its width over its height */
  double least_width;  /* of a scene, below which its own type is small; may be 0 */
  double scene_margin; /* the height that a scene needs besides */
  double caption_height, note_height;
  CaromCompanions own, shared;

  /* The results, for the first panel; each next one lies `stride` further on. */
  CaromRect caption, scene, note;
  CaromVec2 stride;
} CaromSlideLayout;

/* The arrangement is chosen for `least_height`, so that it holds as the heading grows. */
void carom_slide_layout_place(CaromSlideLayout *layout, CaromRect body, double least_height);
