/* A session of each lab, used as its widgets use it: by properties and actions. */
#include "document/session/collision.h"
#include "document/session/maze.h"
#include "scene/lessons/lessons.h"

/* The balls meet at t = 0.5 s along (0.8, 0.6), so ball 2 leaves at 1.6 m/s that way. */
#define BALLS(keys)                                                                                \
  "{'kind':'collision','table':{'width':4,'height':1.5},'panels':[{'method':'impulse'}],"          \
  "'balls':[{'x':0.6,'y':0.6,'vx':2,'radius':0.25},{'x':2,'y':0.9,'radius':0.25}]" keys "}"
/* Depth-first goes right along the top row, down, and back along the bottom. */
#define RING "{'kind':'maze','rows':['S..','##.','G..','###','...'],'panels':[{'solver':'dfs'}]}"

#define N_RANDOM_COMMANDS 150

static CaromSceneFile *parse(const char *json) {
  g_autoptr(GBytes) text = g_bytes_new_take(g_strdelimit(g_strdup(json), "'", '"'), strlen(json));
  CaromSceneFile *file = carom_scene_file_parse(text, NULL);
  g_assert_nonnull(file);
  return file;
}

static void keep_message(CaromSession *session, const char *text) {
  g_object_set_data_full(G_OBJECT(session), "message", g_strdup(text), g_free);
}

static const char *get_message(CaromSession *session) {
  return g_object_get_data(G_OBJECT(session), "message");
}

