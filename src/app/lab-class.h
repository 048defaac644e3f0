/* All that the window, the gallery and the presenter know of a lab. */
#pragma once

#include "app/slide/slide.h"

typedef struct {
  const char *id; /* the target of "win.lab" */
  void (*build)(CaromLabPage *page);
  const CaromSlideContents *slide;
  const char *model; /* for Ctrl+N */

  /* For a lesson's card. What is at work in a panel, in a few words. */
  char *(*dup_method)(const CaromScene *scene, uint32_t panel);
  /* For a thumbnail: takes the details out of the view, and returns the panel to draw. */
  uint32_t (*simplify)(const CaromScene *scene, CaromView *view);
  /* A moment that tells lessons apart, found by recording no more than `work`. */
  CaromPlayhead (*find_typical_moment)(CaromTimeline *timeline, uint64_t work);
} CaromLabClass;

extern const CaromLabClass carom_lab_classes[CAROM_N_SCENE_KINDS];
