/* Whether two scenes are the same. */
#include "scene/extras.h"
#include "scene/scene.h"

#include <string.h>

static bool same_bits(double a, double b) {
  return a == b && !signbit(a) == !signbit(b);
}

static bool same_vector(CaromVec2 a, CaromVec2 b) {
  return same_bits(a.x, b.x) && same_bits(a.y, b.y);
}

static bool same_order(CaromOrder a, CaromOrder b) {
  return memcmp(a.directions, b.directions, sizeof a.directions) == 0;
}

static bool same_motion(const CaromBall *a, const CaromBall *b) {
  return same_vector(a->position, b->position) && same_vector(a->velocity, b->velocity);
}

static bool same_ball(const CaromBall *a, const CaromBall *b) {
  return same_motion(a, b) && same_bits(a->radius, b->radius) && same_bits(a->mass, b->mass) &&
         same_bits(a->spring, b->spring);
}

static bool same_tag(const CaromBallTag *a, const CaromBallTag *b) {
  return g_strcmp0(a->label, b->label) == 0 && g_strcmp0(a->color, b->color) == 0 &&
         g_strcmp0(a->extras, b->extras) == 0;
}

static bool same_balls(const CaromBalls *a, const CaromBalls *b) {
  if (a->count != b->count)
    return false;
  for (uint32_t i = 0; a != b && i < a->count; i++)
    if (!same_ball(&a->items[i], &b->items[i]) || !same_tag(&a->tags[i], &b->tags[i]))
      return false;
  return true;
}

static bool same_table(const CaromTable *a, const CaromTable *b) {
  return same_bits(a->width, b->width) && same_bits(a->height, b->height) && a->walls == b->walls &&
         same_bits(a->restitution, b->restitution) && a->track == b->track;
}

static bool same_frames(const CaromFrameRules *a, const CaromFrameRules *b) {
  return same_bits(a->rate, b->rate) && same_bits(a->contact, b->contact) && a->walls == b->walls &&
         a->latch == b->latch;
}

/* A panel's own value counts only while it replaces the scene's. */
static bool same_panel(CaromSceneKind kind, const CaromPanel *a, const CaromPanel *b) {
  if (kind == CAROM_SCENE_MAZE)
    return a->solver == b->solver && a->own_order == b->own_order &&
           (!a->own_order || same_order(a->order, b->order));
  return a->method == b->method && a->stepping == b->stepping &&
         a->own_restitution == b->own_restitution && a->own_stick == b->own_stick &&
         (!a->own_restitution || same_bits(a->restitution, b->restitution)) &&
         (!a->own_stick || a->stick == b->stick);
}

bool carom_scene_equal(const CaromScene *a, const CaromScene *b) {
  if (a->kind != b->kind || a->n_panels != b->n_panels || !carom_extras_equal(a->extras, b->extras))
    return false;
  for (size_t i = 0; i < CAROM_N_TEXTS; i++)
    if (!carom_text_equal(a->texts[i], b->texts[i]))
      return false;
  for (uint32_t i = 0; i < a->n_panels; i++)
    if (!same_panel(a->kind, &a->panels[i], &b->panels[i]))
      return false;
  if (a->kind == CAROM_SCENE_MAZE)
    return same_order(a->order, b->order) && carom_scene_same_start(a, b);
  return same_table(&a->table, &b->table) && same_bits(a->restitution, b->restitution) &&
         a->stick == b->stick && a->drag.law == b->drag.law &&
         same_bits(a->drag.strength, b->drag.strength) && same_frames(&a->frames, &b->frames) &&
         same_balls(a->balls, b->balls);
}

bool carom_scene_same_start(const CaromScene *a, const CaromScene *b) {
  if (a->kind != b->kind || a->balls->count != b->balls->count)
    return false;
  if (a->kind == CAROM_SCENE_MAZE)
    return a->maze == b->maze || carom_maze_equal(a->maze, b->maze);
  for (uint32_t i = 0; a->balls != b->balls && i < a->balls->count; i++)
    if (!same_motion(&a->balls->items[i], &b->balls->items[i]))
      return false;
  return true;
}
