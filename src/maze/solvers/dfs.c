#include "base/language.h"
#include "maze/solvers/solver.h"

const CaromSolver carom_solver_dfs = {
    .id = "dfs",
    .name = N_("Depth-first"),
    .summary = N_("Keeps its marks, so it enters no cell twice"),
    .frontier = CAROM_FRONTIER_STACK,
    .marks = true,
};
