/* The recursive solvers, which differ in a few lines of their code. */
#include "base/language.h"
#include "maze/solvers/code.h"
#include "maze/solvers/recursion.h"

#define AT_CALL (CAROM_AT(CALL) | CAROM_AT(RESUME) | CAROM_AT(OVERFLOW))
#define AT_LOOP (CAROM_AT(LOOP) | CAROM_AT(LOOP_END))

static const CaromStatement function = {CAROM_AT(FUNCTION), N_("search(cell, depth):"),
                                        "{bool} search(int r, int c, int d) {",
                                        "def search(r, c, d):"};
static const CaromStatement keep_cell = {0, NULL, "path[d - 1] = cell(r, c); // only for show()",
                                         "path[d - 1] = Cell(r, c)  # only for show()",
                                         .when = CAROM_WHEN_PROGRAM};
static const CaromStatement goal_succeeds = {
    CAROM_AT(GOAL_TEST) | CAROM_AT(GOAL), N_("if it is a goal, return success"),
    "if (goal(r, c)) return true;", "if goal(r, c): return True"};
static const CaromStatement wall_fails = {
    CAROM_AT(WALL_TEST) | CAROM_AT(WALL), N_("if it is a wall, return failure"),
    "if (wall(r, c)) return false;", "if wall(r, c): return False"};
static const CaromStatement marked_fails = {
    CAROM_AT(PASS) | CAROM_AT(REFUSE), N_("if it is marked, return failure"),
    "if (visited[r][c] > 0) return false;", "if visited[r][c] > 0: return False"};
static const CaromStatement mark_depth = {CAROM_AT(ENTER), N_("mark the cell with its depth"),
                                          "visited[r][c] = d;", "visited[r][c] = d",
                                          .when = CAROM_WHEN_NOT_FROM_ZERO};
/* A depth of 0 would be no mark. */
static const CaromStatement mark = {CAROM_AT(ENTER), N_("mark the cell"), "visited[r][c] = 1;",
                                    "visited[r][c] = 1", .when = CAROM_WHEN_FROM_ZERO};
static const CaromStatement skip_corner = {
    CAROM_AT(CORNER_TEST) | CAROM_AT(CORNER), N_("if that cuts a corner, skip it"),
    "if (corner(r, c, i)) continue;", "if corner(r, c, i): continue", .when = CAROM_WHEN_OCTILE};
static const CaromStatement test_call = {AT_CALL, N_("if search(next, depth + 1) succeeds,"),
                                         "if (search(r + DR[i], c + DC[i], d + 1))",
                                         "if search(r + DR[i], c + DC[i], d + 1):"};
static const CaromStatement succeed = {CAROM_AT(SUCCEED), N_("return success"), "return true;",
                                       "return True"};
static const CaromStatement plain_call = {AT_CALL, N_("search(next, depth + 1)"),
                                          "search(r + DR[i], c + DC[i], d + 1);",
                                          "search(r + DR[i], c + DC[i], d + 1)"};
static const CaromStatement erase = {CAROM_AT(BACK), N_("erase the mark"), "visited[r][c] = 0;",
                                     "visited[r][c] = 0"};
static const CaromStatement fail = {CAROM_AT(BACK) | CAROM_AT(RETURN), N_("return failure"),
                                    "return false;", "return False"};

static const CaromStatement written_test_call = {AT_CALL | AT_LOOP | CAROM_AT(SUCCEED), NULL,
                                                 "if (search({r}, {c}, d+1)) return true;"};
static const CaromStatement written_plain_call = {AT_CALL | AT_LOOP, NULL,
                                                  "search({r}, {c}, d+1);"};

static const CaromSnippet show_one = {"  if (search({row}, {column}, 1)) show();\n",
                                      "if search({row}, {column}, 1):\n    show()\n"};
static const CaromSnippet show_all = {"  search({row}, {column}, 1);\n",
                                      "search({row}, {column}, 1)\n"};

/* clang-format off */
#define BEGINNING                                                                                  \
  {0, &function}, {1, &keep_cell}, {1, &goal_succeeds}, {1, &wall_fails}, {1, &marked_fails},      \
  {1, &mark_depth}, {1, &mark}
#define TESTING_LOOP                                                                               \
  {1, &carom_code_for_each}, {2, &skip_corner}, {2, &test_call}, {3, &succeed}, {1, &carom_code_end}
#define PLAIN_LOOP                                                                                 \
  {1, &carom_code_for_each}, {2, &skip_corner}, {2, &plain_call}, {1, &carom_code_end}
#define END {0, &carom_code_end}, {0, NULL}
/* clang-format on */

#define RECURSIVE                                                                                  \
  .container = N_("Call stack"), .container_kind = CAROM_CONTAINER_CALLS, .array = "visited",      \
  .backtracks = true, .algorithm = &carom_recursion, .narrator = &carom_recursion_narrator

static const CaromCodeLine keeping_code[] = {BEGINNING, TESTING_LOOP, {1, &fail}, END};

const CaromSolver carom_solver_dfs = {
    .id = "dfs",
    .name = N_("Depth-first"),
    .summary = N_("Keeps its marks, so it enters no cell twice"),
    .marks = true,
    RECURSIVE,
    .code = &(const CaromSolverCode){keeping_code, NULL, &show_one, &written_test_call},
};

