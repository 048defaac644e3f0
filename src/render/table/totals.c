/* The total momentum and kinetic energy below the table, and the verdict on them. Its height
 * depends on the width alone, so that the table stands still as the numbers change. */
#include "base/language.h"
#include "render/table/parts.h"
#include "timeline/collision/verdict.h"

#define ROW_HEIGHT 25.0
#define GAP 4.0 /* above and below the rows */
#define SIDE 4.0
#define ONE_ROW_WIDTH 410.0
#define TITLE_WIDTH 230.0 /* of a panel's name, when two lie over each other */
#define NUMBER_GAP 16.0
#define PILL_TEXT 13.0
#define PILL_EXTRA 36.0 /* its padding and its sign */

static bool takes_one_row(const CaromPainter *painter, const CaromTablePanel *panel) {
  double title = carom_panel_is_overlaid(panel) ? TITLE_WIDTH : 0;
  return panel->area.width >= (ONE_ROW_WIDTH + title) * painter->scale;
}

double carom_get_totals_height(const CaromPainter *painter, const CaromTablePanel *panel) {
  int rows = (takes_one_row(painter, panel) ? 1 : 2) * (carom_panel_is_overlaid(panel) ? 2 : 1);
  double height = (2 * GAP + rows * ROW_HEIGHT) * painter->scale;
  return panel->bare ? 0 : fmin(height, 0.45 * panel->area.height);
}

/* Texts in a row too small for them are drawn by a smaller painter. It shrinks in steps, so that
 * they do not shiver as digits change. */
static CaromPainter shrink(const CaromPainter *painter, double wanted, double room) {
  CaromPainter smaller = *painter;
  if (wanted > room)
    smaller.scale *= fmax(floor(20 * room / wanted) / 20, 0.05);
  return smaller;
}

static double measure(const CaromPainter *painter, const char *text, double size) {
  CaromTextStyle style = {.size = size, .bold = true};
  return carom_painter_measure_text(painter, text, carom_vec2(0, 0), &style).width;
}

/* A tick, a cross or an "i", so that colour is not the only signal. */
static void draw_sign(const CaromPainter *painter, CaromVec2 at, CaromTone tone, CaromColor color) {
  static const CaromArrow tick[] = {{{-4.5, 0.5}, {-1.5, 3.5}}, {{-1.5, 3.5}, {4.5, -4}}};
  static const CaromArrow cross[] = {{{-3.5, -3.5}, {3.5, 3.5}}, {{-3.5, 3.5}, {3.5, -3.5}}};
  static const CaromArrow remark[] = {{{0, -4.6}, {0, -4.3}}, {{0, -0.8}, {0, 4.5}}};
  const CaromArrow *strokes = tone == CAROM_TONE_GOOD      ? tick
                              : tone == CAROM_TONE_WARNING ? cross
                                                           : remark;
  for (size_t i = 0; i < G_N_ELEMENTS(tick); i++)
    carom_painter_draw_line(painter, carom_vec2_add_scaled(at, strokes[i].from, painter->scale),
                            carom_vec2_add_scaled(at, strokes[i].to, painter->scale), 2, color);
}

static double measure_pill(const CaromPainter *painter, const CaromVerdict *verdict) {
  return verdict->label == NULL
             ? 0
             : measure(painter, verdict->label, PILL_TEXT) + PILL_EXTRA * painter->scale;
}

/* `align` is 0 at the left of the row and 1 at its right. */
static void draw_pill(const CaromPainter *full, CaromRect row, const CaromVerdict *verdict,
                      double align) {
  if (verdict->label == NULL)
    return;
  CaromPainter painter = shrink(full, measure_pill(full, verdict), row.width);
  const CaromPalette *palette = painter.palette;
  CaromColor ink = palette->accent, wash = palette->accent_wash;
  if (verdict->tone == CAROM_TONE_GOOD || verdict->tone == CAROM_TONE_WARNING) {
    ink = verdict->tone == CAROM_TONE_GOOD ? palette->good : palette->bad;
    wash = verdict->tone == CAROM_TONE_GOOD ? palette->good_wash : palette->bad_wash;
  }
  double width = measure_pill(&painter, verdict), height = (ROW_HEIGHT - 2) * painter.scale;
  CaromVec2 left = {row.x + align * (row.width - width), carom_rect_centre(row).y};
  carom_painter_fill_rect(&painter, (CaromRect){left.x, left.y - height / 2, width, height},
                          ROW_HEIGHT, wash);
  draw_sign(&painter, carom_vec2(left.x + 14 * painter.scale, left.y), verdict->tone, ink);
  CaromTextStyle style = {.size = PILL_TEXT, .bold = true, .color = ink, .anchor = {0, 0.5}};
  carom_painter_draw_text(&painter, verdict->label, carom_vec2(left.x + 25 * painter.scale, left.y),
                          &style);
}

typedef struct {
  char momentum[160], energy[160];
} Numbers;

