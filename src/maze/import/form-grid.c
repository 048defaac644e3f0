/* A plain grid of digits or characters, and what people put around it: a title, a footer, labels,
 * a line with its size, and its ends by number. */
#include "base/language.h"
#include "maze/import/grid-cells.h"

#include <string.h>

#define MAX_PROSE_LINES 50
#define MAX_LINES (CAROM_MAZE_MAX_SIDE + MAX_PROSE_LINES)
#define MAX_LINE_BYTES (32 * CAROM_MAZE_MAX_SIDE)

#define SEPARATORS ",;\t"
#define PUNCTUATION SEPARATORS " \""
#define MOST_LEARNED 1000

/* Labels that stop below this could as well be cells: 2 often marks a start or a goal. */
#define LEAST_LAST_LABEL 3

typedef struct {
  CaromTextLine *items;
  size_t count;
} Lines;

/* Titles and footers */

/* What a line holds, beside the symbols of the rows. */
typedef struct {
  size_t length, in_rows, unknown;
  size_t repeats;   /* unknown symbols that follow their like, as cells do and letters seldom */
  bool one_unknown; /* all the unknown symbols are the same one */
  bool has_word;    /* three different letters in a row, which the rows do not use as cells */
} SymbolCounts;

static bool is_unknown(gunichar symbol, const char *walls) {
  return !carom_symbols_hold("0123456789,;\t\"'", symbol) && !carom_symbol_is_known(symbol) &&
         !carom_symbols_hold(walls, symbol);
}

/* `rows` holds their symbols, and may be NULL. */
static SymbolCounts count_symbols(CaromTextLine line, const char *walls, GHashTable *rows) {
  SymbolCounts counts = {.one_unknown = true};
  gunichar first_unknown = 0, previous = 0, last = 0, before_last = 0;
  for (const char *at = line.text; at < line.end; at = g_utf8_next_char(at), counts.length++) {
    gunichar symbol = g_utf8_get_char(at);
    bool in_rows = rows && g_hash_table_contains(rows, GUINT_TO_POINTER(symbol));
    counts.in_rows += in_rows;
    if (!in_rows && is_unknown(symbol, walls)) {
      first_unknown = counts.unknown++ == 0 ? symbol : first_unknown;
      counts.one_unknown &= symbol == first_unknown;
      counts.repeats += symbol == previous;
    }
    previous = symbol;
    bool spells = g_unichar_isalpha(symbol) && !carom_symbols_hold(walls, symbol) &&
                  (!in_rows || carom_symbols_hold(CAROM_START_SYMBOLS CAROM_GOAL_SYMBOLS, symbol));
    gunichar letter = spells ? g_unichar_toupper(symbol) : 0;
    counts.has_word |= letter && last && before_last && letter != last && letter != before_last &&
                       last != before_last;
    before_last = last;
    last = letter;
  }
  return counts;
}

static void learn_symbols(GHashTable *symbols, CaromTextLine line) {
  for (const char *at = line.text; at < line.end && g_hash_table_size(symbols) < MOST_LEARNED;
       at = g_utf8_next_char(at))
    g_hash_table_add(symbols, GUINT_TO_POINTER(g_utf8_get_char(at)));
}

/* The 0s and 1s that stand alone between separators. */
static size_t count_digit_cells(CaromTextLine line) {
  size_t count = 0;
  for (const char *at = line.text; at < line.end; at++)
    count += (*at == '0' || *at == '1') && (at == line.text || strchr(PUNCTUATION, at[-1])) &&
             strchr(PUNCTUATION ".\n", at[1]);
  return count;
}

/* Whether the line has as many fields as the row, and most hold one known symbol. */
static bool has_fields_of(CaromTextLine line, CaromTextLine row) {
  size_t fields = 1, row_fields = 1, cells = 0;
  for (const char *at = row.text; at < row.end; at++)
    row_fields += strchr(SEPARATORS, *at) != NULL;
  for (const char *at = line.text; at < line.end; at = g_utf8_next_char(at)) {
    const char *next = g_utf8_next_char(at);
    fields += strchr(SEPARATORS, *at) != NULL;
    cells += carom_symbol_is_known(g_utf8_get_char(at)) &&
             (at == line.text || strchr(SEPARATORS, at[-1])) &&
             (next == line.end || strchr(SEPARATORS, *next));
  }
  return fields == row_fields && 2 * cells > fields;
}

typedef enum { TITLE, FOOTER } Prose;

static bool has_title_symbols(SymbolCounts counts, Prose prose) {
  return prose == TITLE && counts.unknown >= 2;
}

