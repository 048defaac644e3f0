/* Rectangles, the transform, the painter and the label placer. */
#include "base/language.h"
#include "canvas.h"
#include "render/geometry.h"
#include "render/labels.h"

#include <cairo-pdf.h>

static const CaromColor red = {1, 0, 0, 1}, white = {1, 1, 1, 1};

#define assert_at(point, at_x, at_y)                                                               \
  g_assert_cmpfloat(carom_vec2_distance(point, carom_vec2(at_x, at_y)), <, 1e-6)

static void test_clip_segment(void) {
  CaromRect rect = {0, 0, 10, 10};
  CaromVec2 from = {-10, -5}, to = {30, 15};
  g_assert_true(carom_rect_clip_segment(rect, &from, &to));
  assert_at(from, 0, 0);
  assert_at(to, 10, 5);
  const CaromVec2 misses[][2] = {
      {{-1, -5}, {-1, 15}}, {{8, -5}, {15, 2}}, {{5, 5}, {NAN, 5}}, {{5, 5}, {5, INFINITY}}};
  for (size_t i = 0; i < G_N_ELEMENTS(misses); i++) {
    from = misses[i][0];
    to = misses[i][1];
    g_assert_false(carom_rect_clip_segment(rect, &from, &to));
  }
}

static CaromTransform fit(CaromCamera camera, bool y_up) {
  return carom_transform_fit((CaromRect){0, 0, 4, 2}, (CaromRect){10, 20, 400, 400}, camera, y_up);
}

static void test_transform(void) {
  CaromTransform up = fit((CaromCamera){1}, true), down = fit((CaromCamera){1}, false);
  assert_at(carom_transform_to_pixels(&up, carom_vec2(0, 0)), 10, 320);
  assert_at(carom_transform_to_pixels(&down, carom_vec2(0, 0)), 10, 120);
  assert_at(carom_transform_to_world(&up, carom_vec2(410, 120)), 4, 2);

  CaromTransform empty =
      carom_transform_fit((CaromRect){0}, (CaromRect){0}, (CaromCamera){1}, true);
  g_assert_true(isfinite(empty.scale) && empty.scale > 0);
}

static void test_camera(void) {
  const double factors[] = {2, 0.5, 1e9, 1e-9};
  CaromCamera camera = {1};
  CaromTransform before = fit(camera, true), after;
  for (size_t i = 0; i < G_N_ELEMENTS(factors); i++) {
    CaromCamera zoomed = carom_camera_zoom(camera, &before, carom_vec2(110, 170), factors[i]);
    after = fit(zoomed, true);
    assert_at(carom_transform_to_pixels(&after, carom_vec2(1, 1.5)), 110, 170);
    g_assert_cmpfloat(zoomed.zoom, ==, CLAMP(factors[i], 0.02, 2000));
  }
  after = fit(carom_camera_pan(camera, &before, carom_vec2(30, 40)), true);
  assert_at(carom_transform_to_pixels(&after, carom_vec2(1, 1.5)), 140, 210);
}

static void test_text_box(void) {
  g_autoptr(Canvas) canvas = canvas_new(300, 200, CAROM_STYLE_LIGHT, 2);
  const CaromPainter *painter = &canvas->painter;
  CaromTextStyle style = {.anchor = {1, 0.5}, .color = red, .halo = true};
  CaromRect box = carom_painter_draw_text(painter, "<b>H", carom_vec2(200, 100), &style);
  g_assert_cmpfloat_with_epsilon(box.x + box.width, 200, 1e-9);
  g_assert_cmpfloat_with_epsilon(carom_rect_centre(box).y, 100, 1e-9);
  g_assert_cmpuint(canvas_count_color(canvas, red), >, 50);

  /* Markup is text, and every script has lines of one height. */
  CaromRect plain = carom_painter_measure_text(painter, "H", carom_vec2(0, 0), &style);
  g_assert_cmpfloat(box.width, >, 2 * plain.width);
  g_assert_cmpfloat(carom_painter_measure_text(painter, "动量", carom_vec2(0, 0), &style).height,
                    ==, plain.height);

  style.max_width = 80;
  box = carom_painter_measure_text(painter, "one two three four", carom_vec2(0, 0), &style);
  g_assert_true(box.width <= 80 && box.height == plain.height);
  style.wrap = true;
  box = carom_painter_measure_text(painter, "one two three four", carom_vec2(0, 0), &style);
  g_assert_true(box.width <= 80 && box.height >= 3 * plain.height);

  /* There is room for "one m/", but the unit goes whole to the next line. */
  style.max_width = 0;
  double word = carom_painter_measure_text(painter, "one", carom_vec2(0, 0), &style).width;
  style.max_width =
      carom_painter_measure_text(painter, "one m/", carom_vec2(0, 0), &style).width + 2;
  box = carom_painter_measure_text(painter, "one m/s", carom_vec2(0, 0), &style);
  g_assert_cmpfloat(box.width, <, (word + style.max_width) / 2);
}

