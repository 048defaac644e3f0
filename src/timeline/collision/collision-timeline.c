#include "timeline/collision/collision-timeline.h"

#include "base/number.h"
#include "timeline/collision/pace.h"

#define MEMORY_BUDGET ((size_t)216 << 20) /* of 256 MB: the rest is for what malloc wastes */
#define STROBES_PER_SECOND_OF_PLAY 4
#define LEAST_STROBES 20
#define MOST_STROBES 20000

double carom_collision_timeline_get_slack(const CaromCollisionTimeline *self, double time) {
  /* A frame is shown from a billionth of a frame before its time, so the slack must be wider. */
  return 1e-10 * time + (self->frame_rate > 0 ? 1e-8 / self->frame_rate : 0);
}

static void destroy(CaromTimeline *timeline) {
  CaromCollisionTimeline *self = (CaromCollisionTimeline *)timeline;
  for (uint32_t panel = 0; panel < self->n_panels; panel++) {
    carom_still_free(self->stills[panel]);
    carom_recording_free(self->recordings[panel]);
  }
  g_clear_pointer(&self->comparer, carom_comparer_free);
  carom_scene_unref(timeline->scene);
  g_free(self);
}

static bool record(CaromTimeline *timeline, uint64_t work) {
  CaromCollisionTimeline *self = (CaromCollisionTimeline *)timeline;
  uint64_t half = work / 2, left = half;
  bool complete = !self->comparer || carom_comparer_advance(self->comparer, INFINITY, &left);
  work -= half - left;
  for (uint32_t panel = 0; panel < self->n_panels; panel++) {
    uint64_t share = work / self->n_panels;
    complete &= carom_recording_extend(self->recordings[panel],
                                       (CaromGoal){timeline->length, UINT64_MAX}, &share);
  }
  return complete;
}

static bool move_panel(CaromCollisionTimeline *self, uint32_t panel, CaromPlayhead to,
                       uint64_t *work) {
  return carom_recording_seek(self->recordings[panel], to,
                              carom_collision_timeline_get_slack(self, to.at), work);
}

static void show(CaromCollisionTimeline *self, CaromPlayhead playhead) {
  self->base.playhead = playhead;
  for (uint32_t panel = 0; panel < self->n_panels; panel++)
    carom_still_take(self->stills[panel], carom_recording_get_cursor(self->recordings[panel]),
                     playhead, carom_collision_timeline_get_slack(self, playhead.at));
}

static bool reach_waypoint(CaromCollisionTimeline *self, uint64_t *work) {
  for (uint32_t panel = 0; panel < self->n_panels; panel++)
    if (!move_panel(self, panel, self->waypoint, work))
      return false;
  if (self->comparer && !carom_comparer_advance(self->comparer, self->waypoint.at, work))
    return false;
  self->has_waypoint = false;
  show(self, self->waypoint);
  return true;
}

static CaromPlayhead clamp(const CaromTimeline *timeline, CaromPlayhead to) {
  if (to.at > timeline->length)
    return (CaromPlayhead){timeline->length, 0};
  return to.at >= 0 ? to : CAROM_PLAYHEAD_START;
}

static bool seek(CaromTimeline *timeline, CaromPlayhead to, uint64_t work) {
  CaromCollisionTimeline *self = (CaromCollisionTimeline *)timeline;
  to = clamp(timeline, to);
  if (self->has_waypoint && carom_playhead_compare(self->waypoint, to) <= 0 &&
      !reach_waypoint(self, &work))
    return false;
  if (carom_playhead_compare(timeline->playhead, to) == 0)
    return true;

  uint64_t share = work / self->n_panels, left = share;
  self->waypoint = to;
  self->has_waypoint = true;
  if (!move_panel(self, 0, to, &left)) {
    double reached = carom_engine_get_time(carom_recording_get_cursor(self->recordings[0])->engine);
    if (reached < to.at - carom_collision_timeline_get_slack(self, to.at))
      self->waypoint = (CaromPlayhead){reached, 0};
  }
  carom_work_spend(&work, share - left);
  return reach_waypoint(self, &work) && carom_playhead_compare(timeline->playhead, to) == 0;
}

static char *dup_clock_text(const CaromTimeline *timeline) {
  double time = timeline->playhead.at;
  if (timeline->pace != 1)
    return g_strdup_printf("t = %s s", carom_number_fixed(time, 4).text);
  /* Thousandths throughout, so that the text keeps its width while it plays. */
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  bool tiny = time > 0 && time < 0.0005;
  return g_strdup_printf("t = %s s", tiny ? carom_number_fixed(time, 3).text
                                          : g_ascii_formatd(text, sizeof text, "%.3f", time));
}

static char *dup_panel_title(const CaromTimeline *timeline, uint32_t panel) {
  return carom_scene_dup_panel_title(timeline->scene, panel);
}

static const CaromTimelineClass collision_timeline_class = {
    .free = destroy,
    .record = record,
    .seek = seek,
    .find_stop = carom_collision_timeline_find_stop,
    .list_marks = carom_collision_timeline_list_marks,
    .dup_clock_text = dup_clock_text,
    .dup_panel_title = dup_panel_title,
};

CaromTimeline *carom_collision_timeline_new(const CaromScene *scene, const CaromView *view) {
  CaromCollisionTimeline *self = g_new0(CaromCollisionTimeline, 1);
  double length = carom_scene_get_length(scene, view), pace = carom_scene_get_pace(scene);
  self->base = (CaromTimeline){.klass = &collision_timeline_class,
                               .scene = carom_scene_ref(scene),
                               .length = length,
                               .length_known = true,
                               .pace = pace};
  self->n_panels = scene->n_panels;
  self->strobe_interval =
      CLAMP(pace / STROBES_PER_SECOND_OF_PLAY, carom_number_round_step(length / MOST_STROBES),
            carom_number_round_step(length / LEAST_STROBES));
  CaromSetup setups[CAROM_MAX_PANELS];
  for (uint32_t panel = 0; panel < self->n_panels; panel++) {
    setups[panel] = carom_scene_get_setup(scene, panel);
    if (setups[panel].stepping == CAROM_STEPPING_FRAMES)
      self->frame_rate = scene->collision.frames.rate;
    self->recordings[panel] = carom_recording_new(&setups[panel], length, self->strobe_interval,
                                                  MEMORY_BUDGET / self->n_panels);
    self->stills[panel] = carom_still_new(self->recordings[panel]->head);
  }
  if (self->n_panels > 1)
    self->comparer = carom_comparer_new(setups, length);
  show(self, CAROM_PLAYHEAD_START);
  return &self->base;
}

const CaromFrame *carom_timeline_get_frame(const CaromTimeline *timeline, uint32_t panel) {
  return &carom_collision_timeline(timeline)->stills[panel]->frame;
}

const CaromComparison *carom_timeline_get_comparison(const CaromTimeline *timeline) {
  const CaromComparer *comparer = carom_collision_timeline(timeline)->comparer;
  return comparer ? carom_comparer_get_result(comparer) : NULL;
}
