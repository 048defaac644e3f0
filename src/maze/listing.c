#include "maze/listing.h"

#include "base/language.h"
#include "maze/maze-text.h"

/* Every listing opens with these. */
static const CaromStatement move_tables[] = {
    {0, NULL, "int DR[] = {{dr}};", "MOVES = [{moves}]", "static int[] DR = {{dr}};"},
    {0, NULL, "int DC[] = {{dc}};", NULL, "static int[] DC = {{dc}};"},
};

static void clear_line(void *data) {
  g_free(((CaromListingLine *)data)->text);
}

static const char *get_text(const CaromStatement *statement, CaromListingLanguage language) {
  switch (language) {
  case CAROM_LISTING_PSEUDOCODE:
    return statement->pseudocode ? _(statement->pseudocode) : NULL;
  case CAROM_LISTING_PYTHON:
    return statement->python;
  case CAROM_LISTING_JAVA:
    return statement->java ? statement->java : statement->c;
  default:
    return statement->c;
  }
}

static void fill_in(GString *text, const char *field, int32_t value) {
  g_autofree char *digits = g_strdup_printf("%d", value);
  g_string_replace(text, field, digits, 0);
}

static char *fill_in_order(const char *pattern, CaromOrder order) {
  g_autoptr(GString) rows = g_string_new(NULL), columns = g_string_new(NULL);
  g_autoptr(GString) moves = g_string_new(NULL);
  for (unsigned place = 0; place < order.neighbourhood->count; place++) {
    CaromCell offset = carom_order_get_move(&order, place)->offset;
    const char *comma = place > 0 ? ", " : "";
    g_string_append_printf(rows, "%s%d", comma, offset.row);
    g_string_append_printf(columns, "%s%d", comma, offset.column);
    g_string_append_printf(moves, "%s%s", comma, carom_cell_format(offset, false).text);
  }
  g_autofree char *words = carom_order_dup_words(order);
  GString *text = g_string_new(pattern);
  g_string_replace(text, "{order}", words, 0);
  g_string_replace(text, "{dr}", rows->str, 0);
  g_string_replace(text, "{dc}", columns->str, 0);
  g_string_replace(text, "{moves}", moves->str, 0);
  fill_in(text, "{count}", (int32_t)order.neighbourhood->count);
  return g_string_free(text, false);
}

static void add_line(GArray *listing, CaromCodeLine code, CaromListingLanguage language,
                     CaromOrder order) {
  const char *text = get_text(code.statement, language);
  if (!text)
    return;
  CaromListingLine line = {fill_in_order(text, order), code.indent, code.statement->lit};
  g_array_append_val(listing, line);
}

GArray *carom_listing_new(const CaromSolver *solver, CaromListingLanguage language,
                          CaromOrder order) {
  GArray *listing = g_array_new(false, false, sizeof(CaromListingLine));
  g_array_set_clear_func(listing, clear_line);
  for (size_t i = 0; i < G_N_ELEMENTS(move_tables); i++)
    add_line(listing, (CaromCodeLine){0, &move_tables[i]}, language, order);
  for (const CaromCodeLine *code = solver->code.lines; code->statement; code++)
    add_line(listing, *code, language, order);
  return listing;
}

int carom_listing_find_line(const GArray *listing, CaromLine line) {
  for (guint i = 0; i < listing->len; i++)
    if (g_array_index(listing, CaromListingLine, i).lit & 1U << line)
      return (int)i;
  return -1;
}

const char *carom_listing_get_name(CaromListingLanguage language) {
  static const char *const names[] = {NULL, "C", "Java", "Python"};
  return language == CAROM_LISTING_PSEUDOCODE ? _("Pseudocode") : names[language];
}

/* The whole program. {rows} and {columns} stand for the size of the maze. */

static CaromSnippet before_maze = {
    [CAROM_LISTING_C] = "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n\n"
                        "enum { ROWS = {rows}, COLS = {columns} };\n"
                        "const char *maze[ROWS] = {\n",
    [CAROM_LISTING_JAVA] = "import java.util.*;\n\npublic class Maze {\n"
                           "static final int ROWS = {rows}, COLS = {columns};\n"
                           "static String[] maze = {\n",
    [CAROM_LISTING_PYTHON] =
        "import collections\nimport sys\n\nROWS, COLS = {rows}, {columns}\nmaze = [\n",
};

static CaromSnippet after_maze = {
    [CAROM_LISTING_C] =
        "};\n\n"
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
    [CAROM_LISTING_JAVA] =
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
    [CAROM_LISTING_PYTHON] =
        "]\npath = {}\nsys.setrecursionlimit(ROWS * COLS + 1000)\n\n"
        "def wall(r, c):\n"
        "    return not (0 <= r < ROWS and 0 <= c < COLS) or maze[r][c] == \"#\"\n\n"
        "def goal(r, c):\n"
        "    return not wall(r, c) and maze[r][c] in \"G$\"\n\n"
        "def show():\n"
        "    last = min(i for i in path if goal(*path[i]))\n"
        "    print(*(path[i] for i in range(1, last + 1)))\n\n",
};

static CaromSnippet before_main = {
    [CAROM_LISTING_C] = "\nint main(void) {\n",
    [CAROM_LISTING_JAVA] = "\npublic static void main(String[] args) {\n",
    [CAROM_LISTING_PYTHON] = "\n",
};

static CaromSnippet after_main = {
    [CAROM_LISTING_C] = "  return 0;\n}\n",
    [CAROM_LISTING_JAVA] = "}\n}\n",
    [CAROM_LISTING_PYTHON] = "",
};

char *carom_listing_dup_program(const CaromSolver *solver, CaromListingLanguage language,
                                CaromOrder order, const CaromMaze *maze) {
  g_assert(language != CAROM_LISTING_PSEUDOCODE);
  const int indent = language == CAROM_LISTING_PYTHON ? 4 : 2;
  GString *text = g_string_new(before_maze[language]);
  for (int32_t row = 0; row < maze->rows; row++) {
    g_string_append_printf(text, "%*s\"", indent, "");
    carom_maze_append_row(maze, row, text);
    g_string_append(text, "\",\n");
  }
  g_string_append(text, after_maze[language]);
  g_string_append(text, solver->code.declarations[language]);

  g_autoptr(GArray) listing = carom_listing_new(solver, language, order);
  for (guint i = 0; i < listing->len; i++) {
    const CaromListingLine *line = &g_array_index(listing, CaromListingLine, i);
    g_string_append_printf(text, "%*s%s\n", (int)line->indent * indent, "", line->text);
  }
  g_string_append(text, before_main[language]);
  g_string_append(text, solver->code.main[language]);
  g_string_append(text, after_main[language]);
  fill_in(text, "{rows}", maze->rows);
  fill_in(text, "{columns}", maze->columns);
  fill_in(text, "{row}", maze->start.row);
  fill_in(text, "{column}", maze->start.column);
  return g_string_free(text, false);
}
