/* The cells' colours: rectangles where they can be told apart, and else an image. */
#include "render/maze/maze-parts.h"

CaromGround carom_ground_classify(const CaromSolver *solver, unsigned flags) {
  if (flags & CAROM_CELL_WALL)
    return CAROM_GROUND_WALL;
  if (flags & CAROM_CELL_ON_PATH)
    return CAROM_GROUND_PATH;
  if (flags & CAROM_CELL_WAITING)
    return CAROM_GROUND_QUEUED;
  if (flags & CAROM_CELL_ENTERED)
    return solver->backtracks ? CAROM_GROUND_DEAD_END : CAROM_GROUND_DONE;
  return CAROM_GROUND_OPEN;
}

static bool stands_on_goal(const CaromSearch *search) {
  return search->step == CAROM_STEP_GOAL;
}

CaromColor carom_search_get_path_color(const CaromSearch *search, const CaromPalette *palette) {
  return stands_on_goal(search) ? palette->good : palette->accent;
}

CaromColor carom_maze_get_ground_color(const CaromMazeDrawing *drawing, CaromGround ground) {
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
  carom_painter_fill(drawing->painter, carom_maze_get_ground_color(drawing, ground));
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

void carom_maze_draw_ground(const CaromMazeDrawing *drawing) {
  const CaromRect shown = drawing->layout.shown;
  if (shown.width < 1 || shown.height < 1)
    carom_painter_fill_rect(drawing->painter, carom_rect_grow(shown, 0.5), 0,
                            drawing->painter->palette->wall);
  else if (drawing->detailed || drawing->painter->vector)
    draw_rectangles(drawing);
  else
    carom_maze_draw_image(drawing);
}
