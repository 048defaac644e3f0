/* The outline of a small program in a language like C, Java, Python or JavaScript: its tokens, its
 * functions and its assignments. Nothing is run, and what is not understood is passed over. A place
 * in it is the index of a token, and 0 is none. */
#pragma once

#include "maze/import/source/lexer.h"

#include <glib.h>

#define CAROM_MAX_ITEMS 12

typedef struct CaromFunction {
  const char *name;
  uint32_t parameters, body, end; /* its "(", its "{" or ":", and its last token */
  const struct CaromFunction *parent;
  uint32_t first_call; /* the name in the first call from outside it */
  bool recursive;
} CaromFunction;

typedef struct {
  const char *text;
  CaromTokenKind kind;
  int32_t value;
  unsigned line, column;
  bool opens_line, is_macro, is_call;
  uint32_t partner; /* of an opening bracket */
  uint32_t bracket; /* the innermost one that is open */
  const CaromFunction *function;
} CaromCodeToken;

typedef struct {
  const char *variable; /* see carom_program_read_variable() */
  uint32_t at;
  uint32_t value; /* 0 if it is read, counted or looped over */
  int element;    /* its place in "a, b = …", or -1 */
  bool local;
} CaromVariableSetting;

typedef struct {
  GArray *tokens;       /* CaromCodeToken */
  GArray *assignments;  /* CaromVariableSetting, in order */
  GPtrArray *functions; /* CaromFunction; one that is only declared has no body */
  GHashTable *by_name;  /* of the functions */
  GHashTable *patterns; /* compiled */
  GStringChunk *strings;
  uint32_t work; /* what is left of it: a hostile text must not take long */
} CaromProgram;

CaromProgram *carom_program_new(const char *text, unsigned line);
void carom_program_free(CaromProgram *program);

/* Beyond either end, a token of CAROM_TOKEN_END. */
static inline const CaromCodeToken *carom_program_get(const CaromProgram *program, uint32_t at) {
  return &g_array_index(program->tokens, CaromCodeToken, at < program->tokens->len ? at : 0);
}

static inline bool carom_program_is_name(const CaromProgram *program, uint32_t at) {
  return carom_program_get(program, at)->kind == CAROM_TOKEN_NAME;
}

/* Whether the token is one of `words`, which are separated by spaces. */
bool carom_program_is(const CaromProgram *program, uint32_t at, const char *words);

/* The next token, or the one after the bracket that opens here. */
uint32_t carom_program_skip(const CaromProgram *program, uint32_t at);

/* Takes from the program's work. False once there is none left. */
bool carom_program_spend(CaromProgram *program, uint32_t work);

/* Whether a name matches a regular expression, which is a literal. The name is first put in lower
 * case with "_" between its words, so that startRow and START_ROW are both start_row. */
bool carom_program_matches(CaromProgram *program, const char *name, const char *pattern);

/* Reads a name with its members and subscripts, and moves past them: "p.x" for p->x, "start.0" for
 * self.start[0], and "maze.?" for maze[i]. NULL if there is no name. */
const char *carom_program_read_variable(CaromProgram *program, uint32_t *at);

/* Where the first few items in the bracket at `open` begin. One more entry follows them: the token
 * after the last one's comma or closing bracket. */
size_t carom_program_split(CaromProgram *program, uint32_t open,
                           uint32_t items[CAROM_MAX_ITEMS + 1]);

typedef struct {
  const char *parameter; /* NULL if the function is not in the text */
  uint32_t at;
} CaromArgument;

/* Of the call whose name is at `call`. */
size_t carom_program_list_arguments(CaromProgram *program, uint32_t call,
                                    CaromArgument arguments[CAROM_MAX_ITEMS]);

/* May be NULL. */
static inline const CaromFunction *carom_program_find_function(const CaromProgram *program,
                                                               const char *name) {
  return g_hash_table_lookup(program->by_name, name);
}

static inline bool carom_function_holds(const CaromFunction *function, uint32_t at) {
  return function && function->body && at >= function->parameters && at <= function->end;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromProgram, carom_program_free)
