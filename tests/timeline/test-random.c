/* Random scenes, up to the format's limits, with two random panels, used at random. */
#include "../physics/random-scene.h"
#include "base/random.h"
#include "scenes.h"
#include "timeline/collision/collision-timeline.h"
#include "timeline/collision/comparison.h"
#include "timeline/collision/preview.h"
#include "timeline/collision/series.h"
#include "timeline/collision/verdict.h"

#define WORK 300
#define PATIENCE 30 /* slices, after which a heavy scene is left as it is */

static CaromScene *draw_scene(uint64_t seed, CaromRandom *random, double *duration) {
  g_auto(Scene) drawn = random_scene(seed, duration);
  const CaromSetup *setup = scene_get_setup(&drawn);
  CaromScene *scene = carom_scene_new_collision();
  CaromBalls *balls = carom_scene_edit_balls(scene, setup->n_balls);
  for (uint32_t i = 0; i < setup->n_balls; i++)
    balls->items[i] = setup->balls[i];
  scene->collision.table = setup->table;
  scene->collision.restitution = setup->restitution;
  scene->collision.stick = setup->stick;
  scene->collision.drag = setup->drag;
  scene->collision.frames = setup->frames;
  scene->n_panels = 2;
  scene->panels[0].collision =
      (CaromCollisionSettings){.method = setup->method, .stepping = setup->stepping};
  scene->panels[1].collision =
      (CaromCollisionSettings){.method = carom_methods[carom_random_below(random, 4)],
                               .stepping = carom_random_below(random, 4) == 0};
  return scene;
}

static void assert_finite(const GArray *points) {
  for (guint i = 0; i < points->len; i++)
    g_assert_true(isfinite(carom_vec2_length(g_array_index(points, CaromVec2, i))));
}

static void check_panel(const CaromTimeline *timeline, uint32_t panel, CaromRandom *random) {
  const CaromPanelState *state = carom_timeline_get_state(timeline, panel);
  CaromReferenceFrame reference = {carom_random_below(random, 3), 0};
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  carom_timeline_list_trail(timeline, panel, reference, 1, points);
  assert_finite(points);
  carom_timeline_list_series(timeline, panel, reference, carom_random_below(random, CAROM_N_GRAPHS),
                             CAROM_SERIES_TOTAL, 20, points);
  assert_finite(points);
  g_assert_cmpuint(points->len, <=, 80);
  for (guint i = 1; i < points->len; i++)
    g_assert_cmpfloat(g_array_index(points, CaromVec2, i - 1).x, <=,
                      g_array_index(points, CaromVec2, i).x);
  if (state->setup.method->obeys_restitution)
    g_assert_cmpint(carom_state_judge(state).tone, !=, CAROM_TONE_WARNING);
  if (state->just_before)
    g_assert_cmpuint(state->just_before->index, ==, carom_timeline_count_passed(timeline, panel));
}

static bool seek_patiently(CaromTimeline *timeline, CaromPlayhead to) {
  for (int i = 0; i < PATIENCE; i++)
    if (timeline->klass->seek(timeline, to, WORK))
      return true;
  return false;
}

/* A stop lies the right way, and has a collision beside it. */
static void check_stop(CaromTimeline *timeline, CaromRandom *random) {
  bool forward = carom_random_below(random, 2);
  CaromStride stride = carom_random_below(random, 2) ? CAROM_STRIDE_MARK : CAROM_STRIDE_BEAT;
  CaromPlayhead stop;
  CaromStopResult result = CAROM_STOP_PENDING;
  for (int i = 0; i < PATIENCE && result == CAROM_STOP_PENDING; i++)
    result = timeline->klass->find_stop(timeline, stride, forward, WORK, &stop);
  if (result != CAROM_STOP_FOUND)
    return;
  g_assert_cmpint(carom_playhead_compare(stop, timeline->playhead), ==, forward ? 1 : -1);
  if (!seek_patiently(timeline, stop))
    return;
  const CaromPanelState *a = carom_timeline_get_state(timeline, 0);
  const CaromPanelState *b = carom_timeline_get_state(timeline, 1);
  g_assert_true(stop.stage > 0 ? a->just_before || b->just_before : a->just_after || b->just_after);
}

/* Short of the first difference, the panels do agree, but for what the guard has given. */
static void check_comparison(const CaromTimeline *timeline) {
  const CaromComparison *comparison = carom_timeline_get_comparison(timeline);
  const CaromPanelState *a = carom_timeline_get_state(timeline, 0);
  const CaromPanelState *b = carom_timeline_get_state(timeline, 1);
  g_assert_true(comparison->diverges == (comparison->causes != 0));
  if (timeline->playhead.at >= comparison->time || a->setup.stepping != b->setup.stepping ||
      a->just_before || b->just_before || a->just_after || b->just_after)
    return;
  bool guarded = a->totals.ledger.energy[CAROM_OWNER_GUARD] != 0 ||
                 b->totals.ledger.energy[CAROM_OWNER_GUARD] != 0;
  for (uint32_t i = 0; i < a->setup.n_balls; i++)
    g_assert_cmpfloat(carom_vec2_distance(a->balls[i].velocity, b->balls[i].velocity), <=,
                      (guarded ? 1e-2 : 1e-7) * a->typical_speed);
}

static void use_at_random(uint64_t seed) {
  CaromRandom random = carom_random_seeded(seed);
  double duration = 0;
  g_autoptr(CaromScene) scene = draw_scene(seed, &random, &duration);
  g_autoptr(CaromPreview) preview = carom_preview_new(scene, 0);
  for (guint i = 0; i < preview->paths->len; i++)
    assert_finite(g_array_index(preview->paths, CaromPreviewPath, i).points);
  g_autoptr(CaromTimeline) timeline = timeline_of(scene, duration);
  for (int turn = 0; turn < 12; turn++) {
    if (turn % 4 == 3)
      seek_patiently(timeline, (CaromPlayhead){carom_random_between(&random, 0, duration), 0});
    else
      check_stop(timeline, &random);
    timeline->klass->record(timeline, carom_random_below(&random, WORK));
    check_panel(timeline, turn % 2, &random);
    check_comparison(timeline);
  }
}

static void test_random_use(void) {
  for (uint64_t seed = 0; seed < (g_test_thorough() ? 5000 : 150); seed++) {
    g_test_message("seed %" G_GUINT64_FORMAT, seed);
    use_at_random(seed);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/timeline/random-use", test_random_use);
  return g_test_run();
}
