#include "maze/search-private.h"

#include <math.h>
#include <string.h>

static bool enters_once(const CaromSolver *solver) {
  return solver->marks && !solver->erases && solver->fault != CAROM_FAULT_NO_RETURN &&
         solver->fault != CAROM_FAULT_LATE_MARK;
}

static void clear_shared(void *data) {
  CaromSearchShared *shared = data;
  g_free(shared->log);
  g_free(shared->visits);
  g_free(shared->costs);
  g_free(shared->estimates);
  g_free(shared->terrain);
  g_free(shared->region_numbers);
  g_clear_pointer(&shared->regions, g_array_unref);
  g_clear_pointer(&shared->path, g_array_unref);
}

/* Takes the reference to `shared`. */
static CaromSearch *allocate(const CaromSearch *model, CaromSearchShared *shared, bool light) {
  CaromSearch *search = g_memdup2(model, sizeof *model);
  size_t cells = carom_search_count_cells(search);
  carom_maze_ref(search->maze);
  search->flags = g_malloc(cells);
  search->store = g_new0(CaromSearchStore, 1);
  search->store->shared = shared;
  if (!shared->log && !light)
    search->store->counts = g_new0(CaromCellCounts, cells);
  return search;
}

/* A multiplication turns tiles into flags, eight at a time. */
static void lay_out_flags(CaromSearch *search) {
  G_STATIC_ASSERT(CAROM_TILE_WALL == 1 && CAROM_TILE_GOAL * CAROM_CELL_MARKED == CAROM_CELL_GOAL);
  const CaromMaze *maze = search->maze;
  size_t columns = (size_t)maze->columns;
  memset(search->flags, CAROM_CELL_MARKED, carom_search_count_cells(search));
  for (int32_t row = 0; row < maze->rows; row++) {
    const uint8_t *tiles = maze->tiles + (size_t)row * columns;
    uint8_t *flags = search->flags + carom_search_get_index(search, (CaromCell){row, 0});
    size_t column = 0;
    for (uint64_t eight; column + sizeof eight <= columns; column += sizeof eight) {
      memcpy(&eight, tiles + column, sizeof eight);
      eight *= CAROM_CELL_MARKED;
      memcpy(flags + column, &eight, sizeof eight);
    }
    for (; column < columns; column++)
      flags[column] = (uint8_t)(tiles[column] * CAROM_CELL_MARKED);
    for (column = 0; search->solver->fills && column < columns; column++)
      flags[column] &= CAROM_CELL_MARKED;
  }
}

void carom_search_restart(CaromSearch *search) {
  CaromSearchStore *store = search->store;
  search->status = CAROM_SEARCH_RUNNING;
  search->counts = (CaromSearchCounts){0};
  search->step = CAROM_STEP_NONE;
  search->cell = search->solver->fills ? (CaromCell){0, 0} : search->maze->start;
  search->turning = false;
  search->line = CAROM_LINE_NONE;
  search->lines = 0;
  store->head = store->tail = store->logged = store->level_left = store->n_puts = 0;
  store->improved = 0;
  store->here = store->probe = store->start = carom_search_get_index(search, search->cell);
  lay_out_flags(search);
}

CaromSearch *carom_search_new(const CaromMaze *maze, const CaromSolver *solver, CaromOrder order,
                              uint32_t max_steps) {
  g_assert(max_steps > 0);
  CaromSearch model = {.maze = maze,
                       .solver = solver,
                       .order = order,
                       .max_steps = max_steps,
                       .stride = (uint32_t)maze->columns + 2};
  CaromSearchShared *shared = g_rc_box_new0(CaromSearchShared);
  if (enters_once(solver)) {
    shared->log = g_new(uint32_t, carom_search_count_cells(&model));
    shared->visits = g_new(CaromVisit, carom_search_count_cells(&model));
  }
  CaromSearch *search = allocate(&model, shared, false);
  search->store->n_moves = order.neighbourhood->count;
  for (unsigned place = 0; place < order.neighbourhood->count; place++) {
    CaromCell move = carom_order_get_move(&order, place)->offset;
    int32_t offset = move.row * (int32_t)search->stride + move.column;
    search->store->offsets[place] = offset;
    search->store->back_offsets[order.directions[place]] = -offset;
    if (order.neighbourhood->octile && move.row != 0 && move.column != 0) {
      search->store->sides[place][0] = offset - move.column;
      search->store->sides[place][1] = move.column;
    }
  }
  carom_search_restart(search);
  if (solver->algorithm->prepare)
    solver->algorithm->prepare(search);
  return search;
}

