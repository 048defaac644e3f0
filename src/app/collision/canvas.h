/* One panel's table, to look at and to edit by pointer, touch and keyboard.
 *
 * Signals:
 *   "locate"  graphene_point_t *(canvas, const char *part, double a, double b), an action: the
 * pixel of the "point" (a, b) in metres, or of the "ball", "velocity", "guess" or "measure" handle
 * with the number a, from 1, or of the "gap" between balls a and b. NULL for any other part
 *   "gap-activated"  void (canvas, guint first, guint second, GdkRectangle *place): a click between
 * two bodies on a track, which count from 0 */
#pragma once

#include "app/widgets/lab-page.h"

/* `menus` has the menus "ball" and "table", and outlives the canvas. */
GtkWidget *carom_table_canvas_new(CaromLabPage *page, uint32_t panel, GtkBuilder *menus);
