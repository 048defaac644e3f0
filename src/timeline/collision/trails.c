#include "timeline/collision/trails.h"

#include "base/language.h"
#include "timeline/collision/collision-timeline.h"

const CaromFollowed *carom_timeline_get_followed(const CaromTimeline *timeline) {
  return &carom_collision_timeline(timeline)->recordings[0]->sampler.followed;
}

bool carom_timeline_follows(const CaromTimeline *timeline, uint32_t ball) {
  return carom_sampler_find(&carom_collision_timeline(timeline)->recordings[0]->sampler, ball) >= 0;
}

char *carom_timeline_dup_followed_text(const CaromTimeline *timeline) {
  uint32_t count = timeline->scene->collision.balls->count;
  return g_strdup_printf(_("Only balls 1–%u and %u–%u have trails and graphs"),
                         CAROM_FOLLOWED_FIRST, count - CAROM_FOLLOWED_LAST + 1, count);
}

double carom_timeline_get_strobe_interval(const CaromTimeline *timeline) {
  return carom_collision_timeline(timeline)->strobe_interval;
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

static void list_points(const CaromTimeline *timeline, uint32_t panel, CaromRide ride,
                        uint32_t ball, bool strobe, GArray *points) {
  const CaromSampler *sampler = &carom_collision_timeline(timeline)->recordings[panel]->sampler;
  const CaromStill *still = carom_collision_timeline(timeline)->stills[panel];
  int place = carom_sampler_find(sampler, ball);
  g_array_set_size(points, 0);
  if (place < 0)
    return;
  CaromVec2 origin_now = carom_frame_get_observer(&still->frame, ride).origin, origin, velocity;
  for (uint32_t i = 0; i < carom_samples_count(&still->recent); i++) {
    const CaromSample *sample = carom_samples_get(&still->recent, i);
    if (!carom_sampler_observe(sampler, sample, ride, &origin, &velocity))
      return;
    CaromVec2 point =
        carom_vec2_add(sample->balls[place].position, carom_vec2_sub(origin_now, origin));
    if (!strobe)
      extend_path(points, point);
    else if (sample->strobe)
      g_array_append_val(points, point);
  }
  if (!strobe)
    extend_path(points, still->balls[ball].position);
}

void carom_timeline_list_trail(const CaromTimeline *timeline, uint32_t panel, CaromRide ride,
                               uint32_t ball, GArray *points) {
  list_points(timeline, panel, ride, ball, false, points);
}

void carom_timeline_list_strobe(const CaromTimeline *timeline, uint32_t panel, CaromRide ride,
                                uint32_t ball, GArray *points) {
  list_points(timeline, panel, ride, ball, true, points);
}
