/* The view's charts, which can be read by pointing and scrubbed by dragging. */
#pragma once

#include "app/widgets/lab-page.h"
#include "base/csv-writer.h"

/* It asks for no room of its own. */
GtkWidget *carom_charts_view_new(CaromLabPage *page);

/* Its graphs show one ball, CAROM_SERIES_TOTAL, or as at first CAROM_SERIES_ALL. */
void carom_charts_view_show_ball(GtkWidget *view, uint32_t ball);

void carom_charts_view_write(GtkWidget *view, CaromCsvWriter *csv);
