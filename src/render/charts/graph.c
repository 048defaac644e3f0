#include "render/charts/graph.h"

#include "base/language.h"
#include "base/number.h"
#include "render/labels.h"
#include "timeline/collision/panel-state.h"

/* With more, neither their colours nor the curves can be told apart. */
#define MAX_BALLS 6

/* A ball, or the total. */
typedef struct {
  uint32_t ball;
  char *name;
  CaromBallName symbol;             /* on its badge */
  char *color;                      /* the ball's own, or NULL */
  GArray *curves[CAROM_MAX_PANELS]; /* CaromVec2 of time and value; may be empty */
} Series;

struct CaromGraph {
  Series series[MAX_BALLS + 1];
  uint32_t n_series, n_panels;
  uint32_t solid_panel; /* the last, or the one on top where they lie over each other */
  char *panel_titles[CAROM_MAX_PANELS];
  char *title;  /* with the unit */
  char *remark; /* on what is left out, or NULL */
  double length;
  double low, high; /* of the values, with 0 between them; never equal */
  int digits;
};

static const struct {
  const char *name, *track_name, *unit;
  CaromGraphKind on_track;
} kinds[CAROM_N_GRAPHS] = {
    [CAROM_GRAPH_X] = {N_("Position x"), N_("Position"), "m", CAROM_GRAPH_X},
    [CAROM_GRAPH_Y] = {N_("Position y"), N_("Position"), "m", CAROM_GRAPH_X},
    [CAROM_GRAPH_VX] = {N_("Velocity x"), N_("Velocity"), "m/s", CAROM_GRAPH_VX},
    [CAROM_GRAPH_VY] = {N_("Velocity y"), N_("Velocity"), "m/s", CAROM_GRAPH_VX},
    [CAROM_GRAPH_SPEED] = {N_("Speed"), N_("Speed"), "m/s", CAROM_GRAPH_SPEED},
    [CAROM_GRAPH_PX] = {N_("Momentum x"), N_("Momentum"), "kg·m/s", CAROM_GRAPH_PX},
    [CAROM_GRAPH_PY] = {N_("Momentum y"), N_("Momentum"), "kg·m/s", CAROM_GRAPH_PX},
    [CAROM_GRAPH_ENERGY] = {N_("Kinetic energy"), N_("Kinetic energy"), "J", CAROM_GRAPH_ENERGY},
};

static const char *get_name(CaromGraphKind kind, bool track) {
  return _(track ? kinds[kind].track_name : kinds[kind].name);
}

CaromGraphKind carom_graph_kind_resolve(CaromGraphKind kind, bool track) {
  return track ? kinds[kind].on_track : kind;
}

CaromGraphChoices carom_graph_list_choices(CaromGraphKind shown, bool track) {
  CaromGraphChoices choices = {0};
  unsigned count = 0;
  for (CaromGraphKind kind = 0; kind < CAROM_N_GRAPHS; kind++) {
    if (carom_graph_kind_resolve(kind, track) != kind)
      continue;
    if (kind == carom_graph_kind_resolve(shown, track))
      choices.chosen = count;
    choices.kinds[count] = kind;
    choices.names[count++] = get_name(kind, track);
  }
  return choices;
}

char *carom_graph_kind_dup_title(CaromGraphKind kind, bool track) {
  return g_strdup_printf("%s (%s)", get_name(kind, track), kinds[kind].unit);
}

char *carom_graph_dup_series_name(const CaromScene *scene, CaromGraphKind kind, uint32_t ball) {
  if (ball != CAROM_SERIES_TOTAL)
    return g_strdup_printf(_("Ball %s"), carom_scene_get_ball_name(scene, ball).text);
  return g_strdup(kind >= CAROM_GRAPH_PX ? _("Total") : _("Centre of mass"));
}

/* Ends the curve with its value just before `until`. Within a column, which may have been thinned,
 * the next point could be the outcome of a collision: there the last value is held instead. */
