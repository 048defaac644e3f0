#include "base/error.h"
#include "base/number.h"
#include "export/collision/rescale-text.h"
#include "export/problem.h"
#include "export/worksheet.h"
#include "maze/search.h"
#include "scene/lessons/lessons.h"

static void test_texts(void) {
  /* Masses double and speeds treble. */
  static const char *const cases[][2] = {
      {"Ball 2 is at rest.", "Ball 2 is at rest."},
      {"Do balls 1 and 2 part at 90°, if e = 0.5?", "Do balls 1 and 2 part at 90°, if e = 0.5?"},
      {"1 kg at −2 m/s, 0.5 m away, in 6 s", "2 kg at −6 m/s, 0.5 m away, in 2 s"},
      {"(2, −1) kg·m/s, 3 N·s and 4.5 J", "(12, −6) kg·m/s, 18 N·s and 81 J"},
      {"It slows by 2 m/s² to 0.", "It slows by 18 m/s² to 0."},
      {"球 1 和 2 的质量是 3 kg，球2以2m/s运动", "球 1 和 2 的质量是 6 kg，球2以6m/s运动"},
      {"小球 2 千克", "小球 4 千克"},
      {"Ball 1 and 2 kg of clay", "Ball 1 and 4 kg of clay"},
      {"A ball 2 g in mass", "A ball 4 g in mass"},
      {"Car 2, of 1.8 t, at 60 km/h, loses 5 kJ", "Car 2, of 3.6 t, at 180 km/h, loses 90 kJ"},
      {"滑块 1：μ = 0.05，g 取 10 m/s²", "滑块 1：μ = 0.45，g 取 10 m/s²"},
      {"At 0.693 m/s, v = −2.12 m/s", "At ≈2.08 m/s, v ≈ −6.36 m/s"},
      {"p ≈ (1, 1.41) kg·m/s", "p ≈ (6, 8.46) kg·m/s"},
      {"约为11.6 m/s, about −1.01 m/s", "约为34.8 m/s, about −3.03 m/s"},
      {"Can it beat 2?", NULL},
      {"They get 1 and 3 m/s.", NULL},
      {"With μ = 0.1, where gravity is 10 m/s²", NULL},
      {"μ = 1/4", NULL},
      {"At 1,5 m/s", NULL},
      {"At 0,5 m/s", NULL},
      {"At 1/3 m/s", NULL},
      {"It has 2 m / s", NULL},
      {"速度是２m/s", NULL},
      {"2×10³ kg", NULL},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    for (CaromSpellings each = 0; each <= CAROM_SPELLINGS_TEXTBOOK; each++) {
      g_autofree char *text = carom_rescale_text(cases[i][0], (CaromScaling){2, 3}, each, NULL);
      g_assert_cmpstr(text, ==, cases[i][1]);
    }
  }
}

static void test_textbook_spellings(void) {
  static const char *const cases[][2] = {
      {"v1′=0，v2′=0.8 m/s", "v1′=0，v2′=2.4 m/s"},
      {"m1 = 2 kg. Find m1v1 and μm1g", "m1 = 4 kg. Find m1v1 and μm1g"},
      {"At 5 m/s, after the 1st collision", "At 15 m/s, after the 1st collision"},
      {"5 m/s（sin37°=0.6，cos 37° = 4/5）", "15 m/s（sin37°=0.6，cos 37° = 4/5）"},
      {"Wagons of 18,000 kg and 12 000 kg", "Wagons of 36000 kg and 24000 kg"},
      {"(1) 2 公尺/秒，向左。(2) 300 焦耳。", "(1) 6 公尺/秒，向左。(2) 5400 焦耳。"},
      {"求（1）第 2 次碰撞前 6 秒", "求（1）第 2 次碰撞前 2 秒"},
      {"小球 2 米每秒", "小球 6 米每秒"},
      {"p = (2)(3) = 6 kg·m/s", NULL},
      {"每秒 3 米", NULL},
      {"2 米/秒²", NULL},
      {"2 米每秒的平方", NULL},
      {"v12", NULL},
  };
  const CaromScaling by = {2, 3};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = carom_rescale_text(cases[i][0], by, CAROM_SPELLINGS_TEXTBOOK, NULL);
    g_assert_cmpstr(text, ==, cases[i][1]);
    g_assert_null(carom_rescale_text(cases[i][0], by, CAROM_SPELLINGS_PLAIN, NULL));
  }
}

static CaromSceneFile *parse(const char *quoted) {
  char *json = g_strdelimit(g_strdup(quoted), "'", '"');
  g_autoptr(GBytes) bytes = g_bytes_new_take(json, strlen(json));
  g_autoptr(GError) error = NULL;
  CaromSceneFile *file = carom_scene_file_parse(bytes, &error);
  g_assert_no_error(error);
  return file;
}

