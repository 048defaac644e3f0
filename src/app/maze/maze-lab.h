/* The maze lab: its panels, explanations, sidebar and commands. */
#pragma once

#include "app/widgets/lab-page.h"

void carom_maze_lab_build(CaromLabPage *page);
