/* All that can be read from what a student's program printed for a maze, whatever the task was. */
#pragma once

#include "maze/check/printout/drawn-cells.h"

typedef struct {
  GBytes *bytes; /* borrowed */
  CaromPrintedText text;
  GArray *grids; /* CaromPrintedGrid */
  GArray *lists; /* CaromCellList: each way to read cells from it, the likeliest first */
} CaromPrintout;

/* Start with {0}, and clear it whatever the result. `bytes` may be anything. It fails on what is
 * not a program's output at all. */
bool carom_printout_read(CaromPrintout *printout, GBytes *bytes, const CaromMaze *maze,
                         const CaromSolver *solver, CaromOrder order, GError **error);
void carom_printout_clear(CaromPrintout *printout);

/* The topics of its cells. A topic with a cell or two, as in a remark, counts only if it is alone.
 */
unsigned carom_printout_get_topics(const CaromPrintout *printout);

/* Whether pasted text is a list of cells or moves, and not a maze or a program that holds one. */
bool carom_printout_recognise(const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromPrintout, carom_printout_clear)
