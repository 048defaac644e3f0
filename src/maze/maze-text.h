/* A maze as text for another program. carom_import_read() reads each style back to the same maze;
 * characters need its option `costs`, and cannot show the cost of a goal. */
#pragma once

#include "maze/maze.h"

/* The symbols of CAROM_MAZE_TEXT_CHARACTERS, which are also those of a scene file. */
#define CAROM_SYMBOL_OPEN '.'
#define CAROM_SYMBOL_WALL '#'
#define CAROM_SYMBOL_START 'S'
#define CAROM_SYMBOL_GOAL 'G'
#define CAROM_SYMBOL_START_AND_GOAL '$'

typedef enum {
  CAROM_MAZE_TEXT_CHARACTERS,
  CAROM_MAZE_TEXT_C,
  CAROM_MAZE_TEXT_JAVA,
  CAROM_MAZE_TEXT_PYTHON,
} CaromMazeTextStyle;

/* Source code declares `maze`, where 1 is a wall, and `maze_start` and `maze_goals`. */
char *carom_maze_dup_text(const CaromMaze *maze, CaromMazeTextStyle style);

/* One row in characters, with no newline. */
void carom_maze_append_row(const CaromMaze *maze, int32_t row, GString *text);
