/* What points at a cell: the search's look at a neighbour, and the window's highlights. */
#include "render/maze/maze-parts.h"

#define SMALLEST_FRAME 12.0
#define SMALLEST_BADGE 6.0
#define LARGEST_BADGE 15.0

/* A frame in two colours, which shows on walls and on open cells alike. */
static void draw_frame(const CaromMazeDrawing *drawing, CaromCell cell, CaromColor color,
                       double width) {
  const CaromPainter *painter = drawing->painter;
  if (!carom_cell_range_contains(drawing->layout.visible, cell))
    return;
  CaromRect rect = carom_maze_layout_get_rect(&drawing->layout, cell);
  rect = carom_rect_grow(rect, fmax(0, SMALLEST_FRAME * painter->scale - rect.width) / 2);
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
  draw_frame(drawing, probe.cell, refused ? palette->bad : palette->focus, 2.5);
  if (refused)
    draw_refusal(drawing, edge);
  else
    draw_heading(drawing, edge, ahead);
}

static void draw_spot(const CaromMazeDrawing *drawing, CaromHighlightKind kind, CaromCell cell) {
  const CaromPalette *palette = drawing->painter->palette;
  const CaromRect rect = carom_maze_layout_get_rect(&drawing->layout, cell);
  const CaromRect shown = carom_rect_intersect(rect, drawing->layout.shown);
  switch (kind) {
  case CAROM_HIGHLIGHT_LIT:
    carom_painter_fill_rect(drawing->painter, shown, 0,
                            carom_color_fade(palette->highlight_wash, 0.2));
    draw_frame(drawing, cell, palette->highlight, 4);
    break;
  case CAROM_HIGHLIGHT_POINTER:
    carom_painter_fill_rect(drawing->painter, shown, 0, carom_color_fade(palette->accent, 0.22));
    break;
  case CAROM_HIGHLIGHT_WRONG:
    draw_frame(drawing, cell, palette->bad, 3.5);
    draw_refusal(drawing, carom_vec2(shown.x + shown.width, shown.y));
    break;
  case CAROM_HIGHLIGHT_EXPECTED:
    draw_frame(drawing, cell, palette->good, 3.5);
    break;
  default:
    draw_frame(drawing, cell, palette->ink, 2.5);
  }
}

void carom_maze_draw_pointers(const CaromMazeDrawing *drawing) {
  draw_probe(drawing);
  for (CaromHighlightKind kind = 0; kind < CAROM_N_HIGHLIGHTS; kind++) {
    const CaromHighlight spot = drawing->panel->highlights[kind];
    if (spot.shown && carom_cell_range_contains(drawing->layout.visible, spot.cell))
      draw_spot(drawing, kind, spot.cell);
  }
}
