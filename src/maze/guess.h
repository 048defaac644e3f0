/* Judges a student's guess at the cell that a search will enter next. A goal counts as entered. */
#pragma once

#include "maze/search.h"

typedef struct {
  bool right;
  bool over;          /* it enters no more cells, and the next two mean nothing */
  CaromCell expected; /* the right answer... */
  uint32_t step;      /* ...and the step that enters it, after any steps back */
  char *reason;       /* translated; why not, without giving the answer away. NULL if right */
} CaromGuessResult;

/* `cell` may lie anywhere. */
CaromGuessResult carom_guess_judge(const CaromSearch *search, CaromCell cell, bool from_one);
void carom_guess_result_clear(CaromGuessResult *guess);

/* Translated: that the cell is a wall, or outside the maze. NULL if it is neither. */
char *carom_maze_dup_obstacle(const CaromMaze *maze, CaromCell cell, bool from_one);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromGuessResult, carom_guess_result_clear)
