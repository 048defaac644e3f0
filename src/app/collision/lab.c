#include "app/collision/lab.h"

#include "app/collision/ball-looks.h"
#include "app/collision/canvas.h"
#include "app/collision/drawer/drawer.h"
#include "app/collision/forms.h"
#include "app/collision/guess-rows.h"
#include "app/compat/workarounds.h"
#include "app/widgets/helpers.h"
#include "document/session/collision.h"
#include "scene/collision/add-edits.h"

#include <glib/gi18n.h>

#define LISTED_BALLS 3

/* Gives a button the menu of the same id in menus.ui. */
static void give_menu(CaromLabPage *page, GtkBuilder *parts, const char *id) {
  GtkBuilder *menus = g_object_get_data(G_OBJECT(page), "menus");
  carom_menu_button_set_lazy_model(carom_part(parts, id), carom_part(menus, id));
}

static void name_after_panel(void *widget, char *name) {
  carom_widget_name(widget, name);
  g_free(name);
}

static void append_choice(GMenu *menu, const char *label, const char *action, uint32_t number) {
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
  g_menu_item_set_action_and_target(item, action, "i", (int32_t)number);
  g_menu_append_item(menu, item);
}

/* The first few balls, the selected one and the one that the panel moves with. */
static void list_reference_frames(GMenu *menu, CaromSession *session, uint32_t panel) {
  const double chosen = carom_properties_get_number(session->panels[panel], "reference-frame");
  g_menu_remove_all(menu);
  append_choice(menu, _("The Table"), "panel.reference-frame", CAROM_REFERENCE_TABLE);
  append_choice(menu, _("The Centre of Mass"), "panel.reference-frame",
                CAROM_REFERENCE_CENTRE_OF_MASS);
  for (uint32_t i = 0; i < session->scene->collision.balls->count; i++)
    if (i < LISTED_BALLS || i == session->collision.ball || CAROM_REFERENCE_BALL + i == chosen) {
      g_autoptr(GString) label = g_string_new(NULL);
      g_string_printf(label, _("Ball %s"), carom_scene_get_ball_name(session->scene, i).text);
      g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
      append_choice(menu, label->str, "panel.reference-frame", CAROM_REFERENCE_BALL + i);
    }
}

/* The options are built when they are first opened. */
static void prepare_options(GtkMenuButton *button, void *data) {
  CaromLabPage *page =
      CAROM_LAB_PAGE(gtk_widget_get_ancestor(GTK_WIDGET(button), CAROM_TYPE_LAB_PAGE));
  const uint32_t panel = GPOINTER_TO_UINT(data);
  if (!gtk_menu_button_get_popover(button)) {
    g_autoptr(GtkBuilder) parts = carom_lab_page_load(page, "collision/panel-options", panel);
    gtk_menu_button_set_popover(button, carom_part(parts, "popover"));
    g_object_set_data(G_OBJECT(button), "frames", carom_part(parts, "frames"));
  }
  list_reference_frames(g_object_get_data(G_OBJECT(button), "frames"),
                        carom_lab_page_get_session(page), panel);
}

static void add_bar(CaromLabPage *page, uint32_t panel, AdwBin *slot) {
  g_autoptr(GtkBuilder) parts = carom_lab_page_load(page, "collision/panel-bar", panel);
  g_autoptr(GMenu) methods = g_menu_new();
  for (uint32_t i = 0; carom_methods[i]; i++)
    append_choice(methods, _(carom_methods[i]->name), "panel.method", i);
  carom_menu_button_set_lazy_model(carom_part(parts, "method"), G_MENU_MODEL(methods));
  give_menu(page, parts, "stepping");
  gtk_menu_button_set_create_popup_func(carom_part(parts, "more"), prepare_options,
                                        GUINT_TO_POINTER(panel), NULL);
  name_after_panel(carom_part(parts, "method"),
                   g_strdup_printf(_("Method of panel %u"), panel + 1));
  name_after_panel(carom_part(parts, "stepping"),
                   g_strdup_printf(_("Stepping of panel %u"), panel + 1));
  name_after_panel(carom_part(parts, "more"), g_strdup_printf(_("Options of panel %u"), panel + 1));
  adw_bin_set_child(slot, carom_part(parts, "root"));
}

/* Where the panels are laid over each other, the first card carries both bars. */
static void add_second_bar(AdwBin *slot, CaromLabPage *page) {
  if (!adw_bin_get_child(slot))
    add_bar(page, 1, slot);
}

static gboolean place_offer(G_GNUC_UNUSED GBinding *binding, const GValue *above, GValue *align,
                            G_GNUC_UNUSED void *data) {
  g_value_set_enum(align, g_value_get_boolean(above) ? GTK_ALIGN_START : GTK_ALIGN_END);
  return TRUE;
}

