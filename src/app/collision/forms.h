/* The commands that ask for values first. */
#pragma once

#include "app/collision/lab.h"

void carom_lab_ask_for_gas(CaromCollisionLab *lab);
void carom_lab_ask_for_rack(CaromCollisionLab *lab);
void carom_lab_ask_for_row(CaromCollisionLab *lab);

/* The scene has at least two balls. */
void carom_lab_ask_for_aim(CaromCollisionLab *lab);
