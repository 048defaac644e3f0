/* The working, graphs and the ledger, by their texts, boxes and pixels. */
#include "../render-table/specimen.h"
#include "base/language.h"
#include "render/charts/graph-picture.h"
#include "render/charts/ledger-chart.h"
#include "render/charts/working-page.h"
#include "timeline/collision/collision-timeline.h"

static const CaromRect graph_area = {6, 6, 888, 158};

static const char *const scenes[] = {
    MOVING_TARGET,
    TRACK HEAD_ON,
    TRACK "'stick': true, " HEAD_ON,
    TWO_PANELS HEAD_ON,
    "'panels': [{'method': 'impulse', 'stepping': 'frames'}], 'restitution': 0.5, " HEAD_ON,
    "'panels': [{'method': 'simultaneous'}], 'balls': [{'x': 0.5, 'y': 1, 'vx': 1},"
    "{'x': 1.5, 'y': 1}, {'x': 1.8, 'y': 1}, {'x': 2.1, 'y': 1}, {'x': 3, 'y': 2},"
    "{'x': 2, 'y': 2}, {'x': 1, 'y': 2}]",
    "'balls': [{'x': 1, 'y': 1, 'spring': 2e-7, 'mass': 1e-5}, {'x': 1.3, 'y': 1, 'mass': 1e9}]",
};

static Specimen *new_recorded(const char *members) {
  Specimen *specimen = specimen_new(members, 0);
  CaromTimeline *timeline = specimen->panel.timeline;
  while (!timeline->klass->record(timeline, 100000))
    continue;
  return specimen;
}

static CaromWorking *new_working(const Specimen *specimen, uint32_t panel, int digits) {
  const CaromPanelState *state = carom_timeline_get_state(specimen->panel.timeline, panel);
  g_assert_nonnull(state->explained);
  return carom_working_new(&state->setup, state->explained, digits);
}

static void check_working(const CaromWorking *working, int width, double scale) {
  g_auto(CaromPainter) ruler;
  carom_painter_init(&ruler, NULL, CAROM_STYLE_LIGHT, scale);
  g_autoptr(CaromWorkingPage) page = carom_working_page_new(&ruler, working, width);
  int height = (int)ceil(carom_working_page_get_height(page));
  g_autoptr(Canvas) canvas = canvas_new(width, height, CAROM_STYLE_LIGHT, scale);
  carom_working_page_draw(&canvas->painter, page, carom_vec2(0, 0), CAROM_NO_LINE);
  canvas_assert_sound(canvas);
  for (int i = 0; i < (int)working->lines->len; i++) {
    const CaromWorkingLine *line = &g_array_index(working->lines, CaromWorkingLine, i);
    for (size_t j = 0; line->parts[j]; j++)
      g_assert_nonnull(canvas_find_text(canvas, line->parts[j]));
    CaromVec2 middle = carom_rect_centre(carom_working_page_get_line_box(page, i));
    g_assert_cmpint(carom_working_page_find_line(page, middle), ==, i);
  }
  g_assert_cmpint(carom_working_page_find_line(page, carom_vec2(9, height + 1)), ==, CAROM_NO_LINE);
}

static CaromGraph *new_graph(const Specimen *specimen, uint32_t ball, double until) {
  return carom_graph_new(specimen->panel.timeline, &specimen->view,
                         specimen->view.collision.graphs[0], (CaromGraphScope){ball, 900, until});
}

static void check_graph(const Specimen *specimen, double scale) {
  const CaromTimeline *timeline = specimen->panel.timeline;
  g_autoptr(CaromGraph) graph = new_graph(specimen, CAROM_SERIES_ALL, INFINITY);
  g_autoptr(Canvas) canvas = canvas_new(900, 170, CAROM_STYLE_DARK, scale);
  CaromRect plot = carom_graph_draw(&canvas->painter, graph, graph_area);
  canvas_assert_sound(canvas);
  g_autoptr(Canvas) over = canvas_new(900, 170, CAROM_STYLE_DARK, scale);
  carom_graph_draw_readout(&over->painter, graph, graph_area, plot, 0.9 * timeline->length);
  canvas_assert_sound(over);
}

