#include "app/collision/restitution-scale.h"

#include "scene/collision/table-edits.h"

#include <glib/gi18n.h>

#define STEP 0.01

static gboolean slide(CaromCollisionLab *lab, GtkScrollType how G_GNUC_UNUSED, double value) {
  double restitution = carom_snap_value(CLAMP(value, 0, 1), STEP);
  carom_lab_apply_merging(
      lab,
      carom_edit_setting(carom_lab_get_scene(lab), CAROM_SETTING_RESTITUTION, restitution, NULL),
      "restitution");
  return TRUE;
}

static void update(GtkRange *range, CaromCollisionLab *lab) {
  gtk_range_set_value(range, carom_lab_get_scene(lab)->restitution);
}

void carom_lab_bind_restitution_scale(CaromCollisionLab *lab, GtkScale *scale) {
  gtk_range_set_range(GTK_RANGE(scale), 0, 1);
  gtk_range_set_increments(GTK_RANGE(scale), 5 * STEP, 10 * STEP);
  gtk_accessible_update_property(GTK_ACCESSIBLE(scale), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Restitution between balls"), -1);
  g_signal_connect_object(scale, "change-value", G_CALLBACK(slide), lab, G_CONNECT_SWAPPED);
  carom_lab_follow(lab, scale, G_CALLBACK(update));
}
