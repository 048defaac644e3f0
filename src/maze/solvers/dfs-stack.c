/* Depth-first search as a loop over an explicit stack. Its steps are the recursion's. */
#include "base/language.h"
#include "maze/solvers/code.h"
#include "maze/solvers/depth-first.h"

static CaromSearchItem get_item(const CaromSearch *search, uint32_t index) {
  return carom_depth_first_get_item(search, search->counts.size - index);
}

static void run(CaromSearch *search, uint32_t steps) {
  carom_depth_first_run(search, steps);
  if (search->counts.steps == 1 && search->line == CAROM_LINE_ENTER)
    search->line = CAROM_LINE_SEED;
}

/* A goal is pushed like any cell, but its step ends only when the loop has tested it. */
static bool pushes_goal(CaromSearch *search) {
  if (!(search->flags[search->store->probe] & CAROM_CELL_GOAL))
    return false;
  carom_depth_first_push_goal(search);
  return true;
}

static CaromLine test_wall(CaromSearch *search) {
  search->counts.calls++;
  return carom_search_test_wall(search);
}

static CaromLine run_line(CaromSearch *search) {
  switch (search->line) {
  case CAROM_LINE_NONE:
    search->counts.calls++;
    return CAROM_LINE_FUNCTION;
  case CAROM_LINE_FUNCTION:
    return CAROM_LINE_MARK_START;
  case CAROM_LINE_MARK_START:
    if (!pushes_goal(search))
      carom_depth_first_enter(search);
    return CAROM_LINE_SEED;
  case CAROM_LINE_WHILE:
    return search->counts.size > 0 ? CAROM_LINE_TAKE : CAROM_LINE_FAIL;
  case CAROM_LINE_TAKE:
    return carom_search_get_flags(search, get_item(search, 0).cell) & CAROM_CELL_GOAL
               ? carom_depth_first_reach_goal(search)
               : CAROM_LINE_GOAL_TEST;
  case CAROM_LINE_GOAL_TEST:
    return get_item(search, 0).tried == search->store->n_moves ? carom_depth_first_back_out(search)
                                                               : CAROM_LINE_BACK_TEST;
  case CAROM_LINE_BACK_TEST:
    carom_depth_first_pick(search);
    return CAROM_LINE_LOOP;
  case CAROM_LINE_LOOP:
    return CAROM_LINE_NEIGHBOUR;
  case CAROM_LINE_NEIGHBOUR:
    return search->order.neighbourhood->octile
               ? carom_search_test_corner(search, get_item(search, 0).tried)
               : test_wall(search);
  case CAROM_LINE_CORNER_TEST:
    return test_wall(search);
  case CAROM_LINE_WALL_TEST:
    return search->flags[search->store->probe] & CAROM_CELL_MARKED ? CAROM_LINE_REFUSE
                                                                   : CAROM_LINE_PASS;
  case CAROM_LINE_PASS:
    return CAROM_LINE_MARK;
  case CAROM_LINE_MARK:
    return pushes_goal(search) ? CAROM_LINE_PUSH : carom_depth_first_enter(search);
  case CAROM_LINE_GOAL:
  case CAROM_LINE_FAIL:
    return CAROM_LINE_NONE;
  default:
    return CAROM_LINE_WHILE;
  }
}

static uint32_t count_items(const CaromSearch *search) {
  return search->counts.size;
}

static CaromProbe get_probe(const CaromSearch *search) {
  if (!carom_search_is_at(search, CAROM_PROBING_LINES))
    return (CaromProbe){0};
  return carom_search_make_probe(search, get_item(search, search->line == CAROM_LINE_PUSH).tried);
}

static const CaromAlgorithm algorithm = {
    .item_size = sizeof(uint32_t),
    .run = run,
    .run_line = run_line,
    .get_item = get_item,
    .count_items = count_items,
    .get_probe = get_probe,
    .get_current = carom_depth_first_get_current,
};

/* Narration */

static CaromNarration describe_line(const CaromLineContext *line) {
  const CaromSearch *search = line->search;
  const char *subject = line->subject.text;
  const uint32_t size = search->counts.size;
  switch (search->line) {
  case CAROM_LINE_FUNCTION:
    return carom_narration_make(g_strdup_printf(_("The search begins at %s."), subject),
                                _("It never calls itself: it keeps a stack of its own."));
  case CAROM_LINE_MARK_START:
  case CAROM_LINE_MARK:
    return carom_narration_make(g_strdup_printf(_("Mark %s."), subject),
                                _("The mark stays, so it never comes here again."));
  case CAROM_LINE_SEED:
  case CAROM_LINE_PUSH:
    return carom_narration_make(g_strdup_printf(_("Push %s."), subject),
                                _("It has tried none of its directions yet."));
  case CAROM_LINE_WHILE:
    return carom_narration_make(
        g_strdup_printf(ngettext("The stack holds %u cell.", "The stack holds %u cells.", size),
                        size),
        size > 0 ? _("They are the path so far.") : _("With none left to take, the loop ends."));
  case CAROM_LINE_TAKE:
    return carom_narration_make(g_strdup_printf(_("%s is on top of the stack."), subject),
                                _("It stays there until it has tried every direction."));
  case CAROM_LINE_GOAL_TEST:
    return carom_narration_make(g_strdup_printf(_("%s is not a goal."), subject),
                                _("So its neighbours are looked at, one by one."));
  case CAROM_LINE_BACK_TEST:
    return carom_narration_make(
        g_strdup_printf(_("%s has a direction left to try."), subject),
        _("The stack remembers which is next, as a call remembers its place in the loop."));
  case CAROM_LINE_PASS:
    return carom_narration_make(g_strdup_printf(_("%s is free."), subject),
                                _("The search has not reached it before."));
  default:
    return carom_narration_make(carom_line_context_dup_refusal(line, _("%s is marked already.")),
                                _("It is skipped."));
  }
}

