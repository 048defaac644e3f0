#include "maze/narration-lines.h"

#include "base/language.h"
#include "maze/guess.h"

/* The cells that a line is about, as text. */
typedef struct {
  const CaromSearch *search;
  bool from_one;
  CaromProbe probe;
  CaromCellText current, subject; /* the neighbour in hand, or else the current cell */
} Moment;

static CaromNarration say(char *headline, const char *reason) {
  return (CaromNarration){headline, g_strdup(reason)};
}

char *carom_search_dup_call(CaromCell cell, uint32_t depth, bool from_one) {
  return g_strdup_printf(_("search(%s, %u)"), carom_cell_format(cell, from_one).text, depth);
}

static char *dup_top_call(const Moment *moment) {
  CaromSearchItem top = carom_search_get_item(moment->search, 0);
  return carom_search_dup_call(top.cell, top.depth, moment->from_one);
}

static char *dup_refusal(const Moment *moment) {
  const char *cell = moment->subject.text;
  if (moment->probe.refusal != CAROM_REFUSAL_MARKED)
    return carom_maze_dup_obstacle(moment->search->maze, moment->probe.cell, moment->from_one);
  if (moment->search->solver->frontier == CAROM_FRONTIER_OPEN_LIST)
    return g_strdup_printf(_("%s has been reached already, by a way at least as short."), cell);
  return g_strdup_printf(_("%s is marked already."), cell);
}

static CaromNarration describe_loop(const Moment *moment) {
  g_autofree char *order = carom_order_dup_words(moment->search->order);
  return (CaromNarration){g_strdup_printf(_("From %s, try %s: %s."), moment->current.text,
                                          carom_direction_get_name(moment->probe.direction),
                                          moment->subject.text),
                          g_strdup_printf(_("Neighbours are tried in the order %s."), order)};
}

static CaromNarration describe_call(const Moment *moment) {
  g_autofree char *call =
      carom_search_dup_call(moment->probe.cell, moment->search->counts.size + 1, moment->from_one);
  if (moment->search->line == CAROM_LINE_OVERFLOW)
    return say(g_strdup_printf(_("Stack overflow: there is no room for %s."), call),
               _("No call has returned, so every one of them is still on the stack."));
  return say(g_strdup_printf(_("Call %s."), call),
             _("The caller waits on this line until the new call returns."));
}

static CaromNarration describe_top_frame(const Moment *moment) {
  g_autofree char *call = dup_top_call(moment);
  switch (moment->search->line) {
  case CAROM_LINE_FUNCTION:
    return say(g_strdup_printf(_("%s begins."), call),
               _("Each call gets a frame on top of the stack, with its own cell and depth."));
  case CAROM_LINE_RESUME:
    return say(g_strdup_printf(_("Back in %s."), call),
               _("The call that it made has returned, so its loop goes on where it left off."));
  case CAROM_LINE_SUCCEED:
    return say(g_strdup_printf(_("%s returns success."), call),
               _("The call that it made succeeded, so it need try no more neighbours."));
  default:
    return say(g_strdup_printf(_("%s returns failure."), call),
               _("Its frame leaves the stack, and its caller goes on."));
  }
}

static CaromNarration describe_stack_line(const Moment *moment) {
  const CaromSearch *search = moment->search;
  switch (search->line) {
  case CAROM_LINE_GOAL_TEST:
    return say(g_strdup_printf(_("%s is not a goal."), moment->subject.text),
               _("A call tests its base cases first: they are what ends the recursion."));
  case CAROM_LINE_PASS:
    return say(g_strdup_printf(_("%s is free."), moment->subject.text),
               _("No base case applies, so the call goes on."));
  case CAROM_LINE_REFUSE:
    return say(dup_refusal(moment), _("That is a base case: the call returns at once."));
  case CAROM_LINE_CALL:
  case CAROM_LINE_OVERFLOW:
    return describe_call(moment);
  case CAROM_LINE_LOOP_END:
    return say(g_strdup_printf(_("%s has no neighbours left."), moment->current.text),
               _("All four have been tried, so the loop ends."));
  case CAROM_LINE_DONE:
    return say(g_strdup(_("The first call has returned.")),
               _("The stack is empty, and the search is over."));
  default:
    return describe_top_frame(moment);
  }
}

static CaromNarration describe_push(const Moment *moment) {
  const CaromSearch *search = moment->search;
  if (search->solver->frontier == CAROM_FRONTIER_QUEUE)
    return say(g_strdup_printf(_("%s joins the back of the queue."), moment->subject.text),
               _("It is marked now, so that it cannot be queued twice."));
  CaromCell cell = moment->probe.active ? moment->probe.cell : search->cell;
  uint32_t g = carom_search_get_cell_counts(search, cell).depth;
  uint32_t h = carom_search_get_estimate(search, cell);
  return say(g_strdup_printf(_("%s goes into the open list, with f = %u + %u = %u."),
                             moment->subject.text, g, h, g + h),
             _("g is the moves from the start; h is the moves to a goal if there were no walls."));
}

static CaromNarration describe_queue_line(const Moment *moment) {
  const CaromSearch *search = moment->search;
  uint32_t waiting = search->counts.size;
  switch (search->line) {
  case CAROM_LINE_WHILE:
    return say(
        g_strdup_printf(ngettext("%u cell is waiting.", "%u cells are waiting.", waiting), waiting),
        waiting > 0 ? _("The loop goes on while any cell is waiting.")
                    : _("With none left to take, the loop ends."));
  case CAROM_LINE_TAKE:
    return say(g_strdup_printf(_("Take %s."), moment->current.text),
               search->solver->frontier == CAROM_FRONTIER_QUEUE
                   ? _("It has waited longest: first in, first out.")
                   : _("It has the least f. Ties go to the least h, then to the oldest."));
  case CAROM_LINE_GOAL_TEST:
    return say(g_strdup_printf(_("%s is not a goal."), moment->current.text),
               _("So its neighbours are looked at, one by one."));
  case CAROM_LINE_PASS:
    return say(g_strdup_printf(_("%s is free."), moment->subject.text),
               _("No way to it as short as this one has been found before."));
  case CAROM_LINE_REFUSE:
    return say(dup_refusal(moment), _("It is skipped."));
  case CAROM_LINE_LOOP_END:
    return say(g_strdup_printf(_("%s has no neighbours left."), moment->current.text),
               _("All four have been tried, so the loop ends."));
  case CAROM_LINE_FAIL:
    return say(g_strdup(_("There is no path.")),
               _("Every cell that can be reached has been tried."));
  default:
    return describe_push(moment);
  }
}

CaromNarration carom_search_describe_line(const CaromSearch *search, bool from_one) {
  Moment moment = {.search = search, .from_one = from_one, .probe = carom_search_get_probe(search)};
  moment.current = carom_cell_format(carom_search_get_current(search), from_one);
  moment.subject =
      moment.probe.active ? carom_cell_format(moment.probe.cell, from_one) : moment.current;
  switch (search->line) {
  case CAROM_LINE_NONE:
  case CAROM_LINE_ENTER:
  case CAROM_LINE_BACK:
  case CAROM_LINE_GOAL:
    return carom_search_describe_step(search, from_one);
  case CAROM_LINE_LOOP:
    return describe_loop(&moment);
  default:
    return search->solver->backtracks ? describe_stack_line(&moment) : describe_queue_line(&moment);
  }
}
