/* The lines from cell to cell: parent links, the path, and the paths that a search has found. */
#pragma once

#include "render/maze/maze-panel.h"

/* They go over the cells and under the marks. The caller clips. */
void carom_maze_draw_lines(const CaromMazeDrawing *drawing);

/* How many of its paths a search for all of them ends on; 0 until then, and for other searches. */
uint32_t carom_maze_panel_count_final_paths(const CaromMazePanel *panel);
