/* The grid, the axes and the scale bar. The grid lies on the table, so that it streams past a panel
 * that rides; the axes belong to the panel's frame of reference, like its numbers. */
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

static Ticks get_ticks(const CaromSheet *sheet, CaromRect rect, CaromVec2 origin, bool upward) {
  CaromVec2 zero = carom_sheet_to_pixels(sheet, origin);
  double spacing = sheet->layout.grid_step * sheet->layout.transform.scale;
  double low = upward ? zero.y - rect.y - rect.height : rect.x - zero.x;
  double high = low + (upward ? rect.height : rect.width);
  double first = ceil(low / spacing - 1e-6), count = floor(high / spacing + 1e-6) - first + 1;
  return (Ticks){first, upward ? zero.y - first * spacing : zero.x + first * spacing,
                 upward ? -spacing : spacing, (int)fmin(fmax(count, 0), MAX_TICKS)};
}

void carom_draw_grid(const CaromSheet *sheet, CaromRect cloth) {
  cairo_t *cr = sheet->painter->cr;
  double width = fmax(round(sheet->scale), 1);
  Ticks across = get_ticks(sheet, cloth, carom_vec2(0, 0), false);
  Ticks up = get_ticks(sheet, cloth, carom_vec2(0, 0), true);
  cloth = (CaromRect){round(cloth.x), round(cloth.y), round(cloth.width), round(cloth.height)};
  /* Whole pixels are sharper, and far quicker to fill. */
  for (int i = 0; i < across.count; i++)
    cairo_rectangle(cr, round(across.pixel + i * across.spacing - width / 2), cloth.y, width,
                    cloth.height);
  for (int i = 0; i < up.count && !sheet->layout.track; i++)
    cairo_rectangle(cr, cloth.x, round(up.pixel + i * up.spacing - width / 2), cloth.width, width);
  carom_painter_fill(sheet->painter, sheet->palette->grid);
}

void carom_draw_axes(const CaromSheet *sheet) {
  CaromVec2 zero = carom_sheet_to_pixels(sheet, sheet->observer.origin);
  CaromRect rect = sheet->inner;
  CaromColor color = carom_color_fade(sheet->palette->faint_ink, 0.8);
  if (!sheet->layout.track)
    carom_painter_draw_arrow(sheet->painter, carom_vec2(rect.x, zero.y),
                             carom_vec2(rect.x + rect.width, zero.y), 1.2, color);
  carom_painter_draw_arrow(sheet->painter, carom_vec2(zero.x, rect.y + rect.height),
                           carom_vec2(zero.x, rect.y), 1.2, color);
}

/* Draws the text if it has room among the other numbers, shifted to stay on the panel. */
static void write_on_axis(const CaromSheet *sheet, CaromLabels *numbers, const char *text,
                          CaromVec2 at, CaromTextStyle style) {
  CaromRect box = carom_painter_measure_text(sheet->painter, text, at, &style);
  CaromRect room = numbers->bounds;
  box.y = fmax(box.y, room.y);
  if (style.anchor.y == 0)
    box.x = fmax(box.x, room.x);
  if (!carom_labels_claim(numbers, box))
    return;
  carom_labels_reserve(numbers, carom_rect_grow(box, 3 * sheet->scale));
  carom_labels_reserve(sheet->labels, box);
  style.anchor = carom_vec2(0, 0);
  carom_painter_draw_text(sheet->painter, text, carom_vec2(box.x, box.y), &style);
}

static void number_axis(const CaromSheet *sheet, CaromLabels *numbers, bool upward) {
  CaromRect rect = sheet->inner;
  double left = rect.x - 7 * sheet->scale, below = rect.y + rect.height + 3.5 * sheet->scale;
  CaromTextStyle style = {.size = 11.5, .bold = true, .color = sheet->palette->faint_ink};
  style.anchor = carom_vec2(1, upward ? 0.5 : 0);
  write_on_axis(sheet, numbers, upward ? "y / m" : "x / m",
                upward ? carom_vec2(left, rect.y) : carom_vec2(rect.x + rect.width, below), style);

  style.bold = false;
  style.anchor.x = upward ? 1 : 0.5;
  Ticks ticks = get_ticks(sheet, rect, sheet->observer.origin, upward);
  for (int i = 0; i < ticks.count; i++) {
    double pixel = ticks.pixel + i * ticks.spacing;
    CaromNumberText text = carom_number_brief((ticks.first + i) * sheet->layout.grid_step, 9);
    CaromVec2 at = upward ? carom_vec2(left, pixel) : carom_vec2(pixel, below);
    CaromVec2 foot = carom_rect_clamp(rect, at);
    CaromVec2 inward = carom_vec2_unit(carom_vec2_sub(foot, at));
    carom_painter_draw_line(sheet->painter, foot,
                            carom_vec2_add_scaled(foot, inward, 4 * sheet->scale), 1, style.color);
    write_on_axis(sheet, numbers, text.text, at, style);
  }
}

void carom_draw_axis_numbers(const CaromSheet *sheet) {
  CaromRect bounds = sheet->panel->area;
  bounds.height -= sheet->layout.totals.height;
  g_auto(CaromLabels) numbers;
  carom_labels_init(&numbers, sheet->painter, bounds);
  number_axis(sheet, &numbers, false);
  if (!sheet->layout.track)
    number_axis(sheet, &numbers, true);
}

void carom_draw_scale_bar(const CaromSheet *sheet) {
  const CaromPainter *painter = sheet->painter;
  double scale = sheet->scale, length = sheet->layout.grid_step * sheet->layout.transform.scale;
  CaromVec2 start = {round(sheet->inner.x + INSET * scale),
                     round(sheet->inner.y + sheet->inner.height - INSET * scale) + 0.5};
  g_autofree char *text =
      g_strdup_printf("%s %s", carom_number_brief(sheet->layout.grid_step, 3).text,
                      carom_quantity_unit(CAROM_QUANTITY_LENGTH));
  CaromTextStyle style = {
      .size = CAROM_SMALL_TEXT, .color = sheet->palette->faint_ink, .anchor = {0.5, 1}};
  CaromRect box = carom_painter_measure_text(painter, text, start, &style);
  double width = fmax(length, box.width), rise = 4 * scale;
  box = carom_rect_grow((CaromRect){start.x, box.y - scale, width, box.height + scale}, 3 * scale);
  if (!carom_labels_claim(sheet->labels, box))
    return;
  if (sheet->n_balls > CAROM_FEW_BALLS)
    carom_painter_fill_rect(painter, box, 4, carom_color_fade(sheet->palette->ground, 0.9));
  carom_painter_draw_text(painter, text, carom_vec2(start.x + width / 2, start.y - scale), &style);
  start.x += (width - length) / 2;
  cairo_move_to(painter->cr, start.x, start.y - rise);
  cairo_rel_line_to(painter->cr, 0, rise);
  cairo_rel_line_to(painter->cr, length, 0);
  cairo_rel_line_to(painter->cr, 0, -rise);
  carom_painter_stroke(painter, 1.3, style.color);
}
