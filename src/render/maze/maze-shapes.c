#include "render/maze/maze-parts.h"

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
