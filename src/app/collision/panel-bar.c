#include "app/collision/panel-bar.h"

#include "app/collision/actions.h"
#include "app/collision/restitution-scale.h"
#include "app/compat/workarounds.h"
#include "app/widgets/helpers.h"
#include "app/widgets/value-row.h"
#include "base/number.h"
#include "scene/collision/table-edits.h"

#include <glib/gi18n.h>

struct _CaromPanelBar {
  GtkBox parent_instance;
  GtkMenuButton *method, *stepping, *more;
  GtkLabel *method_name, *stepping_name, *remark;
  GMenu *reference_frames; /* these two are NULL until the options are first opened */
  CaromValueRow *restitution;

  CaromCollisionLab *lab;
  uint32_t panel;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE(CaromPanelBar, carom_panel_bar, GTK_TYPE_BOX)

/* The state of "reference-frame" is a ball's number, or one of these. */
enum { REFERENCE_TABLE = -2, REFERENCE_CENTRE_OF_MASS = -1 };

static CaromCollisionSettings get_settings(CaromPanelBar *self) {
  return carom_lab_get_scene(self->lab)->panels[self->panel].collision;
}

static void set_settings(CaromPanelBar *self, const CaromCollisionSettings *settings) {
  const CaromScene *scene = carom_lab_get_scene(self->lab);
  if (self->panel < scene->n_panels)
    carom_lab_apply(self->lab, carom_edit_panel(scene, self->panel, settings, NULL));
}

static void choose_method(GSimpleAction *action G_GNUC_UNUSED, GVariant *id, void *data) {
  CaromCollisionSettings settings = get_settings(data);
  settings.method = carom_method_find(g_variant_get_string(id, NULL));
  if (settings.method)
    set_settings(data, &settings);
}

static void choose_stepping(GSimpleAction *action G_GNUC_UNUSED, GVariant *id, void *data) {
  CaromCollisionSettings settings = get_settings(data);
  bool frames = g_str_equal(g_variant_get_string(id, NULL), "frames");
  settings.stepping = frames ? CAROM_STEPPING_FRAMES : CAROM_STEPPING_EXACT;
  set_settings(data, &settings);
}

/* "scene", "own" or "stick" */
static void choose_rule(GSimpleAction *action G_GNUC_UNUSED, GVariant *id, void *data) {
  CaromPanelBar *self = data;
  const char *rule = g_variant_get_string(id, NULL);
  CaromCollisionSettings settings = get_settings(self);
  if (!settings.own_restitution)
    settings.restitution = carom_lab_get_scene(self->lab)->collision.restitution;
  settings.own_restitution = g_str_equal(rule, "own");
  settings.own_stick = !g_str_equal(rule, "scene");
  settings.stick = g_str_equal(rule, "stick");
  set_settings(self, &settings);
}

static bool type_restitution(CaromValueRow *row G_GNUC_UNUSED, double value, void *data,
                             GError **error) {
  CaromPanelBar *self = data;
  const CaromScene *scene = carom_lab_get_scene(self->lab);
  return self->panel >= scene->n_panels ||
         carom_lab_apply(self->lab, carom_edit_panel_restitution(scene, self->panel, value, error));
}

static void choose_reference_frame(GSimpleAction *action G_GNUC_UNUSED, GVariant *number,
                                   void *data) {
  CaromPanelBar *self = data;
  CaromView view = *carom_lab_get_view(self->lab);
  int32_t reference = g_variant_get_int32(number);
  if (reference >= 0)
    view.collision.reference_frames[self->panel] =
        (CaromReferenceFrame){CAROM_REFERENCE_BALL, (uint32_t)reference};
  else
    view.collision.reference_frames[self->panel] = (CaromReferenceFrame){
        reference == REFERENCE_TABLE ? CAROM_REFERENCE_TABLE : CAROM_REFERENCE_CENTRE_OF_MASS, 0};
  carom_document_set_view(self->lab->document, &view);
}

static void close_panel(GSimpleAction *action G_GNUC_UNUSED, GVariant *none G_GNUC_UNUSED,
                        void *data) {
  CaromPanelBar *self = data;
  CaromView view = *carom_lab_get_view(self->lab);
  view.collision.reference_frames[0] = view.collision.reference_frames[1 - self->panel];
  view.collision.overlaid = false;
  carom_lab_apply(self->lab, carom_edit_remove_panel(carom_lab_get_scene(self->lab), self->panel));
  carom_document_set_view(self->lab->document, &view);
}

static void start_from_here(GSimpleAction *action G_GNUC_UNUSED, GVariant *none G_GNUC_UNUSED,
                            void *data) {
  CaromPanelBar *self = data;
  carom_lab_start_from_here(self->lab, self->panel);
}

static int32_t get_reference_frame(CaromPanelBar *self) {
  CaromReferenceFrame reference =
      carom_lab_get_view(self->lab)->collision.reference_frames[self->panel];
  if (reference.kind == CAROM_REFERENCE_BALL &&
      reference.ball < carom_lab_get_scene(self->lab)->collision.balls->count)
    return (int32_t)reference.ball;
  return reference.kind == CAROM_REFERENCE_CENTRE_OF_MASS ? REFERENCE_CENTRE_OF_MASS
                                                          : REFERENCE_TABLE;
}

static void append_choice(GMenu *menu, const char *label, const char *action, GVariant *target) {
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
  g_menu_item_set_action_and_target_value(item, action, target);
  g_menu_append_item(menu, item);
}

/* The first few balls, the chosen one and the one that is ridden. */
static void list_reference_frames(CaromPanelBar *self) {
  g_menu_remove_all(self->reference_frames);
  append_choice(self->reference_frames, _("The Table"), "panel.reference-frame",
                g_variant_new_int32(REFERENCE_TABLE));
  append_choice(self->reference_frames, _("The Centre of Mass"), "panel.reference-frame",
                g_variant_new_int32(REFERENCE_CENTRE_OF_MASS));
  int32_t chosen = get_reference_frame(self);
  for (uint32_t i = 0; i < carom_lab_get_scene(self->lab)->collision.balls->count; i++)
    if (i < 3 || i == self->lab->ball || (int32_t)i == chosen) {
      g_autofree char *label = g_strdup_printf(_("Ball %u"), i + 1);
      append_choice(self->reference_frames, label, "panel.reference-frame",
                    g_variant_new_int32((int32_t)i));
    }
}

static bool has_own_rule(const CaromScene *scene, uint32_t panel) {
  return panel < scene->n_panels && (scene->panels[panel].collision.own_restitution ||
                                     scene->panels[panel].collision.own_stick);
}

/* If either panel has a rule of its own, both name theirs. */
static void update_rule(CaromPanelBar *self, const CaromSetup *setup) {
  const CaromScene *scene = carom_lab_get_scene(self->lab);
  bool own = has_own_rule(scene, self->panel);
  const char *rule = setup->stick ? "stick" : "own";
  carom_actions_set_state(G_ACTION_MAP(self->actions), "rule",
                          g_variant_new_string(own ? rule : "scene"));
  if (self->restitution)
    carom_value_row_set_value(self->restitution, setup->restitution);
  g_autofree char *value =
      g_strconcat("e = ", carom_number_brief(setup->restitution, 3).text, NULL);
  gtk_label_set_text(self->remark, setup->stick ? _("Balls stick") : value);
  gtk_widget_set_visible(GTK_WIDGET(self->remark), own || has_own_rule(scene, 1 - self->panel));
}

static void update(CaromPanelBar *self) {
  const CaromScene *scene = carom_lab_get_scene(self->lab);
  GActionMap *actions = G_ACTION_MAP(self->actions);
  bool exists = self->panel < scene->n_panels;
  gtk_widget_set_visible(GTK_WIDGET(self), exists);
  carom_actions_set_enabled(actions, "close", scene->n_panels > 1);
  carom_actions_set_enabled(actions, "start-here", exists && scene->collision.balls->count > 0);
  if (!exists)
    return;
  CaromSetup setup = carom_scene_get_setup(scene, self->panel);
  bool frames = setup.stepping == CAROM_STEPPING_FRAMES;
  if (carom_label_update(self->method_name, _(setup.method->name)))
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->method), _(setup.method->summary));
  carom_actions_set_state(actions, "method", g_variant_new_string(setup.method->id));
  carom_actions_set_state(actions, "stepping", g_variant_new_string(frames ? "frames" : "exact"));
  carom_actions_set_state(actions, "reference-frame",
                          g_variant_new_int32(get_reference_frame(self)));
  update_rule(self, &setup);
  /* A narrow panel has no room for the long name beside a rule. */
  const char *exact =
      gtk_widget_get_visible(GTK_WIDGET(self->remark)) ? C_("timing", "Exact") : _("Exact timing");
  gtk_label_set_text(self->stepping_name, frames ? _("Frame by frame") : exact);
}

