/* A solver's code, as it is shown to students and as a program that runs. */
#pragma once

#include "maze/maze.h"
#include "maze/solvers/solver.h"

/* No line of a listing takes more columns. */
#define CAROM_LISTING_WIDTH 50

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
