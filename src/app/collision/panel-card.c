#include "app/collision/panel-card.h"

#include "app/collision/canvas.h"
#include "app/collision/panel-bar.h"
#include "scene/collision/table-edits.h"
#include "timeline/collision/collision-timeline.h"

struct _CaromPanelCard {
  GtkBox parent_instance;
  GtkBox *bars;
  GtkWidget *guest; /* holds the second panel's bar */
  GtkOverlay *overlay;
  GtkWidget *offer;

  CaromCollisionLab *lab;
  uint32_t panel;
};

G_DEFINE_FINAL_TYPE(CaromPanelCard, carom_panel_card, GTK_TYPE_BOX)

static bool is_overlaid(CaromCollisionLab *lab) {
  return carom_lab_get_view(lab)->collision.overlaid && carom_lab_get_scene(lab)->n_panels > 1;
}

/* The panel on this card that has stopped at an undefined slope, or CAROM_MAX_PANELS. */
static uint32_t find_undefined(CaromPanelCard *self) {
  const CaromTimeline *timeline = carom_player_get_timeline(self->lab->player);
  for (uint32_t panel = 0; panel < timeline->scene->n_panels; panel++)
    if ((panel == self->panel || is_overlaid(self->lab)) &&
        carom_timeline_get_state(timeline, panel)->status == CAROM_RUN_UNDEFINED)
      return panel;
  return CAROM_MAX_PANELS;
}

static void use_projection(CaromPanelCard *self) {
  const CaromScene *scene = carom_lab_get_scene(self->lab);
  uint32_t panel = find_undefined(self);
  if (panel == CAROM_MAX_PANELS)
    return;
  CaromCollisionSettings settings = scene->panels[panel].collision;
  settings.method = carom_method_find("projection");
  carom_lab_apply(self->lab, carom_edit_panel(scene, panel, &settings, NULL));
}

static void update_offer(CaromPanelCard *self) {
  gtk_widget_set_visible(self->offer, find_undefined(self) != CAROM_MAX_PANELS);
}

static void update(CaromPanelCard *self) {
  bool overlaid = is_overlaid(self->lab);
  uint32_t n_cards = overlaid ? 1 : carom_lab_get_scene(self->lab)->n_panels;
  gtk_widget_set_visible(GTK_WIDGET(self), self->panel < n_cards);
  gtk_widget_set_visible(self->guest, overlaid);
  /* The lower corner then holds the second panel's verdict. */
  gtk_widget_set_valign(self->offer, overlaid ? GTK_ALIGN_CENTER : GTK_ALIGN_END);
  if (overlaid && self->panel == 0 && !adw_bin_get_child(ADW_BIN(self->guest)))
    adw_bin_set_child(ADW_BIN(self->guest), carom_panel_bar_new(self->lab, 1));
  update_offer(self);
}

static void carom_panel_card_finalize(GObject *object) {
  g_object_unref(CAROM_PANEL_CARD(object)->lab);
  G_OBJECT_CLASS(carom_panel_card_parent_class)->finalize(object);
}

static void carom_panel_card_class_init(CaromPanelCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = carom_panel_card_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_COLLISION_UI("panel-card"));
  gtk_widget_class_bind_template_child(widget_class, CaromPanelCard, bars);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelCard, guest);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelCard, overlay);
  gtk_widget_class_bind_template_child(widget_class, CaromPanelCard, offer);
  gtk_widget_class_bind_template_callback(widget_class, use_projection);
}

static void carom_panel_card_init(CaromPanelCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_panel_card_new(CaromCollisionLab *lab, uint32_t panel) {
  CaromPanelCard *self = g_object_new(CAROM_TYPE_PANEL_CARD, NULL);
  self->lab = g_object_ref(lab);
  self->panel = panel;
  GtkWidget *bar = carom_panel_bar_new(lab, panel);
  gtk_box_prepend(self->bars, bar);

  carom_panel_bar_share_actions(CAROM_PANEL_BAR(bar), GTK_WIDGET(self->overlay));
  gtk_overlay_set_child(self->overlay, carom_table_canvas_new(lab, panel));
  g_signal_connect_object(lab->player, "changed", G_CALLBACK(update_offer), self,
                          G_CONNECT_SWAPPED);
  carom_lab_follow(lab, self, G_CALLBACK(update));
  return GTK_WIDGET(self);
}
