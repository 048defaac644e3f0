#include "timeline/collision/series.h"

#include "base/language.h"
#include "base/number.h"
#include "timeline/collision/pulse.h"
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
  const double values[][2] = {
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

static CaromVec2 get_force(const CaromSampler *sampler, const CaromSample *sample, int place) {
  return carom_vec2_scale(sample->balls[place].acceleration,
                          sampler->setup.balls[sampler->followed.balls[place]].mass);
}

/* False for the total of a crowd, whose samples do not hold every force. */
static bool measure_force(const CaromSampler *sampler, const CaromSample *sample,
                          CaromGraphKind kind, int place, double *value) {
  CaromVec2 force = {0, 0};
  double size = 0;
  for (int i = MAX(place, 0); i < (place < 0 ? (int)sampler->followed.count : place + 1); i++) {
    force = carom_vec2_add(force, get_force(sampler, sample, i));
    size += carom_vec2_length(get_force(sampler, sample, i));
  }
  *value = carom_number_tidy(sampler->setup.table.track ? force.x : carom_vec2_length(force), size);
  if (kind == CAROM_GRAPH_ACCELERATION)
    *value /= place < 0 ? sampler->mass : sampler->setup.balls[sampler->followed.balls[place]].mass;
  return place >= 0 || sampler->followed.count == sampler->setup.n_balls;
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
    CaromVec2 point = {sample->time, 0};
    CaromMotion motion;
    if (carom_graph_kind_has_area(kind)) {
      if (!measure_force(&recording->sampler, sample, kind, place, &point.y))
        return;
    } else if (measure(&recording->sampler, sample, reference, place, &motion)) {
      point.y = pick(state, &motion, kind);
    } else {
      return;
    }
    double own_column = fmin(floor(sample->time / timeline->length * columns), columns - 1.0);
    if (own_column > column) {
      thin_column(points, begin);
      begin = points->len;
      column = own_column;
    }
    g_array_append_val(points, point);
  }
  thin_column(points, begin);
}

/* It is the change of momentum or velocity, which the run knows exactly. */
void carom_timeline_list_area(const CaromTimeline *timeline, uint32_t panel, CaromGraphKind kind,
                              uint32_t ball, uint32_t columns, GArray *points) {
  g_array_set_size(points, 0);
  if (!timeline->scene->collision.table.track)
    return;
  carom_timeline_list_series(timeline, panel, (CaromReferenceFrame){CAROM_REFERENCE_TABLE},
                             kind == CAROM_GRAPH_FORCE ? CAROM_GRAPH_PX : CAROM_GRAPH_VX, ball,
                             columns, points);
  CaromVec2 *curve = (CaromVec2 *)(void *)points->data;
  for (guint i = points->len; i-- > 0;)
    curve[i].y = carom_number_tidy(curve[i].y - curve[0].y, fabs(curve[0].y));
}

/* Inside a collision. */

#define POINTS_PER_PHASE 24

/* A ball of the collision, or all of them. */
typedef struct {
  double mass, inner_energy;
  CaromVec2 position, velocity, force;
} Sum;

/* Of no mass if the ball takes no part. Bodies hardly move during a contact. */
static Sum sum_parties(const CaromPulse *pulse, uint32_t ball, double time) {
  const CaromImpact *impact = &pulse->collision->impact;
  Sum sum = {0};
  for (uint32_t i = 0; i < impact->n_parties; i++) {
    const CaromParty *party = &impact->parties[i];
    if (ball != CAROM_SERIES_TOTAL && party->ball != ball)
      continue;
    const CaromVec2 velocity = carom_pulse_get_velocity(pulse, party, time);
    sum.mass += party->mass;
    sum.position = carom_vec2_add_scaled(sum.position, party->position, party->mass);
    sum.velocity = carom_vec2_add_scaled(sum.velocity, velocity, party->mass);
    sum.force = carom_vec2_add(sum.force, carom_pulse_get_force(pulse, party, time));
    sum.inner_energy += party->mass * carom_vec2_dot(velocity, velocity) / 2;
  }
  if (sum.mass > 0) {
    sum.position = carom_vec2_scale(sum.position, 1 / sum.mass);
    sum.velocity = carom_vec2_scale(sum.velocity, 1 / sum.mass);
    sum.inner_energy -= sum.mass * carom_vec2_dot(sum.velocity, sum.velocity) / 2;
  }
  return sum;
}

