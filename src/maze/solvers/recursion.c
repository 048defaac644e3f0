/* The stack holds the calls that got past their base cases; a call that is still being tested, or
 * has just backed out, is shown on top without being stored. */
#include "maze/solvers/recursion.h"

#include "base/language.h"
#include "maze/solvers/depth-first.h"

#define TESTING_LINES                                                                              \
  (CAROM_AT(FUNCTION) | CAROM_AT(BOUNDS_TEST) | CAROM_AT(OUT_OF_BOUNDS) | CAROM_AT(GOAL_TEST) |    \
   CAROM_AT(WALL_TEST) | CAROM_AT(WALL) | CAROM_AT(PASS) | CAROM_AT(REFUSE))

static uint32_t count_tried(const CaromSearch *search) {
  return carom_depth_first_get_item(search, search->counts.size).tried;
}

static CaromLine resume(const CaromSearch *search, CaromLine line) {
  return search->counts.size > 0 ? line : CAROM_LINE_DONE;
}

static CaromLine call(const CaromSearch *search) {
  return search->status == CAROM_SEARCH_OVERFLOW ? CAROM_LINE_OVERFLOW : CAROM_LINE_CALL;
}

static CaromLine test_goal(CaromSearch *search) {
  if (!(search->flags[search->store->probe] & CAROM_CELL_GOAL))
    return CAROM_LINE_GOAL_TEST;
  carom_depth_first_push_goal(search);
  return carom_depth_first_reach_goal(search);
}

static CaromLine run_line(CaromSearch *search) {
  const CaromSolver *solver = search->solver;
  const uint32_t probe = search->store->probe;
  switch (search->line) {
  case CAROM_LINE_NONE:
  case CAROM_LINE_CALL:
    search->counts.calls += search->status == CAROM_SEARCH_RUNNING;
    return CAROM_LINE_FUNCTION;
  case CAROM_LINE_FUNCTION:
    return solver->fault == CAROM_FAULT_NO_BOUNDS ? CAROM_LINE_BOUNDS_TEST : test_goal(search);
  case CAROM_LINE_BOUNDS_TEST:
    return carom_maze_contains(search->maze, carom_search_locate(search, probe))
               ? test_goal(search)
               : CAROM_LINE_OUT_OF_BOUNDS;
  case CAROM_LINE_GOAL_TEST:
    return carom_search_test_wall(search);
  case CAROM_LINE_WALL_TEST:
    if (!solver->marks)
      return carom_depth_first_enter(search);
    return search->flags[probe] & CAROM_CELL_MARKED ? CAROM_LINE_REFUSE : CAROM_LINE_PASS;
  case CAROM_LINE_PASS:
    return carom_depth_first_enter(search);
  case CAROM_LINE_ENTER:
  case CAROM_LINE_RESUME:
  case CAROM_LINE_CORNER:
    return carom_depth_first_pick(search) ? CAROM_LINE_LOOP : CAROM_LINE_LOOP_END;
  case CAROM_LINE_LOOP:
    return search->order.neighbourhood->octile
               ? carom_search_test_corner(search, count_tried(search))
               : call(search);
  case CAROM_LINE_CORNER_TEST:
    return call(search);
  case CAROM_LINE_LOOP_END:
    return carom_depth_first_back_out(search);
  case CAROM_LINE_BACK:
    if (solver->erases && !solver->all_paths)
      return CAROM_LINE_RETURN;
    return resume(search, CAROM_LINE_RESUME);
  case CAROM_LINE_WALL:
  case CAROM_LINE_REFUSE:
  case CAROM_LINE_RETURN:
    return resume(search, CAROM_LINE_RESUME);
  case CAROM_LINE_GOAL:
  case CAROM_LINE_SUCCEED:
    carom_depth_first_pop(search, search->status == CAROM_SEARCH_RUNNING);
    return resume(search,
                  search->status == CAROM_SEARCH_RUNNING ? CAROM_LINE_RESUME : CAROM_LINE_SUCCEED);
  default:
    return CAROM_LINE_NONE;
  }
}

