/* The working on a straight track, as a mark scheme writes it: which law holds for which bodies,
 * the equation, and the numbers, which are signed. A letter has one meaning: v before and v′ after,
 * x a spring's compression, Δx the distance slid, s a displacement, Q heat, Eₚ stored energy. */
#pragma once

#include "physics/working-private.h"

/* Writes `law`, and the total momentum before, which it returns. Off the track too. */
CaromVec2 carom_working_write_conservation(CaromWorkingWriter *writer, const char *law);

/* That law for two bodies that end with one velocity, and that velocity. Off the track too. */
void carom_working_write_common_velocity(CaromWorkingWriter *writer);

/* Two bodies that bounce, with or without a spring. */
void carom_explain_track_bounce(CaromWorkingWriter *writer);

/* Every kind of event but a plain impact. */
void carom_explain_track_event(CaromWorkingWriter *writer);
