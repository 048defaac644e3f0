/* Makes the timeline of a scene of either lab. timeline-class.h says what a timeline is. */
#pragma once

#include "base/progress.h"
#include "timeline/timeline-class.h"

/* Stands at the start. Quick for any scene. Of the view, only `length` and `look_inside` matter. */
CaromTimeline *carom_timeline_new(const CaromScene *scene, const CaromView *view);
void carom_timeline_free(CaromTimeline *timeline);

/* For threads other than the window's: seeks until it is there. False only if cancelled. */
bool carom_timeline_seek_fully(CaromTimeline *timeline, CaromPlayhead to,
                               const CaromProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromTimeline, carom_timeline_free)
