/* What a timeline's samples tell: where the followed balls have been lately, and quantities against
 * time over all that has been recorded.
 *
 * Paths are in the table's coordinates. In another frame of reference they are carried along with
 * the observer, so that they show the path as the observer saw it and still end at the ball. */
#pragma once

#include "timeline/collision/collision-timeline.h"

/* The balls that have trails, strobe pictures and graphs. */
const CaromFollowed *carom_timeline_get_followed(const CaromTimeline *timeline);

bool carom_timeline_follows(const CaromTimeline *timeline, uint32_t ball);

/* Translated, for a crowd: which balls are followed. */
char *carom_timeline_dup_followed_text(const CaromTimeline *timeline);

/* Each replaces the contents of `points` (CaromVec2), oldest first. They come back empty if the
 * ball, or the frame's ball, is not followed. A trail ends at the ball's present position. */
void carom_timeline_list_trail(const CaromTimeline *timeline, uint32_t panel,
                               CaromReferenceFrame reference, uint32_t ball, GArray *points);
void carom_timeline_list_strobe(const CaromTimeline *timeline, uint32_t panel,
                                CaromReferenceFrame reference, uint32_t ball, GArray *points);

/* In place of a ball: total momentum and energy; the centre of mass for position and velocity. */
#define CAROM_SERIES_TOTAL UINT32_MAX

/* Replaces the contents of `points` with CaromVec2 of (time, value), to be joined by straight
 * lines. A step is two points with one time. There are at most four points for each of `columns`
 * equal parts of the timeline's length, and they keep its extremes. Empty if the ball, or the
 * frame's ball, is not among carom_timeline_get_followed(). */
void carom_timeline_list_series(const CaromTimeline *timeline, uint32_t panel,
                                CaromReferenceFrame reference, CaromGraphKind kind, uint32_t ball,
                                uint32_t columns, GArray *points);

static inline bool carom_graph_kind_has_area(CaromGraphKind kind) {
  return kind == CAROM_GRAPH_FORCE || kind == CAROM_GRAPH_ACCELERATION;
}

/* Force and acceleration are along a track, and on the table their sizes. They are the same in
 * every frame of reference, and leave out hits, which take no time. This lists the area under
 * either so far, with the hits as steps. Empty on the table, where that area means nothing. */
void carom_timeline_list_area(const CaromTimeline *timeline, uint32_t panel, CaromGraphKind kind,
                              uint32_t ball, uint32_t columns, GArray *points);

/* The same through the pulse of carom_state_find_pulse(), from span[0] to span[1] seconds after the
 * first touch, with a point at the playhead. On the table, force and acceleration are along the
 * normal. The total is that of the balls that collide, and any other ball has no points. */
void carom_state_list_pulse_series(const CaromPanelState *state, CaromReferenceFrame reference,
                                   CaromGraphKind kind, uint32_t ball, const double span[2],
                                   GArray *points, GArray *areas);
