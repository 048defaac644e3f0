#include "maze/import/grid-surroundings.h"

#include "base/language.h"

#include <string.h>

#define SEPARATORS ",;\t"
#define PUNCTUATION SEPARATORS " \""
#define MOST_LEARNED 1000

/* Labels that stop below this could as well be cells: 2 often marks a start or a goal. */
#define LEAST_LAST_LABEL 3

/* Titles and footers */

/* What a line holds, beside the symbols of the rows. */
typedef struct {
  size_t length, familiar, strange;
  size_t repeats;   /* strange symbols that follow their like, as cells do and letters seldom */
  bool one_strange; /* all the strange symbols are the same one */
  bool has_word;    /* three different letters in a row, which the rows do not use as cells */
} Census;

static bool is_strange(gunichar symbol, const char *walls) {
  return !carom_symbols_hold("0123456789,;\t\"'", symbol) && !carom_symbol_is_known(symbol) &&
         !carom_symbols_hold(walls, symbol);
}

/* `rows` holds their symbols, and may be NULL. */
static Census take_census(CaromTextLine line, const char *walls, GHashTable *rows) {
  Census census = {.one_strange = true};
  gunichar first_strange = 0, previous = 0, last = 0, before_last = 0;
  for (const char *at = line.text; at < line.end; at = g_utf8_next_char(at), census.length++) {
    gunichar symbol = g_utf8_get_char(at);
    bool familiar = rows && g_hash_table_contains(rows, GUINT_TO_POINTER(symbol));
    census.familiar += familiar;
    if (!familiar && is_strange(symbol, walls)) {
      first_strange = census.strange++ == 0 ? symbol : first_strange;
      census.one_strange &= symbol == first_strange;
      census.repeats += symbol == previous;
    }
    previous = symbol;
    bool spells = g_unichar_isalpha(symbol) && !carom_symbols_hold(walls, symbol) &&
                  (!familiar || carom_symbols_hold(CAROM_START_SYMBOLS CAROM_GOAL_SYMBOLS, symbol));
    gunichar letter = spells ? g_unichar_toupper(symbol) : 0;
    census.has_word |= letter && last && before_last && letter != last && letter != before_last &&
                       last != before_last;
    before_last = last;
    last = letter;
  }
  return census;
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

static bool has_title_symbols(Census census, Prose prose) {
  return prose == TITLE && census.strange >= 2;
}

/* An outer row with a typo or a spreadsheet's error must be refused, not skipped. */
static bool is_like_row(CaromTextLine line, Census census, Prose prose, CaromTextLine row) {
  size_t cells = count_digit_cells(line), row_cells = count_digit_cells(row);
  if (cells >= 2 && row_cells > 0 && 2 * cells > row_cells && census.familiar > census.strange)
    return true;
  bool adjoins = line.number + 1 == row.number || row.number + 1 == line.number;
  if (adjoins && has_fields_of(line, row))
    return true;
  return adjoins && (glong)census.length == g_utf8_strlen(row.text, row.end - row.text) &&
         (!has_title_symbols(census, prose) || census.one_strange ||
          2 * (census.familiar + census.repeats) > census.length);
}

/* Counting inward from the side where the prose is. */
static CaromTextLine get_line(CaromTextLines lines, Prose prose, size_t index) {
  return lines.items[prose == TITLE ? index : lines.count - 1 - index];
}

static bool may_be_prose(Census census, Prose prose) {
  return census.has_word || has_title_symbols(census, prose);
}

/* Prose holds a word; a title may instead hold two or more unknown symbols. So do the rows of a
 * maze in home-made symbols, which are told from prose by the rows further in. */
static size_t count_prose(CaromTextLines lines, Prose prose, const char *walls) {
  size_t count = 0;
  while (count + 1 < lines.count &&
         may_be_prose(take_census(get_line(lines, prose, count), walls, NULL), prose))
    count++;
  g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
  for (size_t i = count; count > 0 && i < lines.count; i++)
    learn_symbols(rows, get_line(lines, prose, i));
  for (; count > 0; count--) {
    CaromTextLine line = get_line(lines, prose, count - 1);
    Census census = take_census(line, walls, rows);
    if (may_be_prose(census, prose) &&
        !is_like_row(line, census, prose, get_line(lines, prose, count)))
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

static bool strip_row_numbers(CaromTextLines lines) {
  size_t first = find_cells(lines.items[0], 0) ? 0 : 1;
  ptrdiff_t widest = 0;
  for (size_t i = 0; i < lines.count; i++) {
    const char *cells = find_cells(lines.items[i], first + i);
    if (!cells)
      return false;
    widest = MAX(widest, cells - lines.items[i].text);
  }
  if (first + lines.count <= LEAST_LAST_LABEL)
    return false;
  for (size_t i = 0; i < lines.count; i++) {
    CaromTextLine *line = &lines.items[i];
    const char *cells = find_cells(*line, first + i);
    while (cells - line->text < widest && *cells == ' ' && cells + 1 < line->end)
      cells++; /* the padding of a shorter number */
    line->text = cells;
  }
  return true;
}

static CaromTextLines drop_first(CaromTextLines lines, size_t count) {
  return (CaromTextLines){lines.items + count, lines.count - count};
}

CaromTextLines carom_grid_strip_surroundings(CaromTextLines lines, const CaromFormInput *input) {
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
  if (lines.count > 1 && is_column_header(lines.items[0])) {
    carom_import_note(input->import, _("Line %u labels the columns."), lines.items->number);
    lines = drop_first(lines, 1);
  }
  if (strip_row_numbers(lines))
    carom_import_note(input->import, _("The first column numbers the rows."));
  return lines;
}