static void test_symbols(void) {
  for (const CaromLanguage *language = carom_languages; language->id != NULL; language++) {
    carom_language_set(language);
    g_auto(CaromPainter) painter;
    carom_painter_init(&painter, NULL, CAROM_STYLE_LIGHT, 1);
    CaromTextStyle style = {0};
    carom_painter_measure_text(&painter, "Eₖ vₙ vₜ v₂′ Δp ✓ ≈ ×10⁻⁶ 動量 动量", carom_vec2(0, 0),
                               &style);
    g_assert_cmpint(pango_layout_get_unknown_glyphs_count(painter.layout), ==, 0);
    g_assert_cmpfloat(carom_painter_measure_text(&painter, "′", carom_vec2(0, 0), &style).width, <,
                      CAROM_TEXT_SIZE / 2);
  }
  carom_language_set(carom_languages);
}

static void test_measures_alike(void) {
  g_autoptr(Canvas) canvas = canvas_new(10, 10, CAROM_STYLE_LIGHT, 1);
  cairo_surface_t *page = cairo_pdf_surface_create_for_stream(NULL, NULL, 100, 100);
  cairo_t *cr = cairo_create(page);
  cairo_scale(cr, 0.37, 0.37);
  g_auto(CaromPainter) printer;
  carom_painter_init(&printer, cr, CAROM_STYLE_PRINT, 1);
  g_assert_true(printer.vector && !canvas->painter.vector);
  g_assert_cmpfloat_with_epsilon(printer.density, 0.37, 1e-9);
  CaromTextStyle style = {0};
  g_assert_cmpfloat(
      carom_painter_draw_text(&printer, "1.25 m/s", carom_vec2(0, 0), &style).width, ==,
      carom_painter_draw_text(&canvas->painter, "1.25 m/s", carom_vec2(0, 0), &style).width);
  cairo_destroy(cr);
  cairo_surface_destroy(page);
}

/* Far past 2²⁴ pixels, where cairo's own coordinates wrap round. */
static void test_far_shapes(void) {
  g_autoptr(Canvas) canvas = canvas_new(100, 100, CAROM_STYLE_LIGHT, 1);
  const CaromPainter *painter = &canvas->painter;
  carom_painter_draw_line(painter, carom_vec2(-1e12, 10), carom_vec2(1e12, 10), 4, red);
  carom_painter_draw_arrow(painter, carom_vec2(20, 30), carom_vec2(1e15, 30), 4, red);
  carom_painter_fill_rect(painter, (CaromRect){-1e10, 50, 1e10 + 40, 10}, 0, red);
  carom_painter_trace_circle(painter, carom_vec2(50, 80 + 1e9), 1e9);
  carom_painter_trace_circle(painter, carom_vec2(0x1p24 + 70, 45), 5);
  carom_painter_trace_circle(painter, carom_vec2(-0.8e9, -0.8e9), 1e9);
  carom_painter_fill(painter, red);
  carom_painter_draw_dashes(painter, carom_vec2(NAN, 0), carom_vec2(70, 45), 4, red);
  canvas_assert_sound(canvas);

  const CaromVec2 inside[] = {{1, 10}, {99, 10}, {99, 30}, {39, 55}, {1, 81}, {99, 99}};
  const CaromVec2 outside[] = {{50, 15}, {15, 30}, {41, 55}, {50, 78}, {70, 45}};
  for (size_t i = 0; i < G_N_ELEMENTS(inside); i++)
    g_assert_true(canvas_has_color(canvas, inside[i], red, 0));
  for (size_t i = 0; i < G_N_ELEMENTS(outside); i++)
    g_assert_true(canvas_has_color(canvas, outside[i], white, 0));

  carom_painter_trace_circle(painter, carom_vec2(1e8, 0), 1e9);
  carom_painter_fill(painter, red);
  g_assert_cmpuint(canvas_count_color(canvas, red), ==, 10000);
}

