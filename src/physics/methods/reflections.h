/* The elastic answer for a group, by generalized reflections (Smith, Kaufman, Vouga, Tamstorf and
 * Grinspun, 2012): while some contacts close, reflect just those together. */
#pragma once

#include "physics/methods/group.h"

/* Returns the number of rounds. Their work is bounded: a group that needs more, such as a speck
 * rattling between two planets, is finished by reflecting all its contacts at once. */
uint32_t carom_group_rebound(CaromGroup *group);

/* The plastic answer: stops all the contacts. */
void carom_group_stop_all(CaromGroup *group);
