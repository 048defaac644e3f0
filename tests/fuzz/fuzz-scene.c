/* A scene is refused with a readable message, or saves and opens again as the same scene. */
#include "scene/scene-file.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(GError) error = NULL;
  bool recognised = carom_scene_file_recognise(bytes);
  g_autoptr(CaromSceneFile) file = carom_scene_file_parse(bytes, &error);
  if (!file) {
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    return 0;
  }
  g_autoptr(GBytes) saved = carom_scene_file_format(file);
  g_autoptr(CaromSceneFile) again = carom_scene_file_parse(saved, &error);
  g_assert_no_error(error);
  g_assert_true(carom_scene_equal(file->scene, again->scene));
  /* A backslash may spell out the keys that a scene is recognised by. */
  g_assert_true(recognised || memchr(data, '\\', size));
  return 0;
}
