/* The cloth, the walls, the track, and what measures them. The grid lies on the table, so that it
 * streams past a moving frame of reference; the axes belong to that frame, like its numbers. */
#include "base/number.h"
#include "render/table/parts.h"

#define MAX_TICKS 400
#define INSET 11.0

/* The multiples of the grid's step along one axis of a rectangle. */
typedef struct {
  double first;   /* how many steps the first lies from the origin */
  double pixel;   /* where that is */
  double spacing; /* pixels to the next; negative upward */
  int count;
} Ticks;

static Ticks get_ticks(const CaromTableContext *ctx, CaromRect rect, CaromVec2 origin,
                       bool upward) {
  CaromVec2 zero = carom_context_to_pixels(ctx, origin);
  double spacing = ctx->layout.grid_step * ctx->layout.transform.scale;
  double low = upward ? zero.y - rect.y - rect.height : rect.x - zero.x;
  double high = low + (upward ? rect.height : rect.width);
  double first = ceil(low / spacing - 1e-6), count = floor(high / spacing + 1e-6) - first + 1;
  return (Ticks){first, upward ? zero.y - first * spacing : zero.x + first * spacing,
                 upward ? -spacing : spacing, (int)fmin(fmax(count, 0), MAX_TICKS)};
}

static void draw_grid(const CaromTableContext *ctx, CaromRect cloth) {
  cairo_t *cr = ctx->painter->cr;
  double width = fmax(round(ctx->scale), 1);
  Ticks across = get_ticks(ctx, cloth, carom_vec2(0, 0), false);
  Ticks up = get_ticks(ctx, cloth, carom_vec2(0, 0), true);
  cloth = (CaromRect){round(cloth.x), round(cloth.y), round(cloth.width), round(cloth.height)};
  /* Whole pixels are sharper, and far quicker to fill. */
  for (int i = 0; i < across.count; i++)
    cairo_rectangle(cr, round(across.pixel + i * across.spacing - width / 2), cloth.y, width,
                    cloth.height);
  for (int i = 0; i < up.count && !ctx->layout.track; i++)
    cairo_rectangle(cr, cloth.x, round(up.pixel + i * up.spacing - width / 2), cloth.width, width);
  carom_painter_fill(ctx->painter, ctx->palette->grid);
}

void carom_draw_axes(const CaromTableContext *ctx) {
  CaromVec2 zero = carom_context_to_pixels(ctx, ctx->observer.origin);
  CaromRect rect = ctx->inner;
  CaromColor color = carom_color_fade(ctx->palette->faint_ink, 0.8);
  if (!ctx->layout.track)
    carom_painter_draw_arrow(ctx->painter, carom_vec2(rect.x, zero.y),
                             carom_vec2(rect.x + rect.width, zero.y), 1.2, color);
  carom_painter_draw_arrow(ctx->painter, carom_vec2(zero.x, rect.y + rect.height),
                           carom_vec2(zero.x, rect.y), 1.2, color);
}

/* Draws the text if it has room among the other numbers, shifted to stay on the panel. */
static void write_on_axis(const CaromTableContext *ctx, CaromLabels *numbers, const char *text,
                          CaromVec2 at, CaromTextStyle style) {
  CaromRect box = carom_painter_measure_text(ctx->painter, text, at, &style);
  CaromRect room = numbers->bounds;
  box.y = fmax(box.y, room.y);
  if (style.anchor.y == 0)
    box.x = fmax(box.x, room.x);
  if (!carom_labels_claim(numbers, box))
    return;
  carom_labels_reserve(numbers, carom_rect_grow(box, 3 * ctx->scale));
  carom_labels_reserve(ctx->labels, box);
  style.anchor = carom_vec2(0, 0);
  carom_painter_draw_text(ctx->painter, text, carom_vec2(box.x, box.y), &style);
}

