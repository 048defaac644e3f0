/* A panel's working. The line that the pointer or the arrow keys reach lights up on the canvas. */
#pragma once

#include "app/drawer/desk.h"

#define CAROM_TYPE_WORKING_VIEW (carom_working_view_get_type())
G_DECLARE_FINAL_TYPE(CaromWorkingView, carom_working_view, CAROM, WORKING_VIEW, GtkDrawingArea)

GtkWidget *carom_working_view_new(const CaromDesk *desk, uint32_t panel);

/* Takes the working, which may be NULL. */
void carom_working_view_take(CaromWorkingView *self, CaromWorking *working);
const CaromWorking *carom_working_view_get(CaromWorkingView *self);
