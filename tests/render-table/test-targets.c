/* The layout of a collision panel, and what a pointer finds on it. */
#include "render/table/layout.h"
#include "specimen.h"

#define assert_target(found, wanted_part, wanted_index)                                            \
  G_STMT_START {                                                                                   \
    CaromTableTarget target = found;                                                               \
    g_assert_cmpint(target.part, ==, CAROM_TABLE_PART_##wanted_part);                              \
    g_assert_cmpuint(target.index, ==, wanted_index);                                              \
  }                                                                                                \
  G_STMT_END

static CaromTableTarget hit_at_scale(const Specimen *specimen, CaromVec2 pixel, double scale) {
  g_auto(CaromPainter) painter;
  carom_painter_init(&painter, NULL, CAROM_STYLE_LIGHT, scale);
  return carom_table_hit_test(&painter, &specimen->panel, pixel);
}

static CaromTableTarget hit(const Specimen *specimen, CaromVec2 pixel) {
  return hit_at_scale(specimen, pixel, 1);
}

static CaromVec2 locate(const Specimen *specimen, CaromTablePart part, uint32_t index) {
  g_auto(CaromPainter) painter;
  carom_painter_init(&painter, NULL, CAROM_STYLE_LIGHT, 1);
  return carom_table_locate(&painter, &specimen->panel, (CaromTableTarget){part, index});
}

static bool is_in_view(const Specimen *specimen, double x, double y) {
  return carom_rect_contains(specimen_get_layout(specimen).transform.area,
                             specimen_to_pixels(specimen, x, y));
}

static void test_fit(void) {
  g_autoptr(Specimen) walled = specimen_new(MOVING_TARGET, 0);
  g_assert_true(is_in_view(walled, 0, 0) && is_in_view(walled, 4, 2.5));
  g_assert_false(is_in_view(walled, 4.2, 1));
  g_assert_cmpfloat(specimen_get_layout(walled).grid_step, ==, 0.5);
  g_assert_cmpfloat(carom_table_picture.get_aspect(walled->panel.timeline->scene), ==, 1.6);
  walled->panel.bare = true;
  g_assert_cmpfloat(specimen_get_layout(walled).transform.area.height, ==, PANEL_HEIGHT);

  g_autoptr(Specimen) open = specimen_new(
      "'table': {'walls': false}, 'balls': [{'x': -20, 'y': 1}, {'x': 9, 'y': 30, 'radius': 12}]",
      0);
  g_assert_true(is_in_view(open, -20.15, 0) && is_in_view(open, 21, 42));
}

/* Be it a glacier or a bullet, the fastest ball's arrow is long enough to read and fits. */
static void test_arrow_scale(void) {
  for (int power = -60; power <= 26; power++) {
    double speed = pow(2, power / 2.0);
    g_autofree char *scene =
        g_strdup_printf("'balls': [{'x': 1, 'y': 1, 'vx': %g, 'mass': 70}]", speed);
    g_autoptr(Specimen) specimen = specimen_new(scene, 0);
    CaromTableLayout layout = specimen_get_layout(specimen);
    g_assert_cmpfloat_with_epsilon(layout.velocity_scale * speed, 120, 70);
    g_assert_cmpfloat_with_epsilon(layout.momentum_scale * speed * 70, 90, 55);
  }
}

static void test_a_starting_arrow_stays_in_view(void) {
  for (int speed = 1; speed <= 6; speed++) {
    g_autofree char *scene = g_strdup_printf(
        "'table': {'track': true, 'walls': false, 'width': 7}, 'balls': [{'x': 1, 'y': 1, 'vx': %d}, {'x': 3.5, 'y': 1}]",
        -speed);
    g_autoptr(Specimen) specimen = specimen_new(scene, 0);
    const double tip =
        specimen_to_pixels(specimen, 1, 1).x - speed * specimen_get_layout(specimen).velocity_scale;
    g_assert_cmpfloat(tip, >, specimen->panel.area.x);
  }
}

/* A drag may cross the bands by which the scale is chosen. */
static void test_arrow_scale_after_a_drag(void) {
  g_autoptr(Specimen) before = specimen_new("'balls': [{'x': 1, 'y': 1, 'vx': 2}]", 0);
  CaromTableLayout held = specimen_get_layout(before);
  static const char *const dragged[] = {"9", "0.1", "0"};
  for (size_t i = 0; i < G_N_ELEMENTS(dragged); i++) {
    g_autofree char *scene = g_strdup_printf("'balls': [{'x': 1, 'y': 1, 'vx': %s}]", dragged[i]);
    g_autoptr(Specimen) after = specimen_new(scene, 0);
    after->panel.overlay.kept = carom_layout_keep_ranges(held.ranges, after->panel.timeline->scene);
    g_assert_cmpfloat_with_epsilon(specimen_get_layout(after).velocity_scale, held.velocity_scale,
                                   1e-9);
    g_assert_cmpfloat_with_epsilon(specimen_get_layout(after).momentum_scale, held.momentum_scale,
                                   1e-9);
  }
  /* A typed speed of another order gets a scale of its own. */
  g_autoptr(Specimen) typed = specimen_new("'balls': [{'x': 1, 'y': 1, 'vx': 400}]", 0);
  typed->panel.overlay.kept = held.ranges;
  g_assert_cmpfloat_with_epsilon(specimen_get_layout(typed).velocity_scale * 400, 120, 70);
}

static void test_balls_and_tips(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, CAROM_SHOW_VELOCITY);
  CaromTableLayout layout = specimen_get_layout(specimen);
  assert_target(hit(specimen, specimen_to_pixels(specimen, 0.4, 1.1)), BALL, 0);
  assert_target(hit(specimen, specimen_to_pixels(specimen, 2, 2.24)), BALL, 1);
  assert_target(hit(specimen, specimen_to_pixels(specimen, 2, 2.27)), NONE, 0);

  CaromVec2 tip = specimen_to_pixels(specimen, 2, 2 - 0.25);
  tip.y += layout.velocity_scale;
  assert_target(hit(specimen, tip), NONE, 0);
  specimen->panel.overlay.handles = true;
  assert_target(hit(specimen, tip), VELOCITY, 1);
  CaromVec2 velocity = carom_table_tip_to_velocity(&layout, carom_vec2(2, 2), 0.25, tip);
  g_assert_cmpfloat(carom_vec2_distance(velocity, carom_vec2(0, -1)), <, 1e-9);

  /* A finger's worth away: found only at the scale of a whiteboard. */
  specimen->panel.overlay.frozen = &layout;
  tip.x += 25;
  assert_target(hit(specimen, tip), NONE, 0);
  assert_target(hit_at_scale(specimen, tip, 2), VELOCITY, 1);
}