void carom_search_assign(CaromSearch *search, const CaromSearch *other) {
  const CaromSearchStore *from = other->store;
  CaromSearchStore *store = search->store;
  g_assert(store->shared == from->shared && (from->counts || !store->counts));
  CaromSearchStore own = *store;
  uint8_t *flags = search->flags;
  size_t cells = carom_search_count_cells(search);
  size_t item_size = search->solver->algorithm->item_size;

  *search = *other;
  search->flags = memcpy(flags, other->flags, cells);
  search->store = store;
  *store = *from;
  store->counts = own.counts;
  if (own.counts && from->counts)
    memcpy(own.counts, from->counts, cells * sizeof *own.counts);
  store->head = 0;
  store->tail = from->tail - from->head;
  store->capacity = MAX(own.capacity, store->tail);
  store->items = g_realloc(own.items, store->capacity * item_size);
  if (store->tail > 0)
    memcpy(store->items, (char *)from->items + from->head * item_size, store->tail * item_size);
}

static CaromSearch *copy(const CaromSearch *search, bool light) {
  CaromSearch *result = allocate(search, g_rc_box_acquire(search->store->shared), light);
  carom_search_assign(result, search);
  return result;
}

CaromSearch *carom_search_copy(const CaromSearch *search) {
  return copy(search, !search->store->counts);
}

CaromSearch *carom_search_copy_light(const CaromSearch *search) {
  return copy(search, true);
}

void carom_search_free(CaromSearch *search) {
  CaromSearchStore *store = search->store;
  g_free(store->counts);
  g_rc_box_release_full(store->shared, clear_shared);
  g_free(store->items);
  g_free(store);
  g_free(search->flags);
  carom_maze_unref((CaromMaze *)search->maze);
  g_free(search);
}

size_t carom_search_get_bytes(const CaromSearch *search) {
  const CaromSearchStore *store = search->store;
  size_t per_cell = 1 + (store->counts ? sizeof *store->counts : 0);
  return sizeof *search + sizeof *store + carom_search_count_cells(search) * per_cell +
         (store->tail - store->head) * search->solver->algorithm->item_size;
}

void carom_search_grow(CaromSearch *search) {
  CaromSearchStore *store = search->store;
  size_t item_size = search->solver->algorithm->item_size;
  if (store->head > store->capacity / 2) {
    store->tail -= store->head;
    memmove(store->items, (char *)store->items + store->head * item_size, store->tail * item_size);
    store->head = 0;
  } else {
    store->capacity = MAX(2 * store->capacity, 64);
    store->items = g_realloc(store->items, store->capacity * item_size);
  }
}

void carom_search_add_path(CaromSearch *search, uint32_t moves) {
  CaromSearchCounts *counts = &search->counts;
  if (counts->paths++ == 0)
    counts->moves = counts->fewest_moves = moves;
  counts->fewest_moves = MIN(counts->fewest_moves, moves);
  CaromSearchShared *shared = search->store->shared;
  if (shared->path)
    return;
  shared->path = g_array_sized_new(false, false, sizeof(CaromCell), moves + 1);
  g_array_set_size(shared->path, moves + 1);
  CaromCell cell = carom_search_locate(search, search->store->here);
  for (uint32_t i = 0; i <= moves; i++) {
    /* Without marks a path can cross itself, and only the stack knows the way. */
    if (search->solver->backtracks)
      cell = carom_search_get_item(search, i).cell;
    else if (i > 0)
      cell = carom_search_get_parent(search, cell);
    g_array_index(shared->path, CaromCell, moves - i) = cell;
  }
  shared->path_cost =
      carom_maze_is_weighted(search->maze, search->order.neighbourhood)
          ? carom_maze_measure_path(search->maze, search->order.neighbourhood,
                                    (const CaromCell *)shared->path->data, moves + 1)
          : moves;
}

static void finish_running(CaromSearch *search) {
  search->cell = carom_search_locate(search, search->store->here);
  if (search->status == CAROM_SEARCH_RUNNING && search->counts.steps == search->max_steps)
    search->status = CAROM_SEARCH_OUT_OF_BUDGET;
}

