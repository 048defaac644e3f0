/* What people put around a grid: a title, a footer, a header of columns, and row numbers. */
#pragma once

#include "maze/import/form.h"

typedef struct {
  CaromTextLine *items;
  size_t count;
} CaromTextLines;

/* Returns at least one of the lines, cut in place, and reports all that it leaves out. */
CaromTextLines carom_grid_strip_surroundings(CaromTextLines lines, const CaromFormInput *input);