static void cut_curve(GArray *curve, double until, double column) {
  guint count = curve->len;
  while (count > 0 && g_array_index(curve, CaromVec2, count - 1).x >= until * (1 - 1e-9))
    count--;
  if (count > 0 && count < curve->len) {
    CaromVec2 last = g_array_index(curve, CaromVec2, count - 1);
    CaromVec2 *next = &g_array_index(curve, CaromVec2, count++);
    double gap = next->x - last.x, share = gap > column ? (until - last.x) / gap : 0;
    *next = carom_vec2(until, last.y + share * (next->y - last.y));
  }
  g_array_set_size(curve, count);
}

static char *dup_panel_title(const CaromScene *scene, uint32_t panel) {
  g_autofree char *own = carom_scene_dup_panel_title(scene, panel);
  g_autofree char *other = carom_scene_dup_panel_title(scene, scene->n_panels - 1 - panel);
  if (scene->n_panels == 1 || !g_str_equal(own, other))
    return g_steal_pointer(&own);
  return g_strdup_printf(_("%s, panel %u"), own, panel + 1);
}

static void fit_range(CaromGraph *graph, const GArray *curve) {
  for (guint i = 0; i < curve->len; i++) {
    graph->low = fmin(graph->low, g_array_index(curve, CaromVec2, i).y);
    graph->high = fmax(graph->high, g_array_index(curve, CaromVec2, i).y);
  }
}

/* The centre of mass would tell a prediction how balls that stick move on. */
static bool hides_total(const CaromView *view) {
  return view->collision.graph >= CAROM_GRAPH_PX ? view->collision.hide_totals : view->predict;
}

static CaromGraph *new_graph(const CaromTimeline *timeline, const CaromView *view, double width,
                             double until, const uint32_t *balls, uint32_t count) {
  const CaromScene *scene = timeline->scene;
  CaromGraphKind kind =
      carom_graph_kind_resolve(view->collision.graph, scene->collision.table.track);
  CaromGraph *graph = g_new(CaromGraph, 1);
  *graph = (CaromGraph){.n_series = count,
                        .n_panels = scene->n_panels,
                        .solid_panel = view->collision.overlaid ? 0 : scene->n_panels - 1,
                        .title = carom_graph_kind_dup_title(kind, scene->collision.table.track),
                        .length = timeline->length,
                        .digits = view->collision.digits};
  for (uint32_t panel = 0; panel < graph->n_panels; panel++)
    graph->panel_titles[panel] = dup_panel_title(scene, panel);
  for (uint32_t i = 0; i < count; i++) {
    Series *series = &graph->series[i];
    series->ball = balls[i];
    series->symbol = balls[i] == CAROM_SERIES_TOTAL ? (CaromBallName){"Σ"}
                                                    : carom_scene_get_ball_name(scene, balls[i]);
    series->name = carom_graph_dup_series_name(scene, kind, balls[i]);
    if (balls[i] < scene->collision.balls->count)
      series->color = g_strdup(scene->collision.balls->tags[balls[i]].color);
    for (uint32_t panel = 0; panel < graph->n_panels; panel++) {
      GArray *curve = series->curves[panel] = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
      if (balls[i] == CAROM_SERIES_TOTAL && hides_total(view))
        continue;
      carom_timeline_list_series(timeline, panel, view->collision.reference_frames[panel], kind,
                                 balls[i], (uint32_t)fmax(width, 1), curve);
      cut_curve(curve, until, graph->length / fmax(width, 1));
      fit_range(graph, curve);
    }
  }
  if (graph->low == graph->high) {
    graph->low = -1;
    graph->high = 1;
  }
  return graph;
}

