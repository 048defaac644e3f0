/* The window's keys. None steals from a text field or an input method. */
#pragma once

#include "app/window/window.h"

void carom_keys_install(CaromWindow *window);
