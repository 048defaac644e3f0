/* One panel's maze, to be looked at, zoomed and edited by pointer, touch or keyboard. The first
 * panel's carries out the commands that zoom, since both share one camera.
 *
 * Signals:
 *   "locate"  graphene_point_t *(canvas, const char *part, double row, double column), an action:
 * the pixel at the middle of a "cell". NULL for any other part */
#pragma once

#include "app/widgets/lab-page.h"

GtkWidget *carom_maze_canvas_new(CaromLabPage *page, uint32_t panel);
