#include "maze/import/interpret.h"

#include "base/language.h"
#include "maze/maze-text.h"

#include <string.h>

static const CaromLegendEntry *get_entry(const CaromSymbolTable *table, size_t index) {
  return &table->symbols[table->cells->data[index]];
}

static bool is_on_border(const CaromSymbolTable *table, size_t index) {
  size_t columns = (size_t)table->columns, column = index % columns;
  return index < columns || index + columns >= table->cells->len || column == 0 ||
         column == columns - 1;
}

static const CaromCell *get_given_start(const CaromSymbolTable *table,
                                        const CaromImportOptions *options) {
  return options->has_start ? &options->start : table->has_start ? &table->start : NULL;
}

/* Which symbols are what. The strings may be NULL. */
typedef struct {
  const char *walls, *opens, *starts, *goals;
} Convention;

static size_t count_cells(const CaromSymbolTable *table, const char *symbols) {
  size_t count = 0;
  for (unsigned i = 0; i < table->n_symbols; i++)
    count += carom_symbols_hold(symbols, table->symbols[i].symbol) ? table->symbols[i].count : 0;
  return count;
}

/* 0 if no usual wall symbol is there. */
static gunichar find_commonest_wall(const CaromSymbolTable *table) {
  CaromLegendEntry commonest = {0};
  for (unsigned i = 0; i < table->n_symbols; i++)
    if (carom_symbols_hold(CAROM_WALL_SYMBOLS, table->symbols[i].symbol) &&
        table->symbols[i].count > commonest.count)
      commonest = table->symbols[i];
  return commonest.symbol;
}

/* Which digit is wall */

static bool is_one(const CaromSymbolTable *table, size_t index) {
  return get_entry(table, index)->symbol == '1';
}

/* Whether a walk over 1s leads from the first 1 to the last. */
static bool ones_form_a_path(const CaromSymbolTable *table) {
  guint size = table->cells->len, columns = (guint)table->columns, first = 0, last = size - 1;
  while (first < size && !is_one(table, first))
    first++;
  if (first == size)
    return false;
  while (!is_one(table, last))
    last--;
  g_autofree bool *seen = g_new0(bool, size);
  g_autofree guint *stack = g_new(guint, size);
  size_t depth = 0;
  seen[stack[depth++] = first] = true;
  while (depth > 0) {
    guint at = stack[--depth];
    const guint neighbours[] = {at - columns, at + columns, at % columns > 0 ? at - 1 : size,
                                (at + 1) % columns > 0 ? at + 1 : size};
    for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++)
      if (neighbours[i] < size && !seen[neighbours[i]] && is_one(table, neighbours[i]))
        seen[stack[depth++] = neighbours[i]] = true;
  }
  return seen[last];
}

/* In many courses 1 is open. Such a maze has 0s on its border, and its 1s form the way through. */
static bool ones_may_be_open(const CaromSymbolTable *table) {
  size_t border = 0, zeros = 0;
  for (size_t i = 0; i < table->cells->len; i++)
    if (is_on_border(table, i)) {
      border++;
      zeros += get_entry(table, i)->symbol == '0';
    }
  return zeros > 0 &&
         ((is_one(table, 0) && is_one(table, table->cells->len - 1) && 10 * zeros > border) ||
          ones_form_a_path(table));
}

/* 0 if no start is given by number, or it is not on a 0 or a 1. */
static gunichar get_digit_under_start(const CaromSymbolTable *table,
                                      const CaromImportOptions *options) {
  const CaromCell *start = get_given_start(table, options);
  if (!start || start->row < 0 || start->row >= table->rows || start->column < 0 ||
      start->column >= table->columns)
    return 0;
  size_t index = (size_t)start->row * (size_t)table->columns + (size_t)start->column;
  gunichar symbol = get_entry(table, index)->symbol;
  return symbol == '0' || symbol == '1' ? symbol : 0;
}

/* Roles */

