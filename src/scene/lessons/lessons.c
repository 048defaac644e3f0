#include "scene/lessons/lessons.h"

#include "base/language.h"
#include "lesson-resources.h"

#include <string.h>

const CaromLesson carom_lessons[] = {
    {CAROM_FIRST_COLLISION_LESSON, N_("Collisions")},
    {CAROM_FIRST_MAZE_LESSON, N_("Mazes")},
    {NULL},
};

GBytes *carom_lesson_read(const char *id) {
  if (strchr(id, '/'))
    return NULL;
  g_autofree char *path = g_strdup_printf("/org/carom/Carom/lessons/%s.carom", id);
  /* Naming the resource makes the linker take it from the static library. */
  return g_resource_lookup_data(carom_lessons_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                NULL);
}

CaromSceneFile *carom_lesson_load(const char *id) {
  g_autoptr(GBytes) bytes = carom_lesson_read(id);
  g_return_val_if_fail(bytes, NULL);
  g_autoptr(GError) error = NULL;
  CaromSceneFile *file = carom_scene_file_parse(bytes, &error);
  g_assert_no_error(error);
  return file;
}
