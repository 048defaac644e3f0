/* The cells that a student's program printed, picked out of whatever else it says. */
#pragma once

#include "maze/maze.h"

typedef struct {
  CaromCell cell; /* as it stands in the text */
  uint32_t line;
} CaromPrintedCell;

/* The ways to read the text as pairs, each an array of CaromPrintedCell that is not empty. Pairs in
 * brackets leave no doubt; among bare numbers, a line may also hold a step or a depth. Readings of
 * the whole text come first, then those that leave out a heading or a closing remark. */
GPtrArray *carom_printed_cells_read(const char *text, size_t size, GError **error);

/* Whether pasted text is a list of cells, and not a maze or a program that holds one. */
bool carom_printed_cells_recognise(const char *text);
