/* What holds of every lesson, and the search through them. */
#include "base/language.h"
#include "claim.h"
#include "scene/lessons/models.h"
#include "scene/texts/outcome.h"

#include <gio/gio.h>

/* In columns, of which a Han character takes two: what fits a 1024 × 768 projector. */
#define QUESTION_COLUMNS 125
#define ANSWER_COLUMNS 250

static unsigned count_columns(const char *text) {
  unsigned columns = 0;
  for (; *text; text = g_utf8_next_char(text))
    columns += g_unichar_iswide(g_utf8_get_char(text)) ? 2 : 1;
  return columns;
}

static void assert_has_figures_of(const char *text, const char *other) {
  g_auto(GStrv) figures = dup_figures(text), wanted = dup_figures(other);
  for (char **figure = wanted; *figure; figure++) {
    if (!g_strv_contains((const char *const *)figures, *figure))
      g_test_fail_printf("%s is not in: %s", *figure, text);
  }
}

static void check_texts(const CaromSceneFile *file, const char *language) {
  const CaromScene *scene = file->scene;
  for (int role = 0; role < CAROM_N_TEXTS; role++) {
    const char *typed = carom_text_get_for(scene->texts[role], language);
    g_assert_nonnull(typed);
    g_autofree char *text = dup_filled(file, role, language);
    g_autofree char *english = dup_filled(file, role, "en");
    g_assert_true(g_str_equal(language, "en") || g_regex_match_simple("\\p{Han}", text, 0, 0));
    if (g_regex_match_simple("\\bposts?\\b", text, 0, 0) && !strstr(text, "blog post"))
      g_test_fail_printf("Nothing says that the post is a blog post in: %s", text);
    if (role == CAROM_TEXT_QUESTION || role == CAROM_TEXT_ANSWER) {
      g_assert_cmpuint(count_columns(text), <=,
                       role == CAROM_TEXT_QUESTION ? QUESTION_COLUMNS : ANSWER_COLUMNS);
      assert_has_figures_of(text, english);
      if (carom_text_has_numbers(scene->kind, typed))
        g_test_fail_printf("A number is not a field in: %s", typed);
    }
  }
}

static void test_lesson(const void *id) {
  g_autoptr(CaromSceneFile) file = carom_lesson_load(id);
  g_assert_cmpuint(file->warnings->len, ==, 0);
  g_assert_true(carom_scene_is_answer_current(file->scene));
  for (const CaromLanguage *language = carom_languages; language->id; language++)
    check_texts(file, language->id);
  g_autoptr(GBytes) built_in = carom_lesson_read(id), saved = carom_scene_file_format(file);
  g_assert_true(g_bytes_equal(built_in, saved));
}

static void test_every_file_is_listed(void) {
  g_auto(GStrv) names = g_resources_enumerate_children("/org/carom/Carom/lessons", 0, NULL);
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++)
    g_assert_true(g_hash_table_add(ids, (char *)lesson->id));
  g_assert_cmpuint(g_hash_table_size(ids), ==, g_strv_length(names));
  g_assert_null(carom_lesson_read("no-such-lesson"));
  g_assert_null(carom_lesson_read("../lessons/gas"));
}

static void test_models(void) {
  for (const CaromModel *model = carom_models; model->id; model++) {
    g_autoptr(CaromSceneFile) file = carom_model_load(model);
    g_autoptr(GBytes) saved = carom_scene_file_format(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromSceneFile) read = carom_scene_file_parse(saved, &error);
    g_assert_no_error(error);
    g_assert_true(carom_scene_equal(read->scene, file->scene));
  }
}

/* Classes follow one another, and none is empty. */
static void test_every_lesson_is_in_a_course(void) {
  unsigned n_periods[CAROM_N_COURSES] = {0};
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++) {
    if (!lesson->period || !lesson->keywords)
      g_error("%s needs a period and keywords", lesson->id);
    if (lesson == carom_lessons || lesson->period != lesson[-1].period)
      g_assert_cmpuint(lesson->period->number, ==, ++n_periods[lesson->period->course]);
  }
  g_assert_cmpuint(n_periods[CAROM_COURSE_MOMENTUM], ==, 10);
  g_assert_cmpuint(n_periods[CAROM_COURSE_PROGRAMMING], ==, 9);
}

