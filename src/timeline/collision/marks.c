/* The ticks on the transport bar. */
#include "timeline/collision/collision-timeline.h"

typedef struct {
  const CaromCollisionTimeline *timeline;
  CaromMark *marks;
  uint32_t slots;
} Ruler;

static void place(const Ruler *ruler, CaromMark mark) {
  if (isnan(mark.at))
    return;
  uint32_t slot = (uint32_t)(mark.at / ruler->timeline->base.length * ruler->slots);
  CaromMark *held = &ruler->marks[MIN(slot, ruler->slots - 1)];
  /* Of one collision in two panels the later time is kept: both have had it by then. */
  bool same_instant =
      fabs(mark.at - held->at) <= carom_collision_timeline_get_slack(ruler->timeline, mark.at);
  bool better = same_instant ? mark.at > held->at : mark.at < held->at;
  if (isnan(held->at) || mark.kind > held->kind || (mark.kind == held->kind && better))
    *held = mark;
}

void carom_collision_timeline_list_marks(CaromTimeline *timeline, uint32_t slots, GArray *marks) {
  if (slots == 0)
    return;
  g_autofree CaromMark *held = g_new0(CaromMark, slots);
  Ruler ruler = {carom_collision_timeline(timeline), held, slots};
  for (uint32_t i = 0; i < slots; i++)
    held[i].at = NAN;

  for (uint32_t panel = 0; panel < ruler.timeline->n_panels; panel++) {
    const CaromRecording *recording = ruler.timeline->recordings[panel];
    for (size_t i = 0; i < CAROM_MARK_SLOTS; i++)
      place(&ruler, recording->marks[i]);
    if (carom_engine_get_status(recording->head->engine) != CAROM_RUN_OK)
      place(&ruler, (CaromMark){carom_engine_get_time(recording->head->engine), CAROM_MARK_ALERT});
  }
  const CaromComparison *comparison = carom_timeline_get_comparison(timeline);
  if (comparison && comparison->diverges)
    place(&ruler, (CaromMark){comparison->time, CAROM_MARK_ALERT});

  for (uint32_t i = 0; i < slots; i++)
    if (!isnan(held[i].at))
      g_array_append_val(marks, held[i]);
}
