/* A*: the frontier is an open list, kept as a binary heap. A cell that is reached by a cheaper way
 * goes in again, as the newest, and its old entry is dropped when it comes up. */
#include "base/language.h"
#include "base/number.h"
#include "maze/solvers/frontier.h"

#include <math.h>
#include <stdlib.h>

/* The same costs, added in another order, may differ by rounding. */
#define COST_TOLERANCE 1e-7

typedef struct {
  double f;
  float h;
  uint32_t serial, index;
} Entry;

/* Lowers each estimate to a neighbour's plus the move between them. `sign` is 1 to sweep from the
 * top left and -1 from the bottom right; the neighbours are those that the sweep has passed. */
static void sweep(const CaromSearch *search, float *h, int32_t sign) {
  const CaromNeighbourhood *neighbourhood = search->order.neighbourhood;
  const int32_t rows = search->maze->rows, columns = search->maze->columns;
  const float across = (float)neighbourhood->moves[CAROM_RIGHT].cost;
  for (int32_t i = 0; i < rows; i++) {
    float *row = h + carom_search_get_index(search, (CaromCell){sign > 0 ? i : rows - 1 - i, 0});
    for (unsigned direction = 0; direction < neighbourhood->count; direction++) {
      const CaromMove *move = &neighbourhood->moves[direction];
      const float *from = row - (ptrdiff_t)sign * search->stride + move->offset.column;
      const float cost = (float)move->cost;
      for (int32_t column = 0; move->offset.row == -sign && column < columns; column++)
        row[column] = MIN(row[column], from[column] + cost);
    }
    float *at = sign > 0 ? row : row + columns - 1, least = *at;
    for (int32_t column = 0; column < columns; column++, at += sign, least += across)
      *at = least = MIN(least, *at);
  }
}

/* h is the cost to the nearest goal if there were no walls and every cell cost 1: with four moves,
 * the Manhattan distance. Two sweeps find it, however many goals there are. */
static void prepare(CaromSearch *search) {
  CaromSearchShared *shared = search->store->shared;
  size_t cells = carom_search_count_cells(search);
  float *h = shared->estimates = g_new(float, cells);
  shared->costs = g_new(double, cells);
  for (size_t i = 0; i < cells; i++)
    h[i] = search->flags[i] & CAROM_CELL_GOAL ? 0 : 2 * CAROM_MAZE_MAX_SIDE;
  sweep(search, h, 1);
  sweep(search, h, -1);
}

/* Of the way into a cell by that move, from a cell that has been taken. */
static inline double get_cost_by(const CaromSearch *search, uint32_t index, unsigned direction) {
  const CaromSearchStore *store = search->store;
  double cost = search->order.neighbourhood->moves[direction].cost;
  if (search->maze->has_costs)
    cost *= carom_maze_get_cost(search->maze, carom_search_locate(search, index));
  return store->shared->costs[index + store->back_offsets[direction]] + cost;
}

/* g, of a cell that has been reached. */
static inline double get_cost(const CaromSearch *search, uint32_t index) {
  if (index == search->store->start)
    return 0;
  return get_cost_by(search, index, search->flags[index] & CAROM_CELL_FROM);
}

static inline bool comes_before(const Entry *a, const Entry *b) {
  if (a->f != b->f)
    return a->f < b->f;
  return a->h != b->h ? a->h < b->h : a->serial < b->serial;
}

static int compare_entries(const void *a, const void *b) {
  return comes_before(b, a) - comes_before(a, b);
}

/* Drops the stale entries. A sorted array is still a heap, so the search goes on as it would. */
static void sort_heap(const CaromSearch *search) {
  CaromSearchStore *store = search->store;
  Entry *heap = store->items;
  uint32_t kept = 0;
  for (const Entry *entry = heap; entry < heap + store->tail; entry++)
    if (search->flags[entry->index] & CAROM_CELL_WAITING &&
        entry->f == get_cost(search, entry->index) + entry->h)
      heap[kept++] = *entry;
  store->tail = kept;
  qsort(heap, kept, sizeof *heap, compare_entries);
  store->sorted = true;
}

