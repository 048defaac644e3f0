/* A student's own route on a maze: the cells that their program printed, in order. */
#pragma once

#include "render/maze/maze-panel.h"

/* It goes over the cells and under the marks. The caller clips. */
void carom_maze_draw_route(const CaromMazeDrawing *drawing);
