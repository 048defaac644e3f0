/* Where the energy and the momentum are at the playhead, as bars that the balls share. */
#pragma once

#include "render/painter.h"
#include "timeline/timeline-class.h"

/* What a whole bar stands for, unless the moment drawn has more. */
typedef struct {
  double energy;                        /* J */
  double least_momentum, most_momentum; /* kg·m/s, with 0 between them */
} CaromBarRange;

/* Over all that has been recorded. */
CaromBarRange carom_bars_find_range(const CaromTimeline *timeline, const CaromView *view);

void carom_bars_draw(const CaromPainter *painter, const CaromTimeline *timeline,
                     const CaromView *view, uint32_t panel, CaromBarRange range, CaromRect area);

/* A line for each bar. */
char *carom_bars_describe(const CaromTimeline *timeline, const CaromView *view, uint32_t panel);
