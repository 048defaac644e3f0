#include "maze/import/grid-cells.h"

#include "base/language.h"

#include <string.h>

#define SEPARATORS ",;\t "
#define NO_SEPARATOR '\0'

/* The widest maze, and a margin. */
#define MAX_CELLS ((size_t)2 * CAROM_MAZE_MAX_SIDE)

typedef struct {
  GArray *cells; /* gunichar; a space for an empty one */
  unsigned line;
  size_t filled; /* the cells up to the last that is not empty */
} Row;

typedef struct {
  GArray *rows; /* Row */
  char separator;
  bool digits;        /* most cells are */
  size_t left, right; /* the columns that are not margin */
  bool has_blanks;    /* within those */
} Grid;

bool carom_grid_line_is_empty(CaromTextLine line) {
  const char *at = line.text;
  while (at < line.end && strchr(SEPARATORS "\"", *at))
    at++;
  return at == line.end;
}

/* Splitting a line */

/* "1.0", "1,00", or NumPy's "1.000e+00"; 0 for anything else. */
static gunichar read_long_digit(CaromTextLine piece) {
  char text[32];
  size_t length = (size_t)(piece.end - piece.text);
  if (length < 3 || length >= sizeof text || !g_ascii_isdigit(*piece.text) ||
      !strchr(".,eE", piece.text[1]))
    return 0;
  memcpy(text, piece.text, length);
  text[length] = '\0';
  char *end;
  double value = g_ascii_strtod(g_strdelimit(text, ",", '.'), &end);
  return *end == '\0' && value == *text - '0' ? (gunichar)*text : 0;
}

/* The one symbol in a piece, however a spreadsheet wrote it; 0 if there are more. */
static gunichar read_piece(CaromTextLine piece) {
  piece = carom_text_line_trim(piece);
  if (piece.end - piece.text >= 2 && strchr("\"'", *piece.text) && piece.end[-1] == *piece.text)
    piece = carom_text_line_trim((CaromTextLine){piece.text + 1, piece.end - 1});
  if (piece.text == piece.end)
    return ' ';
  if (g_utf8_next_char(piece.text) == piece.end)
    return g_utf8_get_char(piece.text);
  return read_long_digit(piece);
}

/* Returns the first piece that is more than one symbol, or one with NULL text. Without `cells` it
 * only checks. */
static CaromTextLine split(CaromTextLine line, char separator, GArray *cells) {
  if (separator == ' ')
    line = carom_text_line_trim(line);
  for (const char *at = line.text; at <= line.end;) {
    const char *end = memchr(at, separator, (size_t)(line.end - at));
    CaromTextLine piece = {at, end ? end : line.end};
    gunichar symbol = read_piece(piece);
    if (!symbol)
      return piece;
    if (cells && cells->len < MAX_CELLS && (symbol != ' ' || separator != ' '))
      g_array_append_val(cells, symbol);
    at = piece.end + 1;
  }
  return (CaromTextLine){NULL};
}

static void split_characters(CaromTextLine line, size_t step, GArray *cells) {
  while (line.end[-1] == '\t')
    line.end--;
  size_t position = 0;
  for (const char *at = line.text; at < line.end && cells->len < MAX_CELLS;
       at = g_utf8_next_char(at)) {
    gunichar symbol = g_utf8_get_char(at);
    if (position++ % step == 0)
      g_array_append_val(cells, symbol);
  }
}

/* Choosing how */

static bool are_digits(const CaromTextLine *lines, size_t count) {
  size_t digits = 0, others = 0;
  for (const CaromTextLine *line = lines; line < lines + count; line++)
    for (const char *at = line->text; at < line->end; at++) {
      digits += g_ascii_isdigit(*at);
      others += !g_ascii_isdigit(*at) && !strchr(SEPARATORS "\"'", *at);
    }
  return digits > others;
}

/* A few rows that do not split are taken as typos, and refused later. But among characters, spaces
 * may well be cells, so they must split every row. */
