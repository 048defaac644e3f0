/* The collision lab's commands: the action group "lab" of its page. */
#pragma once

#include "app/collision/lab.h"

void carom_lab_add_actions(CaromCollisionLab *lab);

/* The commands that change only what is shown. */
void carom_lab_add_view_actions(CaromCollisionLab *lab, GActionMap *actions);

/* Makes the moment that a panel shows the new t = 0. */
void carom_lab_start_from_here(CaromCollisionLab *lab, uint32_t panel);
