/* The cells' colours: rectangles where they can be told apart, and else an image. */
#include "render/maze/maze-parts.h"

#include <string.h>

#define N_FLAG_VALUES 256
/* A colour's channels lie side by side in 64 bits, with room to add up a block of cells. */
#define CHANNEL_BITS 21
#define CHANNEL_MASK ((1U << CHANNEL_BITS) - 1)
#define MAX_BLOCK_SIDE 64

CaromGround carom_ground_classify(const CaromSolver *solver, unsigned flags) {
  if (flags & CAROM_CELL_WALL)
    return CAROM_GROUND_WALL;
  if (flags & CAROM_CELL_ON_PATH)
    return CAROM_GROUND_PATH;
  if (flags & CAROM_CELL_QUEUED)
    return CAROM_GROUND_QUEUED;
  if (flags & CAROM_CELL_ENTERED)
    return solver->frontier == CAROM_FRONTIER_STACK ? CAROM_GROUND_DEAD_END : CAROM_GROUND_DONE;
  return CAROM_GROUND_OPEN;
}

static bool stands_on_goal(const CaromSearch *search) {
  return search->step == CAROM_STEP_GOAL;
}

CaromColor carom_search_get_path_color(const CaromSearch *search, const CaromPalette *palette) {
  return stands_on_goal(search) ? palette->good : palette->accent;
}

/* Small cells carry no marks, so their colours are stronger. */
static CaromColor get_color(const CaromMazeDrawing *drawing, CaromGround ground) {
  const CaromPalette *palette = drawing->painter->palette;
  const CaromSearch *search = drawing->panel->search;
  const double boost = drawing->detailed ? 0 : 0.35;
  switch (ground) {
  case CAROM_GROUND_WALL:
    return palette->wall;
  case CAROM_GROUND_PATH:
    if (!drawing->detailed)
      return carom_search_get_path_color(search, palette);
    return stands_on_goal(search) ? palette->good_wash : palette->accent_wash;
  case CAROM_GROUND_DEAD_END:
    return carom_color_mix(palette->focus_wash, palette->focus, boost);
  case CAROM_GROUND_DONE:
    return carom_color_mix(palette->accent_wash, palette->accent, boost);
  case CAROM_GROUND_QUEUED:
    return carom_color_mix(palette->highlight_wash, palette->highlight, boost);
  default:
    return palette->ground;
  }
}

/* Adds a rectangle to the path for each run of one ground along a row. */
static void trace_runs(const CaromMazeDrawing *drawing, CaromGround ground, int32_t row) {
  const CaromSearch *search = drawing->panel->search;
  const CaromTransform *transform = &drawing->layout.transform;
  const int32_t end = drawing->layout.visible.end.column;
  for (CaromCell cell = {row, drawing->layout.visible.first.column}; cell.column < end;
       cell.column++) {
    const int32_t first = cell.column;
    while (cell.column < end && carom_search_get_ground(search, cell) == ground)
      cell.column++;
    if (cell.column == first)
      continue;
    CaromVec2 near = carom_transform_to_pixels(transform, carom_vec2(first, row));
    CaromVec2 far = carom_transform_to_pixels(transform, carom_vec2(cell.column, row + 1));
    if (drawing->detailed) {
      near = carom_vec2(round(near.x), round(near.y));
      far = carom_vec2(round(far.x), round(far.y));
    }
    cairo_rectangle(drawing->painter->cr, near.x, near.y, far.x - near.x, far.y - near.y);
  }
}

static void fill_ground(const CaromMazeDrawing *drawing, CaromGround ground) {
  const CaromCellRange visible = drawing->layout.visible;
  for (int32_t row = visible.first.row; row < visible.end.row; row++)
    trace_runs(drawing, ground, row);
  carom_painter_fill(drawing->painter, get_color(drawing, ground));
}

static void draw_grid(const CaromMazeDrawing *drawing) {
  const CaromMazeLayout *layout = &drawing->layout;
  const CaromRect shown = layout->shown;
  cairo_t *cr = drawing->painter->cr;
  for (CaromCell cell = layout->visible.first; ++cell.row < layout->visible.end.row;)
    cairo_rectangle(cr, shown.x, carom_maze_layout_get_rect(layout, cell).y, shown.width, 1);
  for (CaromCell cell = layout->visible.first; ++cell.column < layout->visible.end.column;)
    cairo_rectangle(cr, carom_maze_layout_get_rect(layout, cell).x, shown.y, 1, shown.height);
  /* Half-way between wall and ground, it shows faintly on both. */
  const CaromPalette *palette = drawing->painter->palette;
  const CaromColor between = carom_color_mix(palette->wall, palette->ground, 0.4);
  carom_painter_fill(drawing->painter, carom_color_fade(between, 0.28));
}

static void draw_rectangles(const CaromMazeDrawing *drawing) {
  const CaromPainter *painter = drawing->painter;
  carom_painter_fill_rect(painter, drawing->layout.shown, 0, painter->palette->ground);
  for (CaromGround ground = CAROM_GROUND_WALL; ground <= CAROM_GROUND_QUEUED; ground++)
    fill_ground(drawing, ground);
  if (drawing->detailed)
    draw_grid(drawing);
}

