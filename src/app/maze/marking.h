/* The maze lab's part of the class table: students' outputs, each with its route on the maze. */
#pragma once

#include "app/marking/class-dialog.h"

extern const CaromClassMarker carom_maze_marker;
