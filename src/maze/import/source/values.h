/* The constants of a maze program: whole numbers and pairs of them, followed through variables,
 * macros and parameters; and which number of a pair is the row. */
#pragma once

#include "maze/import/source/program.h"
#include "maze/maze.h"

/* The names that programs give the two numbers of a cell. */
typedef enum {
  CAROM_AXES_NONE,
  CAROM_AXES_BARE, /* [0] and [1], or no names at all */
  CAROM_AXES_ROW_COLUMN,
  CAROM_AXES_I_J,
  CAROM_AXES_X_Y,
  CAROM_N_AXES,
} CaromAxes;

typedef struct {
  CaromAxes axes;
  bool second; /* [1], column, j or y */
} CaromAxis;

typedef struct {
  unsigned count; /* 1 for a number, 2 for a pair, 0 if it is no constant */
  int32_t items[2];
  CaromAxes axes; /* of a pair */
  unsigned line;  /* where it is written */
} CaromValue;

typedef enum { CAROM_ROW_UNKNOWN, CAROM_ROW_FIRST, CAROM_ROW_SECOND } CaromRowPlace;

/* A program, and the maze in it that is being read. */
typedef struct {
  CaromProgram *program;
  const char *name; /* of the maze's variable; may be "" */
  int32_t rows, columns;
  unsigned line, next_line;               /* of this maze, and of the next one or UINT_MAX */
  const GPtrArray *other_names;           /* of the other mazes */
  CaromRowPlace row_places[CAROM_N_AXES]; /* see carom_values_find_rows() */
} CaromMazeProgram;

/* From a name such as nx, startRow, p.y or pos[0]. */
CaromAxis carom_values_get_axis(CaromProgram *program, const char *name);

/* Fills in `row_places`, from how the program indexes its arrays. */
void carom_values_find_rows(CaromMazeProgram *maze);

/* Of the expression at `at`. */
CaromValue carom_values_evaluate(const CaromMazeProgram *maze, uint32_t at);

/* Of a variable, as the code at `at` would see it. */
CaromValue carom_values_look_up(const CaromMazeProgram *maze, const char *variable, uint32_t at);

/* Two numbers as a pair, in the order of their names if those are of one kind, else as given. */
CaromValue carom_values_join(CaromValue a, CaromAxis axis_a, CaromValue b, CaromAxis axis_b);

static inline bool carom_axis_complements(CaromAxis a, CaromAxis b) {
  return a.axes != CAROM_AXES_NONE && a.axes == b.axes && a.second != b.second;
}
