/* Depth-first search by recursion: its lines, and what it says of them. */
#pragma once

#include "maze/solvers/solver.h"

extern const CaromAlgorithm carom_recursion;
extern const CaromNarrator carom_recursion_narrator;
