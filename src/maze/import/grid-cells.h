/* Cuts the rows of a grid into cells: at a separator, or into characters. */
#pragma once

#include "maze/import/form.h"

typedef struct {
  const CaromTextLine *items; /* none of them empty */
  size_t count;
  const char *before, *after; /* the blank text above and below them, or NULL: it may hold rows */
} CaromGridLines;

/* Fills the table from at least one line, and adds what it assumed to `notes`. */
bool carom_grid_read_cells(CaromGridLines lines, CaromSymbolTable *table, GPtrArray *notes,
                           GError **error);

/* Whether a line holds nothing but separators and quotes, as a spreadsheet's empty row does. */
bool carom_grid_line_is_empty(CaromTextLine line);
