/* All that the window, the gallery and the presenter know of a lab. */
#pragma once

#include "app/slide/slide.h"

typedef struct {
  const char *id; /* the target of "win.lab" */
  void (*build)(CaromLabPage *page);
  const CaromSlideContents *slide;
  const char *model; /* for Ctrl+N */

  /* For a lesson's card. What is at work in a panel, in a few words; may be empty. */
  char *(*dup_method)(const CaromScene *scene, uint32_t panel);
  /* For a thumbnail: takes the details out of the view, and returns the panel to draw. */
  uint32_t (*simplify)(const CaromScene *scene, CaromView *view);
  /* Far enough into the run to tell lessons apart, recording no more than `work`. NULL shows the
   * start. */
  double (*find_typical_moment)(CaromTimeline *timeline, uint64_t work);
} CaromLabClass;

extern const CaromLabClass carom_lab_classes[CAROM_N_SCENE_KINDS];
