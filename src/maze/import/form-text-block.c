/* A grid in a string of several lines, between the triple quotes of Python or Java. */
#include "maze/import/form.h"

#include "base/language.h"

#include <string.h>

#define QUOTES_LENGTH 3

/* The next triple quotes that open a value, which those of a comment do not. */
static const char *find_opening(const char *at) {
  while ((at = strpbrk(at, "=("))) {
    at += 1 + strspn(at + 1, " \n\\r");
    if (g_str_has_prefix(at, "\"\"\"") || g_str_has_prefix(at, "'''"))
      return at;
  }
  return NULL;
}

/* Whether the text is a grid and no message. If so, the table holds it. */
static bool read_block(CaromFormInput block, CaromSymbolTable *table) {
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  CaromImport *import = block.import;
  block.import = &(CaromImport){.report = notes};
  if (carom_form_grid(&block, table, NULL) != CAROM_FORM_READ ||
      !carom_grid_is_like_maze((size_t)table->rows, (size_t)table->columns, table->n_symbols)) {
    carom_symbol_table_clear(table);
    table->has_start = false;
    return false;
  }
  carom_import_note(import, _("Read from the string at line %u of the code."), block.line);
  g_ptr_array_extend_and_steal(import->report, g_steal_pointer(&notes));
  return true;
}

CaromFormResult carom_form_text_block(const CaromFormInput *input, CaromSymbolTable *table,
                                      GError **error G_GNUC_UNUSED) {
  CaromFormInput block = *input;
  const char *counted = input->text;
  for (const char *at = input->text; (at = find_opening(at)); at += QUOTES_LENGTH) {
    const char *start = at + QUOTES_LENGTH;
    at = strstr(start, *at == '"' ? "\"\"\"" : "'''");
    if (!at)
      break;
    start += *start == '\\';
    for (; counted < start; counted++)
      block.line += *counted == '\n';
    g_autofree char *text = g_strndup(start, (size_t)(at - start));
    block.text = text;
    if (read_block(block, table))
      return CAROM_FORM_READ;
  }
  return CAROM_FORM_OTHER;
}
