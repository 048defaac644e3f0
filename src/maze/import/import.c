#include "maze/import/import.h"

#include "base/language.h"
#include "maze/import/interpret.h"
#include "maze/search.h"

#include <string.h>

/* The first that knows the text reads it. */
static CaromForm *const forms[] = {carom_form_moving_ai, carom_form_micromouse, carom_form_source,
                                   carom_form_obstacles, carom_form_grid};

/* Chinese input methods type full-width forms, and chat programs send unbreakable spaces. */
static gunichar make_plain(gunichar c) {
  if (c >= 0xFF01 && c <= 0xFF5E)
    return c - 0xFF01 + '!';
  return c == '\r' ? '\n' : c == 0x3000 || c == 0xA0 ? ' ' : c == 0x3001 ? ',' : c;
}

/* What web pages, emoji and Ctrl+Z in a Windows console leave behind. */
static bool is_invisible(gunichar c) {
  return c == 0x1A || (c >= 0x200B && g_unichar_iszerowidth(c));
}

/* In place, since no character grows. */
static char *dup_plain_text(const char *bytes, size_t length) {
  char *text = g_utf8_make_valid(bytes, (gssize)length), *out = text;
  for (const char *at = text; *at;) {
    gunichar c = g_utf8_get_char(at);
    at = g_utf8_next_char(at);
    if ((c != '\r' || *at != '\n') && !is_invisible(c))
      out += g_unichar_to_utf8(make_plain(c), out);
  }
  *out = '\0';
  return text;
}

static bool read_table(GBytes *bytes, const CaromImportOptions *options, CaromSymbolTable *table,
                       CaromImport *import, GError **error) {
  CaromExcerpt excerpt = carom_excerpt_find(bytes);
  if (memchr(excerpt.text, '\0', excerpt.length))
    return carom_fail(error, CAROM_ERROR_INVALID,
                      _("This is not plain text. Save the file as text or CSV, in UTF-8."));
  if (excerpt.more_fences)
    carom_import_note(import, _("Only the first fenced block was read."));
  g_autofree char *text = dup_plain_text(excerpt.text, excerpt.length);
  CaromFormInput input = {text, excerpt.line, options, import};
  CaromFormResult result = CAROM_FORM_OTHER;
  for (size_t i = 0; result == CAROM_FORM_OTHER; i++)
    result = forms[i](&input, table, error);
  return result == CAROM_FORM_READ;
}

bool carom_import_read(GBytes *bytes, const CaromImportOptions *options, CaromImport *import,
                       GError **error) {
  carom_import_clear(import);
  import->report = g_ptr_array_new_with_free_func(g_free);
  import->arrays = g_ptr_array_new_with_free_func(g_free);
  import->legend = g_array_new(FALSE, FALSE, sizeof(CaromLegendEntry));
  CaromImportOptions plain = options ? *options : (CaromImportOptions){0};
  g_autofree char *walls = plain.walls ? dup_plain_text(plain.walls, strlen(plain.walls)) : NULL;
  plain.walls = walls;

  g_auto(CaromSymbolTable) table = {0};
  return read_table(bytes, &plain, &table, import, error) &&
         carom_symbol_table_interpret(&table, &plain, import, error);
}

void carom_import_clear(CaromImport *import) {
  g_clear_pointer(&import->maze, carom_maze_unref);
  g_clear_pointer(&import->report, g_ptr_array_unref);
  g_clear_pointer(&import->arrays, g_ptr_array_unref);
  g_clear_pointer(&import->legend, g_array_unref);
  import->question = CAROM_ASK_NOTHING;
  import->in_code = false;
}

/* Guessing, where the window must show a picture */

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
