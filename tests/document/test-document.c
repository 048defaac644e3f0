#include "base/random.h"
#include "document/history.h"
#include "fixtures.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromHistory, carom_history_free)

static void test_history_follows_a_plain_list(void) {
  g_autoptr(CaromDocument) document = new_lesson_document(CAROM_FIRST_COLLISION_LESSON);
  g_autoptr(CaromScene) first = carom_scene_ref(carom_document_get_scene(document));
  double expected[1001] = {1};
  unsigned cursor = 0, last = 0;
  CaromRandom random = carom_random_seeded(7);
  for (int i = 0; i < 1000; i++) {
    uint32_t action = carom_random_below(&random, 4);
    if (action < 2) {
      last = ++cursor;
      expected[cursor] = carom_random_between(&random, 0, 1);
      edit_restitution(document, expected[cursor], NULL);
    } else {
      carom_document_move_in_history(document, action == 2);
      cursor = action == 2 ? MIN(cursor + 1, last) : MAX(cursor, 1) - 1;
    }
    g_assert_cmpfloat(get_restitution(document), ==, expected[cursor]);
    g_assert_cmpint(carom_document_is_modified(document), ==, cursor > 0);
    g_assert_cmpint(carom_document_can_move_in_history(document, true), ==, cursor < last);
  }
  while (carom_document_can_move_in_history(document, false))
    carom_document_move_in_history(document, false);
  g_assert_true(carom_scene_equal(carom_document_get_scene(document), first));
}

static void test_a_drag_is_one_step(void) {
  g_autoptr(CaromDocument) document = new_lesson_document(CAROM_FIRST_COLLISION_LESSON);
  g_autoptr(CaromScene) midway = with_restitution(document, 0.8);
  g_autoptr(CaromScene) dropped = with_restitution(document, 0.6);
  carom_document_preview(document, midway);
  g_assert_cmpfloat(get_restitution(document), ==, 0.8);
  g_assert_false(carom_document_is_modified(document));
  carom_document_cancel_preview(document);
  g_assert_cmpfloat(get_restitution(document), ==, 1);

  carom_document_preview(document, midway);
  carom_document_preview(document, dropped);
  carom_document_commit_preview(document);
  g_assert_cmpfloat(get_restitution(document), ==, 0.6);
  carom_document_move_in_history(document, false);
  g_assert_cmpfloat(get_restitution(document), ==, 1);
  g_assert_false(carom_document_can_move_in_history(document, false));
}

static void test_a_slider_is_one_step(void) {
  g_autoptr(CaromDocument) document = new_lesson_document(CAROM_FIRST_COLLISION_LESSON);
  edit_restitution(document, 0.9, NULL);
  /* Passing through its starting value must not swallow the edit before. */
  static const double slid[] = {0.8, 0.9, 0.7, 0.7, 0.5};
  for (size_t i = 0; i < G_N_ELEMENTS(slid); i++)
    edit_restitution(document, slid[i], "slider");
  carom_document_move_in_history(document, false);
  g_assert_cmpfloat(get_restitution(document), ==, 0.9);
}

static void test_trials_are_work_and_the_view_is_not(void) {
  g_autoptr(CaromDocument) document = new_lesson_document(CAROM_FIRST_COLLISION_LESSON);
  CaromView view = *carom_document_get_view(document);
  view.collision.digits = 5;
  carom_document_set_view(document, &view);
  g_assert_false(carom_document_is_modified(document));

  g_autoptr(GArray) trials = g_array_new(FALSE, TRUE, sizeof(CaromTrial));
  carom_document_set_trials(document, g_array_set_size(trials, 1));
  g_assert_true(carom_document_is_modified(document));
  edit_restitution(document, 0.5, NULL);
  carom_document_move_in_history(document, false);
  g_assert_cmpuint(carom_document_get_trials(document)->len, ==, 1);
  g_assert_cmpint(carom_document_get_view(document)->collision.digits, ==, 5);
}

static void test_an_edit_during_a_save_stays_unsaved(void) {
  g_autoptr(CaromDocument) document = new_lesson_document(CAROM_FIRST_COLLISION_LESSON);
  edit_restitution(document, 0.5, NULL);
  g_autoptr(CaromSceneFile) written = carom_document_dup_contents(document);
  edit_restitution(document, 0.25, NULL);
  g_autoptr(CaromOrigin) origin = carom_origin_new("/class/第一课.v2.carom", "sum");
  carom_document_mark_saved(document, written, origin);
  g_assert_true(carom_document_is_modified(document));
  carom_document_move_in_history(document, false);
  g_assert_false(carom_document_is_modified(document));
  g_autofree char *name = carom_document_dup_name(document);
  g_assert_cmpstr(name, ==, "第一课.v2");
}

static void test_a_title_makes_a_safe_name(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  g_autofree char *untitled = carom_origin_dup_name(NULL, scene);
  g_assert_cmpstr(untitled, ==, "Untitled");
  g_autoptr(CaromText) title = carom_text_new_with(NULL, NULL, "m/s\nor km/h?");
  carom_scene_set_text(scene, CAROM_TEXT_TITLE, title);
  g_autofree char *name = carom_origin_dup_name(NULL, scene);
  g_assert_cmpstr(name, ==, "m s or km h");
}

static void test_the_budget_drops_the_oldest(void) {
  g_autoptr(CaromScene) first = carom_scene_new_collision();
  carom_scene_edit_balls(first, 10000);
  size_t one = carom_scene_get_own_bytes(first, NULL);
  g_autoptr(GArray) trials = g_array_new(FALSE, TRUE, sizeof(CaromTrial));
  g_autoptr(CaromHistory) history = carom_history_new(first, trials, one * 7 / 2);
  for (int i = 1; i <= 10; i++) {
    g_autoptr(CaromScene) next = carom_scene_copy(first);
    carom_scene_edit_balls(next, 10000)->items[0].mass = 1 + i;
    carom_history_push(history, next, trials);
  }
  while (carom_history_can_move(history, false))
    carom_history_move(history, false);
  /* Three fit: the last, and the two before it. */
  g_assert_cmpfloat(carom_history_get_current(history)->collision.balls->items[0].mass, ==, 9);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/document/history", test_history_follows_a_plain_list);
  g_test_add_func("/document/drag", test_a_drag_is_one_step);
  g_test_add_func("/document/slider", test_a_slider_is_one_step);
  g_test_add_func("/document/trials", test_trials_are_work_and_the_view_is_not);
  g_test_add_func("/document/edit-during-save", test_an_edit_during_a_save_stays_unsaved);
  g_test_add_func("/document/name", test_a_title_makes_a_safe_name);
  g_test_add_func("/history/budget", test_the_budget_drops_the_oldest);
  return g_test_run();
}
