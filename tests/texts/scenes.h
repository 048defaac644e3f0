/* Scenes for the tests of texts, written as JSON with ` for ". */
#pragma once

#include "scene/scene-file.h"

#include <string.h>

#define TRACK "`kind`: `collision`, `table`: {`track`: true, `walls`: false}"
#define BALL(x, vx, mass) "{`x`: " #x ", `y`: 1, `vx`: " #vx ", `mass`: " #mass ", `radius`: 0.1}"

/* 1 kg at 2 m/s meets 3 kg at rest at t = 0.9 s. If it is elastic, they leave at −1 and 1 m/s. */
#define PAIR TRACK ", `balls`: [" BALL(0, 2, 1) ", " BALL(2, 0, 3) "]"

static inline CaromSceneFile *open_scene(const char *members) {
  char *text = g_strdelimit(g_strconcat("{", members, "}", NULL), "`", '"');
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  g_autoptr(GError) error = NULL;
  CaromSceneFile *file = carom_scene_file_parse(bytes, &error);
  g_assert_no_error(error);
  return file;
}