static Canvas *draw_ledger(const Specimen *specimen, uint32_t panel, int width) {
  g_auto(CaromPainter) ruler;
  carom_painter_init(&ruler, NULL, CAROM_STYLE_LIGHT, 1);
  double height =
      carom_ledger_chart_measure(&ruler, specimen->panel.timeline, &specimen->view, panel);
  Canvas *canvas = canvas_new(width, (int)ceil(height), CAROM_STYLE_LIGHT, 1);
  carom_ledger_chart_draw(&canvas->painter, specimen->panel.timeline, &specimen->view, panel,
                          (CaromRect){0, 0, width, height});
  canvas_assert_sound(canvas);
  return canvas;
}

static void test_no_label_covers_another(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
    g_autoptr(Specimen) specimen = new_recorded(scenes[i]);
    specimen_seek_contact(specimen, true);
    for (int language = 0; carom_languages[language].id; language++) {
      carom_language_set(&carom_languages[language]);
      specimen->view.collision.digits = 6 - language;
      g_autoptr(CaromWorking) working = new_working(specimen, 0, specimen->view.collision.digits);
      check_working(working, language == 1 ? 340 : 510, language == 2 ? 1.3 : 1);
      specimen->view.collision.graphs[0] =
          (CaromGraphKind)((3 * i + (size_t)language) % CAROM_N_GRAPHS);
      check_graph(specimen, language == 2 ? 1.3 : 1);
      canvas_free(draw_ledger(specimen, 0, language == 1 ? 340 : 510));
    }
  }
  carom_language_set(&carom_languages[0]);
}

static void test_lit_line(void) {
  g_autoptr(Specimen) specimen = new_recorded(MOVING_TARGET);
  specimen_seek(specimen, 0.6);
  g_autoptr(CaromWorking) working = new_working(specimen, 0, 3);
  g_autoptr(Canvas) canvas = canvas_new(520, 300, CAROM_STYLE_LIGHT, 1);
  g_autoptr(CaromWorkingPage) page = carom_working_page_new(&canvas->painter, working, 520);
  carom_working_page_draw(&canvas->painter, page, carom_vec2(0, 0), 1);
  for (int line = 0; line < 3; line++) {
    CaromVec2 margin = {3, carom_rect_centre(carom_working_page_get_line_box(page, line)).y};
    g_assert_cmpint(canvas_has_color(canvas, margin, canvas->painter.palette->highlight_wash, 0.02),
                    ==, line == 1);
  }
  g_assert_cmpuint(canvas_count_color(canvas, canvas->painter.palette->bad), >, 15);
}

static void assert_reads(const CaromGraph *graph, double time, const char *wanted) {
  g_autofree char *text = carom_graph_describe(graph, time);
  if (!strstr(text, wanted))
    g_error("no “%s” in “%s”", wanted, text);
}

/* 1 kg at 2 m/s meets 3 kg at t = 0.5 s: they leave at −1 and 1 m/s. */
static void test_step(void) {
  g_autoptr(Specimen) specimen = new_recorded(TRACK HEAD_ON);
  const CaromTimeline *timeline = specimen->panel.timeline;
  specimen->view.collision.graphs[0] = CAROM_GRAPH_VY;
  g_autoptr(CaromGraph) graph = new_graph(specimen, 0, INFINITY);
  assert_reads(graph, 0.499, "Ball 1: 2.00");
  assert_reads(graph, 0.501, "Ball 1: −1.00");

  g_autoptr(Canvas) canvas = canvas_new(900, 170, CAROM_STYLE_LIGHT, 1);
  CaromRect plot = carom_graph_draw(&canvas->painter, graph, graph_area);
  g_assert_nonnull(canvas_find_text(canvas, "Velocity (m/s)"));
  double x = plot.x + plot.width * 0.5 / timeline->length;
  g_assert_cmpfloat_with_epsilon(carom_graph_get_time(graph, plot, x), 0.5, 1e-12);
  g_assert_cmpfloat(carom_graph_get_time(graph, plot, -50), ==, 0);
  double top = carom_rect_centre(*canvas_find_text(canvas, "2")).y;
  double bottom = carom_rect_centre(*canvas_find_text(canvas, "−1")).y;
  CaromColor blue = canvas->painter.palette->series[0];
  g_assert_true(canvas_has_color(canvas, carom_vec2(x - 20, top), blue, 0.3));
  g_assert_true(canvas_has_color(canvas, carom_vec2(x, (top + bottom) / 2), blue, 0.3));
  g_assert_true(canvas_has_color(canvas, carom_vec2(x + 20, bottom), blue, 0.3));
  g_assert_false(canvas_has_color(canvas, carom_vec2(x + 20, top), blue, 0.3));

  CaromVec2 beside = {x + 2, plot.y + plot.height - 3};
  CaromColor before = canvas_get_color(canvas, beside);
  carom_graph_draw_playhead(&canvas->painter, graph, plot, 0.5);
  g_assert_false(canvas_has_color(canvas, beside, before, 0.05));
}