static void settle(void) {
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

static CaromSession *open_file(const CaromSceneFile *file) {
  g_autoptr(CaromDocument) document = carom_document_new(file);
  g_autoptr(CaromPlayer) player = carom_player_new(document);
  CaromSession *session = carom_session_new(document, player);
  g_signal_connect(session, "message", G_CALLBACK(keep_message), NULL);
  settle();
  return session;
}

static CaromSession *open_scene(const char *json) {
  g_autoptr(CaromSceneFile) file = parse(json);
  return open_file(file);
}

static void run(void *properties, const char *action) {
  GActionGroup *actions = carom_properties_get_actions(properties);
  g_assert_true(g_action_group_get_action_enabled(actions, action));
  g_action_group_activate_action(actions, action, NULL);
  settle();
}

static double get(void *properties, const char *name) {
  return carom_properties_get_number(properties, name);
}

static void set(void *properties, const char *name, double value) {
  g_assert_true(carom_properties_try_set(properties, name, value, NULL, NULL));
  settle();
}

static void expect_text(void *properties, const char *name, const char *expected) {
  g_autofree char *text = NULL;
  g_object_get(properties, name, &text, NULL);
  g_assert_cmpstr(text, ==, expected);
}

static void seek(CaromSession *session, CaromPlayhead to) {
  carom_player_seek(session->player, to);
  settle();
}

static unsigned undo_everything(CaromSession *session) {
  unsigned count = 0;
  for (; carom_document_can_move_in_history(session->document, false); count++)
    carom_document_move_in_history(session->document, false);
  return count;
}

static double get_time(CaromSession *session) {
  return carom_session_get_timeline(session)->playhead.at;
}

static void note_name(GString *names, GParamSpec *spec) {
  g_string_append_printf(names, "%s ", spec->name);
}

static void test_properties_follow_edits_and_undo(void) {
  g_autoptr(CaromSession) session = open_scene(BALLS(""));
  g_autoptr(GString) notified = g_string_new(" ");
  g_signal_connect_swapped(session, "notify", G_CALLBACK(note_name), notified);
  set(session, "direction", 90);
  const CaromBall *ball = &carom_document_get_scene(session->document)->collision.balls->items[0];
  g_assert_true(ball->velocity.x == 0 && ball->velocity.y == 2);
  g_assert_cmpfloat(get(session, "vy"), ==, 2);
  g_assert_nonnull(strstr(notified->str, " vy "));
  g_assert_null(strstr(notified->str, " mass "));

  g_assert_cmpuint(undo_everything(session), ==, 1);
  g_assert_cmpfloat(get(session, "vx"), ==, 2);
  g_signal_handlers_disconnect_by_data(session, notified);
}

static void test_a_refused_value_changes_nothing(void) {
  g_autoptr(CaromSession) session = open_scene(BALLS(""));
  g_autoptr(GError) error = NULL;
  g_assert_false(carom_properties_try_set(CAROM_PROPERTIES(session), "radius", 0.7, NULL, &error));
  g_assert_nonnull(strstr(error->message, "would reach past a wall"));
  g_assert_null(get_message(session));

  /* A bound widget has nowhere to show the reason. */
  g_object_set(session, "radius", 0.7, NULL);
  settle();
  g_assert_cmpstr(get_message(session), ==, error->message);
  g_assert_cmpfloat(get(session, "radius"), ==, 0.25);
  g_assert_cmpuint(undo_everything(session), ==, 0);
}

static void test_a_slide_is_one_undo_step(void) {
  g_autoptr(CaromSession) session = open_scene(BALLS(""));
  for (int tenths = 9; tenths >= 5; tenths--)
    g_object_set(session, "restitution", tenths / 10.0, NULL);
  g_assert_cmpuint(undo_everything(session), ==, 1);
  set(session, "restitution", 0.9);
  set(session, "restitution", 0.8);
  g_assert_cmpuint(undo_everything(session), ==, 2);
}

static void test_sticking_reads_as_no_restitution(void) {
  g_autoptr(CaromSession) session = open_scene(BALLS(",'restitution':0.7"));
  run(session, "stick");
  g_assert_cmpfloat(get(session, "restitution"), ==, 0);
  run(session, "stick");
  g_assert_cmpfloat(get(session, "restitution"), ==, 0.7);
}

static void test_commands_act_on_the_selected_ball(void) {
  g_autoptr(CaromSession) session = open_scene(BALLS(""));
  run(session, "next-ball");
  run(session, "heavier");
  const CaromBalls *balls = carom_document_get_scene(session->document)->collision.balls;
  g_assert_true(balls->items[0].mass == 1 && balls->items[1].mass == 2);
  run(session, "delete");
  g_assert_cmpfloat(get(session, "x"), ==, 0.6);
  run(session, "delete");
  g_assert_false(get(session, "has-balls"));
  g_assert_false(g_action_group_get_action_enabled(
      carom_properties_get_actions(CAROM_PROPERTIES(session)), "delete"));
}

static void test_predict_holds_and_hides_until_it_is_revealed(void) {
  g_autoptr(CaromSession) session = open_scene(BALLS(",'answer':'Apart.'"));
  run(session, "answer-shown");
  run(session, "predict");
  seek(session, CAROM_PLAYHEAD_END);
  g_assert_cmpfloat_with_epsilon(get_time(session), 0.5, 1e-9);
  g_assert_cmpfloat(carom_session_get_graph_end(session), <=, get_time(session));
  g_object_set(session, "answer-shown", TRUE, NULL);
  g_assert_true(get(session, "answer-hidden") && get(session, "guessing"));
  g_assert_false(get(session, "answer-shown") || get(session->panels[0], "can-record"));
  expect_text(session, "summary", "");

  run(session, "proceed");
  g_assert_false(get(session, "answer-hidden"));
  CaromTableOverlay overlay = {0};
  carom_prediction_fill_overlay(session->collision.prediction, &overlay);
  g_assert_cmpuint(overlay.n_guesses, ==, 0); /* none was made, so none is off */
  run(session->panels[0], "start-here");
  carom_session_select_ball(session, 1);
  g_assert_cmpfloat_with_epsilon(get(session, "vx"), 1.28, 1e-9);
  g_assert_cmpfloat_with_epsilon(get(session, "vy"), 0.96, 1e-9);
}

static void guess(CaromSession *session, double first, double second, const char *said) {
  g_assert_true(get(session, "guessing") && get(session, "answer-hidden"));
  carom_prediction_set_guess(session->collision.prediction, 0, carom_vec2(first, 0));
  carom_prediction_set_guess(session->collision.prediction, 1, carom_vec2(second, 0));
  run(session, "proceed");
  g_autofree char *prompt = carom_prediction_dup_prompt(session->collision.prediction);
  if (!strstr(prompt, said))
    g_error("“%s” is not in “%s”", said, prompt);
}

/* 1 kg at 4 m/s and 3 kg at rest have 4 kg·m/s and 8 J, and a common velocity of 1 m/s. */
#define STAGE(first, second, rule)                                                                                                       \
  "{'kind':'collision','table':{'track':true,'walls':false},'panels':[{'method':'impulse'}],'balls':[{'y':1,'vx':4,'radius':0.25," first \
  "},{'y':1,'mass':3," second "}],'pairs':[{'balls':[1,2]," rule                                                                         \
  "}],'view':{'predict':true,'length':4}}"

static void test_predict_asks_about_a_spring(void) {
  g_autoptr(CaromSession) session =
      open_scene(STAGE("'x':0", "'x':3.5,'radius':0.25", "'stiffness':48,'length':1"));
  const double quarter = G_PI / 2 / 8; /* ω² = 48 / ¾ */
  seek(session, CAROM_PLAYHEAD_END);
  g_assert_cmpfloat_with_epsilon(get_time(session), 0.5, 1e-9);
  g_autofree char *prompt = carom_prediction_dup_prompt(session->collision.prediction);
  g_assert_nonnull(strstr(prompt, "shortest"));
  guess(session, -2, 2, "one velocity");
  g_assert_cmpfloat_with_epsilon(get_time(session), 0.5 + quarter, 1e-9);

  run(session, "proceed");
  g_assert_cmpfloat_with_epsilon(get_time(session), 0.5 + quarter, 1e-9);
  guess(session, 1, 1, "2.00 J of kinetic energy, but they have 8.00 J");
  g_assert_cmpfloat_with_epsilon(get_time(session), 0.5 + 2 * quarter, 1e-9);
  run(session->panels[0], "record");
  const CaromTrial *trial =
      &g_array_index(carom_document_get_trials(session->document), CaromTrial, 0);
  g_assert_true(trial->balls[0].guessed && trial->balls[0].guess.x == 1);
  g_assert_cmpfloat_with_epsilon(trial->balls[0].after.x, -2, 1e-9);
}

static void test_predict_asks_about_sliding(void) {
  static const char *const scenes[] = {STAGE("'x':0", "'x':4,'radius':2", "'resistance':6"),
                                       STAGE("'x':0", "'x':1.75,'radius':2", "'mu':0.5")};
  for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
    g_autoptr(CaromSession) session = open_scene(scenes[i]);
    seek(session, CAROM_PLAYHEAD_END);
    g_assert_cmpfloat_with_epsilon(get_time(session), i == 0 ? 0.5 : 0, 1e-9);
    guess(session, 2, 2, "from 4.00 kg·m/s to 8.00 kg·m/s");
    g_assert_cmpfloat_with_epsilon(get_time(session), i == 0 ? 1 : 3 / 4.9, 1e-9);
    seek(session, CAROM_PLAYHEAD_START);
    seek(session, CAROM_PLAYHEAD_END);
    guess(session, 1, 1, "is right");
  }
}

