#include "maze/import/source-scanner.h"

#include <string.h>

#define MAX_DEPTH 64
#define MAX_NAME 32

/* Enough for a list of goals that holds every cell of the largest maze. */
#define MAX_ITEMS (2 * CAROM_MAZE_MAX_SIDE * (CAROM_MAZE_MAX_SIDE + 1))

/* An open bracket. Its items and rows are the tops of the scanner's two stacks. */
typedef struct {
  char mark;
  bool subscript;  /* as in "int[5]", which is part of a name */
  bool nested;     /* holds more than plain items, and so is not a row */
  bool has_row;    /* since the last comma */
  bool has_other;  /* likewise, such as a type's name */
  unsigned angles; /* open "<", between which a comma separates no rows */
  unsigned line, fault_line;
  guint first_item, first_row;
  const char *word; /* the last name */
} Bracket;

typedef struct {
  const char *at;
  unsigned line;
  char last; /* the first character of the last token, or 'a' for a name or subscript */
  char name[MAX_NAME + 1];
  bool is_code;
  GArray *items, *rows;
  Bracket brackets[MAX_DEPTH], *top; /* the first is the text itself */
  CaromSourceArrayFunc visit;
  void *data;
} Scanner;

static bool is_word_character(char c) {
  return g_ascii_isalnum(c) || c == '_' || c & 0x80;
}

/* Arrays */

static void note_fault(Scanner *scanner) {
  if (!scanner->top->fault_line)
    scanner->top->fault_line = scanner->line;
}

/* Replaces the top row by one for each of its lines. */
static void split_at_lines(Scanner *scanner) {
  CaromSourceRow whole = g_array_index(scanner->rows, CaromSourceRow, scanner->rows->len - 1);
  g_array_set_size(scanner->rows, scanner->rows->len - 1);
  const CaromSourceItem *items = (CaromSourceItem *)scanner->items->data;
  for (uint32_t i = whole.first, end = whole.first + whole.count; i < end;) {
    CaromSourceRow row = {i, 0, items[i].line};
    for (; i < end && items[i].line == row.line; i++)
      row.count++;
    g_array_append_val(scanner->rows, row);
  }
}

/* Hands over the rows that the innermost bracket has gathered, and starts afresh. */
static void finish_array(Scanner *scanner) {
  Bracket *bracket = scanner->top;
  if (bracket->has_other)
    note_fault(scanner);
  if (scanner->rows->len - bracket->first_row == 1) {
    split_at_lines(scanner);
    bracket->fault_line = 0;
  }
  if (scanner->rows->len > bracket->first_row) {
    CaromSourceArray array = {scanner->name, (CaromSourceItem *)scanner->items->data,
                              &g_array_index(scanner->rows, CaromSourceRow, bracket->first_row),
                              scanner->rows->len - bracket->first_row, bracket->fault_line};
    scanner->visit(&array, scanner->data);
    scanner->name[0] = '\0';
  }
  g_array_set_size(scanner->items, bracket->first_item);
  g_array_set_size(scanner->rows, bracket->first_row);
  bracket->has_row = bracket->has_other = false;
  bracket->angles = bracket->fault_line = 0;
}

static void accept_row(Scanner *scanner) {
  Bracket *bracket = scanner->top;
  bracket->nested = bracket->has_row = true;
  bracket->has_other = false;
}

static void add_row(Scanner *scanner, guint first_item, unsigned line) {
  CaromSourceRow row = {first_item, scanner->items->len - first_item, line};
  g_array_append_val(scanner->rows, row);
  accept_row(scanner);
}

static void push_item(Scanner *scanner, CaromItemKind kind, uint32_t value) {
  CaromSourceItem item = {kind & 3U, value & 0x3FFFFFFFU, scanner->line};
  g_array_append_val(scanner->items, item);
}

static void add_item(Scanner *scanner, CaromItemKind kind, uint32_t value) {
  /* Outside all brackets, rows belong together only while nothing else comes between them. */
  if (scanner->top == scanner->brackets) {
    finish_array(scanner);
    return;
  }
  if (scanner->top->has_row)
    note_fault(scanner);
  scanner->top->has_other = true;
  push_item(scanner, kind, value);
}

