#include "render/maze/maze-marks.h"

#include "render/maze/maze-cells.h"

#include <glib/gi18n.h>
#include <string.h>

/* Shares of a cell's side. */
#define DISC_RADIUS 0.35
#define CURRENT_RADIUS 0.43
#define STAR_RADIUS 0.38
#define PATH_WIDTH 0.11

/* In pixels. */
#define SMALLEST_TEXT 8.5
#define SMALLEST_DISC 6.5
#define SMALLEST_LANDMARK 5.0
#define SMALLEST_OUTLINE 12.0
#define SMALLEST_BADGE 6.0
#define LARGEST_BADGE 15.0

/* An outline in two colours, which shows on walls and on open cells alike. */

/* Where cells are too small for marks, a maze strewn with goals would vanish under their stars. */
#define MAX_SMALL_STARS 64

#define STAR_POINTS 5
#define STAR_WAIST 0.48

static const CaromColor GOLD = {0.98, 0.75, 0.12, 1};

void carom_draw_star(const CaromPainter *painter, CaromVec2 centre, double radius) {
  cairo_new_path(painter->cr);
  for (int i = 0; i < 2 * STAR_POINTS; i++) {
    const double reach = i % 2 ? STAR_WAIST * radius : radius, angle = i * G_PI / STAR_POINTS;
    cairo_line_to(painter->cr, centre.x + reach * sin(angle), centre.y - reach * cos(angle));
  }
  cairo_close_path(painter->cr);
  const CaromPalette *palette = painter->palette;
  carom_painter_set_color(painter, palette->style == CAROM_STYLE_PRINT ? palette->paper : GOLD);
  cairo_fill_preserve(painter->cr);
  carom_painter_stroke(painter, fmax(1, radius / 14) / painter->scale, palette->highlight);
}

void carom_draw_cross(const CaromPainter *painter, CaromVec2 centre, double radius,
                      CaromColor color) {
  for (int slope = -1; slope <= 1; slope += 2) {
    cairo_move_to(painter->cr, centre.x - radius, centre.y - slope * radius);
    cairo_line_to(painter->cr, centre.x + radius, centre.y + slope * radius);
  }
  carom_painter_stroke(painter, fmax(1, radius / 2.6) / painter->scale, color);
}

void carom_draw_move(const CaromPainter *painter, CaromVec2 centre, double radius,
                     const CaromMove *move, CaromColor color) {
  const CaromVec2 ahead = carom_vec2_unit(carom_vec2(move->offset.column, move->offset.row));
  const CaromVec2 tip = carom_vec2_add_scaled(centre, ahead, radius);
  const CaromVec2 neck = carom_vec2_add_scaled(centre, ahead, 0.25 * radius);
  const CaromVec2 aside = carom_vec2_perpendicular(ahead);
  const CaromVec2 ends[] = {carom_vec2_add_scaled(centre, ahead, -radius),
                            carom_vec2_add_scaled(neck, aside, 0.7 * radius),
                            carom_vec2_add_scaled(neck, aside, -0.7 * radius)};
  for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
    cairo_move_to(painter->cr, tip.x, tip.y);
    cairo_line_to(painter->cr, ends[i].x, ends[i].y);
  }
  carom_painter_stroke(painter, fmax(1, 0.28 * radius) / painter->scale, color);
}

/* Marks */

typedef void (*CellFunc)(const CaromMazeDrawing *drawing, CaromCell cell, CaromCellState state);

/* Also the cells just out of view, whose lines reach into it. */
static void visit_cells(const CaromMazeDrawing *drawing, CellFunc visit) {
  const CaromSearch *search = drawing->panel->search;
  const CaromCellRange visible = drawing->layout.visible;
  for (int32_t row = visible.first.row - 1; row <= visible.end.row; row++) {
    for (int32_t column = visible.first.column - 1; column <= visible.end.column; column++) {
      const CaromCell cell = {row, column};
      if (carom_maze_get_tile(search->maze, cell) != CAROM_TILE_WALL)
        visit(drawing, cell, carom_search_get_cell_state(search, cell));
    }
  }
}

static void stroke(const CaromMazeDrawing *drawing, double share, CaromColor color) {
  const CaromPainter *painter = drawing->painter;
  carom_painter_stroke(painter, fmax(1, share * drawing->side) / painter->scale, color);
}