/* An outer row with a typo or a spreadsheet's error must be refused, not skipped. */
static bool is_like_row(CaromTextLine line, SymbolCounts counts, Prose prose, CaromTextLine row) {
  size_t cells = count_digit_cells(line), row_cells = count_digit_cells(row);
  if (cells >= 2 && row_cells > 0 && 2 * cells > row_cells && counts.in_rows > counts.unknown)
    return true;
  bool adjoins = line.number + 1 == row.number || row.number + 1 == line.number;
  if (adjoins && has_fields_of(line, row))
    return true;
  return adjoins && (glong)counts.length == g_utf8_strlen(row.text, row.end - row.text) &&
         (!has_title_symbols(counts, prose) || counts.one_unknown ||
          2 * (counts.in_rows + counts.repeats) > counts.length);
}

/* Counting inward from the side where the prose is. */
static CaromTextLine get_line(Lines lines, Prose prose, size_t index) {
  return lines.items[prose == TITLE ? index : lines.count - 1 - index];
}

static bool may_be_prose(SymbolCounts counts, Prose prose) {
  return counts.has_word || has_title_symbols(counts, prose);
}

/* Prose holds a word; a title may instead hold two or more unknown symbols. So do the rows of a
 * maze in home-made symbols, which are told from prose by the rows further in. */
static size_t count_prose(Lines lines, Prose prose, const char *walls) {
  size_t count = 0;
  while (count + 1 < lines.count &&
         may_be_prose(count_symbols(get_line(lines, prose, count), walls, NULL), prose))
    count++;
  g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
  for (size_t i = count; count > 0 && i < lines.count; i++)
    learn_symbols(rows, get_line(lines, prose, i));
  for (; count > 0; count--) {
    CaromTextLine line = get_line(lines, prose, count - 1);
    SymbolCounts counts = count_symbols(line, walls, rows);
    if (may_be_prose(counts, prose) &&
        !is_like_row(line, counts, prose, get_line(lines, prose, count)))
      break;
    learn_symbols(rows, line);
  }
  return count;
}

/* Labels */

/* Moves past punctuation and then `label`, if that comes next. */
static bool skip_label(CaromTextLine *line, const char *label) {
  const char *at = line->text + strspn(line->text, PUNCTUATION);
  if (!g_str_has_prefix(at, label))
    return false;
  line->text = at + strlen(label);
  return true;
}

static bool skip_number(CaromTextLine *line, size_t number) {
  char label[24];
  g_snprintf(label, sizeof label, "%u", (unsigned)number);
  return skip_label(line, label);
}

/* "0 1 2 3", "1234567890123" or "A,B,C". */
static bool is_column_header(CaromTextLine line) {
  size_t next = 1;
  bool numbers = skip_number(&line, 0) || !skip_label(&line, "A");
  if (numbers) {
    while (skip_number(&line, next) || skip_number(&line, next % 10))
      next++;
  } else {
    for (next = 2; skip_label(&line, (char[]){(char)('A' + next - 1), '\0'});)
      next++;
  }
  return next > LEAST_LAST_LABEL && line.text + strspn(line.text, PUNCTUATION) >= line.end;
}

/* What follows the row's number and its separator; NULL if the line does not start with those. */
static const char *find_cells(CaromTextLine line, size_t number) {
  if (!skip_number(&line, number))
    return NULL;
  line.text += *line.text == '"';
  return line.text + 1 < line.end && strchr(",;\t :|", *line.text) ? line.text + 1 : NULL;
}

static bool has_row_numbers(Lines lines, size_t first) {
  for (size_t i = 0; i < lines.count; i++)
    if (!find_cells(lines.items[i], first + i))
      return false;
  return first + lines.count > LEAST_LAST_LABEL;
}

static bool strip_row_numbers(Lines lines, bool may_count_from_one) {
  size_t first = find_cells(lines.items[0], 0) || !may_count_from_one ? 0 : 1;
  if (!has_row_numbers(lines, first))
    return false;
  ptrdiff_t widest = 0;
  for (size_t i = 0; i < lines.count; i++)
    widest = MAX(widest, find_cells(lines.items[i], first + i) - lines.items[i].text);
  for (size_t i = 0; i < lines.count; i++) {
    CaromTextLine *line = &lines.items[i];
    const char *cells = find_cells(*line, first + i);
    while (cells - line->text < widest && *cells == ' ' && cells + 1 < line->end)
      cells++; /* the padding of a shorter number */
    line->text = cells;
  }
  return true;
}

static Lines drop_first(Lines lines, size_t count) {
  return (Lines){lines.items + count, lines.count - count};
}

