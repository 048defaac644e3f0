#include "timeline/collision/parting.h"

#include "timeline/collision/collision-timeline.h"
#include "timeline/timeline.h"

#define SAMPLES 50
#define WORK_TO_START 10000
#define WORK_PER_SAMPLE 1000
#define ARROW_SHARE 0.1 /* of the table's width, kept free for a ball's arrow */

/* From a ball's centre to the nearest edge of the view that no wall guards; negative beyond it. */
static double get_clearance(const CaromTimeline *timeline, CaromCamera camera, uint32_t panel,
                            uint32_t ball) {
  const CaromTable *table = &timeline->scene->collision.table;
  const CaromVec2 half = {table->width / 2, table->height / 2};
  const CaromVec2 at = carom_vec2_sub(carom_timeline_get_state(timeline, panel)->balls[ball].position,
                                      carom_vec2_add(half, camera.pan));
  const bool zoomed = camera.zoom > 1;
  double clearance = INFINITY;
  if (zoomed || !carom_table_has_left_wall(table))
    clearance = half.x / camera.zoom + at.x;
  if (zoomed || !carom_table_has_right_wall(table))
    clearance = fmin(clearance, half.x / camera.zoom - at.x);
  if (!table->track && (zoomed || !table->walls))
    clearance = fmin(clearance, half.y / camera.zoom - fabs(at.y));
  return clearance;
}

/* A ball that is already near an edge may go half of the way there. */
static double get_least_clearance(const CaromScene *scene, uint32_t ball, double now) {
  const CaromTable *table = &scene->collision.table;
  const double wanted = scene->collision.balls->items[ball].radius + ARROW_SHARE * table->width;
  return now > 0 ? fmin(wanted, now / 2) : -INFINITY;
}

double carom_scene_find_parting(const CaromScene *scene, const CaromView *view, double from,
                                double until) {
  const uint32_t n_balls = scene->collision.balls->count;
  if (n_balls > CAROM_MAX_FOLLOWED)
    return until;
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(scene, view);
  if (!timeline->klass->seek(timeline, (CaromPlayhead){from, 0}, WORK_TO_START))
    return until;
  double least[CAROM_MAX_PANELS][CAROM_MAX_FOLLOWED];
  for (uint32_t panel = 0; panel < scene->n_panels; panel++)
    for (uint32_t ball = 0; ball < n_balls; ball++)
      least[panel][ball] = get_least_clearance(scene, ball, get_clearance(timeline, view->camera, panel, ball));

  for (int i = 1; i < SAMPLES; i++) {
    const double time = from + (until - from) * i / SAMPLES;
    if (!timeline->klass->seek(timeline, (CaromPlayhead){time, 0}, WORK_PER_SAMPLE))
      break;
    for (uint32_t panel = 0; panel < scene->n_panels; panel++)
      for (uint32_t ball = 0; ball < n_balls; ball++)
        if (get_clearance(timeline, view->camera, panel, ball) < least[panel][ball])
          return time;
  }
  return until;
}