bool carom_search_run_line(CaromSearch *search) {
  if (search->status == CAROM_SEARCH_OUT_OF_BUDGET)
    return false;
  uint32_t steps = search->counts.steps;
  CaromLine line = search->solver->algorithm->run_line(search);
  if (line == CAROM_LINE_NONE)
    return false;
  search->line = line;
  search->lines = search->counts.steps == steps ? search->lines + 1 : 0;
  finish_running(search);
  return true;
}

void carom_search_run(CaromSearch *search, uint32_t steps) {
  if (steps == 0 || search->status != CAROM_SEARCH_RUNNING)
    return;
  if (search->lines > 0) {
    while (search->lines > 0)
      carom_search_run_line(search);
    steps--;
  }
  steps = MIN(steps, search->max_steps - search->counts.steps);
  if (search->status == CAROM_SEARCH_RUNNING)
    search->solver->algorithm->run(search, steps);
  finish_running(search);
}

double carom_search_get_progress(const CaromSearch *search) {
  size_t most = enters_once(search->solver) ? 2 * carom_search_count_cells(search) : SIZE_MAX;
  return MIN(1, search->counts.steps / (double)MIN(most, search->max_steps));
}

static bool has_parent(const CaromSearch *search, uint32_t index) {
  const CaromSearchShared *shared = search->store->shared;
  if (!shared->regions)
    return index != search->store->start;
  return index !=
         g_array_index(shared->regions, CaromRegion, shared->region_numbers[index] - 1).index;
}

/* Of an entered cell, if no cell is entered twice. */
static CaromVisit get_visit(const CaromSearch *search, uint32_t index) {
  CaromSearchShared *shared = search->store->shared;
  for (; shared->n_visits < search->store->logged; shared->n_visits++) {
    uint32_t next = shared->log[shared->n_visits];
    uint32_t depth = !has_parent(search, next)
                         ? search->solver->backtracks
                         : shared->visits[carom_search_go_back(search, next)].depth + 1;
    shared->visits[next] = (CaromVisit){depth, shared->n_visits + 1};
  }
  return shared->visits[index];
}

/* From its parent's visit, which is final. Its own would change as A* finds a shorter way, and so
 * could not be shared. */
uint32_t carom_search_get_distance(const CaromSearch *search, uint32_t index) {
  if (!has_parent(search, index))
    return 0;
  if (!search->store->shared->log)
    return search->store->counts ? search->store->counts[index].depth : 0;
  return get_visit(search, carom_search_go_back(search, index)).depth + 1;
}

CaromCellCounts carom_search_get_cell_counts(const CaromSearch *search, CaromCell cell) {
  const CaromSearchStore *store = search->store;
  uint32_t index = carom_search_get_index(search, cell);
  if (search->flags[index] & CAROM_CELL_WAITING)
    return (CaromCellCounts){.depth = carom_search_get_distance(search, index)};
  if (!(search->flags[index] & CAROM_CELL_ENTERED))
    return (CaromCellCounts){0};
  if (store->counts)
    return store->counts[index];
  CaromVisit visit = get_visit(search, index);
  return (CaromCellCounts){visit.depth, visit.order, 1};
}

CaromCellCosts carom_search_get_cell_costs(const CaromSearch *search, CaromCell cell) {
  g_assert(search->solver->weighs);
  const CaromSearchStore *store = search->store;
  const uint32_t index = carom_search_get_index(search, cell);
  const unsigned flags = search->flags[index], from = flags & CAROM_CELL_FROM;
  CaromCellCosts costs = {INFINITY, store->shared->estimates ? store->shared->estimates[index] : 0};
  if (flags & (CAROM_CELL_WAITING | CAROM_CELL_ENTERED))
    costs.g = carom_search_get_cost(search, index);
  if (flags & CAROM_CELL_WAITING && store->improved >> from & 1 &&
      carom_search_go_back(search, index) == store->here)
    costs.replaced = store->replaced[from];
  return costs;
}

uint32_t carom_search_get_region(const CaromSearch *search, CaromCell cell) {
  const uint32_t index = carom_search_get_index(search, cell);
  return search->solver->fills && search->flags[index] & (CAROM_CELL_WAITING | CAROM_CELL_ENTERED)
             ? search->store->shared->region_numbers[index]
             : 0;
}

