#include "support.h"

#include <string.h>

CaromRect canvas_get_area(const Canvas *canvas) {
  return (CaromRect){0, 0, cairo_image_surface_get_width(canvas->surface),
                     cairo_image_surface_get_height(canvas->surface)};
}

unsigned canvas_count_color_in(const Canvas *canvas, CaromRect within, CaromColor color) {
  within = carom_rect_intersect(within, carom_rect_grow(canvas_get_area(canvas), -1));
  unsigned count = 0;
  for (int y = 0; y < (int)within.height; y++) {
    for (int x = 0; x < (int)within.width; x++)
      count += canvas_has_color(canvas, carom_vec2(within.x + x, within.y + y), color, EXACTLY);
  }
  return count;
}

const char *canvas_get_text_at(const Canvas *canvas, CaromVec2 at) {
  for (guint i = canvas->texts->len; i-- > 0;) {
    if (carom_rect_contains(g_array_index(canvas->boxes, CaromRect, i), at))
      return canvas->texts->pdata[i];
  }
  return NULL;
}

bool canvas_has_text(const Canvas *canvas, const char *part) {
  for (guint i = 0; i < canvas->texts->len; i++) {
    if (strstr(canvas->texts->pdata[i], part))
      return true;
  }
  return false;
}

CaromSearch *search_new_sketch(const char *sketch, const char *solver, uint32_t steps) {
  const size_t pitch = strcspn(sketch, "/") + 1;
  g_autoptr(CaromMaze) plain =
      carom_maze_new((int32_t)((strlen(sketch) + 1) / pitch), (int32_t)pitch - 1);
  g_autoptr(CaromMaze) maze = carom_maze_copy_with_costs(plain);
  for (const char *symbol = sketch; *symbol; symbol++) {
    const size_t place = (size_t)(symbol - sketch);
    const CaromCell cell = {(int32_t)(place / pitch), (int32_t)(place % pitch)};
    if (*symbol == 'S')
      maze->start = cell;
    else if (g_ascii_isdigit(*symbol))
      carom_maze_set_cost(maze, cell, (unsigned)g_ascii_digit_value(*symbol));
    else if (*symbol == '#' || *symbol == 'G')
      maze->tiles[carom_maze_index(maze, cell)] =
          *symbol == '#' ? CAROM_TILE_WALL : CAROM_TILE_GOAL;
  }
  carom_maze_tidy_costs(maze);
  CaromSearch *search =
      carom_search_new(maze, carom_solver_find(solver), CAROM_ORDER_DEFAULT, CAROM_SEARCH_BUDGET);
  carom_search_run(search, steps);
  return search;
}
