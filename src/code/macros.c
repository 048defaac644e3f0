#include "code/macros.h"

#include "base/expression.h"

/* These bound the work that any text can cause. */
#define MOST_MACRO_LEVELS 8
#define MOST_EXPANDED 100000

typedef struct {
  const CaromLexeme *first, *end;
} Stretch;

typedef struct {
  const CaromOutline *outline;
  GArray *out;
  size_t work;
} Expansion;

/* Moves `at` from the opening bracket to the closing one. Returns how many there are. */
static uint32_t split_arguments(const CaromLexeme **at, const CaromLexeme *end,
                                Stretch *arguments) {
  uint32_t count = 0;
  int depth = 0;
  for (const CaromLexeme *first = *at + 1; *at < end; ++*at) {
    depth += carom_lexeme_is(*at, "(") - carom_lexeme_is(*at, ")");
    if (count < CAROM_MAX_OPERANDS && (depth == 0 || (depth == 1 && carom_lexeme_is(*at, ",")))) {
      arguments[count++] = (Stretch){first, *at};
      first = *at + 1;
    }
    if (depth == 0)
      return count;
  }
  --*at;
  return count;
}

/* The macro's text, with the arguments in place of its parameters. */
static GArray *substitute(Expansion *expansion, const CaromDefinition *macro,
                          const Stretch *arguments, uint32_t count, CaromSpan span) {
  const CaromOutline *outline = expansion->outline;
  GArray *text = g_array_new(FALSE, FALSE, sizeof(CaromLexeme));
  for (uint32_t i = macro->body; i < macro->end && expansion->work <= MOST_EXPANDED; i++) {
    CaromLexeme own = *carom_outline_get(outline, i);
    own.span = span;
    Stretch piece = {&own, &own + 1};
    for (uint32_t k = 0; k < count && macro->name + 2 + 2 * k < macro->body; k++)
      if (carom_lexemes_match(&own, carom_outline_get(outline, macro->name + 2 + 2 * k)))
        piece = arguments[k];
    g_array_append_vals(text, piece.first, (guint)(piece.end - piece.first));
    expansion->work += 1 + (size_t)(piece.end - piece.first);
  }
  return text;
}

static void expand(Expansion *expansion, Stretch stretch, int level) {
  for (const CaromLexeme *at = stretch.first;
       at < stretch.end && expansion->work++ <= MOST_EXPANDED; at++) {
    g_autofree char *name = at->kind == CAROM_LEXEME_NAME ? carom_lexeme_dup(at) : NULL;
    const CaromDefinition *macro =
        name && level < MOST_MACRO_LEVELS
            ? carom_outline_find(expansion->outline, CAROM_DEFINES_MACRO, name, -1, NULL)
            : NULL;
    bool has_parameters = macro && macro->body > macro->name + 1;
    if (!macro || (has_parameters && (at + 1 == stretch.end || !carom_lexeme_is(at + 1, "(")))) {
      g_array_append_vals(expansion->out, at, 1);
      continue;
    }
    Stretch arguments[CAROM_MAX_OPERANDS];
    CaromSpan span = at->span;
    at += has_parameters;
    uint32_t count = has_parameters ? split_arguments(&at, stretch.end, arguments) : 0;
    g_autoptr(GArray) text = substitute(expansion, macro, arguments, count, span);
    if (text->len > 0) {
      const CaromLexeme *first = &g_array_index(text, CaromLexeme, 0);
      expand(expansion, (Stretch){first, first + text->len}, level + 1);
    }
  }
}

GArray *carom_macros_expand(const CaromOutline *outline, const CaromDefinition *definition) {
  g_autoptr(GArray) out = g_array_new(FALSE, FALSE, sizeof(CaromLexeme));
  Expansion expansion = {outline, out};
  CaromLexeme end = {CAROM_LEXEME_END, "", 0,
                     carom_outline_get(outline, definition->end - 1)->span};
  g_array_append_val(out, end);
  expand(&expansion,
         (Stretch){carom_outline_get(outline, definition->first),
                   carom_outline_get(outline, definition->end)},
         0);
  g_array_append_val(out, end);
  return expansion.work > MOST_EXPANDED ? NULL : g_steal_pointer(&out);
}
