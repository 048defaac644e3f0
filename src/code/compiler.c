/* Compiles the chosen function, and whatever it uses, statement by statement. */
#include "base/language.h"
#include "code/compiler-private.h"
#include "code/ignored.h"
#include "code/macros.h"

#define MOST_NESTING 50
#define MOST_OPS 20000
#define MOST_SLOTS 200
#define MOST_FUNCTIONS 100
#define MOST_PENDING 10 /* variables whose values wait for those of others */

#define UNSUPPORTED "switch try throw goto" /* untranslated */

static const CaromCodeType no_type = {CAROM_TYPE_VOID};

static void *own(CaromCompiler *compiler, size_t size) {
  void *memory = g_malloc0(size);
  g_ptr_array_add(compiler->code->memory, memory);
  return memory;
}

CaromOp *carom_compiler_new_op(CaromCompiler *compiler, CaromOpKind kind, CaromCodeType type,
                               CaromSpan span, CaromOp *a, CaromOp *b) {
  CaromOp *op = own(compiler, sizeof *op);
  *op = (CaromOp){.kind = kind, .type = type, .span = span, .a = a, .b = b, .cost = 1};
  for (int i = 0; i < 2; i++)
    for (const CaromOp *operand = i == 0 ? a : b; operand; operand = operand->next)
      op->cost += operand->cost;
  return op;
}

static bool refuse_size(CaromCompiler *compiler, CaromSpan span) {
  return carom_parser_fail(&compiler->parser, span, "%s",
                           _("The function and its helpers are too large."));
}

/* Types and variables */

CaromBaseType carom_compiler_find_type(const CaromCompiler *compiler, const char *name) {
  if (carom_word_is_among(name, CAROM_WHOLE_TYPES))
    return CAROM_TYPE_WHOLE;
  if (carom_word_is_among(name, "float double"))
    return CAROM_TYPE_REAL;
  if (carom_word_is_among(name, "bool boolean"))
    return CAROM_TYPE_TRUTH;
  if (g_str_equal(name, "PVector"))
    return CAROM_TYPE_VECTOR;
  const CaromLexeme *ball = carom_outline_get(compiler->outline, compiler->entry->ball_type);
  return carom_lexeme_is(ball, name) || g_ascii_strcasecmp(name, "ball") == 0 ? CAROM_TYPE_BALL
                                                                              : CAROM_TYPE_VOID;
}

static void skip_modifiers(CaromParser *parser) {
  while (carom_lexeme_is_among(parser->at, CAROM_TYPE_MODIFIERS))
    parser->at++;
}

static bool starts_declaration(const CaromCompiler *compiler) {
  const CaromLexeme *at = compiler->parser.at;
  if (at->kind != CAROM_LEXEME_NAME || carom_lexeme_is(at, "new"))
    return false;
  g_autofree char *name = carom_lexeme_dup(at);
  return at[1].kind == CAROM_LEXEME_NAME ||
         (carom_lexeme_is_among(at + 1, "* & [") &&
          (g_str_equal(name, "auto") || carom_compiler_find_type(compiler, name)) &&
          (!carom_lexeme_is(at + 1, "[") || carom_lexeme_is(at + 2, "]")));
}

/* "void" and "auto" both give no type. */
static bool read_type(CaromCompiler *compiler, CaromCodeType *type) {
  CaromParser *parser = &compiler->parser;
  skip_modifiers(parser);
  while (carom_lexeme_is_among(parser->at, "long short unsigned signed") &&
         carom_lexeme_is_among(parser->at + 1, CAROM_NUMBER_TYPES))
    parser->at++;
  if (parser->at->kind != CAROM_LEXEME_NAME)
    return carom_parser_refuse_lexeme(parser);
  g_autofree char *name = carom_lexeme_dup(parser->at);
  *type = carom_type(carom_compiler_find_type(compiler, name));
  if (type->base == CAROM_TYPE_VOID && !carom_word_is_among(name, "void auto var"))
    return carom_parser_fail(parser, parser->at->span,
                             _("“%s” is not a type that Carom knows. It has int, float, double, "
                               "boolean, PVector and balls."),
                             name);
  parser->at++;
  skip_modifiers(parser);
  if (!carom_parser_accept(parser, "["))
    return true;
  type->form = CAROM_FORM_OF_ARRAY;
  return carom_parser_expect(parser, "]");
}

