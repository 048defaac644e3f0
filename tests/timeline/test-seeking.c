/* Moving the playhead: by time, by stop, and through the log of collisions. */
#include "base/random.h"
#include "physics/code/panel-code.h"
#include "physics/method.h"
#include "scenes.h"
#include "timeline/collision/collision-timeline.h"
#include "timeline/collision/pace.h"
#include "timeline/collision/panel-state.h"
#include "timeline/collision/run.h"
#include "timeline/collision/series.h"

/* 31,415 collisions, more than stay at hand. */
#define PI_SCENE                                                                                   \
  "'table': {'width': 1000}, 'balls': [" BALL("'x': 1, 'y': 1") ", " BALL(                         \
      "'x': 2, 'y': 1, 'vx': -1, 'mass': 1e8") "]"

static void assert_as_run(const CaromTimeline *timeline, uint32_t panel) {
  const CaromPanelState *state = carom_timeline_get_state(timeline, panel);
  g_autoptr(CaromEngine) engine = carom_run(&(CaromRun){state->setup, timeline->playhead.at}, NULL);
  g_autofree CaromBallState *balls = g_new0(CaromBallState, state->setup.n_balls);
  CaromTotals totals;
  carom_engine_read(engine, balls, &totals);
  for (uint32_t i = 0; i < state->setup.n_balls; i++)
    g_assert_cmpmem(&balls[i], 2 * sizeof(CaromVec2), &state->balls[i], 2 * sizeof(CaromVec2));
  g_assert_cmpmem(&totals, sizeof totals, &state->totals, sizeof totals);
}

static GArray *dup_trail(const CaromTimeline *timeline) {
  GArray *points = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  carom_timeline_list_trail(timeline, 1, (CaromReferenceFrame){0}, 0, points);
  return points;
}

static void scrub(CaromTimeline *timeline, CaromRandom *random) {
  CaromPlayhead to = {carom_random_between(random, 0, 3), 0}, stop;
  timeline->klass->record(timeline, carom_random_below(random, 300));
  timeline->klass->find_stop(timeline, CAROM_STRIDE_MARK, true, 50, &stop);
  timeline->klass->seek(timeline, (CaromPlayhead){carom_random_between(random, 0, 3), 0}, 40);
  while (!timeline->klass->seek(timeline, to, 1 + carom_random_below(random, 200)))
    for (uint32_t panel = 0; panel < 2; panel++) {
      const CaromPanelState *state = carom_timeline_get_state(timeline, panel);
      g_assert_true(state->time == timeline->playhead.at || state->status != CAROM_RUN_OK);
    }
  g_assert_cmpint(carom_playhead_compare(timeline->playhead, to), ==, 0);
}

static void test_same_however_reached(const void *data) {
  g_autoptr(CaromScene) scene = gas_scene(40);
  scene->n_panels = 2;
  g_autoptr(CaromPanelCode) code = carom_panel_code_new(carom_impulse_listing, NULL, NULL);
  for (uint32_t i = 0; i < 2; i++)
    carom_scene_set_panel(
        scene, i,
        &(CaromCollisionSettings){data, i == 0 ? CAROM_STEPPING_EXACT : CAROM_STEPPING_FRAMES,
                                  .program = code});
  scene->collision.restitution = 0.9;
  scene->collision.drag = (CaromDrag){CAROM_DRAG_SQRT, 0.02};
  g_autoptr(CaromTimeline) timeline = timeline_of(scene, 3);
  CaromRandom random = carom_random_seeded(3);
  for (int round = 0; round < 8; round++) {
    scrub(timeline, &random);
    assert_as_run(timeline, 0);
    assert_as_run(timeline, 1);
    g_autoptr(CaromTimeline) fresh = timeline_of(scene, 3);
    go(fresh, timeline->playhead.at, 0);
    g_autoptr(GArray) trail = dup_trail(timeline);
    g_autoptr(GArray) fresh_trail = dup_trail(fresh);
    g_assert_cmpmem(trail->data, (int)(trail->len * sizeof(CaromVec2)), fresh_trail->data,
                    (int)(fresh_trail->len * sizeof(CaromVec2)));
  }
}

/* With the least work, so that every search is also broken off and taken up again. */
static bool step(CaromTimeline *timeline, CaromStride stride, bool forward) {
  CaromPlayhead stop;
  CaromStopResult result;
  do
    result = timeline->klass->find_stop(timeline, stride, forward, 1, &stop);
  while (result == CAROM_STOP_PENDING);
  while (result == CAROM_STOP_FOUND && !timeline->klass->seek(timeline, stop, 1))
    continue;
  return result == CAROM_STOP_FOUND;
}