/* Shrinks the cells in view to at most one for each pixel, by averaging blocks of them. */
typedef struct {
  uint64_t colors[N_FLAG_VALUES]; /* for each value of a cell's flags */
  int32_t n_columns, width;
  int32_t *block_ends; /* the column after each pixel's block */
  uint64_t *sums;      /* of each column, over the rows of the block */
  uint8_t *flags;      /* all that any cell of it has */
} Shrinker;

static uint64_t pack(CaromColor color) {
  return (uint64_t)lround(color.red * 255) << 2 * CHANNEL_BITS |
         (uint64_t)lround(color.green * 255) << CHANNEL_BITS | (uint64_t)lround(color.blue * 255);
}

static uint32_t average(uint64_t sum, uint32_t count) {
  const uint32_t red = (uint32_t)(sum >> 2 * CHANNEL_BITS) / count;
  const uint32_t green = ((uint32_t)(sum >> CHANNEL_BITS) & CHANNEL_MASK) / count;
  return red << 16 | green << 8 | ((uint32_t)sum & CHANNEL_MASK) / count;
}

static void add_row(const Shrinker *shrinker, const uint8_t *restrict row) {
  uint64_t *restrict sums = shrinker->sums;
  uint8_t *restrict flags = shrinker->flags;
  for (int32_t column = 0, end = shrinker->n_columns; column < end; column++) {
    sums[column] += shrinker->colors[row[column]];
    flags[column] |= row[column];
  }
}

/* The path wins any block that it crosses: averaged, it would fade away. */
static void emit_row(const Shrinker *shrinker, uint32_t n_rows, uint32_t *pixels) {
  const uint32_t path = average(shrinker->colors[CAROM_CELL_ON_PATH], 1);
  for (int32_t x = 0, column = 0; x < shrinker->width; x++) {
    const uint32_t count = n_rows * (uint32_t)(shrinker->block_ends[x] - column);
    uint64_t sum = 0;
    unsigned flags = 0;
    for (; column < shrinker->block_ends[x]; column++) {
      sum += shrinker->sums[column];
      flags |= shrinker->flags[column];
    }
    pixels[x] = flags & CAROM_CELL_ON_PATH ? path : average(sum, count);
  }
  memset(shrinker->sums, 0, sizeof *shrinker->sums * (size_t)shrinker->n_columns);
  memset(shrinker->flags, 0, (size_t)shrinker->n_columns);
}

static void fill_image(const CaromMazeDrawing *drawing, cairo_surface_t *image) {
  const CaromSearch *search = drawing->panel->search;
  const CaromCell first = drawing->layout.visible.first, end = drawing->layout.visible.end;
  const int32_t n_rows = end.row - first.row, n_columns = end.column - first.column;
  const int32_t width = cairo_image_surface_get_width(image);
  const int32_t height = cairo_image_surface_get_height(image);
  g_autofree int32_t *block_ends = g_new(int32_t, width);
  g_autofree uint64_t *sums = g_new0(uint64_t, n_columns);
  g_autofree uint8_t *flags = g_new0(uint8_t, n_columns);
  Shrinker shrinker = {{0}, n_columns, width, block_ends, sums, flags};
  for (unsigned value = 0; value < N_FLAG_VALUES; value++)
    shrinker.colors[value] = pack(get_color(drawing, carom_ground_classify(search->solver, value)));
  for (int32_t x = 0; x < width; x++)
    block_ends[x] = (x + 1) * n_columns / width;

  uint8_t *line = cairo_image_surface_get_data(image);
  for (int32_t y = 0; y < height; y++, line += cairo_image_surface_get_stride(image)) {
    const int32_t top = y * n_rows / height, bottom = (y + 1) * n_rows / height;
    for (int32_t row = top; row < bottom; row++)
      add_row(&shrinker, carom_search_get_row(search, first.row + row) + first.column);
    emit_row(&shrinker, (uint32_t)(bottom - top), (uint32_t *)(void *)line);
  }
  cairo_surface_mark_dirty(image);
}

static void draw_image(const CaromMazeDrawing *drawing) {
  cairo_t *cr = drawing->painter->cr;
  double across = drawing->side, down = 0;
  cairo_user_to_device_distance(cr, &across, &down);
  const double pixels_per_cell =
      CLAMP(hypot(across, down) * drawing->painter->density, 1.0 / MAX_BLOCK_SIDE, 1);

  const CaromCell first = drawing->layout.visible.first, end = drawing->layout.visible.end;
  const int width = MAX(1, (int)lround((end.column - first.column) * pixels_per_cell));
  const int height = MAX(1, (int)lround((end.row - first.row) * pixels_per_cell));
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  fill_image(drawing, image);

  const CaromRect near = carom_maze_layout_get_rect(&drawing->layout, first);
  const CaromRect far = carom_maze_layout_get_rect(&drawing->layout, end);
  cairo_save(cr);
  cairo_translate(cr, near.x, near.y);
  cairo_scale(cr, (far.x - near.x) / width, (far.y - near.y) / height);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle(cr, 0, 0, width, height);
  cairo_fill(cr);
  cairo_restore(cr);
  cairo_surface_destroy(image);
}

void carom_maze_draw_ground(const CaromMazeDrawing *drawing) {
  const CaromRect shown = drawing->layout.shown;
  if (shown.width < 1 || shown.height < 1)
    carom_painter_fill_rect(drawing->painter, carom_rect_grow(shown, 0.5), 0,
                            drawing->painter->palette->wall);
  else if (drawing->detailed || drawing->painter->vector)
    draw_rectangles(drawing);
  else
    draw_image(drawing);
}
