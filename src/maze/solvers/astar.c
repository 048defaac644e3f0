#include "maze/solvers/queue-machine.h"
#include "maze/solvers/source.h"

#include <stdlib.h>

/* The open list is a binary heap. A cell that is reached by a shorter way goes in again, as the
 * newest, and its old entry is dropped when it comes up. */
typedef struct {
  uint64_t key; /* f, then h, then the time of its entry */
  uint32_t index, distance;
} Entry;

#define AGE_BITS 26
#define ESTIMATE_BITS 13

/* The Manhattan distance to the nearest goal, in two sweeps, however many goals there are. */
static void prepare(CaromSearch *search) {
  size_t stride = search->stride;
  size_t cells = stride * (size_t)(search->maze->rows + 2);
  uint16_t *h = g_new(uint16_t, cells);
  for (size_t i = 0; i < cells; i++)
    h[i] = search->flags[i] & CAROM_CELL_GOAL ? 0 : 2 * CAROM_MAZE_MAX_SIDE;
  for (size_t row = stride; row < cells - stride; row += stride)
    for (size_t i = row + 1; i < row + stride - 1; i++)
      h[i] = (uint16_t)MIN(h[i], MIN(h[i - 1], h[i - stride]) + 1);
  for (size_t row = cells - 2 * stride; row > 0; row -= stride)
    for (size_t i = row + stride - 2; i > row; i--)
      h[i] = (uint16_t)MIN(h[i], MIN(h[i + 1], h[i + stride]) + 1);
  search->store->shared->estimates = h;
}

static bool is_stale(const CaromSearch *search, Entry entry) {
  return !(search->flags[entry.index] & CAROM_CELL_WAITING) ||
         entry.distance != carom_search_get_distance(search, entry.index);
}

static int compare_entries(const void *a, const void *b) {
  uint64_t first = ((const Entry *)a)->key, second = ((const Entry *)b)->key;
  return (first > second) - (first < second);
}

/* A sorted array is still a heap, so this changes nothing that the search will do. */
static void tidy(const CaromSearch *search) {
  CaromSearchStore *store = search->store;
  Entry *heap = store->items;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < store->tail; i++)
    if (!is_stale(search, heap[i]))
      heap[kept++] = heap[i];
  store->tail = kept;
  qsort(heap, kept, sizeof *heap, compare_entries);
  store->sorted = true;
}

static Entry pop(CaromSearchStore *store) {
  Entry *heap = store->items;
  Entry best = heap[0];
  Entry last = heap[--store->tail];
  uint32_t hole = 0;
  for (uint32_t child = 1; child < store->tail; child = 2 * hole + 1) {
    if (child + 1 < store->tail && heap[child + 1].key < heap[child].key)
      child++;
    if (last.key < heap[child].key)
      break;
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = last;
  store->sorted = false;
  return best;
}

static uint32_t take(CaromSearch *search) {
  /* In an open room, old entries would pile up by the million. */
  if (search->store->tail > 4 * search->counts.size)
    tidy(search);
  Entry best = pop(search->store);
  while (is_stale(search, best))
    best = pop(search->store);
  /* It turns when it gives up the way that it was following. */
  search->turning =
      best.distance > 0 && carom_search_go_back(search, best.index) != search->store->here;
  return best.index;
}

static bool refuses(const CaromSearch *search, uint32_t index) {
  const CaromSearchStore *store = search->store;
  if (search->flags[index] & CAROM_CELL_WAITING)
    return carom_search_get_distance(search, store->here) + 1 >=
           carom_search_get_distance(search, index);
  return search->flags[index] & (CAROM_CELL_WALL | CAROM_CELL_MARKED);
}

static void put(CaromSearch *search, uint32_t index) {
  CaromSearchStore *store = search->store;
  uint64_t h = store->shared->estimates[index];
  Entry entry = {.index = index, .distance = carom_search_get_distance(search, index)};
  entry.key = ((entry.distance + h) << ESTIMATE_BITS | h) << AGE_BITS | store->age++;
  Entry *heap = store->items;
  uint32_t hole = store->tail++;
  for (; hole > 0 && entry.key < heap[(hole - 1) / 2].key; hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = entry;
  store->sorted = false;
}

static CaromSearchItem get_item(const CaromSearch *search, uint32_t index) {
  const CaromSearchStore *store = search->store;
  const Entry *heap = store->items;
  if (!store->sorted)
    tidy(search);
  return (CaromSearchItem){.cell = carom_search_locate(search, heap[index].index),
                           .depth = heap[index].distance,
                           .estimate = store->shared->estimates[heap[index].index],
                           .trying = CAROM_N_DIRECTIONS};
}

static const CaromQueueRules rules = {take, refuses, put};

static void run(CaromSearch *search, uint32_t steps) {
  carom_queue_run(search, &rules, steps);
}

static const CaromMachine machine = {
    .item_size = sizeof(Entry),
    .prepare = prepare,
    .run = run,
    .rules = &rules,
    .get_item = get_item,
    CAROM_QUEUE_MACHINE,
};

static const CaromStatement zero = {0, NULL, "g[start.r][start.c] = 0;", "g[start] = 0"};
static const CaromStatement seed = {CAROM_AT(SEED),
                                    N_("put the start in the open list, with g = 0"),
                                    "put(start, h(start.r, start.c));", "put(start, h(*start))"};
static const CaromStatement while_open = {CAROM_AT(WHILE), N_("while the open list is not empty:"),
                                          "while (waiting > 0) {",
                                          "while open_list:", "while (!open.isEmpty()) {"};
static const CaromStatement take_best = {
    CAROM_AT(TAKE), N_("take the cell with the least f = g + h"), "Cell p = take_best();",
    "p = take_best()", "Cell p = takeBest();"};
static const CaromStatement cost = {0, NULL, "int d = g[p.r][p.c] + 1;", "d = g[p] + 1"};
static const CaromStatement skip = {
    CAROM_AT(PASS) | CAROM_AT(REFUSE), N_("skip a wall, or a way that is no shorter"),
    "if (wall(r, c) || d >= g[r][c]) continue;", "if wall(r, c) or d >= g[r, c]: continue"};
static const CaromStatement improve = {0, NULL, "g[r][c] = d;", "g[r, c] = d"};
static const CaromStatement open_cell = {
    CAROM_AT(PUSH), N_("set its g and put it in the open list"), "put(cell(r, c), d + h(r, c));",
    "put((r, c), d + h(r, c))"};

static const CaromSource source[] = {
    {0, &carom_code_row_moves},
    {0, &carom_code_column_moves},
    {0, &carom_code_queue_function},
    {1, &zero},
    {1, &seed},
    {1, &while_open},
    {2, &take_best},
    {2, &carom_code_goal_returns},
    {2, &cost},
    {2, &carom_code_for_each_block},
    {3, &carom_code_neighbour},
    {3, &skip},
    {3, &improve},
    {3, &carom_code_keep_parent},
    {3, &open_cell},
    {2, &carom_code_end},
    {1, &carom_code_end},
    {1, &carom_code_give_up},
    {0, &carom_code_end},
    {0, NULL},
};

const CaromSolver carom_solver_astar = {
    .id = "astar",
    .name = N_("A* search"),
    .summary = N_("Takes the most promising cell first, and finds a shortest path"),
    .frontier = CAROM_FRONTIER_OPEN_LIST,
    .marks = true,
    .machine = &machine,
    .source = source,
};
