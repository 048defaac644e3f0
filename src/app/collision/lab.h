/* The collision lab: its panels, sidebar, drawer and the commands that need a window. */
#pragma once

#include "app/widgets/lab-page.h"

void carom_collision_lab_build(CaromLabPage *page);
