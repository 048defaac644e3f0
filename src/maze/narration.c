#include "maze/narration.h"

#include "base/language.h"
#include "base/number.h"
#include "maze/narration-lines.h"

void carom_narration_clear(CaromNarration *sentence) {
  g_clear_pointer(&sentence->headline, g_free);
  g_clear_pointer(&sentence->reason, g_free);
}

char *carom_sentences_join(char *first, const char *second) {
  char *both = g_strdup_printf(C_("two sentences", "%s %s"), first, second);
  g_free(first);
  return both;
}

static CaromNarration describe_start(const CaromSearch *search, bool from_one) {
  g_autofree char *order = carom_order_dup_words(search->order);
  return (CaromNarration){g_strdup_printf(_("The search will start at %s."),
                                          carom_cell_format(search->maze->start, from_one).text),
                          g_strdup_printf(_("Neighbours are tried in the order %s."), order)};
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
  CaromDirection direction = carom_cell_find_direction(parent, search->cell);
  const char *way = carom_direction_get_name(direction);
  char *reason;
  if (search->turning)
    reason = g_strdup_printf(_("Back at %s, there is a way left to try: %s."), from.text, way);
  else if (direction == search->order.directions[0])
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

static CaromNarration describe_goal(const CaromSearch *search, bool from_one) {
  CaromCellText cell = carom_cell_format(search->cell, from_one);
  const CaromSolver *solver = search->solver;
  uint32_t moves = solver->all_paths ? search->counts.size - 1 : search->counts.moves;
  char *headline = g_strdup_printf(
      ngettext("%s is a goal, reached in %u move.", "%s is a goal, reached in %u moves.", moves),
      cell.text, moves);
  char *reason;
  if (search->status != CAROM_SEARCH_FOUND)
    reason = g_strdup_printf(_("That is path number %s. The search goes on, to find the others."),
                             carom_number_count(search->counts.paths).text);
  else if (solver->backtracks)
    reason = g_strdup(_("The cells on the stack are the path. Each call now returns success."));
  else
    reason = g_strdup(_("Each cell knows where it was reached from, and that gives the path."));
  return (CaromNarration){headline, reason};
}

static char *dup_newly_queued(const CaromSearch *search, bool from_one) {
  g_autoptr(GString) cells = g_string_new(NULL);
  for (int i = 0; i < CAROM_N_DIRECTIONS; i++) {
    CaromCell next = carom_cell_neighbour(search->cell, search->order.directions[i]);
    if (carom_maze_contains(search->maze, next) &&
        carom_search_get_flags(search, next) & CAROM_CELL_WAITING &&
        carom_cell_equal(carom_search_get_parent(search, next), search->cell))
      g_string_append_printf(cells, "%s%s", cells->len > 0 ? C_("between cells", ", ") : "",
                             carom_cell_format(next, from_one).text);
  }
  if (search->status == CAROM_SEARCH_NO_PATH)
    return g_strdup(_("No cell is left waiting, so there is no path."));
  if (cells->len == 0)
    return g_strdup(_("It has no new neighbours to add."));
  if (search->solver->frontier == CAROM_FRONTIER_QUEUE)
    return g_strdup_printf(_("Marked and added to the back of the queue: %s."), cells->str);
  return g_strdup_printf(_("Put in the open list: %s."), cells->str);
}

static CaromNarration describe_take(const CaromSearch *search, bool from_one) {
  CaromCellText cell = carom_cell_format(search->cell, from_one);
  uint32_t g = carom_search_get_cell_counts(search, search->cell).depth;
  char *headline;
  if (search->solver->frontier == CAROM_FRONTIER_QUEUE) {
    headline =
        g_strdup_printf(_("Take %s, at distance %u, from the front of the queue."), cell.text, g);
  } else {
    uint32_t h = carom_search_get_estimate(search, search->cell);
    headline =
        g_strdup_printf(_("Take %s, which has the least f: %u + %u = %u."), cell.text, g, h, g + h);
  }
  return (CaromNarration){headline, dup_newly_queued(search, from_one)};
}

static char *dup_overflow(void) {
  return g_strdup_printf(_("The stack overflows: it has no room for more than %s calls."),
                         carom_number_count(CAROM_SEARCH_MAX_DEPTH).text);
}

static char *dup_out_of_budget(const CaromSearch *search) {
  return g_strdup_printf(ngettext("Stopped after %s step, before the search was over.",
                                  "Stopped after %s steps, before the search was over.",
                                  search->max_steps),
                         carom_number_count(search->max_steps).text);
}

CaromNarration carom_search_describe_step(const CaromSearch *search, bool from_one) {
  if (search->status == CAROM_SEARCH_OVERFLOW)
    return (CaromNarration){
        dup_overflow(),
        g_strdup(_("With no marks it goes round the same cells, and those calls never return."))};
  if (search->status == CAROM_SEARCH_OUT_OF_BUDGET)
    return (CaromNarration){dup_out_of_budget(search),
                            g_strdup(search->counts.repeats > 0
                                         ? _("Erasing marks makes it try every possible route.")
                                         : _("It needs more steps than it was given."))};
  switch (search->step) {
  case CAROM_STEP_NONE:
    return describe_start(search, from_one);
  case CAROM_STEP_BACK:
    return describe_back(search, from_one);
  case CAROM_STEP_GOAL:
    return describe_goal(search, from_one);
  default:
    return search->solver->backtracks ? describe_entry(search, from_one)
                                      : describe_take(search, from_one);
  }
}

CaromNarration carom_search_describe(const CaromSearch *search, bool by_line, bool from_one) {
  if (search->lines > 0 || (by_line && search->status == CAROM_SEARCH_RUNNING))
    return carom_search_describe_line(search, from_one);
  return carom_search_describe_step(search, from_one);
}

char *carom_search_dup_repeat_note(const CaromSearch *search) {
  const CaromSearchCounts *counts = &search->counts;
  if (!search->solver->erases || search->solver->all_paths || counts->repeats == 0)
    return NULL;
  return g_strdup_printf(_("%s entries into only %s cells: with its marks erased, it explores the "
                           "same cells again by every route. A search that keeps its marks enters "
                           "each cell once."),
                         carom_number_count(counts->entered).text,
                         carom_number_count(counts->entered - counts->repeats).text);
}

static char *dup_path_outcome(const CaromSearch *search, int32_t shortest) {
  const CaromSearchCounts *counts = &search->counts;
  if (search->solver->all_paths)
    return g_strdup_printf(ngettext("It found %s path, of length %u.",
                                    "It found %s paths; the shortest has length %u.",
                                    counts->paths),
                           carom_number_count(counts->paths).text, counts->fewest_moves);
  if (counts->moves > (uint32_t)shortest)
    return g_strdup_printf(_("Its path of %u moves is not a shortest one: the shortest has %d."),
                           counts->moves, shortest);
  char *text = g_strdup_printf(ngettext("Its path of %u move is a shortest one.",
                                        "Its path of %u moves is a shortest one.", counts->moves),
                               counts->moves);
  if (!search->solver->backtracks)
    return text;
  return carom_sentences_join(text, _("Depth-first search does not promise that."));
}

char *carom_search_dup_outcome(const CaromSearch *search, int32_t shortest) {
  switch (search->status) {
  case CAROM_SEARCH_RUNNING:
    return NULL;
  case CAROM_SEARCH_FOUND:
    return dup_path_outcome(search, shortest);
  case CAROM_SEARCH_NO_PATH:
    return g_strdup(_("There is no path."));
  default:
    return carom_sentences_join(
        search->status == CAROM_SEARCH_OVERFLOW ? dup_overflow() : dup_out_of_budget(search),
        shortest < 0 ? _("There is no path.") : _("The maze does have a path."));
  }
}

static char *dup_racer_name(const CaromSearch *search, const CaromSearch *other) {
  if (search->solver != other->solver)
    return g_strdup(_(search->solver->name));
  return carom_order_dup_words(search->order);
}

char *carom_search_dup_race_summary(const CaromSearch *a, const CaromSearch *b) {
  if (a->status == CAROM_SEARCH_RUNNING || b->status == CAROM_SEARCH_RUNNING)
    return NULL;
  const CaromSearch *less = a->counts.entered <= b->counts.entered ? a : b;
  const CaromSearch *more = less == a ? b : a;
  g_autofree char *name = dup_racer_name(less, more);
  char *text = less->counts.entered == more->counts.entered
                   ? g_strdup_printf(_("Both entered as many cells: %s."),
                                     carom_number_count(a->counts.entered).text)
                   : g_strdup_printf(_("“%s” entered fewer cells: %s against %s."), name,
                                     carom_number_count(less->counts.entered).text,
                                     carom_number_count(more->counts.entered).text);
  if (a->counts.paths == 0 || b->counts.paths == 0)
    return text;
  if (a->counts.fewest_moves == b->counts.fewest_moves)
    return carom_sentences_join(text, _("Their paths are equally long."));
  const CaromSearch *shorter = a->counts.fewest_moves < b->counts.fewest_moves ? a : b;
  const CaromSearch *longer = shorter == a ? b : a;
  g_autofree char *winner = dup_racer_name(shorter, longer);
  g_autofree char *paths =
      g_strdup_printf(_("“%s” found the shorter path: %u against %u moves."), winner,
                      shorter->counts.fewest_moves, longer->counts.fewest_moves);
  return carom_sentences_join(text, paths);
}

const char *carom_frontier_get_name(CaromFrontier frontier) {
  static const char *const names[] = {N_("Call stack"), N_("Queue"), N_("Open list")};
  return _(names[frontier]);
}

static char *dup_frame_state(CaromSearchItem item) {
  switch (item.returns) {
  case CAROM_RETURNS_FAILURE:
    return g_strdup(_("returns failure"));
  case CAROM_RETURNS_SUCCESS:
    return g_strdup(_("returns success"));
  case CAROM_RETURNS_NOTHING:
    return g_strdup(_("returns"));
  default:
    return item.trying == CAROM_N_DIRECTIONS
               ? g_strdup(C_("a call", "running"))
               : g_strdup_printf(_("trying %s"), carom_direction_get_arrow(item.trying));
  }
}

CaromNarration carom_search_describe_item(const CaromSearch *search, CaromSearchItem item,
                                          bool from_one) {
  if (search->solver->backtracks)
    return (CaromNarration){carom_search_dup_call(item.cell, item.depth, from_one),
                            dup_frame_state(item)};
  return (CaromNarration){g_strdup(carom_cell_format(item.cell, from_one).text),
                          search->solver->frontier == CAROM_FRONTIER_QUEUE
                              ? g_strdup_printf(_("distance %u"), item.depth)
                              : g_strdup_printf("g %u + h %u = f %u", item.depth, item.estimate,
                                                item.depth + item.estimate)};
}