static uint32_t count_items(const CaromSearch *search) {
  return search->counts.size +
         carom_search_is_at(search, TESTING_LINES | CAROM_AT(BACK) | CAROM_AT(RETURN));
}

static CaromReturns get_top_result(const CaromSearch *search) {
  bool all = search->solver->all_paths;
  switch (search->line) {
  case CAROM_LINE_GOAL:
  case CAROM_LINE_SUCCEED:
    return all ? CAROM_RETURNS_NOTHING : CAROM_RETURNS_SUCCESS;
  case CAROM_LINE_WALL:
  case CAROM_LINE_REFUSE:
  case CAROM_LINE_BACK:
  case CAROM_LINE_RETURN:
    return all ? CAROM_RETURNS_NOTHING : CAROM_RETURNS_FAILURE;
  default:
    return CAROM_RETURNS_NOT_YET;
  }
}

static CaromSearchItem get_item(const CaromSearch *search, uint32_t index) {
  const CaromSearchStore *store = search->store;
  const uint32_t depth = count_items(search) - index;
  const uint32_t unstored = carom_search_is_at(search, TESTING_LINES) ? store->probe : store->here;
  CaromSearchItem item = depth <= search->counts.size
                             ? carom_depth_first_get_item(search, depth)
                             : (CaromSearchItem){.cell = carom_search_locate(search, unstored),
                                                 .depth = depth,
                                                 .trying = CAROM_NO_DIRECTION};
  if (index > 0)
    return item;
  item.returns = get_top_result(search);
  if (item.returns != CAROM_RETURNS_NOT_YET || search->line == CAROM_LINE_LOOP_END)
    item.trying = CAROM_NO_DIRECTION;
  return item;
}

static CaromProbe get_probe(const CaromSearch *search) {
  const uint64_t lines = TESTING_LINES | CAROM_AT(LOOP) | CAROM_AT(CORNER_TEST) | CAROM_AT(CORNER) |
                         CAROM_AT(CALL) | CAROM_AT(OVERFLOW);
  if (search->counts.size == 0 || !carom_search_is_at(search, lines))
    return (CaromProbe){0};
  return carom_search_make_probe(search, count_tried(search));
}

const CaromAlgorithm carom_recursion = {
    .item_size = sizeof(uint32_t),
    .run = carom_depth_first_run,
    .run_line = run_line,
    .get_item = get_item,
    .count_items = count_items,
    .get_probe = get_probe,
    .get_current = carom_depth_first_get_current,
};

/* Narration */

static char *dup_call(const CaromSearch *search, CaromCell cell, uint32_t depth, bool from_one) {
  return g_strdup_printf(_("search(%s, %u)"), carom_cell_format(cell, from_one).text,
                         carom_search_show_depth(search, depth));
}

static CaromNarration describe_call(const CaromLineContext *line) {
  g_autofree char *call =
      dup_call(line->search, line->probe.cell, line->search->counts.size + 1, line->from_one);
  if (line->search->line == CAROM_LINE_OVERFLOW)
    return carom_narration_make(
        g_strdup_printf(_("Stack overflow: there is no room for %s."), call),
        _("No call has returned, so every one of them is still on the stack."));
  return carom_narration_make(g_strdup_printf(_("Call %s."), call),
                              _("The caller waits on this line until the new call returns."));
}

