/* What the tests of the edits share. */
#pragma once

#include "base/error.h"
#include "scene/collision/table-edits.h"

#include <string.h>

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon((a), (b), 1e-9)

static inline const CaromBall *ball_of(const CaromScene *scene, uint32_t ball) {
  g_assert_nonnull(scene);
  g_assert_cmpuint(ball, <, scene->collision.balls->count);
  return &scene->collision.balls->items[ball];
}

static inline void assert_place(const CaromScene *scene, uint32_t ball, double x, double y) {
  assert_near(ball_of(scene, ball)->position.x, x);
  assert_near(ball_of(scene, ball)->position.y, y);
}

/* The edit gave no scene, and a reason with these words. Clears the error. */
static inline void assert_refused(const CaromScene *result, GError **error, const char *words) {
  g_assert_null(result);
  g_assert_nonnull(*error);
  if (!strstr((*error)->message, words))
    g_error("“%s” lacks “%s”", (*error)->message, words);
  g_clear_error(error);
}

/* Takes `edited`, which must be a valid scene, in place of `*scene`. */
static inline void take(CaromScene **scene, CaromScene *edited) {
  g_autoptr(GError) error = NULL;
  g_assert_nonnull(edited);
  carom_scene_validate(edited, &error);
  g_assert_no_error(error);
  carom_scene_unref(*scene);
  *scene = edited;
}

/* A 4 × 2.5 m table with balls of radius 0.25 m at rest. */
static inline CaromScene *new_scene_with(const CaromVec2 *places, uint32_t count) {
  CaromScene *scene = carom_scene_new_collision();
  CaromBall *balls = carom_scene_edit_balls(scene, count)->items;
  for (uint32_t i = 0; i < count; i++)
    balls[i] = (CaromBall){.position = places[i], .radius = 0.25, .mass = 1};
  return scene;
}
