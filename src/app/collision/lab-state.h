/* What the collision lab's canvases, sidebar and drawer share, and no file keeps.
 *
 * Signals:
 *   "changed"   void (state): any of it changed */
#pragma once

#include "physics/working.h"
#include "scene/collision/placement.h"

#include <glib-object.h>

#define CAROM_TYPE_LAB_STATE (carom_lab_state_get_type())
G_DECLARE_FINAL_TYPE(CaromLabState, carom_lab_state, CAROM, LAB_STATE, GObject)

CaromLabState *carom_lab_state_new(void);

/* The chosen ball, counted from 0, or CAROM_NO_BALL. */
uint32_t carom_lab_state_get_ball(CaromLabState *self);
void carom_lab_state_set_ball(CaromLabState *self, uint32_t ball);

/* The line of working that is pointed at, if it is that panel's; else NULL. Only its cues are kept.
 */
const CaromWorkingLine *carom_lab_state_get_lit(CaromLabState *self, uint32_t panel);

/* NULL puts the light out. */
void carom_lab_state_set_lit(CaromLabState *self, uint32_t panel, const CaromWorkingLine *line);

/* While a student predicts, nothing may show what happens past the player's barrier. */
bool carom_lab_state_is_answer_hidden(CaromLabState *self);
void carom_lab_state_set_answer_hidden(CaromLabState *self, bool hidden);