static void test_nothing_of_a_scene_reaches_the_next(void) {
  g_autoptr(CaromSession) session = open_scene(BALLS(",'question':'Who?','answer':'Both.'"));
  set(session, "presenting", true);
  seek(session, (CaromPlayhead){1.5});
  run(session, "answer-shown");
  run(session, "next-ball");
  g_assert_cmpfloat(carom_session_get_graph_end(session), >=, 1.5);

  g_autoptr(CaromSceneFile) next = parse(BALLS(",'question':'Which?','answer':'Neither.'"));
  carom_document_replace(session->document, next, NULL, false);
  settle();
  g_assert_cmpfloat(get_time(session), ==, 0);
  g_assert_cmpfloat(carom_session_get_graph_end(session), ==, 0);
  g_assert_false(get(session, "answer-shown"));
  g_assert_cmpuint(session->collision.selected, ==, CAROM_NO_BALL);
}

static void choose_cell(CaromSession *session, int32_t row, int32_t column) {
  carom_session_choose_cell(session, 0, (CaromCell){row, column});
  settle();
}

static void test_a_search_runs_to_a_cell(void) {
  g_autoptr(CaromSession) session = open_scene(RING);
  choose_cell(session, 2, 2);
  g_assert_cmpfloat(get_time(session), ==, 5);
  choose_cell(session, 4, 0);
  g_assert_cmpstr(get_message(session), ==, "This search never enters (4, 0).");
  g_assert_cmpfloat(get_time(session), ==, 5);
}

