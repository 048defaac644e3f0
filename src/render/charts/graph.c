#include "render/charts/graph-private.h"

#include "base/language.h"
#include "timeline/collision/frame.h"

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

char *carom_graph_dup_subject_name(CaromGraphKind kind, uint32_t ball) {
  if (ball != CAROM_SERIES_TOTAL)
    return g_strdup_printf(_("Ball %u"), ball + 1);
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

static CaromGraph *new_graph(const CaromTimeline *timeline, const CaromView *view, double width,
                             double until, const uint32_t *balls, uint32_t count) {
  const CaromScene *scene = timeline->scene;
  CaromGraphKind kind =
      carom_graph_kind_resolve(view->collision.graph, scene->collision.table.track);
  CaromGraph *graph = g_new(CaromGraph, 1);
  *graph = (CaromGraph){.n_subjects = count,
                        .n_panels = scene->n_panels,
                        .solid_panel = view->collision.overlaid ? 0 : scene->n_panels - 1,
                        .title = carom_graph_kind_dup_title(kind, scene->collision.table.track),
                        .length = timeline->length,
                        .digits = view->collision.digits};
  for (uint32_t panel = 0; panel < graph->n_panels; panel++)
    graph->panel_titles[panel] = dup_panel_title(scene, panel);
  for (uint32_t i = 0; i < count; i++) {
    CaromSubject *subject = &graph->subjects[i];
    subject->ball = balls[i];
    subject->name = carom_graph_dup_subject_name(kind, balls[i]);
    if (balls[i] < scene->collision.balls->count)
      subject->color = g_strdup(scene->collision.balls->tags[balls[i]].color);
    for (uint32_t panel = 0; panel < graph->n_panels; panel++) {
      GArray *curve = subject->curves[panel] = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
      carom_timeline_list_series(timeline, panel, view->collision.rides[panel], kind, balls[i],
                                 (uint32_t)fmax(width, 1), curve);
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
  uint32_t balls[CAROM_MAX_GRAPHED_BALLS + 1],
      count = MIN(followed->count, G_N_ELEMENTS(balls) - 1);
  memcpy(balls, followed->balls, count * sizeof *balls);
  balls[count] = CAROM_SERIES_TOTAL;
  CaromGraph *graph = new_graph(timeline, view, width, until, balls, count + (n_balls > 1));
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
  for (uint32_t i = 0; i < graph->n_subjects; i++) {
    g_free(graph->subjects[i].name);
    g_free(graph->subjects[i].color);
    for (uint32_t panel = 0; panel < graph->n_panels; panel++)
      g_array_unref(graph->subjects[i].curves[panel]);
  }
  for (uint32_t panel = 0; panel < graph->n_panels; panel++)
    g_free(graph->panel_titles[panel]);
  g_free(graph->title);
  g_free(graph->remark);
  g_free(graph);
}

bool carom_curve_read(const GArray *curve, double time, double *value) {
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

CaromNumberText carom_curve_format(const GArray *curve, double time, int digits) {
  double value;
  return carom_curve_read(curve, time, &value) ? carom_number_fixed(value, digits)
                                               : (CaromNumberText){"–"};
}

char *carom_graph_describe(const CaromGraph *graph, double time) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("%s at t = %s s"), graph->title,
                  carom_number_fixed(time, graph->digits).text);
  for (uint32_t panel = 0; panel < graph->n_panels; panel++)
    for (uint32_t i = 0; i < graph->n_subjects; i++)
      g_string_append_printf(
          text, "\n%s, %s: %s", graph->panel_titles[panel], graph->subjects[i].name,
          carom_curve_format(graph->subjects[i].curves[panel], time, graph->digits).text);
  return g_string_free(text, FALSE);
}

static void write_curve(const CaromGraph *graph, const CaromSubject *subject, uint32_t panel,
                        CaromCsvWriter *csv) {
  for (guint i = 0; i < subject->curves[panel]->len; i++) {
    CaromVec2 point = g_array_index(subject->curves[panel], CaromVec2, i);
    carom_csv_text(csv, graph->panel_titles[panel]);
    carom_csv_text(csv, subject->name);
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
    for (uint32_t i = 0; i < graph->n_subjects; i++)
      write_curve(graph, &graph->subjects[i], panel, csv);
}
