#include "maze/solvers/source.h"

const CaromStatement carom_code_row_moves = {0, NULL, "int DR[] = {{dr}};", "MOVES = [{moves}]",
                                             "static int[] DR = {{dr}};"};
const CaromStatement carom_code_column_moves = {0, NULL, "int DC[] = {{dc}};", NULL,
                                                "static int[] DC = {{dc}};"};
const CaromStatement carom_code_end = {0, NULL, "}"};

const CaromStatement carom_code_function = {
    CAROM_AT(FUNCTION), N_("search(cell, depth):"), "bool search(int r, int c, int depth) {",
    "def search(r, c, depth):", "static boolean search(int r, int c, int depth) {"};
const CaromStatement carom_code_keep_cell = {0, NULL, "path[depth] = cell(r, c);",
                                             "path[depth] = (r, c)"};
const CaromStatement carom_code_goal_succeeds = {
    CAROM_AT(GOAL_TEST) | CAROM_AT(GOAL), N_("if it is a goal, return success"),
    "if (goal(r, c)) return true;", "if goal(r, c): return True"};
const CaromStatement carom_code_blocked_fails = {
    CAROM_AT(PASS) | CAROM_AT(REFUSE), N_("if it is a wall or marked, return failure"),
    "if (wall(r, c) || mark[r][c] > 0) return false;", "if wall(r, c) or mark[r][c]: return False"};
const CaromStatement carom_code_mark = {CAROM_AT(ENTER), N_("mark the cell with its depth"),
                                        "mark[r][c] = depth;", "mark[r][c] = depth"};
const CaromStatement carom_code_for_each = {CAROM_AT(LOOP) | CAROM_AT(LOOP_END),
                                            N_("for each neighbour ({order}):"),
                                            "for (int i = 0; i < 4; i++)", "for dr, dc in MOVES:"};
const CaromStatement carom_code_call = {CAROM_AT(CALL) | CAROM_AT(RESUME) | CAROM_AT(OVERFLOW),
                                        N_("if search(neighbour, depth + 1) succeeds,"),
                                        "if (search(r + DR[i], c + DC[i], depth + 1))",
                                        "if search(r + dr, c + dc, depth + 1):"};
const CaromStatement carom_code_succeed = {CAROM_AT(SUCCEED), N_("return success"), "return true;",
                                           "return True"};
const CaromStatement carom_code_erase = {CAROM_AT(BACK), N_("erase the mark"), "mark[r][c] = 0;",
                                         "mark[r][c] = 0"};
const CaromStatement carom_code_fail = {CAROM_AT(BACK) | CAROM_AT(RETURN), N_("return failure"),
                                        "return false;", "return False"};

const CaromStatement carom_code_queue_function = {
    0, N_("search(start):"), "Cell search(Cell start) {",
    "def search(start):", "static Cell search(Cell start) {"};
const CaromStatement carom_code_goal_returns = {
    CAROM_AT(GOAL_TEST) | CAROM_AT(GOAL), N_("if it is a goal, return the way to it"),
    "if (goal(p.r, p.c)) return p;", "if goal(*p): return p"};
const CaromStatement carom_code_for_each_block = {
    CAROM_AT(LOOP) | CAROM_AT(LOOP_END), N_("for each neighbour ({order}):"),
    "for (int i = 0; i < 4; i++) {", "for dr, dc in MOVES:"};
const CaromStatement carom_code_neighbour = {0, NULL, "int r = p.r + DR[i], c = p.c + DC[i];",
                                             "r, c = p[0] + dr, p[1] + dc"};
const CaromStatement carom_code_keep_parent = {0, NULL, "parent[r][c] = p;", "parent[r, c] = p"};
const CaromStatement carom_code_give_up = {CAROM_AT(FAIL), N_("return failure"), "return NONE;",
                                           "return None", "return null;"};
