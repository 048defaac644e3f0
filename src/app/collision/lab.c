#include "app/collision/lab.h"

G_DEFINE_FINAL_TYPE(CaromCollisionLab, carom_collision_lab, G_TYPE_OBJECT)

static void announce(CaromCollisionLab *self) {
  uint32_t count = carom_lab_get_scene(self)->collision.balls->count;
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

static void forget_choice(CaromCollisionLab *self) {
  self->ball = CAROM_NO_BALL;
  carom_lab_state_set_ball(self->state, CAROM_NO_BALL);
}

static void carom_collision_lab_dispose(GObject *object) {
  CaromCollisionLab *self = CAROM_COLLISION_LAB(object);
  g_clear_weak_pointer(&self->page);
  g_clear_object(&self->prediction);
  g_clear_object(&self->menus);
  g_clear_object(&self->state);
  g_clear_object(&self->player);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(carom_collision_lab_parent_class)->dispose(object);
}

static void carom_collision_lab_class_init(CaromCollisionLabClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = carom_collision_lab_dispose;
  g_signal_new("changed", CAROM_TYPE_COLLISION_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("type-values", CAROM_TYPE_COLLISION_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void carom_collision_lab_init(CaromCollisionLab *self) {
  self->ball = CAROM_NO_BALL;
  self->state = carom_lab_state_new();
  self->menus = gtk_builder_new_from_resource(CAROM_COLLISION_UI("menus"));
}

static void listen(CaromCollisionLab *self, void *source, const char *signal,
                   void (*handler)(CaromCollisionLab *)) {
  g_signal_connect_object(source, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED);
}

CaromCollisionLab *carom_collision_lab_new(CaromLabPage *page) {
  CaromCollisionLab *self = g_object_new(CAROM_TYPE_COLLISION_LAB, NULL);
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

void carom_lab_follow(CaromCollisionLab *self, void *widget, GCallback update) {
  g_signal_connect_object(self, "changed", update, widget, G_CONNECT_SWAPPED);
  ((void (*)(void *, CaromCollisionLab *))update)(widget, self);
}

const CaromScene *carom_lab_get_scene(CaromCollisionLab *self) {
  return carom_document_get_scene(self->document);
}

const CaromView *carom_lab_get_view(CaromCollisionLab *self) {
  return carom_document_get_view(self->document);
}

GMenuModel *carom_lab_get_menu(CaromCollisionLab *self, const char *id) {
  return G_MENU_MODEL(gtk_builder_get_object(self->menus, id));
}

void carom_lab_set_dragging(CaromCollisionLab *self, bool dragging) {
  self->dragging = dragging;
  announce(self);
}

bool carom_lab_apply(CaromCollisionLab *self, CaromScene *edited) {
  if (!edited)
    return false;
  carom_document_edit(self->document, edited);
  carom_scene_unref(edited);
  return true;
}

bool carom_lab_apply_merging(CaromCollisionLab *self, CaromScene *edited, const char *gesture) {
  if (!edited)
    return false;
  carom_document_edit_merging(self->document, edited, gesture);
  carom_scene_unref(edited);
  return true;
}

bool carom_lab_apply_addition(CaromCollisionLab *self, CaromScene *edited) {
  uint32_t first = carom_lab_get_scene(self)->collision.balls->count;
  if (!carom_lab_apply(self, edited))
    return false;
  carom_lab_state_set_ball(self->state, first);
  return true;
}

void carom_lab_report(CaromCollisionLab *self, const GError *error) {
  if (error && self->page)
    carom_lab_page_tell(self->page, error->message);
}

void carom_lab_choose_neighbour(CaromCollisionLab *self, int step) {
  int64_t count = carom_lab_get_scene(self)->collision.balls->count;
  if (count > 0)
    carom_lab_state_set_ball(self->state, (uint32_t)((self->ball + count + step) % count));
}
