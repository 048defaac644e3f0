/* What a collision panel shows, by its pixels and its texts. In the moving target's scene the balls
 * meet at t = 0.5 s, at (1.6, 1.2) and (2, 1.5), with n = (0.8, 0.6) and an impulse of 2.2 N·s. */
#include "physics/arrangements.h"
#include "specimen.h"
#include "timeline/collision/collision-timeline.h"

#include <cairo-svg.h>

#define ARROWS (CAROM_SHOW_VELOCITY | CAROM_SHOW_VALUES)
#define LIGHT carom_palette_get(CAROM_STYLE_LIGHT)

#define assert_says(canvas, text) g_assert_nonnull(canvas_find_text(canvas, text))
#define assert_omits(canvas, text) g_assert_null(canvas_find_text(canvas, text))

static Canvas *draw_at_contact(const char *scene, unsigned show, bool after) {
  g_autoptr(Specimen) specimen = specimen_new(scene, show);
  specimen_seek_contact(specimen, after);
  return specimen_draw(specimen);
}

static bool is_bare_cloth(const Canvas *canvas, CaromVec2 pixel) {
  return canvas_has_color(canvas, pixel, canvas->painter.palette->ground, 0.01);
}

static void test_styles(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, CAROM_SHOW_VELOCITY);
  CaromVec2 shaft = specimen_to_pixels(specimen, 0.6, 1.2),
            wall = specimen_to_pixels(specimen, 4, 1);
  shaft.x += specimen_get_layout(specimen).velocity_scale;
  wall.x += 2;
  for (CaromStyle style = 0; style < CAROM_N_STYLES; style++) {
    const CaromPalette *palette = carom_palette_get(style);
    g_autoptr(Canvas) canvas = specimen_draw_with(specimen, style, 1);
    g_assert_true(is_bare_cloth(canvas, specimen_to_pixels(specimen, 3.2, 0.7)));
    g_assert_true(canvas_has_color(canvas, wall, palette->wall, 0.01));
    g_assert_true(canvas_has_color(canvas, shaft,
                                   carom_palette_make_legible(palette, palette->series[0]), 0.01));
    CaromVec2 on_ball = specimen_to_pixels(specimen, 2.12, 2.04);
    CaromColor color = canvas_get_color(canvas, on_ball);
    if (style == CAROM_STYLE_PRINT)
      g_assert_true(color.red == color.blue && color.red < 0.9);
    else
      g_assert_true(canvas_has_color(canvas, on_ball, palette->series[1], 0.05));
  }
}

static void test_totals(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, ARROWS);
  specimen_seek_contact(specimen, true);
  g_autoptr(Canvas) impulse = specimen_draw(specimen);
  assert_says(impulse, "p = (2.00, −1.00) kg·m/s");
  assert_says(impulse, "Eₖ = 2.50 J");
  assert_says(impulse, "1.79 m/s");
  assert_says(impulse, "before: 2.00 m/s");
  g_assert_cmpuint(canvas_count_color(impulse, LIGHT->good_wash), >, 1000);

  specimen->panel.panel = 0;
  specimen->panel.area.width = 330;
  g_autoptr(Canvas) slope = specimen_draw(specimen);
  assert_says(slope, "p = (2.00, 0.00) kg·m/s");
  assert_says(slope, "1.60 m/s");
  g_assert_cmpuint(canvas_count_color(slope, LIGHT->bad_wash), >, 1000);

  specimen->view.collision.overlaid = true;
  specimen->panel.area.width = 1000;
  g_autoptr(Canvas) both = specimen_draw(specimen);
  assert_says(both, "Eₖ = 2.00 J");
  assert_says(both, "Eₖ = 2.50 J");
  assert_says(both, "1.60 m/s");
  assert_says(both, "1.79 m/s");
}

