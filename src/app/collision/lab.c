#include "app/collision/lab.h"

G_DEFINE_FINAL_TYPE(CaromLab, carom_lab, G_TYPE_OBJECT)

static void announce(CaromLab *self) {
  uint32_t count = carom_lab_get_scene(self)->balls->count;
  uint32_t chosen = carom_lab_state_get_ball(self->state);
  if (chosen != CAROM_NO_BALL && chosen >= count) {
    carom_lab_state_set_ball(self->state, CAROM_NO_BALL); /* which comes back here */
    return;
  }
  if (chosen != CAROM_NO_BALL)
    self->ball = chosen;
  else if (count == 0)
    self->ball = CAROM_NO_BALL;
  else
    self->ball = self->ball == CAROM_NO_BALL ? 0 : MIN(self->ball, count - 1);
  g_signal_emit_by_name(self, "changed");
}

static void forget_choice(CaromLab *self) {
  self->ball = CAROM_NO_BALL;
  carom_lab_state_set_ball(self->state, CAROM_NO_BALL);
}

static void carom_lab_dispose(GObject *object) {
  CaromLab *self = CAROM_LAB(object);
  g_clear_weak_pointer(&self->page);
  g_clear_object(&self->prediction);
  g_clear_object(&self->state);
  g_clear_object(&self->player);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(carom_lab_parent_class)->dispose(object);
}

static void carom_lab_class_init(CaromLabClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = carom_lab_dispose;
  g_signal_new("changed", CAROM_TYPE_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("type-values", CAROM_TYPE_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void carom_lab_init(CaromLab *self) {
  self->ball = CAROM_NO_BALL;
  self->state = carom_lab_state_new();
}

static void listen(CaromLab *self, void *source, const char *signal, void (*handler)(CaromLab *)) {
  g_signal_connect_object(source, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED);
}

CaromLab *carom_lab_new(CaromLabPage *page) {
  CaromLab *self = g_object_new(CAROM_TYPE_LAB, NULL);
  g_set_weak_pointer(&self->page, page);
  self->document = g_object_ref(carom_lab_page_get_document(page));
  self->player = g_object_ref(carom_lab_page_get_player(page));
  self->prediction = carom_prediction_new(self->document, self->player, self->state);
  listen(self, self->document, "replaced", forget_choice);
  listen(self, self->document, "scene-changed", announce);
  listen(self, self->document, "view-changed", announce);
  listen(self, self->state, "changed", announce);
  listen(self, self->prediction, "changed", announce);
  announce(self);
  return self;
}

void carom_lab_follow(CaromLab *self, void *widget, GCallback update) {
  g_signal_connect_object(self, "changed", update, widget, G_CONNECT_SWAPPED);
  announce(self);
}

const CaromScene *carom_lab_get_scene(CaromLab *self) {
  return carom_document_get_scene(self->document);
}

const CaromView *carom_lab_get_view(CaromLab *self) {
  return carom_document_get_view(self->document);
}

void carom_lab_set_dragging(CaromLab *self, bool dragging) {
  self->dragging = dragging;
  announce(self);
}

bool carom_lab_apply(CaromLab *self, CaromScene *edited) {
  if (!edited)
    return false;
  carom_document_edit(self->document, edited);
  carom_scene_unref(edited);
  return true;
}

bool carom_lab_apply_merging(CaromLab *self, CaromScene *edited, const char *gesture) {
  if (!edited)
    return false;
  carom_document_edit_merging(self->document, edited, gesture);
  carom_scene_unref(edited);
  return true;
}

bool carom_lab_apply_addition(CaromLab *self, CaromScene *edited) {
  uint32_t first = carom_lab_get_scene(self)->balls->count;
  if (!carom_lab_apply(self, edited))
    return false;
  carom_lab_state_set_ball(self->state, first);
  return true;
}

void carom_lab_report(CaromLab *self, const GError *error) {
  if (error && self->page)
    carom_lab_page_tell(self->page, error->message);
}

void carom_lab_choose_neighbour(CaromLab *self, int step) {
  int64_t count = carom_lab_get_scene(self)->balls->count;
  if (count > 0)
    carom_lab_state_set_ball(self->state, (uint32_t)((self->ball + count + step) % count));
}
