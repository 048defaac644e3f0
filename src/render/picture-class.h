/* What each lab gives to draw its panels. */
#pragma once

#include "render/painter.h"
#include "timeline/timeline.h"

typedef struct {
  /* The panel at the timeline's playhead, with its line of totals below unless `bare`. */
  void (*draw)(const CaromPainter *painter, CaromRect area, CaromTimeline *timeline,
               const CaromView *view, uint32_t panel, bool bare);

  /* The width over the height at which the table or maze fills its area. */
  double (*get_aspect)(const CaromScene *scene);
} CaromPictureClass;
