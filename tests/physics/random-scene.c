#include "random-scene.h"

#include "base/random.h"

#define LARGEST_COORDINATE 1e6

typedef struct {
  CaromRandom random;
  Scene scene;
  CaromVec2 origin;
  double radius, speed;                            /* typical */
  double radius_spread, mass_spread, speed_spread; /* in powers of ten */
} Maker;

static bool one_in(Maker *maker, uint32_t n) {
  return carom_random_below(&maker->random, n) == 0;
}

static double between(Maker *maker, double low, double high) {
  return carom_random_between(&maker->random, low, high);
}

static double power_between(Maker *maker, double low, double high) {
  return pow(10, between(maker, low, high));
}

static double pick_spread(Maker *maker, double widest) {
  return one_in(maker, 2) ? 0 : one_in(maker, 3) ? widest : 0.5;
}

static double pick_restitution(Maker *maker) {
  return one_in(maker, 2) ? 1 : one_in(maker, 3) ? 0 : between(maker, 0, 1);
}

static CaromVec2 pick_direction(Maker *maker) {
  if (maker->scene.setup.table.track)
    return carom_vec2(one_in(maker, 2) ? 1 : -1, 0);
  return carom_vec2_from_polar(1, one_in(maker, 2) ? 30.0 * carom_random_below(&maker->random, 12)
                                                   : between(maker, 0, 360));
}

static void pick_rules(Maker *maker) {
  CaromSetup *setup = &maker->scene.setup;
  uint32_t n_methods = 0;
  while (carom_methods[n_methods] !=
         &carom_method_code) /* which is the last, and has its own tests */
    n_methods++;
  if (!one_in(maker, 4))
    setup->method = carom_methods[carom_random_below(&maker->random, MAX(n_methods, 1))];
  setup->stepping = one_in(maker, 5) ? CAROM_STEPPING_FRAMES : CAROM_STEPPING_EXACT;
  setup->restitution = pick_restitution(maker);
  setup->stick = one_in(maker, 8);
  double rate = maker->speed / maker->radius * power_between(maker, -0.5, 1);
  setup->frames.rate = CLAMP(rate, 1, 1e4);
  setup->frames.contact = one_in(maker, 2) ? 1 : power_between(maker, -1, 0.5);
  setup->frames.walls = one_in(maker, 2) ? CAROM_WALLS_AT_EDGE : CAROM_WALLS_AT_CENTRE;
  setup->frames.latch = one_in(maker, 2);
  if (one_in(maker, 3)) {
    bool square_root = one_in(maker, 2);
    double strength = pow(maker->speed, square_root ? 1.5 : 2) / maker->radius;
    strength *= one_in(maker, 5) ? power_between(maker, -20, 3) : power_between(maker, -3, -1);
    setup->drag =
        (CaromDrag){square_root ? CAROM_DRAG_SQRT : CAROM_DRAG_CONSTANT, MIN(strength, 1e6)};
  }
}

static void pick_table(Maker *maker) {
  CaromTable *table = &maker->scene.setup.table;
  double width = maker->radius * between(maker, 4, 50),
         height = maker->radius * between(maker, 3, 30);
  *table = (CaromTable){.width = width, .height = height, .walls = !one_in(maker, 3)};
  table->restitution = pick_restitution(maker);
  table->track = one_in(maker, 6);
  if (!table->walls && one_in(maker, 3))
    maker->origin = carom_vec2(LARGEST_COORDINATE - width, -LARGEST_COORDINATE);
}

static bool fits(const Maker *maker, const CaromBall *ball) {
  const CaromTable *table = &maker->scene.setup.table;
  CaromVec2 at = ball->position;
  if (MAX(fabs(at.x), fabs(at.y)) > LARGEST_COORDINATE)
    return false;
  if (table->walls &&
      MIN(MIN(at.x, table->width - at.x), MIN(at.y, table->height - at.y)) < 0.999 * ball->radius)
    return false;
  for (guint i = 0; i < maker->scene.balls->len; i++) {
    const CaromBall *other = &g_array_index(maker->scene.balls, CaromBall, i);
    if (carom_vec2_distance(at, other->position) < 0.999 * (ball->radius + other->radius))
      return false;
  }
  return true;
}

/* Anywhere, on a cushion, or touching an earlier ball, at times with the overlap that files may
 * have. */
static CaromVec2 pick_position(Maker *maker, double radius) {
  const CaromTable *table = &maker->scene.setup.table;
  const GArray *balls = maker->scene.balls;
  double fit = one_in(maker, 4) ? between(maker, 0.999, 1) : 1;
  if (balls->len > 0 && one_in(maker, 2)) {
    const CaromBall *other =
        &g_array_index(balls, CaromBall, carom_random_below(&maker->random, balls->len));
    return carom_vec2_add_scaled(other->position, pick_direction(maker),
                                 fit * (radius + other->radius));
  }
  double x = one_in(maker, 10) ? fit * radius : between(maker, 0, table->width);
  double y = table->track ? table->height / 2 : between(maker, 0, table->height);
  return carom_vec2_add(maker->origin, carom_vec2(x, y));
}

static void try_ball(Maker *maker, bool springs) {
  double radius =
      maker->radius * power_between(maker, -maker->radius_spread, maker->radius_spread / 4);
  double mass = power_between(maker, -maker->mass_spread / 3, 2 * maker->mass_spread / 3);
  double speed = maker->speed * power_between(maker, -maker->speed_spread, 0);
  CaromBall ball = {.radius = CLAMP(radius, 1e-4, 1e4), .mass = mass};
  ball.position = pick_position(maker, ball.radius);
  if (!one_in(maker, 3))
    ball.velocity = carom_vec2_scale(pick_direction(maker), speed);
  if (springs && one_in(maker, 4))
    ball.spring = mass * speed * speed;
  if (fits(maker, &ball))
    g_array_append_val(maker->scene.balls, ball);
}

Scene random_scene(uint64_t seed, double *duration) {
  Maker maker = {.random = carom_random_seeded(seed), .scene = scene_new()};
  maker.radius = one_in(&maker, 2) ? 0.1 : power_between(&maker, -4, 4);
  maker.speed = one_in(&maker, 2) ? 1 : power_between(&maker, -4, 4);
  maker.radius_spread = pick_spread(&maker, 4);
  maker.mass_spread = pick_spread(&maker, 18);
  maker.speed_spread = pick_spread(&maker, 8);
  pick_rules(&maker);
  pick_table(&maker);
  bool springs = one_in(&maker, 6);
  for (uint32_t tries = carom_random_below(&maker.random, one_in(&maker, 2) ? 12 : 120); tries > 0;
       tries--)
    try_ball(&maker, springs);
  *duration = maker.radius / maker.speed * between(&maker, 5, 100);
  if (maker.scene.setup.stepping == CAROM_STEPPING_FRAMES)
    *duration = between(&maker, 0, 100) / maker.scene.setup.frames.rate;
  return maker.scene;
}