static char find_separator(const CaromTextLine *lines, size_t count, bool digits) {
  char unclean = NO_SEPARATOR; /* as in rows of 0 and -1, where the refusal should name the -1 */
  for (const char *separator = SEPARATORS; *separator; separator++) {
    size_t holding = 0, clean = 0;
    for (size_t i = 0; i < count; i++) {
      CaromTextLine line = *separator == ' ' ? carom_text_line_trim(lines[i]) : lines[i];
      bool holds = memchr(line.text, *separator, (size_t)(line.end - line.text));
      holding += holds;
      clean += holds && !split(line, *separator, NULL).text;
    }
    if (digits && holding == count && unclean == NO_SEPARATOR)
      unclean = *separator;
    if (*separator == ' ' && !digits ? clean == count : 2 * clean >= count)
      return *separator;
  }
  return unclean;
}

/* The least indentation, in bytes of the given kinds. */
static size_t measure_indent(const CaromTextLine *lines, size_t count, const char *kinds) {
  size_t indent = SIZE_MAX;
  for (size_t i = 0; i < count; i++)
    indent = MIN(indent, strspn(lines[i].text, kinds));
  return indent;
}

/* Whether every second character is a space, so that blank cells can be told by their place. */
static bool is_spaced_out(const CaromTextLine *lines, size_t count, size_t indent) {
  for (const CaromTextLine *line = lines; line < lines + count; line++) {
    size_t position = 0;
    for (const char *at = line->text + indent; at < line->end; at = g_utf8_next_char(at))
      if (position++ % 2 == 1 && !g_ascii_isspace(*at))
        return false;
  }
  return true;
}

/* Whether spaces cut every line into the same number of pieces. */
static bool split_evenly(const CaromTextLine *lines, size_t count) {
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(gunichar));
  guint first = 0;
  for (size_t i = 0; i < count && cells->len == first; i++) {
    split(lines[i], ' ', g_array_set_size(cells, 0));
    first = i == 0 ? cells->len : first;
  }
  return cells->len == first;
}

static void clear_row(void *row) {
  g_array_unref(((Row *)row)->cells);
}

static Row *add_row(Grid *grid, unsigned line) {
  Row row = {g_array_new(FALSE, FALSE, sizeof(gunichar)), line};
  g_array_append_val(grid->rows, row);
  return &g_array_index(grid->rows, Row, grid->rows->len - 1);
}

static gunichar get_cell(const Row *row, size_t column) {
  return column < row->cells->len ? g_array_index(row->cells, gunichar, column) : ' ';
}

static bool split_rows(Grid *grid, const CaromTextLine *lines, size_t count, GError **error) {
  size_t indent = measure_indent(lines, count, "\t"), step = 1;
  if (grid->separator == ' ' && !grid->digits && !split_evenly(lines, count)) {
    grid->separator = NO_SEPARATOR;
    size_t margin = measure_indent(lines, count, " \t");
    if (is_spaced_out(lines, count, margin)) {
      indent = margin;
      step = 2;
    }
  }
  for (size_t i = 0; i < count; i++) {
    Row *row = add_row(grid, lines[i].number);
    CaromTextLine wide = {NULL};
    if (grid->separator != NO_SEPARATOR)
      wide = split(lines[i], grid->separator, row->cells);
    else if (grid->digits)
      split_characters(carom_text_line_trim(lines[i]), 1, row->cells);
    else
      split_characters((CaromTextLine){lines[i].text + indent, lines[i].end}, step, row->cells);
    if (wide.text) {
      glong length = g_utf8_strlen(wide.text, wide.end - wide.text);
      g_autofree char *excerpt = g_utf8_substring(wide.text, 0, MIN(length, 20));
      return carom_fail_at_line(error, CAROM_ERROR_INVALID, row->line,
                                _("“%s” is not one cell: a cell is a single symbol."), excerpt);
    }
    if (row->cells->len == MAX_CELLS)
      return carom_fail_too_large(row->line, error);
    for (row->filled = row->cells->len; row->filled > 0 && get_cell(row, row->filled - 1) == ' ';)
      row->filled--;
  }
  return true;
}

