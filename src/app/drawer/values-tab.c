#include "app/drawer/values-view.h"
#include "app/widgets/helpers.h"
#include "timeline/collision/collision-timeline.h"

#include <glib/gi18n.h>

#define LOCATE_WORK 4000

/* More would keep the window waiting. */
#define MOST_COPIED_ROWS 25000

#define CAROM_TYPE_VALUES_TAB (carom_values_tab_get_type())
G_DECLARE_FINAL_TYPE(CaromValuesTab, carom_values_tab, CAROM, VALUES_TAB, GtkBox)

typedef struct {
  CaromTrial trial;
  guint row;
} Removal;

struct _CaromValuesTab {
  GtkBox parent_instance;
  const CaromDesk *desk;
  CaromValuesView *table;
  GtkDropDown *panels;
  GtkLabel *remark;
  GtkWidget *trial_tools;
  bool refreshing;
  uint32_t panel; /* whose log is shown, and whose collision is recorded */
  CaromValuesPage page;
  guint n_trials;
  GArray *removals; /* Removal, the latest last */
  guint locate_source;
};

G_DEFINE_FINAL_TYPE(CaromValuesTab, carom_values_tab, GTK_TYPE_BOX)

static void offer_panels(CaromValuesTab *self, const CaromScene *scene) {
  g_auto(GStrv) titles = g_new0(char *, scene->n_panels + 1);
  for (uint32_t panel = 0; panel < scene->n_panels; panel++)
    titles[panel] = carom_scene_dup_panel_title(scene, panel);
  self->panel = MIN(self->panel, scene->n_panels - 1);
  self->refreshing = true;
  carom_drop_down_offer(self->panels, (const char *const *)titles, self->panel);
  self->refreshing = false;
  gtk_widget_set_visible(GTK_WIDGET(self->panels),
                         scene->n_panels > 1 && self->page != CAROM_VALUES_BALLS);
}

static const char *find_remark(CaromValuesTab *self, const CaromValues *values) {
  const CaromReferenceFrame *reference_frames =
      carom_desk_get_view(self->desk)->collision.reference_frames;
  if (self->page == CAROM_VALUES_BALLS) {
    for (uint32_t panel = 0; panel < values->timeline->scene->n_panels; panel++)
      if (reference_frames[panel].kind != CAROM_REFERENCE_TABLE)
        return _("Each panel’s numbers are in its own frame of reference.");
    return NULL;
  }
  if (carom_desk_is_secret(self->desk))
    return _("The rest is hidden until the answer is revealed.");
  bool riding = reference_frames[self->panel].kind != CAROM_REFERENCE_TABLE;
  if (self->page == CAROM_VALUES_TRIALS && values->n_rows > 0)
    return riding ? _("In the table’s frame") : NULL;
  if (self->page == CAROM_VALUES_TRIALS)
    return _("Go to a collision and press Record, then change the scene and record again. Trials "
             "are saved with the scene.");
  if (values->n_rows == 0)
    return _("Nothing collides in this run.");
  return riding ? _("All rows are in the frame of reference that the panel has at the playhead.")
                : NULL;
}

/* The log follows the playhead, and the trials show a row that is new. */
static uint64_t find_row_to_choose(CaromValuesTab *self, const CaromValues *values) {
  uint64_t chosen = carom_values_view_get_chosen(self->table);
  if (self->page == CAROM_VALUES_COLLISIONS && !self->locate_source &&
      !carom_player_is_busy(self->desk->player)) {
    const CaromPanelState *state = carom_timeline_get_state(values->timeline, self->panel);
    uint64_t passed = carom_timeline_count_passed(values->timeline, self->panel);
    chosen = passed > 0 ? passed - 1 : CAROM_NO_ROW;
    if (state->just_before && !state->just_after)
      chosen = state->just_before->index;
  } else if (self->page == CAROM_VALUES_TRIALS && values->trials->len > self->n_trials) {
    chosen = values->trials->len - 1;
  }
  return chosen < values->n_rows ? chosen : CAROM_NO_ROW;
}

static void refresh(GtkWidget *tab, bool afresh) {
  CaromValuesTab *self = CAROM_VALUES_TAB(tab);
  CaromValuesPage page = carom_desk_get_view(self->desk)->collision.values;
  if (page != self->page)
    carom_values_view_set_chosen(self->table, CAROM_NO_ROW);
  self->page = page;
  if (afresh) {
    g_clear_handle_id(&self->locate_source, g_source_remove);
    offer_panels(self, carom_desk_get_timeline(self->desk)->scene);
  }
  carom_values_view_refresh(self->table, self->panel, afresh);
  const CaromValues values = carom_values_view_get_values(self->table);
  uint64_t chosen = find_row_to_choose(self, &values);
  carom_values_view_set_chosen(self->table, chosen);
  self->n_trials = values.trials->len;
  carom_label_show(self->remark, find_remark(self, &values));
  gtk_widget_set_visible(self->trial_tools, page == CAROM_VALUES_TRIALS);
  gtk_widget_action_set_enabled(tab, "trials.record",
                                carom_desk_can_record(self->desk, self->panel));
  gtk_widget_action_set_enabled(tab, "trials.remove",
                                page == CAROM_VALUES_TRIALS && chosen != CAROM_NO_ROW);
  gtk_widget_action_set_enabled(tab, "trials.restore", self->removals->len > 0);
}

static void choose_panel(CaromValuesTab *self) {
  if (self->refreshing || !self->desk)
    return;
  self->panel = gtk_drop_down_get_selected(self->panels);
  refresh(GTK_WIDGET(self), true);
}

