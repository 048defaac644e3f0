/* The start and the goals of a maze that was brought in. Cells go by their index here. */
#include "maze/import/legend.h"

#include "base/language.h"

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

const CaromCell *carom_ends_get_given_start(const CaromSymbolTable *table,
                                            const CaromImportOptions *options) {
  return options->has_start ? &options->start : table->has_start ? &table->start : NULL;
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
  const CaromCell *given = carom_ends_get_given_start(table, options);
  if (given) {
    ends->start = carom_maze_index(ends->maze, *given);
    return check_given(ends->maze, *given, true, options->has_start ? 0 : table->ends_line, error);
  }
  for (size_t i = 0; i < ends->size; i++) {
    CaromRole role = carom_legend_get_entry(table, i)->role;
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
        (!on_border || carom_legend_is_on_border(ends->table, i))) {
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

bool carom_ends_place(const CaromSymbolTable *table, const CaromImportOptions *options,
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