static CaromNarration describe_top_call(const CaromLineContext *line) {
  CaromSearchItem top = get_item(line->search, 0);
  g_autofree char *call = dup_call(line->search, top.cell, top.depth, line->from_one);
  switch (line->search->line) {
  case CAROM_LINE_FUNCTION:
    return carom_narration_make(
        g_strdup_printf(_("%s begins."), call),
        _("Each call gets a frame on top of the stack, with its own cell and depth."));
  case CAROM_LINE_RESUME:
    return carom_narration_make(
        g_strdup_printf(_("Back in %s."), call),
        line->search->solver->fault == CAROM_FAULT_NO_RETURN
            ? _("Nothing looks at what the call returned, so it goes on, even after a success.")
            : _("The call that it made has returned, so it goes on where it left off."));
  case CAROM_LINE_SUCCEED:
    return carom_narration_make(
        g_strdup_printf(_("%s returns success."), call),
        _("The call that it made succeeded, so it need try no more neighbours."));
  default:
    return carom_narration_make(g_strdup_printf(_("%s returns failure."), call),
                                _("Its frame leaves the stack, and its caller goes on."));
  }
}

static CaromNarration describe_line(const CaromLineContext *line) {
  switch (line->search->line) {
  case CAROM_LINE_BOUNDS_TEST:
    return carom_narration_make(
        g_strdup_printf(_("Nothing tests whether %s lies inside the maze."), line->subject.text),
        _("The next line reads the array there all the same."));
  case CAROM_LINE_OUT_OF_BOUNDS:
    return carom_narration_describe_out_of_bounds(line->probe.cell, line->from_one);
  case CAROM_LINE_GOAL_TEST:
    return carom_narration_make(
        g_strdup_printf(_("%s is not a goal."), line->subject.text),
        _("A call tests its base cases first: they are what ends the recursion."));
  case CAROM_LINE_PASS:
    return carom_narration_make(g_strdup_printf(_("%s is free."), line->subject.text),
                                _("No base case applies, so the call goes on."));
  case CAROM_LINE_WALL:
  case CAROM_LINE_REFUSE:
    return carom_narration_make(carom_line_context_dup_refusal(line, _("%s is marked already.")),
                                _("That is a base case: the call returns at once."));
  case CAROM_LINE_CALL:
  case CAROM_LINE_OVERFLOW:
    return describe_call(line);
  case CAROM_LINE_DONE:
    return carom_narration_make(g_strdup(_("The first call has returned.")),
                                _("The stack is empty, and the search is over."));
  default:
    return describe_top_call(line);
  }
}

static char *dup_result(bool success, CaromListingLanguage language) {
  if (language == CAROM_LISTING_PSEUDOCODE)
    return g_strdup(success ? _("returns success") : _("returns failure"));
  const bool python = language == CAROM_LISTING_PYTHON;
  return g_strdup_printf(_("returns %s"),
                         success ? (python ? "True" : "true") : (python ? "False" : "false"));
}

static char *dup_call_state(const CaromSearch *search, CaromSearchItem item,
                            CaromListingLanguage language) {
  if (item.returns == CAROM_RETURNS_NOTHING)
    return g_strdup(_("returns"));
  if (item.returns != CAROM_RETURNS_NOT_YET)
    return dup_result(item.returns == CAROM_RETURNS_SUCCESS, language);
  return item.trying == CAROM_NO_DIRECTION
             ? g_strdup(C_("a call", "running"))
             : g_strdup_printf(_("trying %s"),
                               search->order.neighbourhood->moves[item.trying].arrow);
}

static CaromNarration describe_item(const CaromSearch *search, CaromSearchItem item,
                                    CaromListingLanguage language, bool from_one) {
  char *call = language == CAROM_LISTING_PSEUDOCODE
                   ? dup_call(search, item.cell, item.depth, from_one)
                   : g_strdup_printf("search(%d, %d, %u)", item.cell.row + from_one,
                                     item.cell.column + from_one,
                                     carom_search_show_depth(search, item.depth));
  return (CaromNarration){call, dup_call_state(search, item, language)};
}

const CaromNarrator carom_recursion_narrator = {
    .describe_step = carom_depth_first_describe_step,
    .describe_line = describe_line,
    .describe_item = describe_item,
    .dup_guess_reason = carom_depth_first_dup_guess_reason,
    .at_goal = N_("The cells on the stack are the path. Each call now returns success."),
};
