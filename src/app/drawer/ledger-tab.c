#include "app/drawer/panel-columns.h"
#include "app/widgets/helpers.h"
#include "render/charts/ledger-chart.h"
#include "timeline/collision/collision-timeline.h"
#include "timeline/collision/verdict.h"

#include <glib/gi18n.h>

#define MARGIN 8.0
#define MOST_WIDTH 760.0

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                 void *data) {
  CaromPanelColumn *column = data;
  const CaromTimeline *timeline = carom_desk_get_timeline(column->desk);
  if (column->panel >= timeline->scene->n_panels)
    return;
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(column->desk->page, &painter, cr);
  double margin = MARGIN * painter.scale;
  carom_ledger_chart_draw(
      &painter, timeline, column->panel, carom_desk_get_view(column->desk)->collision.digits,
      (CaromRect){margin, 0, CLAMP(width - 2 * margin, 0, MOST_WIDTH * painter.scale), height});
}

static GtkWidget *new_body(CaromPanelColumn *column) {
  GtkWidget *chart = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                  "focusable", TRUE, NULL);
  g_autofree char *name = g_strdup_printf(_("Ledger of panel %u"), column->panel + 1);
  carom_widget_name(chart, name);
  gtk_widget_add_css_class(chart, "drawing");
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(chart), draw, column, NULL);
  return chart;
}

static GtkWidget *build(const CaromDesk *desk) {
  return carom_panel_columns_new(desk, new_body);
}

/* The ledger stops at the playhead, so only its verdict could hint at a prediction's answer. */
static void refresh_column(CaromPanelColumn *column, G_GNUC_UNUSED bool afresh) {
  const CaromDesk *desk = column->desk;
  const CaromTimeline *timeline = carom_desk_get_timeline(desk);
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(desk->page, &painter, NULL);
  const CaromPanelState *state = carom_timeline_get_state(timeline, column->panel);
  CaromVerdict verdict = carom_state_judge(state);
  g_autofree char *sentences = state->status == CAROM_RUN_OK
                                   ? carom_verdict_dup_text(&verdict)
                                   : g_strdup(carom_run_status_reason(state->status));
  g_autofree char *title = carom_scene_dup_panel_title(timeline->scene, column->panel);
  g_autofree char *text = carom_ledger_chart_describe(timeline, column->panel,
                                                      carom_desk_get_view(desk)->collision.digits);
  carom_label_show(column->title, title);
  carom_label_show(column->remark,
                   carom_desk_is_secret(desk) || timeline->scene->n_panels == 1 ? NULL : sentences);
  carom_widget_describe(column->body, text);
  gtk_drawing_area_set_content_height(
      GTK_DRAWING_AREA(column->body),
      (int)ceil(carom_ledger_chart_measure(&painter, timeline, column->panel)));
  gtk_widget_queue_draw(column->body);
}

static void refresh(GtkWidget *tab, bool afresh) {
  carom_panel_columns_refresh(tab, afresh, refresh_column);
}

static char *copy(GtkWidget *tab, CaromCsvWriter *csv) {
  CaromPanelColumn *column;
  for (uint32_t panel = 0; (column = carom_panel_columns_get(tab, panel)); panel++)
    carom_ledger_chart_write(carom_desk_get_timeline(column->desk), panel,
                             carom_desk_get_view(column->desk)->collision.digits, csv);
  return NULL;
}

const CaromTabKind carom_ledger_tab_kind = {build, refresh, copy};
