/* Which edits of a saved file leave its answer current. */
#include "scene/texts/outcome.h"
#include "scenes.h"
#include "timeline/texts/texts.h"

/* Saves the scene, and edits the file by hand. */
static CaromSceneFile *open_edited(const char *members, const char *old, const char *new) {
  g_autoptr(CaromSceneFile) file = open_scene(members);
  g_autoptr(GBytes) saved = carom_scene_file_format(file);
  g_autoptr(GString) text = g_string_new((const char *)g_bytes_get_data(saved, NULL) + 1);
  g_strdelimit(g_string_truncate(text, text->len - strlen("}\n"))->str, "\"", '`');
  g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
  return open_scene(text->str);
}

#define WORDS PAIR ", `answer`: `It bounces back.`"
#define FIELDS PAIR ", `answer`: `Ball 1 bounces back at {v1'}.`"
#define NUMBERS PAIR ", `answer`: `It leaves at −1 m/s.`"
#define SPRING ", `pairs`: [{`balls`: [1, 2], `stiffness`: 100, `length`: 1}]"
#define BULLET WORDS ", `pairs`: [{`balls`: [1, 2], `resistance`: 10}]"
#define PUSH TRACK ", `answer`: `It moves.`, `balls`: [{`x`: 0, `y`: 1, `force`: 3, `mu`: 0.2}]"
#define MAZE                                                                                       \
  "`kind`: `maze`, `rows`: [`S...G`, `.###.`, `.....`, `####.`], `order`: `RDLU`, `answer`: "

static void test_edits(void) {
  static const struct {
    const char *members, *old, *new;
    bool current;
  } rows[] = {
      {WORDS SPRING, "`stiffness`: 100", "`stiffness`: 200", true},
      {WORDS SPRING, "`stiffness`: 100", "`stiffness`: 1", false},
      {WORDS SPRING, "`length`: 1", "`length`: 1, `attached`: true", false},
      {NUMBERS SPRING, "`stiffness`: 100", "`stiffness`: 200", false},
      {WORDS SPRING ", `question`: `k = 100 N/m`", "`stiffness`: 100", "`stiffness`: 200", false},
      {BULLET, "`resistance`: 10", "`resistance`: 20", true},
      {BULLET, "`resistance`: 10", "`resistance`: 5", false},
      {TRACK ", `answer`: `Alike.`, `balls`: [{`x`: 0, `y`: 1, `force`: 3}, {`x`: 1, `y`: 1, "
             "`force`: 3}]",
       "`force`: 3", "`force`: 2", false},
      {PUSH, "`force`: 3", "`force`: 4", true},
      {PUSH, "`force`: 3", "`force`: 1", false},
      {WORDS, "`walls`: false", "`walls`: false, `slope`: 10", false},
      {WORDS, "`restitution`: 1", "`restitution`: 1, `contact_time`: 0.1", true},
      {WORDS, "`mass`: 3", "`mass`: 5", true},
      {WORDS, "`vx`: 2", "`vx`: 0.001", true},
      {WORDS, "`walls`: false", "`walls`: false, `spin`: 1", true},
      {WORDS, "`impulse`", "`simultaneous`", true},
      {WORDS, "`mass`: 3", "`mass`: 0.5", false},
      {WORDS, "`mass`: 3", "`mass`: 1", false},
      {WORDS, "`vx`: 2", "`vx`: -2", false},
      {WORDS, "`restitution`: 1", "`restitution`: 0.9", false},
      {WORDS, "`restitution`: 1", "`stick`: true", false},
      {WORDS, "`impulse`", "`projection`", false},
      {WORDS, "`balls`: [", "`balls`: [" BALL(-3, 0, 1) ",", false},
      {FIELDS, "`mass`: 3", "`mass`: 5", true},
      {FIELDS, "`mass`: 3", "`mass`: 0.5", false},
      {NUMBERS, "`mass`: 3", "`mass`: 5", false},
      {NUMBERS, "`x`: 2", "`x`: 3", true},
      {PAIR ", `answer`: `They meet at 0.9 s.`", "`x`: 2", "`x`: 3", false},
      {PAIR ", `answer`: {`en`: `Back.`, `zh_CN`: `速度为−1 m/s`}", "`mass`: 3", "`mass`: 5",
       false},
      {FIELDS ", `question`: `It hits 3 kg.`", "`mass`: 3", "`mass`: 5", false},
      {FIELDS ", `question`: `It hits 3 kg.`", "`vx`: 2", "`vx`: 4", true},
      {FIELDS ", `question`: `Take g as 10 m/s², to 2 s.f.`", "`vx`: 2", "`vx`: 4", true},
      {MAZE "`Straight on.`", "`####.`", "`###..`", true},
      {MAZE "`Straight on.`", "`S...G`", "`S.#.G`", false},
      {MAZE "`It takes {moves}.`", "`S...G`", "`S..G.`", true},
      {MAZE "`It takes {moves}.`", "`S...G`", "`S.#.G`", false},
      {MAZE "`It takes 4.`", "`S...G`", "`S..G.`", false},
      {MAZE "`It takes {moves}.`", "`RDLU`", "`DURL`", false},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(CaromSceneFile) file = open_edited(rows[i].members, rows[i].old, rows[i].new);
    if (carom_scene_is_answer_current(file->scene) != rows[i].current)
      g_test_fail_printf("row %zu: %s to %s", i, rows[i].old, rows[i].new);
  }
}

static void test_computed_result_stands_in(void) {
  g_autoptr(CaromSceneFile) edited = open_edited(WORDS, "`mass`: 1", "`mass`: 9");
  /* Saving is no confirmation. */
  g_autoptr(GBytes) saved = carom_scene_file_format(edited);
  g_autoptr(CaromSceneFile) file = carom_scene_file_parse(saved, NULL);
  g_autoptr(CaromFilledTexts) texts = carom_filled_texts_new(file->scene, &file->view);
  g_assert_false(texts->answer_current);
  g_assert_cmpstr(texts->filled[CAROM_TEXT_ANSWER], ==, "It bounces back.");
  g_assert_null(strstr(texts->answer, "bounces"));
  g_assert_nonnull(strstr(texts->answer, "Body 1: 1\u00a0m/s. Body 2: 3\u00a0m/s."));
}

static void test_editing_texts(void) {
  g_autoptr(CaromSceneFile) file = open_edited(WORDS, "`mass`: 1", "`mass`: 9");
  g_autoptr(CaromScene) asked = carom_edit_text(file->scene, CAROM_TEXT_QUESTION, NULL, "Why?");
  g_autoptr(CaromScene) one = carom_edit_text(file->scene, CAROM_TEXT_ANSWER, "zh_CN", "继续前进");
  g_autoptr(CaromScene) whole =
      carom_edit_text(file->scene, CAROM_TEXT_ANSWER, NULL, "It goes on.");
  g_assert_false(carom_scene_is_answer_current(asked));
  g_assert_false(carom_scene_is_answer_current(one));
  g_assert_true(carom_scene_is_answer_current(whole));
  carom_scene_confirm_answer(one);
  g_assert_true(carom_scene_is_answer_current(one));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/outcome/edits", test_edits);
  g_test_add_func("/outcome/computed-result-stands-in", test_computed_result_stands_in);
  g_test_add_func("/outcome/editing-texts", test_editing_texts);
  return g_test_run();
}