/* The part of the line from a cell's centre to its parent's that is `trim` away from both. */
static void trace_link(const CaromMazeDrawing *drawing, CaromCell cell, double trim) {
  const CaromSearch *search = drawing->panel->search;
  if (carom_cell_equal(cell, search->maze->start))
    return;
  const CaromCell parent = carom_search_get_parent(search, cell);
  const CaromVec2 from = carom_maze_layout_get_centre(&drawing->layout, cell);
  const CaromVec2 along =
      carom_vec2_sub(carom_maze_layout_get_centre(&drawing->layout, parent), from);
  cairo_move_to(drawing->painter->cr, from.x + trim * along.x, from.y + trim * along.y);
  cairo_rel_line_to(drawing->painter->cr, (1 - 2 * trim) * along.x, (1 - 2 * trim) * along.y);
}

static void trace_path(const CaromMazeDrawing *drawing, CaromCell cell, CaromCellState state) {
  if (state == CAROM_CELL_STATE_PATH)
    trace_link(drawing, cell, 0);
}

/* Without marks a cell can be on the stack many times, and its parent is only the latest one. */
static void trace_stack(const CaromMazeDrawing *drawing) {
  const CaromSearch *search = drawing->panel->search;
  const uint32_t count = carom_search_count_items(search);
  const CaromRect reach = carom_rect_grow(drawing->layout.transform.area, drawing->side);
  cairo_new_path(drawing->painter->cr);
  for (uint32_t i = count - MIN(count, search->counts.size); i < count; i++) {
    const CaromCell cell = carom_search_get_item(search, i).cell;
    const CaromVec2 at =
        carom_rect_clamp(reach, carom_maze_layout_get_centre(&drawing->layout, cell));
    cairo_line_to(drawing->painter->cr, at.x, at.y);
  }
}

/* A queue has no path until the end, only the way back from each cell. */
static void trace_way_back(const CaromMazeDrawing *drawing, CaromCell cell, CaromCellState state) {
  if (state == CAROM_CELL_STATE_DONE || state == CAROM_CELL_STATE_WAITING)
    trace_link(drawing, cell, 0.38);
}

/* False if the cell has no number to show. An erased mark takes its depth with it. */
static bool get_number(const CaromMazePanel *panel, CaromCell cell, uint32_t *number) {
  const CaromCellState state = carom_search_get_cell_state(panel->search, cell);
  if (state == CAROM_CELL_STATE_OPEN)
    return false;
  const CaromCellCounts counts = carom_search_get_cell_counts(panel->search, cell);
  switch (panel->view->maze.numbers) {
  case CAROM_NUMBERS_DEPTH:
    *number = counts.depth;
    return state != CAROM_CELL_STATE_DEAD_END || !panel->search->solver->erases;
  case CAROM_NUMBERS_ORDER:
    *number = counts.order;
    return *number > 0;
  case CAROM_NUMBERS_ENTRIES:
    *number = counts.entries;
    return *number > 0;
  default:
    return false;
  }
}

/* In the middle of a cell, within `width`. False if it would be too small to read. */
static bool draw_label(const CaromMazeDrawing *drawing, CaromCell cell, const char *text,
                       double width, CaromColor color) {
  const double digit_width = 0.62; /* over the text's size */
  const double size =
      drawing->side * fmin(0.40, width / (digit_width * (double)g_utf8_strlen(text, -1)));
  if (size < SMALLEST_TEXT)
    return false;
  const CaromTextStyle style = {
      .size = size / drawing->painter->scale, .bold = true, .color = color, .anchor = {0.5, 0.5}};
  carom_painter_draw_text(drawing->painter, text,
                          carom_maze_layout_get_centre(&drawing->layout, cell), &style);
  return true;
}

static bool draw_number(const CaromMazeDrawing *drawing, CaromCell cell, double width,
                        CaromColor color) {
  uint32_t number = 0;
  if (!get_number(drawing->panel, cell, &number))
    return false;
  char text[16];
  g_snprintf(text, sizeof text, "%u", number);
  return draw_label(drawing, cell, text, width, color);
}

static void draw_disc(const CaromMazeDrawing *drawing, CaromCell cell) {
  const CaromPainter *painter = drawing->painter;
  const CaromVec2 centre = carom_maze_layout_get_centre(&drawing->layout, cell);
  const double radius = DISC_RADIUS * drawing->side;
  if (radius < SMALLEST_DISC || drawing->panel->view->maze.numbers == CAROM_NUMBERS_NONE)
    return;
  carom_painter_trace_circle(painter, centre, radius);
  carom_painter_set_color(painter, painter->palette->paper);
  cairo_fill_preserve(painter->cr);
  stroke(drawing, 0.045, carom_search_get_path_color(drawing->panel->search, painter->palette));
  draw_number(drawing, cell, 0.6, painter->palette->ink);
}

