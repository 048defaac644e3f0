#include "maze/solvers/machine.h"
#include "maze/solvers/source.h"

static const CaromSource source[] = {
    {0, &carom_code_row_moves},
    {0, &carom_code_column_moves},
    {0, &carom_code_function},
    {1, &carom_code_keep_cell},
    {1, &carom_code_goal_succeeds},
    {1, &carom_code_blocked_fails},
    {1, &carom_code_mark},
    {1, &carom_code_for_each},
    {2, &carom_code_call},
    {3, &carom_code_succeed},
    {1, &carom_code_fail},
    {0, &carom_code_end},
    {0, NULL},
};

const CaromSolver carom_solver_dfs = {
    .id = "dfs",
    .name = N_("Depth-first"),
    .summary = N_("Keeps its marks, so it enters no cell twice"),
    .frontier = CAROM_FRONTIER_STACK,
    .backtracks = true,
    .marks = true,
    .machine = &carom_stack_machine,
    .source = source,
};