static GPtrArray *vary(const CaromSceneFile *file, unsigned count, GError **error) {
  GPtrArray *variants = g_ptr_array_new_with_free_func((GDestroyNotify)carom_scene_file_free);
  CaromRandom random = carom_random_seeded(3);
  CaromVaryFunc make =
      file->scene->kind == CAROM_SCENE_MAZE ? carom_vary_maze : carom_vary_collision;
  if (make(file, count, &random, variants, NULL, error))
    g_assert_cmpuint(variants->len, ==, count);
  return variants;
}

static const CaromScene *get_scene(const GPtrArray *variants, guint index) {
  return ((const CaromSceneFile *)variants->pdata[index])->scene;
}

static void test_a_whole_alphabet_is_round_and_distinct(void) {
  g_autoptr(CaromSceneFile) file =
      parse("{'kind':'collision','stick':true,'balls':[{'x':1,'y':1,'vx':2,'label':'1 kg'},"
            "{'x':3,'y':1,'vx':-1,'mass':2,'label':'8'}]}");
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) variants = vary(file, CAROM_MAX_VERSIONS, &error);
  g_assert_no_error(error);
  for (guint i = 0; i < variants->len; i++) {
    const CaromBalls *balls = get_scene(variants, i)->collision.balls;
    const CaromBall *a = &balls->items[0], *b = &balls->items[1];
    g_assert_cmpfloat_with_epsilon(a->mass * a->velocity.x + b->mass * b->velocity.x, 0, 1e-12);
    g_assert_cmpfloat(carom_number_round(a->velocity.x, 2), ==, a->velocity.x);
    g_assert_cmpfloat(carom_number_round(b->mass, 2), ==, b->mass);
    g_assert_cmpfloat(g_ascii_strtod(balls->tags[0].label, NULL), ==, a->mass);
    g_assert_cmpstr(balls->tags[1].label, ==, "8");
    for (guint k = 0; k < i; k++)
      g_assert_cmpfloat(get_scene(variants, k)->collision.balls->items[0].velocity.x, !=,
                        a->velocity.x);
  }
}

/* It slides 2 m in all, and meets the other after 1.9 m: any slower start would fall short. */
static void test_drag_is_scaled_and_ragged_values_are_rounded(void) {
  g_autoptr(CaromSceneFile) file =
      parse("{'kind':'collision','drag':{'law':'constant','strength':1},"
            "'balls':[{'x':0.50013,'y':1,'vx':2,'mass':1.23456},{'x':2.7,'y':1}]}");
  g_autoptr(GPtrArray) variants = vary(file, 8, NULL);
  g_assert_cmpuint(variants->len, ==, 8);
  for (guint i = 0; i < variants->len; i++) {
    const CaromScene *scene = get_scene(variants, i);
    const CaromBall *ball = &scene->collision.balls->items[0];
    g_assert_cmpfloat_with_epsilon(pow(ball->velocity.x, 2) / (2 * scene->collision.drag.strength),
                                   2, 1e-9);
    g_assert_cmpfloat(ball->position.x, ==, 0.5);
    g_assert_cmpfloat(carom_number_round(ball->mass, 2), ==, ball->mass);
  }
}

static void test_rounding_never_loses_a_graze(void) {
  g_autoptr(CaromSceneFile) file = parse("{'kind':'collision','table':{'walls':false},'balls':["
                                         "{'x':1,'y':1,'vx':1},{'x':2,'y':1.2999}]}");
  g_autoptr(GPtrArray) variants = vary(file, 1, NULL);
  g_assert_cmpfloat(get_scene(variants, 0)->collision.balls->items[1].position.y, ==, 1.2999);
}

static void test_a_given_value_is_exact(void) {
  g_autoptr(CaromSceneFile) file =
      parse("{'kind':'collision','balls':[{'x':1,'y':1,'vx':3.75,'mass':2.025}]}");
  g_autofree char *text = carom_rescale_text("675 g at 1.25 m/s, then 1.01 m/s",
                                             (CaromScaling){3, 3}, 0, file->scene->collision.balls);
  g_assert_cmpstr(text, ==, "2025 g at 3.75 m/s, then ≈3.03 m/s");
}

/* The seed's masses are rounded, so the question could not be true of them. */
static void test_a_textbook_spelling_leaves_rounding_as_it_is(void) {
  g_autoptr(CaromSceneFile) file =
      parse("{'kind':'collision','question':'m1 = 1.234 kg',"
            "'balls':[{'x':1,'y':1,'vx':1,'mass':1.234},{'x':2,'y':1}]}");
  g_autoptr(GPtrArray) variants = vary(file, 1, NULL);
  const CaromScene *scene = get_scene(variants, 0);
  g_assert_cmpfloat(carom_number_round(scene->collision.balls->items[0].mass, 2), ==,
                    scene->collision.balls->items[0].mass);
  g_assert_cmpstr(carom_text_get(scene->texts[CAROM_TEXT_QUESTION]), ==, "");
}

