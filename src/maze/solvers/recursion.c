/* The recursion runs on an explicit stack. That holds the calls that got past their base cases; a
 * call that is still being tested, or has just backed out, is shown on top without being stored. */
#include "maze/solvers/recursion.h"

#include "base/language.h"
#include "base/number.h"
#include "maze/narration.h"
#include "maze/search-private.h"

/* A call on the stack is its cell, above the number of neighbours that it has picked. */
#define TRIED_BITS 4
#define TRIED_MASK ((1U << TRIED_BITS) - 1)

static inline uint32_t *get_top(const CaromSearch *search) {
  return (uint32_t *)search->store->items + search->store->tail - 1;
}

static inline uint32_t pop(CaromSearch *search) {
  uint32_t index = *get_top(search) >> TRIED_BITS;
  search->store->tail--;
  search->counts.size--;
  return index;
}

static inline void push(CaromSearch *search, uint32_t index, unsigned flags) {
  CaromSearchStore *store = search->store;
  if (store->tail == store->capacity)
    carom_search_grow(search);
  ((uint32_t *)store->items)[store->tail++] = index << TRIED_BITS;
  store->here = index;
  carom_search_count_in(search);
  unsigned old = search->flags[index];
  if (store->shared->log)
    store->shared->log[store->logged++] = index;
  else if (store->counts)
    store->counts[index] =
        (CaromCellCounts){search->counts.size, search->counts.entered + 1,
                          old & CAROM_CELL_ENTERED ? store->counts[index].entries + 1 : 1};
  search->counts.repeats += (old & CAROM_CELL_ENTERED) != 0;
  search->flags[index] =
      (uint8_t)((old & ~CAROM_CELL_FROM) | flags | CAROM_CELL_ON_PATH | CAROM_CELL_ENTERED);
}

static inline CaromLine enter(CaromSearch *search, uint32_t index, unsigned direction) {
  bool marks = search->solver->marks;
  push(search, index, direction | (marks ? CAROM_CELL_MARKED : 0));
  search->counts.entered++;
  search->turning = search->step == CAROM_STEP_BACK;
  if (!marks && search->counts.size == CAROM_SEARCH_MAX_DEPTH)
    search->status = CAROM_SEARCH_OVERFLOW;
  carom_search_end_step(search, CAROM_STEP_ENTER, CAROM_LINE_ENTER);
  return search->line;
}

static CaromLine reach_goal(CaromSearch *search, uint32_t index, unsigned direction) {
  push(search, index, direction);
  search->turning = true;
  carom_search_end_step(search, CAROM_STEP_GOAL, CAROM_LINE_GOAL);
  carom_search_add_path(search, search->counts.size - 1);
  if (!search->solver->all_paths || search->counts.size == 1)
    search->status = CAROM_SEARCH_FOUND;
  return search->line;
}

static void leave_goal(CaromSearch *search) {
  search->flags[pop(search)] = CAROM_CELL_GOAL;
}

static inline CaromLine back_out(CaromSearch *search) {
  uint32_t index = pop(search);
  search->flags[index] &=
      (uint8_t) ~(CAROM_CELL_ON_PATH | (search->solver->erases ? CAROM_CELL_MARKED : 0));
  search->store->here = index;
  search->counts.backtracks++;
  search->turning = search->step == CAROM_STEP_ENTER;
  if (search->counts.size == 0)
    search->status = search->counts.paths > 0 ? CAROM_SEARCH_FOUND : CAROM_SEARCH_NO_PATH;
  carom_search_end_step(search, CAROM_STEP_BACK, CAROM_LINE_BACK);
  return search->line;
}

static inline void arrive(CaromSearch *search, uint32_t index, unsigned direction) {
  if (search->flags[index] & CAROM_CELL_GOAL)
    reach_goal(search, index, direction);
  else
    enter(search, index, direction);
}

G_ALWAYS_INLINE static inline void take_step(CaromSearch *search, uint32_t n_moves) {
  if (search->step == CAROM_STEP_GOAL)
    leave_goal(search);
  uint32_t *top = get_top(search);
  uint32_t index = *top >> TRIED_BITS;
  uint32_t first = *top & TRIED_MASK;
  for (uint32_t i = first; i < n_moves; i++) {
    uint32_t next = index + search->store->offsets[i];
    if (!(search->flags[next] & CAROM_CELL_MARKED)) {
      *top = index << TRIED_BITS | (i + 1);
      search->counts.calls += i + 1 - first;
      arrive(search, next, search->order.directions[i]);
      return;
    }
  }
  search->counts.calls += n_moves - first;
  back_out(search);
}

