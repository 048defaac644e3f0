#include "maze/maze-text.h"

#include "base/language.h"

typedef struct {
  const char *comment;
  const char *open, *close, *end; /* of a list, and of a statement */
  /* What stands before each "="; a "*" is the number of rows or goals, and a "?" of columns. */
  const char *maze, *start, *goals;
} Syntax;

static const Syntax syntaxes[] = {
    [CAROM_MAZE_TEXT_C] = {"//", "{", "}", ";", "int maze[*][?]", "int maze_start[2]",
                           "int maze_goals[*][2]"},
    [CAROM_MAZE_TEXT_JAVA] = {"//", "{", "}", ";", "int[][] maze", "int[] mazeStart",
                              "int[][] mazeGoals"},
    [CAROM_MAZE_TEXT_PYTHON] = {"#", "[", "]", "", "maze", "maze_start", "maze_goals"},
};

void carom_maze_append_row(const CaromMaze *maze, int32_t row, GString *text) {
  static const char symbols[] = {[CAROM_TILE_OPEN] = CAROM_SYMBOL_OPEN,
                                 [CAROM_TILE_WALL] = CAROM_SYMBOL_WALL,
                                 [CAROM_TILE_GOAL] = CAROM_SYMBOL_GOAL};
  for (CaromCell cell = {row, 0}; cell.column < maze->columns; cell.column++) {
    CaromTile tile = carom_maze_get_tile(maze, cell);
    char symbol = symbols[tile];
    if (tile == CAROM_TILE_OPEN && carom_maze_get_cost(maze, cell) > 1)
      symbol = (char)('0' + carom_maze_get_cost(maze, cell));
    if (carom_cell_equal(cell, maze->start))
      symbol = tile == CAROM_TILE_GOAL ? CAROM_SYMBOL_START_AND_GOAL : CAROM_SYMBOL_START;
    g_string_append_c(text, symbol);
  }
}

static void declare(GString *text, const char *declaration, int32_t rows, int32_t columns) {
  for (const char *c = declaration; *c; c++)
    if (*c == '*' || *c == '?')
      g_string_append_printf(text, "%d", *c == '*' ? rows : columns);
    else
      g_string_append_c(text, *c);
  g_string_append(text, " = ");
}

static void append_cell(GString *text, const Syntax *syntax, CaromCell cell) {
  g_string_append_printf(text, "%s%d, %d%s", syntax->open, cell.row, cell.column, syntax->close);
}

static void append_source(const CaromMaze *maze, const Syntax *syntax, GString *text) {
  g_autoptr(GString) goals = g_string_new(NULL);
  int32_t n_goals = 0;
  g_string_append_printf(text, "%s %s\n", syntax->comment,
                         _("1 is a wall and 0 is open. A cell is (row, column), counted from 0."));
  if (maze->has_costs)
    g_string_append_printf(text, "%s %s\n", syntax->comment,
                           _("2 to 9 is an open cell that costs so much to enter."));
  declare(text, syntax->maze, maze->rows, maze->columns);
  g_string_append_printf(text, "%s\n", syntax->open);
  for (CaromCell cell = {0, 0}; cell.row < maze->rows; cell.row++) {
    g_string_append_printf(text, "    %s", syntax->open);
    for (cell.column = 0; cell.column < maze->columns; cell.column++) {
      CaromTile tile = carom_maze_get_tile(maze, cell);
      g_string_append(text, cell.column > 0 ? ", " : "");
      const unsigned cost = carom_maze_get_cost(maze, cell);
      g_string_append_c(text, (char)('0' + (cost > 1 ? cost : tile == CAROM_TILE_WALL)));
      if (tile == CAROM_TILE_GOAL) {
        g_string_append(goals, n_goals++ > 0 ? ", " : "");
        append_cell(goals, syntax, cell);
      }
    }
    g_string_append_printf(text, "%s,\n", syntax->close);
  }
  g_string_append_printf(text, "%s%s\n", syntax->close, syntax->end);
  declare(text, syntax->start, 0, 0);
  append_cell(text, syntax, maze->start);
  g_string_append_printf(text, "%s\n", syntax->end);
  declare(text, syntax->goals, n_goals, 0);
  g_string_append_printf(text, "%s%s%s%s\n", syntax->open, goals->str, syntax->close, syntax->end);
}

char *carom_maze_dup_text(const CaromMaze *maze, CaromMazeTextStyle style) {
  GString *text = g_string_new(NULL);
  if (style == CAROM_MAZE_TEXT_CHARACTERS) {
    for (int32_t row = 0; row < maze->rows; row++) {
      carom_maze_append_row(maze, row, text);
      g_string_append_c(text, '\n');
    }
  } else {
    append_source(maze, &syntaxes[style], text);
  }
  return g_string_free(text, FALSE);
}
