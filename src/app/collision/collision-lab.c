#include "app/collision/collision-lab.h"

#include "app/collision/actions.h"
#include "app/collision/ball-section.h"
#include "app/collision/live-bar.h"
#include "app/collision/stage.h"
#include "app/collision/table-section.h"
#include "app/compat/workarounds.h"
#include "app/drawer/drawer.h"

/* Not before the first presentation: start-up has enough to build. */
static void add_live_bar(CaromLabPage *page, CaromCollisionLab *lab) {
  g_signal_handlers_disconnect_by_func(page, add_live_bar, lab);
  carom_lab_page_fill(page, CAROM_SLOT_LIVE, carom_live_bar_new(lab));
}

/* After the first frame, which the panels need not wait for. Nothing moves when these appear. */
static void add_controls(CaromLabPage *page, CaromCollisionLab *lab) {
  g_autoptr(GtkBuilder) parts = gtk_builder_new_from_resource(CAROM_COLLISION_UI("lab"));
  GtkBox *sidebar = GTK_BOX(gtk_builder_get_object(parts, "sidebar"));
  carom_menu_button_set_lazy_model(GTK_MENU_BUTTON(gtk_builder_get_object(parts, "add")),
                                   carom_lab_get_menu(lab, "add"));
  carom_menu_button_set_lazy_model(GTK_MENU_BUTTON(gtk_builder_get_object(parts, "show")),
                                   carom_lab_get_menu(lab, "show"));
  gtk_box_append(sidebar, carom_ball_section_new(lab));
  gtk_box_append(sidebar, carom_table_section_new(lab));
  carom_lab_page_fill(page, CAROM_SLOT_SIDEBAR, GTK_WIDGET(sidebar));
  carom_lab_page_fill(page, CAROM_SLOT_TOOLS, GTK_WIDGET(gtk_builder_get_object(parts, "tools")));
}

void carom_collision_lab_build(CaromLabPage *page) {
  g_autoptr(CaromCollisionLab) lab = carom_collision_lab_new(page);
  carom_lab_add_actions(lab);
  carom_lab_page_fill(page, CAROM_SLOT_STAGE, carom_stage_new(lab));
  carom_lab_page_fill(page, CAROM_SLOT_DRAWER, carom_drawer_new(page, lab->state));
  g_signal_connect_object(page, "painted", G_CALLBACK(add_controls), lab, 0);
  g_signal_connect_object(page, "presenting-changed", G_CALLBACK(add_live_bar), lab, 0);
}