static void run(CaromSearch *search, uint32_t steps) {
  const uint32_t n_moves = search->store->n_moves;
  if (steps > 0 && search->step == CAROM_STEP_NONE) {
    search->counts.calls++;
    arrive(search, search->store->start, 0);
    steps--;
  }
  /* With a constant count, the compiler unrolls the loop over the moves. */
  for (; n_moves == 4 && steps > 0 && search->status == CAROM_SEARCH_RUNNING; steps--)
    take_step(search, 4);
  for (; steps > 0 && search->status == CAROM_SEARCH_RUNNING; steps--)
    take_step(search, n_moves);
}

static unsigned get_tried_direction(const CaromSearch *search) {
  if (search->counts.size == 0)
    return 0;
  return search->order.directions[(*get_top(search) & TRIED_MASK) - 1];
}

static CaromLine pick_neighbour(CaromSearch *search) {
  uint32_t *top = get_top(search);
  uint32_t tried = *top & TRIED_MASK;
  if (tried == search->store->n_moves)
    return CAROM_LINE_LOOP_END;
  search->store->probe = (*top >> TRIED_BITS) + search->store->offsets[tried];
  (*top)++;
  return CAROM_LINE_LOOP;
}

static CaromLine resume(const CaromSearch *search, CaromLine line) {
  return search->counts.size > 0 ? line : CAROM_LINE_DONE;
}

static CaromLine run_line(CaromSearch *search) {
  uint32_t probe = search->store->probe;
  switch (search->line) {
  case CAROM_LINE_NONE:
  case CAROM_LINE_CALL:
    search->counts.calls++;
    return CAROM_LINE_FUNCTION;
  case CAROM_LINE_FUNCTION:
    if (search->flags[probe] & CAROM_CELL_GOAL)
      return reach_goal(search, probe, get_tried_direction(search));
    return CAROM_LINE_GOAL_TEST;
  case CAROM_LINE_GOAL_TEST:
    return search->flags[probe] & CAROM_CELL_MARKED ? CAROM_LINE_REFUSE : CAROM_LINE_PASS;
  case CAROM_LINE_PASS:
    return enter(search, probe, get_tried_direction(search));
  case CAROM_LINE_ENTER:
  case CAROM_LINE_RESUME:
    return pick_neighbour(search);
  case CAROM_LINE_LOOP:
    return search->status == CAROM_SEARCH_OVERFLOW ? CAROM_LINE_OVERFLOW : CAROM_LINE_CALL;
  case CAROM_LINE_LOOP_END:
    return back_out(search);
  case CAROM_LINE_BACK:
    if (search->solver->erases && !search->solver->all_paths)
      return CAROM_LINE_RETURN;
    return resume(search, CAROM_LINE_RESUME);
  case CAROM_LINE_REFUSE:
  case CAROM_LINE_RETURN:
    return resume(search, CAROM_LINE_RESUME);
  case CAROM_LINE_GOAL:
  case CAROM_LINE_SUCCEED:
    if (search->status == CAROM_SEARCH_RUNNING) {
      leave_goal(search);
      return CAROM_LINE_RESUME;
    }
    pop(search);
    return resume(search, CAROM_LINE_SUCCEED);
  default:
    return CAROM_LINE_NONE;
  }
}

static bool is_testing(const CaromSearch *search) {
  return search->line == CAROM_LINE_FUNCTION || search->line == CAROM_LINE_GOAL_TEST ||
         search->line == CAROM_LINE_PASS || search->line == CAROM_LINE_REFUSE;
}

static bool has_unstored_call(const CaromSearch *search) {
  return is_testing(search) || search->line == CAROM_LINE_BACK || search->line == CAROM_LINE_RETURN;
}

static uint32_t count_items(const CaromSearch *search) {
  return search->counts.size + has_unstored_call(search);
}

