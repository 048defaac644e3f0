/* Small cells as an image: a pixel for each, or for each square block of them. A block's side is a
 * power of two, because a maze's walls repeat every second cell and other sides would show bands.
 */
#include "render/maze/maze-parts.h"

#include <string.h>

#define N_FLAG_VALUES 256
/* A colour's channels lie side by side in 64 bits, with room to add up the largest block. */
#define CHANNEL_BITS 21
#define CHANNEL_MASK ((1U << CHANNEL_BITS) - 1)
#define LARGEST_BLOCK 64

/* All that the pixels depend on besides the cells' flags. */
typedef struct {
  uint64_t colors[N_FLAG_VALUES]; /* for each value of the flags */
  int32_t rows, columns, block;
} Recipe;

struct CaromMazeImage {
  Recipe recipe;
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

static void write_recipe(const CaromMazeDrawing *drawing, Recipe *recipe) {
  const CaromCellRange visible = drawing->layout.visible;
  uint64_t grounds[CAROM_GROUND_QUEUED + 1];
  for (CaromGround ground = 0; ground <= CAROM_GROUND_QUEUED; ground++)
    grounds[ground] = pack(carom_maze_get_ground_color(drawing, ground));
  for (unsigned flags = 0; flags < N_FLAG_VALUES; flags++)
    recipe->colors[flags] = grounds[carom_ground_classify(drawing->panel->search->solver, flags)];
  recipe->rows = visible.end.row - visible.first.row;
  recipe->columns = visible.end.column - visible.first.column;

  double across = drawing->side * drawing->painter->density, down = 0;
  cairo_user_to_device_distance(drawing->painter->cr, &across, &down);
  for (recipe->block = 1; recipe->block < LARGEST_BLOCK && recipe->block * hypot(across, down) < 1;)
    recipe->block *= 2;
}

/* True if the surface is a new one, with nothing on it. */
static bool follow_recipe(CaromMazeImage *image, const Recipe *recipe) {
  const Recipe *old = &image->recipe;
  if (old->rows == recipe->rows && old->columns == recipe->columns && old->block == recipe->block &&
      memcmp(old->colors, recipe->colors, sizeof old->colors) == 0)
    return false;
  image->recipe = *recipe;
  image->flags = g_realloc_n(image->flags, (gsize)recipe->rows, (gsize)recipe->columns);
  cairo_surface_destroy(image->surface);
  image->surface =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, count_blocks(recipe->columns, recipe->block),
                                 count_blocks(recipe->rows, recipe->block));
  return true;
}

/* The path wins any block that it crosses: averaged, it would fade away. */
static void paint_line(const Recipe *recipe, const uint8_t *flags, int32_t rows, uint32_t *pixels) {
  const uint32_t path = average(recipe->colors[CAROM_CELL_ON_PATH], 1);
  for (int32_t left = 0; left < recipe->columns; left += recipe->block) {
    const int32_t columns = MIN(recipe->block, recipe->columns - left);
    uint64_t sum = 0;
    unsigned any = 0;
    for (int32_t row = 0; row < rows; row++) {
      const uint8_t *cells = flags + (ptrdiff_t)row * recipe->columns + left;
      for (int32_t column = 0; column < columns; column++) {
        sum += recipe->colors[cells[column]];
        any |= cells[column];
      }
    }
    *pixels++ = any & CAROM_CELL_ON_PATH ? path : average(sum, (uint32_t)(rows * columns));
  }
}

static void update(CaromMazeImage *image, const CaromMazeDrawing *drawing) {
  Recipe recipe;
  write_recipe(drawing, &recipe);
  const bool blank = follow_recipe(image, &recipe);
  const CaromCell first = drawing->layout.visible.first;
  const size_t pitch = (size_t)recipe.columns;

  cairo_surface_flush(image->surface);
  uint8_t *line = cairo_image_surface_get_data(image->surface);
  for (int32_t top = 0; top < recipe.rows; top += recipe.block) {
    const int32_t rows = MIN(recipe.block, recipe.rows - top);
    bool stale = blank;
    for (int32_t row = top; row < top + rows; row++) {
      const uint8_t *now = carom_search_get_row(drawing->panel->search, first.row + row);
      uint8_t *kept = image->flags + (size_t)row * pitch;
      stale = stale || memcmp(kept, now + first.column, pitch) != 0;
      if (stale)
        memcpy(kept, now + first.column, pitch);
    }
    if (stale)
      paint_line(&recipe, image->flags + (size_t)top * pitch, rows, (uint32_t *)(void *)line);
    line += cairo_image_surface_get_stride(image->surface);
  }
  cairo_surface_mark_dirty(image->surface);
}

void carom_maze_draw_image(const CaromMazeDrawing *drawing) {
  g_autoptr(CaromMazeImage) own = NULL;
  CaromMazeImage *image = drawing->panel->image;
  if (!image)
    image = own = carom_maze_image_new();
  update(image, drawing);

  cairo_t *cr = drawing->painter->cr;
  const CaromRect near =
      carom_maze_layout_get_rect(&drawing->layout, drawing->layout.visible.first);
  const CaromRect far = carom_maze_layout_get_rect(&drawing->layout, drawing->layout.visible.end);
  const double width = (double)image->recipe.columns / image->recipe.block;
  const double height = (double)image->recipe.rows / image->recipe.block;
  cairo_save(cr);
  cairo_rectangle(cr, near.x, near.y, far.x - near.x, far.y - near.y);
  cairo_translate(cr, near.x, near.y);
  cairo_scale(cr, (far.x - near.x) / width, (far.y - near.y) / height);
  cairo_set_source_surface(cr, image->surface, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_fill(cr);
  cairo_restore(cr);
}
