#include "render/table/parts.h"

#define HANDLE_RADIUS 6.0
#define LEAST_SHAFT 16.0

void carom_draw_dot(const CaromSheet *sheet, CaromVec2 centre, double radius, CaromColor color) {
  carom_painter_trace_circle(sheet->painter, centre, radius);
  carom_painter_fill(sheet->painter, color);
}

void carom_draw_ring(const CaromSheet *sheet, CaromVec2 centre, double radius, double width,
                     CaromColor color) {
  carom_painter_trace_circle(sheet->painter, centre, radius);
  carom_painter_stroke(sheet->painter, width, color);
}

void carom_draw_dashed_ring(const CaromSheet *sheet, CaromVec2 centre, double radius, double width,
                            CaromColor color) {
  carom_painter_set_dashes(sheet->painter, width);
  carom_draw_ring(sheet, centre, radius, width, color);
  carom_painter_set_dashes(sheet->painter, 0);
}

static void outline_arrow(const CaromPainter *painter, CaromArrow arrow, double width,
                          double line_width, CaromColor color) {
  carom_painter_trace_arrow(painter, arrow.from, arrow.to, width);
  carom_painter_stroke(painter, line_width, color);
}

static void draw_dashed_arrow(const CaromPainter *painter, CaromArrow arrow, CaromPen pen) {
  CaromVec2 back = carom_vec2_unit(carom_vec2_sub(arrow.from, arrow.to));
  double solid = fmin(20 * painter->scale, carom_arrow_get_length(arrow));
  CaromVec2 neck = carom_vec2_add_scaled(arrow.to, back, solid);
  carom_painter_draw_dashes(painter, neck, arrow.from, pen.width, pen.color);
  carom_painter_draw_arrow(painter, neck, arrow.to, pen.width, pen.color);
}

void carom_draw_arrow(const CaromSheet *sheet, CaromArrow arrow, CaromPen pen) {
  const CaromPainter *painter = sheet->painter;
  const CaromPalette *palette = sheet->palette;
  /* A casing of the ground's colour keeps an arrow clear over a ball of any colour. */
  CaromColor casing = carom_color_fade(palette->ground, 0.75 * pen.color.alpha);
  switch (pen.kind) {
  case CAROM_PEN_GLOWING:
    outline_arrow(painter, arrow, pen.width, 9, carom_color_fade(palette->highlight_wash, 0.92));
    carom_painter_draw_arrow(painter, arrow.from, arrow.to, pen.width, pen.color);
    break;
  case CAROM_PEN_SOLID:
    outline_arrow(painter, arrow, pen.width, 2, casing);
    carom_painter_draw_arrow(painter, arrow.from, arrow.to, pen.width, pen.color);
    break;
  case CAROM_PEN_BROAD:
  case CAROM_PEN_HOLLOW:
    carom_painter_draw_arrow(painter, arrow.from, arrow.to, pen.width,
                             pen.kind == CAROM_PEN_BROAD ? carom_color_mix(casing, pen.color, 0.4)
                                                         : casing);
    outline_arrow(painter, arrow, pen.width, 1.2, pen.color);
    break;
  case CAROM_PEN_DASHED:
    outline_arrow(painter, arrow, pen.width, 2, casing);
    draw_dashed_arrow(painter, arrow, pen);
    break;
  }
  carom_labels_avoid(sheet->labels, arrow.from, arrow.to, (pen.width / 2 + 1) * sheet->scale);
}

static void draw_stem(const CaromSheet *sheet, uint32_t ball, CaromVec2 centre, CaromVec2 end,
                      double opacity) {
  double radius = carom_sheet_get_radius(sheet, ball);
  CaromColor color = carom_color_fade(carom_sheet_get_color(sheet, ball), opacity);
  if (fabs(end.y - centre.y) > radius)
    carom_painter_draw_line(sheet->painter,
                            carom_vec2(centre.x, centre.y + copysign(radius, end.y - centre.y)),
                            end, 1.2, carom_color_fade(color, 0.55));
  carom_labels_avoid(sheet->labels, centre, end, sheet->scale);
}