static void test_graph_keeps_the_answer(void) {
  g_autoptr(Specimen) specimen = new_recorded(TRACK HEAD_ON);
  g_autoptr(CaromGraph) graph = new_graph(specimen, CAROM_SERIES_ALL, 0.5);
  assert_reads(graph, 0.3, "Centre of mass: 0.500");
  assert_reads(graph, 0.5, "Ball 1: 2.00");
  assert_reads(graph, 0.501, "Ball 1: –");
  g_autoptr(Canvas) canvas = canvas_new(900, 170, CAROM_STYLE_LIGHT, 1);
  carom_graph_draw(&canvas->painter, graph, graph_area);
  g_assert_null(canvas_find_text(canvas, "−1"));

  g_autoptr(CaromOutput) output = carom_output_new_memory();
  CaromCsvWriter csv = carom_csv_begin_clipboard(output);
  carom_graph_write(graph, &csv);
  g_assert_nonnull(strstr(output->buffer->str, "Impulse method\tBall 1\t0.00\t2.00"));
  g_assert_null(strstr(output->buffer->str, "-1.00"));
}

/* The slope formula drops the target's momentum of (0, −1) and its 0.5 J. */
static void test_ledger(void) {
  g_autoptr(Specimen) specimen = new_recorded(MOVING_TARGET);
  specimen_seek(specimen, 0.6);
  g_autoptr(CaromOutput) output = carom_output_new_memory();
  CaromCsvWriter csv = carom_csv_begin_clipboard(output);
  carom_ledger_chart_write(specimen->panel.timeline, &specimen->view, 0, &csv);
  g_assert_nonnull(strstr(output->buffer->str, "Start\t2.00\t-1.00\t2.50"));
  g_assert_nonnull(strstr(output->buffer->str, "Formula\t0.00\t1.00\t-0.500"));
  g_autofree char *text = carom_ledger_chart_describe(specimen->panel.timeline, &specimen->view, 0);
  g_assert_true(g_str_has_suffix(text, "Now: px (kg·m/s) 2.00, py (kg·m/s) 0.00, Eₖ (J) 2.00"));

  g_autoptr(Canvas) slope = draw_ledger(specimen, 0, 510);
  g_autoptr(Canvas) impulse = draw_ledger(specimen, 1, 510);
  g_assert_nonnull(canvas_find_text(slope, "+1.00"));
  g_assert_cmpuint(canvas_count_color(slope, slope->painter.palette->bad), >, 300);
  g_assert_nonnull(canvas_find_text(impulse, "No change"));
  g_assert_cmpuint(canvas_count_color(impulse, impulse->painter.palette->bad), ==, 0);
}

/* Sticking to 2 kg loses 4/3 of 2 J, and 2.00 − 1.33 is not 0.667. */
static void test_ledger_adds_up(void) {
  g_autoptr(Specimen) specimen = new_recorded(
      TRACK "'stick': true, 'balls': [{'x': 1, 'y': 1, 'vx': 2}, {'x': 2, 'y': 1, 'mass': 2}]");
  specimen_seek_contact(specimen, true);
  g_autoptr(Canvas) canvas = draw_ledger(specimen, 0, 510);
  g_assert_nonnull(canvas_find_text(canvas, "−1.333"));
  g_assert_nonnull(canvas_find_text(canvas, "0.667"));
  g_assert_null(canvas_find_text(canvas, "≈ 0.667"));
  g_assert_null(canvas_find_text(canvas, "py (kg·m/s)"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  carom_language_init();
  g_test_add_func("/charts/no-label-covers-another", test_no_label_covers_another);
  g_test_add_func("/charts/lit-line", test_lit_line);
  g_test_add_func("/charts/step", test_step);
  g_test_add_func("/charts/graph-keeps-the-answer", test_graph_keeps_the_answer);
  g_test_add_func("/charts/ledger", test_ledger);
  g_test_add_func("/charts/ledger-adds-up", test_ledger_adds_up);
  return g_test_run();
}
