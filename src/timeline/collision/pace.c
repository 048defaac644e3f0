#include "timeline/collision/pace.h"

#include "base/number.h"
#include "timeline/collision/run.h"

#define QUICKEST_CROSSING 0.25 /* seconds; anything quicker is slowed down... */
#define EASY_CROSSING 0.7      /* ...until it takes at least this long */
#define LEAST_PACE 1e-9
#define GREATEST_PACE 1e12
#define SEARCH_WORK 10000
#define MOST_SEARCHED_BALLS 2000 /* in a larger crowd, the pace already lets neighbours meet */
#define AFTERMATH 1.25           /* an extended length is this times the collision's time */

/* The longer side of the box round the balls. */
static double get_spread(const CaromSetup *setup) {
  CaromVec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    CaromVec2 centre = setup->balls[i].position;
    double radius = setup->balls[i].radius;
    low = carom_vec2(fmin(low.x, centre.x - radius), fmin(low.y, centre.y - radius));
    high = carom_vec2(fmax(high.x, centre.x + radius), fmax(high.y, centre.y + radius));
  }
  return fmax(high.x - low.x, high.y - low.y);
}

double carom_scene_get_pace(const CaromScene *scene) {
  CaromSetup setup = carom_scene_get_setup(scene, 0);
  double speed = carom_setup_typical_speed(&setup);
  for (uint32_t i = 0; i < setup.n_balls; i++)
    speed = fmax(speed, carom_vec2_length(setup.balls[i].velocity));
  if (!(speed > 0))
    return 1;

  double spread = get_spread(&setup);
  double size = fmax(spread, fmax(setup.table.width, setup.table.height));
  double crossing = size / speed, power = 1;
  /* Without walls, one crossing is all there is to see. */
  if (crossing < (setup.table.walls ? QUICKEST_CROSSING : EASY_CROSSING)) {
    while (crossing * power < EASY_CROSSING && 1 / power > LEAST_PACE)
      power *= 10;
    return 1 / power;
  }
  /* Slow scenes are sped up until neighbours can meet within the default length. */
  double spacing = setup.n_balls > 1 ? spread / sqrt(setup.n_balls / 2.0) : size / 2;
  while (spacing / speed > CAROM_DEFAULT_LENGTH * power && power < GREATEST_PACE)
    power *= 10;
  return power;
}

double carom_scene_extend_length(const CaromScene *scene, double length) {
  for (uint32_t panel = 0; panel < scene->n_panels; panel++) {
    CaromSetup setup = carom_scene_get_setup(scene, panel);
    if (setup.n_balls > MOST_SEARCHED_BALLS)
      break;
    g_auto(CaromLookahead) search = carom_run_to_collision(&setup, 0, SEARCH_WORK);
    double first = search.collision ? search.time : search.first_wall;
    if (isfinite(first) && first >= length)
      length = carom_number_round(AFTERMATH * first, 2);
  }
  return length;
}

double carom_scene_get_length(const CaromScene *scene, const CaromView *view) {
  /* Samples are taken at shares of the length, which must not round to 0. */
  if (view && view->collision.length > 0)
    return carom_scene_extend_length(scene, fmax(view->collision.length, CAROM_LEAST_LENGTH));
  return carom_scene_extend_length(scene, CAROM_DEFAULT_LENGTH * carom_scene_get_pace(scene));
}
