#include "maze/import/best-guess.h"

#include "base/language.h"
#include "maze/import/form.h"
#include "maze/search.h"

CaromRole carom_role_get_opposite(CaromRole role) {
  return role == CAROM_ROLE_OPEN   ? CAROM_ROLE_WALL
         : role == CAROM_ROLE_WALL ? CAROM_ROLE_OPEN
                                   : role;
}

static bool has_role(const GArray *legend, CaromRole role) {
  for (guint i = 0; i < legend->len; i++) {
    const CaromRole own = g_array_index(legend, CaromLegendEntry, i).role;
    if (own == role || own == CAROM_ROLE_START_AND_GOAL)
      return true;
  }
  return false;
}

/* An unknown symbol that stands in one cell alone marks an end, as 2 and 3 often do among 0s and
 * 1s. Of two, the lesser digit, or else the earlier symbol, is the start. */
static void guess_ends(GArray *legend) {
  CaromLegendEntry *lone[2];
  size_t count = 0;
  for (guint i = 0; i < legend->len; i++) {
    CaromLegendEntry *entry = &g_array_index(legend, CaromLegendEntry, i);
    if (entry->count > 1 || entry->role != CAROM_ROLE_OPEN || carom_symbol_is_known(entry->symbol))
      continue;
    if (count == G_N_ELEMENTS(lone))
      return;
    lone[count++] = entry;
  }
  const bool has_start = has_role(legend, CAROM_ROLE_START);
  const bool has_goal = has_role(legend, CAROM_ROLE_GOAL);
  if (count == 1 && !(has_start && has_goal)) {
    lone[0]->role = has_goal ? CAROM_ROLE_START : CAROM_ROLE_GOAL;
  } else if (count == 2 && !has_start && !has_goal) {
    const bool goal_first = g_unichar_isdigit(lone[0]->symbol) && lone[0]->symbol > lone[1]->symbol;
    lone[goal_first]->role = CAROM_ROLE_START;
    lone[!goal_first]->role = CAROM_ROLE_GOAL;
  }
}

static bool has_path(const CaromImport *import) {
  return carom_maze_measure_shortest(import->maze) >= 0;
}

/* Most mazes can be solved, so a guess that gives no path yields to its opposite if that gives one.
 * Returns whether it did. */
static bool try_opposite(GBytes *bytes, CaromImportOptions options, CaromImport *import) {
  g_autoptr(GArray) swapped = g_array_copy(import->legend);
  for (guint i = 0; i < swapped->len; i++) {
    CaromLegendEntry *entry = &g_array_index(swapped, CaromLegendEntry, i);
    entry->role = carom_role_get_opposite(entry->role);
  }
  options.legend = swapped;
  g_auto(CaromImport) other = {0};
  if (!carom_import_read(bytes, &options, &other, NULL) || !has_path(&other))
    return false;
  const CaromImport first = *import;
  *import = other;
  other = first;
  return true;
}

bool carom_import_guess(GBytes *bytes, CaromImportOptions options, CaromImport *import,
                        GString *doubts, GError **error) {
  g_autoptr(GArray) guess = NULL;
  g_autoptr(GError) fault = NULL;
  while (!carom_import_read(bytes, &options, import, &fault)) {
    if (import->question == CAROM_ASK_ARRAY) {
      options.array = 1;
      g_string_append_printf(doubts, "%s\n",
                             _("The code holds several arrays. Choose the one that is the maze."));
    } else if (import->question == CAROM_ASK_WALLS) {
      options.legend = guess = g_array_ref(import->legend);
      guess_ends(guess);
      g_string_append_printf(doubts, "%s\n%s\n", fault->message,
                             _("The picture shows a guess: check what the symbols mean."));
    } else {
      g_propagate_error(error, g_steal_pointer(&fault));
      return false;
    }
    g_clear_error(&fault);
  }
  if (!has_path(import) && !(guess && try_opposite(bytes, options, import)))
    carom_import_note(import, _("Read this way, the maze has no path from the start to a goal."));
  return true;
}
