/* A way to search a maze: how it runs, what it says of itself, and the code that students see.
 * Menus, help, the loader and the tests go through the table carom_solvers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  CAROM_LISTING_PSEUDOCODE,
  CAROM_LISTING_C,
  CAROM_LISTING_JAVA,
  CAROM_LISTING_PYTHON,
  CAROM_N_LISTINGS,
} CaromListingLanguage;

/* What a search has just done: the same in every language. */
typedef enum {
  CAROM_LINE_NONE,      /* it has not begun */
  CAROM_LINE_FUNCTION,  /* a call begins */
  CAROM_LINE_GOAL_TEST, /* the cell is not a goal */
  CAROM_LINE_GOAL,      /* it is */
  CAROM_LINE_PASS,      /* the cell is free */
  CAROM_LINE_REFUSE,    /* it is not */
  CAROM_LINE_LOOP,      /* picks the next neighbour */
  CAROM_LINE_LOOP_END,  /* there is none left */

  /* In a recursion */
  CAROM_LINE_ENTER,
  CAROM_LINE_CALL,
  CAROM_LINE_RESUME,  /* that call has come back with nothing */
  CAROM_LINE_SUCCEED, /* or with success, which is passed on */
  CAROM_LINE_BACK,
  CAROM_LINE_RETURN, /* after BACK has erased a mark */
  CAROM_LINE_OVERFLOW,

  /* In a loop over a frontier */
  CAROM_LINE_SEED,
  CAROM_LINE_WHILE,
  CAROM_LINE_TAKE,
  CAROM_LINE_PUSH,
  CAROM_LINE_FAIL,

  CAROM_LINE_DONE, /* the first call has returned */
} CaromLine;

#define CAROM_AT(line) (1U << CAROM_LINE_##line)

/* One line in each language, so that the languages stay in step. NULL is no line at all, except
 * that Java's NULL is the same as C. {order} and {count} stand for the neighbours that it tries. */
typedef struct {
  uint32_t lit;           /* CAROM_AT() each CaromLine that it stands for */
  const char *pseudocode; /* N_() */
  const char *c, *python, *java;
} CaromStatement;

typedef struct {
  uint32_t indent;
  const CaromStatement *statement;
} CaromCodeLine;

/* A piece of a whole program, for each language but pseudocode. {row} and {column} stand for the
 * start. */
typedef const char *const CaromSnippet[CAROM_N_LISTINGS];

typedef struct {
  const CaromCodeLine *lines;      /* the function search(); ends with a NULL statement */
  const char *const *declarations; /* CaromSnippet: its variables and helpers */
  const char *const *main;         /* CaromSnippet: calls it, and shows the path */
} CaromSolverCode;

typedef struct CaromAlgorithm CaromAlgorithm; /* see search-private.h */
typedef struct CaromNarrator CaromNarrator;   /* see narration.h */

typedef struct CaromSolver {
  const char *id;        /* in files and on the command line */
  const char *name;      /* N_() */
  const char *summary;   /* N_() */
  const char *container; /* N_(): what it keeps its cells in, such as "Queue" */
  bool backtracks;       /* keeps its path on a stack, and backs out of dead ends */
  bool marks;            /* refuses a cell that it has marked */
  bool erases;           /* a mark on the way back, which can make it exponential */
  bool all_paths;        /* goes on after a goal */
  const CaromAlgorithm *algorithm;
  const CaromNarrator *narrator;
  CaromSolverCode code;
} CaromSolver;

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

/* The brace that closes a block. */
extern const CaromStatement carom_code_end;
