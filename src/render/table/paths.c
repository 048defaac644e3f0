/* Where the balls have been and where they will go: trails, the strobe picture and the preview. */
#include "render/table/parts.h"
#include "timeline/collision/preview.h"
#include "timeline/collision/trails.h"

/* Trails fade with age, and end, so that a long run does not scribble the table over. Lengths are
 * in widths of the view. */
#define FULL_LENGTH 1.0
#define FADING_LENGTH 2.0
#define N_SHADES 6
#define MAX_CORNERS 400
#define N_AVOIDED 3      /* of the latest stretches, which labels keep off */
#define MAX_PICTURES 240 /* of the strobe, among all balls */

static CaromVec2 get_pixel(const CaromSheet *sheet, const GArray *points, guint index) {
  return carom_sheet_to_pixels(sheet, g_array_index(points, CaromVec2, index));
}

/* Goes back along a path from its end. */
typedef struct {
  const GArray *points;
  guint left; /* points that still lie behind */
  CaromVec2 at;
} Walk;

static Walk start_walk(const CaromSheet *sheet, const GArray *points) {
  return (Walk){points, points->len - 1, get_pixel(sheet, points, points->len - 1)};
}

/* Adds so many pixels of the path to cairo's. */
static void trace_walk(const CaromSheet *sheet, Walk *walk, double length) {
  cairo_t *cr = sheet->painter->cr;
  CaromRect reach = carom_rect_grow(sheet->area, 8 * sheet->scale);
  bool joined = false;
  while (walk->left > 0 && length > 0 && walk->points->len - walk->left <= MAX_CORNERS) {
    CaromVec2 from = walk->at, next = get_pixel(sheet, walk->points, walk->left - 1);
    double distance = carom_vec2_distance(from, next);
    if (distance <= length)
      walk->left--;
    else
      next = carom_vec2_add_scaled(from, carom_vec2_sub(next, from), length / distance);
    length -= distance;
    walk->at = next;
    if (carom_rect_clip_segment(reach, &from, &next)) {
      if (!joined)
        cairo_move_to(cr, from.x, from.y);
      cairo_line_to(cr, next.x, next.y);
    }
    joined = carom_rect_contains(reach, walk->at);
  }
}

static void draw_trail(const CaromSheet *sheet, uint32_t ball, const GArray *points) {
  CaromColor color = carom_sheet_get_color(sheet, ball);
  bool few = sheet->n_balls <= CAROM_FEW_BALLS || carom_sheet_is_chosen(sheet, ball);
  double width = few && !sheet->beneath ? 2.6 : 1.5, unit = sheet->area.width * (few ? 1 : 0.2);
  Walk walk = start_walk(sheet, points);
  cairo_t *cr = sheet->painter->cr;
  for (guint i = points->len - 1; few && i > 0 && i + N_AVOIDED >= points->len; i--)
    carom_labels_avoid(sheet->labels, get_pixel(sheet, points, i), get_pixel(sheet, points, i - 1),
                       0);
  carom_painter_set_dashes(sheet->painter, sheet->beneath ? width : 0);
  cairo_set_line_width(cr, width * sheet->scale);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
  for (int shade = 0; shade <= N_SHADES && walk.left > 0; shade++) {
    trace_walk(sheet, &walk, unit * (shade == 0 ? FULL_LENGTH : FADING_LENGTH / N_SHADES));
    double opacity =
        (sheet->beneath || sheet->crowded ? 0.85 : 0.5) * (1 - shade / (N_SHADES + 1.0));
    carom_painter_set_color(sheet->painter, carom_color_fade(color, opacity));
    cairo_stroke(cr);
  }
  carom_painter_set_dashes(sheet->painter, 0);
  if (walk.left == 0 && few)
    carom_draw_dot(sheet, walk.at, 3.5 * sheet->scale, color);
}

void carom_draw_trails(const CaromSheet *sheet) {
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  /* The run beneath keeps no record of the top panel's observer, so it cannot be carried along. */
  if (sheet->beneath && sheet->ride.kind != CAROM_RIDE_TABLE)
    return;
  for (uint32_t i = 0; i < sheet->n_featured; i++) {
    uint32_t ball = sheet->featured[i];
    carom_timeline_list_trail(sheet->panel->timeline, sheet->index, sheet->ride, ball, points);
    if (points->len > 1)
      draw_trail(sheet, ball, points);
  }
}

static void draw_pictures(const CaromSheet *sheet, uint32_t ball, const GArray *points,
                          guint most) {
  CaromColor color = carom_sheet_get_color(sheet, ball);
  double radius = carom_sheet_get_radius(sheet, ball);
  CaromVec2 newer = carom_sheet_get_centre(sheet, ball);
  for (guint age = 0; age < MIN(points->len, most); age++) {
    CaromVec2 at = get_pixel(sheet, points, points->len - 1 - age);
    if (carom_vec2_distance(at, newer) < 0.5)
      continue;
    double opacity = fmin(1, 2 - 2.0 * age / most);
    carom_draw_dot(sheet, at, radius, carom_color_fade(color, 0.07 * opacity));
    carom_draw_ring(sheet, at, radius, 1, carom_color_fade(color, 0.45 * opacity));
    carom_draw_dot(sheet, at, fmin(2.2 * sheet->scale, radius), carom_color_fade(color, opacity));
    newer = at;
  }
}

void carom_draw_strobe(const CaromSheet *sheet) {
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  for (uint32_t i = 0; i < sheet->n_featured; i++) {
    carom_timeline_list_strobe(sheet->panel->timeline, sheet->index, sheet->ride,
                               sheet->featured[i], points);
    draw_pictures(sheet, sheet->featured[i], points, MAX_PICTURES / MAX(sheet->n_featured, 8));
  }
}

void carom_draw_preview(const CaromSheet *sheet) {
  g_autoptr(CaromPreview) preview = carom_preview_new(sheet->panel->timeline->scene, sheet->index);
  for (guint i = 0; i < preview->paths->len; i++) {
    const CaromPreviewPath *path = &g_array_index(preview->paths, CaromPreviewPath, i);
    CaromColor color = carom_color_fade(carom_sheet_get_color(sheet, path->ball), 0.75);
    if (path->points->len > 1 && (path->hits || sheet->n_balls <= CAROM_SEVERAL_BALLS ||
                                  carom_sheet_is_chosen(sheet, path->ball))) {
      Walk walk = start_walk(sheet, path->points);
      trace_walk(sheet, &walk, INFINITY);
      carom_painter_set_dashes(sheet->painter, 1.8);
      carom_painter_stroke(sheet->painter, 1.8, color);
      carom_painter_set_dashes(sheet->painter, 0);
    }
    if (path->hits) {
      CaromVec2 at = carom_sheet_to_pixels(sheet, path->contact);
      double radius = carom_sheet_get_radius(sheet, path->ball);
      carom_draw_dot(sheet, at, radius, carom_color_fade(color, 0.14));
      carom_draw_ring(sheet, at, radius, 1.2, color);
    }
  }
}
