/* What is read from a timeline: verdicts, comparisons, frames of reference, trails and graphs. */
#include "scenes.h"
#include "timeline/collision/collision-timeline.h"
#include "timeline/collision/comparison.h"
#include "timeline/collision/preview.h"
#include "timeline/collision/series.h"
#include "timeline/collision/trial.h"
#include "timeline/collision/verdict.h"

#include <string.h>

#define SLOPE "'panels': [{'method': 'slope'}], "
#define HEAVY_TARGET "'balls': [" STRIKER ", " BALL("'x': 2, 'y': 1.5, 'mass': 3") "]"
#define SPRUNG_TARGET "'balls': [" STRIKER ", " BALL("'x': 2, 'y': 1.5, 'spring': 1") "]"
#define FRICTION "'drag': {'law': 'constant', 'strength': 0.1}, "
#define ONE_HITS_TWO                                                                               \
  "'balls': [" BALL("'x': 1, 'y': 1, 'vx': 1") ", " BALL(                                          \
      "'x': 1.9330127018922193, 'y': 1.25") ", " BALL("'x': 1.9330127018922193, 'y': 0.75") "]"

static const CaromReferenceFrame on_table = {CAROM_REFERENCE_TABLE},
                                 with_centre = {CAROM_REFERENCE_CENTRE_OF_MASS};

static void assert_point(CaromVec2 point, double x, double y) {
  g_assert_cmpfloat_with_epsilon(point.x, x, 1e-9);
  g_assert_cmpfloat_with_epsilon(point.y, y, 1e-9);
}

static void assert_says(const char *text, const char *words) {
  if (!strstr(text, words))
    g_test_fail_printf("“%s” does not say “%s”", text, words);
}

static void test_verdicts(void) {
  static const struct {
    const char *scene;
    double time;
    CaromTone tone;
    const char *label, *words;
  } cases[] = {
      {MOVING_TARGET, 1, CAROM_TONE_GOOD, "p, Eₖ conserved", "Momentum is conserved."},
      {SLOPE RESTING_TARGET, 1, CAROM_TONE_GOOD, "p, Eₖ conserved", "energy is conserved."},
      {SLOPE MOVING_TARGET, 0.4, CAROM_TONE_GOOD, "p, Eₖ conserved", "Momentum is conserved."},
      {SLOPE MOVING_TARGET, 2, CAROM_TONE_WARNING, "p, Eₖ not conserved", "vanish"},
      {SLOPE HEAVY_TARGET, 1, CAROM_TONE_WARNING, "p, Eₖ not conserved", "from nothing"},
      {SLOPE "'restitution': 0.5, " RESTING_TARGET, 1, CAROM_TONE_WARNING, "Eₖ should have changed",
       "ignores restitution"},
      {SLOPE HEAD_ON, 1, CAROM_TONE_WARNING, "Undefined", "conserved"},
      {MOVING_TARGET, 1.3, CAROM_TONE_NOTE, "Walls change p", "energy is conserved."},
      {"'table': {'restitution': 0.5}, " MOVING_TARGET, 1.3, CAROM_TONE_NOTE,
       "Walls change p; Eₖ lost", "lost at the walls"},
      {"'restitution': 0.5, " MOVING_TARGET, 1, CAROM_TONE_NOTE, "p conserved; Eₖ lost",
       "inelastic"},
      {FRICTION HEAD_ON, 1, CAROM_TONE_NOTE, "Friction changes p, Eₖ", "lost to friction"},
      {FRICTION "'stick': true, " HEAD_ON, 4, CAROM_TONE_NOTE, "Friction; inelastic collision",
       "walls and friction"},
      {SPRUNG_TARGET, 0.6, CAROM_TONE_NOTE, "p conserved; spring adds Eₖ", "spring had stored"},
      {"'balls': [" STRIKER "]", 3.5, CAROM_TONE_NOTE, "Wall impulses cancel", "cancel out"},
      {"'restitution': 0.5, 'balls': [{'x': 3.85, 'y': 1, 'mass': 1e10}, "
       "{'x': 3.55, 'y': 1, 'mass': 0.001}, {'x': 3, 'y': 1, 'vx': 1}]",
       1, CAROM_TONE_NOTE, "Walls change p; Eₖ lost", "the guard against endless collisions"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromTimeline) timeline = timeline_from(cases[i].scene);
    go(timeline, cases[i].time, 0);
    CaromVerdict verdict = carom_state_judge(carom_timeline_get_state(timeline, 0));
    g_autofree char *text = carom_verdict_dup_text(&verdict);
    g_assert_cmpstr(verdict.label, ==, cases[i].label);
    g_assert_cmpint(verdict.tone, ==, cases[i].tone);
    assert_says(text, cases[i].words);
  }
}

