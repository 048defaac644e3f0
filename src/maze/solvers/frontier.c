#include "maze/solvers/frontier.h"

#include "base/language.h"
#include "maze/variables.h"

#include <math.h>

static const CaromFrontier *get_frontier(const CaromSearch *search) {
  return (const CaromFrontier *)search->solver->algorithm;
}

void carom_frontier_reach_goal(CaromSearch *search) {
  const CaromSearchStore *store = search->store;
  uint32_t moves = 0;
  for (uint32_t index = store->here; index != store->start;
       index = carom_search_go_back(search, index), moves++)
    search->flags[index] |= CAROM_CELL_ON_PATH;
  search->flags[store->start] |= CAROM_CELL_ON_PATH;
  search->status = CAROM_SEARCH_FOUND;
  search->turning = true;
  carom_search_end_step(search, CAROM_STEP_GOAL, CAROM_LINE_GOAL);
  carom_search_add_path(search, moves);
}

static CaromLine pick_neighbour(CaromSearch *search) {
  CaromSearchStore *store = search->store;
  if (store->tried == store->n_moves) {
    carom_frontier_end_step(search, get_frontier(search));
    return search->line;
  }
  store->probe = store->here + store->offsets[store->tried++];
  search->counts.calls++;
  return CAROM_LINE_LOOP;
}

static CaromLine test_goal(CaromSearch *search) {
  if (search->flags[search->store->here] & CAROM_CELL_GOAL) {
    carom_frontier_reach_goal(search);
    return search->line;
  }
  search->counts.entered++;
  search->store->tried = 0;
  return search->solver->fills ? pick_neighbour(search) : CAROM_LINE_GOAL_TEST;
}

static unsigned get_tried_direction(const CaromSearch *search) {
  return search->order.directions[search->store->tried - 1];
}

static CaromLine test_mark(const CaromSearch *search) {
  return get_frontier(search)->refuses(search, search->store->probe, get_tried_direction(search))
             ? CAROM_LINE_REFUSE
             : CAROM_LINE_PASS;
}

static CaromLine push_start(CaromSearch *search) {
  carom_frontier_push(search, get_frontier(search), search->store->start, 0);
  return CAROM_LINE_SEED;
}

static CaromLine push_neighbour(CaromSearch *search) {
  carom_frontier_push(search, get_frontier(search), search->store->probe,
                      get_tried_direction(search));
  return CAROM_LINE_PUSH;
}

CaromLine carom_frontier_run_line(CaromSearch *search) {
  const CaromFrontier *frontier = get_frontier(search);
  switch (search->line) {
  case CAROM_LINE_NONE:
    return CAROM_LINE_FUNCTION;
  case CAROM_LINE_FUNCTION:
    return frontier->marks_late ? push_start(search) : CAROM_LINE_MARK_START;
  case CAROM_LINE_MARK_START:
    return push_start(search);
  case CAROM_LINE_SEED:
  case CAROM_LINE_LOOP_END:
    return search->status == CAROM_SEARCH_OVERFLOW ? CAROM_LINE_NONE : CAROM_LINE_WHILE;
  case CAROM_LINE_WHILE:
    if (search->counts.size == 0)
      return CAROM_LINE_FAIL;
    carom_frontier_take(search, frontier);
    return CAROM_LINE_TAKE;
  case CAROM_LINE_TAKE:
    if (!frontier->marks_late)
      return test_goal(search);
    search->flags[search->store->here] |= CAROM_CELL_MARKED;
    return CAROM_LINE_LATE_MARK;
  case CAROM_LINE_LATE_MARK:
    return test_goal(search);
  case CAROM_LINE_GOAL_TEST:
  case CAROM_LINE_CORNER:
  case CAROM_LINE_WALL:
  case CAROM_LINE_REFUSE:
  case CAROM_LINE_PUSH:
    return pick_neighbour(search);
  case CAROM_LINE_LOOP:
    return CAROM_LINE_NEIGHBOUR;
  case CAROM_LINE_NEIGHBOUR:
    return search->order.neighbourhood->octile
               ? carom_search_test_corner(search, search->store->tried)
               : carom_search_test_wall(search);
  case CAROM_LINE_CORNER_TEST:
    return carom_search_test_wall(search);
  case CAROM_LINE_WALL_TEST:
    return search->solver->weighs ? CAROM_LINE_ADD_COST : test_mark(search);
  case CAROM_LINE_ADD_COST:
    return test_mark(search);
  case CAROM_LINE_PASS:
    return frontier->marks_late ? CAROM_LINE_LINK : CAROM_LINE_MARK;
  case CAROM_LINE_MARK:
    return search->solver->fills ? push_neighbour(search) : CAROM_LINE_LINK;
  case CAROM_LINE_LINK:
    return push_neighbour(search);
  default:
    return CAROM_LINE_NONE;
  }
}