/* Margins and gaps */

static const Row *first_row(const Grid *grid) {
  return (const Row *)grid->rows->data;
}

static const Row *end_row(const Grid *grid) {
  return first_row(grid) + grid->rows->len;
}

static size_t count_blanks(const Grid *grid, size_t from, size_t to) {
  size_t blanks = 0;
  for (const Row *row = first_row(grid); row < end_row(grid); row++) {
    for (size_t column = from; column < to; column++)
      blanks += get_cell(row, column) == ' ';
  }
  return blanks;
}

/* Blank columns at a side are margin, unless blanks are cells and no wall runs along that side. */
static void find_margins(Grid *grid) {
  size_t width = 0;
  grid->left = SIZE_MAX;
  for (const Row *row = first_row(grid); row < end_row(grid); row++) {
    size_t first = 0;
    while (first < row->filled && get_cell(row, first) == ' ')
      first++;
    grid->left = row->filled > 0 ? MIN(grid->left, first) : grid->left;
    grid->right = MAX(grid->right, row->filled);
    width = MAX(width, row->cells->len);
  }
  grid->left = MIN(grid->left, grid->right);
  grid->has_blanks = count_blanks(grid, grid->left, grid->right) > 0;
  if (!grid->has_blanks || grid->separator == ' ')
    return;
  size_t few = grid->rows->len / 4;
  if (count_blanks(grid, grid->right - 1, grid->right) > few)
    grid->right = width;
  if (count_blanks(grid, grid->left, grid->left + 1) > few)
    grid->left = 0;
}

/* The blank lines next to an outer row that are rows themselves, as wide as the maze. Like blank
 * columns, they are margin where a wall runs along that side. */
static size_t count_outer_rows(const Grid *grid, const char *text, bool above) {
  const Row *outer = above ? first_row(grid) : end_row(grid) - 1;
  const size_t columns = grid->right - grid->left;
  size_t gaps = 0, marks = 0, count = 0;
  for (size_t column = grid->left; column < grid->right; column++) {
    gaps += get_cell(outer, column) == ' ';
    marks += carom_symbols_hold(CAROM_START_SYMBOLS CAROM_GOAL_SYMBOLS, get_cell(outer, column));
  }
  if (!text || !grid->has_blanks || (gaps <= columns / 4 && gaps + marks <= MAX(columns / 4, 1)))
    return 0;
  const char blank = grid->separator == NO_SEPARATOR ? ' ' : grid->separator;
  for (const char *at = text + (!above && *text); *at;) {
    const CaromTextLine line = {at, at + strcspn(at, "\n")};
    size_t cells = grid->separator != NO_SEPARATOR;
    for (; at < line.end; at++)
      cells += *at == blank;
    const bool is_row = line.text < line.end && cells >= columns;
    if (!carom_grid_line_is_empty(line) || (!is_row && !above))
      break;
    count = is_row ? count + 1 : 0;
    at += *at == '\n';
  }
  return count;
}

static bool is_solid(const Grid *grid, const Row *row) {
  gunichar first = get_cell(row, grid->left);
  for (size_t column = grid->left; column < grid->right; column++)
    if (get_cell(row, column) != first)
      return false;
  return first == '1' || carom_symbols_hold(CAROM_WALL_SYMBOLS, first);
}

/* Digits have no spaces for an editor to trim, so a row of another length is a mistake. */
static bool check_lengths(const Grid *grid, GError **error) {
  const Row *longest = NULL, *a_short = NULL;
  size_t n_short = 0;
  for (const Row *row = first_row(grid); row < end_row(grid); row++) {
    bool is_short = row->cells->len < grid->right;
    n_short += is_short;
    a_short = !a_short && is_short ? row : a_short;
    longest = !longest && !is_short ? row : longest;
  }
  if (!a_short || !longest)
    return true;
  size_t lesser = a_short->filled - grid->left, greater = grid->right - grid->left;
  return 2 * n_short > grid->rows->len
             ? carom_fail_row_length(longest->line, greater, lesser, error)
             : carom_fail_row_length(a_short->line, lesser, greater, error);
}