static void offer_methods(GtkMenuButton *button) {
  g_autoptr(GMenu) methods = g_menu_new();
  for (const CaromMethod *const *method = carom_methods; *method; method++)
    append_choice(methods, _((*method)->name), "panel.method", g_variant_new_string((*method)->id));
  carom_menu_button_set_lazy_model(button, G_MENU_MODEL(methods));
}

static void prepare_options(GtkMenuButton *button, void *data) {
  CaromPanelBar *self = data;
  if (!self->reference_frames) {
    g_autoptr(GtkBuilder) parts =
        gtk_builder_new_from_resource(CAROM_COLLISION_UI("panel-options"));
    self->reference_frames = G_MENU(gtk_builder_get_object(parts, "reference_frames"));
    self->restitution = CAROM_VALUE_ROW(gtk_builder_get_object(parts, "restitution"));
    carom_value_row_bind(self->restitution, CAROM_QUANTITY_NUMBER, type_restitution, self);
    carom_value_row_set_range(self->restitution, 0, 1);
    carom_lab_bind_panel_restitution_scale(
        self->lab, GTK_SCALE(gtk_builder_get_object(parts, "slider")), self->panel);
    gtk_menu_button_set_popover(button, GTK_WIDGET(gtk_builder_get_object(parts, "popover")));
    update(self);
  }
  list_reference_frames(self);
}

