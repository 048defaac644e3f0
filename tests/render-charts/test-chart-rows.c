/* Charts side by side: forces and their areas, the bars and the histogram. */
#include "../render-table/specimen.h"
#include "base/language.h"
#include "render/charts/charts.h"
#include "render/charts/histogram.h"
#include "scene/lessons/lessons.h"
#include "timeline/timeline.h"

#define SPRING TRACK "'pairs': [{'balls': [1, 2], 'stiffness': 48, 'length': 0.6}], " HEAD_ON
#define HARD_AND_SOFT                                                                              \
  TRACK "'restitution': 0.5, 'panels': [{'method': 'impulse', 'contact_time': 0.01},"              \
        "{'method': 'impulse', 'contact_time': 0.04}], " HEAD_ON

typedef struct {
  CaromTimeline *timeline;
  CaromView view;
} Shown;

static void clear_shown(Shown *shown) {
  carom_timeline_free(shown->timeline);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shown, clear_shown)

static Shown show(const char *members, bool inside, CaromPlayhead at) {
  g_autoptr(Specimen) specimen = specimen_new(members, 0);
  Shown shown = {NULL, specimen->view};
  shown.view.collision.look_inside = inside;
  shown.view.collision.length = 1;
  shown.view.collision.graphs[1] = CAROM_GRAPH_FORCE;
  shown.view.collision.graphs[2] = CAROM_GRAPH_BARS;
  shown.timeline = carom_timeline_new(specimen->panel.timeline->scene, &shown.view);
  carom_timeline_seek_fully(shown.timeline, CAROM_PLAYHEAD_END, NULL, NULL);
  carom_timeline_seek_fully(shown.timeline, at, NULL, NULL);
  return shown;
}

static void assert_reads(const Shown *shown, const char *wanted) {
  g_autoptr(CaromCharts) charts = carom_charts_new(
      shown->timeline, &shown->view, (CaromGraphScope){CAROM_SERIES_ALL, 900, INFINITY});
  g_autofree char *text = carom_charts_describe(charts, shown->timeline);
  if (!strstr(text, wanted))
    g_error("no “%s” in “%s”", wanted, text);
}

/* 1 kg at 2 m/s meets the spring of 3 kg at t = 0.2 s. With ω = 8 /s, it is shortest π/16 s later:
 * 0.25 m, which is 12 N and 1.5 J. */
static void test_a_spring(void) {
  g_auto(Shown) shown = show(SPRING, false, (CaromPlayhead){0.2 + G_PI / 16});
  assert_reads(&shown, "Ball 1: −12.0\nArea = impulse: −1.50 N·s");
  assert_reads(&shown, "Ball 2: 12.0\nArea = impulse: 1.50 N·s");
  assert_reads(&shown, "Energy 2.00 J\nKinetic 0.500 J\nElastic 1.50 J\nMomentum 2.00 kg·m/s");
  shown.view.collision.graphs[1] = CAROM_GRAPH_ACCELERATION;
  assert_reads(&shown, "Ball 2: 4.00\nArea = Δv: 0.500 m/s");
}

static double sum_area(const GArray *curve, double *peak) {
  double area = 0;
  for (guint i = 1; i < curve->len; i++) {
    const CaromVec2 from = g_array_index(curve, CaromVec2, i - 1);
    const CaromVec2 to = g_array_index(curve, CaromVec2, i);
    area += (to.x - from.x) * (from.y + to.y) / 2;
    *peak = fmax(*peak, to.y);
  }
  return area;
}

