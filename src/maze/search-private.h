/* The inside of a search, for the solvers. A cell is an index into the flags, whose border of wall
 * spares every bounds check. An algorithm runs by steps for speed and by lines for teaching; both
 * ways go through the same few changes of state, and end each step in the same state. */
#pragma once

#include "maze/search.h"

typedef struct {
  uint32_t depth, order;
} CaromVisit;

typedef struct {
  uint32_t index;  /* of its first cell */
  uint32_t logged; /* cells entered before it */
} CaromRegion;

/* What comes out the same in every copy of a search, and so is kept once. */
typedef struct {
  /* If no cell is entered twice. Writing a visit for each cell would take most of a search's time
   * in cache misses, so it only logs its cells, and the visits are filled in once someone asks. */
  uint32_t *log;
  CaromVisit *visits;
  uint32_t n_visits;

  double *costs;     /* g, of the cells that have been taken */
  double *estimates; /* h */
  uint8_t *terrain;  /* the maze's costs, if it has any and the solver weighs */

  uint32_t *region_numbers; /* of the cells that a fill has reached */
  GArray *regions;          /* CaromRegion */
  uint32_t n_open;          /* cells, for a fill */

  GArray *path;
  double path_cost;
} CaromSearchShared;

struct CaromSearchStore {
  CaromSearchShared *shared;
  uint32_t logged;

  /* If cells are entered again, except in a light copy. Valid only for entered cells. */
  CaromCellCounts *counts;

  void *items; /* the stack, queue or heap: those from head to tail */
  uint32_t head, tail, capacity;
  bool sorted;         /* the heap is in order, with nothing stale */
  uint32_t level_left; /* cells in the queue at the current distance */
  uint32_t n_puts;     /* into the heap, ever */
  uint8_t improved;    /* a bit for each direction in which this step has lowered a finite g... */
  double replaced[CAROM_MAX_MOVES]; /* ...from this */

  uint32_t n_moves;
  int32_t offsets[CAROM_MAX_MOVES];      /* to each neighbour, in the search's order */
  int32_t back_offsets[CAROM_MAX_MOVES]; /* to a cell's parent, by its CAROM_CELL_FROM */
  int32_t sides[CAROM_MAX_MOVES][2];     /* to the cells that must be open for a move; else 0 */
  uint32_t start;                        /* or the cell that a scan has come to */
  uint32_t here;                         /* the search's `cell` */
  uint32_t probe;                        /* the neighbour being tried... */
  uint32_t tried; /* ...and how many of them a loop over a frontier has picked */
};

struct CaromAlgorithm {
  size_t item_size;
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

/* The lines at which a search has picked a neighbour, and is busy with it. */
#define CAROM_PROBING_LINES                                                                        \
  (CAROM_AT(LOOP) | CAROM_AT(NEIGHBOUR) | CAROM_AT(CORNER_TEST) | CAROM_AT(CORNER) |               \
   CAROM_AT(WALL_TEST) | CAROM_AT(WALL) | CAROM_AT(ADD_COST) | CAROM_AT(PASS) | CAROM_AT(REFUSE) | \
   CAROM_AT(MARK) | CAROM_AT(LINK) | CAROM_AT(PUSH))

/* Those at which a loop over a container holds a cell from it. */
#define CAROM_HOLDING_LINES                                                                        \
  (CAROM_PROBING_LINES | CAROM_AT(TAKE) | CAROM_AT(LATE_MARK) | CAROM_AT(GOAL_TEST) |              \
   CAROM_AT(GOAL) | CAROM_AT(BACK_TEST) | CAROM_AT(LOOP_END))

static inline bool carom_search_is_at(const CaromSearch *search, uint64_t lines) {
  return lines >> search->line & 1;
}

/* Whether the move in that place of the order is forbidden from the cell. */
static inline bool carom_search_cuts_corner(const CaromSearch *search, uint32_t index,
                                            uint32_t place) {
  const int32_t *sides = search->store->sides[place];
  return carom_cell_flags_are_wall(search->flags[index + sides[0]]) ||
         carom_cell_flags_are_wall(search->flags[index + sides[1]]);
}

/* The line that tests the neighbour `probe` for a wall. */
static inline CaromLine carom_search_test_wall(const CaromSearch *search) {
  return carom_cell_flags_are_wall(search->flags[search->store->probe]) ? CAROM_LINE_WALL
                                                                        : CAROM_LINE_WALL_TEST;
}

/* The line that tests the `tried`-th move, which leads to `probe`, for a corner. */
static inline CaromLine carom_search_test_corner(const CaromSearch *search, uint32_t tried) {
  const uint32_t from = search->store->probe - search->store->offsets[tried - 1];
  return carom_search_cuts_corner(search, from, tried - 1) ? CAROM_LINE_CORNER
                                                           : CAROM_LINE_CORNER_TEST;
}

/* For a solver that weighs: the cost of the way into a cell by that move, from a taken cell. */
static inline double carom_search_get_cost_by(const CaromSearch *search, uint32_t index,
                                              unsigned direction) {
  const CaromSearchStore *store = search->store;
  double cost = search->order.neighbourhood->moves[direction].cost;
  if (store->shared->terrain)
    cost *= store->shared->terrain[index];
  return store->shared->costs[index + store->back_offsets[direction]] + cost;
}

/* g, of a cell that has been reached. */
static inline double carom_search_get_cost(const CaromSearch *search, uint32_t index) {
  if (index == search->store->start)
    return 0;
  return carom_search_get_cost_by(search, index, search->flags[index] & CAROM_CELL_FROM);
}

/* Makes room for an item at the tail. */
void carom_search_grow(CaromSearch *search);

/* Counts an arrival at the goal `here`, and keeps the first path. */
void carom_search_add_path(CaromSearch *search, uint32_t moves);

/* The neighbour being tried, which the `tried`-th move of the order leads to. */
CaromProbe carom_search_make_probe(const CaromSearch *search, uint32_t tried);

/* The moves from the start to a waiting cell. */
uint32_t carom_search_get_distance(const CaromSearch *search, uint32_t index);

/* With the border. */
static inline size_t carom_search_count_cells(const CaromSearch *search) {
  return (size_t)search->stride * (size_t)(search->maze->rows + 2);
}

static inline uint32_t carom_search_get_index(const CaromSearch *search, CaromCell cell) {
  return (uint32_t)(cell.row + 1) * search->stride + (uint32_t)(cell.column + 1);
}

static inline CaromCell carom_search_locate(const CaromSearch *search, uint32_t index) {
  return (CaromCell){(int32_t)(index / search->stride) - 1, (int32_t)(index % search->stride) - 1};
}

static inline uint32_t carom_search_go_back(const CaromSearch *search, uint32_t index) {
  return index + search->store->back_offsets[search->flags[index] & CAROM_CELL_FROM];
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
