#include "scene/scene.h"

#include "maze/solvers/solver.h"
#include "physics/methods/method.h"
#include "scene/extras.h"

#include <string.h>

/* Balls */

static char *share_string(char *string) {
  return string ? g_ref_string_acquire(string) : NULL;
}

void carom_ball_tag_set(char **field, const char *value) {
  char *old = *field;
  *field = value && *value ? g_ref_string_new(value) : NULL;
  if (old)
    g_ref_string_release(old);
}

static void clear_tag(CaromBallTag *tag) {
  carom_ball_tag_set(&tag->label, NULL);
  carom_ball_tag_set(&tag->color, NULL);
  carom_ball_tag_set(&tag->extras, NULL);
}

static void clear_balls(void *data) {
  CaromBalls *balls = data;
  for (uint32_t i = 0; i < balls->count; i++)
    clear_tag(&balls->tags[i]);
  g_free(balls->items);
  g_free(balls->tags);
}

static void release_balls(const CaromBalls *balls) {
  if (balls)
    g_atomic_rc_box_release_full((CaromBalls *)balls, clear_balls);
}

CaromBalls *carom_scene_edit_balls(CaromScene *copy, uint32_t count) {
  const CaromBalls *old = copy->balls;
  uint32_t kept = old ? MIN(old->count, count) : 0;
  CaromBalls *balls = g_atomic_rc_box_new(CaromBalls);
  *balls = (CaromBalls){count, g_new(CaromBall, count), g_new0(CaromBallTag, count)};
  for (uint32_t i = 0; i < kept; i++) {
    const CaromBallTag *tag = &old->tags[i];
    balls->items[i] = old->items[i];
    balls->tags[i] = (CaromBallTag){share_string(tag->label), share_string(tag->color),
                                    share_string(tag->extras)};
  }
  for (uint32_t i = kept; i < count; i++)
    balls->items[i] = CAROM_BALL_DEFAULT;
  release_balls(old);
  copy->balls = balls;
  return balls;
}

void carom_scene_remove_ball(CaromScene *copy, uint32_t ball) {
  g_return_if_fail(ball < copy->balls->count);
  CaromBalls *balls = carom_scene_edit_balls(copy, copy->balls->count);
  clear_tag(&balls->tags[ball]);
  size_t later = --balls->count - ball;
  memmove(&balls->items[ball], &balls->items[ball + 1], later * sizeof(CaromBall));
  memmove(&balls->tags[ball], &balls->tags[ball + 1], later * sizeof(CaromBallTag));
}

/* Making and sharing */

static CaromScene *new_scene(CaromSceneKind kind) {
  CaromScene *scene = g_atomic_rc_box_new(CaromScene);
  *scene = (CaromScene){
      .kind = kind,
      .n_panels = 1,
      .table = {.width = 4, .height = 2.5, .walls = true, .restitution = 1},
      .restitution = 1,
      .frames = {.rate = 60, .contact = 1, .walls = CAROM_WALLS_AT_EDGE, .latch = true},
      .order = CAROM_ORDER_DEFAULT,
  };
  for (size_t i = 0; i < CAROM_MAX_PANELS; i++)
    scene->panels[i] = (CaromPanel){.method = &carom_method_impulse,
                                    .restitution = 1,
                                    .solver = &carom_solver_dfs,
                                    .order = CAROM_ORDER_DEFAULT};
  carom_scene_edit_balls(scene, 0);
  return scene;
}

CaromScene *carom_scene_new_collision(void) {
  return new_scene(CAROM_SCENE_COLLISION);
}

CaromScene *carom_scene_new_maze(const CaromMaze *maze) {
  CaromScene *scene = new_scene(CAROM_SCENE_MAZE);
  carom_scene_set_maze(scene, maze);
  return scene;
}

CaromScene *carom_scene_copy(const CaromScene *scene) {
  CaromScene *copy = g_atomic_rc_box_dup(sizeof *scene, (CaromScene *)scene);
  for (size_t i = 0; i < CAROM_N_TEXTS; i++)
    copy->texts[i] = carom_text_ref(scene->texts[i]);
  copy->extras = carom_extras_ref(scene->extras);
  copy->balls = g_atomic_rc_box_acquire((CaromBalls *)scene->balls);
  copy->maze = scene->maze ? carom_maze_ref(scene->maze) : NULL;
  return copy;
}

CaromScene *carom_scene_ref(const CaromScene *scene) {
  return g_atomic_rc_box_acquire((CaromScene *)scene);
}

static void clear_scene(void *data) {
  CaromScene *scene = data;
  for (size_t i = 0; i < CAROM_N_TEXTS; i++)
    carom_text_unref(scene->texts[i]);
  carom_extras_unref(scene->extras);
  release_balls(scene->balls);
  carom_scene_set_maze(scene, NULL);
}

void carom_scene_unref(CaromScene *scene) {
  if (scene)
    g_atomic_rc_box_release_full(scene, clear_scene);
}

void carom_scene_set_maze(CaromScene *copy, const CaromMaze *maze) {
  const CaromMaze *old = copy->maze;
  copy->maze = maze ? carom_maze_ref(maze) : NULL;
  if (old)
    carom_maze_unref((CaromMaze *)old);
}

void carom_scene_set_text(CaromScene *copy, CaromTextRole role, const CaromText *text) {
  CaromText *old = copy->texts[role];
  copy->texts[role] = carom_text_ref(text);
  carom_text_unref(old);
}

/* Reading */

size_t carom_scene_get_own_bytes(const CaromScene *scene, const CaromScene *other) {
  size_t bytes = sizeof *scene;
  for (size_t i = 0; i < CAROM_N_TEXTS; i++)
    if (!other || other->texts[i] != scene->texts[i])
      bytes += carom_text_get_bytes(scene->texts[i]);
  if (!other || other->balls != scene->balls)
    bytes += scene->balls->count * (sizeof(CaromBall) + sizeof(CaromBallTag));
  if (scene->maze && (!other || other->maze != scene->maze))
    bytes += (size_t)scene->maze->rows * (size_t)scene->maze->columns;
  return bytes;
}

CaromSetup carom_scene_get_setup(const CaromScene *scene, uint32_t panel) {
  g_assert(panel < CAROM_MAX_PANELS);
  const CaromPanel *own = &scene->panels[panel];
  return (CaromSetup){
      .balls = scene->balls->items,
      .n_balls = scene->balls->count,
      .table = scene->table,
      .restitution = own->own_restitution ? own->restitution : scene->restitution,
      .stick = own->own_stick ? own->stick : scene->stick,
      .drag = scene->drag,
      .frames = scene->frames,
      .method = own->method,
      .stepping = own->stepping,
  };
}

CaromOrder carom_scene_get_order(const CaromScene *scene, uint32_t panel) {
  g_assert(panel < CAROM_MAX_PANELS);
  return scene->panels[panel].own_order ? scene->panels[panel].order : scene->order;
}