static bool read_variable(CaromCompiler *compiler, CaromCodeType type, CaromLocal *variable) {
  CaromParser *parser = &compiler->parser;
  bool pointer = carom_parser_accept(parser, "*"), reference = carom_parser_accept(parser, "&");
  skip_modifiers(parser);
  if (parser->at->kind != CAROM_LEXEME_NAME)
    return carom_parser_refuse_lexeme(parser);
  bool is_ball = carom_type_is(type, CAROM_TYPE_BALL);
  if (pointer && carom_type_is_number(type))
    type.form = CAROM_FORM_OF_POINTER;
  *variable = (CaromLocal){
      parser->at++, type, .is_reference = reference && !is_ball, .is_pointer = is_ball && pointer,
      .is_copy = is_ball && !pointer && !reference && compiler->outline->copies_structs};
  return true;
}

static bool add_variable(CaromCompiler *compiler, CaromLocal *variable) {
  for (guint i = compiler->scope; i < compiler->variables->len; i++) {
    if (carom_lexemes_match(g_array_index(compiler->variables, CaromLocal, i).name,
                            variable->name)) {
      g_autofree char *name = carom_lexeme_dup(variable->name);
      return carom_parser_fail(
          &compiler->parser, variable->name->span,
          _("“%s” is already declared. Leave out the type, or choose another name."), name);
    }
  }
  variable->slot = compiler->function->routine->n_slots++;
  g_array_append_vals(compiler->variables, variable, 1);
  return variable->slot < MOST_SLOTS || refuse_size(compiler, variable->name->span);
}

/* Statements */

static CaromNode *read_node(CaromCompiler *compiler) {
  CaromNode *node = carom_parser_read_expression(&compiler->parser);
  if (node && compiler->function) {
    CaromRoutine *routine = compiler->function->routine;
    routine->depth = MAX(routine->depth, 2 + compiler->nesting + node->depth);
  }
  return node;
}

static CaromOp *read_expression(CaromCompiler *compiler) {
  g_autoptr(CaromNode) node = read_node(compiler);
  return node ? carom_compile_node(compiler, node) : NULL;
}

static CaromOp *read_as(CaromCompiler *compiler, CaromCodeType type) {
  g_autoptr(CaromNode) node = read_node(compiler);
  return node ? carom_compile_as(compiler, node, type) : NULL;
}

static CaromOp *new_statement(CaromCompiler *compiler, CaromOpKind kind, CaromOp *a) {
  return carom_compiler_new_op(compiler, kind, no_type, compiler->parser.at[-1].span, a, NULL);
}

/* After the name of C's double v[2] = {…}. */
static CaromOp *read_array(CaromCompiler *compiler, CaromLocal *variable) {
  CaromParser *parser = &compiler->parser;
  variable->type.form = CAROM_FORM_OF_ARRAY;
  CaromOp *length = NULL;
  if (!carom_parser_accept(parser, "]")) {
    length = read_as(compiler, carom_type(CAROM_TYPE_WHOLE));
    if (!length || !carom_parser_expect(parser, "]"))
      return NULL;
  }
  if (length && !carom_lexeme_is(parser->at, "="))
    return carom_compiler_new_op(compiler, CAROM_OP_ARRAY, variable->type, length->span, length,
                                 NULL);
  CaromOp *array = carom_parser_expect(parser, "=") ? read_as(compiler, variable->type) : NULL;
  if (array && length && array->kind == CAROM_OP_ARRAY) {
    array->a = length;
    array->cost += length->cost;
  }
  return array;
}

