/* What bodies and their surroundings look like, and what is drawn of a track's rules. */
#include "specimen.h"

#define ARROWS (CAROM_SHOW_VELOCITY | CAROM_SHOW_VALUES)
#define LIGHT carom_palette_get(CAROM_STYLE_LIGHT)

#define assert_says(canvas, text) g_assert_nonnull(canvas_find_text(canvas, text))
#define assert_omits(canvas, text) g_assert_null(canvas_find_text(canvas, text))

static CaromVec2 locate(const Specimen *specimen, CaromTableTarget target) {
  g_auto(CaromPainter) painter;
  carom_painter_init(&painter, NULL, CAROM_STYLE_LIGHT, 1);
  return carom_table_locate(&painter, &specimen->panel, target);
}

static CaromVec2 locate_ball(const Specimen *specimen, uint32_t ball) {
  return locate(specimen, (CaromTableTarget){CAROM_TABLE_PART_BALL, ball});
}

static CaromTableTarget hit(const Specimen *specimen, CaromVec2 pixel) {
  g_auto(CaromPainter) painter;
  carom_painter_init(&painter, NULL, CAROM_STYLE_LIGHT, 1);
  return carom_table_hit_test(&painter, &specimen->panel, pixel);
}

static void test_looks_differ(void) {
  static const char *const looks[] = {"cart", "ball", "block", "bullet", "car"};
  for (CaromStyle style = 0; style < CAROM_N_STYLES; style++) {
    g_autoptr(GPtrArray) drawn = g_ptr_array_new_with_free_func((GDestroyNotify)canvas_free);
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
      g_autofree char *scene = g_strdup_printf(
          TRACK "'balls': [{'x': 2, 'y': 1, 'radius': 0.4, 'look': '%s'}]", looks[i]);
      g_autoptr(Specimen) specimen = specimen_new(scene, 0);
      specimen->panel.area = (CaromRect){0, 0, 300, 200};
      Canvas *canvas = specimen_draw_with(specimen, style, 1);
      for (guint j = 0; j < drawn->len; j++)
        g_assert_cmpuint(canvas_count_differences(canvas, drawn->pdata[j], 0.2), >, 150);
      g_ptr_array_add(drawn, canvas);
      g_assert_cmpint(hit(specimen, locate_ball(specimen, 0)).part, ==, CAROM_TABLE_PART_BALL);
    }
  }
}

/* However low the panel, the track is as long as it is wide, and the ruler tells true. */
static void test_low_track(void) {
  g_autoptr(Specimen) specimen = specimen_new(TRACK HEAD_ON, ARROWS);
  for (int height = 150; height <= 600; height *= 2) {
    specimen->panel.area = (CaromRect){0, 0, 1300, height};
    g_assert_cmpfloat(specimen_to_pixels(specimen, 4, 1).x - specimen_to_pixels(specimen, 0, 1).x,
                      >, 1250);
    g_autoptr(Canvas) canvas = specimen_draw(specimen);
    g_assert_cmpfloat_with_epsilon(carom_rect_centre(*canvas_find_text(canvas, "3.5")).x,
                                   specimen_to_pixels(specimen, 3.5, 1).x, 0.5);
    assert_says(canvas, "2.00 m/s");
  }
}

static void test_felt(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, ARROWS);
  specimen->view.collision.surface = CAROM_CLOTH_FELT;
  for (CaromStyle style = 0; style < CAROM_N_STYLES; style++) {
    g_autoptr(Canvas) canvas = specimen_draw_with(specimen, style, 1);
    CaromVec2 edge = specimen_to_pixels(specimen, 4, 1);
    CaromColor cloth = canvas_get_color(canvas, specimen_to_pixels(specimen, 3.2, 0.7));
    CaromColor rim = canvas_get_color(canvas, carom_vec2(edge.x + 9, edge.y));
    if (style == CAROM_STYLE_PRINT) {
      g_assert_true(cloth.red == 1 && rim.red == rim.blue && rim.red < 0.9);
    } else {
      g_assert_cmpfloat(cloth.green, >, 2 * cloth.red);
      g_assert_cmpfloat(rim.red, >, 2 * rim.blue);
    }
  }

  g_autoptr(Specimen) open = specimen_new("'table': {'walls': false}, " MOVING_TARGET, ARROWS);
  open->view.collision.surface = CAROM_CLOTH_FELT;
  g_autoptr(Canvas) canvas = specimen_draw(open);
  const CaromRect area = open->panel.area;
  const CaromColor rim = canvas_get_color(canvas, carom_vec2(area.x + area.width / 2, area.y + 3));
  g_assert_cmpfloat(rim.red, >, 2 * rim.blue);
}

