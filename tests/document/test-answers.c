/* A session shows no answer before it is asked for, states nothing that does not apply, and undoes
 * changes of the trials. */
#include "fixtures.h"

#include "document/session/collision.h"
#include "document/session/maze.h"
#include "timeline/collision/panel-state.h"

static void settle(void) {
  while (g_main_context_iteration(NULL, FALSE))
    ;
}

static CaromSession *open_lesson(const char *id) {
  g_autoptr(CaromDocument) document = new_lesson_document(id);
  g_autoptr(CaromPlayer) player = carom_player_new(document);
  CaromSession *session = carom_session_new(document, player);
  settle();
  return session;
}

static void run(void *owner, const char *action) {
  g_action_group_activate_action(carom_properties_get_actions(owner), action, NULL);
  settle();
}

static bool is_enabled(void *owner, const char *action) {
  return g_action_group_get_action_enabled(carom_properties_get_actions(owner), action);
}

static double get(void *owner, const char *property) {
  return carom_properties_get_number(owner, property);
}

static void set(void *owner, const char *property, double value) {
  g_assert_true(carom_properties_try_set(owner, property, value, NULL, NULL));
  settle();
}

static bool has_text(void *owner, const char *property) {
  g_autofree char *text = NULL;
  g_object_get(owner, property, &text, NULL);
  return *text;
}

static void seek(CaromSession *session, CaromPlayhead to) {
  carom_player_seek(session->player, to);
  settle();
}

static void assert_hidden(CaromSession *session) {
  g_assert_true(session->answer_hidden);
  g_assert_false(carom_session_may_show_answer(session));
  g_assert_false(is_enabled(session, "answer-shown"));
  g_object_set(session, "answer-shown", TRUE, NULL);
  g_assert_false(session->answer_shown);
}

/* Its balls meet at t = 0.5 s. */
static void test_predict_hides_the_answer(void) {
  g_autoptr(CaromSession) session = open_lesson("right-angle");
  seek(session, CAROM_PLAYHEAD_END);
  run(session->panels[0], "record");
  run(session, "answer-shown");
  g_assert_true(session->answer_shown);
  g_assert_true(has_text(session, "summary"));

  run(session, "predict");
  for (int presses = 0; presses < 2; presses++) {
    assert_hidden(session);
    g_assert_false(has_text(session, "summary"));
    g_assert_false(is_enabled(session, "clear-trials"));
    g_assert_false(get(session->panels[0], "can-record"));
    g_assert_cmpfloat(carom_session_get_graph_end(session), <, 0.5 + 1e-9);
    g_assert_false(carom_session_hides_moment(session, 0.4));
    g_assert_true(
        carom_session_hides_moment(session, carom_player_get_barrier(session->player)->at));
    run(session, "proceed");
  }
  g_assert_true(carom_session_may_show_answer(session));
  g_assert_false(session->answer_shown);
  run(session, "answer-shown");
  g_assert_true(session->answer_shown);

  seek(session, CAROM_PLAYHEAD_START);
  assert_hidden(session);
}

/* A larger ball is hit sooner, so the playhead would now stand after the collision. */
static void test_an_edit_does_not_reveal(void) {
  g_autoptr(CaromSession) session = open_lesson("right-angle");
  run(session, "predict");
  run(session, "proceed");
  set(session, "mass", 2);
  g_assert_true(get(session, "guessing"));
  set(session, "radius", 0.35);
  assert_hidden(session);
  const CaromBallState *target =
      &carom_timeline_get_state(carom_session_get_timeline(session), 0)->balls[1];
  g_assert_cmpfloat(carom_vec2_length(target->velocity), ==, 0);
}

static void test_a_graph_starts_anew_with_each_scene(void) {
  g_autoptr(CaromSession) session = open_lesson("trading-places");
  g_object_set(session, "presenting", TRUE, NULL);
  seek(session, CAROM_PLAYHEAD_END);
  g_assert_cmpfloat(carom_session_get_graph_end(session), >, 0.5);
  run(session, "answer-shown");
  g_autoptr(CaromSceneFile) next = carom_lesson_load("right-angle");
  carom_document_replace(session->document, next, NULL, false);
  settle();
  g_assert_cmpfloat(carom_session_get_graph_end(session), ==, 0);
  g_assert_false(session->answer_shown);
}

