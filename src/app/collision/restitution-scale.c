#include "app/collision/restitution-scale.h"

#include "app/widgets/helpers.h"
#include "scene/collision/table-edits.h"

#include <glib/gi18n.h>

#define STEP 0.01
#define WHOLE_SCENE CAROM_MAX_PANELS

static uint32_t get_panel(GtkRange *range) {
  return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(range), "panel"));
}

static gboolean slide(GtkRange *range, GtkScrollType how G_GNUC_UNUSED, double value,
                      CaromCollisionLab *lab) {
  const CaromScene *scene = carom_lab_get_scene(lab);
  double restitution = carom_snap_value(CLAMP(value, 0, 1), STEP);
  uint32_t panel = get_panel(range);
  if (panel == WHOLE_SCENE)
    carom_lab_apply_merging(lab,
                            carom_edit_setting(scene, CAROM_SETTING_RESTITUTION, restitution, NULL),
                            "restitution");
  else if (panel < scene->n_panels)
    carom_lab_apply_merging(lab, carom_edit_panel_restitution(scene, panel, restitution, NULL),
                            "own-restitution");
  return TRUE;
}

static void update(GtkRange *range, CaromCollisionLab *lab) {
  const CaromScene *scene = carom_lab_get_scene(lab);
  uint32_t panel = get_panel(range);
  gtk_range_set_value(range, panel < scene->n_panels
                                 ? carom_scene_get_setup(scene, panel).restitution
                                 : scene->collision.restitution);
}

void carom_lab_bind_panel_restitution_scale(CaromCollisionLab *lab, GtkScale *scale,
                                            uint32_t panel) {
  g_object_set_data(G_OBJECT(scale), "panel", GUINT_TO_POINTER(panel));
  gtk_range_set_range(GTK_RANGE(scale), 0, 1);
  gtk_range_set_increments(GTK_RANGE(scale), 5 * STEP, 10 * STEP);
  carom_widget_name(scale, _("Restitution between balls"));
  g_signal_connect_object(scale, "change-value", G_CALLBACK(slide), lab, 0);
  carom_lab_follow(lab, scale, G_CALLBACK(update));
}

void carom_lab_bind_restitution_scale(CaromCollisionLab *lab, GtkScale *scale) {
  carom_lab_bind_panel_restitution_scale(lab, scale, WHOLE_SCENE);
}