uint32_t carom_search_get_region_size(const CaromSearch *search, uint32_t region) {
  g_assert(region >= 1 && region <= search->counts.regions);
  const CaromRegion *own = &g_array_index(search->store->shared->regions, CaromRegion, region - 1);
  return (region < search->counts.regions ? own[1].logged : search->store->logged) - own->logged;
}

bool carom_search_has_parent(const CaromSearch *search, CaromCell cell) {
  return has_parent(search, carom_search_get_index(search, cell));
}

CaromCell carom_search_get_parent(const CaromSearch *search, CaromCell cell) {
  return carom_search_locate(search,
                             carom_search_go_back(search, carom_search_get_index(search, cell)));
}

CaromProbe carom_search_make_probe(const CaromSearch *search, uint32_t tried) {
  CaromProbe probe = {.active = true,
                      .cell = carom_search_locate(search, search->store->probe),
                      .move = carom_order_get_move(&search->order, tried - 1)};
  probe.from =
      carom_search_locate(search, search->store->probe - search->store->offsets[tried - 1]);
  if (carom_search_is_at(search, CAROM_AT(WALL) | CAROM_AT(OUT_OF_BOUNDS)))
    probe.refusal =
        carom_maze_contains(search->maze, probe.cell) ? CAROM_REFUSAL_WALL : CAROM_REFUSAL_OUTSIDE;
  else if (search->line == CAROM_LINE_CORNER)
    probe.refusal = CAROM_REFUSAL_CORNER;
  else if (search->line == CAROM_LINE_REFUSE)
    probe.refusal = CAROM_REFUSAL_MARKED;
  return probe;
}

CaromCell carom_search_get_current(const CaromSearch *search) {
  return search->solver->algorithm->get_current(search);
}

CaromProbe carom_search_get_probe(const CaromSearch *search) {
  return search->solver->algorithm->get_probe(search);
}

uint32_t carom_search_count_items(const CaromSearch *search) {
  return search->solver->algorithm->count_items(search);
}

CaromSearchItem carom_search_get_item(const CaromSearch *search, uint32_t index) {
  g_assert(index < carom_search_count_items(search));
  return search->solver->algorithm->get_item(search, index);
}

const GArray *carom_search_get_path(const CaromSearch *search) {
  return search->counts.paths > 0 ? search->store->shared->path : NULL;
}

double carom_search_get_path_cost(const CaromSearch *search) {
  g_assert(search->counts.paths > 0);
  return search->store->shared->path_cost;
}

const char *carom_search_status_get_id(CaromSearchStatus status) {
  static const char *const ids[] = {"running", "found", "no-path",      "overflow",
                                    "budget",  "done",  "out-of-bounds"};
  return ids[status];
}

const char *carom_step_kind_get_id(CaromStepKind kind) {
  static const char *const ids[] = {"none", "enter", "back", "goal"};
  return ids[kind];
}

static CaromOptimum measure(const CaromMaze *maze, const CaromSolver *solver,
                            const CaromNeighbourhood *neighbourhood) {
  g_autoptr(CaromSearch) search = carom_search_new(
      maze, solver, carom_order_convert(CAROM_ORDER_DEFAULT, neighbourhood), UINT32_MAX);
  carom_search_run(search, UINT32_MAX);
  if (search->status != CAROM_SEARCH_FOUND)
    return (CaromOptimum){-1, -1};
  return (CaromOptimum){(int32_t)search->counts.moves, carom_search_get_path_cost(search)};
}

int32_t carom_maze_measure_shortest(const CaromMaze *maze,
                                    const CaromNeighbourhood *neighbourhood) {
  return measure(maze, &carom_solver_bfs, neighbourhood).moves;
}

CaromOptimum carom_maze_measure_optimum(const CaromMaze *maze,
                                        const CaromNeighbourhood *neighbourhood) {
  CaromOptimum optimum = measure(maze, &carom_solver_bfs, neighbourhood);
  if (optimum.moves > 0 && carom_maze_is_weighted(maze, neighbourhood))
    optimum.cost = measure(maze, &carom_solver_dijkstra, neighbourhood).cost;
  return optimum;
}
