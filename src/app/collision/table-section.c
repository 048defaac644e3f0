#include "app/collision/table-section.h"

#include "app/collision/restitution-scale.h"
#include "app/widgets/value-row.h"
#include "base/number.h"
#include "scene/collision/table-edits.h"
#include "timeline/collision/pace.h"

#include <glib/gi18n.h>

struct _CaromTableSection {
  GtkBox parent_instance;
  CaromValueRow *rows[CAROM_N_SETTINGS];
  GtkSwitch *switches[CAROM_N_SWITCHES];
  GtkScale *slider;
  GtkDropDown *drag_law;
  CaromValueRow *coefficient, *gravity, *sqrt_strength, *length;
  GtkWidget *frame_rules;

  CaromCollisionLab *lab;
  bool updating;
};

G_DEFINE_FINAL_TYPE(CaromTableSection, carom_table_section, GTK_TYPE_BOX)

static const struct {
  const char *id;
  CaromQuantity quantity;
  double min, max;
} settings[CAROM_N_SETTINGS] = {
    [CAROM_SETTING_RESTITUTION] = {"restitution", CAROM_QUANTITY_NUMBER, 0, 1},
    [CAROM_SETTING_WALL_RESTITUTION] = {"wall_restitution", CAROM_QUANTITY_NUMBER, 0, 1},
    [CAROM_SETTING_WIDTH] = {"width", CAROM_QUANTITY_LENGTH, 2 * CAROM_MIN_RADIUS,
                             CAROM_MAX_COORDINATE},
    [CAROM_SETTING_HEIGHT] = {"height", CAROM_QUANTITY_LENGTH, 2 * CAROM_MIN_RADIUS,
                              CAROM_MAX_COORDINATE},
    [CAROM_SETTING_DRAG_STRENGTH] = {"deceleration", CAROM_QUANTITY_ACCELERATION, 0,
                                     CAROM_MAX_DRAG},
    [CAROM_SETTING_FRAME_RATE] = {"rate", CAROM_QUANTITY_NUMBER, CAROM_MIN_RATE, CAROM_MAX_RATE},
    [CAROM_SETTING_FRAME_CONTACT] = {"contact", CAROM_QUANTITY_NUMBER, CAROM_MIN_CONTACT,
                                     CAROM_MAX_CONTACT},
};

static const char *const switch_ids[CAROM_N_SWITCHES] = {
    [CAROM_SWITCH_STICK] = "stick",
    [CAROM_SWITCH_WALLS] = "walls",
    [CAROM_SWITCH_TRACK] = "track",
    [CAROM_SWITCH_LATCH] = "latch",
    [CAROM_SWITCH_WALLS_AT_CENTRE] = "walls_at_centre",
};

static bool set(CaromTableSection *self, CaromSetting which, double value, GError **error) {
  return carom_lab_apply(self->lab,
                         carom_edit_setting(carom_lab_get_scene(self->lab), which, value, error));
}

static bool type_setting(CaromValueRow *row, double value, void *data, GError **error) {
  CaromTableSection *self = data;
  CaromSetting which = 0;
  while (self->rows[which] != row)
    which++;
  return set(self, which, value, error);
}

static bool type_sqrt_strength(CaromValueRow *row G_GNUC_UNUSED, double value, void *data,
                               GError **error) {
  return set(data, CAROM_SETTING_DRAG_STRENGTH, value, error);
}

static bool set_friction(CaromTableSection *self, double coefficient, double gravity,
                         GError **error) {
  return set(self, CAROM_SETTING_DRAG_STRENGTH, carom_number_round(coefficient * gravity, 14),
             error);
}

static bool type_coefficient(CaromValueRow *row G_GNUC_UNUSED, double value, void *data,
                             GError **error) {
  CaromTableSection *self = data;
  return set_friction(self, value, carom_lab_get_view(self->lab)->collision.gravity, error);
}

/* μ stays, and the deceleration follows. */
static bool type_gravity(CaromValueRow *row G_GNUC_UNUSED, double value, void *data,
                         GError **error) {
  CaromTableSection *self = data;
  CaromView view = *carom_lab_get_view(self->lab);
  if (!set_friction(
          self, carom_lab_get_scene(self->lab)->collision.drag.strength / view.collision.gravity,
          value, error))
    return false;
  view.collision.gravity = value;
  carom_document_set_view(self->lab->document, &view);
  return true;
}

static bool type_length(CaromValueRow *row G_GNUC_UNUSED, double value, void *data,
                        GError **error G_GNUC_UNUSED) {
  CaromTableSection *self = data;
  CaromView view = *carom_lab_get_view(self->lab);
  view.collision.length = value;
  carom_document_set_view(self->lab->document, &view);
  return true;
}

static void show_row(CaromValueRow *row, bool visible, double value) {
  gtk_widget_set_visible(GTK_WIDGET(row), visible);
  carom_value_row_set_value(row, value);
}

static bool uses_frames(const CaromScene *scene) {
  for (uint32_t panel = 0; panel < scene->n_panels; panel++)
    if (scene->panels[panel].collision.stepping == CAROM_STEPPING_FRAMES)
      return true;
  return false;
}