/* Be it 100 g or 20 t, most of the momentum's arrow is outside the ball. */
static void test_momentum_shows(void) {
  static const char *const masses[] = {"0.1", "0.17", "1", "20000"};
  for (size_t i = 0; i < G_N_ELEMENTS(masses); i++) {
    g_autofree char *scene = g_strdup_printf(
        "'balls': [{'x': 1, 'y': 1, 'vx': 2, 'radius': 0.5, 'mass': %s}]", masses[i]);
    g_autoptr(Specimen) specimen = specimen_new(scene, CAROM_SHOW_MOMENTUM);
    g_autoptr(Canvas) canvas = specimen_draw(specimen);
    CaromVec2 rim = specimen_to_pixels(specimen, 1.5, 1);
    g_assert_false(canvas_has_color(canvas, carom_vec2(rim.x + 30, rim.y), LIGHT->ground, 0.1));
  }
}

static void test_speed_colors(void) {
  g_autoptr(Specimen) specimen = specimen_new(
      "'balls': [{'x': 1, 'y': 1}, {'x': 2, 'y': 1}, {'x': 2, 'y': 2}, {'x': 3, 'y': 1, 'vy': 4}]",
      CAROM_SHOW_SPEED_COLORS);
  g_autoptr(Canvas) canvas = specimen_draw_with(specimen, CAROM_STYLE_LIGHT_CONTRAST, 1);
  /* The root-mean-square speed is 2 m/s, and the colours end at twice that. */
  assert_says(canvas, "4 m/s");
  for (int fast = 0; fast <= 1; fast++)
    g_assert_true(canvas_has_color(canvas, specimen_to_pixels(specimen, 1.1 + 2 * fast, 1),
                                   carom_palette_get_speed_color(LIGHT, fast), 0.01));
}

static guint count_flash_pixels(Specimen *specimen, double time) {
  specimen_seek(specimen, time);
  specimen->panel.overlay.flash = false;
  g_autoptr(Canvas) without = specimen_draw(specimen);
  specimen->panel.overlay.flash = true;
  g_autoptr(Canvas) with = specimen_draw(specimen);
  return canvas_count_differences(with, without, 0.02);
}

static void test_flash(void) {
  g_autoptr(Specimen) specimen = specimen_new(TRACK HEAD_ON, 0);
  g_assert_cmpuint(count_flash_pixels(specimen, 0.49), ==, 0);
  g_assert_cmpuint(count_flash_pixels(specimen, 0.52), >, 100);
  g_assert_cmpuint(count_flash_pixels(specimen, 1.2), ==, 0);
}

/* Ball 1 meets ball 2 at t = 0.5 s. Far from them, ball 3 meets ball 4 at 0.52 s, or never. */
#define TWO_HITS(speed)                                                                                                                                                   \
  "'table': {'width': 4, 'height': 3}, 'balls': [{'x': 0.5, 'y': 0.5, 'vx': 1, 'radius': 0.25}, {'x': 1.5, 'y': 0.5, 'radius': 0.25}, {'x': 0.48, 'y': 2.5, 'vx': " speed \
  ", 'radius': 0.25}, {'x': 1.5, 'y': 2.5, 'radius': 0.25}]"