static void carom_panel_bar_finalize(GObject *object) {
  CaromPanelBar *self = CAROM_PANEL_BAR(object);
  g_object_unref(self->lab);
  g_object_unref(self->actions);
  G_OBJECT_CLASS(carom_panel_bar_parent_class)->finalize(object);
}

static void carom_panel_bar_class_init(CaromPanelBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = carom_panel_bar_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_COLLISION_UI("panel-bar"));
  gtk_widget_class_bind_template_child(widget_class, CaromPanelBar, method);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelBar, stepping);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelBar, more);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelBar, method_name);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelBar, stepping_name);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelBar, remark);
}

static void carom_panel_bar_init(CaromPanelBar *self) {
  static const GActionEntry entries[] = {
      {"method", choose_method, "s", "''"},
      {"stepping", choose_stepping, "s", "''"},
      {"rule", choose_rule, "s", "''"},
      {"reference-frame", choose_reference_frame, "i", "0"},
      {"close", close_panel},
      {"start-here", start_from_here},
  };
  gtk_widget_init_template(GTK_WIDGET(self));
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  carom_panel_bar_share_actions(self, GTK_WIDGET(self));

  offer_methods(self->method);
  gtk_menu_button_set_create_popup_func(self->more, prepare_options, self, NULL);
}

static void name_button(GtkMenuButton *button, char *name) {
  carom_widget_name(button, name);
  g_free(name);
}

GtkWidget *carom_panel_bar_new(CaromCollisionLab *lab, uint32_t panel) {
  CaromPanelBar *self = g_object_new(CAROM_TYPE_PANEL_BAR, NULL);
  self->lab = g_object_ref(lab);
  self->panel = panel;
  carom_menu_button_set_lazy_model(self->stepping, carom_lab_get_menu(lab, "steppings"));
  name_button(self->method, g_strdup_printf(_("Method of panel %u"), panel + 1));
  name_button(self->stepping, g_strdup_printf(_("Stepping of panel %u"), panel + 1));
  name_button(self->more, g_strdup_printf(_("Options of panel %u"), panel + 1));
  carom_lab_follow(lab, self, G_CALLBACK(update));
  return GTK_WIDGET(self);
}

void carom_panel_bar_share_actions(CaromPanelBar *self, GtkWidget *widget) {
  gtk_widget_insert_action_group(widget, "panel", G_ACTION_GROUP(self->actions));
}