static gboolean go_to_collision(void *data) {
  CaromValuesTab *self = data;
  const CaromValues values = carom_values_view_get_values(self->table);
  uint64_t index = carom_values_view_get_chosen(self->table);
  CaromPlayhead stop;
  CaromStopResult result = index < values.n_rows
                               ? carom_timeline_locate_collision(values.timeline, values.panel,
                                                                 index, LOCATE_WORK, &stop)
                               : CAROM_STOP_NONE;
  if (result == CAROM_STOP_PENDING)
    return G_SOURCE_CONTINUE;
  if (result == CAROM_STOP_FOUND)
    carom_player_seek(self->desk->player, stop);
  self->locate_source = 0;
  return G_SOURCE_REMOVE;
}

static void follow_choice(CaromValuesTab *self) {
  const CaromScene *scene = carom_desk_get_timeline(self->desk)->scene;
  uint64_t ball = carom_values_view_get_chosen(self->table) / scene->n_panels;
  if (self->page == CAROM_VALUES_COLLISIONS && !self->locate_source)
    self->locate_source = g_idle_add_full(G_PRIORITY_DEFAULT_IDLE - 1, go_to_collision, self, NULL);
  else if (self->page == CAROM_VALUES_BALLS && ball < scene->collision.balls->count)
    carom_lab_state_set_ball(self->desk->state, (uint32_t)ball);
  refresh(GTK_WIDGET(self), false);
}

static void record(GtkWidget *tab, G_GNUC_UNUSED const char *name,
                   G_GNUC_UNUSED GVariant *parameter) {
  carom_desk_record(CAROM_VALUES_TAB(tab)->desk, CAROM_VALUES_TAB(tab)->panel);
}

/* No row is chosen afterwards, so that a double click does not take two. */
static void remove_trial(GtkWidget *tab, G_GNUC_UNUSED const char *name,
                         G_GNUC_UNUSED GVariant *parameter) {
  CaromValuesTab *self = CAROM_VALUES_TAB(tab);
  g_autoptr(GArray) trials = g_array_copy(carom_document_get_trials(self->desk->document));
  guint row = (guint)carom_values_view_get_chosen(self->table);
  Removal removal = {g_array_index(trials, CaromTrial, row), row};
  g_array_append_val(self->removals, removal);
  g_array_remove_index(trials, row);
  carom_values_view_set_chosen(self->table, CAROM_NO_ROW);
  carom_document_set_trials(self->desk->document, trials);
}

static void restore_trial(GtkWidget *tab, G_GNUC_UNUSED const char *name,
                          G_GNUC_UNUSED GVariant *parameter) {
  CaromValuesTab *self = CAROM_VALUES_TAB(tab);
  g_autoptr(GArray) trials = g_array_copy(carom_document_get_trials(self->desk->document));
  Removal removal = g_array_index(self->removals, Removal, self->removals->len - 1);
  g_array_set_size(self->removals, self->removals->len - 1);
  guint row = MIN(removal.row, trials->len);
  g_array_insert_val(trials, row, removal.trial);
  self->n_trials = trials->len;
  carom_values_view_set_chosen(self->table, CAROM_NO_ROW);
  carom_document_set_trials(self->desk->document, trials);
}

static void forget_removals(CaromValuesTab *self) {
  g_array_set_size(self->removals, 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "trials.restore", FALSE);
}

static char *copy(GtkWidget *tab, CaromCsvWriter *csv) {
  const CaromValues values = carom_values_view_get_values(CAROM_VALUES_TAB(tab)->table);
  unsigned count = (unsigned)carom_values_write(&values, MOST_COPIED_ROWS, csv);
  if (count == values.n_rows)
    return NULL;
  return g_strdup_printf(ngettext("Only the first %u row was copied. Export a CSV file for all.",
                                  "Only the first %u rows were copied. Export a CSV file for all.",
                                  count),
                         count);
}

static void dispose(GObject *object) {
  g_clear_handle_id(&CAROM_VALUES_TAB(object)->locate_source, g_source_remove);
  G_OBJECT_CLASS(carom_values_tab_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  g_array_unref(CAROM_VALUES_TAB(object)->removals);
  G_OBJECT_CLASS(carom_values_tab_parent_class)->finalize(object);
}

static void carom_values_tab_class_init(CaromValuesTabClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_install_action(widget_class, "trials.record", NULL, record);
  gtk_widget_class_install_action(widget_class, "trials.remove", NULL, remove_trial);
  gtk_widget_class_install_action(widget_class, "trials.restore", NULL, restore_trial);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "trials.remove", NULL);
  g_type_ensure(CAROM_TYPE_VALUES_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_DRAWER_UI("values-tab"));
  gtk_widget_class_bind_template_child(widget_class, CaromValuesTab, table);
  gtk_widget_class_bind_template_child(widget_class, CaromValuesTab, panels);
  gtk_widget_class_bind_template_child(widget_class, CaromValuesTab, remark);
  gtk_widget_class_bind_template_child(widget_class, CaromValuesTab, trial_tools);
  gtk_widget_class_bind_template_callback(widget_class, choose_panel);
  gtk_widget_class_bind_template_callback(widget_class, follow_choice);
}

static void carom_values_tab_init(CaromValuesTab *self) {
  self->removals = g_array_new(FALSE, FALSE, sizeof(Removal));
  gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *build(const CaromDesk *desk) {
  CaromValuesTab *self = g_object_new(CAROM_TYPE_VALUES_TAB, NULL);
  self->desk = desk;
  self->n_trials = carom_document_get_trials(desk->document)->len;
  carom_values_view_bind(self->table, desk);
  g_signal_connect_object(desk->document, "replaced", G_CALLBACK(forget_removals), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

const CaromTabKind carom_values_tab_kind = {build, refresh, copy};
