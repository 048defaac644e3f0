/* Any text fills to readable text, and once escaped it fills to itself. */
#include "scene/lessons/lessons.h"
#include "timeline/texts/texts.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void fill(const CaromSceneFile *file, const char *text) {
  g_autoptr(CaromEvaluator) evaluator = carom_evaluator_new(file->scene, &file->view);
  g_autoptr(GArray) errors = carom_field_errors_new();
  g_autofree char *filled = carom_evaluator_fill(evaluator, text, errors);
  g_assert_true(g_utf8_validate(filled, -1, NULL));
  for (guint i = 0; i < errors->len; i++)
    g_assert_true(g_utf8_validate(g_array_index(errors, CaromFieldError, i).message, -1, NULL));

  g_autofree char *escaped = carom_text_dup_escaped(file->scene->kind, text);
  g_autofree char *plain = carom_evaluator_fill(evaluator, escaped, NULL);
  g_assert_cmpstr(plain, ==, text);
  g_array_unref(carom_text_find_numbers(file->scene->kind, text));
  g_array_unref(carom_text_list_shown(file->scene->kind, text));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static CaromSceneFile *collision, *maze;
  if (!collision) {
    collision = carom_lesson_load("right-angle");
    maze = carom_lesson_load("ripples");
  }
  g_autofree char *text = g_utf8_make_valid(size > 0 ? (const char *)data : "", (gssize)size);
  g_autoptr(CaromNode) tree G_GNUC_UNUSED = carom_expression_parse(text, NULL);
  fill(collision, text);
  fill(maze, text);
  return 0;
}