CaromGraph *carom_graph_new(const CaromTimeline *timeline, const CaromView *view, double width,
                            double until) {
  const CaromFollowed *followed = carom_timeline_get_followed(timeline);
  uint32_t n_balls = timeline->scene->collision.balls->count;
  uint32_t balls[MAX_BALLS + 1], count = MIN(followed->count, G_N_ELEMENTS(balls) - 1);
  memcpy(balls, followed->balls, count * sizeof *balls);
  balls[count] = CAROM_SERIES_TOTAL;
  CaromGraph *graph =
      new_graph(timeline, view, width, until, balls, count + (n_balls > 1 && !hides_total(view)));
  if (count < n_balls)
    graph->remark =
        g_strdup_printf(ngettext("%u of %u ball", "%u of %u balls", n_balls), count, n_balls);
  return graph;
}

CaromGraph *carom_graph_new_single(const CaromTimeline *timeline, const CaromView *view,
                                   double width, double until, uint32_t ball) {
  return new_graph(timeline, view, width, until, &ball, 1);
}

void carom_graph_free(CaromGraph *graph) {
  for (uint32_t i = 0; i < graph->n_series; i++) {
    g_free(graph->series[i].name);
    g_free(graph->series[i].color);
    for (uint32_t panel = 0; panel < graph->n_panels; panel++)
      g_array_unref(graph->series[i].curves[panel]);
  }
  for (uint32_t panel = 0; panel < graph->n_panels; panel++)
    g_free(graph->panel_titles[panel]);
  g_free(graph->title);
  g_free(graph->remark);
  g_free(graph);
}

/* At a step, the value after it. False beyond the curve's ends. */
static bool read_curve(const GArray *curve, double time, double *value) {
  guint next = 0;
  while (next < curve->len && g_array_index(curve, CaromVec2, next).x <= time)
    next++;
  if (next == 0)
    return false;
  CaromVec2 from = g_array_index(curve, CaromVec2, next - 1);
  *value = from.y;
  if (next == curve->len)
    return time <= from.x * (1 + 1e-9);
  CaromVec2 to = g_array_index(curve, CaromVec2, next);
  *value = carom_number_tidy(from.y + (to.y - from.y) * (time - from.x) / (to.x - from.x),
                             fabs(to.y - from.y));
  return true;
}

static CaromNumberText format_curve(const GArray *curve, double time, int digits) {
  double value;
  return read_curve(curve, time, &value) ? carom_number_fixed(value, digits)
                                         : (CaromNumberText){"–"};
}

char *carom_graph_describe(const CaromGraph *graph, double time) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("%s at t = %s s"), graph->title,
                  carom_number_fixed(time, graph->digits).text);
  for (uint32_t panel = 0; panel < graph->n_panels; panel++)
    for (uint32_t i = 0; i < graph->n_series; i++)
      g_string_append_printf(
          text, "\n%s, %s: %s", graph->panel_titles[panel], graph->series[i].name,
          format_curve(graph->series[i].curves[panel], time, graph->digits).text);
  return g_string_free(text, FALSE);
}

static void write_curve(const CaromGraph *graph, const Series *series, uint32_t panel,
                        CaromCsvWriter *csv) {
  for (guint i = 0; i < series->curves[panel]->len; i++) {
    CaromVec2 point = g_array_index(series->curves[panel], CaromVec2, i);
    carom_csv_text(csv, graph->panel_titles[panel]);
    carom_csv_text(csv, series->name);
    carom_csv_rounded(csv, point.x, graph->digits);
    carom_csv_rounded(csv, point.y, graph->digits);
    carom_csv_end_row(csv);
  }
}

void carom_graph_write(const CaromGraph *graph, CaromCsvWriter *csv) {
  const char *const headings[] = {_("Method"), _("Ball"), "t (s)", graph->title};
  for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
    carom_csv_text(csv, headings[i]);
  carom_csv_end_row(csv);
  for (uint32_t panel = 0; panel < graph->n_panels; panel++)
    for (uint32_t i = 0; i < graph->n_series; i++)
      write_curve(graph, &graph->series[i], panel, csv);
}