static void choose_solver(CaromSession *session, const char *id) {
  int number = 0;
  while (!g_str_equal(carom_solvers[number]->id, id))
    number++;
  set(session->panels[0], "solver", number);
}

static void test_your_turn_hides_the_answer(void) {
  g_autoptr(CaromSession) session = open_lesson(CAROM_FIRST_MAZE_LESSON);
  choose_solver(session, "dfs-all");
  seek(session, CAROM_PLAYHEAD_END);
  seek(session, (CaromPlayhead){3, 0});
  g_assert_cmpuint(carom_session_count_paths(session, 0), >, 0);
  run(session, "answer-shown");

  run(session, "predict");
  assert_hidden(session);
  g_assert_cmpuint(carom_session_count_paths(session, 0), ==, 0);
  g_assert_false(carom_session_hides_moment(session, 3));
  g_assert_true(carom_session_hides_moment(session, 4));

  /* A stack holds where the search has been; a queue, where it goes next. */
  g_assert_false(carom_session_hides_frontier(session, 0));
  choose_solver(session, "bfs");
  g_assert_true(carom_session_hides_frontier(session, 0));

  run(session, "proceed");
  g_assert_true(carom_session_may_show_answer(session));
  g_assert_false(carom_session_hides_frontier(session, 0));
  g_assert_true(has_text(session->panels[0], "outcome"));
}

static void test_balls_that_stick_have_no_restitution(void) {
  g_autoptr(CaromSession) session = open_lesson("right-angle");
  g_assert_cmpfloat(get(session, "restitution"), ==, 1);
  run(session, "stick");
  g_assert_cmpfloat(get(session, "restitution"), ==, 0);
  g_assert_cmpfloat(get(session->panels[1], "restitution"), ==, 0);
  run(session, "stick");
  g_assert_cmpfloat(get(session, "restitution"), ==, 1);

  run(session, "stick");
  set(session, "restitution", 0.5);
  g_assert_false(get(session, "stick"));
  g_assert_cmpfloat(get(session, "restitution"), ==, 0.5);
}

/* The restitutions of the trials, and then the scene's. */
static void assert_state(CaromSession *session, const char *wanted) {
  const GArray *trials = carom_document_get_trials(session->document);
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint i = 0; i < trials->len; i++)
    g_string_append_printf(found, "%g ", g_array_index(trials, CaromTrial, i).restitution);
  g_string_append_printf(found, "| %g", get(session, "restitution"));
  g_assert_cmpstr(found->str, ==, wanted);
}

static void test_trials_are_undone_in_turn(void) {
  static const char *const states[] = {"| 1",         "1 | 1",     "1 | 0.5",
                                       "1 0.5 | 0.5", "0.5 | 0.5", "| 0.5"};
  g_autoptr(CaromSession) session = open_lesson("right-angle");
  seek(session, CAROM_PLAYHEAD_END);
  run(session->panels[1], "record");
  set(session, "restitution", 0.5);
  run(session->panels[1], "record");
  carom_session_remove_trial(session, 0);
  run(session, "clear-trials");
  for (size_t i = G_N_ELEMENTS(states); i-- > 0;) {
    assert_state(session, states[i]);
    g_assert_cmpint(is_enabled(session, "clear-trials"), ==, states[i][0] != '|');
    carom_document_move_in_history(session->document, false);
  }
  g_assert_false(carom_document_is_modified(session->document));
  for (size_t i = 1; i < G_N_ELEMENTS(states); i++) {
    carom_document_move_in_history(session->document, true);
    assert_state(session, states[i]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/answers/predict", test_predict_hides_the_answer);
  g_test_add_func("/answers/next-scene", test_a_graph_starts_anew_with_each_scene);
  g_test_add_func("/answers/your-turn", test_your_turn_hides_the_answer);
  g_test_add_func("/answers/sticking", test_balls_that_stick_have_no_restitution);
  g_test_add_func("/answers/trials", test_trials_are_undone_in_turn);
  g_test_add_func("/answers/edit", test_an_edit_does_not_reveal);
  return g_test_run();
}
