/* Force arrows. Each leaves its body on the side toward which it pushes. */
#include "render/table/parts.h"

#define FORCE_WIDTH 5.5

static double get_full_length(const CaromTableContext *ctx) {
  return 0.8 * ctx->layout.velocity_scale * ctx->layout.ranges.speed;
}

static void draw_force(const CaromTableContext *ctx, uint32_t ball, CaromVec2 force, double peak) {
  double size = carom_vec2_length(force);
  if (!(size > 1e-9 * peak))
    return;
  CaromBodyShape shape = carom_context_get_shape(ctx, ball);
  CaromVec2 along = carom_vec2_unit(carom_context_to_offset(ctx, force, 1));
  CaromVec2 from = carom_vec2_add_scaled(shape.centre, along, carom_shape_get_reach(&shape, along));
  CaromArrow arrow = {from, carom_vec2_add_scaled(from, along, get_full_length(ctx) * size / peak)};
  CaromColor color = ctx->palette->force;
  carom_draw_arrow(ctx, arrow, (CaromPen){CAROM_PEN_SOLID, FORCE_WIDTH, color});
  if (carom_context_shows(ctx, CAROM_SHOW_VALUES))
    carom_label_lane(
        ctx, arrow,
        carom_quantity_format(size, CAROM_QUANTITY_NUMBER, ctx->view->collision.digits).text,
        (CaromTextStyle){.size = 16, .bold = true, .color = color});
}

void carom_draw_forces(const CaromTableContext *ctx) {
  const CaromTableOverlay *overlay = ctx->overlay;
  for (uint32_t i = 0; i < overlay->n_squashed && overlay->peak_force > 0; i++)
    if (overlay->squashed[i].ball < ctx->n_balls)
      draw_force(ctx, overlay->squashed[i].ball, overlay->squashed[i].force, overlay->peak_force);
}
