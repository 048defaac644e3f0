#include "scene/collision/templates.h"

#include "physics/method.h"

static CaromScene *new_pair(CaromVec2 striker, CaromVec2 target) {
  CaromScene *scene = carom_scene_new_collision();
  scene->panels[0].collision.method = &carom_method_simultaneous;
  CaromBall *balls = carom_scene_edit_balls(scene, 2)->items;
  balls[0] = (CaromBall){.position = striker, .velocity = {2, 0}, .radius = 0.25, .mass = 1};
  balls[1] = (CaromBall){.position = target, .radius = 0.25, .mass = 1};
  return scene;
}

CaromScene *carom_scene_new_comparison(void) {
  CaromScene *scene = new_pair(carom_vec2(0.6, 1.2), carom_vec2(2, 1.5));
  scene->n_panels = 2;
  scene->panels[0].collision = (CaromCollisionSettings){.method = &carom_method_slope};
  scene->panels[1].collision = (CaromCollisionSettings){.method = &carom_method_simultaneous};
  return scene;
}

CaromScene *carom_scene_new_track(void) {
  CaromScene *scene = new_pair(carom_vec2(1, 1), carom_vec2(3.5, 1));
  scene->collision.table = (CaromTable){.width = 7, .height = 2, .restitution = 1, .track = true};
  return scene;
}
