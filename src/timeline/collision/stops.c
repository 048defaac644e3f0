/* Where stepping stops: just before and just after each collision, in either panel. The collisions
 * of one instant are its stages, and the panels go through theirs side by side. */
#include "timeline/collision/collision-timeline.h"
#include "timeline/collision/log.h"

#define MAX_STAGES 1000 /* a jam has millions */
#define STEPS_PER_STROBE 5

/* A search that runs out of work sets `pending`, and what it has found is then thrown away. */
typedef struct {
  CaromCollisionTimeline *timeline;
  uint64_t work;
  bool balls_only, pending;
} Search;

static const CaromCollision *fetch(Search *search, uint32_t panel, uint64_t index, double until) {
  const CaromCollision *collision = NULL;
  search->pending =
      search->pending || !carom_recording_fetch(search->timeline->recordings[panel], index, until,
                                                &search->work, &collision);
  return search->pending ? NULL : collision;
}

static const CaromCollision *fetch_next(Search *search, uint32_t panel, double until) {
  uint64_t index = search->timeline->stills[panel]->passed;
  if (!search->balls_only || search->pending)
    return fetch(search, panel, index, until);
  const CaromCollision *collision = NULL;
  search->pending = !carom_recording_fetch_between_balls(search->timeline->recordings[panel], index,
                                                         until, &search->work, &collision);
  return search->pending ? NULL : collision;
}

static CaromStopResult conclude(const Search *search, bool found) {
  if (search->pending)
    return CAROM_STOP_PENDING;
  return found ? CAROM_STOP_FOUND : CAROM_STOP_NONE;
}

static double get_slack(const Search *search, double time) {
  return carom_collision_timeline_get_slack(search->timeline, time);
}

/* How many collisions before `index` belong to the instant `at`. */
static uint32_t count_before(Search *search, uint32_t panel, uint64_t index, double at) {
  uint32_t count = 0;
  for (; count < MAX_STAGES && count < index; count++) {
    const CaromCollision *collision = fetch(search, panel, index - count - 1, INFINITY);
    if (!collision || collision->time < at - get_slack(search, at))
      break;
  }
  return count;
}

/* The time of the last collision from `index` on that comes by `until`; 0 if there is none. */
static double find_last_time(Search *search, uint32_t panel, uint64_t index, double until) {
  double time = 0;
  for (uint32_t i = 0; i < MAX_STAGES; i++) {
    const CaromCollision *collision = fetch(search, panel, index + i, until);
    if (!collision)
      break;
    time = collision->time;
  }
  return time;
}

/* Finds the instant of the next collision, and the index of each panel's next one there, which is
 * UINT64_MAX for a panel that has none. */
static bool find_next_instant(Search *search, double *at, uint64_t indices[CAROM_MAX_PANELS]) {
  uint32_t n_panels = search->timeline->n_panels;
  double until = INFINITY;
  for (uint32_t panel = 0; panel < n_panels; panel++) {
    const CaromCollision *next = fetch_next(search, panel, until);
    indices[panel] = next ? next->index : UINT64_MAX;
    if (next)
      until = fmin(until, next->time + get_slack(search, next->time) / 2);
  }
  *at = 0;
  for (uint32_t panel = 0; panel < n_panels; panel++) {
    if (indices[panel] != UINT64_MAX && fetch(search, panel, indices[panel], until))
      *at = fmax(*at, find_last_time(search, panel, indices[panel], until));
    else
      indices[panel] = UINT64_MAX;
  }
  return isfinite(until);
}

static bool find_forward(Search *search, CaromPlayhead *stop) {
  const CaromCollisionTimeline *timeline = search->timeline;
  CaromPlayhead now = timeline->base.playhead;
  bool before_one = false, before_two = false;
  for (uint32_t panel = 0; panel < timeline->n_panels; panel++) {
    const CaromStill *still = timeline->stills[panel];
    before_one |= still->next != NULL;
    before_two |= still->next && fetch(search, panel, still->passed + 1, now.at);
  }
  if (before_one) {
    *stop = (CaromPlayhead){now.at, before_two && now.stage < MAX_STAGES ? now.stage + 1 : 0};
    return true;
  }
  uint64_t indices[CAROM_MAX_PANELS];
  stop->stage = 1;
  return find_next_instant(search, &stop->at, indices);
}

