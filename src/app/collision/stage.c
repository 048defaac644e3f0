#include "app/collision/stage.h"

#include "app/collision/panel-card.h"
#include "app/widgets/helpers.h"

#include <glib/gi18n.h>

struct _CaromStage {
  GtkBox parent_instance;
  GtkWidget *prompt_bar;
  GtkLabel *prompt;
  GtkButton *proceed;
  GtkBox *cards;
};

G_DEFINE_FINAL_TYPE(CaromStage, carom_stage, GTK_TYPE_BOX)

static const struct {
  const char *prompt, *button;
} phases[] = {
    [CAROM_PHASE_APPROACHING] = {N_("Press Play. It stops just before the balls collide."),
                                 N_("Go to the Contact")},
    [CAROM_PHASE_GUESSING] = {N_("What happens next? Drag each ball’s dashed arrow to the velocity "
                                 "that you expect."),
                              N_("Reveal")},
    [CAROM_PHASE_REVEALED] = {N_("Each guess stands beside the answer, with its error."),
                              N_("Predict the Next")},
    [CAROM_PHASE_NOTHING_AHEAD] = {N_("No collision between balls lies ahead."),
                                   N_("Back to the Start")},
};

static void update(CaromStage *self, CaromCollisionLab *lab) {
  CaromPhase phase = carom_prediction_get_phase(lab->prediction);
  gtk_widget_set_visible(self->prompt_bar, phase != CAROM_PHASE_OFF);
  if (phase == CAROM_PHASE_OFF)
    return;
  gtk_label_set_text(self->prompt, _(phases[phase].prompt));
  gtk_button_set_label(self->proceed, _(phases[phase].button));
  carom_widget_set_class(GTK_WIDGET(self->proceed), "suggested-action",
                         phase == CAROM_PHASE_GUESSING);
}

static void carom_stage_class_init(CaromStageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_COLLISION_UI("stage"));
  gtk_widget_class_bind_template_child(widget_class, CaromStage, prompt_bar);
  gtk_widget_class_bind_template_child(widget_class, CaromStage, prompt);
  gtk_widget_class_bind_template_child(widget_class, CaromStage, proceed);
  gtk_widget_class_bind_template_child(widget_class, CaromStage, cards);
}

static void carom_stage_init(CaromStage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_stage_new(CaromCollisionLab *lab) {
  CaromStage *self = g_object_new(CAROM_TYPE_STAGE, NULL);
  for (uint32_t panel = 0; panel < CAROM_MAX_PANELS; panel++)
    gtk_box_append(self->cards, carom_panel_card_new(lab, panel));
  carom_lab_follow(lab, self, G_CALLBACK(update));
  return GTK_WIDGET(self);
}
