/* The clicker's beats: the stride of the scene, the parting of the balls, and then the answer. */
#include "fixtures.h"

#include "document/clicker.h"
#include "timeline/collision/collision-timeline.h"

typedef struct {
  CaromSession *session;
  CaromClicker *clicker;
  int left; /* forward, less backward */
} Fixture;

static void clear_fixture(Fixture *fixture) {
  g_object_unref(fixture->clicker);
  g_object_unref(fixture->session);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, clear_fixture)

static void note_leaving(Fixture *fixture, gboolean forward) {
  fixture->left += forward ? 1 : -1;
}

/* Without any length that the lesson has. */
static void open_lesson(Fixture *fixture, const char *id) {
  g_autoptr(CaromSceneFile) lesson = carom_lesson_load(id);
  if (lesson->scene->kind == CAROM_SCENE_COLLISION)
    lesson->view.collision.length = 0;
  g_autoptr(CaromDocument) document = carom_document_new(lesson);
  g_autoptr(CaromPlayer) player = carom_player_new(document);
  *fixture = (Fixture){carom_session_new(document, player)};
  fixture->clicker = carom_clicker_new(fixture->session);
  g_signal_connect_swapped(fixture->clicker, "left", G_CALLBACK(note_leaving), fixture);
}

static void play_out(Fixture *fixture) {
  CaromPlayer *player = fixture->session->player;
  while (carom_player_is_playing(player) || carom_player_is_busy(player)) {
    g_assert_false(fixture->session->answer_shown);
    carom_player_advance(player, 0.1);
    g_main_context_iteration(NULL, FALSE);
  }
}

static CaromPlayhead press(Fixture *fixture, bool forward) {
  carom_clicker_press(fixture->clicker, forward);
  play_out(fixture);
  return carom_session_get_timeline(fixture->session)->playhead;
}

static int press_to_answer(Fixture *fixture) {
  int count = 0;
  for (; !fixture->session->answer_shown; count++) {
    g_assert_cmpint(count, <, 500);
    press(fixture, true);
  }
  return count;
}

static const CaromPanelState *get_last_panel(const Fixture *fixture) {
  return carom_timeline_get_state(carom_session_get_timeline(fixture->session),
                                  fixture->session->scene->n_panels - 1);
}

static void test_the_balls_part_in_view_before_the_answer(void) {
  static const char *const ids[] = {"trading-places", "heavy-hits-light", "right-angle",
                                    "moving-target",  "crossroads",       "pushing-apart"};
  for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
    g_auto(Fixture) fixture;
    open_lesson(&fixture, ids[i]);
    g_assert_cmpint(press_to_answer(&fixture), <=, 3);
    const CaromPanelState *state = get_last_panel(&fixture);
    g_assert_cmpfloat(state->time, >, state->explained->time + 0.15);
    g_assert_cmpint(state->explained->wall, ==, CAROM_WALL_NONE);
    for (uint32_t ball = 0; ball < state->setup.n_balls; ball++) {
      const CaromVec2 at = state->balls[ball].position;
      g_assert_true(at.x > 0 && at.x < state->setup.table.width);
      g_assert_true(at.y > 0 && at.y < state->setup.table.height);
    }
  }
}

static void test_beats_go_both_ways(void) {
  g_auto(Fixture) fixture;
  open_lesson(&fixture, "trading-places");
  const CaromPlayhead before = press(&fixture, true), after = press(&fixture, true);
  g_assert_true(before.at == after.at && before.stage == 1 && after.stage == 0);

  /* A second press jumps the rest of the parting. */
  carom_clicker_press(fixture.clicker, true);
  g_assert_false(fixture.session->answer_shown);
  carom_clicker_press(fixture.clicker, true);
  g_assert_true(fixture.session->answer_shown);
  g_assert_cmpfloat(get_last_panel(&fixture)->time, >, after.at);
  press(&fixture, true);
  g_assert_cmpint(fixture.left, ==, 1);

  press(&fixture, false);
  g_assert_false(fixture.session->answer_shown);
  g_assert_cmpint(carom_playhead_compare(press(&fixture, false), after), ==, 0);
  g_assert_cmpint(carom_playhead_compare(press(&fixture, false), before), ==, 0);
  g_assert_cmpfloat(press(&fixture, false).at, ==, 0);
  press(&fixture, false);
  g_assert_cmpint(fixture.left, ==, 0);
}