static void test_contact(void) {
  g_autoptr(Canvas) before = draw_at_contact(MOVING_TARGET, ARROWS | CAROM_SHOW_COMPONENTS, false);
  assert_says(before, "vₙ = 1.60 m/s");
  assert_says(before, "vₜ = −1.20 m/s");
  assert_says(before, "vₙ = −0.600 m/s");
  g_autoptr(Canvas) after =
      draw_at_contact(MOVING_TARGET, ARROWS | CAROM_SHOW_MOMENTUM_CHANGE, true);
  assert_says(after, "Δp₂ = 2.20 kg·m/s");

  g_autoptr(Canvas) track = draw_at_contact(
      TRACK HEAD_ON, ARROWS | CAROM_SHOW_MOMENTUM | CAROM_SHOW_MOMENTUM_CHANGE, true);
  assert_says(track, "−1.00 m/s");
  assert_says(track, "3.00 kg·m/s");
  assert_says(track, "Δp₁ = −3.00 kg·m/s");
  assert_says(track, "p = 2.00 kg·m/s");
  assert_says(track, "3 kg");
}

static void test_paths(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, 0);
  CaromVec2 behind = specimen_to_pixels(specimen, 0.9, 1.2),
            hit = specimen_to_pixels(specimen, 1.6, 1.1);
  g_autoptr(Canvas) start = specimen_draw(specimen);
  specimen->panel.overlay.preview = true;
  g_autoptr(Canvas) preview = specimen_draw(specimen);
  g_assert_true(is_bare_cloth(start, hit) && !is_bare_cloth(preview, hit));
  specimen->panel.overlay.predict = CAROM_PREDICT_HIDDEN;
  g_autoptr(Canvas) hidden = specimen_draw(specimen);
  g_assert_true(is_bare_cloth(hidden, hit));

  specimen_seek(specimen, 0.9);
  g_autoptr(Canvas) plain = specimen_draw(specimen);
  specimen->view.collision.show = CAROM_SHOW_TRAILS;
  g_autoptr(Canvas) trails = specimen_draw(specimen);
  g_assert_true(is_bare_cloth(plain, behind) && !is_bare_cloth(trails, behind));
  specimen->view.collision.show = CAROM_SHOW_STROBE;
  g_autoptr(Canvas) strobe = specimen_draw(specimen);
  g_assert_true(
      canvas_has_color(strobe, specimen_to_pixels(specimen, 0.6, 1.2), LIGHT->series[0], 0.02));
}

static void test_tools(void) {
  g_autoptr(Specimen) specimen = specimen_new(
      MOVING_TARGET, CAROM_SHOW_MEASURE | CAROM_SHOW_CENTRE_OF_MASS | CAROM_SHOW_VALUES |
                         CAROM_SHOW_COUNTER | CAROM_SHOW_AXES | CAROM_SHOW_MOMENTUM_DIAGRAM);
  specimen->view.collision.measure[0] = carom_vec2(1.2, 0.2);
  specimen->view.collision.measure[1] = carom_vec2(0.4, 0.2);
  specimen->view.collision.measure[2] = carom_vec2(1.2, 0.8);
  specimen_seek(specimen, 0.6);
  g_autoptr(Canvas) canvas = specimen_draw(specimen);
  const char *const texts[] = {"0.800 m", "1.00 m", "36.9°", "1 collision",
                               "p₁",      "p₂",     "p",     "Centre of mass\n(1.00, −0.500) m/s"};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    assert_says(canvas, texts[i]);
  g_assert_cmpfloat_with_epsilon(carom_rect_centre(*canvas_find_text(canvas, "3")).x,
                                 specimen_to_pixels(specimen, 3, 0).x, 0.5);
}

static void test_riding(void) {
  g_autoptr(Specimen) specimen = specimen_new(TRACK HEAD_ON, ARROWS);
  specimen->view.collision.reference_frames[0] = (CaromReferenceFrame){CAROM_REFERENCE_BALL, 0};
  g_autoptr(Canvas) riding = specimen_draw(specimen);
  assert_says(riding, "Riding with ball 1");
  assert_says(riding, "−2.00 m/s");
  assert_says(riding, "p = −6.00 kg·m/s");
  specimen->view.collision.reference_frames[0].ball = 5;
  g_autoptr(Canvas) gone = specimen_draw(specimen);
  assert_omits(gone, "Riding with ball 6");
  assert_says(gone, "p = 2.00 kg·m/s");
  specimen->view.collision.reference_frames[0].ball = 0;
  specimen_seek_contact(specimen, true);
  g_autoptr(Canvas) hit = specimen_draw(specimen);
  assert_says(hit, "Table’s frame: p, Eₖ conserved");
}

