#include "maze/solvers/machine.h"
#include "maze/solvers/source.h"

static const CaromStatement function = {
    CAROM_AT(FUNCTION), N_("search(cell, depth):"), "void search(int r, int c, int depth) {",
    "def search(r, c, depth):", "static void search(int r, int c, int depth) {"};
static const CaromStatement goal_counts = {
    CAROM_AT(GOAL_TEST) | CAROM_AT(GOAL), N_("if it is a goal, count a path and return"),
    "if (goal(r, c)) { show(); return; }", "if goal(r, c): show(); return"};
static const CaromStatement blocked_returns = {
    CAROM_AT(PASS) | CAROM_AT(REFUSE), N_("if it is a wall or marked, return"),
    "if (wall(r, c) || mark[r][c] > 0) return;", "if wall(r, c) or mark[r][c]: return"};
static const CaromStatement call = {
    CAROM_AT(CALL) | CAROM_AT(RESUME), N_("search(neighbour, depth + 1)"),
    "search(r + DR[i], c + DC[i], depth + 1);", "search(r + dr, c + dc, depth + 1)"};

static const CaromSource source[] = {
    {0, &carom_code_row_moves},
    {0, &carom_code_column_moves},
    {0, &function},
    {1, &carom_code_keep_cell},
    {1, &goal_counts},
    {1, &blocked_returns},
    {1, &carom_code_mark},
    {1, &carom_code_for_each},
    {2, &call},
    {1, &carom_code_erase},
    {0, &carom_code_end},
    {0, NULL},
};

const CaromSolver carom_solver_dfs_all = {
    .id = "dfs-all",
    .name = N_("Depth-first, all paths"),
    .summary = N_("Goes on after each goal and erases its marks, to count every path"),
    .frontier = CAROM_FRONTIER_STACK,
    .backtracks = true,
    .marks = true,
    .erases = true,
    .all_paths = true,
    .machine = &carom_stack_machine,
    .source = source,
};