/* The more often a cell has been entered, the deeper its colour. */
static void draw_heat(const CaromMazeDrawing *drawing, CaromCell cell) {
  const CaromSearch *search = drawing->panel->search;
  const double entries = carom_search_get_cell_counts(search, cell).entries;
  const double share = log(fmax(1, entries)) / log(search->counts.entered + 2.0);
  carom_painter_fill_rect(drawing->painter, carom_maze_layout_get_rect(&drawing->layout, cell), 0,
                          carom_color_fade(drawing->painter->palette->focus, 0.4 * share));
}

static void draw_dead_end(const CaromMazeDrawing *drawing, CaromCell cell) {
  const CaromPalette *palette = drawing->painter->palette;
  const bool counted = drawing->panel->view->maze.numbers == CAROM_NUMBERS_ENTRIES;
  if (counted)
    draw_heat(drawing, cell);
  CaromVec2 centre = carom_maze_layout_get_centre(&drawing->layout, cell);
  double radius = 0.13;
  if (draw_number(drawing, cell, 0.86, counted ? palette->ink : palette->focus)) {
    centre = carom_vec2_add_scaled(centre, carom_vec2(0.35, -0.35), drawing->side);
    radius = 0.06;
  }
  carom_draw_cross(drawing->painter, centre, radius * drawing->side, palette->focus);
}

static void draw_waiting_ring(const CaromMazeDrawing *drawing, CaromCell cell) {
  const CaromPainter *painter = drawing->painter;
  const double radius = 0.4 * drawing->side, dash = G_PI * radius / 10;
  carom_painter_trace_circle(painter, carom_maze_layout_get_centre(&drawing->layout, cell), radius);
  cairo_set_dash(painter->cr, &dash, 1, 0);
  stroke(drawing, 0.035, painter->palette->highlight);
  cairo_set_dash(painter->cr, NULL, 0, 0);
}

static bool is_current(const CaromSearch *search, CaromCell cell) {
  return search->counts.steps > 0 && search->status != CAROM_SEARCH_NO_PATH &&
         carom_cell_equal(cell, carom_search_get_current(search)) &&
         carom_search_get_cell_state(search, cell) != CAROM_CELL_STATE_DEAD_END;
}

static void draw_cell(const CaromMazeDrawing *drawing, CaromCell cell, CaromCellState state) {
  const CaromMaze *maze = drawing->panel->search->maze;
  const CaromColor ink = drawing->painter->palette->ink;
  if (state == CAROM_CELL_STATE_WAITING)
    draw_waiting_ring(drawing, cell);
  if (carom_maze_get_tile(maze, cell) == CAROM_TILE_GOAL || carom_cell_equal(cell, maze->start) ||
      is_current(drawing->panel->search, cell))
    return;
  if (state == CAROM_CELL_STATE_PATH)
    draw_disc(drawing, cell);
  else if (state == CAROM_CELL_STATE_DEAD_END)
    draw_dead_end(drawing, cell);
  else if (state != CAROM_CELL_STATE_OPEN)
    draw_number(drawing, cell, state == CAROM_CELL_STATE_WAITING ? 0.66 : 0.8, ink);
}

/* The start, the goals and the current cell stay visible however small the cells are. */
static double get_landmark_radius(const CaromMazeDrawing *drawing, double share) {
  const double least = drawing->detailed ? 0 : SMALLEST_LANDMARK * drawing->painter->scale;
  return fmax(share * drawing->side, least * share / DISC_RADIUS);
}

/* Fills the path, with a rim that parts it from whatever lies beneath. */
static void fill_landmark(const CaromMazeDrawing *drawing, CaromColor color) {
  carom_painter_set_color(drawing->painter, color);
  cairo_fill_preserve(drawing->painter->cr);
  stroke(drawing, 0.03, drawing->painter->palette->paper);
}

