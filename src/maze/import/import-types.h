/* What the importer is told, and what it gives back. */
#pragma once

#include "maze/maze.h"
#include "maze/solvers/solver.h"

typedef enum {
  CAROM_ROLE_OPEN,
  CAROM_ROLE_WALL,
  CAROM_ROLE_START,
  CAROM_ROLE_GOAL,
  CAROM_ROLE_START_AND_GOAL,
  CAROM_N_ROLES,
} CaromRole;

typedef struct {
  gunichar symbol; /* letters in upper case; a space also stands for an empty cell */
  CaromRole role;
  uint32_t count; /* of the cells that hold it */
} CaromLegendEntry;

/* All zero reads the text as it stands. */
typedef struct {
  const char *walls; /* UTF-8; all other symbols but the start's and the goals' are then open */
  uint32_t array;    /* which of several arrays in source code, from 1; 0 asks */
  bool has_start, has_goal; /* whether the next two replace the text's own */
  CaromCell start, goal;
  const GArray *legend;       /* CaromLegendEntry: a role for every symbol; replaces `walls` */
  uint32_t reading;           /* which of two readings of the text's ends, from 1; 0 asks */
  bool skips_bad_ends;        /* an end that the text puts on a wall is left out, not asked about */
  bool has_order, has_solver; /* the caller has its own, so the program's are not looked for */
  bool costs;                 /* a digit from 1 to 9 is an open cell of that cost */
  bool needs_no_ends;         /* for a fill: ends that are not marked are supplied in silence */
  const CaromNeighbourhood *moves; /* NULL: a program's own, or four */
} CaromImportOptions;

/* What CAROM_ERROR_ASK asks for. The message states the doubt; the caller adds how to answer. */
typedef enum {
  CAROM_ASK_NOTHING,
  CAROM_ASK_WALLS,
  CAROM_ASK_ARRAY,
  CAROM_ASK_READING, /* the text's ends can be read in two ways */
  CAROM_ASK_ENDS,    /* one of them is on a wall, or outside */
} CaromImportQuestion;

/* Start with {0}. After a failure it still holds what was read so far. Strings are translated. */
typedef struct {
  CaromMaze *maze;           /* with a start and a goal; NULL after a failure */
  const CaromSolver *solver; /* these two: a program's own where they are plain, or the defaults */
  CaromOrder order;
  CaromImportQuestion question;
  bool in_code;        /* the text is source code with a maze in it, readable or not */
  GPtrArray *report;   /* sentences: the form, size, walls, start and goal, and what was assumed */
  GPtrArray *arrays;   /* a description of each array, if source code holds several */
  GPtrArray *readings; /* a description of each, if two readings of the text's ends both fit */
  GArray *legend;      /* CaromLegendEntry, in order of appearance; a best guess if it asks */
} CaromImport;

/* A symbol as it is named to people: “#”, or a word for the space. */
char *carom_import_dup_symbol_name(gunichar symbol);