static void test_your_turn_moves_on_only_for_the_right_cell(void) {
  g_autoptr(CaromSession) session = open_scene(RING);
  seek(session, (CaromPlayhead){1});
  run(session, "predict");
  choose_cell(session, 1, 0);
  expect_text(session->panels[0], "headline", "Not (1, 0). Try again.");
  g_assert_true(get(session->panels[0], "wrong") && get(session, "answer-hidden"));
  g_assert_cmpfloat(get_time(session), ==, 1);
  choose_cell(session, 0, 1);
  expect_text(session->panels[0], "headline", "Right: (0, 1). Which cell comes next?");
  g_assert_cmpfloat(get_time(session), ==, 2);

  set(session, "tool", CAROM_TOOL_ERASER);
  g_assert_false(get(session, "predict") || get(session, "answer-hidden"));
}

static void test_presenting_puts_the_wall_tool_away(void) {
  g_autoptr(CaromSession) session = open_scene(RING);
  g_assert_cmpfloat(get(session, "tool"), ==, CAROM_TOOL_WALL);
  set(session, "presenting", true);
  g_assert_cmpfloat(get(session, "tool"), ==, CAROM_TOOL_POINT);
}

static void test_your_turn_starts_on_the_start(void) {
  g_autoptr(CaromSession) session = open_scene(RING);
  run(session, "predict");
  g_assert_cmpfloat(get_time(session), ==, 1);
  choose_cell(session, 0, 1);
  g_assert_true(get(session->panels[0], "right"));
  run(session, "predict");
  seek(session, CAROM_PLAYHEAD_END);
  run(session, "predict");
  g_assert_cmpfloat(get_time(session), ==, 1);
}

