/* The order in which a collision panel is drawn. */
#include "render/table/parts.h"

static void draw_under_balls(const CaromSheet *sheet) {
  carom_draw_ground(sheet);
  if (carom_sheet_shows(sheet, CAROM_SHOW_AXES))
    carom_draw_axes(sheet);
  carom_draw_walls(sheet);
  if (carom_sheet_shows(sheet, CAROM_SHOW_STROBE))
    carom_draw_strobe(sheet);
  if (sheet->overlay->preview && sheet->overlay->predict != CAROM_PREDICT_HIDDEN)
    carom_draw_preview(sheet);
  carom_draw_contact_lines(sheet);
}

static void draw_arrows(const CaromSheet *sheet) {
  if (carom_sheet_shows(sheet, CAROM_SHOW_MOMENTUM))
    carom_draw_momenta(sheet);
  carom_draw_velocities(sheet);
}

/* `beneath` is NULL unless two panels lie over each other. */
static void draw_balls(const CaromSheet *sheet, const CaromSheet *beneath) {
  bool trails = carom_sheet_shows(sheet, CAROM_SHOW_TRAILS);
  if (beneath != NULL && trails)
    carom_draw_trails(beneath);
  if (trails && !sheet->crowded)
    carom_draw_trails(sheet);
  if (beneath != NULL)
    carom_draw_ball_outlines(beneath);
  /* The ring must neither hide a small neighbour nor be lost in a crowd. */
  if (!sheet->crowded)
    carom_draw_selection(sheet);
  carom_draw_balls(sheet);
  if (trails && sheet->crowded)
    carom_draw_trails(sheet);
  if (sheet->crowded)
    carom_draw_selection(sheet);
}

static void draw_over_balls(const CaromSheet *sheet, const CaromSheet *beneath) {
  if (carom_sheet_shows(sheet, CAROM_SHOW_CENTRE_OF_MASS))
    carom_draw_centre_of_mass(sheet);
  if (carom_sheet_shows(sheet, CAROM_SHOW_VALUES))
    carom_draw_values(sheet);
  carom_draw_contact_arrows(sheet);
  if (beneath != NULL)
    draw_arrows(beneath);
  draw_arrows(sheet);
  if (sheet->overlay->predict != CAROM_PREDICT_OFF)
    carom_draw_guesses(sheet);
  carom_draw_vectors(sheet);
  if (carom_sheet_shows(sheet, CAROM_SHOW_MEASURE))
    carom_draw_measure(sheet);
}

/* In the order in which they get room. */
static void draw_texts(const CaromSheet *sheet, const CaromSheet *beneath) {
  if (carom_sheet_shows(sheet, CAROM_SHOW_AXES))
    carom_draw_axis_numbers(sheet);
  carom_draw_notice(sheet);
  if (beneath != NULL)
    carom_draw_notice(beneath);
  carom_draw_badges(sheet);
  if (carom_sheet_shows(sheet, CAROM_SHOW_MOMENTUM_DIAGRAM))
    carom_draw_momentum_diagram(sheet);
  carom_draw_ball_names(sheet);
  if (beneath != NULL)
    carom_draw_ball_names(beneath);
  if (!carom_sheet_shows(sheet, CAROM_SHOW_AXES))
    carom_draw_scale_bar(sheet);
  carom_draw_pointers(sheet);
  carom_labels_flush(sheet->labels);
}

/* Whole pixels: cairo clips to any other rectangle through a mask, which is slow. */
static void clip_to(const CaromPainter *painter, CaromRect area) {
  double left = floor(area.x), top = floor(area.y);
  cairo_save(painter->cr);
  cairo_new_path(painter->cr);
  cairo_rectangle(painter->cr, left, top, ceil(area.x + area.width) - left,
                  ceil(area.y + area.height) - top);
  cairo_clip(painter->cr);
}

void carom_table_draw(const CaromPainter *painter, const CaromTablePanel *panel) {
  CaromSheet sheet = carom_sheet_make(painter, panel), other;
  g_auto(CaromLabels) labels;
  carom_labels_init(&labels, painter, sheet.area);
  sheet.labels = &labels;
  const CaromSheet *beneath = NULL;
  if (carom_panel_is_overlaid(panel)) {
    other = carom_sheet_make_beneath(&sheet);
    beneath = &other;
  }

  clip_to(painter, sheet.area);
  draw_under_balls(&sheet);
  draw_balls(&sheet, beneath);
  draw_over_balls(&sheet, beneath);
  cairo_restore(painter->cr);

  clip_to(painter, panel->area);
  if (panel->overlay.focused) {
    carom_painter_trace_rect(painter, carom_rect_grow(sheet.area, -painter->scale),
                             7 * painter->scale);
    carom_painter_stroke(painter, 2.5, painter->palette->accent);
  }
  draw_texts(&sheet, beneath);
  if (!panel->bare)
    carom_draw_totals(&sheet);
  if (!panel->bare && beneath != NULL)
    carom_draw_totals(beneath);
  cairo_restore(painter->cr);
}

static void draw_picture(const CaromPainter *painter, CaromRect area, CaromTimeline *timeline,
                         const CaromView *view, uint32_t panel, bool bare) {
  carom_table_draw(painter, &(CaromTablePanel){timeline, view, panel, area, bare});
}

const CaromPictureClass carom_table_picture = {draw_picture, carom_table_get_aspect};
