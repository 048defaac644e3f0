#include "timeline/collision/collision-timeline.h"

#include "base/number.h"
#include "physics/working.h"
#include "timeline/collision/pace.h"
#include "timeline/collision/pulse.h"
#include "timeline/collision/record/recording.h"

#define MEMORY_BUDGET ((size_t)216 << 20) /* of 256 MB: the rest is for what malloc wastes */
#define STROBES_PER_SECOND_OF_PLAY 4
#define LEAST_STROBES 20
#define MOST_STROBES 20000

/* A panel at the playhead. It owns all that it shows, so that the cursors are free to move on. */
typedef struct {
  CaromPanelState state;
  CaromBallState *balls;
  CaromTrackState track;
  CaromSamples recent;
  uint64_t passed;
  double start_momenta;                           /* the sum of their sizes */
  CaromCollision *next, *latest, *main_collision; /* each may be NULL */
  CaromSample *before_main;                       /* just before `main_collision`, or NULL */
} ShownPanel;

typedef struct {
  CaromTimeline base;
  uint32_t n_panels;
  CaromRecording *recordings[CAROM_MAX_PANELS];
  ShownPanel *shown[CAROM_MAX_PANELS];
  CaromComparer *comparer; /* NULL with one panel */
  double strobe_interval;
  double frame_rate;   /* 0 unless a panel steps by frames */
  double contact_time; /* the longer panel's */

  /* Where the first panel got to when a seek ran out of work. The others follow it there before it
   * goes on, so that what is shown is always one moment. */
  bool has_waypoint;
  CaromPlayhead waypoint;
} CollisionTimeline;

static const CollisionTimeline *downcast(const CaromTimeline *base) {
  g_assert(base->scene->kind == CAROM_SCENE_COLLISION);
  return (const CollisionTimeline *)base;
}

/* Collisions this close to `time` share its instant: panels that agree still round differently. */
static double get_slack(const CollisionTimeline *self, double time) {
  /* A frame is shown from a billionth of a frame before its time, so the slack must be wider. */
  return 1e-10 * time + (self->frame_rate > 0 ? 1e-8 / self->frame_rate : 0);
}

/* The size of the momenta that make up the total, which may itself be zero. */
static double sum_momenta(const CaromPanelState *state) {
  double sum = 0;
  for (uint32_t i = 0; i < state->setup.n_balls; i++)
    sum += state->setup.balls[i].mass * carom_vec2_length(state->balls[i].velocity);
  return sum;
}

static ShownPanel *new_shown(const CaromCursor *start) {
  ShownPanel *shown = g_new0(ShownPanel, 1);
  CaromPanelState *state = &shown->state;
  state->setup = start->sampler->setup;
  state->balls = shown->balls = g_new0(CaromBallState, state->setup.n_balls);
  state->recent = &shown->recent;
  state->typical_speed = carom_setup_typical_speed(&state->setup);
  carom_engine_read(start->engine, shown->balls, &state->start);
  shown->start_momenta = sum_momenta(state);
  return shown;
}

static void forget(ShownPanel *shown) {
  carom_samples_clear(&shown->recent);
  g_clear_pointer(&shown->before_main, g_free);
  g_clear_pointer(&shown->next, carom_collision_free);
  g_clear_pointer(&shown->latest, carom_collision_free);
  g_clear_pointer(&shown->main_collision, carom_collision_free);
}

static void free_shown(ShownPanel *shown) {
  forget(shown);
  g_free(shown->balls);
  g_free(shown);
}

static CaromCollision *dup_if_any(const CaromCollision *collision) {
  return collision ? carom_collision_dup(collision) : NULL;
}

static const CaromCollision *choose_explained(const ShownPanel *shown, CaromPlayhead playhead) {
  if (playhead.stage == 0 && shown->latest && carom_collision_is_major(shown->latest))
    return shown->main_collision;
  /* A body's last turn says less than the bounce that has followed it. */
  if (!shown->state.just_before && shown->main_collision &&
      shown->main_collision->wall != CAROM_WALL_NONE)
    return shown->latest;
  const CaromCollision *choices[] = {shown->state.just_after, shown->state.just_before,
                                     shown->main_collision};
  for (size_t i = 0; i < G_N_ELEMENTS(choices); i++)
    if (choices[i])
      return choices[i];
  return shown->latest;
}

