/* A plain grid of digits or characters, perhaps under a title and a line with its size. */
#include "maze/import/grid-cells.h"

#include "base/language.h"

#include <string.h>

#define MAX_TITLE_LINES 50
#define MAX_LINES (CAROM_MAZE_MAX_SIDE + MAX_TITLE_LINES)
#define MAX_LINE_BYTES (32 * CAROM_MAZE_MAX_SIDE)

typedef struct {
  const CaromTextLine *items;
  size_t count;
} Lines;

/* Titles */

/* What a line holds, beside the symbols of the rows below it. */
typedef struct {
  size_t length, familiar, strange;
  bool one_strange; /* all the strange symbols are the same one */
} Census;

static Census take_census(CaromTextLine line, const char *walls, GHashTable *below) {
  Census census = {.one_strange = true};
  gunichar first_strange = 0;
  for (const char *at = line.text; at < line.end; at = g_utf8_next_char(at), census.length++) {
    gunichar symbol = g_utf8_get_char(at);
    if (below && g_hash_table_contains(below, GUINT_TO_POINTER(symbol))) {
      census.familiar++;
    } else if (!g_ascii_isdigit(*at) && !strchr(",;\t\"'", *at) && !carom_symbol_is_known(symbol) &&
               !carom_symbols_hold(walls, symbol)) {
      first_strange = census.strange++ == 0 ? symbol : first_strange;
      census.one_strange &= symbol == first_strange;
    }
  }
  return census;
}

static void learn_symbols(GHashTable *symbols, CaromTextLine line) {
  for (const char *at = line.text; at < line.end && g_hash_table_size(symbols) < 1000;
       at = g_utf8_next_char(at))
    g_hash_table_add(symbols, GUINT_TO_POINTER(g_utf8_get_char(at)));
}

/* Excel may start a CSV file with "sep=;". */
static bool is_title(CaromTextLine line, Census census) {
  return census.strange >= 2 || g_ascii_strncasecmp(line.text, "sep=", 4) == 0;
}

/* The 0s and 1s that stand alone between separators. */
static size_t count_digit_cells(CaromTextLine line) {
  size_t count = 0;
  for (const char *at = line.text; at < line.end; at++)
    count += (*at == '0' || *at == '1') && (at == line.text || strchr(",;\t \"", at[-1])) &&
             strchr(",;\t \".\n", at[1]);
  return count;
}

/* A first row with a typo must be refused, not skipped. */
static bool is_like_next(CaromTextLine line, Census census, CaromTextLine next) {
  size_t cells = count_digit_cells(line), next_cells = count_digit_cells(next);
  if (cells >= 2 && next_cells > 0 && 2 * cells > next_cells)
    return true;
  return (glong)census.length == g_utf8_strlen(next.text, next.end - next.text) &&
         line.number + 1 == next.number && census.strange >= 2 &&
         (census.one_strange || 2 * census.familiar > census.length);
}

/* A title holds two or more unknown symbols. So do the rows of a maze in home-made symbols, which
 * are told from a title by the rows below them. */
static size_t count_titles(Lines lines, const char *walls) {
  size_t count = 0;
  while (count + 1 < lines.count &&
         is_title(lines.items[count], take_census(lines.items[count], walls, NULL)))
    count++;
  g_autoptr(GHashTable) below = g_hash_table_new(NULL, NULL);
  for (size_t i = count; count > 0 && i < lines.count; i++)
    learn_symbols(below, lines.items[i]);
  for (; count > 0; count--) {
    CaromTextLine line = lines.items[count - 1], next = lines.items[count];
    Census census = take_census(line, walls, below);
    if (is_title(line, census) && !is_like_next(line, census, next))
      break;
    learn_symbols(below, line);
  }
  return count;
}

/* The size line */

/* The count of its numbers, or 0 if the first line is a row. */
static size_t read_size(Lines lines, int32_t size[2]) {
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
static bool read_ends(Lines lines, int32_t ends[4]) {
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
static bool read_sized(Lines lines, const int32_t *size, size_t n_sizes, CaromSymbolTable *table,
                       CaromImport *import, GError **error) {
  Lines body = {lines.items + 1, lines.count - 1};
  g_autoptr(GError) fault = NULL;
  for (size_t i = 0; i < n_sizes; i++) {
    size_t rows = (size_t)size[i];
    if (rows == 0 || rows > body.count)
      continue;
    Lines rest = {body.items + rows, body.count - rows};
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
  Lines lines = {(CaromTextLine *)all->data, all->len};
  size_t titles = count_titles(lines, input->options->walls);
  lines = (Lines){lines.items + titles, lines.count - titles};
  if (titles > 0)
    carom_import_note(input->import, _("The text above line %u is taken as a title."),
                      lines.items->number);
  int32_t size[2];
  size_t n_sizes = read_size(lines, size);
  return carom_form_result(
      n_sizes > 0
          ? read_sized(lines, size, n_sizes, table, input->import, error)
          : carom_grid_read_cells(lines.items, lines.count, table, input->import->report, error));
}
