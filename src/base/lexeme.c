#include "base/lexeme.h"

#include <string.h>

static const char *skip_digits(const char *at) {
  return at + strspn(at, "0123456789");
}

/* Not strtod's own scan, which would take "0x1" and "inf" too. */
static const char *skip_number(const char *at) {
  at = skip_digits(at);
  at = *at == '.' ? skip_digits(at + 1) : at;
  if (g_ascii_tolower(*at) != 'e')
    return at;
  const char *exponent = at + 1 + (at[1] == '-' || at[1] == '+');
  return g_ascii_isdigit(*exponent) ? skip_digits(exponent) : at;
}

static bool is_letter(const char *at) {
  return *at == '_' || g_unichar_isalpha(g_utf8_get_char(at));
}

static const char *skip_name(const char *at) {
  while (is_letter(at) || g_ascii_isdigit(*at))
    at = g_utf8_next_char(at);
  return at;
}

/* An apostrophe in prose opens a string too, so none runs past its line. */
static const char *skip_string(const char *at) {
  const char quote = *at++;
  while (*at && *at != quote && *at != '\n')
    at += *at == '\\' && at[1] && at[1] != '\n' ? 2 : 1;
  return at + (*at == quote);
}

static const char *skip_operator(const char *at) {
  static const char pairs[] = "==!=<=>=&&||++--+=-=*=/=%=->::<<>>";
  for (const char *pair = pairs; *pair; pair += 2)
    if (at[0] == pair[0] && at[1] == pair[1])
      return at + 2;
  return at + 1;
}

/* Web pages indent code with no-break and zero-width spaces. */
static bool is_blank(gunichar letter) {
  return g_unichar_isspace(letter) || g_unichar_type(letter) == G_UNICODE_FORMAT;
}

static const char *skip_blanks(const char *at, CaromSyntax syntax) {
  if (syntax == CAROM_SYNTAX_FIELD)
    return at + strspn(at, " \t");
  for (;;) {
    if (at[0] == '/' && at[1] == '/') {
      at += strcspn(at, "\n");
    } else if (at[0] == '/' && at[1] == '*') {
      for (at += 2; *at && !(at[0] == '*' && at[1] == '/');)
        at++;
      at += *at ? 2 : 0;
    } else if (is_blank(g_utf8_get_char(at))) {
      at = g_utf8_next_char(at);
    } else {
      return at;
    }
  }
}

/* Moves `at` past the lexeme. */
static CaromLexemeKind read_lexeme(const char **at, CaromSyntax syntax) {
  const char *start = *at;
  const bool code = syntax == CAROM_SYNTAX_CODE;
  if (!*start)
    return CAROM_LEXEME_END;
  if (g_ascii_isdigit(start[*start == '.'])) {
    *at = skip_number(start);
    *at += code && **at && strchr("fFdDlL", **at);
    return CAROM_LEXEME_NUMBER;
  }
  if (is_letter(start)) {
    *at = skip_name(start);
    return CAROM_LEXEME_NAME;
  }
  if (code && strchr("\"'", *start)) {
    *at = skip_string(start);
    return CAROM_LEXEME_STRING;
  }
  if (strchr(code ? "+-*/^(),%<>=!&|?:;.[]{}#" : "+-*/^(),'", *start)) {
    *at = code ? skip_operator(start) : start + 1;
    return CAROM_LEXEME_SIGN;
  }
  *at = g_utf8_next_char(start);
  return CAROM_LEXEME_OTHER;
}

GArray *carom_lexemes_scan(const char *text, CaromSyntax syntax) {
  GArray *lexemes = g_array_new(FALSE, FALSE, sizeof(CaromLexeme));
  CaromLexeme lexeme = {.span.line = 1};
  const char *at = text;
  do {
    lexeme.text = skip_blanks(at, syntax);
    for (; at < lexeme.text; at++)
      lexeme.span.line += *at == '\n';
    lexeme.kind = read_lexeme(&at, syntax);
    lexeme.length = (uint32_t)(at - lexeme.text);
    lexeme.span.start = (uint32_t)(lexeme.text - text);
    lexeme.span.end = (uint32_t)(at - text);
    g_array_append_val(lexemes, lexeme);
  } while (lexeme.kind != CAROM_LEXEME_END);
  return lexemes;
}

bool carom_lexeme_is(const CaromLexeme *lexeme, const char *text) {
  return strncmp(lexeme->text, text, lexeme->length) == 0 && text[lexeme->length] == '\0';
}

static bool is_among(const char *text, size_t length, const char *words) {
  while (*words) {
    size_t size = strcspn(words, " ");
    if (size == length && memcmp(words, text, length) == 0)
      return true;
    words += size + (words[size] == ' ');
  }
  return false;
}

bool carom_lexeme_is_among(const CaromLexeme *lexeme, const char *words) {
  return is_among(lexeme->text, lexeme->length, words);
}

bool carom_word_is_among(const char *word, const char *words) {
  return is_among(word, strlen(word), words);
}

bool carom_lexemes_match(const CaromLexeme *a, const CaromLexeme *b) {
  return a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
}

char *carom_lexeme_dup(const CaromLexeme *lexeme) {
  return g_strndup(lexeme->text, lexeme->length);
}