static void test_every_recent_hit_flashes(void) {
  g_autoptr(Specimen) one = specimen_new(TWO_HITS("0"), 0);
  g_autoptr(Specimen) two = specimen_new(TWO_HITS("1"), 0);
  g_assert_cmpfloat(count_flash_pixels(two, 0.54), >, 1.5 * count_flash_pixels(one, 0.54));
}

/* The balls leave at (0.24, −1.32) and (1.76, 0.32) m/s. */
static void test_angles(void) {
  g_autoptr(Specimen) specimen =
      specimen_new(MOVING_TARGET, CAROM_SHOW_DIRECTIONS | CAROM_SHOW_ANGLE);
  specimen_seek_contact(specimen, false);
  g_autoptr(Canvas) before = specimen_draw(specimen);
  assert_says(before, "−90.0°");
  assert_omits(before, "90.0°");
  specimen_seek(specimen, 0.7);
  g_autoptr(Canvas) after = specimen_draw(specimen);
  assert_says(after, "−79.7°");
  assert_says(after, "10.3°");
  assert_says(after, "90.0°");

  g_autoptr(CaromWorking) working =
      carom_timeline_new_working(specimen->panel.timeline, &specimen->view, 1);
  g_autofree char *text = carom_working_dup_text(working);
  g_assert_true(g_pattern_match_simple("*θ₁′ ≈ −79.7°*θ₂′ ≈ 10.3°*|θ₁′ − θ₂′| = 90°*", text));
  specimen->view.collision.show = 0;
  g_autoptr(CaromWorking) plain =
      carom_timeline_new_working(specimen->panel.timeline, &specimen->view, 1);
  g_assert_cmpuint(plain->lines->len, ==, working->lines->len - 2);
}

static void test_slope(void) {
  static const double slopes[] = {-30, 2, 30, 90};
  for (size_t i = 0; i < G_N_ELEMENTS(slopes); i++) {
    g_autofree char *scene =
        g_strdup_printf("'table': {'track': true, 'slope': %g}, " HEAD_ON, slopes[i]);
    g_autoptr(Specimen) specimen = specimen_new(scene, ARROWS);
    specimen->panel.overlay.handles = true;
    CaromTableLayout layout = specimen_get_layout(specimen);
    CaromVec2 low = specimen_to_pixels(specimen, 0, 1), high = specimen_to_pixels(specimen, 4, 1);
    g_assert_cmpfloat_with_epsilon(atan2(low.y - high.y, high.x - low.x) * 180 / G_PI, slopes[i],
                                   1e-6);
    g_assert_true(carom_rect_contains(layout.transform.area, low) &&
                  carom_rect_contains(layout.transform.area, high));
    /* Dragging goes along the track. */
    CaromVec2 tip = locate(specimen, (CaromTableTarget){CAROM_TABLE_PART_VELOCITY, 0});
    g_assert_cmpfloat_with_epsilon(
        carom_table_tip_to_velocity(&layout, carom_vec2(0.5, 1), 0.25, tip).x, 2, 1e-9);
    g_assert_cmpfloat_with_epsilon(
        carom_transform_to_world(&layout.transform, locate_ball(specimen, 1)).x, 2, 1e-9);
    g_autoptr(Canvas) canvas = specimen_draw(specimen);
  }
}

static void test_end_walls(void) {
  g_autoptr(Specimen) specimen =
      specimen_new("'table': {'track': true, 'end_walls': 'right'}, " HEAD_ON, 0);
  g_autoptr(Canvas) canvas = specimen_draw(specimen);
  CaromVec2 left = specimen_to_pixels(specimen, 0, 1), right = specimen_to_pixels(specimen, 4, 1);
  g_assert_false(canvas_has_color(canvas, carom_vec2(left.x - 5, left.y - 15), LIGHT->wall, 0.01));
  g_assert_true(canvas_has_color(canvas, carom_vec2(right.x + 5, right.y - 15), LIGHT->wall, 0.01));
}