/* Returns at least one of the lines, cut in place, and reports all that it leaves out. */
static Lines strip_surroundings(Lines lines, const CaromFormInput *input) {
  const char *walls = input->options->walls;
  /* Excel may start a CSV file with "sep=;". */
  size_t hints = lines.count > 1 && g_ascii_strncasecmp(lines.items->text, "sep=", 4) == 0;
  size_t titles = hints + count_prose(drop_first(lines, hints), TITLE, walls);
  lines = drop_first(lines, titles);
  if (titles > 0)
    carom_import_note(input->import, _("The text above line %u is taken as a title."),
                      lines.items->number);
  size_t footers = count_prose(lines, FOOTER, walls);
  lines.count -= footers;
  if (footers > 0)
    carom_import_note(input->import, _("The text from line %u on is not part of the maze."),
                      lines.items[lines.count].number);
  /* "1 2 3" may well be costs, unless it stands both above and beside the cells. */
  const bool costs = input->options->costs;
  const bool has_header =
      lines.count > 1 && is_column_header(lines.items[0]) &&
      (!costs || lines.items->text[strspn(lines.items->text, PUNCTUATION)] != '1' ||
       has_row_numbers(drop_first(lines, 1), 1));
  if (has_header) {
    carom_import_note(input->import, _("Line %u labels the columns."), lines.items->number);
    lines = drop_first(lines, 1);
  }
  if (strip_row_numbers(lines, !costs || has_header))
    carom_import_note(input->import, _("The first column numbers the rows."));
  return lines;
}

/* Ends by number */

#define WORDED_END(words)                                                                          \
  "(?<![a-z])(?:" words ")(?: at|是|为|為)?[ \t,;\":=(\\[]{0,9}(\\d{1,4})[ \t,;]{1,9}(\\d{1,4})"

/* The start and the goal, as they are written. */
typedef struct {
  CaromCell cells[2];
  unsigned lines[2]; /* 0 for one that is not there */
  bool from_one;     /* by the custom of the form, unless a number is 0 */
} Ends;

/* "Start: (1, 1)" or "终点 3 4". Returns whether the line gives that end. */
static bool read_worded_end(CaromTextLine line, const GRegex *regex, size_t end, Ends *ends) {
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match_full(regex, line.text, line.end - line.text, 0, G_REGEX_MATCH_DEFAULT, &match,
                          NULL))
    return false;
  g_autofree char *row = g_match_info_fetch(match, 1), *column = g_match_info_fetch(match, 2);
  ends->cells[end] = (CaromCell){(int32_t)g_ascii_strtoll(row, NULL, 10),
                                 (int32_t)g_ascii_strtoll(column, NULL, 10)};
  ends->lines[end] = line.number;
  return true;
}

