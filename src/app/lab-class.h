/* All that the window, the gallery and the presenter know of a lab. */
#pragma once

#include "app/widgets/lab-page.h"

typedef struct {
  const char *id; /* the target of "win.lab" */
  void (*build)(CaromLabPage *page);
  CaromScene *(*new_scene)(void); /* for Ctrl+N */

  /* For a thumbnail: takes the details out of the view, and returns the panel to draw. */
  uint32_t (*simplify)(const CaromScene *scene, CaromView *view);
  /* Far enough into the run to tell lessons apart, recording no more than `work`. */
  double (*find_typical_moment)(CaromTimeline *timeline, uint64_t work);

  /* For presenting; NULL is for false. Whether the major marks after a minor one come by chance,
   * and whether the run is worth playing to its end under the answer. */
  bool (*goes_on_by_chance)(const CaromScene *scene, const CaromView *view);
  bool (*has_ending)(const CaromScene *scene, const CaromView *view);
} CaromLabClass;

extern const CaromLabClass carom_lab_classes[CAROM_N_SCENE_KINDS];
