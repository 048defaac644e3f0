#include "base/language.h"
#include "maze/solvers/solver.h"

const CaromSolver carom_solver_dfs_erase = {
    .id = "dfs-erase",
    .name = N_("Depth-first, erasing marks"),
    .summary = N_("Erases its mark when it backs out of a cell, so it may enter that cell again"),
    .frontier = CAROM_FRONTIER_STACK,
    .marks = true,
    .erases = true,
};
