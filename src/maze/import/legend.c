#include "maze/import/legend.h"

#include "base/language.h"
#include "maze/maze-text.h"

#include <string.h>

/* Which symbols are what. The strings may be NULL. */
typedef struct {
  const char *walls, *opens, *starts, *goals;
} Convention;

char *carom_import_dup_symbol_name(gunichar symbol) {
  if (symbol == ' ')
    return g_strdup(C_("maze symbol", "blank"));
  if (!g_unichar_isgraph(symbol))
    return g_strdup_printf("U+%04X", symbol);
  char text[8] = "";
  g_unichar_to_utf8(symbol, text);
  return g_strdup_printf(C_("maze symbol", "“%s”"), text);
}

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
  return carom_legend_get_entry(table, index)->symbol == '1';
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
    if (carom_legend_is_on_border(table, i)) {
      border++;
      zeros += carom_legend_get_entry(table, i)->symbol == '0';
    }
  return zeros > 0 &&
         ((is_one(table, 0) && is_one(table, table->cells->len - 1) && 10 * zeros > border) ||
          ones_form_a_path(table));
}

/* 0 if no start is given by number, or it is not on a 0 or a 1. */
static gunichar get_digit_under_start(const CaromSymbolTable *table,
                                      const CaromImportOptions *options) {
  const CaromCell *start = carom_ends_get_given_start(table, options);
  if (!start || start->row < 0 || start->row >= table->rows || start->column < 0 ||
      start->column >= table->columns)
    return 0;
  size_t index = (size_t)start->row * (size_t)table->columns + (size_t)start->column;
  gunichar symbol = carom_legend_get_entry(table, index)->symbol;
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

bool carom_legend_assign(CaromSymbolTable *table, const CaromImportOptions *options,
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

CaromMaze *carom_legend_draw(const CaromSymbolTable *table) {
  static const uint8_t tiles[CAROM_N_ROLES] = {[CAROM_ROLE_WALL] = CAROM_TILE_WALL,
                                               [CAROM_ROLE_GOAL] = CAROM_TILE_GOAL,
                                               [CAROM_ROLE_START_AND_GOAL] = CAROM_TILE_GOAL};
  CaromMaze *maze = carom_maze_new(table->rows, table->columns);
  for (size_t i = 0; i < table->cells->len; i++)
    maze->tiles[i] = tiles[carom_legend_get_entry(table, i)->role];
  return maze;
}