/* J = 1.5 × 0.75 kg × 2 m/s, and it is what the drawn curves really enclose. */
static void test_equal_areas_and_different_peaks(void) {
  g_auto(Shown) shown = show(HARD_AND_SOFT, true, CAROM_PLAYHEAD_END);
  g_autoptr(GArray) curve = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  g_autoptr(GArray) areas = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  for (uint32_t panel = 0; panel < 2; panel++) {
    double peak = 0;
    carom_state_list_pulse_series(carom_timeline_get_state(shown.timeline, panel),
                                  (CaromReferenceFrame){0}, CAROM_GRAPH_FORCE, 1,
                                  (double[]){-0.01, 0.05}, curve, areas);
    g_assert_cmpfloat_with_epsilon(sum_area(curve, &peak), 2.25, 0.002);
    g_assert_cmpfloat_with_epsilon(peak, G_PI * 2.25 / (panel ? 0.08 : 0.02), 1e-9);
  }
  assert_reads(&shown, "τ = 0.04 s, Ball 2: 0.00\nArea = impulse: 2.25 N·s");
  assert_reads(&shown, "Kinetic 0.875 J\nHeat 1.13 J");
  g_auto(Shown) deepest = show(HARD_AND_SOFT, true, (CaromPlayhead){0.5, 1, .inside = 1 / 1.5});
  assert_reads(&deepest, "Kinetic 0.500 J\nDeformation 1.50 J");
}

static void test_rows_fit_any_shape(void) {
  static const char *const scenes[] = {SPRING, HARD_AND_SOFT, MOVING_TARGET, "'balls': []"};
  static const struct {
    int width, height;
    double scale;
  } shapes[] = {{1300, 290, 1.4}, {430, 640, 1.2}, {880, 170, 1}};
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(scenes); i++) {
    g_auto(Shown) shown = show(scenes[i / 2], i % 2, (CaromPlayhead){0.5, 1, .inside = 0.6});
    if (i == 4)
      shown.view.collision.graphs[0] = CAROM_GRAPH_HISTOGRAM;
    for (size_t k = 0; k < G_N_ELEMENTS(shapes); k++) {
      carom_language_set(&carom_languages[(i + k) % 3]);
      g_autoptr(Canvas) canvas =
          canvas_new(shapes[k].width, shapes[k].height, (i + k) % CAROM_N_STYLES, shapes[k].scale);
      carom_charts_draw(&canvas->painter, shown.timeline, &shown.view,
                        (CaromRect){6, 6, shapes[k].width - 12, shapes[k].height - 12}, INFINITY);
      canvas_assert_sound(canvas);
    }
  }
  carom_language_set(&carom_languages[0]);
}

/* Rayleigh: N·(exp(−a²/V²) − exp(−b²/V²)) balls have speeds from a to b. */
static void test_the_gas_settles_on_the_curve(void) {
  g_autoptr(CaromSceneFile) gas = carom_lesson_load("gas");
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(gas->scene, &gas->view);
  const CaromPanelState *state = carom_timeline_get_state(timeline, 0);
  const double speed = state->typical_speed, count = state->setup.n_balls;
  CaromHistogram histogram = carom_histogram_of(state, (CaromReferenceFrame){0});
  g_assert_cmpuint(histogram.counts[lround(speed / histogram.bin_width)], ==, histogram.n_balls);

  carom_timeline_seek_fully(timeline, CAROM_PLAYHEAD_END, NULL, NULL);
  histogram = carom_histogram_of(state, (CaromReferenceFrame){0});
  for (uint32_t i = 0; i < histogram.n_bins; i++) {
    const double from = i * histogram.bin_width / speed, to = from + histogram.bin_width / speed;
    const double expected = count * (exp(-from * from) - exp(-to * to));
    g_assert_cmpfloat_with_epsilon(
        carom_histogram_get_expected(&histogram, (i + 0.5) * histogram.bin_width), expected, 0.7);
    g_assert_cmpfloat_with_epsilon(histogram.counts[i], expected, 4 * sqrt(expected) + 1);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chart-rows/spring", test_a_spring);
  g_test_add_func("/chart-rows/hard-and-soft", test_equal_areas_and_different_peaks);
  g_test_add_func("/chart-rows/shapes", test_rows_fit_any_shape);
  g_test_add_func("/chart-rows/gas", test_the_gas_settles_on_the_curve);
  return g_test_run();
}