static const CaromCodeLine erasing_code[] = {BEGINNING, TESTING_LOOP, {1, &erase}, {1, &fail}, END};

const CaromSolver carom_solver_dfs_erase = {
    .id = "dfs-erase",
    .name = N_("Depth-first, erasing marks"),
    .summary = N_("Erases its mark when it backs out of a cell, so it may enter that cell again"),
    .marks = true,
    .erases = true,
    RECURSIVE,
    .code = &(const CaromSolverCode){erasing_code, NULL, &show_one, &written_test_call},
};

static const CaromStatement void_function = {CAROM_AT(FUNCTION), N_("search(cell, depth):"),
                                             "void search(int r, int c, int d) {",
                                             "def search(r, c, d):"};
static const CaromStatement goal_counts = {
    CAROM_AT(GOAL_TEST) | CAROM_AT(GOAL), N_("if it is a goal, count a path and return"),
    "if (goal(r, c)) { show(); return; }", "if goal(r, c): show(); return"};
static const CaromStatement wall_returns = {CAROM_AT(WALL_TEST) | CAROM_AT(WALL),
                                            N_("if it is a wall, return"),
                                            "if (wall(r, c)) return;", "if wall(r, c): return"};
static const CaromStatement marked_returns = {
    CAROM_AT(PASS) | CAROM_AT(REFUSE), N_("if it is marked, return"),
    "if (visited[r][c] > 0) return;", "if visited[r][c] > 0: return"};

static const CaromCodeLine counting_code[] = {
    {0, &void_function},  {1, &keep_cell},
    {1, &goal_counts},    {1, &wall_returns},
    {1, &marked_returns}, {1, &mark_depth},
    {1, &mark},           PLAIN_LOOP,
    {1, &erase},          END,
};

const CaromSolver carom_solver_dfs_all = {
    .id = "dfs-all",
    .name = N_("Depth-first, all paths"),
    .summary = N_("Goes on after each goal and erases its marks, to count every path"),
    .marks = true,
    .erases = true,
    .all_paths = true,
    RECURSIVE,
    .code = &(const CaromSolverCode){counting_code, NULL, &show_all, &written_plain_call},
};

/* Bugs */

static const CaromStatement no_mark = {CAROM_AT(ENTER), N_("(the bug: the cell is not marked)"),
                                       "// visited[r][c] = d;", "# visited[r][c] = d"};

static const CaromCodeLine unmarked_code[] = {
    {0, &function}, {1, &keep_cell}, {1, &goal_succeeds}, {1, &wall_fails},
    {1, &no_mark},  TESTING_LOOP,    {1, &fail},          END,
};

const CaromSolver carom_solver_dfs_unmarked = {
    .id = "dfs-unmarked",
    .name = N_("Depth-first, no marks"),
    .summary = N_("A common bug: with no marks it goes round in circles until the stack overflows"),
    .fault = CAROM_FAULT_NO_MARK,
    RECURSIVE,
    .code = &(const CaromSolverCode){unmarked_code, NULL, &show_one, &written_test_call},
};

static const CaromCodeLine no_return_code[] = {BEGINNING, PLAIN_LOOP, {1, &fail}, END};

const CaromSolver carom_solver_dfs_no_return = {
    .id = "dfs-no-return",
    .name = N_("Depth-first, no return"),
    .summary = N_("A common bug: it does not pass a call’s success on, and so reports no path"),
    .marks = true,
    .fault = CAROM_FAULT_NO_RETURN,
    RECURSIVE,
    .code = &(const CaromSolverCode){no_return_code, NULL, &show_one, &written_plain_call},
};

static const CaromStatement no_bounds_test = {
    CAROM_AT(BOUNDS_TEST), N_("(the bug: no test that it is inside)"),
    "// if (outside(r, c)) return false;", "# if outside(r, c): return False"};
static const CaromStatement read_goal = {
    CAROM_AT(GOAL_TEST) | CAROM_AT(GOAL) | CAROM_AT(OUT_OF_BOUNDS),
    N_("if it is a goal, return success"), "if (maze[r][c] == 'G') return true;",
    "if maze[r][c] == \"G\": return True"};
static const CaromStatement read_wall = {
    CAROM_AT(WALL_TEST) | CAROM_AT(WALL), N_("if it is a wall, return failure"),
    "if (maze[r][c] == '#') return false;", "if maze[r][c] == \"#\": return False"};

static const CaromCodeLine no_bounds_code[] = {
    {0, &function},
    {1, &keep_cell},
    {1, &no_bounds_test},
    {1, &read_goal},
    {1, &read_wall},
    {1, &marked_fails},
    {1, &mark_depth},
    {1, &mark},
    TESTING_LOOP,
    {1, &fail},
    END,
};

const CaromSolver carom_solver_dfs_no_bounds = {
    .id = "dfs-no-bounds",
    .name = N_("Depth-first, no bounds test"),
    .summary = N_("A common bug: where the edge has no wall, it reads outside its array"),
    .marks = true,
    .fault = CAROM_FAULT_NO_BOUNDS,
    RECURSIVE,
    .code = &(const CaromSolverCode){no_bounds_code, NULL, &show_one, &written_test_call},
};
