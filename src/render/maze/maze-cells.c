#include "render/maze/maze-cells.h"

#include <string.h>

#define N_FLAG_VALUES 256
/* A colour's channels lie side by side in 64 bits, with room to add up the largest block. */
#define CHANNEL_BITS 21
#define CHANNEL_MASK ((1U << CHANNEL_BITS) - 1)
#define LARGEST_BLOCK 64
#define PATCH_SIDE 32
#define LARGEST_UNCUT_SIDE 200

static CaromCellState classify(const CaromSolver *solver, unsigned flags) {
  if (carom_cell_flags_are_wall(flags))
    return CAROM_CELL_STATE_WALL;
  if (flags & CAROM_CELL_ON_PATH)
    return CAROM_CELL_STATE_PATH;
  if (flags & CAROM_CELL_WAITING)
    return CAROM_CELL_STATE_WAITING;
  if (flags & CAROM_CELL_ENTERED)
    return solver->backtracks ? CAROM_CELL_STATE_DEAD_END : CAROM_CELL_STATE_DONE;
  return CAROM_CELL_STATE_OPEN;
}

CaromCellState carom_search_get_cell_state(const CaromSearch *search, CaromCell cell) {
  return classify(search->solver, carom_search_get_flags(search, cell));
}

static bool stands_on_goal(const CaromSearch *search) {
  return search->step == CAROM_STEP_GOAL;
}

CaromColor carom_search_get_path_color(const CaromSearch *search, const CaromPalette *palette) {
  return stands_on_goal(search) ? palette->good : palette->accent;
}

/* Small cells carry no marks, so their colours are stronger. */
static CaromColor get_color(const CaromMazeDrawing *drawing, CaromCellState state) {
  const CaromPalette *palette = drawing->painter->palette;
  const CaromSearch *search = drawing->panel->search;
  const double boost = drawing->detailed ? 0 : 0.35;
  switch (state) {
  case CAROM_CELL_STATE_WALL:
    return palette->wall;
  case CAROM_CELL_STATE_PATH:
    if (!drawing->detailed)
      return carom_search_get_path_color(search, palette);
    return stands_on_goal(search) ? palette->good_wash : palette->accent_wash;
  case CAROM_CELL_STATE_DEAD_END:
    return carom_color_mix(palette->focus_wash, palette->focus, boost);
  case CAROM_CELL_STATE_DONE:
    return carom_color_mix(palette->accent_wash, palette->accent, boost);
  case CAROM_CELL_STATE_WAITING:
    return carom_color_mix(palette->highlight_wash, palette->highlight, boost);
  default:
    return palette->ground;
  }
}

/* Small cells as an image: a pixel for each, or for each square block of them. A block's side is a
 * power of two, because a maze's walls repeat every second cell and other sides would show bands.
 */

/* All that the pixels depend on besides the cells' flags. */
typedef struct {
  uint64_t colors[N_FLAG_VALUES]; /* for each value of the flags */
  int32_t rows, columns, block;
} ImageFormat;

struct CaromMazeImage {
  ImageFormat format;
  cairo_surface_t *surface;
  uint8_t *flags; /* of the cells that the surface shows */
};

CaromMazeImage *carom_maze_image_new(void) {
  return g_new0(CaromMazeImage, 1);
}

void carom_maze_image_free(CaromMazeImage *image) {
  cairo_surface_destroy(image->surface);
  g_free(image->flags);
  g_free(image);
}

static uint64_t pack(CaromColor color) {
  return (uint64_t)lround(color.red * 255) << 2 * CHANNEL_BITS |
         (uint64_t)lround(color.green * 255) << CHANNEL_BITS | (uint64_t)lround(color.blue * 255);
}

static uint32_t average(uint64_t sum, uint32_t count) {
  const uint32_t red = (uint32_t)(sum >> 2 * CHANNEL_BITS) / count;
  const uint32_t green = ((uint32_t)(sum >> CHANNEL_BITS) & CHANNEL_MASK) / count;
  return red << 16 | green << 8 | ((uint32_t)sum & CHANNEL_MASK) / count;
}

static int32_t count_blocks(int32_t cells, int32_t block) {
  g_assert(block > 0);
  return (cells + block - 1) / block;
}

