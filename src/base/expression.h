/* Arithmetic as people type it, parsed into a tree: numbers, names with primes, + − × ÷ ^, brackets
 * and calls. Full-width forms, subscripts and raised powers are read too. What a name means is the
 * caller's business. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* This also bounds the depth of a tree. */
#define CAROM_EXPRESSION_MAX_BYTES 200

typedef enum {
  CAROM_NODE_NUMBER,
  CAROM_NODE_NAME,
  CAROM_NODE_CALL,
  CAROM_NODE_NEGATE,
  CAROM_NODE_ADD,
  CAROM_NODE_SUBTRACT,
  CAROM_NODE_MULTIPLY,
  CAROM_NODE_DIVIDE,
  CAROM_NODE_POWER,
} CaromNodeKind;

#define CAROM_MAX_OPERANDS 2

typedef struct CaromNode CaromNode;
struct CaromNode {
  CaromNodeKind kind;
  double number;
  char *name;      /* of a name or a call */
  unsigned primes; /* after a name */
  unsigned n_operands;
  CaromNode *operands[CAROM_MAX_OPERANDS];
};

/* `text` is UTF-8. */
CaromNode *carom_expression_parse(const char *text, GError **error);
void carom_node_free(CaromNode *node);

/* The names in a text, which need not parse. NULL if it holds what no expression does, such as a
 * semicolon, or a comma outside brackets. */
GStrv carom_expression_list_names(const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromNode, carom_node_free)
