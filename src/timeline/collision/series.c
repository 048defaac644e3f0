#include "timeline/collision/series.h"

#include "base/language.h"
#include "base/number.h"
#include "timeline/collision/record/recording.h"

const CaromFollowed *carom_timeline_get_followed(const CaromTimeline *timeline) {
  return &carom_timeline_get_recording(timeline, 0)->sampler.followed;
}

bool carom_timeline_follows(const CaromTimeline *timeline, uint32_t ball) {
  return carom_sampler_find(&carom_timeline_get_recording(timeline, 0)->sampler, ball) >= 0;
}

char *carom_timeline_dup_followed_text(const CaromTimeline *timeline) {
  uint32_t count = timeline->scene->collision.balls->count;
  return g_strdup_printf(_("Only balls 1–%u and %u–%u have trails and graphs"),
                         CAROM_FOLLOWED_FIRST, count - CAROM_FOLLOWED_LAST + 1, count);
}

/* Most samples lie on one straight run, which is quicker to draw as one line. */
static void extend_path(GArray *points, CaromVec2 point) {
  CaromVec2 *path = (CaromVec2 *)(void *)points->data;
  guint n = points->len;
  if (n >= 1 && path[n - 1].x == point.x && path[n - 1].y == point.y)
    return;
  if (n >= 2) {
    CaromVec2 run = carom_vec2_sub(path[n - 1], path[n - 2]);
    CaromVec2 step = carom_vec2_sub(point, path[n - 1]);
    if (fabs(carom_vec2_cross(run, step)) < 1e-6 * carom_vec2_dot(run, step)) {
      path[n - 1] = point;
      return;
    }
  }
  g_array_append_val(points, point);
}

static void list_points(const CaromTimeline *timeline, uint32_t panel,
                        CaromReferenceFrame reference, uint32_t ball, bool strobe, GArray *points) {
  const CaromSampler *sampler = &carom_timeline_get_recording(timeline, panel)->sampler;
  const CaromPanelState *state = carom_timeline_get_state(timeline, panel);
  int place = carom_sampler_find(sampler, ball);
  g_array_set_size(points, 0);
  if (place < 0)
    return;
  CaromVec2 origin_now = carom_state_get_observer(state, reference).origin, origin, velocity;
  for (uint32_t i = 0; i < carom_samples_count(state->recent); i++) {
    const CaromSample *sample = carom_samples_get(state->recent, i);
    if (!carom_sampler_observe(sampler, sample, reference, &origin, &velocity))
      return;
    CaromVec2 point =
        carom_vec2_add(sample->balls[place].position, carom_vec2_sub(origin_now, origin));
    if (!strobe)
      extend_path(points, point);
    else if (sample->strobe)
      g_array_append_val(points, point);
  }
  if (!strobe)
    extend_path(points, state->balls[ball].position);
}

void carom_timeline_list_trail(const CaromTimeline *timeline, uint32_t panel,
                               CaromReferenceFrame reference, uint32_t ball, GArray *points) {
  list_points(timeline, panel, reference, ball, false, points);
}

void carom_timeline_list_strobe(const CaromTimeline *timeline, uint32_t panel,
                                CaromReferenceFrame reference, uint32_t ball, GArray *points) {
  list_points(timeline, panel, reference, ball, true, points);
}

#define POINTS_PER_COLUMN 4

/* False if the frame's ball is not followed. `place` is −1 for the total. */
static bool measure(const CaromSampler *sampler, const CaromSample *sample,
                    CaromReferenceFrame reference, int place, CaromMotion *motion) {
  CaromVec2 origin, drift;
  if (!carom_sampler_observe(sampler, sample, reference, &origin, &drift))
    return false;
  double mass = sampler->mass, inner_energy = 0;
  CaromVec2 position = sample->centre, velocity = carom_vec2_scale(sample->momentum, 1 / mass);
  if (place < 0) {
    inner_energy = fmax(sample->energy - carom_vec2_dot(sample->momentum, velocity) / 2, 0);
  } else {
    mass = sampler->setup.balls[sampler->followed.balls[place]].mass;
    position = sample->balls[place].position;
    velocity = sample->balls[place].velocity;
  }
  velocity = carom_vec2_sub(velocity, drift);
  *motion =
      (CaromMotion){carom_vec2_sub(position, origin), velocity, carom_vec2_scale(velocity, mass),
                    inner_energy + mass * carom_vec2_dot(velocity, velocity) / 2};
  return true;
}

static double pick(const CaromPanelState *state, const CaromMotion *motion, CaromGraphKind kind) {
  double size = state->setup.table.width, speed = state->typical_speed;
  const double values[CAROM_N_GRAPHS][2] = {
      [CAROM_GRAPH_X] = {motion->position.x, size},
      [CAROM_GRAPH_Y] = {motion->position.y, size},
      [CAROM_GRAPH_VX] = {motion->velocity.x, speed},
      [CAROM_GRAPH_VY] = {motion->velocity.y, speed},
      [CAROM_GRAPH_SPEED] = {carom_vec2_length(motion->velocity), speed},
      [CAROM_GRAPH_PX] = {motion->momentum.x, state->momentum_scale},
      [CAROM_GRAPH_PY] = {motion->momentum.y, state->momentum_scale},
      [CAROM_GRAPH_ENERGY] = {motion->energy, state->energy_scale},
  };
  return carom_number_tidy(values[kind][0], values[kind][1]);
}

/* Cuts the points from `begin` on down to the first, the lowest, the highest and the last. */
static void thin_column(GArray *points, guint begin) {
  guint count = points->len - begin, low = 0, high = 0;
  if (count <= POINTS_PER_COLUMN)
    return;
  CaromVec2 *column = &g_array_index(points, CaromVec2, begin);
  for (guint i = 1; i < count; i++) {
    low = column[i].y < column[low].y ? i : low;
    high = column[i].y > column[high].y ? i : high;
  }
  CaromVec2 kept[] = {column[0], column[MIN(low, high)], column[MAX(low, high)], column[count - 1]};
  g_array_set_size(points, begin);
  g_array_append_vals(points, kept, POINTS_PER_COLUMN);
}

void carom_timeline_list_series(const CaromTimeline *timeline, uint32_t panel,
                                CaromReferenceFrame reference, CaromGraphKind kind, uint32_t ball,
                                uint32_t columns, GArray *points) {
  const CaromRecording *recording = carom_timeline_get_recording(timeline, panel);
  const CaromPanelState *state = carom_timeline_get_state(timeline, panel);
  int place = carom_sampler_find(&recording->sampler, ball);
  g_array_set_size(points, 0);
  if ((place < 0 && ball != CAROM_SERIES_TOTAL) || state->setup.n_balls == 0)
    return;
  guint begin = 0;
  double column = 0;
  for (uint32_t i = 0; i < carom_samples_count(&recording->history); i++) {
    const CaromSample *sample = carom_samples_get(&recording->history, i);
    CaromMotion motion;
    if (!measure(&recording->sampler, sample, reference, place, &motion))
      return;
    double own_column = fmin(floor(sample->time / timeline->length * columns), columns - 1.0);
    if (own_column > column) {
      thin_column(points, begin);
      begin = points->len;
      column = own_column;
    }
    CaromVec2 point = {sample->time, pick(state, &motion, kind)};
    g_array_append_val(points, point);
  }
  thin_column(points, begin);
}