void carom_draw_ball_arrow(const CaromSheet *sheet, uint32_t ball, CaromVec2 centre,
                           CaromArrow arrow, CaromPen pen) {
  if (sheet->layout.track) {
    draw_stem(sheet, ball, centre, arrow.from, pen.color.alpha);
    carom_draw_arrow(sheet, arrow, pen);
    carom_draw_dot(sheet, arrow.from, (pen.width / 2 + 2) * sheet->scale,
                   carom_color_fade(carom_sheet_get_color(sheet, ball), pen.color.alpha));
    return;
  }
  double spare = carom_arrow_get_length(arrow) - LEAST_SHAFT * sheet->scale;
  double clearance = 0.66 * carom_get_number_size(sheet, ball) * sheet->scale;
  /* Among few balls, a short arrow matters more than the number that it would cover. */
  if (carom_sheet_has_few(sheet) || carom_sheet_is_chosen(sheet, ball))
    clearance = fmin(clearance, spare);
  else if (carom_arrow_get_length(arrow) < clearance + LEAST_SHAFT * sheet->scale / 3)
    return;
  CaromVec2 along = carom_vec2_unit(carom_vec2_sub(arrow.to, arrow.from));
  arrow.from = carom_vec2_add_scaled(arrow.from, along, fmax(clearance, 0));
  carom_draw_arrow(sheet, arrow, pen);
}

void carom_label_arrow(const CaromSheet *sheet, CaromArrow arrow, const char *text,
                       CaromTextStyle style) {
  CaromVec2 toward = carom_vec2_sub(arrow.to, arrow.from);
  if (carom_rect_clip_segment(sheet->area, &arrow.from, &arrow.to))
    carom_labels_add(sheet->labels, text, (CaromLabelSpot){arrow.to, toward, 7 * sheet->scale},
                     style);
}

void carom_label_ball(const CaromSheet *sheet, uint32_t ball, CaromVec2 toward, const char *text,
                      CaromTextStyle style) {
  if (!carom_sheet_is_in_view(sheet, ball))
    return;
  double gap = fmin(carom_sheet_get_radius(sheet, ball), sheet->area.height / 3) + 3 * sheet->scale;
  carom_labels_add(sheet->labels, text,
                   (CaromLabelSpot){carom_sheet_get_centre(sheet, ball), toward, gap}, style);
}

void carom_draw_handle(const CaromSheet *sheet, CaromTableTarget target, CaromVec2 at,
                       CaromColor color) {
  double radius = HANDLE_RADIUS * sheet->scale;
  if (carom_target_is(sheet->overlay->hovered, target.part, target.index) ||
      carom_target_is(sheet->overlay->selected, target.part, target.index))
    carom_draw_dot(sheet, at, 2.2 * radius, carom_color_fade(color, 0.25));
  carom_draw_dot(sheet, at, radius, carom_color_mix(sheet->palette->ground, color, 0.14));
  carom_draw_ring(sheet, at, radius, 1.2, carom_color_fade(color, 0.7));
  carom_labels_avoid(sheet->labels, at, at, radius + sheet->scale);
}

void carom_draw_card(const CaromSheet *sheet, CaromRect box, CaromColor fill, CaromColor edge) {
  carom_painter_fill_rect(sheet->painter, box, 8, fill);
  carom_painter_trace_rect(sheet->painter, box, 8 * sheet->scale);
  carom_painter_stroke(sheet->painter, 1, edge);
}

CaromColor carom_get_ball_ink(const CaromSheet *sheet, uint32_t ball) {
  const CaromPalette *palette = sheet->palette;
  CaromColor color = carom_sheet_get_color(sheet, ball);
  bool like_ground = carom_color_get_ink(color).red == carom_color_get_ink(palette->ground).red;
  return carom_color_mix(color, palette->ink, like_ground ? 0.55 : 0.3);
}

char *carom_dup_subscripted(const char *symbol, uint32_t ball) {
  g_autofree char *number = g_strdup_printf("%u", ball + 1);
  GString *text = g_string_new(symbol);
  for (const char *digit = number; *digit != '\0'; digit++)
    g_string_append_unichar(text, 0x2080 + (gunichar)(*digit - '0'));
  return g_string_free(text, FALSE);
}
