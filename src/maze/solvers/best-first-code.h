/* The code of the solvers that keep a priority queue. */
#pragma once

#include "maze/solvers/code.h"

extern const CaromSolverCode carom_dijkstra_code, carom_astar_code, carom_greedy_code;