static CaromOp *read_first_value(CaromCompiler *compiler, CaromLocal *variable) {
  CaromParser *parser = &compiler->parser;
  if (carom_parser_accept(parser, "["))
    return read_array(compiler, variable);
  const bool braced = carom_parser_accept(parser, "{"); /* C++'s double d{1} */
  if (!braced && !carom_parser_expect(parser, "="))
    return NULL;
  bool inferred = variable->type.base == CAROM_TYPE_VOID;
  CaromOp *value = inferred ? read_expression(compiler) : read_as(compiler, variable->type);
  if (!value || (braced && !carom_parser_expect(parser, "}")))
    return NULL;
  variable->type = inferred ? value->type : variable->type;
  bool is_ball = carom_type_is(value->type, CAROM_TYPE_BALL);
  variable->is_reference &= !is_ball && value->kind <= CAROM_OP_ELEMENT;
  if (variable->is_reference)
    return carom_compiler_new_op(compiler, CAROM_OP_ADDRESS, no_type, value->span, value, NULL);
  if (variable->is_copy)
    return carom_compiler_new_op(compiler, CAROM_OP_COPY, value->type, value->span, value, NULL);
  return value;
}

static CaromOp *new_declaration(CaromCompiler *compiler, CaromOp *place, CaromOp *value) {
  CaromOp *op =
      carom_compiler_new_op(compiler, CAROM_OP_ASSIGN, place->type, place->span, place, value);
  op->declares = true;
  return op;
}

static CaromOp *read_declaration(CaromCompiler *compiler) {
  CaromParser *parser = &compiler->parser;
  CaromCodeType type;
  if (!read_type(compiler, &type))
    return NULL;
  CaromOp *block = new_statement(compiler, CAROM_OP_BLOCK, NULL), **end = &block->a;
  do {
    CaromLocal variable;
    if (!read_variable(compiler, type, &variable))
      return NULL;
    bool has_value = carom_lexeme_is_among(parser->at, "= [ {") || variable.is_reference ||
                     type.base == CAROM_TYPE_VOID;
    CaromOp *value = has_value ? read_first_value(compiler, &variable) : NULL;
    variable.is_copy = false;
    variable.is_unset = !has_value && carom_type_is_number(variable.type);
    if ((has_value && !value) || !add_variable(compiler, &variable))
      return NULL;
    if (!value)
      continue;
    CaromOp *place = carom_compiler_new_op(compiler, CAROM_OP_LOCAL,
                                           variable.is_reference ? no_type : variable.type,
                                           variable.name->span, NULL, NULL);
    place->slot = variable.slot;
    *end = new_declaration(compiler, place, value);
    end = &(*end)->next;
  } while (carom_parser_accept(parser, ","));
  return block;
}

/* A declaration, or expressions between commas, up to `closing`. */
static CaromOp *read_simple(CaromCompiler *compiler, const char *closing) {
  CaromParser *parser = &compiler->parser;
  CaromOp *block = new_statement(compiler, CAROM_OP_BLOCK, NULL), **end = &block->a;
  if (starts_declaration(compiler)) {
    block = read_declaration(compiler);
  } else if (!carom_lexeme_is(parser->at, closing)) {
    do {
      *end = read_expression(compiler);
      if (!*end)
        return NULL;
      end = &(*end)->next;
    } while (carom_parser_accept(parser, ","));
  }
  return block && carom_parser_expect(parser, closing) ? block : NULL;
}

static CaromOp *read_condition(CaromCompiler *compiler) {
  CaromParser *parser = &compiler->parser;
  CaromOp *condition =
      carom_parser_expect(parser, "(") ? read_as(compiler, carom_type(CAROM_TYPE_TRUTH)) : NULL;
  return condition && carom_parser_expect(parser, ")") ? condition : NULL;
}

static CaromOp *read_statement(CaromCompiler *compiler);

