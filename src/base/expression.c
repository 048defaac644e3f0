#include "base/expression.h"

#include "base/error.h"
#include "base/language.h"
#include "base/quantity.h"

#include <string.h>

#define MOST_FIELD_ARGUMENTS 2

/* The tree */

void carom_node_free(CaromNode *node) {
  if (!node)
    return;
  for (unsigned i = 0; i < node->n_operands; i++)
    carom_node_free(node->operands[i]);
  g_free(node->name);
  g_free(node);
}

static CaromNode *new_node(CaromNodeKind kind, const CaromLexeme *name) {
  CaromNode *node = g_new0(CaromNode, 1);
  *node = (CaromNode){.kind = kind, .name = carom_lexeme_dup(name), .span = name->span, .depth = 1};
  return node;
}

/* Takes both, and passes on the failure of either. */
static CaromNode *add_operand(CaromParser *parser, CaromNode *node, CaromNode *operand) {
  if (!node || !operand ||
      (operand->depth >= CAROM_EXPRESSION_MAX_DEPTH && !carom_parser_refuse_depth(parser))) {
    carom_node_free(node);
    carom_node_free(operand);
    return NULL;
  }
  node->operands[node->n_operands++] = operand;
  node->depth = MAX(node->depth, operand->depth + 1);
  if (operand->span.start < node->span.start)
    node->span = (CaromSpan){operand->span.start, node->span.end, operand->span.line};
  node->span.end = MAX(node->span.end, operand->span.end);
  return node;
}

/* Errors */

bool carom_parser_fail(CaromParser *parser, CaromSpan span, const char *format, ...) {
  if (!parser->error || *parser->error)
    return false;
  va_list arguments;
  va_start(arguments, format);
  *parser->error = g_error_new_valist(CAROM_ERROR, CAROM_ERROR_INVALID, format, arguments);
  va_end(arguments);
  parser->error_span = span;
  return false;
}

bool carom_parser_refuse_lexeme(CaromParser *parser) {
  const CaromLexeme *at = parser->at;
  if (at->kind == CAROM_LEXEME_END)
    return carom_parser_fail(parser, at->span, "%s",
                             _("A value or a bracket is missing at the end."));
  g_autofree char *text = carom_lexeme_dup(at);
  g_autofree char *plain = carom_dup_plain_spelling(text);
  if (at->kind == CAROM_LEXEME_OTHER && !g_str_equal(text, plain))
    return carom_parser_fail(parser, at->span,
                             _("“%s” only looks like “%s”. Type it with an English keyboard."),
                             text, plain);
  return carom_parser_fail(parser, at->span, _("“%s” cannot stand here."), text);
}

bool carom_parser_refuse_depth(CaromParser *parser) {
  return carom_parser_fail(parser, parser->at->span, "%s", _("This is nested too deeply."));
}

bool carom_parser_accept(CaromParser *parser, const char *text) {
  bool found = carom_lexeme_is(parser->at, text);
  parser->at += found;
  return found;
}

bool carom_parser_expect(CaromParser *parser, const char *sign) {
  if (carom_parser_accept(parser, sign))
    return true;
  if (parser->syntax == CAROM_SYNTAX_FIELD || parser->at->kind == CAROM_LEXEME_OTHER ||
      (g_str_equal(sign, ";") && carom_lexeme_is_among(parser->at, ") ] & | << >>")))
    return carom_parser_refuse_lexeme(parser);
  g_autofree char *before = carom_lexeme_dup(parser->at - 1);
  return carom_parser_fail(parser, parser->at[-1].span, _("“%s” is missing after “%s”."), sign,
                           before);
}

/* Recursive descent. Each function gives NULL on an error. */

static bool is_code(const CaromParser *parser) {
  return parser->syntax == CAROM_SYNTAX_CODE;
}

/* Takes the node, which then reaches to the closing bracket. */
static CaromNode *close_node(CaromParser *parser, CaromNode *node, const char *bracket) {
  if (!node || !carom_parser_expect(parser, bracket)) {
    carom_node_free(node);
    return NULL;
  }
  node->span.end = MAX(node->span.end, parser->at[-1].span.end);
  return node;
}

static CaromNode *parse_arguments(CaromParser *parser, CaromNode *node, const char *bracket) {
  unsigned most = is_code(parser) ? CAROM_MAX_OPERANDS : MOST_FIELD_ARGUMENTS;
  if (node && !(is_code(parser) && carom_lexeme_is(parser->at, bracket))) {
    do
      node = add_operand(parser, node, carom_parser_read_expression(parser));
    while (node && node->n_operands < most && carom_parser_accept(parser, ",") &&
           !carom_lexeme_is(parser->at, "}"));
  }
  return close_node(parser, node, bracket);
}