static void test_pointers(void) {
  g_autoptr(Specimen) specimen =
      specimen_new(TRACK "'balls': [{'x': 1, 'y': 1, 'vx': -1, 'label': 'A'},"
                         "{'x': 2, 'y': 1, 'vx': 1, 'label': 'B'}]",
                   0);
  specimen_seek(specimen, 8);
  g_autoptr(Canvas) canvas = specimen_draw(specimen);
  g_assert_cmpfloat(canvas_find_text(canvas, "A")->x, <, 30);
  g_assert_cmpfloat(canvas_find_text(canvas, "B")->x, >, PANEL_WIDTH - 30);
}

static void test_predicting(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, ARROWS);
  const CaromVelocityGuess guess = {1, {1.46, 0.72}};
  const CaromWorkingVector vector = {CAROM_VECTOR_MOMENTUM, 1, {2, 1.5}, {1.76, 1.32}};
  specimen->panel.overlay = (CaromTableOverlay){.vectors = &vector,
                                                .n_vectors = 1,
                                                .predict = CAROM_PREDICT_HIDDEN,
                                                .guesses = &guess,
                                                .n_guesses = 1};
  specimen_seek_contact(specimen, false);
  g_autoptr(Canvas) hidden = specimen_draw(specimen);
  assert_says(hidden, "Guess: 1.63 m/s");
  g_assert_cmpuint(canvas_count_color(hidden, LIGHT->good_wash), <, 20);
  g_assert_cmpuint(canvas_count_color(hidden, LIGHT->highlight), ==, 0);

  /* The error is that of the collision, also after ball 1 has met a wall. */
  specimen->panel.overlay.predict = CAROM_PREDICT_REVEALED;
  const double times[] = {0.55, 1.3};
  for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
    specimen_seek(specimen, times[i]);
    g_autoptr(Canvas) revealed = specimen_draw(specimen);
    assert_says(revealed, "Guess: off by 0.500 m/s");
    g_assert_cmpuint(canvas_count_color(revealed, LIGHT->highlight), >, 50);
  }
}

/* With every switch on, what is added to the picture must not tell a velocity that is to come. */
static void test_predicting_tells_nothing(void) {
  const unsigned telling =
      CAROM_SHOW_COMPONENTS | CAROM_SHOW_MEASURE | CAROM_SHOW_MOMENTUM_CHANGE | CAROM_SHOW_ANGLE;
  const unsigned all = 2 * CAROM_SHOW_SPEED_COLORS - 1;
  g_autoptr(Specimen) specimen = specimen_new("'stick': true, " MOVING_TARGET, all);
  specimen->panel.overlay.predict = CAROM_PREDICT_HIDDEN;
  specimen_seek_contact(specimen, false);
  g_autoptr(Canvas) with = specimen_draw(specimen);
  specimen->view.collision.show = all & ~telling;
  g_autoptr(Canvas) without = specimen_draw(specimen);
  g_assert_cmpuint(canvas_count_differences(with, without, 0), ==, 0);
  /* Stuck together, they will move at (1, −0.5) m/s. */
  for (guint i = 0; i < with->texts->len; i++)
    g_assert_null(strstr(with->texts->pdata[i], "−0.500"));
}

static void test_hidden_totals(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, ARROWS | CAROM_SHOW_MOMENTUM_DIAGRAM);
  specimen->view.collision.hide_totals = true;
  specimen_seek_contact(specimen, true);
  g_autoptr(Canvas) canvas = specimen_draw(specimen);
  g_ptr_array_add(canvas->texts, carom_table_describe(&specimen->panel));
  for (guint i = 0; i < canvas->texts->len; i++)
    g_assert_false(
        g_regex_match_simple("Eₖ|p =|conserved|[Mm]oment", canvas->texts->pdata[i], 0, 0));
}

