/* What the importer is told, and what it gives back. */
#pragma once

#include "maze/maze.h"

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
  const GArray *legend; /* CaromLegendEntry: a role for every symbol; replaces `walls` */
} CaromImportOptions;

/* What CAROM_ERROR_ASK asks for. The message states the doubt; the caller adds how to answer. */
typedef enum { CAROM_ASK_NOTHING, CAROM_ASK_WALLS, CAROM_ASK_ARRAY } CaromImportQuestion;

/* Start with {0}. After a failure it still holds what was read so far. Strings are translated. */
typedef struct {
  CaromMaze *maze; /* with a start and a goal; NULL after a failure */
  CaromImportQuestion question;
  bool in_code;      /* the text is source code with a maze in it, readable or not */
  GPtrArray *report; /* sentences: the form, size, walls, start and goal, and what was assumed */
  GPtrArray *arrays; /* a description of each array, if source code holds several */
  GArray *legend;    /* CaromLegendEntry, in order of appearance; a best guess if it asks */
} CaromImport;

/* A symbol as it is named to people: “#”, or a word for the space. */
char *carom_import_dup_symbol_name(gunichar symbol);
