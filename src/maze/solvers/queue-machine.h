/* What the searches that take cells from a queue or an open list share. A step takes a cell and
 * queues its neighbours. The steps are inline, so that each solver's rules compile into its loop.
 */
#pragma once

#include "maze/solvers/machine.h"

struct CaromQueueRules {
  /* Removes the next queued cell, and says in `turning` whether it is a turning point. */
  uint32_t (*take)(CaromSearch *search);

  /* Whether a neighbour of `here` is left alone. */
  bool (*refuses)(const CaromSearch *search, uint32_t index);

  /* Adds a cell whose flags are set already. */
  void (*put)(CaromSearch *search, uint32_t index);
};

CaromLine carom_queue_run_line(CaromSearch *search);
void carom_queue_reach_goal(CaromSearch *search);
uint32_t carom_queue_count_items(const CaromSearch *search);
CaromProbe carom_queue_get_probe(const CaromSearch *search);
CaromCell carom_queue_get_current(const CaromSearch *search);

/* The members of a CaromMachine that are the same for all these solvers. */
#define CAROM_QUEUE_MACHINE                                                                        \
  .run_line = carom_queue_run_line, .count_items = carom_queue_count_items,                        \
  .get_probe = carom_queue_get_probe, .get_current = carom_queue_get_current

G_ALWAYS_INLINE static inline void carom_queue_push(CaromSearch *search,
                                                    const CaromQueueRules *rules, uint32_t index,
                                                    unsigned direction) {
  unsigned old = search->flags[index];
  search->flags[index] =
      (uint8_t)((old & CAROM_CELL_GOAL) | direction | CAROM_CELL_MARKED | CAROM_CELL_WAITING);
  if (!(old & CAROM_CELL_WAITING))
    carom_search_count_in(search);
  if (search->store->tail == search->store->capacity)
    carom_search_grow(search);
  rules->put(search, index);
}

G_ALWAYS_INLINE static inline void carom_queue_take(CaromSearch *search,
                                                    const CaromQueueRules *rules) {
  CaromSearchStore *store = search->store;
  uint32_t index = rules->take(search);
  store->shared->log[store->logged++] = index;
  store->here = index;
  search->counts.size--;
  search->flags[index] ^= CAROM_CELL_WAITING | CAROM_CELL_ENTERED;
}

static inline void carom_queue_end_step(CaromSearch *search) {
  if (search->counts.size == 0)
    search->status = CAROM_SEARCH_NO_PATH;
  carom_search_end_step(search, CAROM_STEP_ENTER, CAROM_LINE_LOOP_END);
}

G_ALWAYS_INLINE static inline void carom_queue_run(CaromSearch *search,
                                                   const CaromQueueRules *rules, uint32_t steps) {
  const CaromSearchStore *store = search->store;
  if (steps > 0 && search->step == CAROM_STEP_NONE)
    carom_queue_push(search, rules, store->start, 0);
  for (; steps > 0 && search->status == CAROM_SEARCH_RUNNING; steps--) {
    carom_queue_take(search, rules);
    uint32_t here = store->here;
    if (search->flags[here] & CAROM_CELL_GOAL) {
      carom_queue_reach_goal(search);
      return;
    }
    search->counts.entered++;
    search->counts.calls += CAROM_N_DIRECTIONS;
    for (int i = 0; i < CAROM_N_DIRECTIONS; i++) {
      uint32_t next = here + store->offsets[i];
      if (!rules->refuses(search, next))
        carom_queue_push(search, rules, next, search->order.directions[i]);
    }
    carom_queue_end_step(search);
  }
}
