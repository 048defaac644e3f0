#include "maze/solvers/frontier.h"

#include "base/language.h"

const CaromStatement carom_code_loop_function = {
    0, N_("search(start):"), "Cell search(Cell start) {",
    "def search(start):", "static Cell search(Cell start) {"};
const CaromStatement carom_code_goal_returns = {
    CAROM_AT(GOAL_TEST) | CAROM_AT(GOAL), N_("if it is a goal, return the way to it"),
    "if (goal(p.r, p.c)) return p;", "if goal(*p): return p"};
const CaromStatement carom_code_for_each_block = {
    CAROM_AT(LOOP) | CAROM_AT(LOOP_END), N_("for each neighbour ({order}):"),
    "for (int i = 0; i < {count}; i++) {", "for dr, dc in MOVES:"};
const CaromStatement carom_code_neighbour = {0, NULL, "int r = p.r + DR[i], c = p.c + DC[i];",
                                             "r, c = p[0] + dr, p[1] + dc"};
const CaromStatement carom_code_keep_parent = {0, NULL, "parent[r][c] = p;", "parent[r, c] = p"};
const CaromStatement carom_code_give_up = {CAROM_AT(FAIL), N_("return failure"), "return NONE;",
                                           "return None", "return null;"};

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
    carom_frontier_end_step(search);
    return search->line;
  }
  store->probe = store->here + store->offsets[store->tried++];
  search->counts.calls++;
  return CAROM_LINE_LOOP;
}

CaromLine carom_frontier_run_line(CaromSearch *search) {
  const CaromFrontier *frontier = get_frontier(search);
  CaromSearchStore *store = search->store;
  switch (search->line) {
  case CAROM_LINE_NONE:
    carom_frontier_push(search, frontier, store->start, 0);
    return CAROM_LINE_SEED;
  case CAROM_LINE_SEED:
  case CAROM_LINE_LOOP_END:
    return CAROM_LINE_WHILE;
  case CAROM_LINE_WHILE:
    if (search->counts.size == 0)
      return CAROM_LINE_FAIL;
    carom_frontier_take(search, frontier);
    return CAROM_LINE_TAKE;
  case CAROM_LINE_TAKE:
    if (search->flags[store->here] & CAROM_CELL_GOAL) {
      carom_frontier_reach_goal(search);
      return search->line;
    }
    search->counts.entered++;
    store->tried = 0;
    return CAROM_LINE_GOAL_TEST;
  case CAROM_LINE_GOAL_TEST:
  case CAROM_LINE_REFUSE:
  case CAROM_LINE_PUSH:
    return pick_neighbour(search);
  case CAROM_LINE_LOOP:
    return frontier->refuses(search, store->probe, search->order.directions[store->tried - 1])
               ? CAROM_LINE_REFUSE
               : CAROM_LINE_PASS;
  case CAROM_LINE_PASS:
    carom_frontier_push(search, frontier, store->probe, search->order.directions[store->tried - 1]);
    return CAROM_LINE_PUSH;
  default:
    return CAROM_LINE_NONE;
  }
}

uint32_t carom_frontier_count_items(const CaromSearch *search) {
  return search->counts.size;
}

CaromProbe carom_frontier_get_probe(const CaromSearch *search) {
  bool trying = search->line == CAROM_LINE_LOOP || search->line == CAROM_LINE_REFUSE ||
                search->line == CAROM_LINE_PASS || search->line == CAROM_LINE_PUSH;
  return trying ? carom_search_make_probe(search, search->store->tried) : (CaromProbe){0};
}

CaromCell carom_frontier_get_current(const CaromSearch *search) {
  return search->cell;
}

/* Narration */

static char *dup_added(const CaromSearch *search, bool from_one) {
  if (search->status == CAROM_SEARCH_NO_PATH)
    return g_strdup(_("No cell is left waiting, so there is no path."));
  const CaromSearchStore *store = search->store;
  g_autoptr(GString) cells = g_string_new(NULL);
  for (uint32_t i = 0; i < store->n_moves; i++) {
    uint32_t next = store->here + store->offsets[i];
    if (search->flags[next] & CAROM_CELL_WAITING &&
        carom_search_go_back(search, next) == store->here)
      g_string_append_printf(cells, "%s%s", cells->len > 0 ? C_("between cells", ", ") : "",
                             carom_cell_format(carom_search_locate(search, next), from_one).text);
  }
  if (cells->len == 0)
    return g_strdup(_("It has no new neighbours to add."));
  return g_strdup_printf(_(get_frontier(search)->added), cells->str);
}

static CaromNarration describe_step(const CaromSearch *search, bool from_one) {
  return (CaromNarration){
      get_frontier(search)->dup_take(search, carom_cell_format(search->cell, from_one).text),
      dup_added(search, from_one)};
}

static CaromNarration describe_line(const CaromLineContext *line) {
  const CaromSearch *search = line->search;
  const CaromFrontier *frontier = get_frontier(search);
  uint32_t waiting = search->counts.size;
  switch (search->line) {
  case CAROM_LINE_WHILE:
    return carom_narration_make(
        g_strdup_printf(ngettext("%u cell is waiting.", "%u cells are waiting.", waiting), waiting),
        waiting > 0 ? _("The loop goes on while any cell is waiting.")
                    : _("With none left to take, the loop ends."));
  case CAROM_LINE_TAKE:
    return carom_narration_make(g_strdup_printf(_("Take %s."), line->current.text),
                                _(frontier->why_taken));
  case CAROM_LINE_GOAL_TEST:
    return carom_narration_make(g_strdup_printf(_("%s is not a goal."), line->current.text),
                                _("So its neighbours are looked at, one by one."));
  case CAROM_LINE_PASS:
    return carom_narration_make(g_strdup_printf(_("%s is free."), line->subject.text),
                                _("No way to it as short as this one has been found before."));
  case CAROM_LINE_REFUSE:
    return carom_narration_make(carom_line_context_dup_refusal(line, _(frontier->marked)),
                                _("It is skipped."));
  case CAROM_LINE_FAIL:
    return carom_narration_make(g_strdup(_("There is no path.")),
                                _("Every cell that can be reached has been tried."));
  default:
    return frontier->describe_put(line);
  }
}

static CaromNarration describe_item(const CaromSearch *search, CaromSearchItem item,
                                    bool from_one) {
  return (CaromNarration){g_strdup(carom_cell_format(item.cell, from_one).text),
                          get_frontier(search)->dup_item_state(item)};
}

static char *dup_guess_reason(const CaromSearch *search, const CaromSearch *after G_GNUC_UNUSED,
                              CaromCell cell, bool from_one) {
  CaromCellText text = carom_cell_format(cell, from_one);
  unsigned flags = carom_search_get_flags(search, cell);
  if (flags & CAROM_CELL_ENTERED)
    return g_strdup_printf(_("%s has been taken already, and no cell is taken twice."), text.text);
  if (!(flags & CAROM_CELL_WAITING))
    return g_strdup_printf(_("%s is not waiting yet: none of its neighbours has been taken."),
                           text.text);
  uint32_t place = 0;
  while (!carom_cell_equal(carom_search_get_item(search, place).cell, cell))
    place++;
  return get_frontier(search)->dup_not_next(search, place, text.text);
}

const CaromNarrator carom_frontier_narrator = {
    .describe_step = describe_step,
    .describe_line = describe_line,
    .describe_item = describe_item,
    .dup_guess_reason = dup_guess_reason,
    .at_goal = N_("Each cell knows where it was reached from, and that gives the path."),
};
