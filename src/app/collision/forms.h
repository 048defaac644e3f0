/* The commands that ask for values first. */
#pragma once

#include "app/collision/lab.h"

void carom_lab_ask_for_gas(CaromLab *lab);
void carom_lab_ask_for_rack(CaromLab *lab);
void carom_lab_ask_for_row(CaromLab *lab);

/* The scene has at least two balls. */
void carom_lab_ask_for_aim(CaromLab *lab);
