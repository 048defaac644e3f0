/* A solver's code, as it is shown to students. No line is wider than CAROM_LISTING_WIDTH columns.
 */
#pragma once

#include "maze/maze.h"

#define CAROM_LISTING_WIDTH 50

typedef struct CaromSolver CaromSolver;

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

  /* With a stack */
  CAROM_LINE_ENTER,
  CAROM_LINE_CALL,
  CAROM_LINE_RESUME,  /* that call has come back with nothing */
  CAROM_LINE_SUCCEED, /* or with success, which is passed on */
  CAROM_LINE_BACK,
  CAROM_LINE_RETURN, /* after BACK has erased a mark */
  CAROM_LINE_OVERFLOW,

  /* With a queue or an open list */
  CAROM_LINE_SEED,
  CAROM_LINE_WHILE,
  CAROM_LINE_TAKE,
  CAROM_LINE_PUSH,
  CAROM_LINE_FAIL,

  CAROM_LINE_DONE, /* the first call has returned */
} CaromLine;

typedef struct {
  char *text;      /* without its indentation; pseudocode is translated */
  uint32_t indent; /* levels, of two columns each */
  uint32_t lit;    /* a bit for each CaromLine that it stands for */
} CaromListingLine;

/* An array of CaromListingLine. */
GArray *carom_listing_new(const CaromSolver *solver, CaromListingLanguage language,
                          CaromOrder order);

/* The index of the line to light for a search's `line`, or -1. */
int carom_listing_find_line(const GArray *listing, CaromLine line);

/* Translated: "Pseudocode", "C". */
const char *carom_listing_get_name(CaromListingLanguage language);

/* The listing with the maze and a main function around it: a program that prints the path. Java's
 * class is Maze. Not for pseudocode. */
char *carom_listing_dup_program(const CaromSolver *solver, CaromListingLanguage language,
                                CaromOrder order, const CaromMaze *maze);
