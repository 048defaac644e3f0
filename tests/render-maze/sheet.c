#include "sheet.h"

#include <string.h>

static void hear_text(const char *text, CaromRect box, void *data) {
  Sheet *sheet = data;
  g_ptr_array_add(sheet->texts, g_strdup(text));
  g_array_append_val(sheet->boxes, box);
}

Sheet *sheet_new(int width, int height, CaromStyle style, double scale) {
  Sheet *sheet = g_new0(Sheet, 1);
  sheet->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  sheet->area = (CaromRect){0, 0, width, height};
  sheet->texts = g_ptr_array_new_with_free_func(g_free);
  sheet->boxes = g_array_new(FALSE, FALSE, sizeof(CaromRect));
  carom_painter_init(&sheet->painter, cairo_create(sheet->image), style, scale);
  sheet->painter.text_listener = hear_text;
  sheet->painter.listener_data = sheet;
  carom_painter_fill_rect(&sheet->painter, sheet->area, 0, sheet->painter.palette->paper);
  return sheet;
}

void sheet_free(Sheet *sheet) {
  g_assert_cmpint(cairo_status(sheet->painter.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(sheet->painter.cr);
  carom_painter_clear(&sheet->painter);
  cairo_surface_destroy(sheet->image);
  g_ptr_array_unref(sheet->texts);
  g_array_unref(sheet->boxes);
  g_free(sheet);
}

bool sheet_has_color(const Sheet *sheet, CaromVec2 at, CaromColor color) {
  cairo_surface_flush(sheet->image);
  const uint32_t *pixels = (const void *)cairo_image_surface_get_data(sheet->image);
  const uint32_t pixel = pixels[(size_t)at.y * (size_t)sheet->area.width + (size_t)at.x];
  return fabs((pixel >> 16 & 255) - 255 * color.red) < 2 &&
         fabs((pixel >> 8 & 255) - 255 * color.green) < 2 &&
         fabs((pixel & 255) - 255 * color.blue) < 2;
}

unsigned sheet_count_color(const Sheet *sheet, CaromRect within, CaromColor color) {
  within = carom_rect_intersect(within, sheet->area);
  unsigned count = 0;
  for (int y = 0; y < (int)within.height; y++) {
    for (int x = 0; x < (int)within.width; x++)
      count += sheet_has_color(sheet, carom_vec2(within.x + x, within.y + y), color);
  }
  return count;
}

const char *sheet_get_text_at(const Sheet *sheet, CaromVec2 at) {
  for (guint i = sheet->texts->len; i-- > 0;) {
    if (carom_rect_contains(g_array_index(sheet->boxes, CaromRect, i), at))
      return sheet->texts->pdata[i];
  }
  return NULL;
}

bool sheet_has_text(const Sheet *sheet, const char *part) {
  for (guint i = 0; i < sheet->texts->len; i++) {
    if (strstr(sheet->texts->pdata[i], part))
      return true;
  }
  return false;
}

CaromSearch *search_new_sketch(const char *sketch, const char *solver, uint32_t steps) {
  const size_t pitch = strcspn(sketch, "/") + 1;
  g_autoptr(CaromMaze) maze =
      carom_maze_new((int32_t)((strlen(sketch) + 1) / pitch), (int32_t)pitch - 1);
  for (const char *symbol = sketch; *symbol; symbol++) {
    const size_t place = (size_t)(symbol - sketch);
    const CaromCell cell = {(int32_t)(place / pitch), (int32_t)(place % pitch)};
    if (*symbol == 'S')
      maze->start = cell;
    else if (*symbol == '#' || *symbol == 'G')
      maze->tiles[carom_maze_index(maze, cell)] =
          *symbol == '#' ? CAROM_TILE_WALL : CAROM_TILE_GOAL;
  }
  CaromSearch *search =
      carom_search_new(maze, carom_solver_find(solver), CAROM_ORDER_DEFAULT, CAROM_SEARCH_BUDGET);
  carom_search_run(search, steps);
  return search;
}
