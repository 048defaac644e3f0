/* One panel's table, to look at and to edit by pointer, touch and keyboard. */
#pragma once

#include "app/collision/lab.h"

#define CAROM_TYPE_TABLE_CANVAS (carom_table_canvas_get_type())
G_DECLARE_FINAL_TYPE(CaromTableCanvas, carom_table_canvas, CAROM, TABLE_CANVAS, GtkWidget)

GtkWidget *carom_table_canvas_new(CaromCollisionLab *lab, uint32_t panel);