static void test_no_verdict_before_a_collision(void) {
  g_autoptr(Canvas) before = draw_at_contact(MOVING_TARGET, ARROWS, false);
  g_autoptr(Canvas) after = draw_at_contact(MOVING_TARGET, ARROWS, true);
  assert_omits(before, "p, Eₖ conserved");
  assert_says(after, "p, Eₖ conserved");
  g_autoptr(Canvas) sticky = draw_at_contact(
      "'stick': true, 'drag': {'law': 'constant', 'strength': 0.1}, " TRACK HEAD_ON, ARROWS, true);
  assert_says(sticky, "Friction; inelastic collision");
}

static guint count_handle_pixels(Specimen *specimen) {
  specimen->panel.overlay.handles = false;
  g_autoptr(Canvas) without = specimen_draw(specimen);
  specimen->panel.overlay.handles = true;
  g_autoptr(Canvas) with = specimen_draw(specimen);
  return canvas_count_differences(with, without, 0.02);
}

static void test_handles_leave_the_result_clear(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, CAROM_SHOW_VELOCITY);
  g_assert_cmpuint(count_handle_pixels(specimen), >, 0);
  specimen_seek(specimen, 0.6);
  g_assert_cmpuint(count_handle_pixels(specimen), ==, 0);
  specimen->panel.overlay.hovered = (CaromTableTarget){CAROM_TABLE_PART_VELOCITY, 1};
  g_assert_cmpuint(count_handle_pixels(specimen), >, 0);
}

static void test_diagram_has_its_own_place(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, CAROM_SHOW_MOMENTUM_DIAGRAM);
  const CaromRect sizes[] = {{0, 0, 900, 300}, {0, 0, 400, 500}};
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    specimen->panel.area = sizes[i];
    CaromTableLayout layout = specimen_get_layout(specimen);
    g_assert_false(carom_rect_overlaps(layout.diagram, layout.transform.area));
    g_assert_false(carom_rect_overlaps(layout.diagram, layout.totals));
    g_autoptr(Canvas) canvas = specimen_draw(specimen);
    g_assert_true(
        carom_rect_contains(layout.diagram, carom_rect_centre(*canvas_find_text(canvas, "p₂"))));
  }
}

static void test_undefined(void) {
  g_autoptr(Specimen) specimen = specimen_new(TWO_PANELS HEAD_ON, ARROWS);
  g_autofree char *reason = carom_run_dup_reason(CAROM_RUN_UNDEFINED, (CaromCodeFault){0});
  specimen_seek(specimen, 1);
  g_autoptr(Canvas) impulse = specimen_draw(specimen);
  assert_omits(impulse, reason);
  specimen->panel.panel = 0;
  for (int scale = 1; scale <= 2; scale++) {
    g_autoptr(Canvas) slope = specimen_draw_with(specimen, CAROM_STYLE_DARK, scale);
    assert_says(slope, reason);
  }
}

static void test_ball_states(void) {
  g_autoptr(Specimen) stuck = specimen_new("'stick': true, " HEAD_ON, 0);
  specimen_seek(stuck, 1.5);
  g_autoptr(Canvas) joined = specimen_draw(stuck);
  g_assert_true(canvas_has_color(joined, specimen_to_pixels(stuck, 2.25, 1), LIGHT->wall, 0.01));

  g_autoptr(Specimen) passing = specimen_new("'panels': [{'method': 'none'}], " HEAD_ON, 0);
  specimen_seek(passing, 0.6);
  g_autoptr(Canvas) tinted = specimen_draw(passing);
  g_assert_true(
      canvas_has_color(tinted, specimen_to_pixels(passing, 1.85, 1), LIGHT->highlight_wash, 0.25));

  g_autoptr(Specimen) sprung = specimen_new(
      "'balls': [{'x': 1, 'y': 1, 'spring': 6, 'label': 'A'}, {'x': 2, 'y': 1, 'label': '<b>%s & co'}]",
      0);
  sprung->panel.overlay.selected = (CaromTableTarget){CAROM_TABLE_PART_BALL, 1};
  g_autoptr(Canvas) named = specimen_draw(sprung);
  assert_says(named, "6.00 J");
  assert_says(named, "A");
  assert_says(named, "<b>%s & co");
  g_assert_cmpuint(canvas_count_color(named, LIGHT->accent), >, 100);
}