/* Brackets */

static void close_bracket(Scanner *scanner) {
  Bracket bracket = *scanner->top;
  /* Round brackets about one row, as in list("101"), leave it a row. */
  bool wraps_row = bracket.mark == '(' && scanner->rows->len - bracket.first_row == 1;
  if (!wraps_row && (bracket.nested || bracket.subscript))
    finish_array(scanner);
  scanner->top--;
  if (wraps_row) {
    accept_row(scanner);
  } else if (bracket.subscript) {
    scanner->last = 'a';
  } else if (!bracket.nested) {
    add_row(scanner, bracket.first_item, bracket.line);
  } else {
    scanner->top->nested = true;
    note_fault(scanner);
  }
}

/* What is still open has lost its end. */
static void close_all(Scanner *scanner) {
  for (; scanner->top > scanner->brackets; scanner->top--) {
    note_fault(scanner);
    finish_array(scanner);
  }
  finish_array(scanner);
}

static void open_bracket(Scanner *scanner, char bracket, char before) {
  if (scanner->top == &scanner->brackets[MAX_DEPTH - 1])
    close_all(scanner);
  scanner->is_code |= bracket != '(' && (before == '=' || before == bracket);
  *++scanner->top = (Bracket){
      .mark = bracket,
      .subscript = bracket == '[' && before == 'a',
      .line = scanner->line,
      .first_item = scanner->items->len,
      .first_row = scanner->rows->len,
  };
}

/* Tokens */

static void skip_past(Scanner *scanner, const char *ending) {
  size_t length = strlen(ending);
  for (; *scanner->at && strncmp(scanner->at, ending, length) != 0; scanner->at++)
    scanner->line += *scanner->at == '\n';
  if (*scanner->at) {
    scanner->at += length;
    scanner->line += *ending == '\n';
  }
}

static bool skip_comment(Scanner *scanner) {
  static const char *const comments[][2] = {
      {"#", "\n"}, {"//", "\n"}, {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}};
  for (size_t i = 0; i < G_N_ELEMENTS(comments); i++) {
    const char *opening = comments[i][0];
    if (*scanner->at == *opening && strncmp(scanner->at, opening, strlen(opening)) == 0) {
      scanner->at += strlen(opening);
      skip_past(scanner, comments[i][1]);
      return true;
    }
  }
  return false;
}

static void scan_string(Scanner *scanner) {
  char quote = *scanner->at;
  const char *start = scanner->at + 1, *end = start;
  while (*end && *end != quote && *end != '\n')
    end += *end == '\\' && end[1] && end[1] != '\n' ? 2 : 1;
  scanner->at = end + (*end == quote);
  bool one_digit = end - start == 3 && g_ascii_isdigit(*start) && strncmp(start + 1, ".0", 2) == 0;
  if (start == end || one_digit || g_utf8_next_char(start) == end) {
    add_item(scanner, CAROM_ITEM_SYMBOL, start == end ? ' ' : g_utf8_get_char(start));
    return;
  }
  guint first_item = scanner->items->len;
  for (const char *c = start; c < end && scanner->items->len <= MAX_ITEMS; c = g_utf8_next_char(c))
    push_item(scanner, CAROM_ITEM_SYMBOL, g_utf8_get_char(c));
  add_row(scanner, first_item, scanner->line);
}

/* "1", and as other types: "1.", "1.0", "1.0f", "1L". */
static void scan_number(Scanner *scanner) {
  uint32_t value = 0;
  const char *at = scanner->at;
  bool padded = at[0] == '0' && g_ascii_isdigit(at[1]);
  for (; g_ascii_isdigit(*at); at++)
    value = MIN(value, 9999999) * 10 + (uint32_t)(*at - '0');
  if (*at == '.')
    for (at++; *at == '0';)
      at++;
  at += *at && strchr("fFLuU", *at);
  bool whole = !is_word_character(*at) && !padded;
  while (is_word_character(*at))
    at++;
  scanner->at = at;
  add_item(scanner, whole ? CAROM_ITEM_NUMBER : CAROM_ITEM_OTHER, whole ? value : 0);
}