static void copy_from_cursor(ShownPanel *shown, const CaromCursor *cursor, CaromPlayhead playhead,
                             double slack) {
  forget(shown);
  carom_samples_init_copy(&shown->recent, &cursor->recent);
  shown->passed = cursor->passed;
  shown->before_main =
      g_memdup2(carom_cursor_get_before_main(cursor), cursor->sampler->sample_bytes);
  shown->next = playhead.stage > 0 ? carom_cursor_dup_next(cursor, playhead.at) : NULL;
  shown->latest = dup_if_any(carom_cursor_get_latest(cursor));
  shown->main_collision = dup_if_any(carom_cursor_get_main_collision(cursor));

  CaromPanelState *state = &shown->state;
  carom_engine_read(cursor->engine, shown->balls, &state->totals);
  state->track = carom_engine_read_track(cursor->engine, &shown->track) ? &shown->track : NULL;
  state->time = carom_engine_get_time(cursor->engine);
  state->status = carom_engine_get_status(cursor->engine);
  state->momentum_scale = fmax(shown->start_momenta, sum_momenta(state));
  state->energy_scale = fmax(state->start.energy + state->totals.ledger.energy[CAROM_OWNER_SPRING],
                             state->totals.energy);
  carom_setup_widen_scales(&state->setup, &state->momentum_scale, &state->energy_scale);
  state->just_before = shown->next;
  state->just_after =
      shown->latest && shown->latest->time >= state->time - slack ? shown->latest : NULL;
  state->explained = choose_explained(shown, playhead);
}

/* Look Inside. */

#define STEPS_INSIDE 20

static CaromPulse get_pulse(const ShownPanel *shown) {
  return carom_pulse_of(shown->next, carom_setup_get_shown_contact_time(&shown->state.setup));
}

/* Moves a panel that stands just before a collision so far into it. */
static void enter_collision(ShownPanel *shown, double share, double contact_time) {
  const CaromPulse pulse = get_pulse(shown);
  CaromPanelState *state = &shown->state;
  bool at_stop = share == pulse.compression_time / contact_time;
  state->inside = at_stop ? pulse.compression_time : share * contact_time;
  state->explained = shown->next;
  state->just_after = NULL;
  for (uint32_t i = 0; i < shown->next->impact.n_parties; i++) {
    const CaromParty *party = &shown->next->impact.parties[i];
    const CaromVec2 velocity = carom_pulse_get_velocity(&pulse, party, state->inside);
    shown->balls[party->ball].velocity = velocity;
    for (uint32_t ball = 0; party->n_joined > 1 && ball < state->setup.n_balls; ball++)
      if (shown->balls[ball].body == shown->balls[party->ball].body)
        shown->balls[ball].velocity = velocity;
  }
}

/* Narrows `*stop` down to the nearest greatest compression of the collisions that the playhead
 * stands before or in. */
static void find_compression(const CollisionTimeline *timeline, bool forward, CaromPlayhead *stop) {
  const int direction = forward ? 1 : -1;
  for (uint32_t panel = 0; panel < timeline->n_panels; panel++) {
    if (!carom_collision_has_pulse(timeline->shown[panel]->next))
      continue;
    CaromPlayhead peak = timeline->base.playhead;
    peak.inside = get_pulse(timeline->shown[panel]).compression_time / timeline->contact_time;
    if (carom_playhead_compare(peak, timeline->base.playhead) == direction &&
        carom_playhead_compare(*stop, peak) == direction)
      *stop = peak;
  }
}

/* Where stepping stops: just before and just after each collision, in either panel. The collisions
 * of one instant are its stages, and the panels go through theirs side by side. */

#define MAX_STAGES 1000 /* a jam has millions */
#define STEPS_PER_STROBE 5

/* A search that runs out of work sets `pending`, and what it has found is then thrown away. */
typedef struct {
  CollisionTimeline *timeline;
  uint64_t work;
  bool balls_only, pending;
  bool impacts_only; /* of those between balls */
} Search;

