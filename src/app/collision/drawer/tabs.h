/* What each tab offers the drawer. */
#pragma once

#include "app/widgets/lab-page.h"
#include "base/csv-writer.h"

typedef struct {
  GtkWidget *(*build)(CaromLabPage *page);

  /* Writes what is copied. Returns the message to show, or NULL for the usual one. May be NULL. */
  char *(*copy)(GtkWidget *tab, CaromCsvWriter *csv);
} CaromDrawerTab;

extern const CaromDrawerTab carom_working_tab, carom_graphs_tab, carom_values_tab, carom_ledger_tab;