static void test_gaps(void) {
  g_autoptr(Specimen) specimen =
      specimen_new(TRACK "'balls': [{'x': 3, 'y': 1}, {'x': 0.5, 'y': 1}, {'x': 1.5, 'y': 1}]", 0);
  CaromVec2 middle = locate(specimen, (CaromTableTarget){CAROM_TABLE_PART_GAP, 0, 2});
  g_assert_cmpfloat_with_epsilon(middle.x, specimen_to_pixels(specimen, 2.25, 1).x, 1e-6);
  g_assert_cmpint(hit(specimen, middle).part, ==, CAROM_TABLE_PART_NONE);
  g_autoptr(Canvas) without = specimen_draw(specimen);
  specimen->panel.overlay.gaps = true;
  g_autoptr(Canvas) with = specimen_draw(specimen);
  g_assert_cmpuint(canvas_count_differences(with, without, 0), ==, 0);
  CaromTableTarget found = hit(specimen, middle);
  g_assert_true(found.part == CAROM_TABLE_PART_GAP && found.index == 0 && found.other == 2);
  /* The outer two have a body between them, and the rest of a gap is still ground. */
  g_assert_cmpint(hit(specimen, carom_vec2(specimen_to_pixels(specimen, 1.8, 1).x, middle.y)).part,
                  ==, CAROM_TABLE_PART_NONE);
}

/* To the track's event with that number, from 0. */
static void seek_event(Specimen *specimen, uint64_t index) {
  CaromPlayhead stop;
  specimen_seek(specimen, 3);
  g_assert_cmpint(
      carom_timeline_locate_collision(specimen->panel.timeline, 0, index, UINT64_MAX, &stop), ==,
      CAROM_STOP_FOUND);
  g_assert_true(carom_timeline_seek_fully(specimen->panel.timeline, stop, NULL, NULL));
}

static guint count_texts(const Canvas *canvas, const char *text) {
  guint count = 0;
  for (guint i = 0; i < canvas->texts->len; i++)
    count += g_str_equal(canvas->texts->pdata[i], text);
  return count;
}

/* At the common velocity the spring holds 8 J − 2 J = ½ × 1200 N/m × (0.1 m)². */
static void test_spring(void) {
  g_autoptr(Specimen) specimen =
      specimen_new(TRACK "'balls': [{'x': 0.3, 'y': 1, 'vx': 4}, {'x': 2, 'y': 1, 'mass': 3}],"
                         "'pairs': [{'balls': [1, 2], 'stiffness': 1200, 'length': 1}]",
                   ARROWS | CAROM_SHOW_FORCES);
  specimen->panel.area.width = 900;
  g_autoptr(Canvas) start = specimen_draw(specimen);
  assert_says(start, "k = 1200 N/m");
  g_assert_cmpuint(canvas_count_color(start, LIGHT->force), ==, 0);
  seek_event(specimen, 1);
  g_autoptr(Canvas) shortest = specimen_draw(specimen);
  assert_says(shortest, "Compressed 0.100 m");
  assert_says(shortest, "Common velocity");
  g_assert_cmpuint(count_texts(shortest, "120 N"), ==, 2);
  specimen->view.collision.show = ARROWS;
  g_autoptr(Canvas) without = specimen_draw(specimen);
  g_assert_cmpuint(canvas_count_color(without, LIGHT->force), ==, 0);
}

/* 10 g at 400 m/s loses 797 J in 3 kg, so against 5316 N it goes 0.150 m deep. */
static void test_bullet(void) {
  g_autoptr(Specimen) specimen =
      specimen_new(TRACK "'balls': [{'x': 0.2, 'y': 1, 'vx': 400, 'mass': 0.01, 'radius': 0.005},"
                         "          {'x': 2, 'y': 1, 'mass': 3, 'radius': 0.4}],"
                         "'pairs': [{'balls': [1, 2], 'resistance': 5316}]",
                   ARROWS);
  seek_event(specimen, 1);
  g_autoptr(Canvas) canvas = specimen_draw(specimen);
  assert_says(canvas, "Δx = 0.150 m");
  CaromVec2 tail = carom_vec2_sub(locate_ball(specimen, 0), carom_vec2(12, 0));
  g_assert_true(canvas_has_color(canvas, tail, LIGHT->series[0], 0.1));
  g_assert_cmpuint(hit(specimen, tail).index, ==, 0);
}

