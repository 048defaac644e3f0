/* Cuts source code into tokens, without knowing its language. It drops the comments of C and of
 * Python, which include triple-quoted strings and every preprocessor line but #define. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
  CAROM_TOKEN_END,
  CAROM_TOKEN_NAME,
  CAROM_TOKEN_NUMBER,
  CAROM_TOKEN_STRING,
  CAROM_TOKEN_MARK, /* a bracket, an operator or other punctuation */
} CaromTokenKind;

typedef struct {
  CaromTokenKind kind;
  const char *text; /* borrowed; of a string, without its quotes */
  size_t length;
  int32_t value; /* of a number that is whole, in any type: "1", "1.0f". Otherwise -1 */
  unsigned line, column;
  bool after_space;
  bool is_macro; /* the name after #define */
} CaromToken;

/* Start with {text, line}. */
typedef struct {
  const char *at;
  unsigned line;
  const char *line_start;
  CaromToken token; /* the latest */
} CaromLexer;

/* False at the end of the text. */
bool carom_lexer_next(CaromLexer *lexer);