static CaromOp *read_if(CaromCompiler *compiler) {
  CaromOp *op = new_statement(compiler, CAROM_OP_IF, NULL);
  op->a = read_condition(compiler);
  op->b = op->a ? read_statement(compiler) : NULL;
  if (!op->b || !carom_parser_accept(&compiler->parser, "else"))
    return op->b ? op : NULL;
  op->c = read_statement(compiler);
  return op->c ? op : NULL;
}

static CaromOp *read_loop_body(CaromCompiler *compiler, CaromOp *loop) {
  compiler->n_loops++;
  loop->b = read_statement(compiler);
  compiler->n_loops--;
  return loop->b ? loop : NULL;
}

static CaromOp *read_while(CaromCompiler *compiler) {
  CaromOp *loop = new_statement(compiler, CAROM_OP_LOOP, NULL);
  loop->a = read_condition(compiler);
  return loop->a ? read_loop_body(compiler, loop) : NULL;
}

static CaromOp *read_do(CaromCompiler *compiler) {
  CaromOp *loop = new_statement(compiler, CAROM_OP_LOOP, NULL);
  loop->body_first = true;
  if (!read_loop_body(compiler, loop) || !carom_parser_expect(&compiler->parser, "while"))
    return NULL;
  loop->a = read_condition(compiler);
  return loop->a && carom_parser_expect(&compiler->parser, ";") ? loop : NULL;
}

static CaromOp *read_for(CaromCompiler *compiler) {
  CaromParser *parser = &compiler->parser;
  CaromOp *loop = new_statement(compiler, CAROM_OP_LOOP, NULL);
  CaromOp *start = carom_parser_expect(parser, "(") ? read_simple(compiler, ";") : NULL;
  if (!start)
    return NULL;
  if (carom_lexeme_is(parser->at, ";")) {
    loop->a = new_statement(compiler, CAROM_OP_NUMBER, NULL);
    loop->a->number = 1;
  } else {
    loop->a = read_as(compiler, carom_type(CAROM_TYPE_TRUTH));
  }
  loop->c = loop->a && carom_parser_expect(parser, ";") ? read_simple(compiler, ")") : NULL;
  if (!loop->c || !read_loop_body(compiler, loop))
    return NULL;
  start->next = loop;
  return new_statement(compiler, CAROM_OP_BLOCK, start);
}

static CaromOp *read_return(CaromCompiler *compiler) {
  CaromParser *parser = &compiler->parser;
  CaromSpan span = parser->at[-1].span;
  CaromCodeType type = compiler->function->result;
  CaromOp *value = NULL;
  if (!carom_lexeme_is(parser->at, ";")) {
    value = type.base == CAROM_TYPE_VOID ? read_expression(compiler) : read_as(compiler, type);
    if (!value)
      return NULL;
  }
  return carom_parser_expect(parser, ";")
             ? carom_compiler_new_op(compiler, CAROM_OP_RETURN, no_type, span, value, NULL)
             : NULL;
}

static CaromOp *read_jump(CaromCompiler *compiler) {
  CaromParser *parser = &compiler->parser;
  if (compiler->n_loops == 0 && !carom_parser_refuse_lexeme(parser))
    return NULL;
  bool breaks = carom_lexeme_is(parser->at++, "break");
  CaromOp *op = new_statement(compiler, breaks ? CAROM_OP_BREAK : CAROM_OP_CONTINUE, NULL);
  return carom_parser_expect(parser, ";") ? op : NULL;
}

static CaromOp *read_block(CaromCompiler *compiler) {
  CaromParser *parser = &compiler->parser;
  CaromOp *block = new_statement(compiler, CAROM_OP_BLOCK, NULL), **end = &block->a;
  while (parser->at->kind != CAROM_LEXEME_END && !carom_lexeme_is(parser->at, "}")) {
    CaromOp *statement = read_statement(compiler);
    if (!statement)
      return NULL;
    /* Scopes are settled by now, so a block within a block need not cost a call. */
    for (*end = statement->kind == CAROM_OP_BLOCK ? statement->a : statement; *end;)
      end = &(*end)->next;
  }
  return carom_parser_expect(parser, "}") ? block : NULL;
}