CaromSearchItem carom_frontier_make_item(const CaromSearch *search, uint32_t index) {
  return (CaromSearchItem){.cell = carom_search_locate(search, index),
                           .depth = carom_search_get_distance(search, index),
                           .trying = CAROM_NO_DIRECTION};
}

CaromSearchItem carom_queue_get_item(const CaromSearch *search, uint32_t index) {
  const CaromSearchStore *store = search->store;
  return carom_frontier_make_item(search, ((const uint32_t *)store->items)[store->head + index]);
}

uint32_t carom_frontier_count_items(const CaromSearch *search) {
  return search->counts.size;
}

CaromProbe carom_frontier_get_probe(const CaromSearch *search) {
  return carom_search_is_at(search, CAROM_PROBING_LINES)
             ? carom_search_make_probe(search, search->store->tried)
             : (CaromProbe){0};
}

CaromCell carom_frontier_get_current(const CaromSearch *search) {
  return search->cell;
}

/* Narration */

CaromNarration carom_queue_describe_put(const CaromLineContext *line) {
  return carom_narration_make(
      g_strdup_printf(_("%s joins the back of the queue."), line->subject.text),
      get_frontier(line->search)->marks_late
          ? _("It has no mark yet, so another neighbour may queue it again.")
          : _("It is marked now, so that it cannot be queued twice."));
}

char *carom_queue_dup_not_next(const CaromSearch *search G_GNUC_UNUSED, uint32_t index,
                               const char *cell) {
  return g_strdup_printf(_("%s is number %u in the queue, and cells leave from the front."), cell,
                         index + 1);
}

/* "(3, 4)", or with its cost "(3, 4) 7 → 5". */
static void append_added(GString *text, const CaromSearch *search, CaromCell cell, bool from_one) {
  g_string_append(text, text->len > 0 ? C_("between cells", ", ") : "");
  g_string_append(text, carom_cell_format(cell, from_one).text);
  if (!get_frontier(search)->improves || search->solver->estimates)
    return;
  const CaromCellCosts costs = carom_search_get_cell_costs(search, cell);
  g_string_append_printf(text, " %s → %s",
                         carom_cost_format(costs.replaced > 0 ? costs.replaced : INFINITY).text,
                         carom_cost_format(costs.g).text);
}

static char *dup_added(const CaromSearch *search, bool from_one) {
  if (search->status == CAROM_SEARCH_NO_PATH)
    return g_strdup(_("No cell is left waiting, so there is no path."));
  const CaromSearchStore *store = search->store;
  g_autoptr(GString) cells = g_string_new(NULL);
  for (uint32_t i = 0; i < store->n_moves; i++) {
    uint32_t next = store->here + store->offsets[i];
    if (search->flags[next] & CAROM_CELL_WAITING &&
        carom_search_go_back(search, next) == store->here)
      append_added(cells, search, carom_search_locate(search, next), from_one);
  }
  if (cells->len == 0)
    return g_strdup(_("It has no new neighbours to add."));
  return g_strdup_printf(_(get_frontier(search)->added), cells->str);
}

CaromNarration carom_frontier_describe_step(const CaromSearch *search, bool from_one) {
  return (CaromNarration){
      get_frontier(search)->dup_take(search, carom_cell_format(search->cell, from_one).text),
      dup_added(search, from_one)};
}

static CaromNarration describe_mark(const CaromLineContext *line) {
  const CaromSearch *search = line->search;
  const CaromSolver *solver = search->solver;
  const CaromCell cell = line->probe.active ? line->probe.cell : carom_search_get_current(search);
  char *headline =
      g_strdup_printf(_("%s of %s becomes %s."), solver->array, line->subject.text,
                      carom_cost_format(carom_search_get_array_value(search, cell)).text);
  if (solver->fills)
    return carom_narration_make(headline, _("That is the number of its region, and its mark too."));
  if (solver->weighs)
    return carom_narration_make(headline, _("That is the cost of the best way to it so far."));
  return carom_narration_make(headline,
                              _("That counts its moves from the start, and is its mark too."));
}

static CaromNarration describe_cost(const CaromLineContext *line) {
  const CaromSearch *search = line->search;
  const double before = carom_search_get_cost(search, search->store->here);
  const double after =
      carom_search_get_cost_by(search, search->store->probe, get_tried_direction(search));
  return carom_narration_make(g_strdup_printf(_("This way to %s costs %s + %s = %s."),
                                              line->subject.text, carom_cost_format(before).text,
                                              carom_cost_format(after - before).text,
                                              carom_cost_format(after).text),
                              _("That is the cost so far, and the cost of this move."));
}