/* CAROM_N_ROLES if the convention does not have the symbol. */
static CaromRole find_role(const Convention *convention, gunichar symbol) {
  return carom_symbols_hold(convention->walls, symbol)    ? CAROM_ROLE_WALL
         : carom_symbols_hold(convention->starts, symbol) ? CAROM_ROLE_START
         : carom_symbols_hold(convention->goals, symbol)  ? CAROM_ROLE_GOAL
         : carom_symbols_hold(convention->opens, symbol)  ? CAROM_ROLE_OPEN
         : symbol == CAROM_SYMBOL_START_AND_GOAL          ? CAROM_ROLE_START_AND_GOAL
                                                          : CAROM_N_ROLES;
}

static CaromRole find_chosen_role(const GArray *legend, gunichar symbol, CaromRole otherwise) {
  for (guint i = 0; legend && i < legend->len; i++)
    if (g_array_index(legend, CaromLegendEntry, i).symbol == symbol)
      return g_array_index(legend, CaromLegendEntry, i).role;
  return otherwise;
}

/* Returns the first symbol that the convention does not have, or -1. Such symbols are open, but for
 * the first in a maze that would otherwise have no walls. */
static int apply(CaromSymbolTable *table, const Convention *convention,
                 const CaromImportOptions *options) {
  int unknown = -1;
  for (unsigned i = 0; i < table->n_symbols; i++) {
    CaromLegendEntry *entry = &table->symbols[i];
    CaromRole role = find_role(convention, entry->symbol);
    if (role == CAROM_N_ROLES) {
      bool wall = unknown < 0 && !options->walls && count_cells(table, convention->walls) == 0;
      role = wall ? CAROM_ROLE_WALL : CAROM_ROLE_OPEN;
      unknown = unknown < 0 ? (int)i : unknown;
    }
    entry->role = find_chosen_role(options->legend, entry->symbol, role);
  }
  return unknown;
}

static bool ask_about_symbol(const CaromSymbolTable *table, int symbol, GError **error) {
  const guint8 *cell = memchr(table->cells->data, symbol, table->cells->len);
  g_autofree char *name = carom_import_dup_symbol_name(table->symbols[symbol].symbol);
  return carom_fail_at_line(error, CAROM_ERROR_ASK,
                            table->lines[(cell - table->cells->data) / table->columns],
                            _("It is not clear whether %s is a wall or open."), name);
}

static bool assign_roles(CaromSymbolTable *table, const CaromImportOptions *options,
                         CaromImport *import, GError **error) {
  bool chosen = options->walls || options->legend, may_be_inverted = false;
  char wall[8] = "";
  g_unichar_to_utf8(find_commonest_wall(table), wall);
  Convention convention = {wall, CAROM_OPEN_SYMBOLS, CAROM_START_SYMBOLS, CAROM_GOAL_SYMBOLS};
  if (table->walls) {
    convention = (Convention){table->walls, table->opens};
  } else if (count_cells(table, "%") > 0 && count_cells(table, "P") > 0) {
    convention = (Convention){"%", " GO0123456789", "P", ".F"};
    carom_import_note(import, _("Read as a Pac-Man layout: the dots are the goals."));
  } else if (count_cells(table, "01") > count_cells(table, wall)) {
    gunichar under_start = get_digit_under_start(table, options);
    convention.walls = under_start == '1' ? "0" : "1";
    convention.opens = "01";
    may_be_inverted = !chosen && !under_start;
    if (!chosen && under_start)
      carom_import_note(import, _("The digit under the start is taken to be open."));
  }
  if (options->walls)
    convention.walls = options->walls;

  int unknown = apply(table, &convention, options);
  if (chosen || (unknown < 0 && !(may_be_inverted && ones_may_be_open(table))))
    return true;
  import->question = CAROM_ASK_WALLS;
  if (unknown >= 0)
    return ask_about_symbol(table, unknown, error);
  return carom_fail(error, CAROM_ERROR_ASK,
                    _("It is not clear whether the walls are the 1s or the 0s."));
}

