#include "maze/solvers/queue-machine.h"

void carom_queue_reach_goal(CaromSearch *search) {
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
  if (store->tried == CAROM_N_DIRECTIONS) {
    carom_queue_end_step(search);
    return search->line;
  }
  store->probe = store->here + store->offsets[store->tried++];
  search->counts.calls++;
  return CAROM_LINE_LOOP;
}

CaromLine carom_queue_run_line(CaromSearch *search) {
  const CaromQueueRules *rules = search->solver->machine->rules;
  CaromSearchStore *store = search->store;
  switch (search->line) {
  case CAROM_LINE_NONE:
    carom_queue_push(search, rules, store->start, 0);
    return CAROM_LINE_SEED;
  case CAROM_LINE_SEED:
  case CAROM_LINE_LOOP_END:
    return CAROM_LINE_WHILE;
  case CAROM_LINE_WHILE:
    if (search->counts.size == 0)
      return CAROM_LINE_FAIL;
    carom_queue_take(search, rules);
    return CAROM_LINE_TAKE;
  case CAROM_LINE_TAKE:
    if (search->flags[store->here] & CAROM_CELL_GOAL) {
      carom_queue_reach_goal(search);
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
    return rules->refuses(search, store->probe) ? CAROM_LINE_REFUSE : CAROM_LINE_PASS;
  case CAROM_LINE_PASS:
    carom_queue_push(search, rules, store->probe, search->order.directions[store->tried - 1]);
    return CAROM_LINE_PUSH;
  default:
    return CAROM_LINE_NONE;
  }
}

uint32_t carom_queue_count_items(const CaromSearch *search) {
  return search->counts.size;
}

CaromProbe carom_queue_get_probe(const CaromSearch *search) {
  bool in_hand = search->line == CAROM_LINE_LOOP || search->line == CAROM_LINE_REFUSE ||
                 search->line == CAROM_LINE_PASS || search->line == CAROM_LINE_PUSH;
  return in_hand ? carom_search_make_probe(search, search->store->tried) : (CaromProbe){0};
}

CaromCell carom_queue_get_current(const CaromSearch *search) {
  return search->cell;
}