static void test_a_pause_holds_the_answer_back(void) {
  g_auto(Fixture) fixture;
  open_lesson(&fixture, "trading-places");
  press(&fixture, true);
  press(&fixture, true);
  carom_clicker_press(fixture.clicker, true);
  carom_player_advance(fixture.session->player, 0.05);
  carom_player_pause(fixture.session->player);
  g_assert_false(fixture.session->answer_shown);
  g_assert_cmpint(press_to_answer(&fixture), ==, 1);
}

/* Each press does what a step of that stride does in the editor. */
static void test_a_search_goes_by_its_saved_stride(void) {
  static const struct {
    const char *id;
    CaromStride stride;
  } cases[] = {{"one-corridor", CAROM_STRIDE_LINE},
               {"dead-end", CAROM_STRIDE_STEP},
               {"stack-is-the-path", CAROM_STRIDE_MARK}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Fixture) clicked, stepped;
    open_lesson(&clicked, cases[i].id);
    open_lesson(&stepped, cases[i].id);
    const CaromTimeline *timeline = carom_session_get_timeline(stepped.session);
    for (int beat = 0; beat < 2; beat++) {
      carom_player_step(stepped.session->player, cases[i].stride, true);
      play_out(&stepped);
      g_assert_cmpint(carom_playhead_compare(press(&clicked, true), timeline->playhead), ==, 0);
    }
    press_to_answer(&clicked);
    timeline = carom_session_get_timeline(clicked.session);
    g_assert_cmpfloat(timeline->playhead.at, ==, timeline->length);
  }
}

/* The last of them is with the wall, and comes late. */
static void test_a_crowded_run_is_one_beat_to_its_last_collision(void) {
  g_auto(Fixture) fixture;
  open_lesson(&fixture, "counting-pi");
  g_object_set(fixture.session, "length", 5.0, NULL); /* short of the far wall */
  press(&fixture, true);
  g_assert_cmpuint(carom_timeline_count_passed(carom_session_get_timeline(fixture.session), 0), ==,
                   314);
  g_assert_cmpint(press_to_answer(&fixture), ==, 1);
}

static void test_code_goes_line_by_line(void) {
  g_auto(Fixture) fixture;
  open_lesson(&fixture, "conserved-but-wrong");
  const CaromPlayhead before = press(&fixture, true), next = press(&fixture, true);
  g_assert_true(next.at == before.at && next.stage == before.stage);
  g_assert_cmpuint(next.line, ==, before.line + 1);
  press_to_answer(&fixture);
  g_assert_cmpfloat(get_last_panel(&fixture)->time, >, before.at + 0.15);
}

static void test_predict_is_revealed_on_the_way(void) {
  g_auto(Fixture) fixture;
  open_lesson(&fixture, "trading-places");
  g_object_set(fixture.session, "predict", TRUE, NULL);
  const double hit = press(&fixture, true).at;
  g_assert_true(fixture.session->answer_hidden);
  g_assert_cmpint(press_to_answer(&fixture), ==, 2);
  g_assert_cmpfloat(get_last_panel(&fixture)->time, >, hit);

  static const char *const ids[] = {"spring-bumper", "bullet-in-block", "block-on-plank"};
  for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
    g_auto(Fixture) staged;
    open_lesson(&staged, ids[i]);
    g_object_set(staged.session, "predict", TRUE, NULL);
    g_assert_true(staged.session->answer_hidden);
    g_assert_cmpint(press_to_answer(&staged), <=, 6);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/clicker/the-balls-part-in-view-before-the-answer",
                  test_the_balls_part_in_view_before_the_answer);
  g_test_add_func("/clicker/beats-go-both-ways", test_beats_go_both_ways);
  g_test_add_func("/clicker/a-pause-holds-the-answer-back", test_a_pause_holds_the_answer_back);
  g_test_add_func("/clicker/a-search-goes-by-its-saved-stride",
                  test_a_search_goes_by_its_saved_stride);
  g_test_add_func("/clicker/predict-is-revealed-on-the-way", test_predict_is_revealed_on_the_way);
  g_test_add_func("/clicker/a-crowded-run-is-one-beat-to-its-last-collision",
                  test_a_crowded_run_is_one_beat_to_its_last_collision);
  g_test_add_func("/clicker/code-goes-line-by-line", test_code_goes_line_by_line);
  return g_test_run();
}
