/* The cells that a right program would print for one search, in each way of printing a search. */
#pragma once

#include "maze/check/answer.h"

typedef enum {
  CAROM_READING_ENTRIES,
  CAROM_READING_TRACE, /* entries, and each cell that is left */
  CAROM_READING_WALK,  /* entries, and each cell that is gone back to */
  CAROM_READING_CALLS, /* every call, refused ones too */
  CAROM_READING_PATH,
  CAROM_READING_PATH_BACKWARD,
  CAROM_N_READINGS,
} CaromReading;

typedef struct {
  CaromCell cell;
  uint32_t step; /* of the search, that it belongs to */
  bool back;     /* that step goes back */
  bool optional; /* right programs differ on whether they print it */
  bool last;     /* the output may stop after it, though more follow */
} CaromExpectedCell;

/* A loop over waiting cells that students write in place of a solver. */
typedef struct {
  const char *id;
  const char *name; /* N_(); NULL for a bug */
  CaromBug bug;
  bool stack;        /* in place of a depth-first solver; else a queue, for bfs */
  bool prints_added; /* and not each cell that it takes */
  bool tests_added;  /* for the goal */
} CaromSearchVariant;

/* Ends with a NULL id. */
extern const CaromSearchVariant carom_search_variants[];

typedef struct {
  const CaromMaze *maze;
  const CaromSolver *solver;
  const CaromSearchVariant *variant; /* replaces the solver, unless NULL */
  CaromOrder order;
  uint32_t max_steps;

  /* From carom_search_key_extend(). */
  uint32_t most;
  GArray *expected[CAROM_N_READINGS]; /* CaromExpectedCell */
} CaromSearchKey;

/* Makes each reading whole, or longer than `most` cells that are not optional. */
void carom_search_key_extend(CaromSearchKey *key, uint32_t most);
void carom_search_key_clear(CaromSearchKey *key);