static CaromNode *parse_new(CaromParser *parser) {
  CaromNode *node = new_node(CAROM_NODE_NEW, parser->at++);
  if (carom_parser_accept(parser, "("))
    return parse_arguments(parser, node, ")");
  node->kind = CAROM_NODE_NEW_ARRAY;
  node = close_node(parser, node, "[");
  bool listed = carom_parser_accept(parser, "]");
  node = node ? add_operand(parser, node, carom_parser_read_expression(parser)) : NULL;
  return listed ? node : close_node(parser, node, "]");
}

static CaromNode *parse_name(CaromParser *parser) {
  if (is_code(parser) && parser->at[1].kind == CAROM_LEXEME_NAME &&
      carom_parser_accept(parser, "new"))
    return parse_new(parser);
  CaromNode *node = new_node(CAROM_NODE_NAME, parser->at++);
  if (carom_parser_accept(parser, "(")) {
    node->kind = CAROM_NODE_CALL;
    return parse_arguments(parser, node, ")");
  }
  while (!is_code(parser) && carom_parser_accept(parser, "'"))
    node->primes++;
  return node;
}

static CaromNode *parse_primary(CaromParser *parser) {
  const CaromLexeme *first = parser->at;
  if (carom_parser_accept(parser, "(")) {
    CaromNode *inner = close_node(parser, carom_parser_read_expression(parser), ")");
    if (inner)
      inner->span = (CaromSpan){first->span.start, inner->span.end, first->span.line};
    return inner;
  }
  if (is_code(parser) && carom_parser_accept(parser, "{"))
    return parse_arguments(parser, new_node(CAROM_NODE_LIST, first), "}");
  if (first->kind == CAROM_LEXEME_NAME)
    return parse_name(parser);
  if (first->kind != CAROM_LEXEME_NUMBER) {
    carom_parser_refuse_lexeme(parser);
    return NULL;
  }
  CaromNode *node = new_node(CAROM_NODE_NUMBER, parser->at++);
  node->number = g_ascii_strtod(node->name, NULL);
  return node;
}

static CaromNode *parse_member(CaromParser *parser, CaromNode *owner) {
  if (parser->at->kind != CAROM_LEXEME_NAME) {
    carom_parser_refuse_lexeme(parser);
    carom_node_free(owner);
    return NULL;
  }
  CaromNode *node = add_operand(parser, new_node(CAROM_NODE_MEMBER, parser->at++), owner);
  if (!node || !carom_parser_accept(parser, "("))
    return node;
  node->kind = CAROM_NODE_METHOD;
  return parse_arguments(parser, node, ")");
}

static CaromNode *parse_postfix(CaromParser *parser) {
  CaromNode *node = parse_primary(parser);
  while (node && is_code(parser) && carom_lexeme_is_among(parser->at, ". -> :: [ ++ --")) {
    const CaromLexeme *sign = parser->at++;
    if (carom_lexeme_is(sign, "[")) {
      node = add_operand(parser, new_node(CAROM_NODE_INDEX, sign), node);
      node = add_operand(parser, node, carom_parser_read_expression(parser));
      node = close_node(parser, node, "]");
    } else if (carom_lexeme_is_among(sign, "++ --")) {
      node = add_operand(parser, new_node(CAROM_NODE_POSTFIX, sign), node);
    } else {
      node = parse_member(parser, node);
    }
  }
  return node;
}

static CaromNode *parse_factor(CaromParser *parser);

/* As in algebra, −a^b is −(a^b), and a^b^c is a^(b^c). */
static CaromNode *parse_signed(CaromParser *parser) {
  const CaromLexeme *first = parser->at;
  if (carom_parser_accept(parser, "+"))
    return parse_factor(parser);
  if (carom_parser_accept(parser, "-"))
    return add_operand(parser, new_node(CAROM_NODE_NEGATE, first), parse_factor(parser));
  if (is_code(parser) && carom_lexeme_is_among(first, "! * & ++ --")) {
    parser->at++;
    return add_operand(parser, new_node(CAROM_NODE_PREFIX, first), parse_factor(parser));
  }
  if (is_code(parser) && carom_lexeme_is(first, "(") &&
      carom_lexeme_is_among(first + 1, CAROM_NUMBER_TYPES) && carom_lexeme_is(first + 2, ")")) {
    parser->at += 3;
    return add_operand(parser, new_node(CAROM_NODE_CAST, first + 1), parse_factor(parser));
  }
  if (is_code(parser) && carom_lexeme_is(first, "static_cast") && carom_lexeme_is(first + 1, "<") &&
      carom_lexeme_is_among(first + 2, CAROM_NUMBER_TYPES) && carom_lexeme_is(first + 3, ">")) {
    parser->at += 4;
    return add_operand(parser, new_node(CAROM_NODE_CAST, first + 2), parse_factor(parser));
  }
  CaromNode *base = parse_postfix(parser);
  if (!base || !carom_parser_accept(parser, "^"))
    return base;
  base = add_operand(parser, new_node(CAROM_NODE_POWER, parser->at - 1), base);
  return add_operand(parser, base, parse_factor(parser));
}