static void test_comparisons(void) {
  static const struct {
    const char *scene;
    double time;       /* NaN if they agree */
    const char *cause; /* the only one */
    const char *words;
  } cases[] = {
      {PANELS("slope", "impulse") MOVING_TARGET, 0.5, "target-moving", "ball 2 is at rest"},
      {PANELS("impulse", "projection") HEAVY_TARGET, 0.5, "unequal-masses", "“Projection” assumes"},
      {PANELS("slope", "impulse") SPRUNG_TARGET, 0.5, "restitution", "an elastic collision"},
      {PANELS("slope", "projection") HEAD_ON, 0.5, "slope-undefined", "Δy"},
      {PANELS("none", "impulse") HEAD_ON, 0.5, "no-response", "pass through"},
      {PANELS("impulse", "simultaneous") ONE_HITS_TWO, 0.5, "contact-order", "pair by pair"},
      {"'panels': [{}, {'restitution': 0.5}], " HEAD_ON, 0.5, "restitution", "different"},
      {"'panels': [{}, {'stick': true}], " HEAD_ON, 0.5, "restitution", "stick together"},
      {"'panels': [{}, {'stepping': 'frames'}], " HEAD_ON, 0.5, "stepping", "once a frame"},
      {"'drag': {'law': 'sqrt', 'strength': 1}, 'panels': [{}, {'stepping': 'frames'}], " HEAD_ON,
       1.0 / 60, "stepping", "once a frame"},
      {NO_WALLS PANELS("slope", "impulse") RESTING_TARGET, NAN, NULL, "a target at rest"},
      {NO_WALLS PANELS("slope", "projection") MOVING_TARGET, NAN, NULL, "without its division"},
      {PANELS("impulse", "simultaneous") CRADLE, NAN, NULL, "come out the same"},
      {PANELS("impulse", "impulse") CRADLE, NAN, NULL, "same settings"},
      {PANELS("none", "slope") "'balls': [" STRIKER "]", NAN, NULL, "no two balls"},
      {"'panels': [{'method': 'slope'}, {'method': 'slope', 'stick': true}], " HEAD_ON, NAN, NULL,
       "both stop"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromTimeline) timeline = timeline_from(cases[i].scene);
    while (!timeline->klass->record(timeline, 1))
      continue;
    const CaromComparison *comparison = carom_timeline_get_comparison(timeline);
    g_autofree char *text = carom_comparison_dup_text(comparison, INFINITY);
    assert_says(text, cases[i].words);
    g_assert_true(comparison->finished && comparison->diverges == (cases[i].cause != NULL));
    if (!cases[i].cause)
      continue;
    g_assert_cmpfloat_with_epsilon(comparison->time, cases[i].time, 1e-9);
    for (CaromCause cause = 0; cause < CAROM_N_CAUSES; cause++)
      g_assert_true((comparison->causes >> cause & 1) ==
                    g_str_equal(carom_cause_id(cause), cases[i].cause));
  }
}

static void test_comparison_follows_the_playhead(void) {
  static const char *const said[] = {"agree so far: no two balls", "part here: the slope formula",
                                     "part at t = 0.500 s"};
  g_autoptr(CaromTimeline) timeline = timeline_from(PANELS("slope", "impulse") MOVING_TARGET);
  for (size_t i = 0; i < G_N_ELEMENTS(said); i++) {
    go(timeline, 0.25 * (double)(i + 1) + 1e-12, 0);
    g_autofree char *text =
        carom_comparison_dup_text(carom_timeline_get_comparison(timeline), timeline->playhead.at);
    assert_says(text, said[i]);
  }
}

static void test_titles(void) {
  g_autoptr(CaromScene) scene = scene_from(
      "'panels': [{'restitution': 0.5}, {'stepping': 'frames', 'stick': true}], " HEAD_ON);
  g_autofree char *first = carom_scene_dup_panel_title(scene, 0);
  g_autofree char *second = carom_scene_dup_panel_title(scene, 1);
  g_assert_cmpstr(first, ==, "Impulse method · Exact timing · e = 0.5");
  g_assert_cmpstr(second, ==, "Impulse method · Frame by frame · Balls stick");
}