static void assert_at(const CaromTimeline *timeline, double at, uint32_t stage) {
  g_assert_cmpfloat_with_epsilon(timeline->playhead.at, at, 1e-9);
  g_assert_cmpuint(timeline->playhead.stage, ==, stage);
}

static void test_stages_of_an_instant(void) {
  g_autoptr(CaromTimeline) timeline =
      timeline_from(NO_WALLS PANELS("impulse", "simultaneous") CRADLE);
  const CaromPanelState *pairs = carom_timeline_get_state(timeline, 0);
  const CaromPanelState *together = carom_timeline_get_state(timeline, 1);
  g_assert_null(pairs->explained);
  for (uint32_t ball = 0; ball < 4; ball++) {
    g_assert_true(step(timeline, CAROM_STRIDE_MARK, true));
    assert_at(timeline, 0.5, (ball + 1) % 4);
    g_assert_cmpfloat(pairs->balls[ball].velocity.x, ==, 1);
    g_assert_cmpfloat(together->balls[ball == 0 ? 0 : 3].velocity.x, ==, 1);
    g_assert_true((pairs->just_before != NULL) == (ball < 3));
    g_assert_true((pairs->just_after != NULL) == (ball > 0));
    g_assert_cmpuint(pairs->explained->index, ==, MAX(ball, 1) - 1);
  }
  g_assert_false(step(timeline, CAROM_STRIDE_MARK, true));
  for (uint32_t stage = 3; stage > 0; stage--) {
    g_assert_true(step(timeline, CAROM_STRIDE_MARK, false));
    assert_at(timeline, 0.5, stage);
  }
  g_assert_false(step(timeline, CAROM_STRIDE_MARK, false));
}

static void test_stops_retrace(const void *data) {
  g_autoptr(CaromTimeline) timeline = timeline_from(data);
  g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(CaromPlayhead));
  uint64_t passed = 0;
  while (step(timeline, CAROM_STRIDE_MARK, true)) {
    g_assert_cmpuint(carom_timeline_count_passed(timeline, 1) - passed, <=, 1);
    passed = carom_timeline_count_passed(timeline, 1);
    g_array_append_val(stops, timeline->playhead);
  }
  g_assert_cmpuint(passed, >, 5);
  g_assert_cmpuint(passed, ==, carom_timeline_count_collisions(timeline, 1));
  for (guint i = stops->len - 1; i-- > 0;) {
    CaromPlayhead stop = g_array_index(stops, CaromPlayhead, i);
    g_assert_true(step(timeline, CAROM_STRIDE_MARK, false));
    assert_at(timeline, stop.at, stop.stage);
  }
}

static void test_agreeing_panels_share_stops(void) {
  g_autoptr(CaromTimeline) timeline = timeline_from(PANELS("slope", "impulse") RESTING_TARGET);
  for (uint64_t stop = 1; stop <= 10; stop++) {
    g_assert_true(step(timeline, CAROM_STRIDE_MARK, true));
    g_assert_cmpuint(carom_timeline_count_passed(timeline, 0), ==, stop / 2);
    g_assert_cmpuint(carom_timeline_count_passed(timeline, 1), ==, stop / 2);
  }
}

static void test_beats_and_contacts_skip_walls(void) {
  /* It meets the left wall at t = 0.25, and the other ball 1.25 m later. */
  g_autoptr(CaromTimeline) timeline = timeline_from(
      "'balls': [" BALL("'x': 0.5, 'y': 1, 'vx': -1") ", " BALL("'x': 2, 'y': 1") "]");
  CaromPlayhead contact;
  while (carom_timeline_find_next_contact(timeline, 1, &contact) == CAROM_STOP_PENDING)
    continue;
  g_assert_true(step(timeline, CAROM_STRIDE_BEAT, true));
  assert_at(timeline, 1.5, 1);
  g_assert_cmpint(carom_playhead_compare(contact, timeline->playhead), ==, 0);
  g_assert_cmpint(carom_timeline_find_next_contact(timeline, 1000, &contact), ==, CAROM_STOP_FOUND);
  g_assert_cmpint(carom_playhead_compare(contact, timeline->playhead), ==, 0);
  g_assert_false(step(timeline, CAROM_STRIDE_BEAT, false));

  go(timeline, 4, 0);
  const CaromPanelState *state = carom_timeline_get_state(timeline, 0);
  g_assert_cmpuint(state->totals.wall_collisions, ==, 2);
  g_assert_cmpint(state->explained->wall, ==, CAROM_WALL_NONE);
  g_assert_true(step(timeline, CAROM_STRIDE_BEAT, false));
  assert_at(timeline, 1.5, 0);
}

