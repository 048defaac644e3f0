#include "app/collision/code/situations-list.h"

#include "app/widgets/helpers.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *root, *button;
  GtkLabel *sign, *name, *shown, *reason;
} Row;

typedef struct {
  Row rows[CAROM_N_SITUATIONS];
  bool offers;
} List;

GtkWidget *carom_situations_list_new(const char *action) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  List *list = g_new0(List, 1);
  list->offers = action != NULL;
  g_object_set_data_full(G_OBJECT(box), "list", list, g_free);
  for (CaromSituation situation = 0; situation < CAROM_N_SITUATIONS; situation++) {
    g_autoptr(GtkBuilder) parts =
        gtk_builder_new_from_resource("/org/carom/Carom/ui/collision/code/situation-row.ui");
    Row *row = &list->rows[situation];
    *row =
        (Row){carom_part(parts, "root"), carom_part(parts, "button"), carom_part(parts, "sign"),
              carom_part(parts, "name"), carom_part(parts, "shown"),  carom_part(parts, "reason")};
    gtk_label_set_text(row->name, carom_situation_get_name(situation));
    g_autofree char *name = g_strdup_printf(_("Show me: %s"), carom_situation_get_name(situation));
    carom_widget_name(row->button, name);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row->button), "i", (int32_t)situation);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row->button), action);
    gtk_box_append(GTK_BOX(box), row->root);
  }
  return box;
}

void carom_situations_list_set(GtkWidget *list, CaromSituation situation, const char *reason,
                               bool shown) {
  const List *self = g_object_get_data(G_OBJECT(list), "list");
  const Row *row = &self->rows[situation];
  carom_label_update(row->sign, reason ? "✗" : "✓");
  carom_widget_name(row->sign, reason ? _("Fails") : _("Holds"));
  carom_widget_describe(GTK_WIDGET(row->name), reason ? reason : _("Holds"));
  carom_widget_set_class(row->root, "fails", reason != NULL);
  carom_widget_set_class(row->root, "shown", shown);
  gtk_widget_set_tooltip_text(row->root, self->offers ? reason : NULL);
  gtk_widget_set_visible(row->button, self->offers && reason && !shown);
  gtk_widget_set_visible(GTK_WIDGET(row->shown), shown);
  carom_label_show(row->reason, self->offers ? NULL : reason);
}
