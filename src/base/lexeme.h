/* Cuts UTF-8 text into numbers, names and signs: a field of a text, or a program in the style of C.
 * Nothing is refused here; what belongs to neither is left for a parser to name. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
  CAROM_SYNTAX_FIELD, /* one line of arithmetic, with primes */
  CAROM_SYNTAX_CODE,  /* with C's operators, strings and comments; lines end with LF */
} CaromSyntax;

typedef enum {
  CAROM_LEXEME_END,
  CAROM_LEXEME_NUMBER,
  CAROM_LEXEME_NAME,
  CAROM_LEXEME_SIGN,
  CAROM_LEXEME_STRING,
  CAROM_LEXEME_OTHER,
} CaromLexemeKind;

/* A stretch of the text, in bytes. */
typedef struct {
  uint32_t start, end;
  uint32_t line; /* of its start, from 1 */
} CaromSpan;

typedef struct {
  CaromLexemeKind kind;
  const char *text; /* borrowed */
  uint32_t length;
  CaromSpan span; /* of its text, or of the macro that it stands for */
} CaromLexeme;

/* An array of CaromLexeme, the last of which is the end. */
GArray *carom_lexemes_scan(const char *text, CaromSyntax syntax);

bool carom_lexeme_is(const CaromLexeme *lexeme, const char *text);

/* `words` are separated by spaces. */
bool carom_lexeme_is_among(const CaromLexeme *lexeme, const char *words);
bool carom_word_is_among(const char *word, const char *words);

bool carom_lexemes_match(const CaromLexeme *a, const CaromLexeme *b);
char *carom_lexeme_dup(const CaromLexeme *lexeme);