static void test_riding(void) {
  g_autoptr(CaromTimeline) timeline = timeline_from(NO_WALLS "'balls': [" BALL(
      "'x': 0, 'y': 1, 'vx': 3") ", " BALL("'x': 2, 'y': 1, 'vx': 1, 'mass': 3") "]");
  go(timeline, 2, 0);
  const CaromPanelState *state = carom_timeline_get_state(timeline, 0);
  CaromObserver centre = carom_state_get_observer(state, with_centre);
  assert_point(centre.origin, 4.5, 1);
  assert_point(centre.shift, 3, 0);
  assert_point(carom_state_get_motion(state, &centre, 0).velocity, -1.5, 0);
  assert_point(carom_state_get_motion(state, &centre, 1).momentum, 1.5, 0);
  g_assert_cmpfloat(carom_state_get_total(state, &centre).momentum.x, ==, 0);
  g_assert_cmpfloat_with_epsilon(carom_state_get_total(state, &centre).energy, 1.5, 1e-12);

  CaromObserver ball =
      carom_state_get_observer(state, (CaromReferenceFrame){CAROM_REFERENCE_BALL, 1});
  assert_point(carom_state_get_motion(state, &ball, 0).velocity, -2, 0);
  assert_point(
      carom_state_get_observer(state, (CaromReferenceFrame){CAROM_REFERENCE_BALL, 9}).velocity, 0,
      0);

  /* Seen from the centre of mass it came from 1.5 m behind, turned at 0.375 m, and went back. */
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  carom_timeline_list_trail(timeline, 0, with_centre, 0, points);
  g_assert_cmpuint(points->len, ==, 3);
  assert_point(g_array_index(points, CaromVec2, 0), 3, 1);
  assert_point(g_array_index(points, CaromVec2, 1), 4.125, 1);
  carom_timeline_list_series(timeline, 0, with_centre, CAROM_GRAPH_ENERGY, CAROM_SERIES_TOTAL, 100,
                             points);
  g_assert_cmpuint(points->len, >, 20);
  for (guint i = 0; i < points->len; i++)
    g_assert_cmpfloat_with_epsilon(g_array_index(points, CaromVec2, i).y, 1.5, 1e-12);
}

static void test_trail_and_strobe(void) {
  g_autoptr(CaromTimeline) timeline = timeline_from(RESTING_TARGET);
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  record_all(timeline);
  go(timeline, 1.1, 0);
  carom_timeline_list_trail(timeline, 0, on_table, 0, points);
  g_assert_cmpuint(points->len, ==, 3);
  assert_point(g_array_index(points, CaromVec2, 1), 1.6, 1.2);
  assert_point(g_array_index(points, CaromVec2, 2), 1.6 + 0.6 * 0.72, 1.2 - 0.6 * 0.96);
  g_assert_cmpfloat(carom_timeline_get_strobe_interval(timeline), ==, 0.25);
  carom_timeline_list_strobe(timeline, 0, on_table, 0, points);
  g_assert_cmpuint(points->len, ==, 5);
  assert_point(g_array_index(points, CaromVec2, 1), 1.1, 1.2);
}

static void assert_step(const GArray *points, double time, double before, double after) {
  const CaromVec2 *point = &g_array_index(points, CaromVec2, 0);
  while (fabs(point->y - before) > 1e-9 || fabs(point[1].y - after) > 1e-9)
    g_assert_true(++point < &g_array_index(points, CaromVec2, points->len - 1));
  assert_point(point[0], time, before);
  assert_point(point[1], time, after);
}

static void test_series(void) {
  /* They join at t = 0.5 and move on at 1 m/s; the front ball meets the wall 1.65 s later. */
  g_autoptr(CaromTimeline) timeline = timeline_from("'stick': true, " HEAD_ON);
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  uint64_t revision = carom_timeline_get_revision(timeline);
  record_all(timeline);
  g_assert_cmpuint(carom_timeline_get_revision(timeline), !=, revision);
  carom_timeline_list_series(timeline, 0, on_table, CAROM_GRAPH_VX, 0, 800, points);
  assert_step(points, 0.5, 2, 1);
  assert_step(points, 2.15, 1, -1);
  g_assert_cmpfloat(g_array_index(points, CaromVec2, points->len - 1).x, ==, 10);
  carom_timeline_list_series(timeline, 0, on_table, CAROM_GRAPH_ENERGY, CAROM_SERIES_TOTAL, 800,
                             points);
  assert_step(points, 0.5, 2, 1);
  carom_timeline_list_series(timeline, 0, on_table, CAROM_GRAPH_X, 1, 1, points);
  g_assert_cmpuint(points->len, ==, 4);
  assert_point(g_array_index(points, CaromVec2, 0), 0, 2.1);
  g_assert_cmpfloat_with_epsilon(g_array_index(points, CaromVec2, 1).y +
                                     g_array_index(points, CaromVec2, 2).y,
                                 3.75 + 0.75, 1e-9);
}