typedef struct {
  const CaromPanelState *state;
  CaromPulse pulse;
  CaromReferenceFrame reference;
  CaromObserver observer;
  CaromGraphKind kind;
  uint32_t ball;
  CaromVec2 axis; /* along which forces are taken */
  GArray *points, *areas;
} PulseSeries;

/* A frame that rides with the colliding balls changes its velocity with them. */
static CaromVec2 get_drift(const PulseSeries *series, double time) {
  const CaromReferenceFrame reference = series->reference;
  const bool on_ball = reference.kind == CAROM_REFERENCE_BALL;
  const Sum sum = sum_parties(&series->pulse, on_ball ? reference.ball : CAROM_SERIES_TOTAL, time);
  const bool whole = series->pulse.collision->impact.n_parties == series->state->setup.n_balls;
  const bool rides = on_ball ? sum.mass > 0 : reference.kind != CAROM_REFERENCE_TABLE && whole;
  return rides ? sum.velocity : series->observer.velocity;
}

static void add_pulse_point(const PulseSeries *series, double time) {
  const CaromPanelState *state = series->state;
  const Sum sum = sum_parties(&series->pulse, series->ball, time);
  CaromVec2 point = {time, 0};
  if (carom_graph_kind_has_area(series->kind)) {
    const double mass = series->kind == CAROM_GRAPH_FORCE ? sum.mass : 1;
    const double noise = mass * state->momentum_scale / sum.mass;
    const CaromVec2 change =
        carom_vec2_sub(sum.velocity, sum_parties(&series->pulse, series->ball, 0).velocity);
    point.y = carom_number_tidy(mass * carom_vec2_dot(change, series->axis), noise);
    g_array_append_val(series->areas, point);
    point.y = carom_number_tidy(carom_vec2_dot(sum.force, series->axis) * mass / sum.mass,
                                noise / series->pulse.duration);
  } else {
    const CaromVec2 velocity = carom_vec2_sub(sum.velocity, get_drift(series, time));
    const CaromMotion motion = {carom_vec2_sub(sum.position, series->observer.origin), velocity,
                                carom_vec2_scale(velocity, sum.mass),
                                sum.inner_energy +
                                    sum.mass * carom_vec2_dot(velocity, velocity) / 2};
    point.y = pick(state, &motion, series->kind);
  }
  g_array_append_val(series->points, point);
}

/* After `from`, and as far as `to`. */
static void add_pulse_phase(const PulseSeries *series, double from, double to, int count) {
  const double now = series->state->inside;
  for (int i = 1; i <= count && to > from; i++) {
    const double time = i == count ? to : from + (to - from) * i / count;
    if (now < time && now > g_array_index(series->points, CaromVec2, series->points->len - 1).x)
      add_pulse_point(series, now);
    add_pulse_point(series, time);
  }
}

void carom_state_list_pulse_series(const CaromPanelState *state, CaromReferenceFrame reference,
                                   CaromGraphKind kind, uint32_t ball, const double span[2],
                                   GArray *points, GArray *areas) {
  PulseSeries series = {state, {0},  reference, carom_state_get_observer(state, reference),
                        kind,  ball, {1, 0},    points,
                        areas};
  double now;
  g_array_set_size(points, 0);
  g_array_set_size(areas, 0);
  if (!carom_state_find_pulse(state, &series.pulse, &now) ||
      sum_parties(&series.pulse, ball, 0).mass == 0)
    return;
  const CaromContact *contact = &series.pulse.collision->impact.contacts[0];
  if (!state->setup.table.track)
    series.axis = carom_vec2_scale(contact->normal, contact->second == CAROM_WALL_PARTY ? -1 : 1);
  /* The force leaps where a phase has no length: bodies stick, or a spring is let go. */
  const double duration = series.pulse.duration, leap = 1e-9 * duration;
  const double ends[] = {0,      leap, series.pulse.compression_time, duration, duration + leap,
                         span[1]};
  double from = span[0];
  add_pulse_point(&series, from);
  for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
    add_pulse_phase(&series, from, ends[i], i == 2 || i == 3 ? POINTS_PER_PHASE : 1);
    from = fmax(from, ends[i]);
  }
}
