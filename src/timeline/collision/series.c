#include "timeline/collision/series.h"

#include "base/number.h"
#include "timeline/collision/collision-timeline.h"

#define POINTS_PER_COLUMN 4

/* False if the ball ridden is not followed. `place` is −1 for the total. */
static bool measure(const CaromSampler *sampler, const CaromSample *sample, CaromRide ride,
                    int place, CaromMotion *motion) {
  CaromVec2 origin, drift;
  if (!carom_sampler_observe(sampler, sample, ride, &origin, &drift))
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

static double pick(const CaromFrame *frame, const CaromMotion *motion, CaromGraphKind kind) {
  double size = frame->setup.table.width, speed = frame->typical_speed;
  const double values[CAROM_N_GRAPHS][2] = {
      [CAROM_GRAPH_X] = {motion->position.x, size},
      [CAROM_GRAPH_Y] = {motion->position.y, size},
      [CAROM_GRAPH_VX] = {motion->velocity.x, speed},
      [CAROM_GRAPH_VY] = {motion->velocity.y, speed},
      [CAROM_GRAPH_SPEED] = {carom_vec2_length(motion->velocity), speed},
      [CAROM_GRAPH_PX] = {motion->momentum.x, frame->momentum_scale},
      [CAROM_GRAPH_PY] = {motion->momentum.y, frame->momentum_scale},
      [CAROM_GRAPH_ENERGY] = {motion->energy, frame->energy_scale},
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

void carom_timeline_list_series(const CaromTimeline *timeline, uint32_t panel, CaromRide ride,
                                CaromGraphKind kind, uint32_t ball, uint32_t columns,
                                GArray *points) {
  const CaromRecording *recording = carom_collision_timeline(timeline)->recordings[panel];
  const CaromFrame *frame = carom_timeline_get_frame(timeline, panel);
  int place = carom_sampler_find(&recording->sampler, ball);
  g_array_set_size(points, 0);
  if ((place < 0 && ball != CAROM_SERIES_TOTAL) || frame->setup.n_balls == 0)
    return;
  guint begin = 0;
  double column = 0;
  for (uint32_t i = 0; i < carom_samples_count(&recording->history); i++) {
    const CaromSample *sample = carom_samples_get(&recording->history, i);
    CaromMotion motion;
    if (!measure(&recording->sampler, sample, ride, place, &motion))
      return;
    double own_column = fmin(floor(sample->time / timeline->length * columns), columns - 1.0);
    if (own_column > column) {
      thin_column(points, begin);
      begin = points->len;
      column = own_column;
    }
    CaromVec2 point = {sample->time, pick(frame, &motion, kind)};
    g_array_append_val(points, point);
  }
  thin_column(points, begin);
}

uint64_t carom_timeline_get_revision(const CaromTimeline *timeline) {
  const CaromCollisionTimeline *self = carom_collision_timeline(timeline);
  const CaromComparison *comparison = carom_timeline_get_comparison(timeline);
  uint64_t revision = comparison ? comparison->finished + comparison->ball_collisions : 0;
  for (uint32_t panel = 0; panel < self->n_panels; panel++)
    revision += carom_samples_count(&self->recordings[panel]->history) +
                self->recordings[panel]->head->passed;
  return revision;
}
