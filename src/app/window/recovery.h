/* Offers the drafts that a crash, a power cut or a presentation has left behind. */
#pragma once

#include "app/window/window.h"

/* Shows nothing if there are none. */
void carom_recovery_offer(CaromWindow *window);
