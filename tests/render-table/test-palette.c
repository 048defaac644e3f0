/* Contrast by WCAG 2, and distances between colours as colour-blind eyes see them. */
#include "render/palette.h"

#include <glib.h>
#include <math.h>

typedef struct {
  double channel[3];
} Triple;

typedef double Matrix[3][3];

/* Machado, Oliveira and Fernandes (2009), at full severity; they act on linear RGB. */
static const Matrix visions[] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},                                        /* normal */
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}, /* protan */
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},  /* deutan */
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}, /* tritan */
};

/* To XYZ, each over its value for the white of D65. */
static const Matrix to_xyz = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0178, 0.1095, 0.8728}};

static Triple apply(const Matrix matrix, Triple in) {
  Triple out = {0};
  for (int row = 0; row < 3; row++) {
    for (int column = 0; column < 3; column++)
      out.channel[row] += matrix[row][column] * in.channel[column];
    out.channel[row] = CLAMP(out.channel[row], 0, 1);
  }
  return out;
}

static Triple linearize(CaromColor color) {
  Triple rgb = {{color.red, color.green, color.blue}};
  for (double *c = rgb.channel; c < rgb.channel + 3; c++)
    *c = *c > 0.04045 ? pow((*c + 0.055) / 1.055, 2.4) : *c / 12.92;
  return rgb;
}

static double contrast(CaromColor a, CaromColor b) {
  double ratio = (apply(to_xyz, linearize(a)).channel[1] + 0.05) /
                 (apply(to_xyz, linearize(b)).channel[1] + 0.05);
  return fmax(ratio, 1 / ratio);
}

static Triple to_lab(const Matrix vision, CaromColor color) {
  Triple xyz = apply(to_xyz, apply(vision, linearize(color)));
  double *f = xyz.channel;
  for (int i = 0; i < 3; i++)
    f[i] = f[i] > 0.008856 ? cbrt(f[i]) : 7.787 * f[i] + 16.0 / 116;
  return (Triple){{116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])}};
}

/* The least ΔE (1976) among the four kinds of vision; about 2.3 can just be noticed. */
static double worst_distance(CaromColor a, CaromColor b) {
  double worst = INFINITY;
  for (size_t i = 0; i < G_N_ELEMENTS(visions); i++) {
    Triple p = to_lab(visions[i], a), q = to_lab(visions[i], b);
    worst = fmin(worst, hypot(hypot(p.channel[0] - q.channel[0], p.channel[1] - q.channel[1]),
                              p.channel[2] - q.channel[2]));
  }
  return worst;
}

static void test_text_contrast(void) {
  for (CaromStyle style = 0; style < CAROM_N_STYLES; style++) {
    const CaromPalette *p = carom_palette_get(style);
    double least = style >= CAROM_STYLE_LIGHT_CONTRAST ? 7 : 4.5;
    const CaromColor inks[] = {p->ink,  p->faint_ink, p->accent,   p->focus,
                               p->good, p->bad,       p->highlight};
    const CaromColor washes[] = {p->paper,     p->paper,    p->accent_wash,   p->focus_wash,
                                 p->good_wash, p->bad_wash, p->highlight_wash};
    g_assert_cmpint(p->style, ==, style);
    for (size_t i = 0; i < G_N_ELEMENTS(inks); i++) {
      g_test_message("style %d, ink %zu", style, i);
      g_assert_cmpfloat(contrast(inks[i], p->ground), >=, least);
      g_assert_cmpfloat(contrast(inks[i], p->paper), >=, least);
      g_assert_cmpfloat(contrast(inks[i], washes[i]), >=, least);
      g_assert_cmpfloat(contrast(p->ink, washes[i]), >=, least);
    }
    g_assert_cmpfloat(contrast(p->wall, p->ground), >=, 3);
  }
}

static void test_ball_contrast(void) {
  for (CaromStyle style = 0; style < CAROM_N_STYLES; style++) {
    const CaromPalette *palette = carom_palette_get(style);
    for (uint32_t ball = 0; ball < CAROM_N_SERIES_COLORS; ball++) {
      CaromColor color = carom_palette_get_ball_color(palette, ball, NULL);
      g_assert_cmpfloat(contrast(color, palette->ground), >=, 3);
      g_assert_cmpfloat(contrast(color, palette->paper), >=, 3);
      g_assert_cmpfloat(contrast(color, carom_color_get_ink(color)), >=, 4);
    }
  }
}

static void test_felt_and_sky(void) {
  for (CaromStyle style = 0; style < CAROM_N_STYLES; style++) {
    const CaromPalette *own = carom_palette_get(style);
    const CaromPalette grounds[] = {*own, carom_palette_on_felt(own), carom_palette_on_sky(own)};
    double least = carom_palette_is_plain(own) ? 7 : 4.5;
    for (const CaromPalette *p = grounds; p < grounds + G_N_ELEMENTS(grounds); p++) {
      const CaromColor inks[] = {p->ink, p->faint_ink, p->accent, p->good, p->highlight, p->force};
      for (size_t i = 0; i < G_N_ELEMENTS(inks); i++) {
        g_test_message("style %d, ground %td, ink %zu", style, p - grounds, i);
        g_assert_cmpfloat(contrast(inks[i], p->ground), >=, least);
      }
      for (int i = 0; i < CAROM_N_SERIES_COLORS; i++)
        g_assert_cmpfloat(contrast(carom_palette_make_legible(p, p->series[i]), p->ground), >=,
                          least);
    }
    g_assert_cmpfloat(worst_distance(carom_palette_get_speed_color(own, 0),
                                     carom_palette_get_speed_color(own, 1)),
                      >=, 40);
  }
}

static void test_colour_blindness(void) {
  /* The simulation itself: this red and this green are a known trap. */
  g_assert_cmpfloat(worst_distance((CaromColor){0.8, 0.2, 0.1}, (CaromColor){0.35, 0.5, 0.1}), <,
                    15);
  for (CaromStyle style = 0; style < CAROM_STYLE_PRINT; style++) {
    const CaromColor *series = carom_palette_get(style)->series;
    g_assert_cmpfloat(worst_distance(series[0], series[1]), >=, 60);
    for (int i = 0; i < CAROM_N_SERIES_COLORS; i++) {
      for (int j = 0; j < i; j++) {
        g_test_message("style %d, balls %d and %d", style, j + 1, i + 1);
        g_assert_cmpfloat(worst_distance(series[i], series[j]), >=, 18);
      }
    }
  }
}

static void test_own_colours(void) {
  CaromColor own = carom_palette_get_ball_color(carom_palette_get(CAROM_STYLE_DARK), 3, "#FF8000");
  g_assert_cmpfloat(own.red, ==, 1);
  g_assert_cmpfloat(own.green, ==, 128 / 255.0);
  g_assert_cmpfloat(own.blue, ==, 0);
  CaromColor printed =
      carom_palette_get_ball_color(carom_palette_get(CAROM_STYLE_PRINT), 3, "#FF8000");
  g_assert_true(printed.red == printed.green && printed.green == printed.blue);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/palette/text-contrast", test_text_contrast);
  g_test_add_func("/palette/ball-contrast", test_ball_contrast);
  g_test_add_func("/palette/felt-and-sky", test_felt_and_sky);
  g_test_add_func("/palette/colour-blindness", test_colour_blindness);
  g_test_add_func("/palette/own-colours", test_own_colours);
  return g_test_run();
}
