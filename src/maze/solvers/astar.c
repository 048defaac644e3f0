#include "base/language.h"
#include "maze/solvers/solver.h"

const CaromSolver carom_solver_astar = {
    .id = "astar",
    .name = N_("A* search"),
    .summary = N_("Takes the most promising cell first, and finds a shortest path"),
    .frontier = CAROM_FRONTIER_OPEN_LIST,
    .marks = true,
};
