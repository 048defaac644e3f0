#include "scene/scene.h"

#include "scene/scene-class.h"

#include <jansson.h>

const CaromSceneClass *const carom_scene_classes[CAROM_N_SCENE_KINDS] = {
    [CAROM_SCENE_COLLISION] = &carom_collision_scene_class,
    [CAROM_SCENE_MAZE] = &carom_maze_scene_class,
};

#define OWNER CaromAnswerRecord
const CaromFileKey carom_answer_record_keys[] = {
    {KEY("outcome", LABEL, outcome)},
    {KEY("values", LABEL, values)},
    {KEY("typed", LABEL, typed)},
    {NULL},
};
#undef OWNER

void carom_shared_string_set(char **string, const char *value) {
  char *old = *string;
  *string = value && *value ? g_ref_string_new(value) : NULL;
  if (old)
    g_ref_string_release(old);
}

void carom_shared_string_ref(char *string) {
  if (string)
    g_ref_string_acquire(string);
}

static const CaromSceneClass *get_class(const CaromScene *scene) {
  return carom_scene_classes[scene->kind];
}

CaromScene *carom_scene_copy(const CaromScene *scene) {
  for (size_t i = 0; i < CAROM_N_TEXTS; i++)
    carom_text_ref(scene->texts[i]);
  carom_shared_string_ref(scene->answer_for.outcome);
  carom_shared_string_ref(scene->answer_for.values);
  carom_shared_string_ref(scene->answer_for.typed);
  json_incref(scene->extras);
  get_class(scene)->ref_body(scene);
  return g_atomic_rc_box_dup(sizeof *scene, (CaromScene *)scene);
}

CaromScene *carom_scene_ref(const CaromScene *scene) {
  return g_atomic_rc_box_acquire((CaromScene *)scene);
}

static void clear_scene(void *data) {
  CaromScene *scene = data;
  for (size_t i = 0; i < CAROM_N_TEXTS; i++)
    carom_text_unref(scene->texts[i]);
  carom_shared_string_set(&scene->answer_for.outcome, NULL);
  carom_shared_string_set(&scene->answer_for.values, NULL);
  carom_shared_string_set(&scene->answer_for.typed, NULL);
  json_decref(scene->extras);
  get_class(scene)->unref_body(scene);
}

void carom_scene_unref(CaromScene *scene) {
  if (scene)
    g_atomic_rc_box_release_full(scene, clear_scene);
}

void carom_scene_set_text(CaromScene *copy, CaromTextRole role, const CaromText *text) {
  CaromText *old = copy->texts[role];
  copy->texts[role] = carom_text_ref(text);
  carom_text_unref(old);
}

bool carom_extras_equal(const json_t *a, const json_t *b) {
  return a == b || json_equal(a, b);
}

bool carom_scene_equal(const CaromScene *a, const CaromScene *b) {
  return a->kind == b->kind && carom_keys_equal(get_class(a)->keys, a, b) &&
         carom_extras_equal(a->extras, b->extras) && get_class(a)->body_equal(a, b);
}

bool carom_scene_same_start(const CaromScene *a, const CaromScene *b) {
  return a->kind == b->kind && get_class(a)->same_start(a, b);
}

size_t carom_scene_get_own_bytes(const CaromScene *scene, const CaromScene *other) {
  size_t bytes = sizeof *scene;
  for (size_t i = 0; i < CAROM_N_TEXTS; i++)
    if (!other || other->texts[i] != scene->texts[i])
      bytes += carom_text_get_bytes(scene->texts[i]);
  return bytes + get_class(scene)->get_body_bytes(
                     scene, other && other->kind == scene->kind ? other : NULL);
}

bool carom_scene_validate(const CaromScene *scene, GError **error) {
  return carom_keys_check(get_class(scene)->keys, scene, NULL, error) &&
         get_class(scene)->check_body(scene, error);
}
