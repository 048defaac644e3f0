/* Breadth-first search: the frontier is a queue. */
#include "base/language.h"
#include "maze/solvers/frontier.h"

/* When the cells at one distance are done, the queue holds just those at the next. */
static inline uint32_t take(CaromSearch *search) {
  CaromSearchStore *store = search->store;
  search->turning = store->level_left == 0 && store->logged > 0;
  store->level_left = (store->level_left == 0 ? search->counts.size : store->level_left) - 1;
  return ((uint32_t *)store->items)[store->head++];
}

static inline bool refuses(const CaromSearch *search, uint32_t index,
                           unsigned direction G_GNUC_UNUSED) {
  return search->flags[index] & CAROM_CELL_MARKED;
}

static inline void put(CaromSearch *search, uint32_t index) {
  ((uint32_t *)search->store->items)[search->store->tail++] = index;
}

static CaromSearchItem get_item(const CaromSearch *search, uint32_t index) {
  uint32_t cell = ((const uint32_t *)search->store->items)[search->store->head + index];
  return (CaromSearchItem){.cell = carom_search_locate(search, cell),
                           .depth = carom_search_get_distance(search, cell),
                           .trying = CAROM_NO_DIRECTION};
}

/* Narration */

static char *dup_take(const CaromSearch *search, const char *cell) {
  return g_strdup_printf(_("Take %s, at distance %u, from the front of the queue."), cell,
                         carom_search_get_cell_counts(search, search->cell).depth);
}

static CaromNarration describe_put(const CaromLineContext *line) {
  return carom_narration_make(
      g_strdup_printf(_("%s joins the back of the queue."), line->subject.text),
      _("It is marked now, so that it cannot be queued twice."));
}

static char *dup_item_state(CaromSearchItem item) {
  return g_strdup_printf(_("distance %u"), item.depth);
}

static char *dup_not_next(const CaromSearch *search G_GNUC_UNUSED, uint32_t index,
                          const char *cell) {
  return g_strdup_printf(_("%s is number %u in the queue, and cells leave from the front."), cell,
                         index + 1);
}

static void run(CaromSearch *search, uint32_t steps);

static const CaromFrontier frontier = {
    {.item_size = sizeof(uint32_t), .run = run, .get_item = get_item, CAROM_FRONTIER_ALGORITHM},
    .take = take,
    .refuses = refuses,
    .put = put,
    .dup_take = dup_take,
    .describe_put = describe_put,
    .dup_item_state = dup_item_state,
    .dup_not_next = dup_not_next,
    .why_taken = N_("It has waited longest: first in, first out."),
    .added = N_("Marked and added to the back of the queue: %s."),
    .marked = N_("%s is marked already."),
};

static void run(CaromSearch *search, uint32_t steps) {
  carom_frontier_run(search, &frontier, steps);
}

/* Code */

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

static const CaromCodeLine code[] = {
    {0, &carom_code_loop_function},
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

static CaromSnippet declarations = {
    [CAROM_LISTING_C] = "int mark[ROWS][COLS], head, tail;\n"
                        "Cell queue[ROWS * COLS], parent[ROWS][COLS], NONE = {-1, -1};\n\n",
    [CAROM_LISTING_JAVA] = "static int[][] mark = new int[ROWS][COLS];\n"
                           "static Cell[][] parent = new Cell[ROWS][COLS];\n"
                           "static Queue<Cell> queue = new ArrayDeque<>();\n\n",
    [CAROM_LISTING_PYTHON] =
        "deque = collections.deque\nmark = [[0] * COLS for _ in maze]\nparent = {}\n",
};

static CaromSnippet main_code = {
    [CAROM_LISTING_C] = CAROM_FRONTIER_MAIN_C,
    [CAROM_LISTING_JAVA] = CAROM_FRONTIER_MAIN_JAVA,
    [CAROM_LISTING_PYTHON] = CAROM_FRONTIER_MAIN_PYTHON,
};

const CaromSolver carom_solver_bfs = {
    .id = "bfs",
    .name = N_("Breadth-first"),
    .summary = N_("Takes the nearest cells first, and finds a shortest path"),
    .container = N_("Queue"),
    .marks = true,
    .algorithm = &frontier.algorithm,
    .narrator = &carom_frontier_narrator,
    .code = {code, declarations, main_code},
};