/* Drawing. */

/* Before the painter's scale. */
#define SMALL_TEXT 13.0
#define ROW (SMALL_TEXT * CAROM_LINE_HEIGHT + 1)
#define GAP 6.0
#define KEY_WIDTH 26.0
#define BADGE_RADIUS 7.5
#define LEAST_TICK_HEIGHT 19.0
#define LEAST_TICK_WIDTH 80.0
#define ROOMY_WIDTH 720.0

#define TICK_DIGITS 6

static CaromColor get_color(const CaromPainter *painter, const Series *series) {
  return series->ball == CAROM_SERIES_TOTAL
             ? painter->palette->ink
             : carom_palette_get_ball_color(painter->palette, series->ball, series->color);
}

static double measure_width(const CaromPainter *painter, const char *text, bool bold) {
  const CaromTextStyle style = {.size = SMALL_TEXT, .bold = bold};
  return carom_painter_measure_text(painter, text, carom_vec2(0, 0), &style).width;
}

/* The extremes keep a little way from the plot's edges. */
static CaromVec2 to_pixels(const CaromGraph *graph, CaromRect plot, double time, double value) {
  double share = 0.06 + 0.88 * (graph->high - value) / (graph->high - graph->low);
  return carom_vec2(plot.x + plot.width * time / graph->length, plot.y + plot.height * share);
}

double carom_graph_get_time(const CaromGraph *graph, CaromRect plot, double x) {
  return graph->length * CLAMP((x - plot.x) / plot.width, 0, 1);
}

/* One of two panels is dashed and the broader, so that both show where they agree. */
static void stroke_as_panel(const CaromPainter *painter, const CaromGraph *graph, uint32_t panel,
                            CaromColor color) {
  bool dashed = panel != graph->solid_panel;
  const double dashes[] = {5 * painter->scale, 4 * painter->scale};
  cairo_save(painter->cr);
  cairo_set_dash(painter->cr, dashes, dashed ? 2 : 0, 0);
  cairo_set_line_width(painter->cr, (dashed ? 3.2 : 1.8) * painter->scale);
  cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_BEVEL);
  carom_painter_set_color(painter, dashed ? carom_color_fade(color, 0.75) : color);
  cairo_stroke(painter->cr);
  cairo_restore(painter->cr);
}

static void draw_panel_key(const CaromPainter *painter, const CaromGraph *graph, uint32_t panel,
                           CaromVec2 left) {
  cairo_move_to(painter->cr, left.x, left.y);
  cairo_rel_line_to(painter->cr, (KEY_WIDTH - 3) * painter->scale, 0);
  stroke_as_panel(painter, graph, panel, painter->palette->ink);
}

/* The ball's name on its colour, which names a curve without relying on the colour. */
static CaromRect get_badge_box(const CaromPainter *painter, const Series *series,
                               CaromVec2 centre) {
  double radius = BADGE_RADIUS * painter->scale;
  double half_width =
      fmax(radius, 0.43 * measure_width(painter, series->symbol.text, true) + radius / 2);
  return (CaromRect){centre.x - half_width, centre.y - radius, 2 * half_width, 2 * radius};
}

static void draw_badge(const CaromPainter *painter, const Series *series, CaromRect box) {
  CaromColor color = get_color(painter, series);
  carom_painter_fill_rect(painter, box, BADGE_RADIUS, color);
  carom_painter_draw_text(
      painter, series->symbol.text, carom_rect_centre(box),
      &(CaromTextStyle){
          .size = 11, .bold = true, .color = carom_color_get_ink(color), .anchor = {0.5, 0.5}});
}

/* Entries follow one another, and start a new row where they do not fit. */
typedef struct {
  const CaromPainter *painter;
  CaromRect area;
  CaromVec2 at; /* half way down the row */
} Legend;

