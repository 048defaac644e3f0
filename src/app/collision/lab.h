/* What the collision lab's widgets and commands work on. Each of them holds a reference.
 *
 * Signals:
 *   "changed"       void (lab): the scene, the view, the state, the prediction or `dragging` did
 *   "type-values"   void (lab): the keyboard asks for the chosen ball's fields */
#pragma once

#include "app/collision/prediction.h"
#include "app/widgets/lab-page.h"

#define CAROM_COLLISION_UI(name) "/org/carom/Carom/ui/collision/" name ".ui"

#define CAROM_TYPE_COLLISION_LAB (carom_collision_lab_get_type())
G_DECLARE_FINAL_TYPE(CaromCollisionLab, carom_collision_lab, CAROM, COLLISION_LAB, GObject)

/* The fields are only read outside lab.c. */
struct _CaromCollisionLab {
  GObject parent_instance;
  CaromLabPage *page; /* weak */
  CaromDocument *document;
  CaromPlayer *player;
  CaromLabState *state;
  CaromPrediction *prediction;
  GtkBuilder *menus;
  uint32_t
      ball; /* the one that commands act on: the last chosen; CAROM_NO_BALL only if none exist */
  bool dragging; /* a ball or its arrow, on either panel */
};

CaromCollisionLab *carom_collision_lab_new(CaromLabPage *page);

/* Calls `update` with `widget` and the lab now, and after each change for as long as the widget
 * lives. */
void carom_lab_follow(CaromCollisionLab *self, void *widget, GCallback update);

const CaromScene *carom_lab_get_scene(CaromCollisionLab *self);
const CaromView *carom_lab_get_view(CaromCollisionLab *self);

/* By its id in menus.ui. */
GMenuModel *carom_lab_get_menu(CaromCollisionLab *self, const char *id);

void carom_lab_set_dragging(CaromCollisionLab *self, bool dragging);

/* These take the result of an edit, and return false if it was refused. */
bool carom_lab_apply(CaromCollisionLab *self, CaromScene *edited);
bool carom_lab_apply_merging(CaromCollisionLab *self, CaromScene *edited, const char *gesture);

/* Also chooses the first of the added balls. */
bool carom_lab_apply_addition(CaromCollisionLab *self, CaromScene *edited);

/* Says why an edit was refused, if `error` is set. */
void carom_lab_report(CaromCollisionLab *self, const GError *error);

/* Chooses the next ball or the one before, going round at the ends. */
void carom_lab_choose_neighbour(CaromCollisionLab *self, int step);
