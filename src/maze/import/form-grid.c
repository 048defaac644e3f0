/* A plain grid of digits or characters, perhaps under a line with its size. */
#include "base/language.h"
#include "maze/import/grid-cells.h"
#include "maze/import/grid-surroundings.h"

#include <string.h>

#define MAX_PROSE_LINES 50
#define MAX_LINES (CAROM_MAZE_MAX_SIDE + MAX_PROSE_LINES)
#define MAX_LINE_BYTES (32 * CAROM_MAZE_MAX_SIDE)

/* The size line */

/* The count of its numbers, or 0 if the first line is a row. */
static size_t read_size(CaromTextLines lines, int32_t size[2]) {
  size_t count = lines.count > 1 ? carom_text_line_read_numbers(lines.items[0], size, 2) : 0;
  if (count == 0 || count > 2)
    return 0;
  CaromTextLine line = carom_text_line_trim(lines.items[0]),
                next = carom_text_line_trim(lines.items[1]);
  size_t length = (size_t)(line.end - line.text);
  bool binary = strspn(line.text, "01,;\t \"") >= length;
  if (length == (size_t)(next.end - next.text) && (binary || (count == 1 && length >= 3)))
    return 0;
  /* Digits run together are a row, even one of the wrong length. */
  bool too_many = (size_t)size[0] >= lines.count && length >= (binary ? 3 : 5);
  return count == 1 && (too_many || (*line.text == '0' && length > 1)) ? 0 : count;
}

/* Whether the lines hold just four numbers. */
static bool read_ends(CaromTextLines lines, int32_t ends[4]) {
  size_t count = 0;
  for (size_t i = 0; i < lines.count; i++) {
    size_t more = carom_text_line_read_numbers(lines.items[i], ends + count, 4 - count);
    if (more == 0 || (count += more) > 4)
      return false;
  }
  return count == 4;
}

static bool set_ends(CaromSymbolTable *table, const int32_t ends[4], unsigned line,
                     GError **error) {
  CaromCell goal = {ends[2] - 1, ends[3] - 1};
  table->start = (CaromCell){ends[0] - 1, ends[1] - 1};
  table->has_start = true;
  table->ends_line = line;
  carom_symbol_table_add_goal(table, goal);
  return carom_symbol_table_check_numbered(table, table->start, line, error) &&
         carom_symbol_table_check_numbered(table, goal, line, error);
}

/* Tries each number of the size as the count of rows. */
static bool read_sized(CaromTextLines lines, const int32_t *size, size_t n_sizes,
                       CaromSymbolTable *table, CaromImport *import, GError **error) {
  CaromTextLines body = {lines.items + 1, lines.count - 1};
  g_autoptr(GError) fault = NULL;
  for (size_t i = 0; i < n_sizes; i++) {
    size_t rows = (size_t)size[i];
    if (rows == 0 || rows > body.count)
      continue;
    CaromTextLines rest = {body.items + rows, body.count - rows};
    int32_t ends[4] = {0};
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    if ((rest.count > 0 && !read_ends(rest, ends)) ||
        !carom_grid_read_cells(body.items, rows, table, notes, fault ? NULL : &fault) ||
        table->rows != size[i] || (n_sizes == 2 && table->columns != size[1 - i]))
      continue;
    carom_import_note(import, _("Line %u gives the size."), lines.items->number);
    g_ptr_array_extend_and_steal(import->report, g_steal_pointer(&notes));
    if (rest.count == 0)
      return true;
    carom_import_note(import, _("The numbers from line %u on are start and goal, counted from 1."),
                      rest.items->number);
    return set_ends(table, ends, rest.items->number, error);
  }
  if (!fault)
    return carom_fail_at_line(
        error, CAROM_ERROR_INVALID, lines.items->number,
        _("This looks like the maze’s size, but the rows below do not fit it."));
  g_propagate_error(error, g_steal_pointer(&fault));
  return false;
}

static bool gather_lines(const CaromFormInput *input, GArray *lines, GError **error) {
  for (CaromTextLine line = carom_text_line_before(input); carom_text_line_next(&line);) {
    if (carom_grid_line_is_empty(line))
      continue;
    if (lines->len == MAX_LINES || line.end - line.text > (ptrdiff_t)MAX_LINE_BYTES)
      return carom_fail_too_large(line.number, error);
    g_array_append_val(lines, line);
  }
  return lines->len > 0 || carom_fail(error, CAROM_ERROR_INVALID, _("The file is empty."));
}

CaromFormResult carom_form_grid(const CaromFormInput *input, CaromSymbolTable *table,
                                GError **error) {
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(CaromTextLine));
  if (!gather_lines(input, all, error))
    return CAROM_FORM_REFUSED;
  CaromTextLines lines = {(CaromTextLine *)all->data, all->len};
  lines = carom_grid_strip_surroundings(lines, input);
  int32_t size[2];
  size_t n_sizes = read_size(lines, size);
  return carom_form_result(
      n_sizes > 0
          ? read_sized(lines, size, n_sizes, table, input->import, error)
          : carom_grid_read_cells(lines.items, lines.count, table, input->import->report, error));
}
