/* A way to search a maze. Each solver is one file here and one row of carom_solvers; menus, help,
 * the loader and the tests go through that table. */
#pragma once

typedef struct CaromSolver CaromSolver;

struct CaromSolver {
  const char *id;      /* in files and on the command line */
  const char *name;    /* N_() */
  const char *summary; /* N_() */
};

/* Ends with NULL. */
extern const CaromSolver *const carom_solvers[];

/* The default. */
extern const CaromSolver carom_solver_dfs;

/* NULL if there is none. */
const CaromSolver *carom_solver_find(const char *id);