static bool find_backward(Search *search, CaromPlayhead *stop) {
  const CaromCollisionTimeline *timeline = search->timeline;
  CaromPlayhead now = timeline->base.playhead;
  double latest = -INFINITY;
  for (uint32_t panel = 0; panel < timeline->n_panels; panel++) {
    const CaromStill *still = timeline->stills[panel];
    const CaromCollision *last = search->balls_only ? still->latest_between_balls : still->latest;
    if (last)
      latest = fmax(latest, last->time);
  }
  if (latest < now.at - get_slack(search, now.at)) {
    *stop = (CaromPlayhead){latest, 0};
    return isfinite(latest);
  }
  *stop = (CaromPlayhead){now.at, 1};
  for (uint32_t panel = 0; panel < timeline->n_panels; panel++) {
    uint32_t count = count_before(search, panel, timeline->stills[panel]->passed, now.at);
    stop->stage = MAX(stop->stage, count);
  }
  return true;
}

/* Steps fall on round times, or on whole frames. */
static bool find_step(const CaromCollisionTimeline *timeline, bool forward, CaromPlayhead *stop) {
  CaromPlayhead now = timeline->base.playhead;
  double rate = STEPS_PER_STROBE / timeline->strobe_interval;
  if (timeline->frame_rate > 0 && timeline->base.pace <= 1)
    rate = timeline->frame_rate;
  double steps = forward ? floor(now.at * rate + 1e-6) + 1 : ceil(now.at * rate - 1e-6) - 1;
  *stop = steps > 0 ? (CaromPlayhead){fmin(steps / rate, timeline->base.length), 0}
                    : CAROM_PLAYHEAD_START;
  return carom_playhead_compare(*stop, now) != 0;
}

CaromStopResult carom_collision_timeline_find_stop(CaromTimeline *timeline, CaromStride stride,
                                                   bool forward, uint64_t work,
                                                   CaromPlayhead *stop) {
  Search search = {(CaromCollisionTimeline *)timeline, work, stride == CAROM_STRIDE_BEAT};
  if (stride != CAROM_STRIDE_MARK && stride != CAROM_STRIDE_BEAT)
    return conclude(&search, find_step(search.timeline, forward, stop));
  bool found = forward ? find_forward(&search, stop) : find_backward(&search, stop);
  return conclude(&search, found);
}

CaromStopResult carom_timeline_find_next_contact(CaromTimeline *timeline, uint64_t work,
                                                 CaromPlayhead *stop) {
  Search search = {(CaromCollisionTimeline *)timeline, work, .balls_only = true};
  uint64_t indices[CAROM_MAX_PANELS] = {UINT64_MAX, UINT64_MAX};
  bool found = find_next_instant(&search, &stop->at, indices);
  stop->stage = MAX_STAGES;
  for (uint32_t panel = 0; panel < CAROM_MAX_PANELS; panel++) {
    if (indices[panel] == UINT64_MAX)
      continue;
    uint32_t stage = 1 + count_before(&search, panel, indices[panel], stop->at);
    stop->stage = MIN(stop->stage, stage);
  }
  if (carom_playhead_compare(*stop, timeline->playhead) < 0)
    *stop = timeline->playhead;
  return conclude(&search, found);
}

CaromStopResult carom_timeline_locate_collision(CaromTimeline *timeline, uint32_t panel,
                                                uint64_t index, uint64_t work,
                                                CaromPlayhead *stop) {
  Search search = {(CaromCollisionTimeline *)timeline, work};
  const CaromCollision *collision = fetch(&search, panel, index, INFINITY);
  if (!collision)
    return conclude(&search, false);
  *stop = (CaromPlayhead){collision->time, 0};
  /* The other panel may have the same collision a rounding error later. */
  if (search.timeline->n_panels > 1 && stop->at > 0)
    stop->at = fmin(stop->at + get_slack(&search, stop->at) / 2, timeline->length);
  if (fetch(&search, panel, index + 1, stop->at))
    stop->stage = count_before(&search, panel, index, stop->at) + 2;
  return conclude(&search, true);
}
