/* The window's commands, in the action group "win". */
#pragma once

#include "app/window/window.h"

void carom_window_actions_install(CaromWindow *window);

/* Enables those that have something to act on. */
void carom_window_actions_update(CaromWindow *window);
