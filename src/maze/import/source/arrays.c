#include "maze/import/source/arrays.h"

#include "maze/import/source/lexer.h"

#include <string.h>

#define MAX_DEPTH 64
#define MAX_NAME 32

/* Enough for a list of goals that holds every cell of the largest maze. */
#define MAX_ITEMS (2 * CAROM_MAZE_MAX_SIDE * (CAROM_MAZE_MAX_SIDE + 1))

/* An open bracket. Its items and rows are the tops of the scanner's two stacks. */
typedef struct {
  char mark;
  bool subscript; /* as in "int[5]", which is part of a name */
  bool nested;    /* holds more than plain items, and so is not a row */
  bool has_row;   /* since the last comma */
  bool has_string;
  bool has_other;  /* likewise, such as a type's name */
  unsigned angles; /* open "<", between which a comma separates no rows */
  unsigned line, fault_line;
  guint first_item, first_row;
  CaromToken word; /* the last name */
} Bracket;

typedef struct {
  unsigned line; /* of the token being read */
  char last;     /* the last token if it is a mark, or 'a' for a name or subscript, or '"' */
  char name[MAX_NAME + 1];
  bool is_code;
  GArray *items, *rows;
  Bracket brackets[MAX_DEPTH], *top; /* the first is the text itself */
  CaromSourceArrayFunc visit;
  void *data;
} Scanner;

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
  /* Brackets about one row, as in list("101") and {"#.#"}, leave it a row. */
  bool wraps_row = (bracket.mark == '(' || (bracket.has_string && !bracket.subscript)) &&
                   scanner->rows->len - bracket.first_row == 1;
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

static void scan_string(Scanner *scanner, const CaromToken *token) {
  const char *start = token->text, *end = start + token->length;
  bool one_digit = end - start == 3 && g_ascii_isdigit(*start) && strncmp(start + 1, ".0", 2) == 0;
  if (start == end || one_digit || g_utf8_next_char(start) == end) {
    add_item(scanner, CAROM_ITEM_SYMBOL, start == end ? ' ' : g_utf8_get_char(start));
    return;
  }
  guint first_item = scanner->items->len;
  for (const char *c = start; c < end && scanner->items->len <= MAX_ITEMS; c = g_utf8_next_char(c))
    push_item(scanner, CAROM_ITEM_SYMBOL, g_utf8_get_char(c));
  add_row(scanner, first_item, scanner->line);
  scanner->top->has_string = true;
}

static gunichar get_word_symbol(const CaromToken *word) {
  if (g_utf8_next_char(word->text) == word->text + word->length)
    return g_utf8_get_char(word->text);
  if (word->length == 4 && g_ascii_strncasecmp(word->text, "true", 4) == 0)
    return '1';
  return word->length == 5 && g_ascii_strncasecmp(word->text, "false", 5) == 0 ? '0' : 0;
}

static void end_statement(Scanner *scanner, bool assigns) {
  scanner->top->has_other = false;
  finish_array(scanner);
  scanner->top->nested = true;
  const CaromToken *word = &scanner->top->word;
  g_snprintf(scanner->name, sizeof scanner->name, "%.*s", assigns ? (int)word->length : 0,
             word->text ? word->text : "");
}

static void scan_comma(Scanner *scanner) {
  Bracket *bracket = scanner->top;
  if (bracket->angles > 0)
    return;
  if (bracket->has_other)
    note_fault(scanner);
  bracket->has_row = bracket->has_other = false;
}

static void scan_mark(Scanner *scanner, const CaromToken *token, char before) {
  const char c = *token->text;
  if (c == '{' || c == '[' || c == '(') {
    open_bracket(scanner, c, before);
  } else if ((c == '}' || c == ']' || c == ')') && scanner->top > scanner->brackets) {
    close_bracket(scanner);
  } else if (c == ',') {
    scan_comma(scanner);
  } else if (c == ';' || memchr(token->text, '=', token->length) ||
             (c == ':' && token->length == 1)) {
    /* A key in JSON or in a dictionary is no row. */
    if (c == ':' && before == '"' && scanner->top->has_row)
      g_array_set_size(scanner->rows, scanner->rows->len - 1);
    end_statement(scanner, c == '=');
  } else {
    add_item(scanner, c == '-' ? CAROM_ITEM_NEGATIVE : CAROM_ITEM_OTHER, 0);
    scanner->top->angles += c == '<';
    scanner->top->angles -= c == '>' ? MIN(scanner->top->angles, (unsigned)token->length) : 0;
  }
}

static void scan_token(Scanner *scanner, const CaromToken *token) {
  /* Only a bracket that touches a name is a subscript. */
  const char before = token->after_space && scanner->last == 'a' ? ' ' : scanner->last;
  scanner->line = token->line;
  if (token->kind == CAROM_TOKEN_STRING) {
    scanner->last = '"';
    scan_string(scanner, token);
  } else if (token->kind == CAROM_TOKEN_NUMBER) {
    scanner->last = '0';
    add_item(scanner, token->value >= 0 ? CAROM_ITEM_NUMBER : CAROM_ITEM_OTHER,
             MAX(token->value, 0));
  } else if (token->kind == CAROM_TOKEN_NAME) {
    scanner->last = 'a';
    scanner->top->word = *token;
    add_item(scanner, CAROM_ITEM_OTHER, get_word_symbol(token));
  } else {
    scanner->last = *token->text;
    scan_mark(scanner, token, before);
  }
}

bool carom_source_scan(const CaromFormInput *input, CaromSourceArrayFunc visit, void *data,
                       bool *is_code, GError **error) {
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(CaromSourceItem));
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(CaromSourceRow));
  Scanner scanner = {
      .line = input->line, .items = items, .rows = rows, .visit = visit, .data = data};
  scanner.top = scanner.brackets;
  for (CaromLexer lexer = {input->text, input->line}; carom_lexer_next(&lexer);) {
    scan_token(&scanner, &lexer.token);
    if (items->len > MAX_ITEMS || rows->len > MAX_ITEMS / 2)
      return carom_fail_too_large(scanner.line, error);
  }
  close_all(&scanner);
  *is_code = scanner.is_code;
  return true;
}
