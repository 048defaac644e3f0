#include "scene/scene-file.h"

CaromSceneFile *carom_scene_file_new(const CaromScene *scene, const CaromView *view,
                                     GArray *trials) {
  CaromSceneFile *file = g_new(CaromSceneFile, 1);
  *file = (CaromSceneFile){
      .scene = carom_scene_ref(scene),
      .view = view ? *view : carom_view_default(),
      .trials = trials ? g_array_ref(trials) : g_array_new(FALSE, FALSE, sizeof(CaromTrial)),
      .warnings = g_ptr_array_new_with_free_func(g_free),
  };
  return file;
}

void carom_scene_file_free(CaromSceneFile *file) {
  if (!file)
    return;
  carom_scene_unref(file->scene);
  g_array_unref(file->trials);
  g_ptr_array_unref(file->warnings);
  g_free(file);
}
