#include "scenes.h"

#include "physics/arrangements.h"
#include "scene/scene-file.h"

#include <string.h>

CaromScene *scene_from(const char *members) {
  char *text = g_strdelimit(g_strdup_printf("{'kind': 'collision', %s}", members), "'", '"');
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromSceneFile) file = carom_scene_file_parse(bytes, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(file->warnings->len, ==, 0);
  return carom_scene_ref(file->scene);
}

CaromScene *gas_scene(uint32_t count) {
  CaromScene *scene = carom_scene_new_collision();
  CaromGas gas = {.count = count, .radius = 0.01, .mass = 1, .speed = 0.1, .seed = 7};
  scene->collision.table.width = scene->collision.table.height =
      gas.radius * sqrt(G_PI * count / 0.3);
  g_autoptr(GArray) arranged = g_array_new(FALSE, FALSE, sizeof(CaromBall));
  g_assert_true(carom_arrange_gas(arranged, &scene->collision.table, &gas, NULL));
  memcpy(carom_scene_edit_balls(scene, count)->items, arranged->data, count * sizeof(CaromBall));
  return scene;
}

CaromTimeline *timeline_of(const CaromScene *scene, double length) {
  CaromView view = carom_view_default(CAROM_SCENE_COLLISION);
  view.collision.length = length;
  return carom_timeline_new(scene, &view);
}

CaromTimeline *timeline_from(const char *members) {
  g_autoptr(CaromScene) scene = scene_from(members);
  return timeline_of(scene, 0);
}

void go(CaromTimeline *timeline, double at, uint32_t stage) {
  g_assert_true(carom_timeline_seek_fully(timeline, (CaromPlayhead){at, stage}, NULL, NULL));
}

void record_all(CaromTimeline *timeline) {
  while (!timeline->klass->record(timeline, 10000))
    continue;
}
