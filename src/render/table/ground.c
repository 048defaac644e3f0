/* The cloth, the walls and the track. */
#include "render/table/parts.h"

#define WALL_WIDTH 3.5
#define BUMPER_WIDTH 9.0
#define RAIL_WIDTH 7.0

static CaromRect get_table_rect(const CaromSheet *sheet) {
  CaromTable table = sheet->frame->setup.table;
  CaromVec2 low = carom_sheet_to_pixels(sheet, carom_vec2(0, table.height));
  CaromVec2 high = carom_sheet_to_pixels(sheet, carom_vec2(table.width, 0));
  return (CaromRect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static bool is_walled_in(const CaromSheet *sheet) {
  return sheet->frame->setup.table.walls && !sheet->layout.track;
}

static double get_track_level(const CaromSheet *sheet) {
  return sheet->n_balls > 0 ? carom_sheet_get_centre(sheet, 0).y
                            : carom_rect_centre(get_table_rect(sheet)).y;
}

static void draw_rail(const CaromSheet *sheet) {
  CaromRect span = sheet->frame->setup.table.walls ? get_table_rect(sheet) : sheet->area;
  double width = RAIL_WIDTH * sheet->scale;
  CaromRect rail = {span.x, get_track_level(sheet) - width / 2, span.width, width};
  const CaromPalette *palette = sheet->palette;
  carom_painter_fill_rect(sheet->painter, rail, 0,
                          carom_color_mix(palette->ground, palette->wall, 0.45));
  rail.y += 1.2 * sheet->scale;
  rail.height -= 2.4 * sheet->scale;
  carom_painter_fill_rect(sheet->painter, rail, 0,
                          carom_color_mix(palette->ground, palette->wall, 0.14));
  double level = carom_rect_centre(rail).y;
  carom_labels_avoid(sheet->labels, carom_vec2(rail.x, level),
                     carom_vec2(rail.x + rail.width, level), width / 2);
}

void carom_draw_ground(const CaromSheet *sheet) {
  bool walled = is_walled_in(sheet);
  CaromRect cloth = walled ? carom_rect_intersect(get_table_rect(sheet), sheet->area) : sheet->area;
  if (walled)
    carom_painter_fill_rect(sheet->painter, cloth, 0, sheet->palette->ground);
  else
    carom_draw_card(sheet, carom_rect_grow(cloth, -sheet->scale / 2), sheet->palette->ground,
                    carom_color_mix(sheet->palette->grid, sheet->palette->wall, 0.15));
  if (carom_sheet_shows(sheet, CAROM_SHOW_GRID))
    carom_draw_grid(sheet, carom_rect_grow(cloth, -sheet->scale));
  if (sheet->layout.track)
    draw_rail(sheet);
}

static void draw_bumpers(const CaromSheet *sheet, CaromRect table) {
  double width = BUMPER_WIDTH * sheet->scale;
  double reach = fmax(1.25 * sheet->largest_radius, 26 * sheet->scale);
  CaromRect bumper = {table.x - width, get_track_level(sheet) - reach, width, 2 * reach};
  carom_painter_fill_rect(sheet->painter, bumper, 2, sheet->palette->wall);
  bumper.x = table.x + table.width;
  carom_painter_fill_rect(sheet->painter, bumper, 2, sheet->palette->wall);
}

/* The walls stand outside the table, so that a ball is seen to touch them. */
void carom_draw_walls(const CaromSheet *sheet) {
  if (!sheet->frame->setup.table.walls)
    return;
  CaromRect table = get_table_rect(sheet);
  if (sheet->layout.track) {
    draw_bumpers(sheet, table);
    return;
  }
  double width = WALL_WIDTH * sheet->scale;
  CaromRect outer = carom_rect_grow(table, width);
  carom_painter_trace_rect(sheet->painter, outer, 1.3 * width);
  carom_painter_trace_rect(sheet->painter, table, 0);
  cairo_set_fill_rule(sheet->painter->cr, CAIRO_FILL_RULE_EVEN_ODD);
  carom_painter_fill(sheet->painter, sheet->palette->wall);
  cairo_set_fill_rule(sheet->painter->cr, CAIRO_FILL_RULE_WINDING);

  CaromVec2 corners[] = {{table.x, table.y},
                         {table.x + table.width, table.y},
                         {table.x + table.width, table.y + table.height},
                         {table.x, table.y + table.height}};
  for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
    carom_labels_avoid(sheet->labels, corners[i], corners[(i + 1) % G_N_ELEMENTS(corners)],
                       sheet->scale);
}
