#include "base/language.h"
#include "maze/solvers/solver.h"

const CaromSolver carom_solver_bfs = {
    .id = "bfs",
    .name = N_("Breadth-first"),
    .summary = N_("Takes the nearest cells first, and finds a shortest path"),
    .frontier = CAROM_FRONTIER_QUEUE,
    .marks = true,
};