/* The ids of the lessons that are found, each between spaces. */
static char *search(const char *query) {
  static GPtrArray *indexes;
  if (!indexes) {
    indexes = g_ptr_array_new();
    for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++) {
      g_autoptr(CaromSceneFile) file = carom_lesson_load(lesson->id);
      g_autofree char *texts = carom_scene_dup_searchable(file->scene, &file->view);
      g_ptr_array_add(indexes, carom_lesson_dup_index(lesson, texts));
    }
  }
  GString *found = g_string_new(" ");
  for (unsigned i = 0; i < indexes->len; i++) {
    g_assert_true(carom_word_index_matches(indexes->pdata[i], ""));
    if (carom_word_index_matches(indexes->pdata[i], query))
      g_string_append_printf(found, "%s ", carom_lessons[i].id);
  }
  return g_string_free(found, FALSE);
}

static void test_search(void) {
  static const char *const searches[][2] = {
      {"NEWTON'S cradle", " newtons-cradle "},
      {"  cradle   newton ", " newtons-cradle "},
      {"牛顿摆", " newtons-cradle "},
      {"牛頓擺", " newtons-cradle "},
      {"ｇａｌｐｅｒｉｎ", " counting-pi "},
      {"佇列\u3000两个出口", " two-exits "},
      {"1200 kg", " crossroads "},
      {"inside simulation", " processing-sketch through-the-ball billiards-break "},
      {"cradle maze", " "},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(searches); i++) {
    g_autofree char *found = search(searches[i][0]);
    g_assert_cmpstr(found, ==, searches[i][1]);
  }
}

static void test_search_knows_the_words_of_teachers(void) {
  static const struct {
    const char *words, *found, *not_found;
  } searches[] = {
      {"DFS,dfs,深搜,深度优先搜索,深度優先搜尋,回溯法", " dead-end ", " sense-of-direction "},
      {"BFS,广搜,宽搜,廣搜,廣度優先,FIFO", " ripples ", " dead-end "},
      {"动量定理,衝量－動量定理,impulse-momentum theorem", " rubber-or-clay ", " gas "},
      {"动量守恒,動量守恆,完全非弹性碰撞,共速", " coupling-wagons ", " dead-end "},
      {"A*,A星,启发式,啟發式", " sense-of-direction ", " gas "},
      {"板块模型,摩擦生热,板塊模型", " block-on-plank ", " gas "},
      {"连通块,floodfill,連通塊", " counting-rooms ", " gas "},
      {"Dijkstra,迪杰斯特拉,優先佇列", " round-the-swamp ", " gas "},
      {"速度交换,速度交換,trading places", " trading-places ", " gas "},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(searches); i++) {
    g_auto(GStrv) words = g_strsplit(searches[i].words, ",", -1);
    for (char **word = words; *word; word++) {
      g_autofree char *found = search(*word);
      if (!strstr(found, searches[i].found) || strstr(found, searches[i].not_found))
        g_test_fail_printf("%s finds%s", *word, found);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++) {
    g_autofree char *path = g_strconcat("/lessons/file/", lesson->id, NULL);
    g_test_add_data_func(path, lesson->id, test_lesson);
  }
  g_test_add_func("/lessons/every-file-is-listed", test_every_file_is_listed);
  g_test_add_func("/lessons/every-lesson-is-in-a-course", test_every_lesson_is_in_a_course);
  g_test_add_func("/lessons/models", test_models);
  g_test_add_func("/lessons/search", test_search);
  g_test_add_func("/lessons/search-knows-the-words-of-teachers",
                  test_search_knows_the_words_of_teachers);
  return g_test_run();
}
