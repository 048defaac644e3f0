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

static bool holds(const CaromExcerpt *file, size_t offset, const char *bytes) {
  return file->length >= offset + strlen(bytes) &&
         memcmp(file->text + offset, bytes, strlen(bytes)) == 0;
}

static bool holds_anywhere(const CaromExcerpt *file, size_t most, const char *bytes) {
  for (size_t offset = 0; offset < MIN(file->length, most); offset++)
    if (holds(file, offset, bytes))
      return true;
  return false;
}

/* Why a file is no text at all, by its first bytes. NULL if it may be text. */
static const char *explain_format(GBytes *bytes) {
  CaromExcerpt file = {0};
  file.text = g_bytes_get_data(bytes, &file.length);
  const bool binary = file.length > 0 && memchr(file.text, '\0', file.length);
  const bool zip = holds(&file, 0, "PK\3\4");
  if (holds(&file, 0, "\x89PNG") || holds(&file, 0, "\xFF\xD8\xFF") || holds(&file, 0, "GIF8") ||
      (binary && (holds(&file, 0, "BM") || holds(&file, 8, "WEBP") || holds(&file, 0, "II*") ||
                  holds(&file, 4, "ftyphei"))) ||
      (holds(&file, 0, "<") && holds_anywhere(&file, 500, "<svg")))
    return _(
        "This is a picture. Carom reads a maze from text: rows of digits or characters, or an array in code.");
  if (zip && (holds_anywhere(&file, SIZE_MAX, "xl/workbook") || holds(&file, 73, "spreadsheet")))
    return _("This is a workbook. Copy the maze’s cells and paste them, or save the sheet as CSV.");
  if (holds(&file, 0, "\xD0\xCF\x11\xE0"))
    return _("This is a workbook or a document. Copy the maze’s cells and paste them.");
  if (holds(&file, 0, "%PDF-") || holds(&file, 0, "{\\rtf") ||
      (zip && holds_anywhere(&file, SIZE_MAX, "word/document")))
    return _("This is a document. Copy the maze from it and paste it.");
  return binary ? _("This is not plain text. Save the file as text or CSV, in UTF-8.") : NULL;
}

static bool read_table(GBytes *bytes, const CaromImportOptions *options, CaromSymbolTable *table,
                       CaromImport *import, GError **error) {
  const char *refusal = explain_format(bytes);
  if (refusal)
    return carom_fail(error, CAROM_ERROR_INVALID, "%s", refusal);
  CaromExcerpt excerpt = carom_excerpt_find(bytes);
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
  import->readings = g_ptr_array_new_with_free_func(g_free);
  import->solver = &carom_solver_dfs;
  import->legend = g_array_new(FALSE, FALSE, sizeof(CaromLegendEntry));
  CaromImportOptions plain = options ? *options : (CaromImportOptions){0};
  g_autofree char *walls = plain.walls ? dup_plain_text(plain.walls, strlen(plain.walls)) : NULL;
  plain.walls = walls;
  import->order =
      carom_order_convert(CAROM_ORDER_DEFAULT, plain.moves ? plain.moves : &carom_four_moves);

  g_auto(CaromSymbolTable) table = {0};
  return read_table(bytes, &plain, &table, import, error) &&
         carom_symbol_table_interpret(&table, &plain, import, error);
}

void carom_import_clear(CaromImport *import) {
  g_clear_pointer(&import->maze, carom_maze_unref);
  g_clear_pointer(&import->report, g_ptr_array_unref);
  g_clear_pointer(&import->arrays, g_ptr_array_unref);
  g_clear_pointer(&import->readings, g_ptr_array_unref);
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

static bool has_path(const CaromImport *import) {
  return carom_maze_measure_shortest(import->maze, import->order.neighbourhood) >= 0;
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
  options.skips_bad_ends = false;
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
      g_string_append_printf(doubts, "%s\n%s\n", fault->message,
                             _("The picture shows a guess: check what the symbols mean."));
    } else if (import->question == CAROM_ASK_READING) {
      options.reading = 1;
      g_string_append_printf(doubts, "%s\n", fault->message);
    } else if (import->question == CAROM_ASK_ENDS) {
      options.skips_bad_ends = true;
      g_string_append_printf(doubts, "%s\n%s\n", fault->message,
                             _("The picture shows a guess: place the start and the goal."));
    } else {
      g_propagate_error(error, g_steal_pointer(&fault));
      return false;
    }
    g_clear_error(&fault);
  }
  if (!options.needs_no_ends && !has_path(import) &&
      !(guess && try_opposite(bytes, options, import)))
    carom_import_note(import, _("Read this way, the maze has no path from the start to a goal."));
  return true;
}
