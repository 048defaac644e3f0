/* The simplest engines that could be right, to hold the real one against: every pair is tried and
 * every ball is moved at every step. They share no code with it, know the impulse method alone, and
 * have neither tolerances nor a guard. */
#pragma once

#include "support.h"

/* Sets the balls, and the two counts of collisions. */
State plain_run(const CaromSetup *setup, double until);
