/* The loop of the solvers that keep a frontier: the cells that have been reached and wait to be
 * taken. A step takes one cell and adds its neighbours. A solver supplies the container and its
 * words for it. The steps are inline, so that each solver's container compiles into its loop. */
#pragma once

#include "maze/narration.h"
#include "maze/search-private.h"

typedef struct {
  CaromAlgorithm algorithm; /* see CAROM_FRONTIER_ALGORITHM */

  /* Removes the next cell, and says in `turning` whether it is a turning point. */
  uint32_t (*take)(CaromSearch *search);

  /* Whether the neighbour of `here` in that direction is left alone. */
  bool (*refuses)(const CaromSearch *search, uint32_t index, unsigned direction);

  /* Adds a cell whose flags are set already. There is room for it. */
  void (*put)(CaromSearch *search, uint32_t index);

  /* The headline of the step that took `search->cell`, which is written `cell`. */
  char *(*dup_take)(const CaromSearch *search, const char *cell);
  CaromNarration (*describe_put)(const CaromLineContext *line);
  char *(*dup_item_state)(CaromSearchItem item);

  /* Why the item at that index, which is written `cell`, is not the next to be taken. */
  char *(*dup_not_next)(const CaromSearch *search, uint32_t index, const char *cell);
  const char *why_taken; /* N_() */
  const char *added;     /* N_(), with a %s for the cells that a step has added */
  const char *marked;    /* N_(), with a %s for a refused cell that is no wall */
} CaromFrontier;

extern const CaromNarrator carom_frontier_narrator;

/* For the solvers' code. The function returns the goal, from which `parent` leads back. */
extern const CaromStatement carom_code_loop_function, carom_code_goal_returns,
    carom_code_for_each_block, carom_code_neighbour, carom_code_keep_parent, carom_code_give_up;

#define CAROM_FRONTIER_MAIN_C                                                                      \
  "  Cell end = search(cell({row}, {column}));\n"                                                  \
  "  if (end.r < 0) return 0;\n"                                                                   \
  "  int n = 1;\n"                                                                                 \
  "  for (Cell p = end; p.r != {row} || p.c != {column}; p = parent[p.r][p.c]) n++;\n"             \
  "  for (Cell p = end; n > 0; p = parent[p.r][p.c]) path[n--] = p;\n"                             \
  "  show();\n"
#define CAROM_FRONTIER_MAIN_JAVA                                                                   \
  "  Cell end = search(cell({row}, {column}));\n"                                                  \
  "  int n = 0;\n"                                                                                 \
  "  for (Cell p = end; p != null; p = parent[p.r][p.c]) n++;\n"                                   \
  "  for (Cell p = end; p != null; p = parent[p.r][p.c]) path[n--] = p;\n"                         \
  "  if (end != null) show();\n"
#define CAROM_FRONTIER_MAIN_PYTHON                                                                 \
  "way = [search(({row}, {column}))]\n"                                                            \
  "while way[-1] in parent:\n"                                                                     \
  "    way.append(parent[way[-1]])\n"                                                              \
  "if way[0]:\n"                                                                                   \
  "    path = dict(enumerate(reversed(way), 1))\n"                                                 \
  "    show()\n"

CaromLine carom_frontier_run_line(CaromSearch *search);
void carom_frontier_reach_goal(CaromSearch *search);
uint32_t carom_frontier_count_items(const CaromSearch *search);
CaromProbe carom_frontier_get_probe(const CaromSearch *search);
CaromCell carom_frontier_get_current(const CaromSearch *search);

/* The members of the algorithm that are the same for all these solvers. */
#define CAROM_FRONTIER_ALGORITHM                                                                   \
  .run_line = carom_frontier_run_line, .count_items = carom_frontier_count_items,                  \
  .get_probe = carom_frontier_get_probe, .get_current = carom_frontier_get_current

G_ALWAYS_INLINE static inline void carom_frontier_push(CaromSearch *search,
                                                       const CaromFrontier *frontier,
                                                       uint32_t index, unsigned direction) {
  unsigned old = search->flags[index];
  search->flags[index] =
      (uint8_t)((old & CAROM_CELL_GOAL) | direction | CAROM_CELL_MARKED | CAROM_CELL_WAITING);
  if (!(old & CAROM_CELL_WAITING))
    carom_search_count_in(search);
  if (search->store->tail == search->store->capacity)
    carom_search_grow(search);
  frontier->put(search, index);
}

G_ALWAYS_INLINE static inline void carom_frontier_take(CaromSearch *search,
                                                       const CaromFrontier *frontier) {
  CaromSearchStore *store = search->store;
  uint32_t index = frontier->take(search);
  store->shared->log[store->logged++] = index;
  store->here = index;
  search->counts.size--;
  search->flags[index] ^= CAROM_CELL_WAITING | CAROM_CELL_ENTERED;
}

static inline void carom_frontier_end_step(CaromSearch *search) {
  if (search->counts.size == 0)
    search->status = CAROM_SEARCH_NO_PATH;
  carom_search_end_step(search, CAROM_STEP_ENTER, CAROM_LINE_LOOP_END);
}

G_ALWAYS_INLINE static inline void
carom_frontier_run(CaromSearch *search, const CaromFrontier *frontier, uint32_t steps) {
  const CaromSearchStore *store = search->store;
  const uint32_t n_moves = store->n_moves;
  if (steps > 0 && search->step == CAROM_STEP_NONE)
    carom_frontier_push(search, frontier, store->start, 0);
  for (; steps > 0 && search->status == CAROM_SEARCH_RUNNING; steps--) {
    carom_frontier_take(search, frontier);
    uint32_t here = store->here;
    if (search->flags[here] & CAROM_CELL_GOAL) {
      carom_frontier_reach_goal(search);
      return;
    }
    search->counts.entered++;
    search->counts.calls += n_moves;
    for (uint32_t i = 0; i < n_moves; i++) {
      uint32_t next = here + store->offsets[i];
      if (!frontier->refuses(search, next, search->order.directions[i]))
        carom_frontier_push(search, frontier, next, search->order.directions[i]);
    }
    carom_frontier_end_step(search);
  }
}