static void test_collision_at_the_start(void) {
  g_autoptr(CaromTimeline) timeline = timeline_from(NO_WALLS "'balls': [" BALL(
      "'x': 1, 'y': 1, 'spring': 6") ", " BALL("'x': 1.5, 'y': 1, 'mass': 3") "]");
  const CaromPanelState *state = carom_timeline_get_state(timeline, 0);
  g_assert_nonnull(state->just_before);
  g_assert_cmpfloat(state->balls[0].velocity.x, ==, 0);
  g_assert_true(step(timeline, CAROM_STRIDE_MARK, true));
  assert_at(timeline, 0, 0);
  g_assert_cmpfloat_with_epsilon(state->balls[0].velocity.x, -3, 1e-12);
  g_assert_true(step(timeline, CAROM_STRIDE_STEP, false));
  g_assert_cmpfloat(state->balls[0].velocity.x, ==, 0);
}

static void test_steps_and_clock(void) {
  g_autoptr(CaromTimeline) timeline = timeline_from(MOVING_TARGET);
  g_assert_false(step(timeline, CAROM_STRIDE_STEP, false));
  go(timeline, 0.12, 0);
  step(timeline, CAROM_STRIDE_STEP, true);
  g_autofree char *clock = timeline->klass->dup_clock_text(timeline);
  g_assert_cmpstr(clock, ==, "t = 0.150 s");
  go(timeline, INFINITY, 0);
  assert_at(timeline, 10, 0);
  g_assert_false(step(timeline, CAROM_STRIDE_STEP, true));

  g_autoptr(CaromTimeline) frames = timeline_from("'panels': [{'stepping': 'frames'}], " HEAD_ON);
  step(frames, CAROM_STRIDE_STEP, true);
  assert_at(frames, 1.0 / 60, 0);
}

static void test_undefined_panel_waits(void) {
  g_autoptr(CaromTimeline) timeline = timeline_from(NO_WALLS PANELS("slope", "impulse") HEAD_ON);
  const CaromPanelState *slope = carom_timeline_get_state(timeline, 0);
  go(timeline, 2, 0);
  g_assert_cmpint(slope->status, ==, CAROM_RUN_UNDEFINED);
  g_assert_cmpfloat_with_epsilon(slope->time, 0.5, 1e-12);
  g_assert_cmpfloat(slope->balls[0].velocity.x, ==, 2);
  g_assert_cmpfloat(carom_timeline_get_state(timeline, 1)->time, ==, 2);
  step(timeline, CAROM_STRIDE_MARK, false);
  step(timeline, CAROM_STRIDE_MARK, false);
  assert_at(timeline, 0.5, 1);
  g_assert_cmpint(slope->status, ==, CAROM_RUN_OK);
}

static void test_marks(void) {
  g_autoptr(CaromTimeline) timeline = timeline_from(PANELS("slope", "impulse") MOVING_TARGET);
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(CaromMark));
  record_all(timeline);
  assert_at(timeline, 0, 1);
  timeline->klass->list_marks(timeline, 500, marks);
  const CaromMark *mark = &g_array_index(marks, CaromMark, 0);
  g_assert_cmpfloat_with_epsilon(mark[0].at, 0.5, 1e-12);
  g_assert_cmpint(mark[0].kind, ==, CAROM_MARK_ALERT);
  g_assert_cmpfloat_with_epsilon(mark[1].at, 0.5 + 0.95 / 1.32, 1e-12);
  g_assert_cmpint(mark[1].kind, ==, CAROM_MARK_MINOR);
  g_array_set_size(marks, 0);
  timeline->klass->list_marks(timeline, 1, marks);
  g_assert_cmpuint(marks->len, ==, 1);
}

static void note_time(const CaromCollision *collision, void *times) {
  g_array_append_val((GArray *)times, collision->time);
}

static void test_long_log(void) {
  g_autoptr(CaromTimeline) timeline = timeline_from(PI_SCENE);
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
  carom_engine_free(carom_run(&(CaromRun){carom_timeline_get_state(timeline, 0)->setup, 10,
                                          .collided = note_time, .data = times},
                              NULL));
  record_all(timeline);
  g_assert_cmpuint(carom_timeline_count_collisions(timeline, 0), ==, times->len);
  g_assert_cmpuint(times->len, >, 31000);
  for (uint64_t turn = 0; turn < 12000; turn++) {
    uint64_t index = turn < 11900 ? times->len - 1 - turn : turn * 7919 % times->len;
    const CaromCollision *collision = NULL;
    while (!collision)
      collision = carom_timeline_fetch_collision(timeline, 0, index, 20);
    g_assert_cmpuint(collision->index, ==, index);
    g_assert_cmpfloat(collision->time, ==, g_array_index(times, double, index));
  }
}

