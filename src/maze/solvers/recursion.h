/* Depth-first search by recursion. A solver's `marks`, `erases` and `all_paths` choose the variant.
 */
#pragma once

#include "maze/solvers/solver.h"

extern const CaromAlgorithm carom_recursion;
extern const CaromNarrator carom_recursion_narrator;
