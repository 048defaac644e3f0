#include "app/collision/live-bar.h"

#include "app/collision/ball-section.h"
#include "app/collision/restitution-scale.h"
#include "app/compat/workarounds.h"
#include "base/number.h"
#include "base/quantity.h"

#include <glib/gi18n.h>

struct _CaromLiveBar {
  GtkBox parent_instance;
  GtkScale *slider;
  GtkLabel *restitution, *ball, *mass;
  GtkMenuButton *show;
};

G_DEFINE_FINAL_TYPE(CaromLiveBar, carom_live_bar, GTK_TYPE_BOX)

static void update(CaromLiveBar *self, CaromCollisionLab *lab) {
  const CaromScene *scene = carom_lab_get_scene(lab);
  g_autofree char *restitution =
      g_strconcat("e = ", carom_number_brief(scene->collision.restitution, 3).text, NULL);
  g_autofree char *title = carom_lab_dup_ball_title(lab);
  CaromQuantityText mass = {""};
  if (lab->ball != CAROM_NO_BALL)
    mass = carom_quantity_format(scene->collision.balls->items[lab->ball].mass, CAROM_QUANTITY_MASS,
                                 3);
  gtk_label_set_text(self->restitution, scene->collision.stick ? _("Stick together") : restitution);
  /* Dimmed as in the sidebar: it does not apply, but moving it frees the balls. */
  gtk_widget_set_opacity(GTK_WIDGET(self->slider), scene->collision.stick ? 0.5 : 1);
  gtk_label_set_text(self->ball, title);
  gtk_label_set_text(self->mass, mass.text);
}

static void carom_live_bar_class_init(CaromLiveBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_COLLISION_UI("live-bar"));
  gtk_widget_class_bind_template_child(widget_class, CaromLiveBar, slider);
  gtk_widget_class_bind_template_child(widget_class, CaromLiveBar, restitution);
  gtk_widget_class_bind_template_child(widget_class, CaromLiveBar, ball);
  gtk_widget_class_bind_template_child(widget_class, CaromLiveBar, mass);
  gtk_widget_class_bind_template_child(widget_class, CaromLiveBar, show);
}

static void carom_live_bar_init(CaromLiveBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_live_bar_new(CaromCollisionLab *lab) {
  CaromLiveBar *self = g_object_new(CAROM_TYPE_LIVE_BAR, NULL);
  carom_menu_button_set_lazy_model(self->show, carom_lab_get_menu(lab, "show"));
  carom_lab_bind_restitution_scale(lab, self->slider);
  carom_lab_follow(lab, self, G_CALLBACK(update));
  return GTK_WIDGET(self);
}