static CaromNarration describe_pass(const CaromLineContext *line) {
  const CaromSearch *search = line->search;
  if (!(search->flags[search->store->probe] & CAROM_CELL_WAITING))
    return carom_narration_make(g_strdup_printf(_("%s is free."), line->subject.text),
                                _("The search has not reached it before."));
  if (get_frontier(search)->marks_late)
    return carom_narration_make(g_strdup_printf(_("%s has no mark."), line->subject.text),
                                _("It is in the queue already, but nothing says so."));
  return (CaromNarration){
      g_strdup_printf(_("This is a cheaper way to %s."), line->subject.text),
      g_strdup_printf(_("The best way before it cost %s."),
                      carom_cost_format(carom_search_get_cost(search, search->store->probe)).text)};
}

CaromNarration carom_frontier_describe_line(const CaromLineContext *line) {
  const CaromSearch *search = line->search;
  const CaromFrontier *frontier = get_frontier(search);
  uint32_t waiting = search->counts.size;
  switch (search->line) {
  case CAROM_LINE_FUNCTION:
    return carom_narration_make(g_strdup_printf(_("The search begins at %s."), line->subject.text),
                                _("No cell is waiting yet."));
  case CAROM_LINE_MARK_START:
  case CAROM_LINE_MARK:
    return describe_mark(line);
  case CAROM_LINE_WHILE:
    return carom_narration_make(
        g_strdup_printf(ngettext("%u cell is waiting.", "%u cells are waiting.", waiting), waiting),
        waiting > 0 ? _("The loop goes on while any cell is waiting.")
                    : _("With none left to take, the loop ends."));
  case CAROM_LINE_TAKE:
    return carom_narration_make(g_strdup_printf(_("Take %s."), line->current.text),
                                _(frontier->why_taken));
  case CAROM_LINE_LATE_MARK:
    return carom_narration_make(g_strdup_printf(_("Mark %s."), line->current.text),
                                _("That is too late: while it waited, it could be queued again."));
  case CAROM_LINE_GOAL_TEST:
    return carom_narration_make(g_strdup_printf(_("%s is not a goal."), line->current.text),
                                _("So its neighbours are looked at, one by one."));
  case CAROM_LINE_ADD_COST:
    return describe_cost(line);
  case CAROM_LINE_PASS:
    return describe_pass(line);
  case CAROM_LINE_WALL:
  case CAROM_LINE_REFUSE:
    return carom_narration_make(carom_line_context_dup_refusal(line, _(frontier->marked)),
                                _("It is skipped."));
  case CAROM_LINE_LINK:
    return carom_narration_make(
        g_strdup_printf(_("%s was reached from %s."), line->subject.text, line->current.text),
        _("From the goal, these links lead back along the path."));
  default:
    return frontier->describe_put(line);
  }
}

CaromNarration carom_frontier_describe_item(const CaromSearch *search, CaromSearchItem item,
                                            CaromListingLanguage language G_GNUC_UNUSED,
                                            bool from_one) {
  return (CaromNarration){g_strdup(carom_cell_format(item.cell, from_one).text),
                          get_frontier(search)->dup_item_state(search, item)};
}

char *carom_frontier_dup_guess_reason(const CaromSearch *search,
                                      const CaromSearch *after G_GNUC_UNUSED, CaromCell cell,
                                      bool from_one) {
  CaromCellText text = carom_cell_format(cell, from_one);
  unsigned flags = carom_search_get_flags(search, cell);
  if (!(flags & (CAROM_CELL_WAITING | CAROM_CELL_ENTERED)))
    return g_strdup_printf(_("%s is not waiting yet: no cell that leads to it has been taken."),
                           text.text);
  if (flags & CAROM_CELL_ENTERED && !get_frontier(search)->marks_late)
    return g_strdup_printf(_("%s has been taken already, and no cell is taken twice."), text.text);
  for (uint32_t place = 0; place < search->counts.size; place++)
    if (carom_cell_equal(carom_search_get_item(search, place).cell, cell))
      return get_frontier(search)->dup_not_next(search, place, text.text);
  return g_strdup_printf(_("%s has been taken, and is in the queue no more."), text.text);
}

const CaromNarrator carom_frontier_narrator = {
    .describe_step = carom_frontier_describe_step,
    .describe_line = carom_frontier_describe_line,
    .describe_item = carom_frontier_describe_item,
    .dup_guess_reason = carom_frontier_dup_guess_reason,
    .at_goal = N_("Each cell knows where it was reached from, and that gives the path."),
};
