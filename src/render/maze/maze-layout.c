#include "render/maze/maze-layout.h"

#define MARGIN 6.0
#define TOP_RULER_HEIGHT 22.0
#define DIGIT_WIDTH 8.0
/* A tiny maze would otherwise swell to a few huge squares. */
#define LARGEST_FITTED_CELL 150.0

static int32_t to_index(double world, double low, double high) {
  return (int32_t)CLAMP(world, low, high);
}

static CaromVec2 get_corner(const CaromMazeLayout *layout, CaromCell cell) {
  const CaromVec2 exact =
      carom_transform_to_pixels(&layout->transform, carom_vec2(cell.column, cell.row));
  return carom_vec2(round(exact.x), round(exact.y));
}

static void find_visible(CaromMazeLayout *layout, const CaromMaze *maze) {
  const CaromRect room = layout->transform.area;
  const CaromVec2 near = carom_vec2(room.x, room.y);
  const CaromVec2 far = carom_vec2(room.x + room.width, room.y + room.height);
  const CaromVec2 low = carom_transform_to_world(&layout->transform, near);
  const CaromVec2 high = carom_transform_to_world(&layout->transform, far);
  layout->visible = (CaromCellRange){
      {to_index(floor(low.y), 0, maze->rows), to_index(floor(low.x), 0, maze->columns)},
      {to_index(ceil(high.y), 0, maze->rows), to_index(ceil(high.x), 0, maze->columns)}};

  const CaromVec2 first = get_corner(layout, layout->visible.first);
  const CaromVec2 end = get_corner(layout, layout->visible.end);
  layout->shown =
      carom_rect_intersect((CaromRect){first.x, first.y, end.x - first.x, end.y - first.y}, room);
}

CaromMazeLayout carom_maze_layout_fit(const CaromMaze *maze, CaromRect area, CaromCamera camera,
                                      double scale) {
  const double digits = floor(log10(maze->rows)) + 1;
  const double left = (2 * MARGIN + digits * DIGIT_WIDTH) * scale, top = TOP_RULER_HEIGHT * scale;
  const CaromRect room = {round(area.x + left), round(area.y + top),
                          fmax(1, floor(area.width - left - 2 * MARGIN * scale)),
                          fmax(1, floor(area.height - top - MARGIN * scale))};

  double side = fmin(room.width / maze->columns, room.height / maze->rows);
  side = fmin(side, LARGEST_FITTED_CELL * scale);
  if (side > 8)
    side = floor(side); /* Equal cells look better than a filled panel. */
  const double width = room.width / side, height = room.height / side;
  const CaromRect world = {(maze->columns - width) / 2, (maze->rows - height) / 2, width, height};

  CaromMazeLayout layout = {.transform = carom_transform_fit(world, room, camera, false)};
  find_visible(&layout, maze);
  return layout;
}

CaromCell carom_maze_layout_find_cell(const CaromMazeLayout *layout, CaromVec2 pixel) {
  const double reach = 4 * CAROM_MAZE_MAX_SIDE;
  const CaromVec2 world = carom_transform_to_world(&layout->transform, pixel);
  return (CaromCell){to_index(floor(world.y), -reach, reach),
                     to_index(floor(world.x), -reach, reach)};
}

bool carom_maze_layout_hits(const CaromMazeLayout *layout, CaromVec2 pixel) {
  return carom_rect_contains(layout->shown, pixel) &&
         carom_cell_range_contains(layout->visible, carom_maze_layout_find_cell(layout, pixel));
}

CaromVec2 carom_maze_layout_get_centre(const CaromMazeLayout *layout, CaromCell cell) {
  return carom_transform_to_pixels(&layout->transform,
                                   carom_vec2(cell.column + 0.5, cell.row + 0.5));
}

CaromRect carom_maze_layout_get_rect(const CaromMazeLayout *layout, CaromCell cell) {
  const CaromVec2 near = get_corner(layout, cell);
  const CaromVec2 far = get_corner(layout, (CaromCell){cell.row + 1, cell.column + 1});
  return (CaromRect){near.x, near.y, far.x - near.x, far.y - near.y};
}

/* How far a span must move to lie within another. */
static double find_shift(double start, double length, double room_start, double room_length) {
  if (start < room_start)
    return room_start - start;
  return fmin(0, room_start + room_length - start - length);
}

CaromCamera carom_maze_layout_reveal(const CaromMazeLayout *layout, CaromCamera camera,
                                     CaromCell cell) {
  const CaromRect rect = carom_maze_layout_get_rect(layout, cell), room = layout->transform.area;
  const CaromVec2 shift = carom_vec2(find_shift(rect.x, rect.width, room.x, room.width),
                                     find_shift(rect.y, rect.height, room.y, room.height));
  return carom_camera_pan(camera, &layout->transform, shift);
}
