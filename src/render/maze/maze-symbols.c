#include "render/maze/maze-symbols.h"

#include <string.h>

#define STAR_POINTS 5
#define STAR_WAIST 0.48

static const CaromColor GOLD = {0.98, 0.75, 0.12, 1};

void carom_draw_star(const CaromPainter *painter, CaromVec2 centre, double radius) {
  cairo_new_path(painter->cr);
  for (int i = 0; i < 2 * STAR_POINTS; i++) {
    const double reach = i % 2 ? STAR_WAIST * radius : radius, angle = i * G_PI / STAR_POINTS;
    cairo_line_to(painter->cr, centre.x + reach * sin(angle), centre.y - reach * cos(angle));
  }
  cairo_close_path(painter->cr);
  const CaromPalette *palette = painter->palette;
  carom_painter_set_color(painter, palette->style == CAROM_STYLE_PRINT ? palette->paper : GOLD);
  cairo_fill_preserve(painter->cr);
  carom_painter_stroke(painter, fmax(1, radius / 14) / painter->scale, palette->highlight);
}

void carom_draw_cross(const CaromPainter *painter, CaromVec2 centre, double radius,
                      CaromColor color) {
  for (int slope = -1; slope <= 1; slope += 2) {
    cairo_move_to(painter->cr, centre.x - radius, centre.y - slope * radius);
    cairo_line_to(painter->cr, centre.x + radius, centre.y + slope * radius);
  }
  carom_painter_stroke(painter, fmax(1, radius / 2.6) / painter->scale, color);
}

void carom_draw_move(const CaromPainter *painter, CaromVec2 centre, double radius,
                     const CaromMove *move, CaromColor color) {
  const CaromVec2 ahead = carom_vec2_unit(carom_vec2(move->offset.column, move->offset.row));
  const CaromVec2 aside = carom_vec2_perpendicular(ahead);
  static const CaromVec2 outline[] = {{1.1, 0},    {0.1, 0.78},  {0.1, 0.19}, {-1, 0.19},
                                      {-1, -0.19}, {0.1, -0.19}, {0.1, -0.78}};
  cairo_new_path(painter->cr);
  for (size_t i = 0; i < G_N_ELEMENTS(outline); i++) {
    const CaromVec2 corner = carom_vec2_add_scaled(
        carom_vec2_add_scaled(centre, ahead, outline[i].x * radius), aside, outline[i].y * radius);
    cairo_line_to(painter->cr, corner.x, corner.y);
  }
  carom_painter_fill(painter, color);
}

/* Numerals */

#define NUMERALS "0123456789.-gh"
#define LONGEST_NUMBER 16
#define BASELINE 0.35 /* below the middle of a line, over the text's size */

struct CaromNumerals {
  const CaromPainter *painter;
  PangoFont *font; /* NULL if no one font has them all */
  double size;     /* of that font */
  PangoGlyphInfo glyphs[sizeof NUMERALS - 1];
};

CaromNumerals *carom_numerals_new(const CaromPainter *painter) {
  CaromNumerals *numerals = g_new0(CaromNumerals, 1);
  numerals->painter = painter;
  const CaromRect box = carom_painter_measure_text(painter, NUMERALS, carom_vec2(0, 0),
                                                   &(CaromTextStyle){.size = 1, .bold = true});
  const GSList *runs = pango_layout_get_line_readonly(painter->layout, 0)->runs;
  const PangoGlyphItem *run = runs->data;

  /* A vector file keeps its text as text only if it is drawn from a layout. */
  if (painter->vector || runs->next || run->glyphs->num_glyphs != G_N_ELEMENTS(numerals->glyphs))
    return numerals;
  numerals->font = g_object_ref(run->item->analysis.font);
  numerals->size =
      pango_units_to_double(pango_glyph_string_get_width(run->glyphs)) * painter->scale / box.width;
  for (size_t i = 0; i < G_N_ELEMENTS(numerals->glyphs); i++) {
    /* Its own width, without the kerning against its neighbours here. */
    PangoRectangle extents;
    pango_font_get_glyph_extents(numerals->font, run->glyphs->glyphs[i].glyph, NULL, &extents);
    numerals->glyphs[i] = (PangoGlyphInfo){run->glyphs->glyphs[i].glyph, {.width = extents.width}};
  }
  return numerals;
}

void carom_numerals_free(CaromNumerals *numerals) {
  g_clear_object(&numerals->font);
  g_free(numerals);
}

double carom_numerals_draw(const CaromNumerals *numerals, const char *text, CaromVec2 centre,
                           double size, CaromColor color) {
  const CaromPainter *painter = numerals->painter;
  const size_t length = strlen(text);
  if (!numerals->font || size < 1 || length > LONGEST_NUMBER || strspn(text, NUMERALS) < length) {
    const CaromTextStyle style = {
        .size = size / painter->scale, .bold = true, .color = color, .anchor = {0.5, 0.5}};
    return carom_painter_draw_text(painter, text, centre, &style).width;
  }
  PangoGlyphInfo glyphs[LONGEST_NUMBER];
  for (size_t i = 0; i < length; i++)
    glyphs[i] = numerals->glyphs[strcspn(NUMERALS, (char[]){text[i], '\0'})];
  PangoGlyphString string = {.num_glyphs = (int)length, .glyphs = glyphs};
  const double zoom = size / numerals->size;
  const double width = zoom * pango_units_to_double(pango_glyph_string_get_width(&string));
  if (painter->text_listener)
    painter->text_listener(text,
                           (CaromRect){centre.x - width / 2,
                                       centre.y - CAROM_LINE_HEIGHT * size / 2, width,
                                       CAROM_LINE_HEIGHT * size},
                           painter->listener_data);
  cairo_save(painter->cr);
  carom_painter_set_color(painter, color);
  cairo_move_to(painter->cr, centre.x - width / 2, centre.y + BASELINE * size);
  cairo_scale(painter->cr, zoom, zoom);
  pango_cairo_show_glyph_string(painter->cr, numerals->font, &string);
  cairo_restore(painter->cr);
  cairo_new_path(painter->cr);
  return width;
}
