/* Checks the cells that a student's own program printed against a solver. The program may print its
 * entries, its whole trace or only its path, count from 0 or 1, and put the column first: the
 * reading that agrees for longest is the one that is judged. */
#pragma once

#include "maze/search.h"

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
  bool right;
  CaromReading reading;
  bool from_one, column_first;
  uint32_t n_cells, n_right; /* cells printed, and those before the first wrong one */
  uint32_t line;             /* of the text, from 1, with the first wrong cell; 0 if none is */
  uint32_t step;             /* the search's last step that agrees, for showing the place */
  bool has_given, has_expected;
  CaromCell given, expected; /* at the first wrong step, as the maze counts them */

  /* Translated, with cells counted as the student counts them, row first. */
  char *headline; /* names the first wrong step */
  char *reason;   /* its cause; NULL if right */
  char *note;     /* how the text was read, and another order or solver that it would fit */
} CaromAnswer;

/* `text` is any bytes. NULL if no cells can be read from it. It can take a second or so. */
CaromAnswer *carom_answer_check(const CaromMaze *maze, const CaromSolver *solver, CaromOrder order,
                                const char *text, size_t size, GError **error);
void carom_answer_free(CaromAnswer *answer);

/* For JSON and CSV: "entries". */
const char *carom_reading_get_id(CaromReading reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromAnswer, carom_answer_free)
