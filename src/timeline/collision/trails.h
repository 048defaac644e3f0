/* Where the balls have been, up to the playhead. So that the cost is bounded, a timeline follows
 * every ball of a small scene but only a few of a large one, and remembers only the recent past.
 *
 * Points are in the table's coordinates. For a panel that rides, they are carried along with the
 * observer, so that they show the path as the observer saw it and still end at the ball. */
#pragma once

#include "timeline/timeline.h"

#define CAROM_MAX_FOLLOWED 24

/* In a crowd: the first balls, which were there before it was filled in, and those added last. */
#define CAROM_FOLLOWED_FIRST 4u
#define CAROM_FOLLOWED_LAST 2u

typedef struct {
  uint32_t count;
  uint32_t balls[CAROM_MAX_FOLLOWED]; /* rising */
} CaromFollowed;

/* The balls that have trails, strobe pictures and graphs. */
const CaromFollowed *carom_timeline_get_followed(const CaromTimeline *timeline);

bool carom_timeline_follows(const CaromTimeline *timeline, uint32_t ball);

/* Translated, for a crowd: which balls are followed. */
char *carom_timeline_dup_followed_text(const CaromTimeline *timeline);

/* Each replaces the contents of `points` (CaromVec2), oldest first. They come back empty if the
 * ball, or the ball ridden, is not followed. A trail ends at the ball's present position. */
void carom_timeline_list_trail(const CaromTimeline *timeline, uint32_t panel, CaromRide ride,
                               uint32_t ball, GArray *points);
void carom_timeline_list_strobe(const CaromTimeline *timeline, uint32_t panel, CaromRide ride,
                                uint32_t ball, GArray *points);

/* Seconds between strobe pictures: a round number. */
double carom_timeline_get_strobe_interval(const CaromTimeline *timeline);
