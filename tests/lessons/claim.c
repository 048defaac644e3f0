#include "claim.h"

#include "base/language.h"

#include <math.h>
#include <string.h>

static char *dup_plain(const char *text) {
  GString *plain = g_string_new(text);
  g_string_replace(plain, "−", "-", 0);
  g_string_replace(plain, "\u00a0", " ", 0);
  g_string_replace(plain, ",000", "000", 0);
  return g_string_free(plain, FALSE);
}

GStrv dup_figures(const char *text) {
  g_autofree char *plain = dup_plain(text);
  g_autoptr(GRegex) regex = g_regex_new("-?[0-9]+(\\.[0-9]+)?", 0, 0, NULL);
  g_autoptr(GStrvBuilder) figures = g_strv_builder_new();
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(regex, plain, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *figure = g_match_info_fetch(match, 0);
    g_strv_builder_add(figures, figure);
  }
  return g_strv_builder_end(figures);
}

static char *dup_figure(double value) {
  return g_strdup_printf(fabs(value) < 1000 ? "%.3g" : "%.0f", fabs(value) < 1e-12 ? 0 : value);
}

/* The lesson that is being checked. */
static const CaromSceneFile *lesson_file;

char *dup_filled(const CaromSceneFile *file, CaromTextRole role, const char *language) {
  const CaromScene *scene = file->scene;
  g_autoptr(CaromEvaluator) evaluator = carom_evaluator_new(scene, &file->view);
  g_autoptr(GArray) errors = carom_field_errors_new();
  char *filled =
      carom_evaluator_fill(evaluator, carom_text_get_for(scene->texts[role], language), errors);
  for (guint i = 0; i < errors->len; i++)
    g_test_fail_printf("%s", g_array_index(errors, CaromFieldError, i).message);
  return filled;
}

static char *dup_answer(const CaromScene *scene, const CaromLanguage *language) {
  g_assert_true(scene == lesson_file->scene);
  return dup_filled(lesson_file, CAROM_TEXT_ANSWER, language->id);
}

void assert_says(const CaromScene *scene, double value) {
  g_autofree char *figure = dup_figure(value);
  for (const CaromLanguage *language = carom_languages; language->id; language++) {
    g_autofree char *answer = dup_answer(scene, language);
    g_auto(GStrv) figures = dup_figures(answer);
    if (!g_strv_contains((const char *const *)figures, figure))
      g_test_fail_printf("%s is not in: %s", figure, answer);
  }
}

void assert_says_pair(const CaromScene *scene, double first, double second) {
  g_autofree char *left = dup_figure(first), *right = dup_figure(second);
  g_autofree char *pair = g_strdup_printf("(%s, %s)", left, right);
  for (const CaromLanguage *language = carom_languages; language->id; language++) {
    g_autofree char *filled = dup_answer(scene, language);
    g_autofree char *answer = dup_plain(filled);
    if (!strstr(answer, pair))
      g_test_fail_printf("%s is not in: %s", pair, answer);
  }
}

static void test_answer(const void *data) {
  const LessonCheck *row = data;
  g_assert_nonnull(row->id);
  g_autoptr(CaromSceneFile) file = carom_lesson_load(row->id);
  lesson_file = file;
  row->check(&(Lesson){
      file->scene,
      file->scene->kind == CAROM_SCENE_COLLISION ? file->scene->collision.balls->items : NULL,
      carom_view_get_length(&file->view)});
}

void add_lesson_tests(CaromSceneKind kind, const char *prefix, const LessonCheck *checks) {
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++) {
    g_autoptr(CaromSceneFile) file = carom_lesson_load(lesson->id);
    g_autofree char *path = g_strconcat(prefix, lesson->id, NULL);
    const LessonCheck *row = checks;
    while (row->id && !g_str_equal(row->id, lesson->id))
      row++;
    if (file->scene->kind == kind)
      g_test_add_data_func(path, row, test_answer);
  }
}
