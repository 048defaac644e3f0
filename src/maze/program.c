/* Wraps a listing in the rest of a program: the maze, the helpers that it calls, and main. */
#include "maze/maze-text.h"
#include "maze/solvers/solver.h"

#define N_FRONTIERS (CAROM_FRONTIER_OPEN_LIST + 1)

/* {rows}, {columns}, {row} and {column} stand for the maze's size and its start. */
typedef struct {
  const char *opening, *basics;
  const char *helpers[N_FRONTIERS];
  const char *main_opening, *main_one, *main_all, *main_queue, *closing;
  const char *reset; /* makes every g large; may be NULL */
  int indent;        /* columns for each level */
} Frame;

static const Frame c_frame = {
    .opening = "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n\n"
               "enum { ROWS = {rows}, COLS = {columns} };\n"
               "const char *maze[ROWS] = {\n",
    .basics = "};\n\n"
              "typedef struct { int r, c; } Cell;\n"
              "Cell cell(int r, int c) { return (Cell){r, c}; }\n"
              "bool wall(int r, int c) {\n"
              "  return r < 0 || r >= ROWS || c < 0 || c >= COLS || maze[r][c] == '#';\n}\n"
              "bool goal(int r, int c) {\n"
              "  return !wall(r, c) && (maze[r][c] == 'G' || maze[r][c] == '$');\n}\n\n"
              "Cell path[ROWS * COLS + 1000000];\n"
              "void show(void) {\n"
              "  for (int i = 1; i == 1 || !goal(path[i - 1].r, path[i - 1].c); i++)\n"
              "    printf(\"(%d, %d) \", path[i].r, path[i].c);\n"
              "  printf(\"\\n\");\n}\n\n",
    .helpers = {"int mark[ROWS][COLS];\n\n",
                "int mark[ROWS][COLS], head, tail;\n"
                "Cell queue[ROWS * COLS], parent[ROWS][COLS], NONE = {-1, -1};\n\n",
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
                "  return take(best);\n}\n\n"},
    .main_opening = "\nint main(void) {\n",
    .main_one = "  if (search({row}, {column}, 1)) show();\n",
    .main_all = "  search({row}, {column}, 1);\n",
    .main_queue =
        "  Cell end = search(cell({row}, {column}));\n"
        "  if (end.r < 0) return 0;\n"
        "  int n = 1;\n"
        "  for (Cell p = end; p.r != {row} || p.c != {column}; p = parent[p.r][p.c]) n++;\n"
        "  for (Cell p = end; n > 0; p = parent[p.r][p.c]) path[n--] = p;\n"
        "  show();\n",
    .reset = "  for (int i = 0; i < ROWS * COLS; i++) g[i / COLS][i % COLS] = ROWS * COLS;\n",
    .closing = "  return 0;\n}\n",
    .indent = 2,
};

static const Frame java_frame = {
    .opening = "import java.util.*;\n\npublic class Maze {\n"
               "static final int ROWS = {rows}, COLS = {columns};\n"
               "static String[] maze = {\n",
    .basics =
        "};\n\n"
        "static class Cell { int r, c, f; }\n"
        "static Cell cell(int r, int c) { Cell p = new Cell(); p.r = r; p.c = c; return p; }\n"
        "static boolean wall(int r, int c) {\n"
        "  return r < 0 || r >= ROWS || c < 0 || c >= COLS || maze[r].charAt(c) == '#';\n}\n"
        "static boolean goal(int r, int c) {\n"
        "  return !wall(r, c) && \"G$\".indexOf(maze[r].charAt(c)) >= 0;\n}\n\n"
        "static Cell[] path = new Cell[ROWS * COLS + 1000000];\n"
        "static void show() {\n"
        "  for (int i = 1; i == 1 || !goal(path[i - 1].r, path[i - 1].c); i++)\n"
        "    System.out.print(\"(\" + path[i].r + \", \" + path[i].c + \") \");\n"
        "  System.out.println();\n}\n\n",
    .helpers =
        {"static int[][] mark = new int[ROWS][COLS];\n\n",
         "static int[][] mark = new int[ROWS][COLS];\n"
         "static Cell[][] parent = new Cell[ROWS][COLS];\n"
         "static Queue<Cell> queue = new ArrayDeque<>();\n\n",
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
         "  return best;\n}\n\n"},
    .main_opening = "\npublic static void main(String[] args) {\n",
    .main_one = "  if (search({row}, {column}, 1)) show();\n",
    .main_all = "  search({row}, {column}, 1);\n",
    .main_queue = "  Cell end = search(cell({row}, {column}));\n"
                  "  int n = 0;\n"
                  "  for (Cell p = end; p != null; p = parent[p.r][p.c]) n++;\n"
                  "  for (Cell p = end; p != null; p = parent[p.r][p.c]) path[n--] = p;\n"
                  "  if (end != null) show();\n",
    .reset = "  for (int[] row : g) Arrays.fill(row, ROWS * COLS);\n",
    .closing = "}\n}\n",
    .indent = 2,
};