static void draw_start(const CaromMazeDrawing *drawing) {
  const CaromPainter *painter = drawing->painter;
  const CaromCell start = drawing->panel->search->maze->start;
  const CaromVec2 centre = carom_maze_layout_get_centre(&drawing->layout, start);
  const double radius = get_landmark_radius(drawing, DISC_RADIUS + 0.02);
  const CaromColor ink = carom_color_get_ink(painter->palette->good);
  carom_painter_trace_rect(painter, carom_rect_grow((CaromRect){centre.x, centre.y, 0, 0}, radius),
                           0.35 * radius);
  fill_landmark(drawing, painter->palette->good);
  if (!draw_number(drawing, start, 0.62, ink))
    draw_label(drawing, start, C_("one letter on the start of a maze", "S"), 0.62, ink);
}

static void draw_current(const CaromMazeDrawing *drawing) {
  const CaromPainter *painter = drawing->painter;
  const CaromSearch *search = drawing->panel->search;
  const CaromCell cell = carom_search_get_current(search);
  if (!carom_cell_range_contains(drawing->layout.visible, cell) || !is_current(search, cell))
    return;
  const bool arrived = carom_maze_get_tile(search->maze, cell) == CAROM_TILE_GOAL;
  const CaromColor color = arrived ? painter->palette->good : painter->palette->focus;
  carom_painter_trace_circle(painter, carom_maze_layout_get_centre(&drawing->layout, cell),
                             get_landmark_radius(drawing, CURRENT_RADIUS + (arrived ? 0.03 : 0)));
  fill_landmark(drawing, color);
  if (!arrived)
    draw_number(drawing, cell, 0.72, carom_color_get_ink(color));
}

static void draw_goals(const CaromMazeDrawing *drawing) {
  const CaromMaze *maze = drawing->panel->search->maze;
  const CaromCellRange visible = drawing->layout.visible;
  unsigned n_drawn = 0;
  for (int32_t row = visible.first.row; row < visible.end.row; row++) {
    const uint8_t *tiles = maze->tiles + carom_maze_index(maze, (CaromCell){row, 0});
    const uint8_t *goal = tiles + visible.first.column, *end = tiles + visible.end.column;
    for (; (goal = memchr(goal, CAROM_TILE_GOAL, (size_t)(end - goal))); goal++) {
      if (!drawing->detailed && ++n_drawn > MAX_SMALL_STARS)
        return;
      const CaromCell cell = {row, (int32_t)(goal - tiles)};
      carom_draw_star(drawing->painter, carom_maze_layout_get_centre(&drawing->layout, cell),
                      get_landmark_radius(drawing, drawing->detailed ? STAR_RADIUS : 0.5));
    }
  }
}

void carom_maze_draw_marks(const CaromMazeDrawing *drawing) {
  const CaromSearch *search = drawing->panel->search;
  const CaromPalette *palette = drawing->painter->palette;
  if (drawing->detailed) {
    visit_cells(drawing, trace_way_back);
    stroke(drawing, 0.05, carom_color_fade(palette->accent, 0.7));
    visit_cells(drawing, trace_path);
    if (!search->solver->marks)
      trace_stack(drawing);
    stroke(drawing, fmax(PATH_WIDTH, 3 / drawing->side),
           carom_search_get_path_color(search, palette));
    visit_cells(drawing, draw_cell);
  }
  if (carom_cell_range_contains(drawing->layout.visible, search->maze->start) &&
      !is_current(search, search->maze->start))
    draw_start(drawing);
  draw_current(drawing);
  draw_goals(drawing);
}

/* Highlights */

static void draw_outline(const CaromMazeDrawing *drawing, CaromCell cell, CaromColor color,
                         double width) {
  const CaromPainter *painter = drawing->painter;
  if (!carom_cell_range_contains(drawing->layout.visible, cell))
    return;
  CaromRect rect = carom_maze_layout_get_rect(&drawing->layout, cell);
  rect = carom_rect_grow(rect, fmax(0, SMALLEST_OUTLINE * painter->scale - rect.width) / 2);
  rect = carom_rect_intersect(rect, carom_rect_grow(drawing->layout.transform.area, 2));
  carom_painter_trace_rect(painter, rect, 3 * painter->scale);
  carom_painter_stroke(painter, width + 2, painter->palette->paper);
  carom_painter_trace_rect(painter, rect, 3 * painter->scale);
  carom_painter_stroke(painter, width, color);
}