static CaromReturns get_top_result(const CaromSearch *search) {
  bool all = search->solver->all_paths;
  switch (search->line) {
  case CAROM_LINE_GOAL:
  case CAROM_LINE_SUCCEED:
    return all ? CAROM_RETURNS_NOTHING : CAROM_RETURNS_SUCCESS;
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
  CaromSearchItem item = {.depth = count_items(search) - index,
                          .trying = CAROM_NO_DIRECTION,
                          .returns = index == 0 ? get_top_result(search) : CAROM_RETURNS_NOT_YET};
  if (item.depth > search->counts.size) {
    item.cell = carom_search_locate(search, is_testing(search) ? store->probe : store->here);
    return item;
  }
  uint32_t call = ((const uint32_t *)store->items)[item.depth - 1];
  item.cell = carom_search_locate(search, call >> TRIED_BITS);
  bool finished =
      item.returns != CAROM_RETURNS_NOT_YET || (index == 0 && search->line == CAROM_LINE_LOOP_END);
  if ((call & TRIED_MASK) > 0 && !finished)
    item.trying = search->order.directions[(call & TRIED_MASK) - 1];
  return item;
}

static CaromProbe get_probe(const CaromSearch *search) {
  bool picked = search->line == CAROM_LINE_LOOP || search->line == CAROM_LINE_CALL ||
                search->line == CAROM_LINE_OVERFLOW;
  if (search->counts.size == 0 || !(picked || is_testing(search)))
    return (CaromProbe){0};
  return carom_search_make_probe(search, *get_top(search) & TRIED_MASK);
}

static CaromCell get_current(const CaromSearch *search) {
  if (search->counts.size == 0)
    return search->maze->start;
  return carom_search_locate(search, *get_top(search) >> TRIED_BITS);
}

const CaromAlgorithm carom_recursion = {
    .item_size = sizeof(uint32_t),
    .run = run,
    .run_line = run_line,
    .get_item = get_item,
    .count_items = count_items,
    .get_probe = get_probe,
    .get_current = get_current,
};

/* Narration */

static const char *get_move_name(const CaromSearch *search, int place) {
  return carom_move_get_name(carom_order_get_move(&search->order, (unsigned)place));
}

static CaromNarration describe_entry(const CaromSearch *search, bool from_one) {
  CaromCellText cell = carom_cell_format(search->cell, from_one);
  CaromCellCounts counts = carom_search_get_cell_counts(search, search->cell);
  if (counts.depth == 1)
    return (CaromNarration){
        g_strdup_printf(_("Enter the start, %s, at depth 1."), cell.text),
        g_strdup(_("This first call stays on the stack until the search ends."))};
  if (counts.entries > 1)
    return (CaromNarration){
        g_strdup_printf(_("Enter %s again: this is entry number %s."), cell.text,
                        carom_number_count(counts.entries).text),
        g_strdup(search->solver->erases
                     ? _("Its mark was erased, so the search does not know that it has been here.")
                     : _("It has no mark, so the search does not know that it has been here."))};
  CaromCell parent = carom_search_get_parent(search, search->cell);
  CaromCellText from = carom_cell_format(parent, from_one);
  int place = carom_order_find_place(&search->order, parent, search->cell);
  const char *way = get_move_name(search, place);
  char *reason;
  if (search->turning)
    reason = g_strdup_printf(_("Back at %s, there is a way left to try: %s."), from.text, way);
  else if (place == 0)
    reason = g_strdup_printf(_("From %s it tries %s first, and that way is free."), from.text, way);
  else
    reason =
        g_strdup_printf(_("From %s, the next free way in the order leads %s."), from.text, way);
  return (CaromNarration){g_strdup_printf(_("Enter %s, at depth %u."), cell.text, counts.depth),
                          reason};
}

static CaromNarration describe_back(const CaromSearch *search, bool from_one) {
  CaromCellText cell = carom_cell_format(search->cell, from_one);
  CaromCellText to = carom_cell_format(carom_search_get_current(search), from_one);
  char *headline =
      search->turning
          ? g_strdup_printf(_("Dead end: every neighbour of %s is a wall or marked."), cell.text)
          : g_strdup_printf(_("Every way on from %s has been tried."), cell.text);
  char *reason;
  if (search->status == CAROM_SEARCH_NO_PATH)
    reason = g_strdup(_("That was the start, so there is no path."));
  else if (search->status == CAROM_SEARCH_FOUND)
    reason = g_strdup_printf(ngettext("That was the start, so the search is over: %s path in all.",
                                      "That was the start, so the search is over: %s paths in all.",
                                      search->counts.paths),
                             carom_number_count(search->counts.paths).text);
  else if (search->solver->erases)
    reason = g_strdup_printf(_("Erase its mark and go back to %s."), to.text);
  else
    reason =
        g_strdup_printf(_("Go back to %s. The mark stays, so it never comes here again."), to.text);
  return (CaromNarration){headline, reason};
}

static CaromNarration describe_step(const CaromSearch *search, bool from_one) {
  return search->step == CAROM_STEP_BACK ? describe_back(search, from_one)
                                         : describe_entry(search, from_one);
}

static char *dup_call(CaromCell cell, uint32_t depth, bool from_one) {
  return g_strdup_printf(_("search(%s, %u)"), carom_cell_format(cell, from_one).text, depth);
}

static CaromNarration describe_call(const CaromLineContext *line) {
  g_autofree char *call = dup_call(line->probe.cell, line->search->counts.size + 1, line->from_one);
  if (line->search->line == CAROM_LINE_OVERFLOW)
    return carom_narration_make(
        g_strdup_printf(_("Stack overflow: there is no room for %s."), call),
        _("No call has returned, so every one of them is still on the stack."));
  return carom_narration_make(g_strdup_printf(_("Call %s."), call),
                              _("The caller waits on this line until the new call returns."));
}

static CaromNarration describe_top_call(const CaromLineContext *line) {
  CaromSearchItem top = get_item(line->search, 0);
  g_autofree char *call = dup_call(top.cell, top.depth, line->from_one);
  switch (line->search->line) {
  case CAROM_LINE_FUNCTION:
    return carom_narration_make(
        g_strdup_printf(_("%s begins."), call),
        _("Each call gets a frame on top of the stack, with its own cell and depth."));
  case CAROM_LINE_RESUME:
    return carom_narration_make(
        g_strdup_printf(_("Back in %s."), call),
        _("The call that it made has returned, so its loop goes on where it left off."));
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
  case CAROM_LINE_GOAL_TEST:
    return carom_narration_make(
        g_strdup_printf(_("%s is not a goal."), line->subject.text),
        _("A call tests its base cases first: they are what ends the recursion."));
  case CAROM_LINE_PASS:
    return carom_narration_make(g_strdup_printf(_("%s is free."), line->subject.text),
                                _("No base case applies, so the call goes on."));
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

static char *dup_call_state(const CaromSearch *search, CaromSearchItem item) {
  switch (item.returns) {
  case CAROM_RETURNS_FAILURE:
    return g_strdup(_("returns failure"));
  case CAROM_RETURNS_SUCCESS:
    return g_strdup(_("returns success"));
  case CAROM_RETURNS_NOTHING:
    return g_strdup(_("returns"));
  default:
    return item.trying == CAROM_NO_DIRECTION
               ? g_strdup(C_("a call", "running"))
               : g_strdup_printf(_("trying %s"),
                                 search->order.neighbourhood->moves[item.trying].arrow);
  }
}

static CaromNarration describe_item(const CaromSearch *search, CaromSearchItem item,
                                    bool from_one) {
  return (CaromNarration){dup_call(item.cell, item.depth, from_one), dup_call_state(search, item)};
}

static char *dup_tried(const CaromSearch *search, CaromCell from, CaromCell cell, bool from_one) {
  return g_strdup_printf(
      _("The call at %s has tried going %s already, and its loop never tries a way twice."),
      carom_cell_format(from, from_one).text,
      get_move_name(search, carom_order_find_place(&search->order, from, cell)));
}

static char *dup_guess_reason(const CaromSearch *before, const CaromSearch *after, CaromCell cell,
                              bool from_one) {
  CaromCellText text = carom_cell_format(cell, from_one);
  unsigned flags = carom_search_get_flags(before, cell);
  if (flags & CAROM_CELL_MARKED)
    return flags & CAROM_CELL_ON_PATH
               ? g_strdup_printf(_("%s is marked: it is on the current path. Going back to a cell "
                                   "does not enter it again."),
                                 text.text)
               : g_strdup_printf(_("%s is marked: it was a dead end."), text.text);

  CaromSearchItem caller = carom_search_get_item(after, 1);
  int place = carom_order_find_place(&after->order, caller.cell, cell);
  if (place >= 0) {
    if (place < carom_order_find_place(&after->order, caller.cell, after->cell))
      return dup_tried(before, caller.cell, cell, from_one);
    g_autofree char *order = carom_order_dup_words(after->order);
    return g_strdup_printf(_("From %s the order is %s, and a free way comes before %s."),
                           carom_cell_format(caller.cell, from_one).text, order,
                           get_move_name(before, place));
  }
  for (uint32_t i = 0; i < carom_search_count_items(before); i++) {
    CaromSearchItem call = carom_search_get_item(before, i);
    if (call.depth > before->counts.size ||
        carom_search_get_flags(before, call.cell) & CAROM_CELL_GOAL ||
        carom_order_find_place(&before->order, call.cell, cell) < 0)
      continue;
    if (call.depth > caller.depth)
      return dup_tried(before, call.cell, cell, from_one);
    return g_strdup_printf(_("It does not go back as far as %s: a later call still has a free way "
                             "to try."),
                           carom_cell_format(call.cell, from_one).text);
  }
  return g_strdup_printf(_("%s is not next to the current path. The search moves one cell at a "
                           "time, and never diagonally."),
                         text.text);
}

const CaromNarrator carom_recursion_narrator = {
    .describe_step = describe_step,
    .describe_line = describe_line,
    .describe_item = describe_item,
    .dup_guess_reason = dup_guess_reason,
    .at_goal = N_("The cells on the stack are the path. Each call now returns success."),
};