static CaromNarration describe_item(const CaromSearch *search, CaromSearchItem item,
                                    CaromListingLanguage language, bool from_one) {
  char *state =
      item.tried == search->store->n_moves
          ? g_strdup(_("all tried"))
          : g_strdup_printf(_("next %s"), carom_order_get_move(&search->order, item.tried)->arrow);
  CaromCellText cell = carom_cell_format(item.cell, from_one);
  return (CaromNarration){language == CAROM_LISTING_PSEUDOCODE
                              ? g_strdup(cell.text)
                              : g_strdup_printf("%s dir=%u", cell.text, item.tried),
                          state};
}

static const CaromNarrator narrator = {
    .describe_step = carom_depth_first_describe_step,
    .describe_line = describe_line,
    .describe_item = describe_item,
    .dup_guess_reason = carom_depth_first_dup_guess_reason,
    .at_goal = N_("The cells on the stack are the path."),
};

/* Code */

static const CaromStatement function = {CAROM_AT(FUNCTION), N_("search(start):"),
                                        "{bool} search(Cell start) {", "def search(start):"};
static const CaromStatement mark_start = {CAROM_AT(MARK_START), N_("mark start"),
                                          "visited[start.r][start.c] = 1;",
                                          "visited[start.r][start.c] = 1"};
static const CaromStatement push_start = {CAROM_AT(SEED),          N_("push start"),
                                          "stack[top++] = start;", "stack.append(start)",
                                          "stack.push(start);",    "stack.push_back(start);"};
static const CaromStatement while_stacked = {
    CAROM_AT(WHILE), N_("while the stack is not empty:"), "while (top > 0) {",
    "while stack:",  "while (!stack.isEmpty()) {",        "while (!stack.empty()) {"};
static const CaromStatement peek = {
    CAROM_AT(TAKE),  N_("cell = the top of the stack"), "Cell p = stack[top - 1];",
    "p = stack[-1]", "Cell p = stack.peek();",          "Cell &p = stack.back();"};
static const CaromStatement goal_succeeds = {
    CAROM_AT(GOAL_TEST) | CAROM_AT(GOAL), N_("if cell is a goal, return success"),
    "if (goal(p.r, p.c)) return true;", "if goal(p.r, p.c): return True"};
static const CaromStatement pop = {
    CAROM_AT(BACK_TEST) | CAROM_AT(BACK),         N_("if no direction is left, pop and repeat"),
    "if (p.dir == {count}) { top--; continue; }", "if p.dir == {count}: stack.pop(); continue",
    "if (p.dir == {count}) { pop(); continue; }", "if (p.dir == {count}) { pop(); continue; }"};
static const CaromStatement pick = {CAROM_AT(LOOP),
                                    N_("its next direction ({order})"),
                                    "int i = stack[top - 1].dir++;",
                                    "i = p.dir; p.dir += 1",
                                    "int i = p.dir++;",
                                    "int i = p.dir++;"};
static const CaromStatement mark = {CAROM_AT(MARK), N_("mark next"), "visited[r][c] = 1;",
                                    "visited[r][c] = 1"};
static const CaromStatement push = {
    CAROM_AT(ENTER) | CAROM_AT(PUSH), N_("push next"),           "stack[top++] = cell(r, c);",
    "stack.append(Cell(r, c))",       "stack.push(cell(r, c));", "stack.push_back(cell(r, c));"};
static const CaromStatement fail = {CAROM_AT(FAIL), N_("return failure"), "return false;",
                                    "return False"};

static const CaromCodeLine code[] = {
    {0, &function},
    {1, &mark_start},
    {1, &push_start},
    {1, &while_stacked},
    {2, &peek},
    {2, &goal_succeeds},
    {2, &pop},
    {2, &pick},
    {2, &carom_code_neighbour},
    {2, &carom_code_skip_corner},
    {2, &carom_code_skip_wall},
    {2, &carom_code_skip_visited},
    {2, &mark},
    {2, &push},
    {1, &carom_code_end},
    {1, &fail},
    {0, &carom_code_end},
    {0, NULL},
};

static const CaromSnippet declarations = {
    .c = "Cell stack[ROWS * COLS];\nint top;\n",
    .cpp = "std::deque<Cell> stack;\nvoid pop() { stack.pop_back(); }\n",
    .java = "Stack<Cell> stack = new Stack<>();\nvoid pop() { stack.pop(); }\n", /* untranslated */
    .python = "stack = []\n",
};

static const CaromSnippet show_stack = {
    .c = "  if (!search(cell({row}, {column}))) return 0;\n"
         "  for (int i = 0; i < top; i++) path[i] = stack[i];\n  show();\n",
    .cpp = "  if (!search(cell({row}, {column}))) return 0;\n"
           "  for (size_t i = 0; i < stack.size(); i++) path[i] = stack[i];\n  show();\n",
    .java = "  if (!search(cell({row}, {column}))) return;\n  stack.toArray(path);\n  show();\n",
    .python = "if search(Cell({row}, {column})):\n    path = dict(enumerate(stack))\n    show()\n",
};

const CaromSolver carom_solver_dfs_stack = {
    .id = "dfs-stack",
    .name = N_("Depth-first, own stack"),
    .summary = N_(
        "A loop in place of the recursion: its stack holds the path, and each cell’s next direction"),
    .container = N_("Stack"),
    .container_kind = CAROM_CONTAINER_PATH,
    .array = "visited",
    .backtracks = true,
    .marks = true,
    .algorithm = &algorithm,
    .narrator = &narrator,
    .code = &(const CaromSolverCode){code, &declarations, &show_stack},
};
