/* The recursive solvers, which differ in a few lines of their code. */
#include "base/language.h"
#include "maze/solvers/recursion.h"

static const CaromStatement function = {
    CAROM_AT(FUNCTION), N_("search(cell, depth):"), "bool search(int r, int c, int depth) {",
    "def search(r, c, depth):", "static boolean search(int r, int c, int depth) {"};
static const CaromStatement keep_cell = {0, NULL, "path[depth] = cell(r, c);",
                                         "path[depth] = (r, c)"};
static const CaromStatement goal_succeeds = {
    CAROM_AT(GOAL_TEST) | CAROM_AT(GOAL), N_("if it is a goal, return success"),
    "if (goal(r, c)) return true;", "if goal(r, c): return True"};
static const CaromStatement blocked_fails = {
    CAROM_AT(PASS) | CAROM_AT(REFUSE), N_("if it is a wall or marked, return failure"),
    "if (wall(r, c) || mark[r][c] > 0) return false;", "if wall(r, c) or mark[r][c]: return False"};
static const CaromStatement mark = {CAROM_AT(ENTER), N_("mark the cell with its depth"),
                                    "mark[r][c] = depth;", "mark[r][c] = depth"};
static const CaromStatement for_each = {
    CAROM_AT(LOOP) | CAROM_AT(LOOP_END), N_("for each neighbour ({order}):"),
    "for (int i = 0; i < {count}; i++)", "for dr, dc in MOVES:"};
static const CaromStatement call = {CAROM_AT(CALL) | CAROM_AT(RESUME) | CAROM_AT(OVERFLOW),
                                    N_("if search(neighbour, depth + 1) succeeds,"),
                                    "if (search(r + DR[i], c + DC[i], depth + 1))",
                                    "if search(r + dr, c + dc, depth + 1):"};
static const CaromStatement succeed = {CAROM_AT(SUCCEED), N_("return success"), "return true;",
                                       "return True"};
static const CaromStatement erase = {CAROM_AT(BACK), N_("erase the mark"), "mark[r][c] = 0;",
                                     "mark[r][c] = 0"};
static const CaromStatement fail = {CAROM_AT(BACK) | CAROM_AT(RETURN), N_("return failure"),
                                    "return false;", "return False"};

static CaromSnippet declarations = {
    [CAROM_LISTING_C] = "int mark[ROWS][COLS];\n\n",
    [CAROM_LISTING_JAVA] = "static int[][] mark = new int[ROWS][COLS];\n\n",
    [CAROM_LISTING_PYTHON] = "mark = [[0] * COLS for _ in maze]\n",
};

static CaromSnippet show_one = {
    [CAROM_LISTING_C] = "  if (search({row}, {column}, 1)) show();\n",
    [CAROM_LISTING_JAVA] = "  if (search({row}, {column}, 1)) show();\n",
    [CAROM_LISTING_PYTHON] = "if search({row}, {column}, 1):\n    show()\n",
};

static CaromSnippet show_all = {
    [CAROM_LISTING_C] = "  search({row}, {column}, 1);\n",
    [CAROM_LISTING_JAVA] = "  search({row}, {column}, 1);\n",
    [CAROM_LISTING_PYTHON] = "search({row}, {column}, 1)\n",
};

#define RECURSIVE                                                                                  \
  .container = N_("Call stack"), .backtracks = true, .algorithm = &carom_recursion,                \
  .narrator = &carom_recursion_narrator

static const CaromCodeLine keeping_code[] = {
    {0, &function}, {1, &keep_cell},      {1, &goal_succeeds}, {1, &blocked_fails},
    {1, &mark},     {1, &for_each},       {2, &call},          {3, &succeed},
    {1, &fail},     {0, &carom_code_end}, {0, NULL},
};

const CaromSolver carom_solver_dfs = {
    .id = "dfs",
    .name = N_("Depth-first"),
    .summary = N_("Keeps its marks, so it enters no cell twice"),
    .marks = true,
    RECURSIVE,
    .code = {keeping_code, declarations, show_one},
};

static const CaromCodeLine erasing_code[] = {
    {0, &function}, {1, &keep_cell}, {1, &goal_succeeds},  {1, &blocked_fails},
    {1, &mark},     {1, &for_each},  {2, &call},           {3, &succeed},
    {1, &erase},    {1, &fail},      {0, &carom_code_end}, {0, NULL},
};

const CaromSolver carom_solver_dfs_erase = {
    .id = "dfs-erase",
    .name = N_("Depth-first, erasing marks"),
    .summary = N_("Erases its mark when it backs out of a cell, so it may enter that cell again"),
    .marks = true,
    .erases = true,
    RECURSIVE,
    .code = {erasing_code, declarations, show_one},
};

static const CaromStatement void_function = {
    CAROM_AT(FUNCTION), N_("search(cell, depth):"), "void search(int r, int c, int depth) {",
    "def search(r, c, depth):", "static void search(int r, int c, int depth) {"};
static const CaromStatement goal_counts = {
    CAROM_AT(GOAL_TEST) | CAROM_AT(GOAL), N_("if it is a goal, count a path and return"),
    "if (goal(r, c)) { show(); return; }", "if goal(r, c): show(); return"};
static const CaromStatement blocked_returns = {
    CAROM_AT(PASS) | CAROM_AT(REFUSE), N_("if it is a wall or marked, return"),
    "if (wall(r, c) || mark[r][c] > 0) return;", "if wall(r, c) or mark[r][c]: return"};
static const CaromStatement void_call = {
    CAROM_AT(CALL) | CAROM_AT(RESUME), N_("search(neighbour, depth + 1)"),
    "search(r + DR[i], c + DC[i], depth + 1);", "search(r + dr, c + dc, depth + 1)"};

static const CaromCodeLine counting_code[] = {
    {0, &void_function}, {1, &keep_cell}, {1, &goal_counts}, {1, &blocked_returns}, {1, &mark},
    {1, &for_each},      {2, &void_call}, {1, &erase},       {0, &carom_code_end},  {0, NULL},
};

const CaromSolver carom_solver_dfs_all = {
    .id = "dfs-all",
    .name = N_("Depth-first, all paths"),
    .summary = N_("Goes on after each goal and erases its marks, to count every path"),
    .marks = true,
    .erases = true,
    .all_paths = true,
    RECURSIVE,
    .code = {counting_code, declarations, show_all},
};

static const CaromStatement wall_fails = {
    CAROM_AT(PASS) | CAROM_AT(REFUSE), N_("if it is a wall, return failure"),
    "if (wall(r, c)) return false;", "if wall(r, c): return False"};
static const CaromStatement no_mark = {CAROM_AT(ENTER), N_("(the bug: the cell is not marked)"),
                                       "// mark[r][c] = depth;", "# mark[r][c] = depth"};

static const CaromCodeLine unmarked_code[] = {
    {0, &function}, {1, &keep_cell},      {1, &goal_succeeds}, {1, &wall_fails},
    {1, &no_mark},  {1, &for_each},       {2, &call},          {3, &succeed},
    {1, &fail},     {0, &carom_code_end}, {0, NULL},
};

const CaromSolver carom_solver_dfs_unmarked = {
    .id = "dfs-unmarked",
    .name = N_("Depth-first, no marks"),
    .summary = N_("A common bug: with no marks it goes round in circles until the stack overflows"),
    RECURSIVE,
    .code = {unmarked_code, declarations, show_one},
};
