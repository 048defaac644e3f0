/* The properties and commands of one panel of the collision lab: its method, stepping, rule and
 * frame of reference. */
#pragma once

#include "document/session/session.h"

extern const CaromProperty carom_collision_panel_properties[];

void carom_collision_panel_publish(CaromSession *self, uint32_t panel, CaromProperties *to);

/* "e = 0.5" */
char *carom_dup_restitution_text(double restitution);