static void test_crowd_follows_a_few(void) {
  g_autoptr(CaromScene) scene = gas_scene(200);
  g_autoptr(CaromTimeline) timeline = timeline_of(scene, 2);
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  go(timeline, 2, 0);
  const CaromFollowed *followed = carom_timeline_get_followed(timeline);
  g_assert_cmpuint(followed->balls[followed->count - 1], ==, 199);
  for (uint32_t i = 0; i < followed->count; i++) {
    carom_timeline_list_trail(timeline, 0, on_table, followed->balls[i], points);
    CaromVec2 start = scene->collision.balls->items[followed->balls[i]].position;
    assert_point(g_array_index(points, CaromVec2, 0), start.x, start.y);
  }
  carom_timeline_list_trail(timeline, 0, on_table, 100, points);
  g_assert_cmpuint(points->len, ==, 0);
  carom_timeline_list_series(timeline, 0, (CaromReferenceFrame){CAROM_REFERENCE_BALL, 100},
                             CAROM_GRAPH_X, 0, 50, points);
  g_assert_cmpuint(points->len, ==, 0);
}

static void test_overlaps_and_trial(void) {
  g_autoptr(CaromTimeline) timeline =
      timeline_from("'restitution': 0.5, " PANELS("none", "impulse") CRADLE);
  go(timeline, 0.75, 0);
  g_autofree bool *overlaps = carom_state_dup_overlaps(carom_timeline_get_state(timeline, 0));
  g_assert_true(overlaps[0] && overlaps[1] && !overlaps[2] && !overlaps[3]);
  const CaromPanelState *state = carom_timeline_get_state(timeline, 1);
  g_assert_null(carom_state_dup_overlaps(state));

  CaromTrial trial = carom_trial_from_collision(state->setup.method,
                                                carom_timeline_fetch_collision(timeline, 1, 0, 1),
                                                (CaromVelocityGuesses){0});
  assert_point(trial.balls[0].after, 0.25, 0);
  assert_point(trial.balls[1].after, 0.75, 0);
  assert_point(carom_vec2(trial.impulse, trial.energy_lost), 0.75, 0.1875);
}

static void test_preview(void) {
  g_autoptr(CaromScene) scene = scene_from(
      "'balls': [" STRIKER ", " BALL("'x': 2, 'y': 1.5") ", " BALL("'x': 0.5, 'y': 2") "]");
  g_autoptr(CaromPreview) preview = carom_preview_new(scene, 0);
  g_assert_cmpuint(preview->paths->len, ==, 2);
  const CaromPreviewPath *path = &g_array_index(preview->paths, CaromPreviewPath, 0);
  g_assert_true(path->hits);
  assert_point(path->contact, 1.6, 1.2);
  g_assert_cmpuint(path->points->len, ==, 3);
  assert_point(
      carom_vec2_unit(carom_vec2_sub(g_array_index(path->points, CaromVec2, 2), path->contact)),
      0.6, -0.8);

  g_autoptr(CaromScene) gas = gas_scene(1000);
  g_autoptr(CaromPreview) none = carom_preview_new(gas, 0);
  g_assert_cmpuint(none->paths->len, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/derived/verdicts", test_verdicts);
  g_test_add_func("/derived/comparisons", test_comparisons);
  g_test_add_func("/derived/comparison-follows-the-playhead", test_comparison_follows_the_playhead);
  g_test_add_func("/derived/titles", test_titles);
  g_test_add_func("/derived/riding", test_riding);
  g_test_add_func("/derived/trail-and-strobe", test_trail_and_strobe);
  g_test_add_func("/derived/series", test_series);
  g_test_add_func("/derived/crowd-follows-a-few", test_crowd_follows_a_few);
  g_test_add_func("/derived/overlaps-and-trial", test_overlaps_and_trial);
  g_test_add_func("/derived/preview", test_preview);
  return g_test_run();
}
