#include "maze/guess.h"

#include "base/language.h"

void carom_guess_result_clear(CaromGuessResult *guess) {
  g_clear_pointer(&guess->reason, g_free);
}

static int find_place(CaromOrder order, CaromDirection direction) {
  int place = 0;
  while (order.directions[place] != direction)
    place++;
  return place;
}

static char *dup_tried(CaromCell from, CaromCell cell, bool from_one) {
  return g_strdup_printf(
      _("The call at %s has tried going %s already, and its loop never tries a way twice."),
      carom_cell_format(from, from_one).text,
      carom_direction_get_name(carom_cell_find_direction(from, cell)));
}

/* `after` has just entered the right cell. */
static char *dup_stack_reason(const CaromSearch *before, const CaromSearch *after, CaromCell cell,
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
  CaromDirection direction = carom_cell_find_direction(caller.cell, cell);
  if (direction != CAROM_N_DIRECTIONS) {
    if (find_place(after->order, direction) < find_place(after->order, caller.trying))
      return dup_tried(caller.cell, cell, from_one);
    g_autofree char *order = carom_order_dup_words(after->order);
    return g_strdup_printf(_("From %s the order is %s, and a free way comes before %s."),
                           carom_cell_format(caller.cell, from_one).text, order,
                           carom_direction_get_name(direction));
  }
  for (uint32_t i = 0; i < carom_search_count_items(before); i++) {
    CaromSearchItem frame = carom_search_get_item(before, i);
    if (frame.depth > before->counts.size ||
        carom_search_get_flags(before, frame.cell) & CAROM_CELL_GOAL ||
        carom_cell_find_direction(frame.cell, cell) == CAROM_N_DIRECTIONS)
      continue;
    if (frame.depth > caller.depth)
      return dup_tried(frame.cell, cell, from_one);
    return g_strdup_printf(_("It does not go back as far as %s: a later call still has a free way "
                             "to try."),
                           carom_cell_format(frame.cell, from_one).text);
  }
  return g_strdup_printf(_("%s is not next to the current path. The search moves one cell at a "
                           "time, and never diagonally."),
                         text.text);
}

static char *dup_open_list_reason(CaromSearchItem best, CaromSearchItem item, const char *text) {
  uint32_t f = item.depth + item.estimate, least = best.depth + best.estimate;
  if (f > least)
    return g_strdup_printf(_("%s has f = %u, and another cell has f = %u."), text, f, least);
  if (item.estimate > best.estimate)
    return g_strdup_printf(_("%s ties on f but has h = %u, and another cell has h = %u."), text,
                           item.estimate, best.estimate);
  return g_strdup_printf(_("%s ties on f and h, and another cell has waited longer."), text);
}

static char *dup_queue_reason(const CaromSearch *search, CaromCell cell, bool from_one) {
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
  if (search->solver->frontier == CAROM_FRONTIER_OPEN_LIST)
    return dup_open_list_reason(carom_search_get_item(search, 0),
                                carom_search_get_item(search, place), text.text);
  return g_strdup_printf(_("%s is number %u in the queue, and cells leave from the front."),
                         text.text, place + 1);
}

char *carom_maze_dup_obstacle(const CaromMaze *maze, CaromCell cell, bool from_one) {
  CaromCellText text = carom_cell_format(cell, from_one);
  if (!carom_maze_contains(maze, cell))
    return g_strdup_printf(_("%s is outside the maze."), text.text);
  if (carom_maze_get_tile(maze, cell) == CAROM_TILE_WALL)
    return g_strdup_printf(_("%s is a wall."), text.text);
  return NULL;
}

static char *dup_reason(const CaromSearch *before, const CaromSearch *after, CaromCell cell,
                        bool from_one) {
  char *obstacle = carom_maze_dup_obstacle(before->maze, cell, from_one);
  if (obstacle)
    return obstacle;
  if (before->counts.steps == 0)
    return g_strdup(_("A search enters its start first."));
  if (before->solver->backtracks)
    return dup_stack_reason(before, after, cell, from_one);
  return dup_queue_reason(before, cell, from_one);
}

static bool has_taken_cell(const CaromSearch *search) {
  return !search->solver->backtracks && search->lines > 0 && search->line != CAROM_LINE_SEED &&
         search->line != CAROM_LINE_WHILE;
}

CaromGuessResult carom_guess_judge(const CaromSearch *search, CaromCell cell, bool from_one) {
  g_autoptr(CaromSearch) before = carom_search_copy_light(search);
  if (has_taken_cell(before))
    carom_search_run(before, 1);
  g_autoptr(CaromSearch) after = carom_search_copy_light(before);
  do
    carom_search_run(after, 1);
  while (after->step == CAROM_STEP_BACK && after->status == CAROM_SEARCH_RUNNING);

  if (after->step == CAROM_STEP_BACK || after->counts.steps == before->counts.steps)
    return (CaromGuessResult){.over = true,
                              .reason = g_strdup(_("The search enters no more cells."))};
  CaromGuessResult guess = {.right = carom_cell_equal(cell, after->cell),
                            .expected = after->cell,
                            .step = after->counts.steps};
  if (!guess.right)
    guess.reason = dup_reason(before, after, cell, from_one);
  return guess;
}