static int compare_names(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Any action, with one of its first two choices if it takes one. */
static void run_at_random(CaromProperties *properties, GRand *dice) {
  GActionGroup *actions = carom_properties_get_actions(properties);
  g_auto(GStrv) names = g_action_group_list_actions(actions);
  qsort(names, g_strv_length(names), sizeof *names, compare_names);
  const char *name = names[g_rand_int_range(dice, 0, (int)g_strv_length(names))];
  const CaromProperty *row = carom_properties_get_row(properties, name);
  const int choice = g_rand_int_range(dice, 0, 2);
  if (row->type != G_TYPE_INT)
    g_action_group_activate_action(actions, name, NULL);
  else if (row->choices)
    g_action_group_activate_action(actions, name, g_variant_new_string(row->choices[choice]));
  else if (!g_str_equal(name, "digits"))
    g_action_group_activate_action(actions, name, g_variant_new_int32(choice));
}

static void test_any_commands_keep_the_scene_valid_and_can_be_undone(const void *lesson) {
  g_autoptr(CaromSceneFile) file = carom_lesson_load(lesson);
  g_autoptr(CaromSession) session = open_file(file);
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  for (int i = 0; i < N_RANDOM_COMMANDS; i++) {
    const int panel = g_rand_int_range(dice, -3, CAROM_MAX_PANELS);
    run_at_random(panel < 0 ? CAROM_PROPERTIES(session) : session->panels[panel], dice);
    if (g_rand_int_range(dice, 0, 4) == 0)
      carom_player_step(session->player, CAROM_STRIDE_MARK, true);
    if (g_rand_boolean(dice))
      settle();
    g_assert_true(carom_scene_validate(carom_document_get_scene(session->document), NULL));
    g_assert_false(get(session, "answer-hidden") && get(session, "answer-shown"));
  }
  g_assert_cmpuint(undo_everything(session), >, 5);
  g_assert_true(carom_scene_equal(carom_document_get_scene(session->document), file->scene));
}

static void test_a_guess_is_judged_and_recorded(void) {
  g_autoptr(CaromSession) session = open_scene(BALLS(",'view':{'predict':true}"));
  run(session, "proceed");
  carom_prediction_set_guess(session->collision.prediction, 0, carom_vec2(-2, 0));
  carom_prediction_set_guess(session->collision.prediction, 1, carom_vec2(4, 0));
  run(session, "proceed");
  expect_text(session, "prompt", "The guess needs 10.0 J of energy where there is only 2.00 J.");
  run(session->panels[0], "record");
  set(session, "hide-totals", true);
  expect_text(session, "summary", "");
  expect_text(session, "prompt", "The guess is not what happens.");

  /* The heavier ball is a new question, for which that guess was not made. */
  set(session, "mass", 2);
  g_assert_true(get(session, "answer-hidden"));
  g_assert_cmpfloat(get_time(session), ==, 0);
  run(session, "proceed");
  run(session, "proceed");
  expect_text(session, "prompt", "No guess was made. This is what happens.");
  run(session->panels[0], "record");
  GArray *trials = carom_document_get_trials(session->document);
  g_assert_true(g_array_index(trials, CaromTrial, 0).balls[1].guessed);
  g_assert_cmpfloat(g_array_index(trials, CaromTrial, 0).balls[1].guess.x, ==, 4);
  g_assert_false(g_array_index(trials, CaromTrial, 1).balls[1].guessed);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/session/properties-follow-edits-and-undo",
                  test_properties_follow_edits_and_undo);
  g_test_add_func("/session/a-refused-value-changes-nothing", test_a_refused_value_changes_nothing);
  g_test_add_func("/session/a-slide-is-one-undo-step", test_a_slide_is_one_undo_step);
  g_test_add_func("/session/sticking-reads-as-no-restitution",
                  test_sticking_reads_as_no_restitution);
  g_test_add_func("/session/commands-act-on-the-selected-ball",
                  test_commands_act_on_the_selected_ball);
  g_test_add_func("/session/predict-asks-about-a-spring", test_predict_asks_about_a_spring);
  g_test_add_func("/session/predict-asks-about-sliding", test_predict_asks_about_sliding);
  g_test_add_func("/session/predict-holds-and-hides-until-it-is-revealed",
                  test_predict_holds_and_hides_until_it_is_revealed);
  g_test_add_func("/session/nothing-of-a-scene-reaches-the-next",
                  test_nothing_of_a_scene_reaches_the_next);
  g_test_add_func("/session/a-search-runs-to-a-cell", test_a_search_runs_to_a_cell);
  g_test_add_func("/session/your-turn-moves-on-only-for-the-right-cell",
                  test_your_turn_moves_on_only_for_the_right_cell);
  g_test_add_func("/session/your-turn-starts-on-the-start", test_your_turn_starts_on_the_start);
  g_test_add_func("/session/presenting-puts-the-wall-tool-away",
                  test_presenting_puts_the_wall_tool_away);
  g_test_add_data_func("/session/random/collision", "moving-target",
                       test_any_commands_keep_the_scene_valid_and_can_be_undone);
  g_test_add_data_func("/session/random/maze", "post-maze",
                       test_any_commands_keep_the_scene_valid_and_can_be_undone);
  g_test_add_func("/session/guess-judged-and-recorded", test_a_guess_is_judged_and_recorded);
  return g_test_run();
}