static gunichar get_word_symbol(const char *word, const char *end) {
  if (g_utf8_next_char(word) == end)
    return g_utf8_get_char(word);
  if (end - word == 4 && g_ascii_strncasecmp(word, "true", 4) == 0)
    return '1';
  return end - word == 5 && g_ascii_strncasecmp(word, "false", 5) == 0 ? '0' : 0;
}

static void scan_word(Scanner *scanner) {
  scanner->top->word = scanner->at;
  while (is_word_character(*scanner->at))
    scanner->at++;
  scanner->last = 'a';
  add_item(scanner, CAROM_ITEM_OTHER, get_word_symbol(scanner->top->word, scanner->at));
}

static void end_statement(Scanner *scanner, bool assigns) {
  scanner->top->has_other = false;
  finish_array(scanner);
  scanner->top->nested = true;
  const char *word = assigns && scanner->top->word ? scanner->top->word : "";
  size_t length = 0;
  for (; length < MAX_NAME && is_word_character(word[length]); length++)
    scanner->name[length] = word[length];
  scanner->name[length] = '\0';
}

static void scan_comma(Scanner *scanner) {
  Bracket *bracket = scanner->top;
  if (bracket->angles > 0)
    return;
  if (bracket->has_other)
    note_fault(scanner);
  bracket->has_row = bracket->has_other = false;
}

static void scan_punctuation(Scanner *scanner, char before) {
  char c = *scanner->at++;
  if (c == '{' || c == '[' || c == '(') {
    open_bracket(scanner, c, before);
  } else if ((c == '}' || c == ']' || c == ')') && scanner->top > scanner->brackets) {
    close_bracket(scanner);
  } else if (c == ',') {
    scan_comma(scanner);
  } else if (c == ';' || c == '=' || (c == ':' && before != ':' && *scanner->at != ':')) {
    /* A key in JSON or in a dictionary is no row. */
    if (c == ':' && (before == '"' || before == '\'') && scanner->top->has_row)
      g_array_set_size(scanner->rows, scanner->rows->len - 1);
    end_statement(scanner, c == '=');
  } else {
    add_item(scanner, c == '-' ? CAROM_ITEM_NEGATIVE : CAROM_ITEM_OTHER, 0);
    scanner->top->angles += c == '<';
    scanner->top->angles -= c == '>' && scanner->top->angles > 0;
  }
}

static void scan_token(Scanner *scanner) {
  char c = *scanner->at, before = scanner->last;
  if (g_ascii_isspace(c)) {
    scanner->line += c == '\n';
    scanner->at++;
    /* Only a bracket that touches a name is a subscript. */
    scanner->last = before == 'a' ? ' ' : before;
    return;
  }
  if (skip_comment(scanner))
    return;
  scanner->last = c;
  if (c == '"' || c == '\'')
    scan_string(scanner);
  else if (g_ascii_isdigit(c))
    scan_number(scanner);
  else if (is_word_character(c))
    scan_word(scanner);
  else
    scan_punctuation(scanner, before);
}

bool carom_source_scan(const CaromFormInput *input, CaromSourceArrayFunc visit, void *data,
                       bool *is_code, GError **error) {
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(CaromSourceItem));
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(CaromSourceRow));
  Scanner scanner = {.at = input->text,
                     .line = input->line,
                     .items = items,
                     .rows = rows,
                     .visit = visit,
                     .data = data};
  scanner.top = scanner.brackets;
  while (*scanner.at) {
    scan_token(&scanner);
    if (items->len > MAX_ITEMS || rows->len > MAX_ITEMS / 2)
      return carom_fail_too_large(scanner.line, error);
  }
  close_all(&scanner);
  *is_code = scanner.is_code;
  return true;
}
