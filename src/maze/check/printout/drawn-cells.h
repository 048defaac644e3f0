/* Puts the cells of printed grids in order, so that they can be judged like a list of pairs. */
#pragma once

#include "maze/check/printout/printed-cells.h"
#include "maze/check/printout/printed-grid.h"
#include "maze/solvers/solver.h"

/* Whether the numbers rise from the start, as depths and distances do. */
bool carom_printed_grid_is_table(const CaromPrintedGrid *grid, const CaromMaze *maze);

/* The cells of tables come by their numbers; where a number stands twice, as `solver` would have
 * entered them, in each order of the neighbours. Those of a drawing come as a path through all its
 * marks; if there is none, as far as the marks lead, and after a goal comes a mark that is left
 * over. False if a drawing is too tangled to tell. */
bool carom_cell_lists_add_drawn(GArray *lists, const GArray *grids, const CaromPrintedText *text,
                                const CaromMaze *maze, const CaromSolver *solver, CaromOrder order);
