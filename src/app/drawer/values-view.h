/* A table of values to scroll through, in which one row can be chosen by pointer or keys. It keeps
 * no rows: it reads those in view each time that it is drawn.
 *
 * Signals:
 *   "chosen"   void (view): the user chose a row */
#pragma once

#include "app/drawer/desk.h"
#include "render/charts/values-picture.h"

#define CAROM_TYPE_VALUES_VIEW (carom_values_view_get_type())
G_DECLARE_FINAL_TYPE(CaromValuesView, carom_values_view, CAROM, VALUES_VIEW, GtkDrawingArea)

void carom_values_view_bind(CaromValuesView *self, const CaromDesk *desk);

/* The table that the document's view asks for, as it is now. */
CaromValues carom_values_view_get_values(CaromValuesView *self);

/* `panel` is the log's. */
void carom_values_view_refresh(CaromValuesView *self, uint32_t panel, bool afresh);

/* CAROM_NO_ROW for none. A newly chosen row is scrolled into view. */
uint64_t carom_values_view_get_chosen(CaromValuesView *self);
void carom_values_view_set_chosen(CaromValuesView *self, uint64_t row);