static void describe_image(const CaromMazeDrawing *drawing, ImageFormat *format) {
  const CaromCellRange visible = drawing->layout.visible;
  uint64_t states[CAROM_N_CELL_STATES];
  for (CaromCellState state = 0; state < CAROM_N_CELL_STATES; state++)
    states[state] = pack(get_color(drawing, state));
  for (unsigned flags = 0; flags < N_FLAG_VALUES; flags++)
    format->colors[flags] = states[classify(drawing->panel->search->solver, flags)];
  format->rows = visible.end.row - visible.first.row;
  format->columns = visible.end.column - visible.first.column;

  double across = drawing->side * drawing->painter->density, down = 0;
  cairo_user_to_device_distance(drawing->painter->cr, &across, &down);
  for (format->block = 1; format->block < LARGEST_BLOCK && format->block * hypot(across, down) < 1;)
    format->block *= 2;
}

/* True if the surface is a new one, with nothing on it. */
static bool prepare_surface(CaromMazeImage *image, const ImageFormat *format) {
  const ImageFormat *old = &image->format;
  if (old->rows == format->rows && old->columns == format->columns && old->block == format->block &&
      memcmp(old->colors, format->colors, sizeof old->colors) == 0)
    return false;
  image->format = *format;
  image->flags = g_realloc_n(image->flags, (gsize)format->rows, (gsize)format->columns);
  cairo_surface_destroy(image->surface);
  image->surface =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, count_blocks(format->columns, format->block),
                                 count_blocks(format->rows, format->block));
  return true;
}

/* The path wins any block that it crosses: averaged, it would fade away. */
static void paint_line(const ImageFormat *format, const uint8_t *flags, int32_t rows,
                       uint32_t *pixels) {
  const uint32_t path = average(format->colors[CAROM_CELL_ON_PATH], 1);
  for (int32_t left = 0; left < format->columns; left += format->block) {
    const int32_t columns = MIN(format->block, format->columns - left);
    uint64_t sum = 0;
    unsigned any = 0;
    for (int32_t row = 0; row < rows; row++) {
      const uint8_t *cells = flags + (ptrdiff_t)row * format->columns + left;
      for (int32_t column = 0; column < columns; column++) {
        sum += format->colors[cells[column]];
        any |= cells[column];
      }
    }
    *pixels++ = any & CAROM_CELL_ON_PATH ? path : average(sum, (uint32_t)(rows * columns));
  }
}

static void update(CaromMazeImage *image, const CaromMazeDrawing *drawing) {
  ImageFormat format;
  describe_image(drawing, &format);
  const bool blank = prepare_surface(image, &format);
  const CaromCell first = drawing->layout.visible.first;
  const size_t pitch = (size_t)format.columns;

  cairo_surface_flush(image->surface);
  uint8_t *line = cairo_image_surface_get_data(image->surface);
  for (int32_t top = 0; top < format.rows; top += format.block) {
    const int32_t rows = MIN(format.block, format.rows - top);
    bool stale = blank;
    for (int32_t row = top; row < top + rows; row++) {
      const uint8_t *now = carom_search_get_row(drawing->panel->search, first.row + row);
      uint8_t *kept = image->flags + (size_t)row * pitch;
      stale = stale || memcmp(kept, now + first.column, pitch) != 0;
      if (stale)
        memcpy(kept, now + first.column, pitch);
    }
    if (stale)
      paint_line(&format, image->flags + (size_t)top * pitch, rows, (uint32_t *)(void *)line);
    line += cairo_image_surface_get_stride(image->surface);
  }
  cairo_surface_mark_dirty(image->surface);
}

