#include "app/collision/lab-state.h"

struct _CaromLabState {
  GObject parent_instance;
  uint32_t ball;
  CaromWorkingLine lit; /* without vectors when nothing is lit */
  uint32_t lit_panel;
  bool answer_hidden;
};

G_DEFINE_FINAL_TYPE(CaromLabState, carom_lab_state, G_TYPE_OBJECT)

static void carom_lab_state_class_init(CaromLabStateClass *klass) {
  g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void carom_lab_state_init(CaromLabState *self) {
  self->ball = CAROM_NO_BALL;
}

CaromLabState *carom_lab_state_new(void) {
  return g_object_new(CAROM_TYPE_LAB_STATE, NULL);
}

uint32_t carom_lab_state_get_ball(CaromLabState *self) {
  return self->ball;
}

void carom_lab_state_set_ball(CaromLabState *self, uint32_t ball) {
  if (self->ball == ball)
    return;
  self->ball = ball;
  g_signal_emit_by_name(self, "changed");
}

const CaromWorkingLine *carom_lab_state_get_lit(CaromLabState *self, uint32_t panel) {
  return self->lit.n_vectors > 0 && self->lit_panel == panel ? &self->lit : NULL;
}

void carom_lab_state_set_lit(CaromLabState *self, uint32_t panel, const CaromWorkingLine *line) {
  uint32_t n_vectors = line ? line->n_vectors : 0;
  if (n_vectors == 0 && self->lit.n_vectors == 0)
    return;
  self->lit_panel = panel;
  self->lit.n_vectors = n_vectors;
  for (uint32_t i = 0; i < n_vectors; i++)
    self->lit.vectors[i] = line->vectors[i];
  g_signal_emit_by_name(self, "changed");
}

bool carom_lab_state_is_answer_hidden(CaromLabState *self) {
  return self->answer_hidden;
}

void carom_lab_state_set_answer_hidden(CaromLabState *self, bool hidden) {
  if (self->answer_hidden == hidden)
    return;
  self->answer_hidden = hidden;
  g_signal_emit_by_name(self, "changed");
}