/* Takes such lines out from near the top and the bottom, and leaves at least one line. */
static void take_worded_ends(GArray *lines, Ends *ends) {
  g_autoptr(GRegex) start = g_regex_new(WORDED_END("start|entrance|entry|起点|起點|入口"),
                                        G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr(GRegex) goal = g_regex_new(WORDED_END("goal|end|exit|finish|target|终点|終點|出口"),
                                       G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  for (guint i = lines->len; i-- > 0 && lines->len > 1;) {
    if (i >= MAX_PROSE_LINES && i + MAX_PROSE_LINES < lines->len)
      continue;
    const CaromTextLine line = g_array_index(lines, CaromTextLine, i);
    const bool has_start = read_worded_end(line, start, 0, ends);
    if (read_worded_end(line, goal, 1, ends) || has_start)
      g_array_remove_index(lines, i);
  }
}

/* The first reading counts from 1 and the second from 0. A 0 leaves only the second. */
static void state_ends(const Ends *ends, CaromSymbolTable *table) {
  bool has_zero = false;
  for (size_t i = 0; i < 2; i++)
    has_zero |= ends->lines[i] && MIN(ends->cells[i].row, ends->cells[i].column) == 0;
  const int32_t bases[2] = {!has_zero, !has_zero && ends->from_one};
  for (size_t i = 0; i < 2; i++) {
    if (!ends->lines[i])
      continue;
    CaromStatedEnd end = {.line = ends->lines[i]};
    for (size_t k = 0; k < 2; k++) {
      end.readings[k] =
          (CaromCell){ends->cells[i].row - bases[k], ends->cells[i].column - bases[k]};
      table->reading_notes[k] = bases[k] ? _("The text counts its rows and columns from 1.")
                                         : _("The text counts its rows and columns from 0.");
    }
    if (i == 0)
      table->start = end;
    else
      carom_symbol_table_add_goal(table, end);
  }
  table->asks_reading = true;
  table->prefers_marks = !ends->from_one;
}

/* The size line */

/* The count of its numbers that give the size, or 0 if the first line is a row. A third number,
 * such as a limit of time, is the problem's own. */
static size_t read_size(Lines lines, bool costs, int32_t size[2]) {
  size_t count = lines.count > 1 ? carom_text_line_read_numbers(lines.items[0], size, 2) : 0;
  if (count == 0 || count > 3)
    return 0;
  CaromTextLine line = carom_text_line_trim(lines.items[0]),
                next = carom_text_line_trim(lines.items[1]);
  size_t length = (size_t)(line.end - line.text);
  if (costs && count > 1 && length == (size_t)(next.end - next.text) &&
      carom_text_line_read_numbers(next, NULL, 0) == count && (size_t)size[0] + 1 != lines.count)
    return 0;
  if (count == 3) {
    bool is_row = carom_text_line_read_numbers(next, NULL, 0) == 3 &&
                  (memchr(next.text, *line.text, (size_t)(next.end - next.text)) ||
                   (size_t)size[0] >= lines.count);
    return is_row || MIN(size[0], size[1]) < 2 ? 0 : 2;
  }
  bool binary = strspn(line.text, "01,;\t \"") >= length;
  if (length == (size_t)(next.end - next.text) && (binary || (count == 1 && length >= 3)))
    return 0;
  /* Digits run together are a row, even one of the wrong length. */
  bool too_many = (size_t)size[0] >= lines.count && length >= (binary ? 3 : 5);
  return count == 1 && (too_many || (*line.text == '0' && length > 1)) ? 0 : count;
}

/* The rows under the size line, with the lines that give the ends above or below them. */
static bool read_body(Lines body, size_t rows, bool ends_above, Ends *ends, CaromSymbolTable *table,
                      GPtrArray *notes, GError **error) {
  const size_t others = body.count - rows;
  const Lines rest = {body.items + (ends_above ? 0 : rows), others};
  int32_t numbers[4];
  size_t count = 0;
  for (size_t i = 0; i < rest.count; i++) {
    const size_t more = carom_text_line_read_numbers(rest.items[i], numbers + count, 4 - count);
    if (more == 0 || count + more > 4)
      return false;
    for (size_t k = count; k < count + more; k++)
      ends->lines[k / 2] = rest.items[i].number;
    count += more;
  }
  if (count == 4) {
    ends->cells[0] = (CaromCell){numbers[0], numbers[1]};
    ends->cells[1] = (CaromCell){numbers[2], numbers[3]};
    ends->from_one = !ends_above;
  }
  const CaromGridLines grid = {body.items + (ends_above ? others : 0), rows};
  return count % 4 == 0 && carom_grid_read_cells(grid, table, notes, error);
}

/* Tries each number of the size as the count of rows. */
static bool read_sized(Lines lines, const int32_t *size, size_t n_sizes, Ends *ends,
                       CaromSymbolTable *table, CaromImport *import, GError **error) {
  const Lines body = drop_first(lines, 1);
  g_autoptr(GError) fault = NULL;
  for (size_t attempt = 0; attempt < 2 * n_sizes; attempt++) {
    const size_t i = attempt / 2, rows = (size_t)size[i];
    Ends found = *ends;
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    if (rows == 0 || rows > body.count ||
        !read_body(body, rows, attempt % 2, &found, table, notes, fault ? NULL : &fault) ||
        table->rows != size[i] || (n_sizes == 2 && table->columns != size[1 - i]))
      continue;
    carom_import_note(import, _("Line %u gives the size."), lines.items->number);
    g_ptr_array_extend_and_steal(import->report, g_steal_pointer(&notes));
    *ends = found;
    return true;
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
  g_autoptr(GArray) gathered = g_array_new(FALSE, FALSE, sizeof(CaromTextLine));
  if (!gather_lines(input, gathered, error))
    return CAROM_FORM_REFUSED;
  Ends ends = {0};
  take_worded_ends(gathered, &ends);
  const Lines all = {(CaromTextLine *)gathered->data, gathered->len};
  const Lines lines = strip_surroundings(all, input);
  const size_t above = (size_t)(lines.items - all.items), below = all.count - above - lines.count;

  /* Beside a title or a footer, a blank line is only a gap. */
  const CaromGridLines grid = {lines.items, lines.count, above == 0 ? input->text : NULL,
                               below == 0 ? lines.items[lines.count - 1].end : NULL};
  int32_t size[2];
  const size_t n_sizes = read_size(lines, input->options->costs, size);
  if (n_sizes > 0 ? !read_sized(lines, size, n_sizes, &ends, table, input->import, error)
                  : !carom_grid_read_cells(grid, table, input->import->report, error))
    return CAROM_FORM_REFUSED;
  if (ends.lines[0] || ends.lines[1])
    state_ends(&ends, table);
  return CAROM_FORM_READ;
}
