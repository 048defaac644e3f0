/* Mazes and comparisons that the maze tests share. */
#pragma once

#include "base/random.h"
#include "maze/search.h"

#define POST_MAZE                                                                                  \
  "##########/#S.##...##/##.##.#.##/##..#.#.##/###...#.##/#.##.##.##/#....##.##/#.#####G##/"       \
  "#....##..#/##########"

/* Rows of # . S G $ and costs, split by "/". */
CaromMaze *parse_maze(const char *rows);

/* Up to that size, with one to three goals that may be out of reach. */
CaromMaze *make_random_maze(CaromRandom *random, uint32_t side);

/* Gives the maze, which it frees, random costs up to `most`. */
CaromMaze *add_random_costs(CaromMaze *maze, CaromRandom *random, unsigned most);
CaromOrder make_random_order(CaromRandom *random, const CaromNeighbourhood *moves);

/* An open square with its goal walled off. */
CaromMaze *make_closed_room(int32_t side);

/* Each in turn, again and again. */
const CaromSolver *cycle_solvers(int turn);

CaromSearch *start_search(const char *rows, const char *solver, const char *order);

/* All that can be seen of a search, as text. */
char *dump_search(const CaromSearch *search);
void assert_same_state(const CaromSearch *a, const CaromSearch *b);
void assert_cell(CaromCell cell, int32_t row, int32_t column);
void assert_says(const char *text, const char *part);