/* Every recursion passes through here, so that none can exhaust the stack. */
static CaromNode *descend(CaromParser *parser, CaromNode *(*parse)(CaromParser *parser)) {
  if (parser->depth >= 2 * CAROM_EXPRESSION_MAX_DEPTH + 2) {
    carom_parser_refuse_depth(parser);
    return NULL;
  }
  parser->depth++;
  CaromNode *node = parse(parser);
  parser->depth--;
  return node;
}

static CaromNode *parse_factor(CaromParser *parser) {
  return descend(parser, parse_signed);
}

/* From 1 for the sign that binds most loosely; 0 if it is not a binary operator. */
static size_t get_precedence(const CaromLexeme *sign) {
  static const char *const levels[] = {"||", "&&", "== !=", "< <= > >=", "+ -", "* / %"};
  for (size_t i = 0; sign->kind == CAROM_LEXEME_SIGN && i < G_N_ELEMENTS(levels); i++)
    if (carom_lexeme_is_among(sign, levels[i]))
      return i + 1;
  return 0;
}

static CaromNode *parse_binary(CaromParser *parser, size_t above) {
  static const char arithmetic[] = "+-*/";
  CaromNode *left = parse_factor(parser);
  while (left && get_precedence(parser->at) > above) {
    const CaromLexeme *sign = parser->at++;
    const char *known = strchr(arithmetic, *sign->text);
    CaromNodeKind kind =
        known ? (CaromNodeKind)(CAROM_NODE_ADD + (known - arithmetic)) : CAROM_NODE_BINARY;
    left = add_operand(parser, new_node(kind, sign), left);
    left = add_operand(parser, left, parse_binary(parser, get_precedence(sign)));
  }
  return left;
}

static CaromNode *parse_assignment(CaromParser *parser) {
  CaromNode *left = parse_binary(parser, 0);
  if (!left || !is_code(parser) || !carom_lexeme_is_among(parser->at, "? = += -= *= /= %="))
    return left;
  const CaromLexeme *sign = parser->at++;
  bool chooses = carom_lexeme_is(sign, "?");
  left = add_operand(parser, new_node(chooses ? CAROM_NODE_CONDITIONAL : CAROM_NODE_BINARY, sign),
                     left);
  if (chooses)
    left = close_node(parser, add_operand(parser, left, carom_parser_read_expression(parser)), ":");
  return left ? add_operand(parser, left, carom_parser_read_expression(parser)) : NULL;
}

CaromNode *carom_parser_read_expression(CaromParser *parser) {
  return descend(parser, parse_assignment);
}

/* Fields */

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

GStrv carom_expression_list_names(const char *text) {
  g_autofree char *plain = dup_plain(text);
  g_autoptr(GArray) lexemes = carom_lexemes_scan(plain, CAROM_SYNTAX_FIELD);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  int depth = 0;
  for (guint i = 0; i < lexemes->len; i++) {
    const CaromLexeme *lexeme = &g_array_index(lexemes, CaromLexeme, i);
    depth += (*lexeme->text == '(') - (*lexeme->text == ')');
    if (lexeme->kind == CAROM_LEXEME_OTHER || (*lexeme->text == ',' && depth <= 0))
      return NULL;
    if (lexeme->kind == CAROM_LEXEME_NAME) {
      g_autofree char *name = carom_lexeme_dup(lexeme);
      g_strv_builder_add(names, name);
    }
  }
  return g_strv_builder_end(names);
}

CaromNode *carom_expression_parse(const char *text, GError **error) {
  if (strlen(text) > CAROM_EXPRESSION_MAX_BYTES) {
    carom_fail(error, CAROM_ERROR_LIMIT, _("The expression is too long."));
    return NULL;
  }
  g_autofree char *plain = dup_plain(text);
  g_autoptr(GArray) lexemes = carom_lexemes_scan(plain, CAROM_SYNTAX_FIELD);
  CaromParser parser = {&g_array_index(lexemes, CaromLexeme, 0), CAROM_SYNTAX_FIELD, error};
  g_autoptr(CaromNode) tree = carom_parser_read_expression(&parser);
  if (tree && parser.at->kind != CAROM_LEXEME_END && !carom_parser_refuse_lexeme(&parser))
    return NULL;
  return g_steal_pointer(&tree);
}
