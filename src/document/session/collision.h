/* What a session of the collision lab offers besides its properties and actions. */
#pragma once

#include "document/session/session.h"

/* CAROM_NO_BALL selects none. */
void carom_session_select_ball(CaromSession *self, uint32_t ball);

/* As carom_session_apply(), and selects the first of the added balls. */
void carom_session_add_balls(CaromSession *self, CaromScene *edited);

void carom_session_set_dragging(CaromSession *self, bool dragging);

/* Shows on a panel's table what a line of its working speaks of. NULL shows nothing. */
void carom_session_light_line(CaromSession *self, uint32_t panel, const CaromWorkingLine *line);

/* The time up to which a graph may be drawn; INFINITY for all of it. */
double carom_session_get_graph_end(const CaromSession *self);

/* With Look Inside: moves to that share of the contact time, in the collision on show. */
void carom_session_seek_inside(CaromSession *self, double share);

/* For the table of properties. Switching it on shows the force, and plays into the collision. */
CaromScene *carom_session_set_look_inside(const CaromRequest *request);

/* One undo step. */
void carom_session_remove_trial(CaromSession *self, unsigned trial);
