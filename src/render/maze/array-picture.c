#include "render/maze/array-picture.h"

#include "maze/variables.h"
#include "render/maze/maze-layout.h"
#include "render/maze/maze-symbols.h"

/* In pixels, before the painter's scale. */
#define HEADING_HEIGHT 22.0
#define HEADING_SIZE 14.0
#define LEAST_ROW_HEIGHT 14.0
#define LEAST_COLUMN_WIDTH 19.0
#define LEAST_WIDE_COLUMN 38.0 /* for decimals, or a large maze's numbers */
#define LARGEST_ROW_HEIGHT 36.0
#define LARGEST_COLUMN_WIDTH 52.0

#define LARGEST_NARROW_MAZE 100

typedef struct {
  CaromCellRange range;
  CaromVec2 origin; /* of the row and the column of indices */
  CaromVec2 cell_size;
} Layout;

/* After a step back, the entry that has just changed is that of the cell which was left. */
static CaromCell get_subject(const CaromSearch *search) {
  const CaromProbe probe = carom_search_get_probe(search);
  if (probe.active && carom_maze_contains(search->maze, probe.cell))
    return probe.cell;
  const CaromCell cell = search->step == CAROM_STEP_BACK && search->lines == 0
                             ? search->cell
                             : carom_search_get_current(search);
  return (CaromCell){CLAMP(cell.row, 0, search->maze->rows - 1),
                     CLAMP(cell.column, 0, search->maze->columns - 1)};
}

/* The part in view moves by half of its length, so that it stands still for most steps. */
static int32_t find_first(int32_t subject, int32_t shown, int32_t count) {
  const int32_t stride = MAX(1, shown / 2);
  return CLAMP((subject - shown / 4) / stride * stride, 0, count - shown);
}

static Layout lay_out(const CaromArrayPicture *picture, double scale) {
  const CaromMaze *maze = picture->search->maze;
  const CaromRect area = picture->area;
  const double height = fmax(1, area.height - HEADING_HEIGHT * scale);
  const bool wide = picture->search->order.neighbourhood->octile ||
                    MAX(maze->rows, maze->columns) > LARGEST_NARROW_MAZE;
  const double least_width = (wide ? LEAST_WIDE_COLUMN : LEAST_COLUMN_WIDTH) * scale;
  const int32_t rows = (int32_t)CLAMP(height / (LEAST_ROW_HEIGHT * scale) - 1, 1, maze->rows);
  const int32_t columns = (int32_t)CLAMP(area.width / least_width - 1, 1, maze->columns);
  const CaromCell subject = get_subject(picture->search);
  const CaromCell first = {find_first(subject.row, rows, maze->rows),
                           find_first(subject.column, columns, maze->columns)};
  return (Layout){{first, {first.row + rows, first.column + columns}},
                  {area.x, area.y + HEADING_HEIGHT * scale},
                  {fmin(LARGEST_COLUMN_WIDTH * scale, area.width / (columns + 1)),
                   fmin(LARGEST_ROW_HEIGHT * scale, height / (rows + 1))}};
}

/* The indices stand in the row and the column before the first. */
static CaromRect get_rect(const Layout *layout, CaromCell cell) {
  const CaromVec2 size = layout->cell_size;
  return (CaromRect){layout->origin.x + (cell.column - layout->range.first.column + 1) * size.x,
                     layout->origin.y + (cell.row - layout->range.first.row + 1) * size.y, size.x,
                     size.y};
}

static void draw_value(const CaromNumerals *numerals, CaromRect rect, double value, double share,
                       CaromColor color) {
  const CaromCostText text = carom_cost_format(value);
  const double by_width =
      0.92 * rect.width / CAROM_DIGIT_WIDTH / (double)g_utf8_strlen(text.text, -1);
  const double by_height = rect.height / CAROM_LINE_HEIGHT;
  const double size = fmin(share * fmin(by_height, 0.62 * rect.width), by_width);
  carom_numerals_draw(numerals, text.text, carom_rect_centre(rect), size, color);
}

static void draw_entry(const CaromArrayPicture *picture, const CaromPainter *painter,
                       const CaromNumerals *numerals, CaromCell cell, CaromRect rect) {
  const CaromSearch *search = picture->search;
  const CaromPalette *palette = painter->palette;
  const double value = carom_search_get_array_value(search, cell);
  const bool blank = value == search->solver->array_blank;
  const bool wall = carom_maze_get_tile(search->maze, cell) == CAROM_TILE_WALL;
  const bool subject =
      search->line != CAROM_LINE_NONE && carom_cell_equal(cell, get_subject(search));
  const CaromColor ground = subject  ? palette->focus
                            : !blank ? palette->accent_wash
                                     : carom_color_fade(palette->wall, wall ? 0.24 : 0.04);
  carom_painter_fill_rect(painter, carom_rect_grow(rect, -0.5), 0, ground);
  draw_value(numerals, rect, value, blank && !subject ? 0.85 : 1,
             subject ? carom_color_get_ink(ground)
             : blank ? palette->faint_ink
                     : palette->ink);
}

char *carom_array_picture_describe(const CaromArrayPicture *picture) {
  const CaromSearch *search = picture->search;
  const CaromCell cell = get_subject(search);
  return g_strdup_printf("%s[%d][%d] = %s", search->solver->array, cell.row + picture->from_one,
                         cell.column + picture->from_one,
                         carom_cost_format(carom_search_get_array_value(search, cell)).text);
}

void carom_array_picture_draw(const CaromArrayPicture *picture, const CaromPainter *painter) {
  const Layout layout = lay_out(picture, painter->scale);
  const CaromCell first = layout.range.first, end = layout.range.end;
  const CaromColor faint = painter->palette->faint_ink;
  g_autofree char *heading = carom_array_picture_describe(picture);
  carom_painter_draw_text(
      painter, heading,
      carom_vec2(picture->area.x + 4 * painter->scale,
                 picture->area.y + HEADING_HEIGHT * painter->scale / 2),
      &(CaromTextStyle){.size = HEADING_SIZE, .bold = true, .anchor = {0, 0.5}});

  g_autoptr(CaromNumerals) numerals = carom_numerals_new(painter);
  for (int32_t column = first.column; column < end.column; column++)
    draw_value(numerals, get_rect(&layout, (CaromCell){first.row - 1, column}),
               column + picture->from_one, 0.8, faint);
  for (int32_t row = first.row; row < end.row; row++) {
    draw_value(numerals, get_rect(&layout, (CaromCell){row, first.column - 1}),
               row + picture->from_one, 0.8, faint);
    for (CaromCell cell = {row, first.column}; cell.column < end.column; cell.column++)
      draw_entry(picture, painter, numerals, cell, get_rect(&layout, cell));
  }
}
