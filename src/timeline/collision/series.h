/* Quantities against time, for graphs, over all that has been recorded so far. */
#pragma once

#include "timeline/collision/trails.h"

/* In place of a ball: total momentum and energy; the centre of mass for position and velocity. */
#define CAROM_SERIES_TOTAL UINT32_MAX

/* Replaces the contents of `points` with CaromVec2 of (time, value), to be joined by straight
 * lines. A step is two points with one time. There are at most four points for each of `columns`
 * equal parts of the timeline's length, and they keep its extremes. Empty if the ball, or the ball
 * ridden, is not among carom_timeline_get_followed(). */
void carom_timeline_list_series(const CaromTimeline *timeline, uint32_t panel, CaromRide ride,
                                CaromGraphKind kind, uint32_t ball, uint32_t columns,
                                GArray *points);

/* Changes whenever more has been recorded, so that series, logs and the comparison can be kept
 * until then. It means nothing from one timeline to another. */
uint64_t carom_timeline_get_revision(const CaromTimeline *timeline);