static void test_surprises_are_noted(void) {
  static const char *const cases[][2] = {
      {"'question':'At 2 m/s?','answer':'Yes'", "^$"},
      {"'question':'Can the faster one beat 2?'", "standard question.*“…ne beat 2\\?”"},
      {"'question':'How many?','answer':'3'", "leave your answer out.*“3”"},
      {"'question':'μ = 0.6','drag':{'law':'constant','strength':5.88}", "μ above 1"},
      {"'question':'How far?','drag':{'law':'constant','strength':5.88}", "^$"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *json =
        g_strdup_printf("{'kind':'collision','balls':[{'x':1,'y':1,'vx':2}],%s}", cases[i][0]);
    g_autoptr(CaromSceneFile) file = parse(json);
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_ptr_array_add(files, file);
    g_autoptr(CaromPages) pages =
        carom_worksheet_make(files, &(CaromWorksheetOptions){.variants = 2}, NULL, NULL);
    g_test_message("%s", pages->note->str);
    g_assert_true(g_regex_match_simple(cases[i][1], pages->note->str, 0, 0));
  }
}

static void test_limits_are_reported(void) {
  g_autoptr(CaromSceneFile) file = parse("{'kind':'collision','balls':[{'x':1,'y':1,'vx':10000}]}");
  g_autoptr(GError) error = NULL;
  g_ptr_array_unref(vary(file, CAROM_MAX_VERSIONS, &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT);
}

static void test_a_maze_says_that_it_loses_its_question(void) {
  for (int asks = 0; asks < 2; asks++) {
    g_autoptr(CaromSceneFile) file = parse(asks ? "{'kind':'maze','question':'Why?','rows':['SG']}"
                                                : "{'kind':'maze','rows':['SG']}");
    g_autofree char *caveat = carom_maze_problem.dup_caveat(file, file);
    g_assert_cmpint(caveat && strstr(caveat, "standard question"), ==, asks);
  }
}

static void test_a_walled_in_goal_stays_so(void) {
  g_autoptr(CaromSceneFile) file = parse("{'kind':'maze','answer':'Two','rows':['S.#G']}");
  g_autoptr(GPtrArray) variants = vary(file, CAROM_MAX_VERSIONS, NULL);
  for (guint i = 0; i < variants->len; i++) {
    const CaromScene *scene = get_scene(variants, i);
    g_assert_cmpint(carom_maze_measure_shortest(scene->maze.grid), ==, -1);
    g_assert_cmpstr(carom_text_get(scene->texts[CAROM_TEXT_ANSWER]), ==, "");
    for (guint k = 0; k < i; k++)
      g_assert_false(carom_maze_equal(get_scene(variants, k)->maze.grid, scene->maze.grid));
  }
}

/* Whether there is a path, or whether balls meet in the last panel. */
static bool has_its_event(const CaromSceneFile *file) {
  if (file->scene->kind == CAROM_SCENE_MAZE)
    return carom_maze_measure_shortest(file->scene->maze.grid) >= 0;
  g_auto(CaromOpening) opening = carom_opening_find(file, file->scene->n_panels - 1);
  return opening.contact->len > 0;
}

static void test_every_lesson_keeps_its_event(void) {
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++) {
    g_test_message("%s", lesson->id);
    g_autoptr(CaromSceneFile) file = carom_lesson_load(lesson->id);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) variants = vary(file, 3, &error);
    g_assert_no_error(error);
    for (guint i = 0; i < variants->len; i++) {
      g_assert_true(carom_scene_validate(get_scene(variants, i), NULL));
      g_assert_cmpint(has_its_event(variants->pdata[i]), ==, has_its_event(file));
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/variants/texts", test_texts);
  g_test_add_func("/variants/textbook", test_textbook_spellings);
  g_test_add_func("/variants/given", test_a_given_value_is_exact);
  g_test_add_func("/variants/rounding", test_a_textbook_spelling_leaves_rounding_as_it_is);
  g_test_add_func("/variants/surprises", test_surprises_are_noted);
  g_test_add_func("/variants/alphabet", test_a_whole_alphabet_is_round_and_distinct);
  g_test_add_func("/variants/drag", test_drag_is_scaled_and_ragged_values_are_rounded);
  g_test_add_func("/variants/graze", test_rounding_never_loses_a_graze);
  g_test_add_func("/variants/limits", test_limits_are_reported);
  g_test_add_func("/variants/walled-in", test_a_walled_in_goal_stays_so);
  g_test_add_func("/variants/lessons", test_every_lesson_keeps_its_event);
  g_test_add_func("/variants/maze-caveat", test_a_maze_says_that_it_loses_its_question);
  return g_test_run();
}