static uint32_t pop(CaromSearchStore *store) {
  Entry *heap = store->items;
  uint32_t best = heap[0].index, hole = 0;
  const Entry last = heap[--store->tail];
  for (uint32_t child = 1; child < store->tail; child = 2 * hole + 1) {
    if (child + 1 < store->tail && comes_before(&heap[child + 1], &heap[child]))
      child++;
    if (comes_before(&last, &heap[child]))
      break;
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = last;
  store->sorted = false;
  return best;
}

static uint32_t take(CaromSearch *search) {
  CaromSearchStore *store = search->store;
  /* In an open room, stale entries would pile up by the million. */
  if (store->tail > 4 * search->counts.size)
    sort_heap(search);
  /* A stale entry comes up after the one that replaced it, so its cell has been taken. */
  uint32_t index = pop(store);
  while (!(search->flags[index] & CAROM_CELL_WAITING))
    index = pop(store);
  store->shared->costs[index] = get_cost(search, index);
  /* It turns when it gives up the way that it was following. */
  search->turning = index != store->start && carom_search_go_back(search, index) != store->here;
  return index;
}

static inline bool refuses(const CaromSearch *search, uint32_t index, unsigned direction) {
  if (search->flags[index] & CAROM_CELL_WAITING)
    return get_cost_by(search, index, direction) > get_cost(search, index) - COST_TOLERANCE;
  return search->flags[index] & CAROM_CELL_MARKED;
}

static void put(CaromSearch *search, uint32_t index) {
  CaromSearchStore *store = search->store;
  const float h = store->shared->estimates[index];
  const Entry entry = {get_cost(search, index) + h, h, store->n_puts++, index};
  Entry *heap = store->items;
  uint32_t hole = store->tail++;
  for (; hole > 0 && comes_before(&entry, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = entry;
  store->sorted = false;
}

static CaromSearchItem make_item(const CaromSearch *search, uint32_t index) {
  return (CaromSearchItem){.cell = carom_search_locate(search, index),
                           .depth = carom_search_get_distance(search, index),
                           .cost = get_cost(search, index),
                           .estimate = search->store->shared->estimates[index],
                           .trying = CAROM_NO_DIRECTION};
}

static CaromSearchItem get_item(const CaromSearch *search, uint32_t index) {
  if (!search->store->sorted)
    sort_heap(search);
  return make_item(search, ((const Entry *)search->store->items)[index].index);
}

/* Narration */

typedef struct {
  CaromNumberText g, h, f;
} Figures;

/* Whole, or else to two decimals. */
static CaromNumberText format_cost(double cost) {
  CaromNumberText result;
  g_ascii_formatd(result.text, sizeof result.text, cost == floor(cost) ? "%.0f" : "%.2f", cost);
  return result;
}

static Figures format_item(CaromSearchItem item) {
  return (Figures){format_cost(item.cost), format_cost(item.estimate),
                   format_cost(item.cost + item.estimate)};
}

static char *dup_take(const CaromSearch *search, const char *cell) {
  Figures item = format_item(make_item(search, search->store->here));
  return g_strdup_printf(_("Take %s, which has the least f: %s + %s = %s."), cell, item.g.text,
                         item.h.text, item.f.text);
}

static CaromNarration describe_put(const CaromLineContext *line) {
  Figures item = format_item(make_item(line->search, line->search->store->probe));
  return carom_narration_make(
      g_strdup_printf(_("%s goes into the open list, with f = %s + %s = %s."), line->subject.text,
                      item.g.text, item.h.text, item.f.text),
      _("g is the moves from the start; h is the moves to a goal if there were no walls."));
}

static char *dup_item_state(CaromSearchItem item) {
  Figures figures = format_item(item);
  return g_strdup_printf("g %s + h %s = f %s", figures.g.text, figures.h.text, figures.f.text);
}

static char *dup_not_next(const CaromSearch *search, uint32_t index, const char *cell) {
  CaromSearchItem item = get_item(search, index), best = get_item(search, 0);
  Figures own = format_item(item), least = format_item(best);
  if (item.cost + item.estimate > best.cost + best.estimate)
    return g_strdup_printf(_("%s has f = %s, and another cell has f = %s."), cell, own.f.text,
                           least.f.text);
  if (item.estimate > best.estimate)
    return g_strdup_printf(_("%s ties on f but has h = %s, and another cell has h = %s."), cell,
                           own.h.text, least.h.text);
  return g_strdup_printf(_("%s ties on f and h, and another cell has waited longer."), cell);
}

static void run(CaromSearch *search, uint32_t steps);

static const CaromFrontier frontier = {
    {.item_size = sizeof(Entry),
     .prepare = prepare,
     .run = run,
     .get_item = get_item,
     CAROM_FRONTIER_ALGORITHM},
    .take = take,
    .refuses = refuses,
    .put = put,
    .dup_take = dup_take,
    .describe_put = describe_put,
    .dup_item_state = dup_item_state,
    .dup_not_next = dup_not_next,
    .why_taken = N_("It has the least f. Ties go to the least h, then to the oldest."),
    .added = N_("Put in the open list: %s."),
    .marked = N_("%s has been reached already, by a way at least as short."),
};

static void run(CaromSearch *search, uint32_t steps) {
  carom_frontier_run(search, &frontier, steps);
}

/* Code */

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
static const CaromStatement add_cost = {0, NULL, "int d = g[p.r][p.c] + 1;", "d = g[p] + 1"};
static const CaromStatement skip = {
    CAROM_AT(PASS) | CAROM_AT(REFUSE), N_("skip a wall, or a way that is no shorter"),
    "if (wall(r, c) || d >= g[r][c]) continue;", "if wall(r, c) or d >= g[r, c]: continue"};
static const CaromStatement improve = {0, NULL, "g[r][c] = d;", "g[r, c] = d"};
static const CaromStatement open_cell = {
    CAROM_AT(PUSH), N_("set its g and put it in the open list"), "put(cell(r, c), d + h(r, c));",
    "put((r, c), d + h(r, c))"};

static const CaromCodeLine code[] = {
    {0, &carom_code_loop_function},
    {1, &zero},
    {1, &seed},
    {1, &while_open},
    {2, &take_best},
    {2, &carom_code_goal_returns},
    {2, &add_cost},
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

static CaromSnippet declarations = {
    [CAROM_LISTING_C] =
        "int g[ROWS][COLS], f[ROWS][COLS], waiting;\n"
        "Cell open_list[ROWS * COLS], parent[ROWS][COLS], NONE = {-1, -1};\n"
        "int h(int r, int c) {\n"
        "  int least = ROWS + COLS;\n"
        "  for (int y = 0; y < ROWS; y++)\n"
        "    for (int x = 0; x < COLS; x++)\n"
        "      if (goal(y, x) && abs(y - r) + abs(x - c) < least)\n"
        "        least = abs(y - r) + abs(x - c);\n"
        "  return least;\n}\n"
        "Cell take(int i) {\n"
        "  Cell p = open_list[i];\n"
        "  for (waiting--; i < waiting; i++) open_list[i] = open_list[i + 1];\n"
        "  return p;\n}\n"
        "void put(Cell p, int total) {\n"
        "  for (int i = 0; i < waiting; i++)\n"
        "    if (open_list[i].r == p.r && open_list[i].c == p.c) take(i);\n"
        "  f[p.r][p.c] = total;\n"
        "  open_list[waiting++] = p;\n}\n"
        "Cell take_best(void) {\n"
        "  int best = 0;\n"
        "  for (int i = 1; i < waiting; i++) {\n"
        "    Cell a = open_list[i], b = open_list[best];\n"
        "    int more = f[a.r][a.c] - f[b.r][b.c];\n"
        "    if (more < 0 || (more == 0 && g[a.r][a.c] > g[b.r][b.c])) best = i;\n  }\n"
        "  return take(best);\n}\n\n",
    [CAROM_LISTING_JAVA] =
        "static int[][] g = new int[ROWS][COLS];\n"
        "static Cell[][] parent = new Cell[ROWS][COLS];\n"
        "static List<Cell> open = new ArrayList<>();\n"
        "static int h(int r, int c) {\n"
        "  int least = ROWS + COLS;\n"
        "  for (int y = 0; y < ROWS; y++)\n"
        "    for (int x = 0; x < COLS; x++)\n"
        "      if (goal(y, x)) least = Math.min(least, Math.abs(y - r) + Math.abs(x - c));\n"
        "  return least;\n}\n"
        "static void put(Cell p, int total) {\n"
        "  open.removeIf(q -> q.r == p.r && q.c == p.c);\n"
        "  p.f = total;\n"
        "  open.add(p);\n}\n"
        "static Cell takeBest() {\n"
        "  Cell best = open.get(0);\n"
        "  for (Cell p : open)\n"
        "    if (p.f < best.f || (p.f == best.f && g[p.r][p.c] > g[best.r][best.c]))\n"
        "      best = p;\n"
        "  open.remove(best);\n"
        "  return best;\n}\n\n",
    [CAROM_LISTING_PYTHON] =
        "goals = [(r, c) for r in range(ROWS) for c in range(COLS) if goal(r, c)]\n"
        "g = collections.defaultdict(lambda: ROWS * COLS)\n"
        "parent = {}\nopen_list = {}\n\n"
        "def h(r, c):\n"
        "    return min(abs(y - r) + abs(x - c) for y, x in goals)\n\n"
        "def put(p, f):\n"
        "    open_list.pop(p, None)\n"
        "    open_list[p] = (f, h(*p))\n\n"
        "def take_best():\n"
        "    best = min(open_list, key=open_list.get)\n"
        "    del open_list[best]\n"
        "    return best\n\n",
};

static CaromSnippet main_code = {
    [CAROM_LISTING_C] =
        "  for (int i = 0; i < ROWS * COLS; i++) g[i / COLS][i % COLS] = ROWS * COLS;\n" CAROM_FRONTIER_MAIN_C,
    [CAROM_LISTING_JAVA] =
        "  for (int[] row : g) Arrays.fill(row, ROWS * COLS);\n" CAROM_FRONTIER_MAIN_JAVA,
    [CAROM_LISTING_PYTHON] = CAROM_FRONTIER_MAIN_PYTHON,
};

const CaromSolver carom_solver_astar = {
    .id = "astar",
    .name = N_("A* search"),
    .summary = N_("Takes the most promising cell first, and finds a shortest path"),
    .container = N_("Open list"),
    .marks = true,
    .algorithm = &frontier.algorithm,
    .narrator = &carom_frontier_narrator,
    .code = {code, declarations, main_code},
};