static void number_axis(const CaromTableContext *ctx, CaromLabels *numbers, bool upward) {
  CaromRect rect = ctx->inner;
  double left = rect.x - 7 * ctx->scale, below = rect.y + rect.height + 3.5 * ctx->scale;
  CaromTextStyle style = {.size = 11.5, .bold = true, .color = ctx->palette->faint_ink};
  style.anchor = carom_vec2(1, upward ? 0.5 : 0);
  write_on_axis(ctx, numbers, upward ? "y / m" : "x / m",
                upward ? carom_vec2(left, rect.y) : carom_vec2(rect.x + rect.width, below), style);

  style.bold = false;
  style.anchor.x = upward ? 1 : 0.5;
  Ticks ticks = get_ticks(ctx, rect, ctx->observer.origin, upward);
  for (int i = 0; i < ticks.count; i++) {
    double pixel = ticks.pixel + i * ticks.spacing;
    CaromNumberText text = carom_number_brief((ticks.first + i) * ctx->layout.grid_step, 9);
    CaromVec2 at = upward ? carom_vec2(left, pixel) : carom_vec2(pixel, below);
    CaromVec2 foot = carom_rect_clamp(rect, at);
    CaromVec2 inward = carom_vec2_unit(carom_vec2_sub(foot, at));
    carom_painter_draw_line(ctx->painter, foot, carom_vec2_add_scaled(foot, inward, 4 * ctx->scale),
                            1, style.color);
    write_on_axis(ctx, numbers, text.text, at, style);
  }
}

void carom_draw_axis_numbers(const CaromTableContext *ctx) {
  CaromRect bounds = ctx->panel->area;
  bounds.height -= ctx->layout.totals.height;
  g_auto(CaromLabels) numbers;
  carom_labels_init(&numbers, ctx->painter, bounds);
  number_axis(ctx, &numbers, false);
  if (!ctx->layout.track)
    number_axis(ctx, &numbers, true);
}

void carom_draw_scale_bar(const CaromTableContext *ctx) {
  const CaromPainter *painter = ctx->painter;
  double scale = ctx->scale, length = ctx->layout.grid_step * ctx->layout.transform.scale;
  CaromVec2 start = {round(ctx->inner.x + INSET * scale),
                     round(ctx->inner.y + ctx->inner.height - INSET * scale) + 0.5};
  g_autofree char *text =
      g_strdup_printf("%s %s", carom_number_brief(ctx->layout.grid_step, 3).text,
                      carom_quantity_unit(CAROM_QUANTITY_LENGTH));
  CaromTextStyle style = {
      .size = CAROM_SMALL_TEXT, .color = ctx->palette->faint_ink, .anchor = {0.5, 1}};
  CaromRect box = carom_painter_measure_text(painter, text, start, &style);
  double width = fmax(length, box.width), rise = 4 * scale;
  box = carom_rect_grow((CaromRect){start.x, box.y - scale, width, box.height + scale}, 3 * scale);
  if (!carom_labels_claim(ctx->labels, box))
    return;
  if (ctx->n_balls > CAROM_FEW_BALLS)
    carom_painter_fill_rect(painter, box, 4, carom_color_fade(ctx->palette->ground, 0.9));
  carom_painter_draw_text(painter, text, carom_vec2(start.x + width / 2, start.y - scale), &style);
  start.x += (width - length) / 2;
  cairo_move_to(painter->cr, start.x, start.y - rise);
  cairo_rel_line_to(painter->cr, 0, rise);
  cairo_rel_line_to(painter->cr, length, 0);
  cairo_rel_line_to(painter->cr, 0, -rise);
  carom_painter_stroke(painter, 1.3, style.color);
}

#define WALL_WIDTH 3.5
#define BUMPER_WIDTH 9.0
#define RAIL_WIDTH 7.0