/* Returns the left end of the room kept for the entry's key. */
static CaromVec2 add_entry(Legend *legend, double key_width, const char *text, bool bold) {
  const CaromPainter *painter = legend->painter;
  double width = key_width + measure_width(painter, text, bold);
  if (legend->at.x > legend->area.x && legend->at.x + width > legend->area.x + legend->area.width)
    legend->at = carom_vec2(legend->area.x, legend->at.y + ROW * painter->scale);
  CaromVec2 left = legend->at;
  if (*text)
    carom_painter_draw_text(painter, text, carom_vec2(left.x + key_width, left.y),
                            &(CaromTextStyle){.size = SMALL_TEXT,
                                              .bold = bold,
                                              .anchor = {0, 0.5},
                                              .max_width = legend->area.width - key_width});
  legend->at.x += width + 2.5 * GAP * painter->scale;
  return left;
}

/* Returns its bottom. */
static double draw_legend(const CaromPainter *painter, const CaromGraph *graph, CaromRect area) {
  Legend legend = {painter, area, {area.x, area.y + ROW / 2 * painter->scale}};
  bool roomy =
      graph->n_series <= 4 && (graph->n_panels == 1 || area.width >= ROOMY_WIDTH * painter->scale);
  add_entry(&legend, 0, graph->title, true);
  for (uint32_t i = 0; i < graph->n_series; i++) {
    const Series *series = &graph->series[i];
    double width = get_badge_box(painter, series, legend.at).width;
    /* In a long legend, the badge alone names a ball. */
    bool named = roomy || series->ball == CAROM_SERIES_TOTAL;
    CaromVec2 at = add_entry(&legend, width + (named ? 4 : -10) * painter->scale,
                             named ? series->name : "", false);
    draw_badge(painter, series, get_badge_box(painter, series, carom_vec2(at.x + width / 2, at.y)));
  }
  for (uint32_t panel = 0; panel < graph->n_panels && graph->n_panels > 1; panel++)
    draw_panel_key(
        painter, graph, panel,
        add_entry(&legend, (KEY_WIDTH + 2) * painter->scale, graph->panel_titles[panel], false));
  if (graph->remark)
    add_entry(&legend, 0, graph->remark, false);
  return legend.at.y + ROW / 2 * painter->scale;
}

typedef struct {
  double step;
  int first, last; /* multiples of the step */
} Ticks;

static Ticks choose_ticks(double low, double high, double pixels, double least_pixels) {
  double step = carom_number_round_step((high - low) * least_pixels / pixels);
  return (Ticks){step, (int)ceil(low / step - 1e-9), (int)floor(high / step + 1e-9)};
}

/* Takes the room for its numbers from the left of the plot. */
static void draw_value_axis(const CaromPainter *painter, const CaromGraph *graph, CaromRect *plot) {
  Ticks ticks = choose_ticks(graph->low, graph->high, 0.88 * plot->height,
                             LEAST_TICK_HEIGHT * painter->scale);
  double gap = GAP * painter->scale, width = 0;
  for (int i = ticks.first; i <= ticks.last; i++)
    width = fmax(
        width, measure_width(painter, carom_number_brief(i * ticks.step, TICK_DIGITS).text, false));
  plot->x += width + gap;
  plot->width = fmax(plot->width - width - gap, 1);
  const CaromPalette *palette = painter->palette;
  for (int i = ticks.first; i <= ticks.last; i++) {
    CaromVec2 at = to_pixels(graph, *plot, 0, i * ticks.step);
    carom_painter_draw_line(painter, at, carom_vec2(at.x + plot->width, at.y), 1,
                            i == 0 ? palette->faint_ink : palette->grid);
    carom_painter_draw_text(
        painter, carom_number_brief(i * ticks.step, TICK_DIGITS).text, carom_vec2(at.x - gap, at.y),
        &(CaromTextStyle){.size = SMALL_TEXT, .color = palette->faint_ink, .anchor = {1, 0.5}});
  }
}