static CaromOp *read_any_statement(CaromCompiler *compiler) {
  static const struct {
    const char *word;
    CaromOp *(*read)(CaromCompiler *compiler);
  } forms[] = {{"{", read_block}, {"if", read_if},   {"while", read_while},
               {"do", read_do},   {"for", read_for}, {"return", read_return}};
  CaromParser *parser = &compiler->parser;
  const guint n_variables = compiler->variables->len, outer_scope = compiler->scope;
  for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
    if (carom_parser_accept(parser, forms[i].word)) {
      compiler->scope = compiler->nesting > 1 ? n_variables : 0;
      CaromOp *statement = forms[i].read(compiler);
      compiler->scope = outer_scope;
      g_array_set_size(compiler->variables, n_variables);
      return statement;
    }
  }
  if (carom_lexeme_is_among(parser->at, "break continue"))
    return read_jump(compiler);
  if (carom_lexeme_is(parser->at, "else") && !carom_parser_refuse_lexeme(parser))
    return NULL;
  if (carom_lexeme_is_among(parser->at, UNSUPPORTED)) {
    g_autofree char *word = carom_lexeme_dup(parser->at);
    carom_parser_fail(parser, parser->at->span, _("Carom’s language has no “%s”."), word);
    return NULL;
  }
  const CaromLexeme *end = carom_ignored_find_end(parser->at);
  if (!end)
    return read_simple(compiler, ";");
  parser->at = end;
  return carom_parser_expect(parser, ";") ? new_statement(compiler, CAROM_OP_BLOCK, NULL) : NULL;
}

static CaromOp *read_statement(CaromCompiler *compiler) {
  if (compiler->nesting >= MOST_NESTING && !carom_parser_refuse_depth(&compiler->parser))
    return NULL;
  if (compiler->code->memory->len > MOST_OPS && !refuse_size(compiler, compiler->parser.at->span))
    return NULL;
  compiler->nesting++;
  CaromOp *statement = read_any_statement(compiler);
  compiler->nesting--;
  return statement;
}

/* Functions and the program's variables */

static GArray *start_reading(CaromCompiler *compiler, const CaromDefinition *definition) {
  GArray *lexemes = carom_macros_expand(compiler->outline, definition);
  if (lexemes)
    compiler->parser.at = &g_array_index(lexemes, CaromLexeme, 1);
  else
    refuse_size(compiler, carom_outline_get(compiler->outline, definition->name)->span);
  return lexemes;
}

static bool read_heading(CaromCompiler *compiler, CaromSignature *signature) {
  CaromParser *parser = &compiler->parser;
  if (!read_type(compiler, &signature->result))
    return false;
  while (parser->at->kind != CAROM_LEXEME_END && !carom_lexeme_is(parser->at, "("))
    parser->at++;
  if (!carom_parser_expect(parser, "("))
    return false;
  if (!carom_parser_accept(parser, "void") && !carom_lexeme_is(parser->at, ")")) {
    do {
      CaromLocal *parameter = &signature->parameters[signature->n_parameters++];
      CaromCodeType type;
      if (!read_type(compiler, &type) || !read_variable(compiler, type, parameter))
        return false;
      if (carom_parser_accept(parser, "[") && carom_parser_accept(parser, "]"))
        parameter->type.form = CAROM_FORM_OF_ARRAY;
    } while (signature->n_parameters < CAROM_MAX_OPERANDS && carom_parser_accept(parser, ","));
  }
  if (!carom_parser_expect(parser, ")"))
    return false;
  while (parser->at->kind == CAROM_LEXEME_NAME)
    parser->at++;
  signature->body = parser->at;
  return true;
}

static void free_signature(void *data) {
  CaromSignature *signature = data;
  g_clear_pointer(&signature->lexemes, g_array_unref);
  g_free(signature);
}

