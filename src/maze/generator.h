/* Makes mazes. The same options give the same maze on every machine and in every release. The start
 * is at the top left and the goal at the bottom right, and there is always a path. */
#pragma once

#include "maze/maze.h"

#define CAROM_GENERATOR_MIN_SIDE 2

typedef struct CaromGenerator CaromGenerator;

typedef struct {
  const CaromGenerator *generator;
  int32_t rows, columns; /* CAROM_GENERATOR_MIN_SIDE to CAROM_MAZE_MAX_SIDE; odd ones look best */
  double loops;          /* 0 to 1: the share of the walls between passages that are then opened */
  uint64_t seed;
} CaromGeneratorOptions;

struct CaromGenerator {
  const char *id;   /* on the command line */
  const char *name; /* N_() */
  bool has_rooms;   /* at every other cell, so that an even side leaves one wall thicker */
  void (*carve)(CaromMaze *maze, const CaromGeneratorOptions *options);
};

/* The first is the default. Ends with NULL. */
extern const CaromGenerator *const carom_generators[];

/* The nearest side that the generator can make, with all its walls equally thick. */
int32_t carom_generator_fit_side(const CaromGenerator *generator, int32_t side);

CaromMaze *carom_maze_generate(const CaromGeneratorOptions *options);