static CaromRect get_table_rect(const CaromTableContext *ctx) {
  CaromTable table = ctx->state->setup.table;
  CaromVec2 low = carom_context_to_pixels(ctx, carom_vec2(0, table.height));
  CaromVec2 high = carom_context_to_pixels(ctx, carom_vec2(table.width, 0));
  return (CaromRect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static bool is_walled_in(const CaromTableContext *ctx) {
  return ctx->state->setup.table.walls && !ctx->layout.track;
}

static double get_track_level(const CaromTableContext *ctx) {
  return ctx->n_balls > 0 ? carom_context_get_centre(ctx, 0).y
                          : carom_rect_centre(get_table_rect(ctx)).y;
}

static void draw_rail(const CaromTableContext *ctx) {
  CaromRect span = ctx->state->setup.table.walls ? get_table_rect(ctx) : ctx->area;
  double width = RAIL_WIDTH * ctx->scale;
  CaromRect rail = {span.x, get_track_level(ctx) - width / 2, span.width, width};
  const CaromPalette *palette = ctx->palette;
  carom_painter_fill_rect(ctx->painter, rail, 0,
                          carom_color_mix(palette->ground, palette->wall, 0.45));
  rail.y += 1.2 * ctx->scale;
  rail.height -= 2.4 * ctx->scale;
  carom_painter_fill_rect(ctx->painter, rail, 0,
                          carom_color_mix(palette->ground, palette->wall, 0.14));
  double level = carom_rect_centre(rail).y;
  carom_labels_avoid(ctx->labels, carom_vec2(rail.x, level), carom_vec2(rail.x + rail.width, level),
                     width / 2);
}

void carom_draw_ground(const CaromTableContext *ctx) {
  bool walled = is_walled_in(ctx);
  CaromRect cloth = walled ? carom_rect_intersect(get_table_rect(ctx), ctx->area) : ctx->area;
  if (walled)
    carom_painter_fill_rect(ctx->painter, cloth, 0, ctx->palette->ground);
  else
    carom_draw_card(ctx, carom_rect_grow(cloth, -ctx->scale / 2), ctx->palette->ground,
                    carom_color_mix(ctx->palette->grid, ctx->palette->wall, 0.15));
  if (carom_context_shows(ctx, CAROM_SHOW_GRID))
    draw_grid(ctx, carom_rect_grow(cloth, -ctx->scale));
  if (ctx->layout.track)
    draw_rail(ctx);
}

static void draw_bumpers(const CaromTableContext *ctx, CaromRect table) {
  double width = BUMPER_WIDTH * ctx->scale;
  double reach = fmax(1.25 * ctx->largest_radius, 26 * ctx->scale);
  CaromRect bumper = {table.x - width, get_track_level(ctx) - reach, width, 2 * reach};
  carom_painter_fill_rect(ctx->painter, bumper, 2, ctx->palette->wall);
  bumper.x = table.x + table.width;
  carom_painter_fill_rect(ctx->painter, bumper, 2, ctx->palette->wall);
}

/* The walls stand outside the table, so that a ball is seen to touch them. */
void carom_draw_walls(const CaromTableContext *ctx) {
  if (!ctx->state->setup.table.walls)
    return;
  CaromRect table = get_table_rect(ctx);
  if (ctx->layout.track) {
    draw_bumpers(ctx, table);
    return;
  }
  double width = WALL_WIDTH * ctx->scale;
  CaromRect outer = carom_rect_grow(table, width);
  carom_painter_trace_rect(ctx->painter, outer, 1.3 * width);
  carom_painter_trace_rect(ctx->painter, table, 0);
  cairo_set_fill_rule(ctx->painter->cr, CAIRO_FILL_RULE_EVEN_ODD);
  carom_painter_fill(ctx->painter, ctx->palette->wall);
  cairo_set_fill_rule(ctx->painter->cr, CAIRO_FILL_RULE_WINDING);

  CaromVec2 corners[] = {{table.x, table.y},
                         {table.x + table.width, table.y},
                         {table.x + table.width, table.y + table.height},
                         {table.x, table.y + table.height}};
  for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
    carom_labels_avoid(ctx->labels, corners[i], corners[(i + 1) % G_N_ELEMENTS(corners)],
                       ctx->scale);
}
