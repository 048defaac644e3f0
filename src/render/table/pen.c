#include "render/table/pen.h"

#define HANDLE_RADIUS 6.0
#define LEAST_NAMED_RADIUS 7.5
#define LEAST_SHAFT 16.0

void carom_draw_dot(const CaromTableContext *ctx, CaromVec2 centre, double radius,
                    CaromColor color) {
  carom_painter_trace_circle(ctx->painter, centre, radius);
  carom_painter_fill(ctx->painter, color);
}

void carom_draw_ring(const CaromTableContext *ctx, CaromVec2 centre, double radius, double width,
                     CaromColor color) {
  carom_painter_trace_circle(ctx->painter, centre, radius);
  carom_painter_stroke(ctx->painter, width, color);
}

void carom_draw_dashed_ring(const CaromTableContext *ctx, CaromVec2 centre, double radius,
                            double width, CaromColor color) {
  carom_painter_set_dashes(ctx->painter, width);
  carom_draw_ring(ctx, centre, radius, width, color);
  carom_painter_set_dashes(ctx->painter, 0);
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

void carom_draw_arrow(const CaromTableContext *ctx, CaromArrow arrow, CaromPen pen) {
  const CaromPainter *painter = ctx->painter;
  const CaromPalette *palette = ctx->palette;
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
  carom_labels_avoid(ctx->labels, arrow.from, arrow.to, (pen.width / 2 + 1) * ctx->scale);
}

static void draw_stem(const CaromTableContext *ctx, uint32_t ball, CaromVec2 centre, CaromVec2 end,
                      double opacity) {
  double radius = carom_context_get_radius(ctx, ball);
  CaromColor color = carom_color_fade(carom_context_get_color(ctx, ball), opacity);
  if (fabs(end.y - centre.y) > radius)
    carom_painter_draw_line(ctx->painter,
                            carom_vec2(centre.x, centre.y + copysign(radius, end.y - centre.y)),
                            end, 1.2, carom_color_fade(color, 0.55));
  carom_labels_avoid(ctx->labels, centre, end, ctx->scale);
}

void carom_draw_ball_arrow(const CaromTableContext *ctx, uint32_t ball, CaromVec2 centre,
                           CaromArrow arrow, CaromPen pen) {
  if (ctx->layout.track) {
    draw_stem(ctx, ball, centre, arrow.from, pen.color.alpha);
    carom_draw_arrow(ctx, arrow, pen);
    carom_draw_dot(ctx, arrow.from, (pen.width / 2 + 2) * ctx->scale,
                   carom_color_fade(carom_context_get_color(ctx, ball), pen.color.alpha));
    return;
  }
  double spare = carom_arrow_get_length(arrow) - LEAST_SHAFT * ctx->scale;
  double clearance = 0.66 * carom_get_name_size(ctx, ball) * ctx->scale;
  /* Among few balls, a short arrow matters more than the number that it would cover. */
  if (carom_context_has_few(ctx) || carom_context_is_chosen(ctx, ball))
    clearance = fmin(clearance, spare);
  else if (carom_arrow_get_length(arrow) < clearance + LEAST_SHAFT * ctx->scale / 3)
    return;
  CaromVec2 along = carom_vec2_unit(carom_vec2_sub(arrow.to, arrow.from));
  arrow.from = carom_vec2_add_scaled(arrow.from, along, fmax(clearance, 0));
  carom_draw_arrow(ctx, arrow, pen);
}

void carom_label_arrow(const CaromTableContext *ctx, CaromArrow arrow, const char *text,
                       CaromTextStyle style) {
  CaromVec2 toward = carom_vec2_sub(arrow.to, arrow.from);
  if (carom_rect_clip_segment(ctx->area, &arrow.from, &arrow.to))
    carom_labels_add(ctx->labels, text, (CaromLabelSpot){arrow.to, toward, 7 * ctx->scale}, style);
}

void carom_label_ball(const CaromTableContext *ctx, uint32_t ball, CaromVec2 toward,
                      const char *text, CaromTextStyle style) {
  if (!carom_context_is_in_view(ctx, ball))
    return;
  double gap = fmin(carom_context_get_radius(ctx, ball), ctx->area.height / 3) + 3 * ctx->scale;
  carom_labels_add(ctx->labels, text,
                   (CaromLabelSpot){carom_context_get_centre(ctx, ball), toward, gap}, style);
}

void carom_draw_handle(const CaromTableContext *ctx, CaromTableTarget target, CaromVec2 at,
                       CaromColor color) {
  double radius = HANDLE_RADIUS * ctx->scale;
  if (carom_target_is(ctx->overlay->hovered, target.part, target.index) ||
      carom_target_is(ctx->overlay->selected, target.part, target.index))
    carom_draw_dot(ctx, at, 2.2 * radius, carom_color_fade(color, 0.25));
  carom_draw_dot(ctx, at, radius, carom_color_mix(ctx->palette->ground, color, 0.14));
  carom_draw_ring(ctx, at, radius, 1.2, carom_color_fade(color, 0.7));
  carom_labels_avoid(ctx->labels, at, at, radius + ctx->scale);
}

void carom_draw_card(const CaromTableContext *ctx, CaromRect box, CaromColor fill,
                     CaromColor edge) {
  carom_painter_fill_rect(ctx->painter, box, 8, fill);
  carom_painter_trace_rect(ctx->painter, box, 8 * ctx->scale);
  carom_painter_stroke(ctx->painter, 1, edge);
}

CaromColor carom_get_ball_ink(const CaromTableContext *ctx, uint32_t ball) {
  const CaromPalette *palette = ctx->palette;
  CaromColor color = carom_context_get_color(ctx, ball);
  bool like_ground = carom_color_get_ink(color).red == carom_color_get_ink(palette->ground).red;
  return carom_color_mix(color, palette->ink, like_ground ? 0.55 : 0.3);
}

double carom_get_name_size(const CaromTableContext *ctx, uint32_t ball) {
  double radius = carom_context_get_radius(ctx, ball) / ctx->scale;
  double size = CLAMP(0.5 * radius + 6.5, 0, 24);
  return radius < LEAST_NAMED_RADIUS ? 0 : size;
}

char *carom_dup_subscripted(const CaromTableContext *ctx, const char *symbol, uint32_t ball) {
  return g_strconcat(symbol, carom_ball_subscript(&ctx->state->setup, ball).text, NULL);
}
