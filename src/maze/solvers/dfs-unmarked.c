#include "base/language.h"
#include "maze/solvers/solver.h"

const CaromSolver carom_solver_dfs_unmarked = {
    .id = "dfs-unmarked",
    .name = N_("Depth-first, no marks"),
    .summary = N_("A common bug: with no marks it goes round in circles until the stack overflows"),
    .frontier = CAROM_FRONTIER_STACK,
};