static void test_locate(void) {
  g_autoptr(CaromTimeline) timeline = timeline_from(PANELS("impulse", "simultaneous") CRADLE);
  record_all(timeline);
  for (uint64_t index = 0; index < carom_timeline_count_collisions(timeline, 0); index++) {
    CaromPlayhead stop;
    g_assert_cmpint(carom_timeline_locate_collision(timeline, 0, index, 1000, &stop), ==,
                    CAROM_STOP_FOUND);
    go(timeline, stop.at, stop.stage);
    g_assert_cmpuint(carom_timeline_get_state(timeline, 0)->just_after->index, ==, index);
  }
}

static void test_pace(void) {
  static const struct {
    double speed, pace;
  } cases[] = {{0, 1}, {0.25, 1}, {2, 1}, {10, 1}, {400, 0.01}, {1e-6, 1e6}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromScene) usual = scene_from(HEAD_ON);
    g_autoptr(CaromScene) scene = carom_scene_copy(usual);
    carom_scene_edit_balls(scene, 2)->items[0].velocity.x = cases[i].speed;
    g_assert_cmpfloat(carom_scene_get_pace(scene), ==, cases[i].pace);
    g_autoptr(CaromTimeline) timeline = timeline_of(scene, 0);
    g_assert_true(step(timeline, CAROM_STRIDE_BEAT, true) == (cases[i].speed > 0));
  }
  /* Cars at 72 km/h on an open track would be gone in a third of a second. */
  g_autoptr(CaromScene) crash =
      scene_from("'table': {'width': 7, 'walls': false}, 'balls': [{'x': 1, 'y': 1, 'vx': 20}]");
  g_assert_cmpfloat(carom_scene_get_pace(crash), ==, 0.1);
}

static void test_vanishing_length(void) {
  g_autoptr(CaromScene) scene = scene_from(NO_WALLS "'balls': [" STRIKER "]");
  g_autoptr(CaromTimeline) timeline = timeline_of(scene, 1e-320);
  g_assert_true(timeline->klass->seek(timeline, CAROM_PLAYHEAD_END, 100000));
  g_assert_cmpfloat(timeline->playhead.at, ==, CAROM_LEAST_LENGTH);
}

static void test_no_balls(void) {
  g_autoptr(CaromTimeline) timeline = timeline_from(PANELS("slope", "impulse") "'balls': []");
  record_all(timeline);
  go(timeline, 3, 0);
  g_assert_false(step(timeline, CAROM_STRIDE_MARK, true));
  g_assert_cmpfloat(carom_timeline_get_state(timeline, 1)->time, ==, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const CaromMethod *const *method = carom_methods; *method; method++) {
    g_autofree char *path = g_strconcat("/seeking/same-however-reached/", (*method)->id, NULL);
    g_test_add_data_func(path, *method, test_same_however_reached);
  }
  g_test_add_func("/seeking/stages-of-an-instant", test_stages_of_an_instant);
  g_test_add_data_func("/seeking/stops-retrace/exact", PANELS("slope", "impulse") MOVING_TARGET,
                       test_stops_retrace);
  g_test_add_data_func("/seeking/stops-retrace/frames",
                       "'panels': [{}, {'stepping': 'frames'}], " CRADLE, test_stops_retrace);
  g_test_add_func("/seeking/agreeing-panels-share-stops", test_agreeing_panels_share_stops);
  g_test_add_func("/seeking/beats-and-contacts-skip-walls", test_beats_and_contacts_skip_walls);
  g_test_add_func("/seeking/collision-at-the-start", test_collision_at_the_start);
  g_test_add_func("/seeking/steps-and-clock", test_steps_and_clock);
  g_test_add_func("/seeking/undefined-panel-waits", test_undefined_panel_waits);
  g_test_add_func("/seeking/marks", test_marks);
  g_test_add_func("/seeking/long-log", test_long_log);
  g_test_add_func("/seeking/locate", test_locate);
  g_test_add_func("/seeking/pace", test_pace);
  g_test_add_func("/seeking/vanishing-length", test_vanishing_length);
  g_test_add_func("/seeking/no-balls", test_no_balls);
  return g_test_run();
}