static CaromMaze *make_maze(const CaromSymbolTable *table) {
  static const uint8_t tiles[CAROM_N_ROLES] = {[CAROM_ROLE_WALL] = CAROM_TILE_WALL,
                                               [CAROM_ROLE_GOAL] = CAROM_TILE_GOAL,
                                               [CAROM_ROLE_START_AND_GOAL] = CAROM_TILE_GOAL};
  CaromMaze *maze = carom_maze_new(table->rows, table->columns);
  for (size_t i = 0; i < table->cells->len; i++)
    maze->tiles[i] = tiles[get_entry(table, i)->role];
  return maze;
}

#define NONE SIZE_MAX

typedef struct {
  const CaromSymbolTable *table;
  CaromMaze *maze;
  size_t size, start;
} Ends;

static CaromCell get_cell(const Ends *ends, size_t index) {
  size_t columns = (size_t)ends->maze->columns;
  return (CaromCell){(int32_t)(index / columns), (int32_t)(index % columns)};
}

static CaromCellText format_cell(const Ends *ends, size_t index) {
  return carom_cell_format(get_cell(ends, index), false);
}

/* `line` is 0 for a cell from the options. */
static bool check_given(const CaromMaze *maze, CaromCell cell, bool is_start, unsigned line,
                        GError **error) {
  if (carom_maze_get_tile(maze, cell) != CAROM_TILE_WALL)
    return true;
  g_autofree char *cause =
      carom_maze_contains(maze, cell)
          ? g_strdup(is_start ? _("The start is on a wall.") : _("The goal is on a wall."))
          : g_strdup_printf(_("%s is outside the maze, which runs from (0, 0) to (%d, %d)."),
                            carom_cell_format(cell, false).text, maze->rows - 1, maze->columns - 1);
  return line ? carom_fail_at_line(error, CAROM_ERROR_INVALID, line, "%s", cause)
              : carom_fail(error, CAROM_ERROR_INVALID, "%s", cause);
}

static bool find_start(Ends *ends, const CaromImportOptions *options, GError **error) {
  const CaromSymbolTable *table = ends->table;
  const CaromCell *given = get_given_start(table, options);
  if (given) {
    ends->start = carom_maze_index(ends->maze, *given);
    return check_given(ends->maze, *given, true, options->has_start ? 0 : table->ends_line, error);
  }
  for (size_t i = 0; i < ends->size; i++) {
    CaromRole role = get_entry(table, i)->role;
    if (role != CAROM_ROLE_START && role != CAROM_ROLE_START_AND_GOAL)
      continue;
    if (ends->start != NONE)
      return carom_fail_at_line(error, CAROM_ERROR_INVALID, table->lines[get_cell(ends, i).row],
                                _("A maze can have only one start, but %s and %s are both marked."),
                                format_cell(ends, ends->start).text, format_cell(ends, i).text);
    ends->start = i;
  }
  return true;
}

static bool place_given_goals(Ends *ends, const CaromImportOptions *options, GError **error) {
  const GArray *listed = ends->table->goals;
  const CaromCell *goals = options->has_goal ? &options->goal
                           : listed          ? (CaromCell *)listed->data
                                             : NULL;
  size_t count = options->has_goal ? 1 : listed ? listed->len : 0;
  for (size_t i = 0; count > 0 && i < ends->size; i++)
    if (ends->maze->tiles[i] == CAROM_TILE_GOAL)
      ends->maze->tiles[i] = CAROM_TILE_OPEN;
  for (size_t i = 0; i < count; i++) {
    if (!check_given(ends->maze, goals[i], false, options->has_goal ? 0 : ends->table->ends_line,
                     error))
      return false;
    ends->maze->tiles[carom_maze_index(ends->maze, goals[i])] = CAROM_TILE_GOAL;
  }
  return true;
}

typedef struct {
  size_t count, first, last;
} Cells;

/* Never the start, unless goals are sought. */
static Cells find_cells(const Ends *ends, CaromTile tile, bool on_border) {
  Cells cells = {0, NONE, NONE};
  for (size_t i = 0; i < ends->size; i++)
    if (ends->maze->tiles[i] == tile && (i != ends->start || tile == CAROM_TILE_GOAL) &&
        (!on_border || is_on_border(ends->table, i))) {
      cells.first = cells.count++ == 0 ? i : cells.first;
      cells.last = i;
    }
  return cells;
}

