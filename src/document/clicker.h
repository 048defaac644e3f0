/* The beats of one session, which a clicker walks through: each stop, at the stride that the scene
 * was saved with; then the ending, in which the balls part or the search finishes; then the answer.
 * It knows nothing of GTK.
 *
 * Signals:
 *   "left"  void (clicker, gboolean forward): a press went past that end of the scene */
#pragma once

#include "document/session/session.h"

#define CAROM_TYPE_CLICKER (carom_clicker_get_type())
G_DECLARE_FINAL_TYPE(CaromClicker, carom_clicker, CAROM, CLICKER, GObject)

CaromClicker *carom_clicker_new(CaromSession *session);

/* A press during a beat that is being played jumps the rest of it. */
void carom_clicker_press(CaromClicker *self, bool forward);
