/* Expressions parsed into a tree. A field of a text has numbers, names with primes, + − × ÷ ^,
 * brackets and calls; full-width forms, subscripts and raised powers are read too. Code has the
 * operators of C and Java besides. What a name means is the caller's business. */
#pragma once

#include "base/lexeme.h"

/* Of a field. */
#define CAROM_EXPRESSION_MAX_BYTES 200

/* Of a tree. */
#define CAROM_EXPRESSION_MAX_DEPTH 200

/* The types of numbers in code. */
#define CAROM_WHOLE_TYPES "int long short byte char unsigned signed size_t" /* untranslated */
#define CAROM_NUMBER_TYPES CAROM_WHOLE_TYPES " float double"

typedef enum {
  CAROM_NODE_NUMBER, /* its name is how it was written */
  CAROM_NODE_NAME,
  CAROM_NODE_CALL,
  CAROM_NODE_NEGATE,
  CAROM_NODE_ADD,
  CAROM_NODE_SUBTRACT,
  CAROM_NODE_MULTIPLY,
  CAROM_NODE_DIVIDE,
  CAROM_NODE_POWER,

  /* Only in code. */
  CAROM_NODE_PREFIX, /* these three are named by their sign */
  CAROM_NODE_POSTFIX,
  CAROM_NODE_BINARY,
  CAROM_NODE_CONDITIONAL,
  CAROM_NODE_MEMBER, /* of its operand */
  CAROM_NODE_METHOD, /* called on its first operand */
  CAROM_NODE_INDEX,
  CAROM_NODE_CAST, /* these three are named by their type */
  CAROM_NODE_NEW,
  CAROM_NODE_NEW_ARRAY, /* its operand is a length, or a list */
  CAROM_NODE_LIST,      /* {a, b} */
} CaromNodeKind;

/* A field's call has at most two. */
#define CAROM_MAX_OPERANDS 12

typedef struct CaromNode CaromNode;
struct CaromNode {
  CaromNodeKind kind;
  double number;
  char *name;
  unsigned primes; /* after a name */
  unsigned n_operands;
  CaromNode *operands[CAROM_MAX_OPERANDS];
  CaromSpan span;
  unsigned depth;
};

/* A field. `text` is UTF-8. */
CaromNode *carom_expression_parse(const char *text, GError **error);
void carom_node_free(CaromNode *node);

/* The names in a field, which need not parse. NULL if it holds what no expression does, such as a
 * semicolon, or a comma outside brackets. */
GStrv carom_expression_list_names(const char *text);

/* For the parser of a whole program, which reads the lexemes between expressions itself. */
typedef struct {
  const CaromLexeme *at; /* in code, never the first of its array */
  CaromSyntax syntax;
  GError **error;
  CaromSpan error_span;
  unsigned depth;
} CaromParser;

CaromNode *carom_parser_read_expression(CaromParser *parser);

/* Each moves past the lexeme if it is this one. Otherwise the second fails. */
bool carom_parser_accept(CaromParser *parser, const char *text);
bool carom_parser_expect(CaromParser *parser, const char *sign);

/* These return false, and keep the first error if there are several. */
bool carom_parser_fail(CaromParser *parser, CaromSpan span, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
bool carom_parser_refuse_lexeme(CaromParser *parser);
bool carom_parser_refuse_depth(CaromParser *parser);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromNode, carom_node_free)
