#include "scene/collision/ball-text.h"

#include "scene/collision/add-edits.h"
#include "scene/scene-file.h"

#include <string.h>

char *carom_ball_text_format(const CaromScene *scene, uint32_t ball) {
  g_autoptr(CaromOutput) output = carom_output_new_memory();
  CaromJsonWriter json = {.output = output};
  carom_scene_write_ball(&json, scene->collision.balls, ball);
  return g_strdup(output->buffer->str);
}

bool carom_ball_text_recognise(const char *text) {
  return g_regex_match_simple("^[\\s[]*\\{\\s*\"(x|y|vx|vy|radius|mass|spring|label|color)\"", text,
                              0, 0);
}

CaromScene *carom_edit_paste_balls(const CaromScene *scene, const char *text, GError **error) {
  const char *first = strchr(text, '{'), *last = strrchr(text, '}');
  first = first ? first : text;
  g_autofree char *lines =
      g_strndup(first, last && last > first ? (size_t)(last + 1 - first) : strlen(first));

  /* A string in JSON holds no line break, so this finds only the gaps between balls. */
  g_autoptr(GRegex) gap = g_regex_new("\\}(?=[ \\t\\r]*\\n\\s*\\{)", 0, 0, NULL);
  g_autofree char *list = g_regex_replace_literal(gap, lines, -1, 0, "},", 0, NULL);
  char *json = g_strconcat("{\"kind\": \"collision\", \"table\": {\"walls\": false}, \"balls\": [",
                           list, "]}", NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(json, strlen(json));
  g_autoptr(CaromSceneFile) file = carom_scene_file_parse(bytes, error);
  if (!file)
    return NULL;
  const CaromBalls *balls = file->scene->collision.balls;
  return carom_edit_add_copies(scene, balls->items, balls->tags, balls->count, error);
}