static void test_awkward_handles(void) {
  g_autoptr(Specimen) specimen =
      specimen_new("'balls': [{'x': 3.85, 'y': 2.35}, {'x': 0.5, 'y': 1, 'vx': -3},"
                   "          {'x': 2, 'y': 1, 'radius': 0.001}]",
                   CAROM_SHOW_VELOCITY);
  specimen->panel.overlay.handles = true;
  /* At rest in a corner, pointing out of the view, and too small to see. */
  for (uint32_t ball = 0; ball < 3; ball++) {
    assert_target(hit(specimen, locate(specimen, CAROM_TABLE_PART_VELOCITY, ball)), VELOCITY, ball);
    CaromVec2 centre = locate(specimen, CAROM_TABLE_PART_BALL, ball);
    assert_target(hit(specimen, carom_vec2(centre.x, centre.y + 9)), BALL, ball);
  }
  CaromTableLayout layout = specimen_get_layout(specimen);
  CaromVec2 near = carom_vec2_add(specimen_to_pixels(specimen, 2, 1), carom_vec2(2, 2));
  g_assert_cmpfloat(
      carom_vec2_length(carom_table_tip_to_velocity(&layout, carom_vec2(2, 1), 0.001, near)), ==,
      0);
}

static void test_track_and_reference_frame(void) {
  g_autoptr(Specimen) specimen = specimen_new(TRACK HEAD_ON, CAROM_SHOW_VELOCITY);
  specimen->panel.overlay.handles = true;
  specimen->view.collision.reference_frames[0].kind = CAROM_REFERENCE_CENTRE_OF_MASS;
  CaromTableLayout layout = specimen_get_layout(specimen);
  CaromVec2 tip = locate(specimen, CAROM_TABLE_PART_VELOCITY, 0);
  g_assert_cmpfloat_with_epsilon(tip.x - specimen_to_pixels(specimen, 0.5, 1).x,
                                 1.5 * layout.velocity_scale, 1e-9);
  CaromVec2 velocity = carom_table_tip_to_velocity(&layout, carom_vec2(0.5, 1), 0.25, tip);
  g_assert_cmpfloat_with_epsilon(velocity.x, 2, 1e-9);
  g_assert_cmpfloat(velocity.y, ==, 0);

  /* The centre of mass starts at 1.625 m, moves at 0.5 m/s, and keeps its pixel. */
  double start = specimen_to_pixels(specimen, 1.625, 1).x;
  specimen_seek(specimen, 3);
  g_assert_cmpfloat_with_epsilon(specimen_to_pixels(specimen, 3.125, 1).x, start, 1e-6);
}

