#include "scene/lessons/models.h"

#include "base/language.h"
#include "scene/collision/table-edits.h"
#include "scene/maze/maze-edits.h"

#define TRACK_HEIGHT 2
#define CART_RADIUS 0.4

static CaromBall body(double x, double velocity, double mass, double radius) {
  return (CaromBall){.position = {x, TRACK_HEIGHT / 2.0},
                     .velocity = {velocity, 0},
                     .radius = radius,
                     .mass = mass};
}

/* `rule` may be NULL. */
static CaromScene *new_track(double width, const CaromBall *bodies, uint32_t count,
                             const CaromPairRule *rule) {
  CaromScene *scene = carom_scene_new_track();
  scene->collision.table.width = width;
  scene->collision.table.height = TRACK_HEIGHT;
  CaromBalls *balls = carom_scene_edit_balls(scene, count);
  for (uint32_t i = 0; i < count; i++)
    balls->items[i] = bodies[i];
  if (rule)
    *carom_balls_add_pair(balls) = *rule;
  return scene;
}

/* For a fresh scene of two balls. */
static CaromScene *size_by_mass(CaromScene *scene, double radius) {
  CaromBalls *balls = carom_scene_edit_balls(scene, 2);
  for (uint32_t i = 0; i < balls->count; i++) {
    balls->items[i].radius = radius;
    balls->tags[i].radius_follows_mass = true;
  }
  return scene;
}

static CaromScene *new_carts(void) {
  return size_by_mass(carom_scene_new_track(), CART_RADIUS);
}

static CaromScene *new_comparison(void) {
  return size_by_mass(carom_scene_new_comparison(), 0.25);
}

static CaromScene *new_bumper(void) {
  return new_track(7, (CaromBall[]){body(1, 3, 1, CART_RADIUS), body(4, 0, 2, CART_RADIUS)}, 2,
                   &(CaromPairRule){0, 1, CAROM_PAIR_SPRING, .stiffness = 24, .length = 1});
}

static CaromScene *new_bullet(void) {
  return new_track(6, (CaromBall[]){body(0.5, 100, 0.05, 0.1), body(2.5, 0, 0.95, 0.5)}, 2,
                   &(CaromPairRule){0, 1, CAROM_PAIR_RESISTANCE, .resistance = 500});
}

static CaromScene *new_plank(void) {
  return new_track(8, (CaromBall[]){body(1, 4, 1, 0.25), body(3, 0, 3, 2)}, 2,
                   &(CaromPairRule){0, 1, CAROM_PAIR_RIDING, .mu = 0.2});
}

static CaromScene *new_recoil(void) {
  return new_track(
      7, (CaromBall[]){body(2.5, 0, 3, 0.5), body(3.4, 0, 1, CART_RADIUS)}, 2,
      &(CaromPairRule){0, 1, CAROM_PAIR_RELEASE, .release_time = 0.5, .release_speed = 4});
}

static CaromScene *new_row(void) {
  const CaromBall carts[] = {body(1, 3, 1, CART_RADIUS), body(3, 0, 1, CART_RADIUS),
                             body(5, 0, 2, CART_RADIUS)};
  return new_track(8, carts, G_N_ELEMENTS(carts), &(CaromPairRule){1, 2, CAROM_PAIR_STICK});
}

static CaromScene *new_push(void) {
  CaromBall cart = body(1, 0, 2, CART_RADIUS);
  cart.force = 2;
  return new_track(7, &cart, 1, NULL);
}

/* With a wall at its foot. */
static CaromScene *new_incline(double width, double slope, CaromBall ball, CaromLook look) {
  CaromScene *scene = new_track(width, &ball, 1, NULL);
  carom_scene_edit_balls(scene, 1)->tags[0].look = look;
  CaromTable *table = &scene->collision.table;
  table->slope = slope;
  table->walls = true;
  table->end_walls = CAROM_END_WALLS_LEFT;
  table->restitution = 0.8;
  return scene;
}

static CaromScene *new_drop(void) {
  return new_incline(2.5, CAROM_MAX_SLOPE, body(1.9, 0, 0.5, 0.1), CAROM_LOOK_BALL);
}

static CaromScene *new_slope(void) {
  CaromBall block = body(4.25, 0, 1, 0.25);
  block.mu = 0.2;
  block.own_mu = true;
  return new_incline(5, 30, block, CAROM_LOOK_BLOCK);
}

const CaromModel carom_models[] = {
    {"track", N_("Straight Track"), new_carts},
    {"comparison", N_("Comparison of Two Methods"), new_comparison},
    {"maze", N_("Maze"), carom_scene_new_blank_maze},
    {"bumper", N_("Spring Bumper"), new_bumper, true},
    {"bullet", N_("Bullet and Block"), new_bullet, true},
    {"plank", N_("Block on a Plank"), new_plank, true},
    {"recoil", N_("Recoil"), new_recoil, true},
    {"bounce-stick", N_("Bounce, Then Stick"), new_row, true},
    {"push", N_("Steady Push"), new_push, true},
    {"drop", N_("Drop"), new_drop, true},
    {"slope", N_("Block on a Slope"), new_slope, true},
    {NULL},
};

const CaromModel *carom_model_find(const char *id) {
  for (const CaromModel *model = carom_models; model->id; model++)
    if (g_str_equal(model->id, id))
      return model;
  return NULL;
}

CaromSceneFile *carom_model_load(const CaromModel *model) {
  g_autoptr(CaromScene) scene = model->make();
  CaromSceneFile *file = carom_scene_file_new(scene, NULL, NULL);
  if (model->has_forces) {
    file->view.collision.show &= ~(unsigned)CAROM_SHOW_TRAILS;
    CaromGraphKind *graphs = file->view.collision.graphs;
    graphs[1] = CAROM_GRAPH_FORCE;
    graphs[2] = CAROM_GRAPH_BARS;
  }
  return file;
}
