#include "maze/import/form.h"

#include "base/language.h"

#include <string.h>

CaromTextLine carom_text_line_before(const CaromFormInput *input) {
  return (CaromTextLine){input->text, NULL, input->line};
}

bool carom_text_line_next(CaromTextLine *line) {
  const char *start = line->end ? line->end : line->text, *at = start;
  for (; g_ascii_isspace(*at); at++)
    if (*at == '\n') {
      start = at + 1;
      line->number++;
    }
  bool found = *at != '\0';
  while (*at && *at != '\n')
    at++;
  *line = (CaromTextLine){found ? start : at, at, line->number};
  return found;
}

CaromTextLine carom_text_line_trim(CaromTextLine line) {
  while (line.text < line.end && g_ascii_isspace(*line.text))
    line.text++;
  while (line.text < line.end && g_ascii_isspace(line.end[-1]))
    line.end--;
  return line;
}

size_t carom_text_line_read_numbers(CaromTextLine line, int32_t *numbers, size_t most) {
  size_t count = 0;
  for (const char *at = line.text; at < line.end;) {
    if (strchr(" \t,;\"", *at)) {
      at++;
      continue;
    }
    if (!g_ascii_isdigit(*at))
      return 0;
    int32_t number = 0;
    for (; at < line.end && g_ascii_isdigit(*at); at++)
      number = MIN(number, 99999999) * 10 + (*at - '0');
    if (count < most)
      numbers[count] = number;
    count++;
  }
  return count;
}

bool carom_symbols_hold(const char *symbols, gunichar symbol) {
  symbol = g_unichar_toupper(symbol);
  for (const char *at = symbols; at && *at; at = g_utf8_next_char(at))
    if (g_unichar_toupper(g_utf8_get_char(at)) == symbol)
      return true;
  return false;
}

bool carom_symbol_is_known(gunichar symbol) {
  return carom_symbols_hold(
      "01$" CAROM_WALL_SYMBOLS CAROM_OPEN_SYMBOLS CAROM_START_SYMBOLS CAROM_GOAL_SYMBOLS, symbol);
}

bool carom_grid_is_like_maze(size_t rows, size_t columns, size_t n_symbols) {
  return MIN(rows, columns) >= 3 && n_symbols >= 2 && n_symbols <= 6 &&
         rows * columns >= 3 * n_symbols;
}

bool carom_symbol_table_begin(CaromSymbolTable *table, size_t rows, size_t columns, unsigned line,
                              GError **error) {
  if (rows == 0 || columns == 0)
    return carom_fail_at_line(error, CAROM_ERROR_INVALID, line, _("The maze has no cells."));
  if (rows > CAROM_MAZE_MAX_SIDE || columns > CAROM_MAZE_MAX_SIDE)
    return carom_fail_too_large(line, error);
  g_clear_pointer(&table->cells, g_byte_array_unref);
  table->cells = g_byte_array_sized_new((guint)(rows * columns));
  table->rows = (int32_t)rows;
  table->columns = (int32_t)columns;
  table->n_symbols = 0;
  return true;
}

bool carom_symbol_table_add(CaromSymbolTable *table, gunichar symbol, unsigned line,
                            GError **error) {
  symbol = symbol < 0x80 ? (gunichar)g_ascii_toupper((char)symbol) : g_unichar_toupper(symbol);
  uint8_t index = 0;
  while (index < table->n_symbols && table->symbols[index].symbol != symbol)
    index++;
  if (symbol == 0xFFFD)
    return carom_fail_at_line(error, CAROM_ERROR_INVALID, line,
                              _("The text is in another encoding. Save the file as UTF-8."));
  if (index == CAROM_MAX_SYMBOLS)
    return carom_fail_at_line(error, CAROM_ERROR_LIMIT, line,
                              _("There are too many different symbols for a maze."));
  if (index == table->n_symbols)
    table->symbols[table->n_symbols++] = (CaromLegendEntry){.symbol = symbol};
  table->symbols[index].count++;
  table->lines[table->cells->len / (guint)table->columns] = line;
  g_byte_array_append(table->cells, &index, 1);
  return true;
}

void carom_symbol_table_add_goal(CaromSymbolTable *table, CaromStatedEnd goal) {
  if (!table->goals)
    table->goals = g_array_new(FALSE, FALSE, sizeof(CaromStatedEnd));
  g_array_append_val(table->goals, goal);
}

void carom_symbol_table_clear(CaromSymbolTable *table) {
  g_clear_pointer(&table->cells, g_byte_array_unref);
  g_clear_pointer(&table->goals, g_array_unref);
  *table = (CaromSymbolTable){0};
}

bool carom_symbol_table_check_numbered(const CaromSymbolTable *table, CaromCell cell, unsigned line,
                                       GError **error) {
  if (cell.row >= 0 && cell.row < table->rows && cell.column >= 0 && cell.column < table->columns)
    return true;
  return carom_fail_at_line(error, CAROM_ERROR_INVALID, line,
                            _("%s is outside the maze, which runs from (1, 1) to (%d, %d)."),
                            carom_cell_format(cell, true).text, table->rows, table->columns);
}

bool carom_fail_too_large(unsigned line, GError **error) {
  return carom_fail_at_line(error, CAROM_ERROR_LIMIT, line,
                            _("A maze can have at most %d rows and %d columns."),
                            CAROM_MAZE_MAX_SIDE, CAROM_MAZE_MAX_SIDE);
}

bool carom_fail_row_length(unsigned line, size_t length, size_t expected, GError **error) {
  return carom_fail_at_line(error, CAROM_ERROR_INVALID, line,
                            _("This row’s length is %u, where %u is expected."), (unsigned)length,
                            (unsigned)expected);
}

void carom_import_note(CaromImport *import, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(import->report, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

char *carom_import_dup_symbol_name(gunichar symbol) {
  if (symbol == ' ')
    return g_strdup(C_("maze symbol", "blank"));
  if (!g_unichar_isgraph(symbol))
    return g_strdup_printf("U+%04X", symbol);
  char text[8] = "";
  g_unichar_to_utf8(symbol, text);
  return g_strdup_printf(C_("maze symbol", "“%s”"), text);
}