static Numbers get_numbers(const CaromSheet *sheet) {
  CaromMotion total = carom_frame_get_total(sheet->frame, &sheet->observer);
  Numbers numbers;
  g_snprintf(numbers.momentum, sizeof numbers.momentum, "p = %s",
             carom_table_format_vector(sheet->panel, total.momentum, CAROM_QUANTITY_MOMENTUM).text);
  g_snprintf(
      numbers.energy, sizeof numbers.energy, "Eₖ = %s",
      carom_quantity_format(total.energy, CAROM_QUANTITY_ENERGY, sheet->view->collision.digits)
          .text);
  return numbers;
}

/* The energy stands at a tab stop. */
static double get_energy_indent(const CaromPainter *painter, const Numbers *numbers) {
  double gap = NUMBER_GAP * painter->scale;
  return (ceil(measure(painter, numbers->momentum, 0) / gap + 0.7)) * gap;
}

static double measure_numbers(const CaromPainter *painter, const Numbers *numbers) {
  return get_energy_indent(painter, numbers) + measure(painter, numbers->energy, 0) +
         NUMBER_GAP * painter->scale / 2;
}

static void draw_numbers(const CaromPainter *full, CaromRect row, const Numbers *numbers) {
  CaromPainter painter = shrink(full, measure_numbers(full, numbers), row.width);
  CaromTextStyle style = {.bold = true, .anchor = {0, 0.5}};
  CaromVec2 at = {row.x, carom_rect_centre(row).y};
  carom_painter_draw_text(&painter, numbers->momentum, at, &style);
  at.x += get_energy_indent(full, numbers) * painter.scale / full->scale;
  carom_painter_draw_text(&painter, numbers->energy, at, &style);
}

/* A key to which run is which: a solid ball or an outline, and the panel's name. */
static void draw_title(const CaromSheet *sheet, const CaromPainter *painter, CaromRect row) {
  double radius = 7 * painter->scale, indent = 3 * radius;
  CaromVec2 at = {row.x + radius + painter->scale, carom_rect_centre(row).y};
  CaromColor color = sheet->palette->series[0];
  carom_draw_dot(sheet, at, radius, carom_color_fade(color, sheet->beneath ? 0.13 : 1));
  if (sheet->beneath)
    carom_draw_dashed_ring(sheet, at, radius, 1.5, color);
  g_autofree char *title = carom_scene_dup_panel_title(sheet->panel->timeline->scene, sheet->index);
  CaromTextStyle style = {
      .size = 14, .anchor = {0, 0.5}, .max_width = fmax(row.width - indent - radius, 1)};
  carom_painter_draw_text(painter, title, carom_vec2(row.x + indent, at.y), &style);
}

/* Cuts so much off the left of a row, and returns it. */
static CaromRect take(CaromRect *row, double width) {
  CaromRect taken = {row->x, row->y, width, row->height};
  row->x += width;
  row->width -= width;
  return taken;
}

void carom_draw_totals(const CaromSheet *sheet) {
  bool overlaid = carom_panel_is_overlaid(sheet->panel);
  bool one_row = takes_one_row(sheet->painter, sheet->panel);
  int rows = one_row ? 1 : 2, all_rows = overlaid ? 2 * rows : rows;
  CaromRect area = sheet->layout.totals;
  CaromPainter painter =
      shrink(sheet->painter, (2 * GAP + all_rows * ROW_HEIGHT) * sheet->scale - 1e-6, area.height);
  double height = ROW_HEIGHT * painter.scale, side = SIDE * painter.scale;
  CaromRect row = {area.x + side, area.y + GAP * painter.scale, area.width - 2 * side, height};
  if (overlaid)
    row.y += sheet->index * rows * height;

  Numbers numbers = get_numbers(sheet);
  CaromVerdict verdict = {0};
  if (sheet->overlay->predict != CAROM_PREDICT_HIDDEN && sheet->n_balls > 0)
    verdict = carom_frame_judge(sheet->frame);
  if (carom_verdict_is_premature(&verdict, sheet->frame))
    verdict.label = NULL;
  /* A ball that is ridden is no inertial frame: its totals jump although nothing is lost. */
  g_autofree char *qualified = NULL;
  if (verdict.label != NULL && sheet->ride.kind == CAROM_RIDE_BALL)
    /* Translators: %s is a verdict such as "p conserved", which holds in the table's frame. */
    verdict.label = qualified = g_strdup_printf(_("Table’s frame: %s"), verdict.label);
  if (one_row) {
    if (overlaid)
      draw_title(sheet, &painter, take(&row, TITLE_WIDTH * painter.scale));
    double wanted = measure_numbers(&painter, &numbers), pill = measure_pill(&painter, &verdict);
    double share = fmin(row.width / (wanted + pill), 1);
    draw_numbers(&painter, take(&row, share * wanted), &numbers);
    draw_pill(&painter, row, &verdict, 1);
    return;
  }
  CaromRect second = {row.x, row.y + height, row.width, height};
  draw_numbers(&painter, overlaid ? second : row, &numbers);
  if (overlaid)
    draw_title(sheet, &painter, take(&row, 0.45 * row.width));
  draw_pill(&painter, overlaid ? row : second, &verdict, overlaid ? 1 : 0);
}
