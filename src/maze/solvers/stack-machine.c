/* The recursive searches, on an explicit stack. It holds the calls that got past their base cases;
 * a call that is still being tested, or has just backed out, is shown on top without being kept. */
#include "maze/solvers/machine.h"

/* A frame is its cell, above the number of neighbours that it has picked. */
#define TRIED_BITS 3
#define TRIED_MASK ((1U << TRIED_BITS) - 1)

#define BLOCKED (CAROM_CELL_WALL | CAROM_CELL_MARKED)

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

static inline void take_step(CaromSearch *search) {
  if (search->step == CAROM_STEP_GOAL)
    leave_goal(search);
  uint32_t *top = get_top(search);
  uint32_t index = *top >> TRIED_BITS;
  uint32_t first = *top & TRIED_MASK;
  for (uint32_t i = first; i < CAROM_N_DIRECTIONS; i++) {
    uint32_t next = index + search->store->offsets[i];
    if (!(search->flags[next] & BLOCKED)) {
      *top = index << TRIED_BITS | (i + 1);
      search->counts.calls += i + 1 - first;
      arrive(search, next, search->order.directions[i]);
      return;
    }
  }
  search->counts.calls += CAROM_N_DIRECTIONS - first;
  back_out(search);
}

static void run(CaromSearch *search, uint32_t steps) {
  if (steps > 0 && search->step == CAROM_STEP_NONE) {
    search->counts.calls++;
    arrive(search, search->store->start, 0);
    steps--;
  }
  for (; steps > 0 && search->status == CAROM_SEARCH_RUNNING; steps--)
    take_step(search);
}

static unsigned get_tried_direction(const CaromSearch *search) {
  if (search->counts.size == 0)
    return 0;
  return search->order.directions[(*get_top(search) & TRIED_MASK) - 1];
}

static CaromLine pick_neighbour(CaromSearch *search) {
  uint32_t *top = get_top(search);
  uint32_t tried = *top & TRIED_MASK;
  if (tried == CAROM_N_DIRECTIONS)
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
    return search->flags[probe] & BLOCKED ? CAROM_LINE_REFUSE : CAROM_LINE_PASS;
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

static bool has_passing_frame(const CaromSearch *search) {
  return is_testing(search) || search->line == CAROM_LINE_BACK || search->line == CAROM_LINE_RETURN;
}

static uint32_t count_items(const CaromSearch *search) {
  return search->counts.size + has_passing_frame(search);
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
                          .trying = CAROM_N_DIRECTIONS,
                          .returns = index == 0 ? get_top_result(search) : CAROM_RETURNS_NOT_YET};
  if (item.depth > search->counts.size) {
    item.cell = carom_search_locate(search, is_testing(search) ? store->probe : store->here);
    return item;
  }
  uint32_t frame = ((const uint32_t *)store->items)[item.depth - 1];
  item.cell = carom_search_locate(search, frame >> TRIED_BITS);
  bool finished =
      item.returns != CAROM_RETURNS_NOT_YET || (index == 0 && search->line == CAROM_LINE_LOOP_END);
  if ((frame & TRIED_MASK) > 0 && !finished)
    item.trying = search->order.directions[(frame & TRIED_MASK) - 1];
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

const CaromMachine carom_stack_machine = {
    .item_size = sizeof(uint32_t),
    .run = run,
    .run_line = run_line,
    .get_item = get_item,
    .count_items = count_items,
    .get_probe = get_probe,
    .get_current = get_current,
};
