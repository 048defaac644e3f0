/* A way to search a maze. Each solver is one file here and one row of carom_solvers; menus, help,
 * the loader and the tests go through that table. */
#pragma once

#include "maze/listing.h"

/* Where a solver keeps the cells that it is not done with. */
typedef enum {
  CAROM_FRONTIER_STACK,
  CAROM_FRONTIER_QUEUE,
  CAROM_FRONTIER_OPEN_LIST,
} CaromFrontier;

typedef struct CaromMachine CaromMachine;
typedef struct CaromSource CaromSource;

struct CaromSolver {
  const char *id;      /* in files and on the command line */
  const char *name;    /* N_() */
  const char *summary; /* N_() */
  CaromFrontier frontier;
  bool backtracks; /* keeps its path on a stack, and backs out of dead ends */
  bool marks;      /* refuses a cell that it has marked */
  bool erases;     /* a mark on the way back, which can make it exponential */
  bool all_paths;  /* goes on after a goal */
  const CaromMachine *machine;
  const CaromSource *source;
};

/* Ends with NULL. */
extern const CaromSolver *const carom_solvers[];

/* The default. */
extern const CaromSolver carom_solver_dfs;

extern const CaromSolver carom_solver_dfs_erase, carom_solver_dfs_all, carom_solver_dfs_unmarked,
    carom_solver_bfs, carom_solver_astar;

/* Of a row of the table: NULL for its end. */
const char *carom_solver_get_id(unsigned index);

/* NULL if there is none. */
const CaromSolver *carom_solver_find(const char *id);
