#include "scene/collision/code-edits.h"

#include "physics/code/panel-code.h"
#include "physics/method.h"
#include "scene/collision/edit.h"

#include <jansson.h>

#define APPROACH_TIME 0.4 /* seconds */

static void set_code(CaromScene *copy, uint32_t panel, const char *text) {
  CaromCollisionSettings settings = copy->panels[panel].collision;
  g_autoptr(CaromPanelCode) program = carom_panel_code_new(text, NULL, settings.program);
  settings.method = &carom_method_code;
  settings.program = program;
  carom_scene_set_panel(copy, panel, &settings);
}

CaromScene *carom_edit_code(const CaromScene *scene, uint32_t panel, const char *text,
                            GError **error) {
  CaromScene *copy = carom_scene_copy(scene);
  set_code(copy, panel, text);
  return carom_edit_finish(copy, error);
}

CaromScene *carom_edit_paste_code(const CaromScene *scene, const char *text, uint32_t *panel,
                                  GError **error) {
  for (*panel = 0; *panel < scene->n_panels; ++*panel)
    if (scene->panels[*panel].collision.method == &carom_method_code)
      return carom_edit_code(scene, *panel, text, error);
  *panel = 0;
  CaromScene *copy = carom_scene_copy(scene);
  CaromCollisionSettings reference = scene->panels[0].collision;
  reference.method = &carom_method_impulse;
  reference.program = NULL;
  copy->n_panels = 2;
  carom_scene_set_panel(copy, 1, &reference);
  set_code(copy, 0, text);
  return carom_edit_finish(copy, error);
}

CaromScene *carom_edit_show_situation(const CaromScene *scene, uint32_t panel,
                                      CaromSituation situation, GError **error) {
  CaromScene *shown = carom_scene_new_collision();
  carom_scene_take_words(shown, scene);
  shown->extras = json_incref(scene->extras);

  /* Only frames can hand the code two balls that overlap as they part. */
  const bool parting = situation == CAROM_SITUATION_PARTING;
  shown->n_panels = 2;
  for (uint32_t i = 0; i < 2; i++)
    carom_scene_set_panel(
        shown, i,
        &(CaromCollisionSettings){i == panel ? &carom_method_code : &carom_method_impulse,
                                  parting ? CAROM_STEPPING_FRAMES : CAROM_STEPPING_EXACT,
                                  .restitution = 1, .program = scene->panels[i].collision.program});

  CaromSetup setup = carom_scene_get_setup(shown, panel);
  const CaromCodeRun example =
      carom_situation_find_example(situation, carom_panel_code_get_compiled(setup.method_data));
  shown->collision.restitution = example.restitution;
  CaromBalls *balls = carom_scene_edit_balls(shown, 2);
  for (uint32_t i = 0; i < 2; i++) {
    const CaromCodeBall *ball = &example.balls[i];
    CaromVec2 middle = {setup.table.width / 2, setup.table.height / 2};
    balls->items[i].position = carom_vec2_add_scaled(carom_vec2_add(middle, ball->position),
                                                     ball->velocity, parting ? 0 : -APPROACH_TIME);
    balls->items[i].velocity = ball->velocity;
    balls->items[i].radius = ball->radius;
    balls->items[i].mass = ball->mass;
  }
  return carom_edit_finish(shown, error);
}
