#include "base/expression.h"

#include "base/error.h"
#include "base/language.h"
#include "base/quantity.h"

#include <string.h>

/* Tokens */

typedef enum { TOKEN_END, TOKEN_NUMBER, TOKEN_NAME, TOKEN_SIGN, TOKEN_OTHER } TokenKind;

typedef struct {
  TokenKind kind;
  const char *start, *end;
} Token;

static char *dup_plain(const char *text) {
  /* A subscript is part of its name. */
  g_autoptr(GString) level = g_string_new(NULL);
  for (const char *at = text; *at; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    g_string_append_unichar(level, letter >= U'₀' && letter <= U'₉' ? letter - U'₀' + '0' : letter);
  }
  g_autofree char *spelled = carom_dup_plain_spelling(level->str);
  GString *plain = g_string_new(spelled);
  static const char *const twins[][2] = {{"×", "*"}, {"·", "*"}, {"÷", "/"},
                                         {"′", "'"}, {"’", "'"}, {"‘", "'"}};
  for (size_t i = 0; i < G_N_ELEMENTS(twins); i++)
    g_string_replace(plain, twins[i][0], twins[i][1], 0);
  return g_string_free(plain, FALSE);
}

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

static Token read_token(const char *at) {
  at += strspn(at, " \t");
  if (!*at)
    return (Token){TOKEN_END, at, at};
  if (g_ascii_isdigit(at[*at == '.']))
    return (Token){TOKEN_NUMBER, at, skip_number(at)};
  if (!is_letter(at))
    return (Token){strchr("+-*/^(),'", *at) ? TOKEN_SIGN : TOKEN_OTHER, at, g_utf8_next_char(at)};
  const char *end = at;
  while (is_letter(end) || g_ascii_isdigit(*end))
    end = g_utf8_next_char(end);
  return (Token){TOKEN_NAME, at, end};
}

static char *dup_token(Token token) {
  return g_strndup(token.start, (size_t)(token.end - token.start));
}

GStrv carom_expression_list_names(const char *text) {
  g_autofree char *plain = dup_plain(text);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  int depth = 0;
  for (Token token = read_token(plain); token.kind != TOKEN_END; token = read_token(token.end)) {
    depth += (*token.start == '(') - (*token.start == ')');
    if (token.kind == TOKEN_OTHER || (*token.start == ',' && depth <= 0))
      return NULL;
    if (token.kind == TOKEN_NAME) {
      g_autofree char *name = dup_token(token);
      g_strv_builder_add(names, name);
    }
  }
  return g_strv_builder_end(names);
}

/* The tree */

void carom_node_free(CaromNode *node) {
  if (!node)
    return;
  for (unsigned i = 0; i < node->n_operands; i++)
    carom_node_free(node->operands[i]);
  g_free(node->name);
  g_free(node);
}

static CaromNode *new_node(CaromNodeKind kind) {
  CaromNode *node = g_new0(CaromNode, 1);
  node->kind = kind;
  return node;
}

/* Takes both, and passes on the failure of either. */
static CaromNode *add_operand(CaromNode *node, CaromNode *operand) {
  if (!node || !operand) {
    carom_node_free(node);
    carom_node_free(operand);
    return NULL;
  }
  node->operands[node->n_operands++] = operand;
  return node;
}

/* Recursive descent: a function for each level of precedence, which gives NULL on an error */

typedef struct {
  Token token;
  GError **error;
} Parser;

static bool accept(Parser *parser, char sign) {
  if (parser->token.kind != TOKEN_SIGN || *parser->token.start != sign)
    return false;
  parser->token = read_token(parser->token.end);
  return true;
}

static CaromNode *refuse(Parser *parser, CaromNode *unfinished) {
  carom_node_free(unfinished);
  g_autofree char *token = dup_token(parser->token);
  if (parser->token.kind == TOKEN_END)
    carom_fail(parser->error, CAROM_ERROR_INVALID,
               _("A value or a bracket is missing at the end."));
  else
    carom_fail(parser->error, CAROM_ERROR_INVALID, _("“%s” cannot stand here."), token);
  return NULL;
}

static CaromNode *parse_sum(Parser *parser);

static CaromNode *parse_name(Parser *parser, Token token) {
  CaromNode *node = new_node(CAROM_NODE_NAME);
  node->name = dup_token(token);
  if (!accept(parser, '(')) {
    while (accept(parser, '\''))
      node->primes++;
    return node;
  }
  node->kind = CAROM_NODE_CALL;
  do
    node = add_operand(node, parse_sum(parser));
  while (node && node->n_operands < CAROM_MAX_OPERANDS && accept(parser, ','));
  return !node || accept(parser, ')') ? node : refuse(parser, node);
}

static CaromNode *parse_primary(Parser *parser) {
  if (accept(parser, '(')) {
    CaromNode *inner = parse_sum(parser);
    return !inner || accept(parser, ')') ? inner : refuse(parser, inner);
  }
  Token token = parser->token;
  if (token.kind != TOKEN_NUMBER && token.kind != TOKEN_NAME)
    return refuse(parser, NULL);
  parser->token = read_token(token.end);
  if (token.kind == TOKEN_NAME)
    return parse_name(parser, token);
  g_autofree char *digits = dup_token(token);
  CaromNode *node = new_node(CAROM_NODE_NUMBER);
  node->number = g_ascii_strtod(digits, NULL);
  return node;
}

/* As in algebra, −a^b is −(a^b), and a^b^c is a^(b^c). */
static CaromNode *parse_factor(Parser *parser) {
  if (accept(parser, '+'))
    return parse_factor(parser);
  if (accept(parser, '-'))
    return add_operand(new_node(CAROM_NODE_NEGATE), parse_factor(parser));
  CaromNode *base = parse_primary(parser);
  if (!base || !accept(parser, '^'))
    return base;
  return add_operand(add_operand(new_node(CAROM_NODE_POWER), base), parse_factor(parser));
}

static CaromNode *parse_chain(Parser *parser, const char signs[2], CaromNodeKind first_kind,
                              CaromNode *(*parse_operand)(Parser *parser)) {
  CaromNode *left = parse_operand(parser);
  while (left) {
    bool first = accept(parser, signs[0]);
    if (!first && !accept(parser, signs[1]))
      break;
    left = add_operand(new_node(first ? first_kind : first_kind + 1), left);
    left = add_operand(left, parse_operand(parser));
  }
  return left;
}

static CaromNode *parse_product(Parser *parser) {
  return parse_chain(parser, "*/", CAROM_NODE_MULTIPLY, parse_factor);
}

static CaromNode *parse_sum(Parser *parser) {
  return parse_chain(parser, "+-", CAROM_NODE_ADD, parse_product);
}

CaromNode *carom_expression_parse(const char *text, GError **error) {
  if (strlen(text) > CAROM_EXPRESSION_MAX_BYTES) {
    carom_fail(error, CAROM_ERROR_LIMIT, _("The expression is too long."));
    return NULL;
  }
  g_autofree char *plain = dup_plain(text);
  Parser parser = {read_token(plain), error};
  CaromNode *tree = parse_sum(&parser);
  return !tree || parser.token.kind == TOKEN_END ? tree : refuse(&parser, tree);
}