static void draw_time_axis(const CaromPainter *painter, const CaromGraph *graph, CaromRect plot,
                           double right) {
  const CaromPalette *palette = painter->palette;
  Ticks ticks = choose_ticks(0, graph->length, plot.width, LEAST_TICK_WIDTH * painter->scale);
  double bottom = plot.y + plot.height;
  CaromTextStyle style = {.size = SMALL_TEXT, .bold = true, .anchor = {1, 0}};
  CaromRect name = carom_painter_draw_text(painter, "t (s)", carom_vec2(right, bottom), &style);
  style = (CaromTextStyle){.size = SMALL_TEXT, .color = palette->faint_ink, .anchor = {0.5, 0}};
  for (int i = 0; i <= ticks.last; i++) {
    CaromVec2 at = {to_pixels(graph, plot, i * ticks.step, 0).x, bottom};
    CaromNumberText number = carom_number_brief(i * ticks.step, TICK_DIGITS);
    carom_painter_draw_line(painter, carom_vec2(at.x, plot.y), at, 1,
                            i == 0 ? palette->faint_ink : palette->grid);
    if (at.x + measure_width(painter, number.text, false) / 2 + GAP * painter->scale < name.x)
      carom_painter_draw_text(painter, number.text, at, &style);
  }
}

static void draw_curve(const CaromPainter *painter, const CaromGraph *graph, CaromRect plot,
                       const Series *series, uint32_t panel) {
  const GArray *curve = series->curves[panel];
  cairo_new_path(painter->cr);
  for (guint i = 0; i < curve->len; i++) {
    CaromVec2 point = g_array_index(curve, CaromVec2, i);
    CaromVec2 at = to_pixels(graph, plot, point.x, point.y);
    cairo_line_to(painter->cr, at.x, at.y);
  }
  stroke_as_panel(painter, graph, panel, get_color(painter, series));
}

/* Each series has a time of its own for its badges, so that they seldom meet. */
static void draw_badges(const CaromPainter *painter, const CaromGraph *graph, CaromRect plot) {
  g_auto(CaromLabels) labels;
  carom_labels_init(&labels, painter, carom_rect_grow(plot, 2 * painter->scale));
  for (uint32_t i = 0; i < graph->n_series; i++) {
    const Series *series = &graph->series[i];
    double time = graph->length * (i + 0.63) / (graph->n_series + 0.5), value;
    for (uint32_t panel = 0; panel < graph->n_panels; panel++) {
      if (!read_curve(series->curves[panel], time, &value))
        continue;
      CaromRect box = get_badge_box(painter, series, to_pixels(graph, plot, time, value));
      box.y = CLAMP(box.y, plot.y, plot.y + plot.height - box.height);
      if (carom_labels_claim(&labels, box))
        draw_badge(painter, series, box);
    }
  }
}

CaromRect carom_graph_draw(const CaromPainter *painter, const CaromGraph *graph, CaromRect area) {
  double row = ROW * painter->scale;
  double top = draw_legend(painter, graph, area) + row / 3;
  CaromRect plot = {area.x, top, area.width - GAP * painter->scale,
                    fmax(area.y + area.height - row - top, 1)};
  plot.height = fmax(plot.height - 2 * painter->scale, 1);
  draw_value_axis(painter, graph, &plot);
  draw_time_axis(painter, graph, plot, area.x + area.width);
  /* The total is last in the list, and lies beneath the balls. */
  for (uint32_t panel = 0; panel < graph->n_panels; panel++)
    for (uint32_t i = graph->n_series; i-- > 0;)
      draw_curve(painter, graph, plot, &graph->series[i], panel);
  draw_badges(painter, graph, plot);
  return plot;
}