/* With μ = 0.2 the block needs 2.72 m, and has 1.8 m of plank. */
static void test_plank(void) {
  g_autoptr(Specimen) specimen = specimen_new(
      TRACK "'balls': [{'x': 0.3, 'y': 1, 'vx': 4}, {'x': 1.1, 'y': 1, 'mass': 2, 'radius': 1}],"
            "'pairs': [{'balls': [1, 2], 'mu': 0.2}]",
      ARROWS | CAROM_SHOW_FORCES);
  specimen->panel.area.width = 900;
  specimen_seek(specimen, 0.2);
  double riding = locate_ball(specimen, 0).y, rail = specimen_to_pixels(specimen, 0, 1).y;
  double plank = 2 * (rail - locate_ball(specimen, 1).y);
  g_autoptr(Canvas) on = specimen_draw(specimen);
  g_assert_cmpuint(count_texts(on, "1.96 N"), ==, 2);
  specimen_seek(specimen, 0.9);
  g_assert_cmpfloat_with_epsilon(locate_ball(specimen, 0).y, riding + plank, 1e-6);
  g_autoptr(Canvas) off = specimen_draw(specimen);
  assert_says(off, "Δx = 1.80 m");
  assert_omits(off, "1.96 N");
}

static void test_squashed(void) {
  g_autoptr(Specimen) specimen = specimen_new(HEAD_ON, ARROWS);
  specimen_seek_contact(specimen, false);
  const CaromSquashedBody bodies[] = {{0, {0.5, 0}, {-90, 0}, {1, 0}, 1},
                                      {1, {0.5, 0}, {90, 0}, {-1, 0}, 1}};
  specimen->panel.overlay =
      (CaromTableOverlay){.squashed = bodies, .n_squashed = 2, .peak_force = 90};
  g_autoptr(Canvas) canvas = specimen_draw(specimen);
  g_assert_cmpuint(count_texts(canvas, "90.0 N"), ==, 2);
  g_assert_cmpuint(count_texts(canvas, "0.500 m/s"), ==, 2);
  /* The far side has come in, and the arrow stands where it was. */
  g_assert_true(canvas_has_color(canvas, specimen_to_pixels(specimen, 1.3, 1), LIGHT->force, 0.01));
}

static void test_covered(void) {
  g_autoptr(Specimen) specimen = specimen_new(MOVING_TARGET, ARROWS | CAROM_SHOW_COUNTER);
  specimen->panel.overlay.covered[0] = (CaromRect){8, 8, 250, 30};
  g_autoptr(Canvas) canvas = specimen_draw(specimen);
  g_assert_cmpfloat(canvas_find_text(canvas, "0 collisions")->y, >, 38);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/looks/differ", test_looks_differ);
  g_test_add_func("/looks/low-track", test_low_track);
  g_test_add_func("/looks/felt", test_felt);
  g_test_add_func("/looks/momentum", test_momentum_shows);
  g_test_add_func("/looks/speed-colors", test_speed_colors);
  g_test_add_func("/looks/flash", test_flash);
  g_test_add_func("/looks/every-recent-hit-flashes", test_every_recent_hit_flashes);
  g_test_add_func("/looks/angles", test_angles);
  g_test_add_func("/looks/slope", test_slope);
  g_test_add_func("/looks/end-walls", test_end_walls);
  g_test_add_func("/looks/gaps", test_gaps);
  g_test_add_func("/looks/spring", test_spring);
  g_test_add_func("/looks/bullet", test_bullet);
  g_test_add_func("/looks/plank", test_plank);
  g_test_add_func("/looks/squashed", test_squashed);
  g_test_add_func("/looks/covered", test_covered);
  return g_test_run();
}
