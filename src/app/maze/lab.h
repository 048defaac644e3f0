/* The maze lab: its panels, explanations, sidebar and the commands that need a window. */
#pragma once

#include "app/widgets/lab-page.h"

void carom_maze_lab_build(CaromLabPage *page);
