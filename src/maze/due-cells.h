/* The cells that a right program would print, in each way of reading its output. */
#pragma once

#include "maze/answer.h"

typedef struct {
  CaromCell cell;
  uint32_t step; /* of the search, that it belongs to */
  bool back;     /* that step goes back */
  bool optional; /* right programs differ on whether they print it */
  bool last;     /* the output may stop after it, though more follow */
} CaromDueCell;

/* CaromDueCells from a fresh search: all, or more than `most` that are not optional. Not for
 * CAROM_READING_PATH_BACKWARD, which is the first path of CAROM_READING_PATH reversed. */
GArray *carom_due_cells_list(const CaromSearch *fresh, CaromReading reading, uint32_t most);