/* Its body waits its turn, so that a chain of calls does not deepen the compiler's own stack. */
const CaromSignature *carom_compiler_use_function(CaromCompiler *compiler,
                                                  const CaromDefinition *definition,
                                                  bool has_this) {
  for (guint i = 0; i < compiler->signatures->len; i++) {
    const CaromSignature *known = compiler->signatures->pdata[i];
    if (known->definition == definition && known->has_this == has_this)
      return known;
  }
  const CaromLexeme *resume = compiler->parser.at;
  if (compiler->signatures->len >= MOST_FUNCTIONS && !refuse_size(compiler, resume->span))
    return NULL;
  CaromSignature *signature = g_new(CaromSignature, 1);
  *signature = (CaromSignature){definition, has_this, own(compiler, sizeof(CaromRoutine)),
                                start_reading(compiler, definition)};
  g_ptr_array_add(compiler->signatures, signature);
  bool read = signature->lexemes && read_heading(compiler, signature);
  compiler->parser.at = resume;
  return read ? signature : NULL;
}

static bool compile_body(CaromCompiler *compiler, CaromSignature *signature) {
  compiler->function = signature;
  compiler->parser.at = signature->body;
  g_array_set_size(compiler->variables, 0);
  *signature->routine = (CaromRoutine){.n_slots = signature->has_this, .depth = 2};
  for (uint32_t i = 0; i < signature->n_parameters; i++)
    if (!add_variable(compiler, &signature->parameters[i]))
      return false;
  signature->routine->body = read_statement(compiler);
  return signature->routine->body != NULL;
}

static bool read_global(CaromCompiler *compiler, CaromGlobal *global) {
  CaromParser *parser = &compiler->parser;
  const CaromLexeme *name = carom_outline_get(compiler->outline, global->definition->name);
  if (!read_type(compiler, &global->type))
    return false;
  while (parser->at->kind != CAROM_LEXEME_END && parser->at->text != name->text)
    parser->at++;
  if (parser->at->kind == CAROM_LEXEME_END || !carom_lexeme_is(parser->at + 1, "="))
    return true;
  parser->at += 2;
  CaromOp *value = read_as(compiler, global->type);
  if (!value)
    return false;
  CaromOp *place =
      carom_compiler_new_op(compiler, CAROM_OP_GLOBAL, global->type, name->span, NULL, NULL);
  place->slot = global->cell;
  CaromOp **end = &compiler->code->prologue;
  while (*end)
    end = &(*end)->next;
  *end = new_declaration(compiler, place, value);
  global->is_set = true;
  return true;
}

CaromGlobal *carom_compiler_use_global(CaromCompiler *compiler, const CaromDefinition *definition,
                                       CaromSpan use) {
  for (guint i = 0; i < compiler->globals->len; i++)
    if (((CaromGlobal *)compiler->globals->pdata[i])->definition == definition)
      return compiler->globals->pdata[i];
  if ((compiler->globals->len >= CAROM_MAX_GLOBALS || compiler->n_pending >= MOST_PENDING) &&
      !refuse_size(compiler, use))
    return NULL;
  CaromGlobal *global = g_new(CaromGlobal, 1);
  *global = (CaromGlobal){definition, .cell = CAROM_CELL_RESTITUTION + ++compiler->code->n_globals,
                          .first_use = use};
  g_ptr_array_add(compiler->globals, global);

  const CaromLexeme *resume = compiler->parser.at;
  const CaromSignature *function = g_steal_pointer(&compiler->function);
  compiler->n_pending++;
  g_autoptr(GArray) lexemes = start_reading(compiler, definition);
  bool read = lexemes && read_global(compiler, global);
  compiler->n_pending--;
  compiler->parser.at = resume;
  compiler->function = function;
  return read ? global : NULL;
}

