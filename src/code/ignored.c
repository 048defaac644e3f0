#include "code/ignored.h"

#define PRINTING "print println printf fprintf puts" /* untranslated */
#define DRAWING "fill noFill stroke noStroke strokeWeight line ellipse circle rect point text"
#define STREAMS "System cout cerr"      /* untranslated */
#define EFFECTS "setColor repaint play" /* untranslated */
#define COLOR_NAMES "color colour"      /* untranslated */
#define COLOR_TYPES "color Color"       /* untranslated */

/* Past a variable, or a member of one such as other.c. */
static const CaromLexeme *skip_path(const CaromLexeme *at) {
  while (at->kind == CAROM_LEXEME_NAME && carom_lexeme_is_among(at + 1, ". ->"))
    at += 2;
  return at + (at->kind == CAROM_LEXEME_NAME);
}

/* color(255, 0, 0), new Color(…), Color.RED or #FF0000. */
static bool is_color(const CaromLexeme *at) {
  at += carom_lexeme_is(at, "new");
  return carom_lexeme_is(at, "#") ||
         (carom_lexeme_is_among(at, COLOR_TYPES) && carom_lexeme_is_among(at + 1, "( ."));
}

static bool is_ignored(const CaromLexeme *at) {
  if (carom_lexeme_is(at, "std") && carom_lexeme_is(at + 1, "::"))
    at += 2;
  if (at->kind != CAROM_LEXEME_NAME)
    return false;
  if (carom_lexeme_is_among(at, STREAMS) ||
      (carom_lexeme_is_among(at, COLOR_TYPES) && at[1].kind == CAROM_LEXEME_NAME))
    return true;
  const CaromLexeme *after = skip_path(at);
  if (carom_lexeme_is(after, "="))
    return is_color(after + 1) || carom_lexeme_is_among(after - 1, COLOR_NAMES);
  return carom_lexeme_is(after, "(") &&
         (carom_lexeme_is_among(after - 1, EFFECTS) ||
          (after == at + 1 && carom_lexeme_is_among(at, PRINTING " " DRAWING)));
}

/* So that a missing ";" does not hide the next statement. */
static bool starts_line_after_call(const CaromLexeme *at) {
  return carom_lexeme_is(at - 1, ")") && at->kind == CAROM_LEXEME_NAME &&
         at->span.line > at[-1].span.line;
}

const CaromLexeme *carom_ignored_find_end(const CaromLexeme *start) {
  if (!is_ignored(start))
    return NULL;
  const CaromLexeme *at = start + 1;
  while (at->kind != CAROM_LEXEME_END && !carom_lexeme_is_among(at, "; { }") &&
         !starts_line_after_call(at))
    at++;
  return at;
}