/* One or two openings in the border are doors. The goal has first call on them. */
static size_t find_door(const Ends *ends, bool last) {
  Cells doors = find_cells(ends, CAROM_TILE_OPEN, true);
  return doors.count > 2 ? NONE : last ? doors.last : doors.first;
}

static char *place_goal(Ends *ends, size_t door) {
  Cells goals = find_cells(ends, CAROM_TILE_GOAL, false);
  if (goals.count > 1)
    return g_strdup_printf(ngettext("There is %u goal, the first at %s.",
                                    "There are %u goals, the first at %s.", goals.count),
                           (unsigned)goals.count, format_cell(ends, goals.first).text);
  if (goals.count == 1)
    return g_strdup_printf(_("The goal is at %s."), format_cell(ends, goals.first).text);
  size_t goal = door != NONE ? door : find_cells(ends, CAROM_TILE_OPEN, false).last;
  goal = goal != NONE ? goal : ends->start;
  if (goal == NONE)
    return NULL;
  ends->maze->tiles[goal] = CAROM_TILE_GOAL;
  return g_strdup_printf(door != NONE
                             ? _("No goal is marked: the opening in the border at %s is taken.")
                             : _("No goal is marked: the last open cell, %s, is taken."),
                         format_cell(ends, goal).text);
}

static char *place_start(Ends *ends, size_t door) {
  if (ends->start != NONE)
    return g_strdup_printf(_("The start is at %s."), format_cell(ends, ends->start).text);
  bool at_door = door != NONE && ends->maze->tiles[door] == CAROM_TILE_OPEN;
  size_t start = at_door ? door : find_cells(ends, CAROM_TILE_OPEN, false).first;
  ends->start = start != NONE ? start : find_cells(ends, CAROM_TILE_GOAL, false).first;
  return g_strdup_printf(at_door
                             ? _("No start is marked: the opening in the border at %s is taken.")
                             : _("No start is marked: the first open cell, %s, is taken."),
                         format_cell(ends, ends->start).text);
}

static bool place_ends(const CaromSymbolTable *table, const CaromImportOptions *options,
                       CaromMaze *maze, CaromImport *import, GError **error) {
  Ends ends = {table, maze, table->cells->len, NONE};
  if (!find_start(&ends, options, error) || !place_given_goals(&ends, options, error))
    return false;
  size_t first_door = find_door(&ends, false);
  char *about_goal = place_goal(&ends, find_door(&ends, true));
  if (!about_goal)
    return carom_fail(error, CAROM_ERROR_INVALID, _("Every cell of the maze is a wall."));
  g_ptr_array_add(import->report, place_start(&ends, first_door));
  g_ptr_array_add(import->report, about_goal);
  maze->start = get_cell(&ends, ends.start);
  return true;
}

static void report_walls(const CaromSymbolTable *table, CaromImport *import) {
  g_autoptr(GString) walls = g_string_new(NULL);
  for (unsigned i = 0; i < table->n_symbols; i++)
    if (table->symbols[i].role == CAROM_ROLE_WALL) {
      g_autofree char *name = carom_import_dup_symbol_name(table->symbols[i].symbol);
      g_string_append_printf(walls, "%s%s", walls->len > 0 ? " " : "", name);
    }
  if (walls->len > 0)
    carom_import_note(import, _("The maze is %d × %d (rows × columns), with %s for a wall."),
                      table->rows, table->columns, walls->str);
  else
    carom_import_note(import, _("The maze is %d × %d (rows × columns), with no walls."),
                      table->rows, table->columns);
}

bool carom_symbol_table_interpret(CaromSymbolTable *table, const CaromImportOptions *options,
                                  CaromImport *import, GError **error) {
  bool understood = assign_roles(table, options, import, error);
  g_array_append_vals(import->legend, table->symbols, table->n_symbols);
  if (!understood)
    return false;
  report_walls(table, import);
  g_autoptr(CaromMaze) maze = make_maze(table);
  if (!place_ends(table, options, maze, import, error))
    return false;
  import->maze = g_steal_pointer(&maze);
  return true;
}