static void test_label_sides(void) {
  g_autoptr(Canvas) canvas = canvas_new(200, 200, CAROM_STYLE_LIGHT, 1);
  g_auto(CaromLabels) labels;
  carom_labels_init(&labels, &canvas->painter, (CaromRect){0, 0, 200, 200});
  CaromVec2 size = {40, 20};
  CaromRect box;
  g_assert_true(carom_labels_place(&labels, size, (CaromLabelSpot){{50, 50}, {1, 0}, 5}, &box));
  assert_at(carom_rect_centre(box), 75, 50);

  carom_labels_avoid(&labels, carom_vec2(50, 150), carom_vec2(200, 150), 2);
  g_assert_true(carom_labels_place(&labels, size, (CaromLabelSpot){{50, 150}, {1, 0}, 5}, &box));
  g_assert_false(carom_rect_overlaps(box, (CaromRect){50, 148, 150, 4}));

  g_assert_false(carom_labels_place(&labels, size, (CaromLabelSpot){{900, 50}, {1, 0}, 5}, &box));
  g_assert_false(
      carom_labels_place(&labels, carom_vec2(201, 9), (CaromLabelSpot){{99, 99}, {1, 0}, 5}, &box));
}

static void test_labels_compete(void) {
  g_autoptr(Canvas) canvas = canvas_new(200, 100, CAROM_STYLE_LIGHT, 1);
  g_auto(CaromLabels) labels;
  carom_labels_init(&labels, &canvas->painter, (CaromRect){0, 0, 200, 100});
  for (int i = 0; i <= 50; i++)
    carom_labels_add(&labels, i == 50 ? "last" : "early", (CaromLabelSpot){{190, 50}, {1, 0}, 4},
                     (CaromTextStyle){0});
  carom_labels_flush(&labels);
  canvas_assert_sound(canvas);
  g_assert_nonnull(canvas_find_text(canvas, "last"));
  g_assert_true(canvas->texts->len >= 4 && canvas->texts->len < 50);
}

/* A label is pushed along a corridor, to the right of its point or to the left. */
static bool has_leader(double side) {
  g_autoptr(Canvas) canvas = canvas_new(200, 100, CAROM_STYLE_LIGHT, 1);
  g_auto(CaromLabels) labels;
  carom_labels_init(&labels, &canvas->painter, (CaromRect){0, 38, 200, 25});
  carom_labels_avoid(&labels, carom_vec2(100 - 100 * side, 50), carom_vec2(100 + 20 * side, 50), 1);
  carom_labels_add(&labels, "0.5", (CaromLabelSpot){{100, 50.5}, {side, 0}, 4},
                   (CaromTextStyle){0});
  carom_labels_flush(&labels);
  g_assert_cmpfloat((carom_rect_centre(*canvas_find_text(canvas, "0.5")).x - 100) * side, >, 20);
  return !canvas_has_color(canvas, carom_vec2(100 + 12 * side, 50), canvas->painter.palette->paper,
                           0.05);
}

static void test_leader_is_no_minus_sign(void) {
  g_assert_false(has_leader(1));
  g_assert_true(has_leader(-1));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rect/clip-segment", test_clip_segment);
  g_test_add_func("/transform/fit", test_transform);
  g_test_add_func("/transform/camera", test_camera);
  g_test_add_func("/painter/text-box", test_text_box);
  g_test_add_func("/painter/symbols", test_symbols);
  g_test_add_func("/painter/measures-alike", test_measures_alike);
  g_test_add_func("/painter/far-shapes", test_far_shapes);
  g_test_add_func("/labels/sides", test_label_sides);
  g_test_add_func("/labels/compete", test_labels_compete);
  g_test_add_func("/labels/leader", test_leader_is_no_minus_sign);
  return g_test_run();
}