static const CaromCollision *fetch(Search *search, uint32_t panel, uint64_t index, double until) {
  const CaromCollision *collision = NULL;
  search->pending =
      search->pending || !carom_recording_fetch(search->timeline->recordings[panel], index, until,
                                                &search->work, &collision);
  return search->pending ? NULL : collision;
}

static const CaromCollision *fetch_next(Search *search, uint32_t panel, double until) {
  uint64_t index = search->timeline->shown[panel]->passed;
  if (!search->balls_only || search->pending)
    return fetch(search, panel, index, until);
  const CaromCollision *collision = NULL;
  for (uint32_t i = 0; i < MAX_STAGES; i++, index = collision->index + 1) {
    search->pending = !carom_recording_fetch_between_balls(search->timeline->recordings[panel],
                                                           index, until, &search->work, &collision);
    if (search->pending || !collision)
      return NULL;
    if (!search->impacts_only || carom_collision_is_impact(collision))
      return collision;
  }
  return NULL;
}

static CaromStopResult conclude(const Search *search, bool found) {
  if (search->pending)
    return CAROM_STOP_PENDING;
  return found ? CAROM_STOP_FOUND : CAROM_STOP_NONE;
}

/* How many collisions before `index` belong to the instant `at`. */
static uint32_t count_before(Search *search, uint32_t panel, uint64_t index, double at) {
  uint32_t count = 0;
  for (; count < MAX_STAGES && count < index; count++) {
    const CaromCollision *collision = fetch(search, panel, index - count - 1, INFINITY);
    if (!collision || collision->time < at - get_slack(search->timeline, at))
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
      until = fmin(until, next->time + get_slack(search->timeline, next->time) / 2);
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

/* Nothing jumps in a named event, so there is no stop just before an instant that opens with one.
 * `indices` are of each panel's first collision there, or UINT64_MAX. */
static bool opens_with_impact(Search *search, const uint64_t indices[CAROM_MAX_PANELS], double at) {
  for (uint32_t panel = 0; panel < search->timeline->n_panels; panel++) {
    const CaromCollision *first =
        indices[panel] != UINT64_MAX ? fetch(search, panel, indices[panel], at) : NULL;
    if (first && carom_collision_is_impact(first))
      return true;
  }
  return false;
}

/* The time of the last stop that comes before collision `index`; −∞ if there is none. */
static double find_earlier_time(Search *search, uint32_t panel, uint64_t index) {
  for (uint32_t i = 1; i <= MAX_STAGES && i <= index; i++) {
    const CaromCollision *collision = fetch(search, panel, index - i, INFINITY);
    if (collision && (!search->balls_only || carom_collision_is_major(collision)))
      return collision->time;
  }
  return -INFINITY;
}

static bool find_forward(Search *search, CaromPlayhead *stop) {
  const CollisionTimeline *timeline = search->timeline;
  CaromPlayhead now = timeline->base.playhead;
  bool before_one = false, before_two = false;
  for (uint32_t panel = 0; panel < timeline->n_panels; panel++) {
    const ShownPanel *shown = timeline->shown[panel];
    before_one |= shown->next != NULL;
    before_two |= shown->next && fetch(search, panel, shown->passed + 1, now.at);
  }
  if (before_one) {
    *stop = (CaromPlayhead){now.at, before_two && now.stage < MAX_STAGES ? now.stage + 1 : 0};
    return true;
  }
  uint64_t indices[CAROM_MAX_PANELS] = {UINT64_MAX, UINT64_MAX};
  if (!find_next_instant(search, &stop->at, indices))
    return false;
  stop->stage = opens_with_impact(search, indices, stop->at);
  for (uint32_t panel = 0; panel < timeline->n_panels && stop->stage == 0; panel++)
    if (indices[panel] != UINT64_MAX && fetch(search, panel, indices[panel] + 1, stop->at))
      stop->stage = 2;
  return true;
}

static bool find_backward(Search *search, CaromPlayhead *stop) {
  const CollisionTimeline *timeline = search->timeline;
  CaromPlayhead now = timeline->base.playhead;
  double latest = -INFINITY;
  for (uint32_t panel = 0; panel < timeline->n_panels; panel++) {
    const ShownPanel *shown = timeline->shown[panel];
    const CaromCollision *last = search->balls_only ? shown->main_collision : shown->latest;
    if (last)
      latest = fmax(latest, last->time);
  }
  if (latest < now.at - get_slack(search->timeline, now.at)) {
    *stop = (CaromPlayhead){latest, 0};
    return isfinite(latest);
  }
  *stop = (CaromPlayhead){now.at, 1};
  uint64_t firsts[CAROM_MAX_PANELS] = {UINT64_MAX, UINT64_MAX};
  for (uint32_t panel = 0; panel < timeline->n_panels; panel++) {
    uint32_t count = count_before(search, panel, timeline->shown[panel]->passed, now.at);
    stop->stage = MAX(stop->stage, count);
    firsts[panel] = timeline->shown[panel]->passed - count;
  }
  if (stop->stage > 1 || opens_with_impact(search, firsts, now.at))
    return true;
  *stop = (CaromPlayhead){-INFINITY, 0};
  for (uint32_t panel = 0; panel < timeline->n_panels; panel++)
    stop->at = fmax(stop->at, find_earlier_time(search, panel, firsts[panel]));
  return isfinite(stop->at);
}

/* Steps fall on round times, or on whole frames. */
static bool find_step(const CollisionTimeline *timeline, bool forward, CaromPlayhead *stop) {
  CaromPlayhead now = timeline->base.playhead;
  double rate = STEPS_PER_STROBE / timeline->strobe_interval;
  if (timeline->frame_rate > 0 && timeline->base.pace <= 1)
    rate = timeline->frame_rate;
  double steps = forward ? floor(now.at * rate + 1e-6) + 1 : ceil(now.at * rate - 1e-6) - 1;
  *stop = steps > 0 ? (CaromPlayhead){fmin(steps / rate, timeline->base.length), 0}
                    : CAROM_PLAYHEAD_START;
  return carom_playhead_compare(*stop, now) != 0;
}

/* Going back from just after a collision, its last greatest compression comes before `*stop`. */
static void reenter(Search *search, bool by_steps, CaromPlayhead *stop) {
  const CollisionTimeline *timeline = search->timeline;
  for (uint32_t panel = 0; panel < timeline->n_panels; panel++) {
    const CaromPanelState *state = &timeline->shown[panel]->state;
    if (!carom_collision_has_pulse(state->just_after))
      continue;
    const CaromPulse pulse =
        carom_pulse_of(state->just_after, carom_setup_get_shown_contact_time(&state->setup));
    stop->inside =
        by_steps ? 1 : fmax(stop->inside, pulse.compression_time / timeline->contact_time);
  }
}

/* With Look Inside, every stride stops at collisions and within them. */
static bool find_magnified(Search *search, bool by_steps, bool forward, CaromPlayhead *stop) {
  const CollisionTimeline *timeline = search->timeline;
  const CaromPlayhead now = timeline->base.playhead;
  if (forward ? !timeline->base.in_contact : now.inside == 0) {
    CaromPlayhead step = {0};
    bool found = forward ? find_forward(search, stop) : find_backward(search, stop);
    if (found && !forward && stop->stage > 0)
      reenter(search, by_steps, stop);
    if (!by_steps || !find_step(timeline, forward, &step))
      return found;
    if (!found || carom_playhead_compare(*stop, step) == (forward ? 1 : -1))
      *stop = step;
    return true;
  }
  double steps = forward ? floor(now.inside * STEPS_INSIDE + 1e-6) + 1
                         : ceil(now.inside * STEPS_INSIDE - 1e-6) - 1;
  *stop =
      (CaromPlayhead){now.at, now.stage, .inside = by_steps ? fmax(steps, 0) / STEPS_INSIDE : 0};
  if (forward && (!by_steps || steps > STEPS_INSIDE))
    find_forward(search, stop);
  find_compression(timeline, forward, stop);
  return true;
}

static CaromStopResult find_stop(CaromTimeline *timeline, CaromStride stride, bool forward,
                                 uint64_t work, CaromPlayhead *stop) {
  Search search = {(CollisionTimeline *)timeline, work, stride == CAROM_STRIDE_BEAT};
  /* On a slope, the lower wall is the floor, and a bounce on it is what the scene is about. */
  search.balls_only &= timeline->scene->collision.table.slope == 0;
  *stop = (CaromPlayhead){0};
  if (timeline->magnifies) {
    /* A ball that is alone has only the walls to collide with. */
    search.balls_only &= timeline->scene->collision.balls->count > 1;
    bool by_steps = stride != CAROM_STRIDE_MARK && stride != CAROM_STRIDE_BEAT;
    return conclude(&search, find_magnified(&search, by_steps, forward, stop));
  }
  if (stride != CAROM_STRIDE_MARK && stride != CAROM_STRIDE_BEAT)
    return conclude(&search, find_step(search.timeline, forward, stop));
  bool found = forward ? find_forward(&search, stop) : find_backward(&search, stop);
  return conclude(&search, found);
}

CaromStopResult carom_timeline_find_next_contact(CaromTimeline *timeline, uint64_t work,
                                                 CaromPlayhead *stop) {
  Search search = {(CollisionTimeline *)timeline, work, .balls_only = true, .impacts_only = true};
  uint64_t indices[CAROM_MAX_PANELS] = {UINT64_MAX, UINT64_MAX};
  *stop = (CaromPlayhead){0};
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
  Search search = {(CollisionTimeline *)timeline, work};
  const CaromCollision *collision = fetch(&search, panel, index, INFINITY);
  if (!collision)
    return conclude(&search, false);
  *stop = (CaromPlayhead){collision->time, 0};
  /* The other panel may have the same collision a rounding error later. */
  if (search.timeline->n_panels > 1 && stop->at > 0)
    stop->at = fmin(stop->at + get_slack(search.timeline, stop->at) / 2, timeline->length);
  if (fetch(&search, panel, index + 1, stop->at))
    stop->stage = count_before(&search, panel, index, stop->at) + 2;
  return conclude(&search, true);
}

CaromStopResult carom_timeline_locate_entrance(CaromTimeline *timeline, uint32_t panel,
                                               uint64_t index, uint64_t work, CaromPlayhead *stop) {
  CaromStopResult result = carom_timeline_locate_collision(timeline, panel, index, work, stop);
  if (result != CAROM_STOP_FOUND)
    return result;
  Search search = {(CollisionTimeline *)timeline, work};
  stop->stage = 1 + count_before(&search, panel, index, stop->at);
  return conclude(&search, true);
}

typedef struct {
  const CollisionTimeline *timeline;
  CaromMark *marks;
  uint32_t slots;
} MarkSlots;

static void place(const MarkSlots *row, CaromMark mark) {
  if (isnan(mark.at))
    return;
  uint32_t slot = (uint32_t)(mark.at / row->timeline->base.length * row->slots);
  CaromMark *held = &row->marks[MIN(slot, row->slots - 1)];
  /* Of one collision in two panels the later time is kept: both have had it by then. */
  bool same_instant = fabs(mark.at - held->at) <= get_slack(row->timeline, mark.at);
  bool better = same_instant ? mark.at > held->at : mark.at < held->at;
  if (isnan(held->at) || mark.kind > held->kind || (mark.kind == held->kind && better))
    *held = mark;
}

static void list_marks(CaromTimeline *timeline, uint32_t slots, GArray *marks) {
  if (slots == 0)
    return;
  g_autofree CaromMark *held = g_new0(CaromMark, slots);
  MarkSlots row = {downcast(timeline), held, slots};
  for (uint32_t i = 0; i < slots; i++)
    held[i].at = NAN;

  for (uint32_t panel = 0; panel < row.timeline->n_panels; panel++) {
    const CaromRecording *recording = row.timeline->recordings[panel];
    for (size_t i = 0; i < CAROM_MARK_SLOTS; i++)
      place(&row, recording->marks[i]);
    if (carom_engine_get_status(recording->head->engine) != CAROM_RUN_OK)
      place(&row, (CaromMark){carom_engine_get_time(recording->head->engine), CAROM_MARK_ALERT});
  }
  const CaromComparison *comparison = carom_timeline_get_comparison(timeline);
  if (comparison && comparison->diverges)
    place(&row, (CaromMark){comparison->time, CAROM_MARK_ALERT});

  for (uint32_t i = 0; i < slots; i++)
    if (!isnan(held[i].at))
      g_array_append_val(marks, held[i]);
}

static void destroy(CaromTimeline *timeline) {
  CollisionTimeline *self = (CollisionTimeline *)timeline;
  for (uint32_t panel = 0; panel < self->n_panels; panel++) {
    free_shown(self->shown[panel]);
    carom_recording_free(self->recordings[panel]);
  }
  g_clear_pointer(&self->comparer, carom_comparer_free);
  carom_scene_unref(timeline->scene);
  g_free(self);
}

static bool record(CaromTimeline *timeline, uint64_t work) {
  CollisionTimeline *self = (CollisionTimeline *)timeline;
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

static bool move_panel(CollisionTimeline *self, uint32_t panel, CaromPlayhead to, uint64_t *work) {
  return carom_recording_seek(self->recordings[panel], to, get_slack(self, to.at), work);
}

static void show(CollisionTimeline *self, CaromPlayhead playhead) {
  self->base.playhead = playhead;
  self->base.in_contact = false;
  for (uint32_t panel = 0; panel < self->n_panels; panel++) {
    ShownPanel *shown = self->shown[panel];
    copy_from_cursor(shown, carom_recording_get_cursor(self->recordings[panel]), playhead,
                     get_slack(self, playhead.at));
    shown->state.inside = 0;
    if (!self->base.magnifies || !carom_collision_has_pulse(shown->next))
      continue;
    self->base.in_contact = true;
    if (playhead.inside > 0)
      enter_collision(shown, playhead.inside, self->contact_time);
  }
}

static bool reach_waypoint(CollisionTimeline *self, uint64_t *work) {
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
  to.inside = timeline->magnifies && to.stage > 0 ? CLAMP(to.inside, 0, 1) : 0;
  return to.at >= 0 ? to : CAROM_PLAYHEAD_START;
}

static bool seek(CaromTimeline *timeline, CaromPlayhead to, uint64_t work) {
  CollisionTimeline *self = (CollisionTimeline *)timeline;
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
    /* A replay from a snapshot is not shown on the way forward: the clock would run backwards. */
    bool replays = reached < timeline->playhead.at && to.at >= timeline->playhead.at;
    if (!replays && reached < to.at - get_slack(self, to.at))
      self->waypoint = (CaromPlayhead){reached, 0};
  }
  carom_work_spend(&work, share - left);
  return reach_waypoint(self, &work) && carom_playhead_compare(timeline->playhead, to) == 0;
}

static char *dup_clock_text(const CaromTimeline *timeline) {
  double time = timeline->playhead.at;
  if (timeline->playhead.inside > 0 && timeline->in_contact)
    return g_strdup_printf(
        "Δt = %s s",
        carom_number_fixed(timeline->playhead.inside * downcast(timeline)->contact_time, 3).text);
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
    .find_stop = find_stop,
    .list_marks = list_marks,
    .dup_clock_text = dup_clock_text,
    .dup_panel_title = dup_panel_title,
};

CaromTimeline *carom_collision_timeline_new(const CaromScene *scene, const CaromView *view,
                                            double strobe_interval) {
  CollisionTimeline *self = g_new0(CollisionTimeline, 1);
  double length = carom_scene_get_length(scene, view), pace = carom_scene_get_pace(scene);
  self->base = (CaromTimeline){.klass = &collision_timeline_class,
                               .scene = carom_scene_ref(scene),
                               .length = length,
                               .length_known = true,
                               .pace = pace,
                               .magnifies = view && view->collision.look_inside};
  self->n_panels = scene->n_panels;
  self->strobe_interval =
      strobe_interval > 0
          ? fmax(strobe_interval, carom_number_round_step(length / MOST_STROBES))
          : CLAMP(pace / STROBES_PER_SECOND_OF_PLAY, carom_number_round_step(length / MOST_STROBES),
                  carom_number_round_step(length / LEAST_STROBES));
  CaromSetup setups[CAROM_MAX_PANELS];
  for (uint32_t panel = 0; panel < self->n_panels; panel++) {
    setups[panel] = carom_scene_get_setup(scene, panel);
    if (setups[panel].stepping == CAROM_STEPPING_FRAMES)
      self->frame_rate = scene->collision.frames.rate;
    if (self->base.magnifies)
      self->contact_time =
          fmax(self->contact_time, carom_setup_get_shown_contact_time(&setups[panel]));
    self->recordings[panel] = carom_recording_new(&setups[panel], length, self->strobe_interval,
                                                  MEMORY_BUDGET / self->n_panels);
    self->shown[panel] = new_shown(self->recordings[panel]->head);
  }
  if (self->n_panels > 1)
    self->comparer = carom_comparer_new(setups, length);
  show(self, CAROM_PLAYHEAD_START);
  return &self->base;
}

const CaromPanelState *carom_timeline_get_state(const CaromTimeline *timeline, uint32_t panel) {
  return &downcast(timeline)->shown[panel]->state;
}

/* Of the frame's ball, before the collision that the panel stands inside. */
static CaromVec2 find_velocity_before(const CaromPanelState *state, CaromReferenceFrame reference) {
  const CaromImpact *impact = &state->just_before->impact;
  for (uint32_t i = 0; reference.ball < state->setup.n_balls && i < impact->n_parties; i++)
    if (state->balls[impact->parties[i].ball].body == state->balls[reference.ball].body)
      return impact->parties[i].before;
  return carom_state_get_observer(state, reference).velocity;
}

CaromWorking *carom_timeline_new_working(const CaromTimeline *timeline, const CaromView *view,
                                         uint32_t panel) {
  const ShownPanel *shown = downcast(timeline)->shown[panel];
  const CaromPanelState *state = &shown->state;
  if (!state->explained)
    return NULL;
  CaromReferenceFrame reference = view->collision.reference_frames[panel];
  CaromVec2 origin, velocity;
  if (state->inside > 0 && reference.kind == CAROM_REFERENCE_BALL)
    velocity = find_velocity_before(state, reference);
  else if (state->explained == state->just_before)
    velocity = carom_state_get_observer(state, reference).velocity;
  else if (!shown->before_main ||
           !carom_sampler_observe(&downcast(timeline)->recordings[panel]->sampler,
                                  shown->before_main, reference, &origin, &velocity))
    velocity = carom_vec2(NAN, NAN);
  CaromSetup setup = state->setup;
  if (timeline->magnifies)
    setup.contact_time = carom_setup_get_shown_contact_time(&setup);
  return carom_working_new_in_frame(&setup, state->explained, reference, velocity,
                                    view->collision.digits, view->collision.show);
}

const CaromComparison *carom_timeline_get_comparison(const CaromTimeline *timeline) {
  const CaromComparer *comparer = downcast(timeline)->comparer;
  return comparer ? carom_comparer_get_result(comparer) : NULL;
}

double carom_timeline_get_strobe_interval(const CaromTimeline *timeline) {
  return downcast(timeline)->strobe_interval;
}

double carom_timeline_get_contact_time(const CaromTimeline *timeline) {
  return downcast(timeline)->contact_time;
}

uint64_t carom_timeline_get_revision(const CaromTimeline *timeline) {
  const CollisionTimeline *self = downcast(timeline);
  const CaromComparison *comparison = carom_timeline_get_comparison(timeline);
  uint64_t revision = comparison ? comparison->finished + comparison->ball_collisions : 0;
  for (uint32_t panel = 0; panel < self->n_panels; panel++)
    revision += carom_samples_count(&self->recordings[panel]->history) +
                self->recordings[panel]->head->passed;
  return revision;
}

const CaromRecording *carom_timeline_get_recording(const CaromTimeline *timeline, uint32_t panel) {
  return downcast(timeline)->recordings[panel];
}

uint64_t carom_timeline_count_collisions(const CaromTimeline *timeline, uint32_t panel) {
  return downcast(timeline)->recordings[panel]->head->passed;
}

uint64_t carom_timeline_count_passed(const CaromTimeline *timeline, uint32_t panel) {
  return downcast(timeline)->shown[panel]->passed;
}

const CaromCollision *carom_timeline_fetch_collision(CaromTimeline *timeline, uint32_t panel,
                                                     uint64_t index, uint64_t work) {
  const CaromCollision *collision = NULL;
  carom_recording_fetch(downcast(timeline)->recordings[panel], index, INFINITY, &work, &collision);
  return collision;
}