static const Frame python_frame = {
    .opening = "import collections\nimport sys\n\nROWS, COLS = {rows}, {columns}\nmaze = [\n",
    .basics = "]\npath = {}\nsys.setrecursionlimit(ROWS * COLS + 1000)\n\n"
              "def wall(r, c):\n"
              "    return not (0 <= r < ROWS and 0 <= c < COLS) or maze[r][c] == \"#\"\n\n"
              "def goal(r, c):\n"
              "    return not wall(r, c) and maze[r][c] in \"G$\"\n\n"
              "def show():\n"
              "    last = min(i for i in path if goal(*path[i]))\n"
              "    print(*(path[i] for i in range(1, last + 1)))\n\n",
    .helpers = {"mark = [[0] * COLS for _ in maze]\n",
                "deque = collections.deque\nmark = [[0] * COLS for _ in maze]\nparent = {}\n",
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
                "    return best\n\n"},
    .main_opening = "\n",
    .main_one = "if search({row}, {column}, 1):\n    show()\n",
    .main_all = "search({row}, {column}, 1)\n",
    .main_queue = "way = [search(({row}, {column}))]\n"
                  "while way[-1] in parent:\n"
                  "    way.append(parent[way[-1]])\n"
                  "if way[0]:\n"
                  "    path = dict(enumerate(reversed(way), 1))\n"
                  "    show()\n",
    .closing = "",
    .indent = 4,
};

static void append_main(GString *text, const Frame *frame, const CaromSolver *solver) {
  g_string_append(text, frame->main_opening);
  if (solver->frontier == CAROM_FRONTIER_OPEN_LIST && frame->reset)
    g_string_append(text, frame->reset);
  if (!solver->backtracks)
    g_string_append(text, frame->main_queue);
  else
    g_string_append(text, solver->all_paths ? frame->main_all : frame->main_one);
  g_string_append(text, frame->closing);
}

static void fill_in(GString *text, const char *name, int32_t value) {
  g_autofree char *digits = g_strdup_printf("%d", value);
  g_string_replace(text, name, digits, 0);
}

char *carom_listing_dup_program(const CaromSolver *solver, CaromListingLanguage language,
                                CaromOrder order, const CaromMaze *maze) {
  static const Frame *const frames[] = {NULL, &c_frame, &java_frame, &python_frame};
  g_assert(language != CAROM_LISTING_PSEUDOCODE);
  const Frame *frame = frames[language];
  GString *text = g_string_new(frame->opening);
  for (int32_t row = 0; row < maze->rows; row++) {
    g_string_append_printf(text, "%*s\"", frame->indent, "");
    carom_maze_append_row(maze, row, text);
    g_string_append(text, "\",\n");
  }
  g_string_append(text, frame->basics);
  g_string_append(text, frame->helpers[solver->frontier]);

  g_autoptr(GArray) listing = carom_listing_new(solver, language, order);
  for (guint i = 0; i < listing->len; i++) {
    const CaromListingLine *line = &g_array_index(listing, CaromListingLine, i);
    g_string_append_printf(text, "%*s%s\n", (int)line->indent * frame->indent, "", line->text);
  }
  append_main(text, frame, solver);
  fill_in(text, "{rows}", maze->rows);
  fill_in(text, "{columns}", maze->columns);
  fill_in(text, "{row}", maze->start.row);
  fill_in(text, "{column}", maze->start.column);
  return g_string_free(text, false);
}
