#include "timeline/collision/parting.h"

#include "timeline/collision/collision-timeline.h"
#include "timeline/timeline.h"

#define SAMPLES 50
#define WORK_TO_START 10000
#define WORK_PER_SAMPLE 200
#define ARROW_SHARE 0.1 /* of the table's width, kept free for a ball's arrow */

/* From a ball's centre to the nearest edge of the table; negative outside it. */
static double get_clearance(const CaromTimeline *timeline, uint32_t panel, uint32_t ball) {
  const CaromTable *table = &timeline->scene->collision.table;
  const CaromVec2 centre = carom_timeline_get_state(timeline, panel)->balls[ball].position;
  const double across = fmin(centre.x, table->width - centre.x);
  return table->track ? across : fmin(across, fmin(centre.y, table->height - centre.y));
}

/* A ball that is already near an edge may go half of the way there. */
static double get_least_clearance(const CaromTimeline *timeline, uint32_t panel, uint32_t ball) {
  const CaromCollisionScene *scene = &timeline->scene->collision;
  const double radius = scene->balls->items[ball].radius;
  const double wanted = scene->table.walls ? 0 : radius + ARROW_SHARE * scene->table.width;
  const double now = get_clearance(timeline, panel, ball);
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
      least[panel][ball] = get_least_clearance(timeline, panel, ball);

  for (int i = 1; i < SAMPLES; i++) {
    const double time = from + (until - from) * i / SAMPLES;
    if (!timeline->klass->seek(timeline, (CaromPlayhead){time, 0}, WORK_PER_SAMPLE))
      break;
    for (uint32_t panel = 0; panel < scene->n_panels; panel++)
      for (uint32_t ball = 0; ball < n_balls; ball++)
        if (get_clearance(timeline, panel, ball) < least[panel][ball])
          return time;
  }
  return until;
}
