#include "maze/import/source/lexer.h"

#include <glib.h>
#include <string.h>

#define DIGITS "0123456789"

static bool is_word_character(char c) {
  return g_ascii_isalnum(c) || c == '_' || c & 0x80;
}

static void advance(CaromLexer *lexer) {
  if (*lexer->at++ == '\n') {
    lexer->line++;
    lexer->line_start = lexer->at;
  }
}

/* Python's "n // 2" and Processing's "fill(#FFAAAA)" only look like comments. */
static bool is_division_or_color(const CaromLexer *lexer) {
  const char *at = lexer->at;
  const CaromToken *before = &lexer->token;
  if (before->kind == CAROM_TOKEN_END || before->line != lexer->line)
    return false;
  if (*at == '#')
    return strchr("(=", *before->text) && strspn(at + 1, DIGITS "abcdefABCDEF") == 6;
  if (at[0] != '/' || at[1] != '/' || (before->kind != CAROM_TOKEN_NAME && *before->text != ')'))
    return false;
  at += 2 + strspn(at + 2, " ");
  size_t digits = strspn(at, DIGITS);
  return digits > 0 && strchr(",)]+-\n", at[digits + strspn(at + digits, " ")]);
}

static bool skip_comment(CaromLexer *lexer) {
  static const char *const comments[][2] = {
      {"#", "\n"}, {"//", "\n"}, {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}};
  for (size_t i = 0; i < G_N_ELEMENTS(comments); i++) {
    const char *opening = comments[i][0], *closing = comments[i][1];
    if (*lexer->at != *opening || strncmp(lexer->at, opening, strlen(opening)) != 0 ||
        is_division_or_color(lexer))
      continue;
    for (lexer->at += strlen(opening);
         *lexer->at && strncmp(lexer->at, closing, strlen(closing)) != 0;)
      advance(lexer);
    for (; *lexer->at && *closing; closing++)
      advance(lexer);
    return true;
  }
  return false;
}

/* These return the end of the token. */

static const char *read_string(CaromToken *token) {
  const char quote = *token->text, *end = ++token->text;
  while (*end && *end != quote && *end != '\n')
    end += *end == '\\' && end[1] && end[1] != '\n' ? 2 : 1;
  token->length = (size_t)(end - token->text);
  return end + (*end == quote);
}

static const char *read_number(CaromToken *token) {
  const char *at = token->text;
  const bool padded = at[0] == '0' && g_ascii_isdigit(at[1]);
  int32_t value = 0;
  for (; g_ascii_isdigit(*at); at++)
    value = MIN(value, 9999999) * 10 + (*at - '0');
  if (*at == '.')
    at += 1 + strspn(at + 1, "0");
  at += *at && strchr("fFLuU", *at);
  token->value = padded || is_word_character(*at) ? -1 : value;
  while (is_word_character(*at))
    at++;
  return at;
}

static const char *read_mark(const char *at) {
  static const char *const operators[] = {"===", "!==", "==", "!=", "<=", ">=", "&&", "||", "++",
                                          "--",  "+=",  "-=", "*=", "->", "=>", ">>", "::", "//"};
  for (size_t i = 0; strchr("=!<>&|+-*:/", *at) && i < G_N_ELEMENTS(operators); i++)
    if (strncmp(at, operators[i], strlen(operators[i])) == 0)
      return at + strlen(operators[i]);
  return at + 1;
}

bool carom_lexer_next(CaromLexer *lexer) {
  const char *from = lexer->at;
  bool is_macro = false;
  lexer->line_start = lexer->line_start ? lexer->line_start : from;
  for (;;) {
    if (g_ascii_isspace(*lexer->at)) {
      advance(lexer);
    } else if (*lexer->at == '#' && strncmp(lexer->at, "#define", strlen("#define")) == 0) {
      lexer->at += strlen("#define");
      is_macro = true;
    } else if (!skip_comment(lexer)) {
      break;
    }
  }
  const char *at = lexer->at;
  CaromToken *token = &lexer->token;
  *token = (CaromToken){.text = at,
                        .value = -1,
                        .line = lexer->line,
                        .column = (unsigned)(at - lexer->line_start),
                        .after_space = at > from,
                        .is_macro = is_macro};
  if (*at == '"' || *at == '\'') {
    token->kind = CAROM_TOKEN_STRING;
    lexer->at = read_string(token);
    return true;
  }
  if (g_ascii_isdigit(*at)) {
    token->kind = CAROM_TOKEN_NUMBER;
    lexer->at = read_number(token);
  } else if (is_word_character(*at)) {
    token->kind = CAROM_TOKEN_NAME;
    while (is_word_character(*lexer->at))
      lexer->at++;
  } else if (*at) {
    token->kind = CAROM_TOKEN_MARK;
    lexer->at = read_mark(at);
  }
  token->length = (size_t)(lexer->at - at);
  return token->kind != CAROM_TOKEN_END;
}
