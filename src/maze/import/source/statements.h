/* What a program states about its maze, beside the array. docs/maze-files.md lists the ways. */
#pragma once

#include "maze/import/form.h"
#include "maze/import/source/values.h"

/* Adds its start and goal to the table. Returns the function that searches the maze, or NULL. */
const CaromFunction *carom_program_read_ends(const CaromMazeProgram *maze, CaromSymbolTable *table);

/* Takes the order and the solver from that function where they are plain, and reports on both. */
void carom_program_read_search(const CaromMazeProgram *maze, const CaromFunction *search,
                               const CaromFormInput *input);
