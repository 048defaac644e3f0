/* The list of obstacles of online judges: "N M T", the start and the goal, then T walls, each as a
 * row and a column counted from 1. */
#include "maze/import/form.h"

#include "base/language.h"

typedef struct {
  CaromTextLine line;
  int32_t numbers[4];
  size_t count, taken; /* of the numbers on that line */
} Reader;

static bool read_cell(Reader *reader, const CaromSymbolTable *table, CaromCell *cell,
                      GError **error) {
  if (reader->taken == reader->count) {
    unsigned last = reader->line.number;
    if (!carom_text_line_next(&reader->line))
      return carom_fail_at_line(error, CAROM_ERROR_INVALID, last,
                                _("The list ends before all the obstacles that it announces."));
    reader->count = carom_text_line_read_numbers(reader->line, reader->numbers, 4);
    reader->taken = 0;
    if (reader->count != 2 && reader->count != 4)
      return carom_fail_at_line(error, CAROM_ERROR_INVALID, reader->line.number,
                                _("A row and a column are expected."));
  }
  *cell = (CaromCell){reader->numbers[reader->taken] - 1, reader->numbers[reader->taken + 1] - 1};
  reader->taken += 2;
  return carom_symbol_table_check_numbered(table, *cell, reader->line.number, error);
}

static bool read_list(Reader *reader, int32_t count, CaromSymbolTable *table, GError **error) {
  unsigned header = reader->line.number;
  CaromCell cell = {0};
  if (!read_cell(reader, table, &cell, error))
    return false;
  table->start = carom_stated_end(cell, reader->line.number);
  if (!read_cell(reader, table, &cell, error))
    return false;
  carom_symbol_table_add_goal(table, carom_stated_end(cell, reader->line.number));

  size_t size = (size_t)table->rows * (size_t)table->columns;
  g_autofree char *symbols = g_strnfill(size, '.');
  for (int32_t i = 0; i < count; i++) {
    if (!read_cell(reader, table, &cell, error))
      return false;
    symbols[cell.row * table->columns + cell.column] = '#';
  }
  if (reader->taken < reader->count || carom_text_line_next(&reader->line))
    return carom_fail_at_line(error, CAROM_ERROR_INVALID, reader->line.number,
                              _("The list goes on after the obstacles that it announces."));
  for (size_t i = 0; i < size; i++)
    carom_symbol_table_add(table, (gunichar)symbols[i], header, NULL);
  return true;
}

CaromFormResult carom_form_obstacles(const CaromFormInput *input, CaromSymbolTable *table,
                                     GError **error) {
  Reader reader = {.line = carom_text_line_before(input)};
  int32_t header[3];
  if (!carom_text_line_next(&reader.line) ||
      carom_text_line_read_numbers(reader.line, header, 3) != 3 || MAX(header[0], header[1]) < 2)
    return CAROM_FORM_OTHER;
  CaromTextLine next = reader.line;
  int32_t first[4] = {0};
  size_t following = carom_text_line_next(&next) ? carom_text_line_read_numbers(next, first, 4) : 0;
  /* A row of 0s and 1s under a size with a third number is a grid's. */
  bool is_row = following == (size_t)header[1] &&
                MAX(MAX(first[0], first[1]), MAX(first[2], first[3])) <= 1 &&
                (following == 4 || first[0] == 0 || first[1] == 0);
  if (is_row || (following != 2 && following != 4))
    return CAROM_FORM_OTHER;
  carom_import_note(input->import, _("Read as a list of obstacles, counted from 1."));
  return carom_form_result(carom_symbol_table_begin(table, (size_t)header[0], (size_t)header[1],
                                                    reader.line.number, error) &&
                           read_list(&reader, header[2], table, error));
}