static cairo_status_t append_bytes(void *text, const unsigned char *bytes, unsigned length) {
  g_string_append_len(text, (const char *)bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static void test_crowd(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  g_autoptr(GArray) gas = g_array_new(FALSE, FALSE, sizeof(CaromBall));
  g_assert_true(
      carom_arrange_gas(gas, &scene->collision.table, &(CaromGas){500, 0.03, 1, 1, 7}, NULL));
  memcpy(carom_scene_edit_balls(scene, gas->len)->items, gas->data, gas->len * sizeof(CaromBall));
  g_autoptr(Specimen) specimen = specimen_new_for_scene(scene, ARROWS);

  /* Written straight into pixels, the discs are the ones that cairo would have drawn. */
  g_autoptr(Canvas) quick = specimen_draw(specimen);
  g_autoptr(Canvas) traced = canvas_new(PANEL_WIDTH, PANEL_HEIGHT, CAROM_STYLE_LIGHT, 1);
  traced->painter.vector = true;
  carom_table_draw(&traced->painter, &specimen->panel);
  g_assert_cmpuint(canvas_count_differences(quick, traced, 0.15), ==, 0);
  g_assert_cmpuint(canvas_count_color(quick, LIGHT->ground), <, 130000);
  g_assert_cmpuint(quick->texts->len, <, 8);

  g_autoptr(GString) svg = g_string_new(NULL);
  cairo_surface_t *page = cairo_svg_surface_create_for_stream(append_bytes, svg, 600, 400);
  cairo_t *cr = cairo_create(page);
  g_auto(CaromPainter) painter;
  carom_painter_init(&painter, cr, CAROM_STYLE_LIGHT, 1);
  carom_table_picture.draw(&painter, specimen->panel.area, specimen->panel.timeline,
                           &specimen->view, 0, false);
  cairo_destroy(cr);
  cairo_surface_destroy(page);
  g_assert_cmpuint(svg->len, >, 50000);
  g_assert_null(strstr(svg->str, "<image"));

  const char *apology = "Only balls 1–4 and 499–500 have trails and graphs";
  specimen->view.collision.show |= CAROM_SHOW_TRAILS;
  specimen_seek(specimen, 0.1);
  specimen->panel.overlay.selected = (CaromTableTarget){CAROM_TABLE_PART_BALL, 3};
  g_autoptr(Canvas) followed = specimen_draw(specimen);
  assert_omits(followed, apology);
  specimen->panel.overlay.selected.index = 4;
  g_autoptr(Canvas) unfollowed = specimen_draw(specimen);
  assert_says(unfollowed, apology);

  specimen_seek_contact(specimen, true);
  g_autoptr(Canvas) hit = specimen_draw(specimen);
  const CaromCollision *pair = carom_timeline_get_state(specimen->panel.timeline, 0)->just_after;
  for (uint32_t i = 0; i < 2; i++) {
    g_autofree char *number = g_strdup_printf("%u", pair->impact.parties[i].ball + 1);
    assert_says(hit, number);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/table/styles", test_styles);
  g_test_add_func("/table/totals", test_totals);
  g_test_add_func("/table/contact", test_contact);
  g_test_add_func("/table/paths", test_paths);
  g_test_add_func("/table/tools", test_tools);
  g_test_add_func("/table/riding", test_riding);
  g_test_add_func("/table/pointers", test_pointers);
  g_test_add_func("/table/predicting", test_predicting);
  g_test_add_func("/table/predicting-tells-nothing", test_predicting_tells_nothing);
  g_test_add_func("/table/hidden-totals", test_hidden_totals);
  g_test_add_func("/table/early-verdict", test_no_verdict_before_a_collision);
  g_test_add_func("/table/late-handles", test_handles_leave_the_result_clear);
  g_test_add_func("/table/diagram", test_diagram_has_its_own_place);
  g_test_add_func("/table/undefined", test_undefined);
  g_test_add_func("/table/ball-states", test_ball_states);
  g_test_add_func("/table/crowd", test_crowd);
  return g_test_run();
}