static double draw_time_line(const CaromPainter *painter, const CaromGraph *graph, CaromRect plot,
                             double time, double width, CaromColor color) {
  double x = to_pixels(graph, plot, time, 0).x;
  carom_painter_draw_line(painter, carom_vec2(x, plot.y), carom_vec2(x, plot.y + plot.height),
                          width, color);
  return x;
}

void carom_graph_draw_playhead(const CaromPainter *painter, const CaromGraph *graph, CaromRect plot,
                               double time) {
  /* A pale band, through which a step at the playhead still shows. */
  double x = draw_time_line(painter, graph, plot, time, 6,
                            carom_color_fade(painter->palette->accent, 0.28));
  double size = 5 * painter->scale;
  cairo_move_to(painter->cr, x, plot.y + size / 2);
  cairo_rel_line_to(painter->cr, -size, -1.4 * size);
  cairo_rel_line_to(painter->cr, 2 * size, 0);
  carom_painter_fill(painter, painter->palette->accent);
}

/* Marks the values on their curves, and returns the width of the widest as text. */
static double mark_values(const CaromPainter *painter, const CaromGraph *graph, CaromRect plot,
                          double time) {
  double width = KEY_WIDTH * painter->scale, value;
  for (uint32_t i = 0; i < graph->n_series; i++) {
    for (uint32_t panel = 0; panel < graph->n_panels; panel++) {
      if (!read_curve(graph->series[i].curves[panel], time, &value))
        continue;
      carom_painter_trace_circle(painter, to_pixels(graph, plot, time, value), 4 * painter->scale);
      carom_painter_fill(painter, get_color(painter, &graph->series[i]));
      width =
          fmax(width, measure_width(painter, carom_number_fixed(value, graph->digits).text, false));
    }
  }
  return width;
}

/* A column for each series and a row for each panel: it stays low however many balls there are. */
void carom_graph_draw_readout(const CaromPainter *painter, const CaromGraph *graph, CaromRect area,
                              CaromRect plot, double time) {
  double gap = GAP * painter->scale, row = ROW * painter->scale;
  double x = draw_time_line(painter, graph, plot, time, 1, painter->palette->faint_ink);
  double column = mark_values(painter, graph, plot, time) + 2 * gap;
  g_autofree char *clock =
      g_strdup_printf("t = %s s", carom_number_fixed(time, graph->digits).text);
  CaromRect box = {x + 2 * gap, plot.y,
                   measure_width(painter, clock, true) + graph->n_series * column + 2 * gap,
                   (graph->n_panels + 1) * row + 2 * gap};
  if (box.x + box.width > area.x + area.width)
    box.x = fmax(x - 2 * gap - box.width, area.x);
  carom_painter_fill_rect(painter, carom_rect_grow(box, 1), 7, painter->palette->faint_ink);
  carom_painter_fill_rect(painter, box, 6, painter->palette->paper);

  CaromVec2 left = {box.x + gap, box.y + gap + row / 2};
  carom_painter_draw_text(painter, clock, left,
                          &(CaromTextStyle){.size = SMALL_TEXT, .bold = true, .anchor = {0, 0.5}});
  for (uint32_t panel = 0; panel < graph->n_panels && graph->n_panels > 1; panel++)
    draw_panel_key(painter, graph, panel, carom_vec2(left.x, left.y + (panel + 1) * row));
  for (uint32_t i = 0; i < graph->n_series; i++) {
    const Series *series = &graph->series[i];
    CaromVec2 at = {box.x + box.width - (graph->n_series - i - 0.5) * column, left.y};
    draw_badge(painter, series, get_badge_box(painter, series, at));
    for (uint32_t panel = 0; panel < graph->n_panels; panel++)
      carom_painter_draw_text(painter,
                              format_curve(series->curves[panel], time, graph->digits).text,
                              carom_vec2(at.x, at.y + (panel + 1) * row),
                              &(CaromTextStyle){.size = SMALL_TEXT, .anchor = {0.5, 0.5}});
  }
}
