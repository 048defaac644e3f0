/* The inside of a search, for the solvers. A cell is an index into the flags, whose border of wall
 * spares every bounds check. A machine runs by steps for speed and by lines for teaching; both ways
 * go through the same few changes of state, and end each step in the same state. */
#pragma once

#include "maze/search.h"

typedef struct {
  uint32_t depth, order;
} CaromStamp;

/* What comes out the same whichever copy of a search works it out. */
typedef struct {
  /* If no cell is entered twice. Stamps lie all over memory, and writing them would take most of a
   * search's time, so it only logs its cells; they are stamped once someone asks. */
  uint32_t *log;
  CaromStamp *stamps;
  uint32_t stamped;

  uint16_t *estimates; /* A*'s h */
  GArray *path;
} CaromSearchShared;

struct CaromSearchStore {
  CaromSearchShared *shared;
  uint32_t logged;

  /* If cells are entered again, except in a scout. They count only where the flags say so. */
  CaromCellCounts *counts;

  void *items; /* the stack, queue or heap: those from head to tail */
  uint32_t head, tail, capacity;
  bool sorted;   /* the heap is in order, with nothing stale */
  uint32_t wave; /* cells in the queue at the current distance */
  uint32_t age;  /* entries ever made in it */

  int32_t offsets[CAROM_N_DIRECTIONS]; /* in the search's order */
  uint32_t start;
  uint32_t here;  /* the search's `cell` */
  uint32_t probe; /* the neighbour in hand... */
  uint32_t tried; /* ...and how many a queue solver has picked */
};

typedef struct CaromQueueRules CaromQueueRules;

struct CaromMachine {
  size_t item_size;
  const CaromQueueRules *rules;         /* unless it has a stack */
  void (*prepare)(CaromSearch *search); /* may be NULL */

  /* Starts between two steps of a running search. */
  void (*run)(CaromSearch *search, uint32_t steps);

  /* Does the work of the next line and returns it; CAROM_LINE_NONE if there is none. */
  CaromLine (*run_line)(CaromSearch *search);

  CaromSearchItem (*get_item)(const CaromSearch *search, uint32_t index);
  uint32_t (*count_items)(const CaromSearch *search);
  CaromProbe (*get_probe)(const CaromSearch *search);
  CaromCell (*get_current)(const CaromSearch *search);
};

extern const CaromMachine carom_stack_machine;

/* Makes room for an item at the tail. */
void carom_search_grow(CaromSearch *search);

/* Counts an arrival at the goal `here`, and keeps the first path, which the flags lead back along.
 */
void carom_search_add_path(CaromSearch *search, uint32_t moves);

/* The neighbour in hand, which was reached by the `tried`-th direction of the order. */
CaromProbe carom_search_make_probe(const CaromSearch *search, uint32_t tried);

static inline CaromCell carom_search_locate(const CaromSearch *search, uint32_t index) {
  return (CaromCell){(int32_t)(index / search->stride) - 1, (int32_t)(index % search->stride) - 1};
}

static inline int32_t carom_search_get_offset(const CaromSearch *search, unsigned direction) {
  int32_t length = direction < CAROM_RIGHT ? (int32_t)search->stride : 1;
  return direction & 1 ? -length : length;
}

static inline uint32_t carom_search_go_back(const CaromSearch *search, uint32_t index) {
  return index - carom_search_get_offset(search, search->flags[index] & CAROM_CELL_FROM);
}

/* Of an entered cell, if no cell is entered twice. */
CaromStamp carom_search_get_stamp(const CaromSearch *search, uint32_t index);

/* The moves from the start to a queued cell. Its parent's stamp is final, where its own would
 * change as A* finds a shorter way, and could not be shared. */
static inline uint32_t carom_search_get_distance(const CaromSearch *search, uint32_t index) {
  if (index == search->store->start)
    return 0;
  return carom_search_get_stamp(search, carom_search_go_back(search, index)).depth + 1;
}

static inline void carom_search_count_in(CaromSearch *search) {
  search->counts.size++;
  search->counts.peak = MAX(search->counts.peak, search->counts.size);
}

static inline void carom_search_end_step(CaromSearch *search, CaromStepKind kind, CaromLine line) {
  search->step = kind;
  search->line = line;
  search->counts.steps++;
}