static void update(CaromTableSection *self) {
  const CaromScene *scene = carom_lab_get_scene(self->lab);
  const CaromView *view = carom_lab_get_view(self->lab);
  bool friction = scene->collision.drag.law == CAROM_DRAG_CONSTANT;
  const bool hidden[CAROM_N_SETTINGS] = {
      [CAROM_SETTING_WALL_RESTITUTION] = !scene->collision.table.walls,
      [CAROM_SETTING_HEIGHT] = scene->collision.table.track && !scene->collision.table.walls,
      [CAROM_SETTING_DRAG_STRENGTH] = !friction,
  };
  self->updating = true;
  for (CaromSetting which = 0; which < CAROM_N_SETTINGS; which++)
    show_row(self->rows[which], !hidden[which], carom_scene_get_setting(scene, which));
  for (CaromSwitch which = 0; which < CAROM_N_SWITCHES; which++)
    gtk_switch_set_active(self->switches[which], carom_scene_get_switch(scene, which));
  /* Not disabled: setting it is a way to make the balls bounce again. */
  gtk_widget_set_opacity(GTK_WIDGET(self->rows[CAROM_SETTING_RESTITUTION]),
                         scene->collision.stick ? 0.5 : 1);
  gtk_drop_down_set_selected(self->drag_law, scene->collision.drag.law);
  show_row(self->coefficient, friction, scene->collision.drag.strength / view->collision.gravity);
  show_row(self->gravity, friction, view->collision.gravity);
  show_row(self->sqrt_strength, scene->collision.drag.law == CAROM_DRAG_SQRT,
           scene->collision.drag.strength);
  show_row(self->length, true, carom_player_get_timeline(self->lab->player)->length);
  gtk_widget_set_visible(self->frame_rules, uses_frames(scene));
  self->updating = false;
}

static void flip(CaromTableSection *self, GParamSpec *spec G_GNUC_UNUSED, GtkSwitch *flipped) {
  if (self->updating)
    return;
  CaromSwitch which = 0;
  while (self->switches[which] != flipped)
    which++;
  g_autoptr(GError) error = NULL;
  if (!carom_lab_apply(self->lab, carom_edit_switch(carom_lab_get_scene(self->lab), which,
                                                    gtk_switch_get_active(flipped), &error)))
    update(self);
  carom_lab_report(self->lab, error);
}

static void choose_drag_law(CaromTableSection *self) {
  guint law = gtk_drop_down_get_selected(self->drag_law);
  if (self->lab && !self->updating && law <= CAROM_DRAG_SQRT)
    carom_lab_apply(self->lab,
                    carom_edit_drag_law(carom_lab_get_scene(self->lab), law,
                                        carom_lab_get_view(self->lab)->collision.gravity));
}

static void carom_table_section_finalize(GObject *object) {
  g_object_unref(CAROM_TABLE_SECTION(object)->lab);
  G_OBJECT_CLASS(carom_table_section_parent_class)->finalize(object);
}

static void carom_table_section_class_init(CaromTableSectionClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = carom_table_section_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_COLLISION_UI("table-section"));
  for (size_t i = 0; i < CAROM_N_SETTINGS; i++)
    gtk_widget_class_bind_template_child_full(widget_class, settings[i].id, FALSE,
                                              offsetof(CaromTableSection, rows) +
                                                  i * sizeof(void *));
  for (size_t i = 0; i < CAROM_N_SWITCHES; i++)
    gtk_widget_class_bind_template_child_full(widget_class, switch_ids[i], FALSE,
                                              offsetof(CaromTableSection, switches) +
                                                  i * sizeof(void *));
  gtk_widget_class_bind_template_child(widget_class, CaromTableSection, slider);
  gtk_widget_class_bind_template_child(widget_class, CaromTableSection, drag_law);
  gtk_widget_class_bind_template_child(widget_class, CaromTableSection, coefficient);
  gtk_widget_class_bind_template_child(widget_class, CaromTableSection, gravity);
  gtk_widget_class_bind_template_child(widget_class, CaromTableSection, sqrt_strength);
  gtk_widget_class_bind_template_child(widget_class, CaromTableSection, length);
  gtk_widget_class_bind_template_child(widget_class, CaromTableSection, frame_rules);
  gtk_widget_class_bind_template_callback(widget_class, choose_drag_law);
}

static void bind_row(CaromTableSection *self, CaromValueRow *row, CaromQuantity quantity,
                     CaromValueFunc apply, double min, double max) {
  carom_value_row_bind(row, quantity, apply, self);
  carom_value_row_set_range(row, min, max);
}

static void carom_table_section_init(CaromTableSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (size_t i = 0; i < CAROM_N_SETTINGS; i++)
    bind_row(self, self->rows[i], settings[i].quantity, type_setting, settings[i].min,
             settings[i].max);
  bind_row(self, self->coefficient, CAROM_QUANTITY_NUMBER, type_coefficient, 0, 100);
  bind_row(self, self->gravity, CAROM_QUANTITY_ACCELERATION, type_gravity, 0.01, 1000);
  bind_row(self, self->sqrt_strength, CAROM_QUANTITY_NUMBER, type_sqrt_strength, 0, CAROM_MAX_DRAG);
  bind_row(self, self->length, CAROM_QUANTITY_TIME, type_length, 1e-9, 1e9);
  for (size_t i = 0; i < CAROM_N_SWITCHES; i++)
    g_signal_connect_swapped(self->switches[i], "notify::active", G_CALLBACK(flip), self);
}

GtkWidget *carom_table_section_new(CaromCollisionLab *lab) {
  CaromTableSection *self = g_object_new(CAROM_TYPE_TABLE_SECTION, NULL);
  self->lab = g_object_ref(lab);
  carom_lab_bind_restitution_scale(lab, self->slider);
  carom_lab_follow(lab, self, G_CALLBACK(update));
  return GTK_WIDGET(self);
}