/* Returns its radius. */
static double draw_badge(const CaromMazeDrawing *drawing, CaromVec2 centre, CaromColor color) {
  const CaromPainter *painter = drawing->painter;
  const double radius = CLAMP(0.23 * drawing->side, SMALLEST_BADGE, LARGEST_BADGE * painter->scale);
  carom_painter_trace_circle(painter, centre, radius);
  carom_painter_set_color(painter, color);
  cairo_fill_preserve(painter->cr);
  carom_painter_stroke(painter, 1.5, painter->palette->paper);
  return radius;
}

static void draw_refusal(const CaromMazeDrawing *drawing, CaromVec2 centre) {
  const CaromColor color = drawing->painter->palette->bad;
  const double radius = draw_badge(drawing, centre, color);
  carom_draw_cross(drawing->painter, centre, 0.4 * radius, carom_color_get_ink(color));
}

static void draw_heading(const CaromMazeDrawing *drawing, CaromVec2 centre, CaromVec2 ahead) {
  const CaromPainter *painter = drawing->painter;
  const double radius = draw_badge(drawing, centre, painter->palette->focus);
  const CaromVec2 tip = carom_vec2_add_scaled(centre, ahead, 0.55 * radius);
  const CaromVec2 aside = carom_vec2_perpendicular(ahead);
  const CaromVec2 ends[] = {carom_vec2_add_scaled(centre, ahead, -0.55 * radius),
                            carom_vec2_add_scaled(centre, aside, 0.5 * radius),
                            carom_vec2_add_scaled(centre, aside, -0.5 * radius)};
  for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
    cairo_move_to(painter->cr, tip.x, tip.y);
    cairo_line_to(painter->cr, ends[i].x, ends[i].y);
  }
  carom_painter_stroke(painter, 0.2 * radius / painter->scale,
                       carom_color_get_ink(painter->palette->focus));
}

/* The badge sits on the edge between the two cells, so it shows even at the maze's border. */
static void draw_probe(const CaromMazeDrawing *drawing) {
  const CaromPalette *palette = drawing->painter->palette;
  const CaromProbe probe = carom_search_get_probe(drawing->panel->search);
  if (!probe.active || !drawing->detailed || carom_cell_equal(probe.from, probe.cell))
    return;
  const CaromVec2 ahead =
      carom_vec2(probe.cell.column - probe.from.column, probe.cell.row - probe.from.row);
  const CaromVec2 edge = carom_vec2_add_scaled(
      carom_maze_layout_get_centre(&drawing->layout, probe.from), ahead, drawing->side / 2);
  if (!carom_rect_contains(carom_rect_grow(drawing->layout.shown, 1), edge))
    return;
  const bool refused = probe.refusal != CAROM_REFUSAL_NONE;
  draw_outline(drawing, probe.cell, refused ? palette->bad : palette->focus, 2.5);
  if (refused)
    draw_refusal(drawing, edge);
  else
    draw_heading(drawing, edge, ahead);
}

static void draw_highlight(const CaromMazeDrawing *drawing, CaromHighlightKind kind,
                           CaromCell cell) {
  const CaromPalette *palette = drawing->painter->palette;
  const CaromRect rect = carom_maze_layout_get_rect(&drawing->layout, cell);
  const CaromRect shown = carom_rect_intersect(rect, drawing->layout.shown);
  switch (kind) {
  case CAROM_HIGHLIGHT_LIT:
    carom_painter_fill_rect(drawing->painter, shown, 0,
                            carom_color_fade(palette->highlight_wash, 0.2));
    draw_outline(drawing, cell, palette->highlight, 4);
    break;
  case CAROM_HIGHLIGHT_POINTER:
    carom_painter_fill_rect(drawing->painter, shown, 0, carom_color_fade(palette->accent, 0.22));
    break;
  case CAROM_HIGHLIGHT_WRONG:
    draw_outline(drawing, cell, palette->bad, 3.5);
    draw_refusal(drawing, carom_vec2(shown.x + shown.width, shown.y));
    break;
  case CAROM_HIGHLIGHT_EXPECTED:
    draw_outline(drawing, cell, palette->good, 3.5);
    break;
  default:
    draw_outline(drawing, cell, palette->ink, 2.5);
  }
}

void carom_maze_draw_highlights(const CaromMazeDrawing *drawing) {
  draw_probe(drawing);
  for (CaromHighlightKind kind = 0; kind < CAROM_N_HIGHLIGHTS; kind++) {
    const CaromHighlight highlight = drawing->panel->highlights[kind];
    if (highlight.shown && carom_cell_range_contains(drawing->layout.visible, highlight.cell))
      draw_highlight(drawing, kind, highlight.cell);
  }
}
