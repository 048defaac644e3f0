/* The centre of mass and the measuring tool. */
#include "base/language.h"
#include "render/table/parts.h"

#define MARK_RADIUS 7.5
#define ARC_RADIUS 26.0

void carom_draw_centre_of_mass(const CaromSheet *sheet) {
  if (sheet->n_balls == 0)
    return;
  CaromMotion total = carom_frame_get_total(sheet->frame, &sheet->observer);
  CaromVec2 at =
      carom_sheet_to_pixels(sheet, carom_vec2_add(total.position, sheet->observer.origin));
  if (!carom_rect_contains(sheet->area, at))
    return;
  const CaromPalette *palette = sheet->palette;
  double radius = MARK_RADIUS * sheet->scale;
  if (carom_sheet_shows(sheet, CAROM_SHOW_VELOCITY)) {
    CaromVec2 offset = carom_vec2_to_offset(total.velocity, sheet->layout.velocity_scale);
    carom_draw_arrow(sheet, (CaromArrow){at, carom_vec2_add(at, offset)},
                     (CaromPen){CAROM_PEN_SOLID, 1.6, palette->faint_ink});
  }
  carom_draw_dot(sheet, at, radius + 1.5 * sheet->scale, palette->ground);
  for (int quarter = 0; quarter < 4; quarter += 2) {
    cairo_move_to(sheet->painter->cr, at.x, at.y);
    cairo_arc(sheet->painter->cr, at.x, at.y, radius, quarter * G_PI_2, (quarter + 1) * G_PI_2);
  }
  carom_painter_fill(sheet->painter, palette->ink);
  carom_draw_ring(sheet, at, radius, 1.3, palette->ink);
  carom_labels_avoid(sheet->labels, at, at, radius);

  g_autoptr(GString) text = g_string_new(_("Centre of mass"));
  if (carom_sheet_shows(sheet, CAROM_SHOW_VALUES))
    g_string_append_printf(
        text, "\n%s",
        carom_table_format_vector(sheet->panel, total.velocity, CAROM_QUANTITY_SPEED).text);
  carom_labels_add(sheet->labels, text->str,
                   (CaromLabelSpot){at, {0, 1}, radius + 3 * sheet->scale},
                   (CaromTextStyle){.size = CAROM_SMALL_TEXT, .color = palette->faint_ink});
}

static CaromTextStyle get_measure_style(const CaromSheet *sheet) {
  return (CaromTextStyle){.size = 13.5, .bold = true, .color = sheet->palette->highlight};
}

/* Its length is written on the side away from the other leg. */
static void draw_leg(const CaromSheet *sheet, CaromVec2 corner, CaromVec2 end, CaromVec2 other) {
  CaromVec2 from = carom_sheet_to_pixels(sheet, corner), to = carom_sheet_to_pixels(sheet, end);
  CaromVec2 aside = carom_vec2_perpendicular(carom_vec2_sub(to, from));
  if (carom_vec2_dot(aside, carom_vec2_sub(carom_sheet_to_pixels(sheet, other), from)) > 0)
    aside = carom_vec2_scale(aside, -1);
  if (!carom_rect_clip_segment(sheet->area, &from, &to))
    return;
  carom_painter_draw_line(sheet->painter, from, to, 6,
                          carom_color_fade(sheet->palette->highlight_wash, 0.8));
  carom_painter_draw_line(sheet->painter, from, to, 1.5, sheet->palette->highlight);
  carom_labels_avoid(sheet->labels, from, to, 2 * sheet->scale);
  CaromQuantityText length = carom_quantity_format(
      carom_vec2_distance(corner, end), CAROM_QUANTITY_LENGTH, sheet->view->collision.digits);
  CaromVec2 middle = carom_vec2_scale(carom_vec2_add(from, to), 0.5);
  carom_labels_add(sheet->labels, length.text, (CaromLabelSpot){middle, aside, 6 * sheet->scale},
                   get_measure_style(sheet));
}

static void draw_angle(const CaromSheet *sheet, CaromVec2 corner, CaromVec2 first,
                       CaromVec2 second) {
  CaromVec2 at = carom_sheet_to_pixels(sheet, corner);
  CaromVec2 a = carom_vec2_to_offset(carom_vec2_sub(first, corner), sheet->layout.transform.scale);
  CaromVec2 b = carom_vec2_to_offset(carom_vec2_sub(second, corner), sheet->layout.transform.scale);
  double shorter = fmin(carom_vec2_length(a), carom_vec2_length(b));
  if (shorter == 0 || !carom_rect_contains(sheet->area, at))
    return;
  double turn = atan2(carom_vec2_cross(a, b), carom_vec2_dot(a, b));
  double start = atan2(a.y, a.x) + fmin(turn, 0), radius = fmin(ARC_RADIUS * sheet->scale, shorter);
  cairo_t *cr = sheet->painter->cr;
  cairo_move_to(cr, at.x, at.y);
  cairo_arc(cr, at.x, at.y, radius, start, start + fabs(turn));
  carom_painter_fill(sheet->painter, carom_color_fade(sheet->palette->highlight_wash, 0.55));
  cairo_arc(cr, at.x, at.y, radius, start, start + fabs(turn));
  carom_painter_stroke(sheet->painter, 1.2, sheet->palette->highlight);

  CaromQuantityText angle = carom_quantity_format(fabs(turn) * 180 / G_PI, CAROM_QUANTITY_ANGLE,
                                                  sheet->view->collision.digits);
  CaromVec2 bisector = {cos(start + fabs(turn) / 2), sin(start + fabs(turn) / 2)};
  carom_labels_add(sheet->labels, angle.text,
                   (CaromLabelSpot){at, bisector, radius + 2 * sheet->scale},
                   get_measure_style(sheet));
}

void carom_draw_measure(const CaromSheet *sheet) {
  const CaromVec2 *points = sheet->view->collision.measure;
  draw_angle(sheet, points[1], points[0], points[2]);
  draw_leg(sheet, points[1], points[0], points[2]);
  draw_leg(sheet, points[1], points[2], points[0]);
  for (uint32_t i = 0; i < G_N_ELEMENTS(sheet->view->collision.measure); i++)
    carom_draw_handle(sheet, (CaromTableTarget){CAROM_TABLE_PART_MEASURE, i},
                      carom_sheet_to_pixels(sheet, points[i]), sheet->palette->highlight);
}