static void draw_image(const CaromMazeDrawing *drawing) {
  g_autoptr(CaromMazeImage) own = NULL;
  CaromMazeImage *image = drawing->panel->image;
  if (!image)
    image = own = carom_maze_image_new();
  update(image, drawing);

  cairo_t *cr = drawing->painter->cr;
  const CaromRect near =
      carom_maze_layout_get_rect(&drawing->layout, drawing->layout.visible.first);
  const CaromRect far = carom_maze_layout_get_rect(&drawing->layout, drawing->layout.visible.end);
  const double width = (double)image->format.columns / image->format.block;
  const double height = (double)image->format.rows / image->format.block;
  cairo_save(cr);
  cairo_rectangle(cr, near.x, near.y, far.x - near.x, far.y - near.y);
  cairo_translate(cr, near.x, near.y);
  cairo_scale(cr, (far.x - near.x) / width, (far.y - near.y) / height);
  cairo_set_source_surface(cr, image->surface, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_fill(cr);
  cairo_restore(cr);
}

/* Larger cells as rectangles */

/* Adds a rectangle to the path for each run of one state along a row, from `cell` on. */
static void trace_runs(const CaromMazeDrawing *drawing, CaromCellState state, CaromCell cell,
                       int32_t end) {
  const CaromSearch *search = drawing->panel->search;
  const CaromTransform *transform = &drawing->layout.transform;
  for (; cell.column < end; cell.column++) {
    const int32_t first = cell.column;
    while (cell.column < end && carom_search_get_cell_state(search, cell) == state)
      cell.column++;
    if (cell.column == first)
      continue;
    CaromVec2 near = carom_transform_to_pixels(transform, carom_vec2(first, cell.row));
    CaromVec2 far = carom_transform_to_pixels(transform, carom_vec2(cell.column, cell.row + 1));
    if (drawing->detailed) {
      near = carom_vec2(round(near.x), round(near.y));
      far = carom_vec2(round(far.x), round(far.y));
    }
    cairo_rectangle(drawing->painter->cr, near.x, near.y, far.x - near.x, far.y - near.y);
  }
}

/* A large maze goes a patch at a time, since librsvg cannot read an SVG of many long paths. The
 * patches overlap by a cell, or antialiasing would leave seams between them. */
static void fill_state(const CaromMazeDrawing *drawing, CaromCellState state) {
  const CaromCell first = drawing->layout.visible.first, end = drawing->layout.visible.end;
  const bool large = MAX(end.row - first.row, end.column - first.column) > LARGEST_UNCUT_SIDE;
  const int32_t side = large ? PATCH_SIDE : LARGEST_UNCUT_SIDE;
  for (int32_t top = first.row; top < end.row; top += side) {
    for (int32_t left = first.column; left < end.column; left += side) {
      for (int32_t row = top; row < MIN(top + side + 1, end.row); row++)
        trace_runs(drawing, state, (CaromCell){row, left}, MIN(left + side + 1, end.column));
      carom_painter_fill(drawing->painter, get_color(drawing, state));
    }
  }
}

static void draw_grid(const CaromMazeDrawing *drawing) {
  const CaromMazeLayout *layout = &drawing->layout;
  const CaromRect shown = layout->shown;
  cairo_t *cr = drawing->painter->cr;
  for (CaromCell cell = layout->visible.first; ++cell.row < layout->visible.end.row;)
    cairo_rectangle(cr, shown.x, carom_maze_layout_get_rect(layout, cell).y, shown.width, 1);
  for (CaromCell cell = layout->visible.first; ++cell.column < layout->visible.end.column;)
    cairo_rectangle(cr, carom_maze_layout_get_rect(layout, cell).x, shown.y, 1, shown.height);
  /* Half-way between wall and floor, it shows faintly on both. */
  const CaromPalette *palette = drawing->painter->palette;
  const CaromColor between = carom_color_mix(palette->wall, palette->ground, 0.4);
  carom_painter_fill(drawing->painter, carom_color_fade(between, 0.28));
}

static void draw_rectangles(const CaromMazeDrawing *drawing) {
  const CaromPainter *painter = drawing->painter;
  carom_painter_fill_rect(painter, drawing->layout.shown, 0, painter->palette->ground);
  for (CaromCellState state = CAROM_CELL_STATE_WALL; state < CAROM_N_CELL_STATES; state++)
    fill_state(drawing, state);
  if (drawing->detailed)
    draw_grid(drawing);
}

void carom_maze_draw_cells(const CaromMazeDrawing *drawing) {
  const CaromRect shown = drawing->layout.shown;
  if (shown.width < 1 || shown.height < 1)
    carom_painter_fill_rect(drawing->painter, carom_rect_grow(shown, 0.5), 0,
                            drawing->painter->palette->wall);
  else if (drawing->detailed || drawing->painter->vector)
    draw_rectangles(drawing);
  else
    draw_image(drawing);
}