static void test_tools(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, CAROM_SHOW_MEASURE);
  specimen->view.collision.measure[2] = carom_vec2(2, 2);
  assert_target(hit(specimen, specimen_to_pixels(specimen, 2, 2)), MEASURE, 2);
  specimen->view.collision.show = 0;
  assert_target(hit(specimen, specimen_to_pixels(specimen, 2, 2)), BALL, 1);

  const CaromVelocityGuess guesses[] = {{7, {1, 1}}, {1, {1, 0}}};
  specimen->panel.overlay =
      (CaromTableOverlay){.predict = CAROM_PREDICT_HIDDEN, .guesses = guesses, .n_guesses = 2};
  CaromVec2 tip = specimen_to_pixels(specimen, 2 + 0.25, 2);
  tip.x += specimen_get_layout(specimen).velocity_scale;
  assert_target(hit(specimen, tip), GUESS, 1);
  specimen->panel.overlay.predict = CAROM_PREDICT_REVEALED;
  assert_target(hit(specimen, tip), NONE, 0);
}

static void test_descriptions(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, 0);
  specimen_seek_contact(specimen, true);
  g_autofree char *ball = carom_table_describe_ball(&specimen->panel, 1);
  g_assert_cmpstr(ball, ==,
                  "Ball 2: mass 1.00 kg, position (2.00, 1.50) m, velocity (1.76, 0.320) m/s");
  specimen->view.collision.overlaid = true;
  g_autofree char *both = carom_table_describe(&specimen->panel);
  g_assert_true(g_pattern_match_simple(
      "Impulse method\n2 balls at t = 0.500 s\nJust after*(2.00, −1.00) kg·m/s*2.50 J\n*conserved*"
      "Slope formula*(2.00, 0.00) kg·m/s*2.00 J*",
      both));
  specimen->panel.overlay.predict = CAROM_PREDICT_HIDDEN;
  g_autofree char *hidden = carom_table_describe(&specimen->panel);
  g_assert_null(strstr(hidden, "conserved"));
}

static void test_ball_description(void) {
  g_autoptr(Specimen) specimen = specimen_new(
      TRACK "'stick': true, 'balls': [{'x': 1, 'y': 1, 'vx': 2}, {'x': 2, 'y': 1, 'label': '%s'}]",
      0);
  const CaromVelocityGuess guess = {1, {1.5, 0}};
  specimen->panel.overlay =
      (CaromTableOverlay){.predict = CAROM_PREDICT_REVEALED, .guesses = &guess, .n_guesses = 1};
  specimen->view.collision.reference_frames[0].kind = CAROM_REFERENCE_CENTRE_OF_MASS;
  specimen_seek(specimen, 1);
  g_autofree char *text = carom_table_describe_ball(&specimen->panel, 1);
  g_assert_cmpstr(text, ==,
                  "Ball %s: mass 1.00 kg, position 0.150 m, velocity 0.00 m/s\n"
                  "Stuck to ball 1\nGuess: 0.500 m/s");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/targets/a-starting-arrow-stays-in-view", test_a_starting_arrow_stays_in_view);
  g_test_add_func("/table/fit", test_fit);
  g_test_add_func("/table/arrow-scale", test_arrow_scale);
  g_test_add_func("/table/arrow-scale-after-a-drag", test_arrow_scale_after_a_drag);
  g_test_add_func("/table/balls-and-tips", test_balls_and_tips);
  g_test_add_func("/table/awkward-handles", test_awkward_handles);
  g_test_add_func("/table/track-and-ride", test_track_and_reference_frame);
  g_test_add_func("/table/tools", test_tools);
  g_test_add_func("/table/descriptions", test_descriptions);
  g_test_add_func("/table/ball-description", test_ball_description);
  return g_test_run();
}
