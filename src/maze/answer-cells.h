/* The two sides that an answer check compares: the cells that were printed, and the cells that the
 * solver would print. */
#pragma once

#include "maze/answer.h"

typedef struct {
  CaromCell cell; /* as it stands in the text */
  uint32_t line;
} CaromPrintedCell;

typedef struct {
  CaromCell cell;
  uint32_t step; /* of the search, that it belongs to */
  bool back;     /* that step goes back */
  bool optional; /* right programs differ on whether they print it */
  bool last;     /* the output may stop after it, though more follow */
} CaromDueCell;

/* The ways to read the text as pairs, each an array of CaromPrintedCell that is not empty. Pairs in
 * brackets leave no doubt; among bare numbers, a line may also hold a step or a depth. Readings of
 * the whole text come first, then those that leave out a heading or a closing remark. */
GPtrArray *carom_printed_cells_read(const char *text, size_t size, GError **error);

/* CaromDueCells from a fresh search: all, or more than `most` that are not optional. Not for
 * CAROM_READING_PATH_BACKWARD, which is the first path of CAROM_READING_PATH reversed. */
GArray *carom_due_cells_list(const CaromSearch *fresh, CaromReading reading, uint32_t most);
