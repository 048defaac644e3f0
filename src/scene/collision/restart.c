#include "scene/collision/restart.h"

#include "scene/collision/edit.h"
#include "scene/collision/placement.h"

CaromScene *carom_edit_start_from(const CaromScene *scene, const CaromBallState *states,
                                  CaromRestartLosses *losses, GError **error) {
  g_autoptr(CaromScene) copy = carom_scene_copy(scene);
  CaromBalls *balls = carom_scene_edit_balls(copy, scene->collision.balls->count);
  *losses = (CaromRestartLosses){0};
  for (uint32_t i = 0; i < balls->count; i++) {
    CaromBall *ball = &balls->items[i];
    ball->position.x = states[i].position.x;
    ball->velocity.x = states[i].velocity.x;
    if (!scene->collision.table.track) {
      ball->position.y = states[i].position.y;
      ball->velocity.y = states[i].velocity.y;
    }
    if (states[i].spring_spent)
      ball->spring = 0;
    losses->came_apart |= states[i].body != i;
  }
  if (!carom_placement_settle(balls, &scene->collision.table, 0, &losses->n_moved, error))
    return NULL;
  return carom_edit_finish(g_steal_pointer(&copy), error);
}
