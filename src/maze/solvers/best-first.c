/* Dijkstra's search, A* and greedy search: the frontier is a priority queue, kept as a binary heap,
 * and they differ in the priority. A cell that is reached by a cheaper way goes in again, as the
 * newest, and its old entry is dropped when it comes up. */
#include "base/language.h"
#include "maze/solvers/best-first-code.h"
#include "maze/solvers/frontier.h"

#include <math.h>

/* In a cost of 1. Every cost is a whole number of these: see CAROM_DIAGONAL_COST. */
#define UNITS (1 << 27)

typedef struct {
  int64_t priority;
  uint32_t serial, index;
} Entry;

/* Lowers each estimate to a neighbour's plus the move between them. `sign` is 1 to sweep from the
 * top left and -1 from the bottom right; the neighbours are those that the sweep has passed. */
static void sweep(const CaromSearch *search, double *h, int32_t sign) {
  const CaromNeighbourhood *neighbourhood = search->order.neighbourhood;
  const int32_t rows = search->maze->rows, columns = search->maze->columns;
  const double across = neighbourhood->moves[CAROM_RIGHT].cost;
  for (int32_t i = 0; i < rows; i++) {
    double *row = h + carom_search_get_index(search, (CaromCell){sign > 0 ? i : rows - 1 - i, 0});
    for (unsigned direction = 0; direction < neighbourhood->count; direction++) {
      const CaromMove *move = &neighbourhood->moves[direction];
      const double *from = row - (ptrdiff_t)sign * search->stride + move->offset.column;
      const double cost = move->cost;
      for (int32_t column = 0; move->offset.row == -sign && column < columns; column++)
        row[column] = MIN(row[column], from[column] + cost);
    }
    double *at = sign > 0 ? row : row + columns - 1, least = *at;
    for (int32_t column = 0; column < columns; column++, at += sign, least += across)
      *at = least = MIN(least, *at);
  }
}

static void prepare(CaromSearch *search) {
  CaromSearchShared *shared = search->store->shared;
  const CaromMaze *maze = search->maze;
  const size_t cells = carom_search_count_cells(search);
  shared->costs = g_new(double, cells);
  if (maze->has_costs) {
    shared->terrain = g_malloc0(cells);
    for (CaromCell cell = {0, 0}; cell.row < maze->rows; cell.row++)
      for (cell.column = 0; cell.column < maze->columns; cell.column++)
        shared->terrain[carom_search_get_index(search, cell)] =
            (uint8_t)carom_maze_get_cost(maze, cell);
  }
  if (!search->solver->estimates)
    return;
  /* h is the cost to the nearest goal if there were no walls and every cell cost 1: with four
   * moves, the Manhattan distance. Two sweeps find it, however many goals there are. */
  double *h = shared->estimates = g_new(double, cells);
  for (size_t i = 0; i < cells; i++)
    h[i] = search->flags[i] & CAROM_CELL_GOAL ? 0 : 2 * CAROM_MAZE_MAX_SIDE;
  sweep(search, h, 1);
  sweep(search, h, -1);
}

static inline bool is_greedy(const CaromSearch *search) {
  return search->solver->promise == CAROM_PROMISE_NOTHING;
}

static inline int64_t get_priority(const CaromSearch *search, uint32_t index) {
  const double *h = search->store->shared->estimates;
  const double g = is_greedy(search) ? 0 : carom_search_get_cost(search, index);
  return (int64_t)((g + (h ? h[index] : 0)) * UNITS);
}

/* `h` may be NULL. Then it has no branch, which a heap would mispredict half of the time. */
static inline bool comes_before(const Entry *a, const Entry *b, const double *h) {
  if (h && a->priority == b->priority && h[a->index] != h[b->index])
    return h[a->index] < h[b->index];
  return a->priority < b->priority + (a->serial < b->serial);
}

static int compare_entries(const void *a, const void *b, void *h) {
  return comes_before(b, a, h) - comes_before(a, b, h);
}

/* Drops the stale entries. A sorted array is still a heap, so the search goes on as it would. */
static void sort_heap(const CaromSearch *search) {
  CaromSearchStore *store = search->store;
  Entry *heap = store->items;
  uint32_t kept = 0;
  for (const Entry *entry = heap; entry < heap + store->tail; entry++)
    if (search->flags[entry->index] & CAROM_CELL_WAITING &&
        entry->priority == get_priority(search, entry->index))
      heap[kept++] = *entry;
  store->tail = kept;
  g_qsort_with_data(heap, (int)kept, sizeof *heap, compare_entries, store->shared->estimates);
  store->sorted = true;
}

