#include "app/collision/collision-lab.h"

#include "app/collision/actions.h"
#include "app/collision/ball-section.h"
#include "app/collision/live-bar.h"
#include "app/collision/stage.h"
#include "app/collision/table-section.h"

void carom_collision_lab_build(CaromLabPage *page) {
  g_autoptr(CaromCollisionLab) lab = carom_collision_lab_new(page);
  g_autoptr(GtkBuilder) parts = gtk_builder_new_from_resource(CAROM_COLLISION_UI("lab"));
  GtkBox *sidebar = GTK_BOX(gtk_builder_get_object(parts, "sidebar"));
  GMenuModel *show_menu = G_MENU_MODEL(gtk_builder_get_object(parts, "show_menu"));
  carom_lab_add_actions(lab);
  gtk_box_append(sidebar, carom_ball_section_new(lab));
  gtk_box_append(sidebar, carom_table_section_new(lab));
  carom_lab_page_fill(page, CAROM_SLOT_STAGE, carom_stage_new(lab));
  carom_lab_page_fill(page, CAROM_SLOT_SIDEBAR, GTK_WIDGET(sidebar));
  carom_lab_page_fill(page, CAROM_SLOT_TOOLS, GTK_WIDGET(gtk_builder_get_object(parts, "tools")));
  carom_lab_page_fill(page, CAROM_SLOT_LIVE, carom_live_bar_new(lab, show_menu));
}
