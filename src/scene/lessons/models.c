#include "scene/lessons/models.h"

#include "base/language.h"
#include "scene/collision/table-edits.h"
#include "scene/maze/maze-edits.h"

const CaromModel carom_models[] = {
    {"track", N_("Straight Track"), carom_scene_new_track},
    {"comparison", N_("Comparison of Two Methods"), carom_scene_new_comparison},
    {"maze", N_("Maze"), carom_scene_new_blank_maze},
    {NULL},
};

const CaromModel *carom_model_find(const char *id) {
  for (const CaromModel *model = carom_models; model->id; model++)
    if (g_str_equal(model->id, id))
      return model;
  return NULL;
}