static inline void rise(Entry *heap, uint32_t hole, Entry entry, const double *h) {
  for (; hole > 0 && comes_before(&entry, &heap[(hole - 1) / 2], h); hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = entry;
}

/* The last entry belongs near the bottom, so the hole sinks all the way before it is filled. */
G_ALWAYS_INLINE static inline Entry pop(CaromSearchStore *store, const double *h) {
  Entry *heap = store->items;
  const Entry best = heap[0];
  const uint32_t count = --store->tail;
  uint32_t hole = 0;
  for (size_t child = 1; child < count; child = 2 * child + 1) {
    child += comes_before(&heap[child + 1], &heap[child], h) & (child + 1 < count);
    heap[hole] = heap[child];
    hole = (uint32_t)child;
  }
  rise(heap, hole, heap[count], h);
  store->sorted = false;
  return best;
}

static uint32_t take(CaromSearch *search) {
  CaromSearchStore *store = search->store;
  /* In an open room, stale entries would pile up by the million. */
  if (store->tail > 4 * search->counts.size)
    sort_heap(search);
  /* A stale entry comes up after the one that replaced it, so its cell has been taken. */
  const double *h = store->shared->estimates;
  Entry best;
  do
    best = h ? pop(store, h) : pop(store, NULL);
  while (!(search->flags[best.index] & CAROM_CELL_WAITING));
  const uint32_t index = best.index;
  double *costs = store->shared->costs;
  costs[index] = h ? carom_search_get_cost(search, index) : (double)best.priority / UNITS;
  store->improved = 0;
  /* It turns when it gives up the way that it was following, or without h, at each new cost. */
  search->turning = index != store->start && (h ? carom_search_go_back(search, index) != store->here
                                                : costs[index] > costs[store->here]);
  return index;
}

static inline bool is_no_cheaper(const CaromSearch *search, uint32_t index, unsigned direction) {
  if (search->flags[index] & CAROM_CELL_WAITING)
    return carom_search_get_cost_by(search, index, direction) >=
           carom_search_get_cost(search, index);
  return search->flags[index] & CAROM_CELL_MARKED;
}

static void put(CaromSearch *search, uint32_t index) {
  CaromSearchStore *store = search->store;
  const Entry entry = {get_priority(search, index), store->n_puts++, index};
  rise(store->items, store->tail++, entry, store->shared->estimates);
  store->sorted = false;
}

static CaromSearchItem make_item(const CaromSearch *search, uint32_t index) {
  CaromSearchItem item = carom_frontier_make_item(search, index);
  const CaromCellCosts costs = carom_search_get_cell_costs(search, item.cell);
  item.cost = costs.g;
  item.estimate = costs.h;
  return item;
}

static CaromSearchItem get_item(const CaromSearch *search, uint32_t index) {
  if (!search->store->sorted)
    sort_heap(search);
  return make_item(search, ((const Entry *)search->store->items)[index].index);
}

/* Narration */

typedef struct {
  CaromCostText g, h, f;
} Figures;

static Figures format_item(CaromSearchItem item) {
  return (Figures){carom_cost_format(item.cost), carom_cost_format(item.estimate),
                   carom_cost_format(item.cost + item.estimate)};
}

static char *dup_take(const CaromSearch *search, const char *cell) {
  Figures item = format_item(make_item(search, search->store->here));
  if (!search->solver->estimates)
    return g_strdup_printf(_("Take %s, which has the least cost so far: %s."), cell, item.g.text);
  if (is_greedy(search))
    return g_strdup_printf(_("Take %s, which looks nearest to a goal: h = %s."), cell, item.h.text);
  return g_strdup_printf(_("Take %s, which has the least f: %s + %s = %s."), cell, item.g.text,
                         item.h.text, item.f.text);
}

static CaromNarration describe_put(const CaromLineContext *line) {
  const char *cell = line->subject.text;
  Figures item = format_item(make_item(line->search, line->search->store->probe));
  if (!line->search->solver->estimates)
    return carom_narration_make(
        g_strdup_printf(_("%s goes into the priority queue, at cost %s."), cell, item.g.text),
        _("Its cost is final only once it is taken."));
  if (is_greedy(line->search))
    return carom_narration_make(
        g_strdup_printf(_("%s goes into the open list, with h = %s."), cell, item.h.text),
        _("Only h counts, however dear the way so far has been."));
  return carom_narration_make(
      g_strdup_printf(_("%s goes into the open list, with f = %s + %s = %s."), cell, item.g.text,
                      item.h.text, item.f.text),
      _("g is the cost from the start; h is the cost to a goal if nothing were in the way."));
}

static char *dup_item_state(const CaromSearch *search, CaromSearchItem item) {
  Figures figures = format_item(item);
  if (!search->solver->estimates)
    return g_strdup_printf(_("cost %s"), figures.g.text);
  if (is_greedy(search))
    return g_strdup_printf("h %s", figures.h.text);
  return g_strdup_printf("g %s + h %s = f %s", figures.g.text, figures.h.text, figures.f.text);
}

static char *dup_not_next(const CaromSearch *search, uint32_t index, const char *cell) {
  CaromSearchItem item = get_item(search, index), best = get_item(search, 0);
  Figures own = format_item(item), least = format_item(best);
  const Entry *heap = search->store->items;
  const bool ties = heap[index].priority == heap[0].priority;
  if (ties && item.estimate > best.estimate)
    return g_strdup_printf(_("%s ties on f but has h = %s, and another cell has h = %s."), cell,
                           own.h.text, least.h.text);
  if (ties)
    return g_strdup_printf(_("%s ties with another cell, which has waited longer."), cell);
  if (!search->solver->estimates)
    return g_strdup_printf(_("%s costs %s so far, and another cell only %s."), cell, own.g.text,
                           least.g.text);
  if (is_greedy(search))
    return g_strdup_printf(_("%s has h = %s, and another cell has h = %s."), cell, own.h.text,
                           least.h.text);
  return g_strdup_printf(_("%s has f = %s, and another cell has f = %s."), cell, own.f.text,
                         least.f.text);
}

/* The solvers */

static void run(CaromSearch *search, uint32_t steps);

#define HEAP                                                                                       \
  {.item_size = sizeof(Entry),                                                                     \
   .prepare = prepare,                                                                             \
   .run = run,                                                                                     \
   .get_item = get_item,                                                                           \
   CAROM_FRONTIER_ALGORITHM},                                                                      \
      .take = take, .put = put, .dup_take = dup_take, .describe_put = describe_put,                \
      .dup_item_state = dup_item_state, .dup_not_next = dup_not_next

static const CaromFrontier by_cost = {
    HEAP,
    .improves = true,
    .refuses = is_no_cheaper,
    .why_taken = N_("No way to it can be cheaper, since every other waiting cell costs as much."),
    .added = N_("Costs improved: %s."),
    .marked = N_("%s has been reached already, by a way at least as cheap."),
};

static const CaromFrontier by_sum = {
    HEAP,
    .improves = true,
    .refuses = is_no_cheaper,
    .why_taken = N_("It has the least f. Ties go to the least h, then to the oldest."),
    .added = N_("Put in the open list: %s."),
    .marked = N_("%s has been reached already, by a way at least as cheap."),
};

static const CaromFrontier by_estimate = {
    HEAP,
    .refuses = carom_frontier_is_marked,
    .why_taken = N_("It has the least h. Ties go to the oldest."),
    .added = N_("Put in the open list: %s."),
    .marked = N_("%s is marked already."),
};

/* A cost belongs to the cell that is entered. So where all moves are alike, the first way that
 * Dijkstra's search finds to a cell is a cheapest one, and it too need only test the mark. */
static void run(CaromSearch *search, uint32_t steps) {
  if (is_greedy(search) || !(search->solver->estimates || search->order.neighbourhood->octile))
    carom_frontier_run(search, &by_estimate, steps);
  else
    carom_frontier_run(search, &by_cost, steps);
}

#define WEIGHING                                                                                   \
  .container_kind = CAROM_CONTAINER_PRIORITY_QUEUE, .array = "dist", .array_blank = INFINITY,      \
  .marks = true, .weighs = true, .narrator = &carom_frontier_narrator

const CaromSolver carom_solver_dijkstra = {
    .id = "dijkstra",
    .name = N_("Dijkstra’s search"),
    .summary = N_("Takes the cell with the least cost so far, and finds a cheapest path"),
    .container = N_("Priority queue"),
    WEIGHING,
    .promise = CAROM_PROMISE_CHEAPEST,
    .algorithm = &by_cost.algorithm,
    .code = &carom_dijkstra_code,
};

const CaromSolver carom_solver_astar = {
    .id = "astar",
    .name = N_("A* search"),
    .summary = N_("Takes the most promising cell first, and finds a cheapest path"),
    .container = N_("Open list"),
    WEIGHING,
    .estimates = true,
    .promise = CAROM_PROMISE_CHEAPEST,
    .algorithm = &by_sum.algorithm,
    .code = &carom_astar_code,
};

const CaromSolver carom_solver_greedy = {
    .id = "greedy",
    .name = N_("Greedy search"),
    .summary = N_("Takes the cell that looks nearest to a goal: quick, and not always right"),
    .container = N_("Open list"),
    WEIGHING,
    .estimates = true,
    .algorithm = &by_estimate.algorithm,
    .code = &carom_greedy_code,
};
