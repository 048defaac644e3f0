#include "app/drawer/panel-columns.h"
#include "app/drawer/working-view.h"
#include "app/widgets/helpers.h"
#include "timeline/collision/collision-timeline.h"

#include <glib/gi18n.h>

static void record(CaromPanelColumn *column) {
  carom_desk_record(column->desk, column->panel);
}

static GtkWidget *new_body(CaromPanelColumn *column) {
  g_signal_connect_swapped(column->record, "clicked", G_CALLBACK(record), column);
  return carom_working_view_new(column->desk, column->panel);
}

static GtkWidget *build(const CaromDesk *desk) {
  return carom_panel_columns_new(desk, new_body);
}

static const char *explain_absence(const CaromDesk *desk, const CaromPanelState *state) {
  if (carom_desk_is_secret(desk))
    return _("The working stays hidden until the answer is revealed.");
  if (!state->setup.method->respond)
    return _(
        "With no response the balls pass through each other, so there is nothing to work out.");
  if (state->setup.n_balls == 0)
    return _("Add two balls and send one at the other.");
  return _("No collision yet. Press Play, and the first one is worked out here line by "
           "line.");
}

static void refresh_column(CaromPanelColumn *column, G_GNUC_UNUSED bool afresh) {
  const CaromDesk *desk = column->desk;
  const CaromTimeline *timeline = carom_desk_get_timeline(desk);
  const CaromPanelState *state = carom_timeline_get_state(timeline, column->panel);
  const CaromView *view = carom_desk_get_view(desk);
  CaromWorking *working =
      state->explained && !carom_desk_is_secret(desk)
          ? carom_working_new(&state->setup, state->explained, view->collision.digits)
          : NULL;
  /* Side by side, each column lies under the panel that names it. */
  g_autofree char *method = carom_scene_dup_panel_title(timeline->scene, column->panel);
  g_autofree char *title = NULL;
  if (working)
    title = view->collision.overlaid ? g_strjoin(" · ", method, working->title, NULL)
                                     : g_strdup(working->title);
  carom_label_show(column->title, title ? title : method);
  carom_label_show(column->remark, working ? NULL : explain_absence(desk, state));
  gtk_widget_set_visible(GTK_WIDGET(column->record), carom_desk_can_record(desk, column->panel));
  gtk_widget_set_visible(column->body, working != NULL);
  carom_working_view_take(CAROM_WORKING_VIEW(column->body), working);
}

static void refresh(GtkWidget *tab, bool afresh) {
  carom_panel_columns_refresh(tab, afresh, refresh_column);
}

static char *copy(GtkWidget *tab, CaromCsvWriter *csv) {
  CaromPanelColumn *column;
  for (uint32_t panel = 0; (column = carom_panel_columns_get(tab, panel)); panel++) {
    const CaromWorking *working = carom_working_view_get(CAROM_WORKING_VIEW(column->body));
    if (!working)
      continue;
    g_autofree char *method =
        carom_scene_dup_panel_title(carom_desk_get_timeline(column->desk)->scene, panel);
    g_autofree char *text = carom_working_dup_text(working);
    carom_output_printf(csv->output, "%s%s\n%s", csv->output->buffer->len > 0 ? "\n" : "", method,
                        text);
  }
  return g_strdup(csv->output->buffer->len > 0 ? _("The working was copied as text.")
                                               : _("There is no working to copy yet."));
}

const CaromTabKind carom_working_tab_kind = {build, refresh, copy};
