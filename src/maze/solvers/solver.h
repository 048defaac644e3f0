/* A way to search a maze: how it runs, what it says of itself, and the code that students see.
 * Menus, help, the loader and the tests go through the table carom_solvers. */
#pragma once

#include "maze/listing-language.h"

#include <stdbool.h>
#include <stdint.h>

/* What a search has just done: the same in every language. */
typedef enum {
  CAROM_LINE_NONE,        /* it has not begun */
  CAROM_LINE_FUNCTION,    /* a call begins */
  CAROM_LINE_GOAL_TEST,   /* the cell is not a goal */
  CAROM_LINE_GOAL,        /* it is */
  CAROM_LINE_LOOP,        /* picks the next direction */
  CAROM_LINE_LOOP_END,    /* there is none left */
  CAROM_LINE_CORNER_TEST, /* the move cuts no corner */
  CAROM_LINE_CORNER,      /* it does */
  CAROM_LINE_WALL_TEST,   /* the cell is no wall */
  CAROM_LINE_WALL,        /* it is one, or outside */
  CAROM_LINE_PASS,        /* the cell is not marked, or the way to it is a better one */
  CAROM_LINE_REFUSE,      /* it is marked */

  /* Depth-first */
  CAROM_LINE_ENTER,
  CAROM_LINE_CALL,
  CAROM_LINE_RESUME,    /* that call has come back with nothing */
  CAROM_LINE_SUCCEED,   /* or with success, which is passed on */
  CAROM_LINE_BACK_TEST, /* the top of an explicit stack has a direction left */
  CAROM_LINE_BACK,
  CAROM_LINE_RETURN, /* after BACK has erased a mark */
  CAROM_LINE_OVERFLOW,
  CAROM_LINE_BOUNDS_TEST, /* where that test is missing */
  CAROM_LINE_OUT_OF_BOUNDS,

  /* In a loop over a container */
  CAROM_LINE_MARK_START,
  CAROM_LINE_SEED,
  CAROM_LINE_WHILE,
  CAROM_LINE_TAKE,
  CAROM_LINE_LATE_MARK,
  CAROM_LINE_NEIGHBOUR,
  CAROM_LINE_ADD_COST,
  CAROM_LINE_MARK,
  CAROM_LINE_LINK, /* to the cell that it came from */
  CAROM_LINE_PUSH,
  CAROM_LINE_FAIL,

  /* In a scan for regions */
  CAROM_LINE_SCAN_BEGIN,
  CAROM_LINE_SCAN_ZERO,
  CAROM_LINE_SCAN_ROW,
  CAROM_LINE_SCAN_CELL,
  CAROM_LINE_SCAN_SKIP,
  CAROM_LINE_SCAN_FIND,
  CAROM_LINE_SCAN_COUNT,

  CAROM_LINE_DONE, /* the first call has returned */
} CaromLine;

#define CAROM_AT(line) (UINT64_C(1) << CAROM_LINE_##line)

typedef enum {
  CAROM_CONTAINER_CALLS, /* the call stack */
  CAROM_CONTAINER_PATH,  /* an explicit stack of the path's cells, each with its next direction */
  CAROM_CONTAINER_STACK,
  CAROM_CONTAINER_QUEUE,
  CAROM_CONTAINER_PRIORITY_QUEUE,
} CaromContainerKind;

typedef enum {
  CAROM_PROMISE_NOTHING,
  CAROM_PROMISE_SHORTEST,
  CAROM_PROMISE_CHEAPEST,
} CaromPromise;

/* A bug that a solver has on purpose, to be learnt from. */
typedef enum {
  CAROM_FAULT_NONE,
  CAROM_FAULT_NO_MARK,
  CAROM_FAULT_NO_RETURN,
  CAROM_FAULT_NO_BOUNDS,
  CAROM_FAULT_LATE_MARK,
} CaromFault;

typedef struct CaromAlgorithm CaromAlgorithm;   /* see search-private.h */
typedef struct CaromNarrator CaromNarrator;     /* see narration.h */
typedef struct CaromSolverCode CaromSolverCode; /* see code.h */

typedef struct CaromSolver {
  const char *id;        /* in files and on the command line */
  const char *name;      /* N_() */
  const char *summary;   /* N_() */
  const char *container; /* N_(): what it keeps its cells in, such as "Queue" */
  CaromContainerKind container_kind;
  const char *array;  /* in which its listing marks cells: "visited", "dist" or "region" */
  double array_blank; /* what that holds at first */
  bool backtracks;    /* keeps its path on a stack, and backs out of dead ends */
  bool marks;         /* refuses a cell that it has marked */
  bool erases;        /* a mark on the way back, which can make it exponential */
  bool all_paths;     /* goes on after a goal */
  bool weighs;        /* keeps g, the cost of the way to each cell */
  bool estimates;     /* and h */
  bool fills;         /* finds regions, and heeds neither start nor goal */
  CaromPromise promise;
  CaromFault fault;
  const CaromAlgorithm *algorithm;
  const CaromNarrator *narrator;
  const CaromSolverCode *code;
} CaromSolver;

/* Ends with NULL. */
extern const CaromSolver *const carom_solvers[];

/* The default. */
extern const CaromSolver carom_solver_dfs;

extern const CaromSolver carom_solver_dfs_erase, carom_solver_dfs_all, carom_solver_dfs_unmarked,
    carom_solver_dfs_stack, carom_solver_bfs, carom_solver_stack, carom_solver_flood,
    carom_solver_dijkstra, carom_solver_astar, carom_solver_greedy, carom_solver_dfs_no_return,
    carom_solver_dfs_no_bounds, carom_solver_bfs_late_mark;

/* Of a row of the table: NULL for its end. */
const char *carom_solver_get_id(unsigned index);

/* NULL if there is none. */
const CaromSolver *carom_solver_find(const char *id);
