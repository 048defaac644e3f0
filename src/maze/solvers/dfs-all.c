#include "base/language.h"
#include "maze/solvers/solver.h"

const CaromSolver carom_solver_dfs_all = {
    .id = "dfs-all",
    .name = N_("Depth-first, all paths"),
    .summary = N_("Goes on after each goal and erases its marks, to count every path"),
    .frontier = CAROM_FRONTIER_STACK,
    .marks = true,
    .erases = true,
    .all_paths = true,
};