static void add_stage(CaromLabPage *page) {
  CaromSession *session = carom_lab_page_get_session(page);
  g_autoptr(GtkBuilder) stage = carom_lab_page_load(page, "collision/stage", CAROM_NO_PANEL);
  carom_widget_bind_class(carom_part(stage, "proceed"), "suggested-action", session, "guessing");
  carom_guess_rows_attach(page, carom_part(stage, "guesses"));
  for (uint32_t panel = 0; panel < CAROM_MAX_PANELS; panel++) {
    g_autoptr(GtkBuilder) card = carom_lab_page_load(page, "collision/panel-card", panel);
    add_bar(page, panel, carom_part(card, "bar"));
    if (panel == 0)
      g_signal_connect(carom_part(card, "second_bar"), "map", G_CALLBACK(add_second_bar), page);
    g_object_bind_property_full(carom_part(card, "panel"), "offer-above", carom_part(card, "offer"),
                                "valign", G_BINDING_SYNC_CREATE, place_offer, NULL, NULL, NULL);
    gtk_overlay_set_child(
        carom_part(card, "overlay"),
        carom_table_canvas_new(page, panel, g_object_get_data(G_OBJECT(page), "menus")));
    gtk_box_append(carom_part(stage, "cards"), carom_part(card, "root"));
  }
  carom_lab_page_fill(page, CAROM_SLOT_STAGE, carom_part(stage, "root"));
}

/* Not before the first presentation: start-up has enough to build. */
static void add_live_bar(CaromLabPage *page) {
  CaromSession *session = carom_lab_page_get_session(page);
  if (!session->presenting)
    return;
  g_signal_handlers_disconnect_by_func(page, add_live_bar, NULL);
  g_autoptr(GtkBuilder) parts = carom_lab_page_load(page, "collision/live-bar", CAROM_NO_PANEL);
  give_menu(page, parts, "show");
  carom_widget_bind_class(carom_part(parts, "slider"), "overridden", session, "stick");
  carom_lab_page_fill(page, CAROM_SLOT_LIVE, carom_part(parts, "root"));
}

static void focus_first_value(GtkWidget *values) {
  if (gtk_widget_get_mapped(values))
    gtk_widget_child_focus(values, GTK_DIR_TAB_FORWARD);
}

/* After the first frame, which the panels need not wait for. Nothing moves when it appears. */
static void add_sidebar(CaromLabPage *page) {
  g_autoptr(GtkBuilder) parts = carom_lab_page_load(page, "collision/sidebar", CAROM_NO_PANEL);
  give_menu(page, parts, "add");
  give_menu(page, parts, "show");
  give_menu(page, parts, "ball");
  adw_bin_set_child(carom_part(parts, "looks"), carom_ball_looks_new(page));
  carom_widget_bind_class(carom_part(parts, "restitution"), "overridden",
                          carom_lab_page_get_session(page), "stick");
  carom_lab_page_add_command(page, "type-values", NULL, G_CALLBACK(focus_first_value),
                             carom_part(parts, "values"));
  carom_lab_page_fill(page, CAROM_SLOT_SIDEBAR, carom_part(parts, "root"));
  carom_lab_page_fill(page, CAROM_SLOT_TOOLS, carom_part(parts, "tools"));
}

static void copy_ball(CaromLabPage *page) {
  const CaromSession *session = carom_lab_page_get_session(page);
  g_autofree char *text = carom_ball_text_format(session->scene, session->collision.ball);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(page)), text);
}

static char *copy_selection(CaromLabPage *page) {
  const CaromSession *session = carom_lab_page_get_session(page);
  const uint32_t ball = session->collision.selected;
  return ball == CAROM_NO_BALL ? NULL : carom_ball_text_format(session->scene, ball);
}

static gboolean paste_balls(CaromLabPage *page, const char *text) {
  CaromSession *session = carom_lab_page_get_session(page);
  if (!carom_ball_text_recognise(text))
    return FALSE;
  g_autoptr(GError) error = NULL;
  carom_session_add_balls(session, carom_edit_paste_balls(session->scene, text, &error));
  carom_session_report(session, error);
  return TRUE;
}

void carom_collision_lab_build(CaromLabPage *page) {
  g_object_set_data_full(G_OBJECT(page), "menus",
                         carom_lab_page_load(page, "collision/menus", CAROM_NO_PANEL),
                         g_object_unref);
  carom_lab_page_add_command(page, "copy-ball", NULL, G_CALLBACK(copy_ball), page);
  carom_forms_add_commands(page);
  add_stage(page);
  carom_lab_page_fill(page, CAROM_SLOT_DRAWER, carom_drawer_new(page));
  g_signal_connect(page, "painted", G_CALLBACK(add_sidebar), NULL);
  g_signal_connect(page, "look-changed", G_CALLBACK(add_live_bar), NULL);
  g_signal_connect(page, "copy", G_CALLBACK(copy_selection), NULL);
  g_signal_connect(page, "paste", G_CALLBACK(paste_balls), NULL);
}