/* Counts the blank lines between the rows, which are none if they only space out all the rows. */
static bool count_gaps(const Grid *grid, size_t *gaps, GError **error) {
  const Row *rows = first_row(grid);
  size_t count = grid->rows->len, spaced = 0;
  unsigned second_maze = 0;
  for (size_t i = 1; i < count; i++) {
    size_t gap = rows[i].line - rows[i - 1].line - 1;
    *gaps += gap;
    spaced += gap > 0;
    if (gap > 0 && i > 2 && i + 2 < count && is_solid(grid, &rows[i - 1]) &&
        is_solid(grid, &rows[i]))
      second_maze = second_maze ? second_maze : rows[i].line;
  }
  if (count > 2 && spaced == count - 1)
    *gaps = 0;
  return *gaps == 0 || !second_maze ||
         carom_fail_at_line(error, CAROM_ERROR_INVALID, second_maze,
                            _("A second maze seems to start here. Give one maze at a time."));
}

static bool add_cells(const Grid *grid, const Row *row, unsigned line, CaromSymbolTable *table,
                      GError **error) {
  for (size_t column = grid->left; column < grid->right; column++)
    if (!carom_symbol_table_add(table, row ? get_cell(row, column) : ' ', line, error))
      return false;
  return true;
}

/* With blank rows: those above the first row, between the rows, and below the last. */
static bool fill_table(const Grid *grid, size_t above, size_t between, size_t below,
                       CaromSymbolTable *table, GError **error) {
  const Row *row = first_row(grid);
  const size_t rows = above + grid->rows->len + between + below;
  if (!carom_symbol_table_begin(table, rows, grid->right - grid->left, row->line, error))
    return false;
  unsigned line = row->line - (unsigned)above;
  for (size_t i = 0; i < rows; i++, line++) {
    if (between == 0 && i >= above && row < end_row(grid))
      line = row->line;
    if (!add_cells(grid, row < end_row(grid) && row->line == line ? row++ : NULL, line, table,
                   error))
      return false;
  }
  return true;
}

bool carom_grid_read_cells(CaromGridLines lines, CaromSymbolTable *table, GPtrArray *notes,
                           GError **error) {
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
  g_array_set_clear_func(rows, clear_row);
  Grid grid = {rows, .digits = are_digits(lines.items, lines.count)};
  grid.separator = find_separator(lines.items, lines.count, grid.digits);
  if (!split_rows(&grid, lines.items, lines.count, error))
    return false;
  find_margins(&grid);
  size_t gaps = 0;
  if ((grid.digits && !check_lengths(&grid, error)) || !count_gaps(&grid, &gaps, error))
    return false;

  /* Where blanks are cells, a blank line is an open row, perhaps with its spaces trimmed. */
  const size_t above = count_outer_rows(&grid, lines.before, true);
  const size_t below = count_outer_rows(&grid, lines.after, false);
  if (above + gaps + below > 0)
    g_ptr_array_add(notes,
                    g_strdup(grid.has_blanks ? _("Blank lines in the maze are taken as open rows.")
                                             : _("Blank lines in the maze were skipped.")));
  if (grid.has_blanks && (count_blanks(&grid, grid.left, grid.left + 1) == rows->len ||
                          count_blanks(&grid, grid.right - 1, grid.right) == rows->len))
    g_ptr_array_add(notes, g_strdup(_("Blank columns at the side are taken to be open.")));
  size_t padded = 0;
  for (const Row *row = first_row(&grid); row < end_row(&grid); row++) {
    padded += row->cells->len < grid.right;
  }
  if (padded > 0)
    g_ptr_array_add(notes, g_strdup(_("Short rows are taken to be open to the right.")));
  return fill_table(&grid, above, grid.has_blanks ? gaps : 0, below, table, error);
}
