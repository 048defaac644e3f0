#include "maze/solvers/machine.h"
#include "maze/solvers/source.h"

static const CaromStatement wall_fails = {
    CAROM_AT(PASS) | CAROM_AT(REFUSE), N_("if it is a wall, return failure"),
    "if (wall(r, c)) return false;", "if wall(r, c): return False"};
static const CaromStatement no_mark = {CAROM_AT(ENTER), N_("(the bug: the cell is not marked)"),
                                       "// mark[r][c] = depth;", "# mark[r][c] = depth"};

static const CaromSource source[] = {
    {0, &carom_code_row_moves},
    {0, &carom_code_column_moves},
    {0, &carom_code_function},
    {1, &carom_code_keep_cell},
    {1, &carom_code_goal_succeeds},
    {1, &wall_fails},
    {1, &no_mark},
    {1, &carom_code_for_each},
    {2, &carom_code_call},
    {3, &carom_code_succeed},
    {1, &carom_code_fail},
    {0, &carom_code_end},
    {0, NULL},
};

const CaromSolver carom_solver_dfs_unmarked = {
    .id = "dfs-unmarked",
    .name = N_("Depth-first, no marks"),
    .summary = N_("A common bug: with no marks it goes round in circles until the stack overflows"),
    .frontier = CAROM_FRONTIER_STACK,
    .backtracks = true,
    .machine = &carom_stack_machine,
    .source = source,
};
