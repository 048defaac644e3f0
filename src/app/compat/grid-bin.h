/* Holds a GtkGrid whose labels wrap. Asked for its least height at any width, a grid answers with
 * its height at its least width, which is its greatest; GTK 4.22's boxes and windows take that for
 * a lower bound, and warn. This bin gives them a true one. Align the bin, not the grid. */
#pragma once

#include <adwaita.h>

#define CAROM_TYPE_GRID_BIN (carom_grid_bin_get_type())
G_DECLARE_DERIVABLE_TYPE(CaromGridBin, carom_grid_bin, CAROM, GRID_BIN, AdwBin)

struct _CaromGridBinClass {
  AdwBinClass parent_class;
};
