#include "maze/import/import.h"

#include "base/language.h"
#include "maze/import/legend.h"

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
  if (!read_table(bytes, &plain, &table, import, error))
    return false;
  bool understood = carom_legend_assign(&table, &plain, import, error);
  g_array_append_vals(import->legend, table.symbols, table.n_symbols);
  if (!understood)
    return false;
  report_walls(&table, import);
  g_autoptr(CaromMaze) maze = carom_legend_draw(&table);
  if (!carom_ends_place(&table, &plain, maze, import, error))
    return false;
  import->maze = g_steal_pointer(&maze);
  return true;
}

void carom_import_clear(CaromImport *import) {
  g_clear_pointer(&import->maze, carom_maze_unref);
  g_clear_pointer(&import->report, g_ptr_array_unref);
  g_clear_pointer(&import->arrays, g_ptr_array_unref);
  g_clear_pointer(&import->legend, g_array_unref);
  import->question = CAROM_ASK_NOTHING;
  import->in_code = false;
}
