#include "maze/solvers/queue-machine.h"
#include "maze/solvers/source.h"

/* When one wave is done, the queue holds just the next. */
static inline uint32_t take(CaromSearch *search) {
  CaromSearchStore *store = search->store;
  search->turning = store->wave == 0 && store->logged > 0;
  store->wave = (store->wave == 0 ? search->counts.size : store->wave) - 1;
  return ((uint32_t *)store->items)[store->head++];
}

static inline bool refuses(const CaromSearch *search, uint32_t index) {
  return search->flags[index] & (CAROM_CELL_WALL | CAROM_CELL_MARKED);
}

static inline void put(CaromSearch *search, uint32_t index) {
  ((uint32_t *)search->store->items)[search->store->tail++] = index;
}

static CaromSearchItem get_item(const CaromSearch *search, uint32_t index) {
  uint32_t cell = ((const uint32_t *)search->store->items)[search->store->head + index];
  return (CaromSearchItem){.cell = carom_search_locate(search, cell),
                           .depth = carom_search_get_distance(search, cell),
                           .trying = CAROM_N_DIRECTIONS};
}

static const CaromQueueRules rules = {take, refuses, put};

static void run(CaromSearch *search, uint32_t steps) {
  carom_queue_run(search, &rules, steps);
}

static const CaromMachine machine = {
    .item_size = sizeof(uint32_t),
    .run = run,
    .rules = &rules,
    .get_item = get_item,
    CAROM_QUEUE_MACHINE,
};

static const CaromStatement mark_start = {0, NULL, "mark[start.r][start.c] = 1;",
                                          "mark[start[0]][start[1]] = 1"};
static const CaromStatement seed = {CAROM_AT(SEED), N_("mark the start and queue it"),
                                    "queue[tail++] = start;", "queue = deque([start])",
                                    "queue.add(start);"};
static const CaromStatement while_queued = {CAROM_AT(WHILE), N_("while the queue is not empty:"),
                                            "while (head < tail) {",
                                            "while queue:", "while (!queue.isEmpty()) {"};
static const CaromStatement take_first = {CAROM_AT(TAKE), N_("take the first cell from the queue"),
                                          "Cell p = queue[head++];", "p = queue.popleft()",
                                          "Cell p = queue.remove();"};
static const CaromStatement skip = {
    CAROM_AT(PASS) | CAROM_AT(REFUSE), N_("if it is a wall or marked, skip it"),
    "if (wall(r, c) || mark[r][c] > 0) continue;", "if wall(r, c) or mark[r][c]: continue"};
static const CaromStatement mark = {0, NULL, "mark[r][c] = 1;", "mark[r][c] = 1"};
static const CaromStatement queue = {CAROM_AT(PUSH), N_("mark it and queue it"),
                                     "queue[tail++] = cell(r, c);", "queue.append((r, c))",
                                     "queue.add(cell(r, c));"};

static const CaromSource source[] = {
    {0, &carom_code_row_moves},
    {0, &carom_code_column_moves},
    {0, &carom_code_queue_function},
    {1, &mark_start},
    {1, &seed},
    {1, &while_queued},
    {2, &take_first},
    {2, &carom_code_goal_returns},
    {2, &carom_code_for_each_block},
    {3, &carom_code_neighbour},
    {3, &skip},
    {3, &mark},
    {3, &carom_code_keep_parent},
    {3, &queue},
    {2, &carom_code_end},
    {1, &carom_code_end},
    {1, &carom_code_give_up},
    {0, &carom_code_end},
    {0, NULL},
};

const CaromSolver carom_solver_bfs = {
    .id = "bfs",
    .name = N_("Breadth-first"),
    .summary = N_("Takes the nearest cells first, and finds a shortest path"),
    .frontier = CAROM_FRONTIER_QUEUE,
    .marks = true,
    .machine = &machine,
    .source = source,
};