/* A variable that only the rest of the program sets would silently be 0. */
static bool check_globals(CaromCompiler *compiler) {
  for (guint i = 0; i < compiler->globals->len; i++) {
    const CaromGlobal *global = compiler->globals->pdata[i];
    g_autofree char *name =
        carom_lexeme_dup(carom_outline_get(compiler->outline, global->definition->name));
    if (!global->is_set)
      return carom_parser_fail(&compiler->parser, global->first_use,
                               _("“%s” gets its value in another part of the program, which Carom "
                                 "does not run. Give it one where it is declared."),
                               name);
  }
  return true;
}

static CaromOp *new_argument(CaromCompiler *compiler, const CaromLocal *parameter,
                             uint32_t *n_balls) {
  g_autofree char *name = g_ascii_strdown(parameter->name->text, parameter->name->length);
  bool is_ball = carom_type_is(parameter->type, CAROM_TYPE_BALL) && *n_balls < 2;
  if (!is_ball && !(carom_type_is_number(parameter->type) && !parameter->is_reference &&
                    carom_word_is_among(name, CAROM_NAMES_RESTITUTION))) {
    g_autofree char *shown = carom_lexeme_dup(parameter->name);
    carom_parser_fail(&compiler->parser, parameter->name->span,
                      _("Carom gives the function two balls and e, and has no value for “%s”."),
                      shown);
    return NULL;
  }
  CaromOp *op = carom_compiler_new_op(compiler, is_ball ? CAROM_OP_LOCAL : CAROM_OP_GLOBAL,
                                      parameter->type, parameter->name->span, NULL, NULL);
  op->slot = is_ball ? (*n_balls)++ : CAROM_CELL_RESTITUTION;
  return op;
}

static bool compile_entry(CaromCompiler *compiler) {
  const bool has_this = compiler->entry->n_balls == 1;
  const CaromSignature *entry = carom_compiler_use_function(compiler, compiler->entry, has_this);
  if (!entry)
    return false;
  CaromSpan span = entry->body->span;
  CaromOp *call = carom_compiler_new_op(compiler, CAROM_OP_CALL, no_type, span, NULL, NULL);
  CaromOp **end = &call->a;
  call->routine = entry->routine;
  uint32_t n_balls = has_this;
  if (has_this) {
    *end = carom_compiler_new_op(compiler, CAROM_OP_LOCAL, no_type, span, NULL, NULL);
    end = &(*end)->next;
  }
  for (uint32_t i = 0; i < entry->n_parameters; i++, end = &(*end)->next) {
    *end = new_argument(compiler, &entry->parameters[i], &n_balls);
    if (!*end)
      return false;
  }
  compiler->code->call = call;
  for (guint i = 0; i < compiler->signatures->len; i++)
    if (!compile_body(compiler, compiler->signatures->pdata[i]))
      return false;
  return check_globals(compiler);
}

CaromCode *carom_compile_function(const CaromOutline *outline, const CaromDefinition *entry,
                                  CaromSpan *error_span, GError **error) {
  g_autoptr(CaromCode) code = g_new(CaromCode, 1);
  *code = (CaromCode){carom_outline_describe(outline, entry),
                      .memory = g_ptr_array_new_with_free_func(g_free)};
  g_autoptr(GArray) variables = g_array_new(FALSE, FALSE, sizeof(CaromLocal));
  g_autoptr(GPtrArray) signatures = g_ptr_array_new_with_free_func(free_signature);
  g_autoptr(GPtrArray) globals = g_ptr_array_new_with_free_func(g_free);
  CaromCompiler compiler = {{carom_outline_get(outline, entry->name), CAROM_SYNTAX_CODE, error},
                            outline,
                            code,
                            entry,
                            .variables = variables,
                            .signatures = signatures,
                            .globals = globals};
  bool compiled = compile_entry(&compiler);
  *error_span = compiler.parser.error_span;
  return compiled ? g_steal_pointer(&code) : NULL;
}

void carom_code_free(CaromCode *code) {
  if (!code)
    return;
  carom_code_candidate_clear(&code->function);
  g_ptr_array_unref(code->memory);
  g_free(code);
}

const CaromCodeCandidate *carom_code_get_function(const CaromCode *code) {
  return &code->function;
}
