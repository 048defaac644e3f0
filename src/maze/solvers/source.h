/* The code behind a listing. A statement is one line in each language, so that the languages stay
 * in step, and the lines that solvers have in common are the very same. {order}, {dr}, {dc} and
 * {moves} stand for the order of the neighbours. */
#pragma once

#include "base/language.h"
#include "maze/solvers/solver.h"

#define CAROM_AT(line) (1U << CAROM_LINE_##line)

/* NULL is no line at all, except that Java's NULL is the same as C. */
typedef struct {
  uint32_t lit;
  const char *pseudocode; /* N_() */
  const char *c, *python, *java;
} CaromStatement;

/* A listing is an array of these, ending with a NULL statement. */
struct CaromSource {
  uint32_t indent;
  const CaromStatement *statement;
};

extern const CaromStatement carom_code_row_moves, carom_code_column_moves, carom_code_end;

/* With a stack */
extern const CaromStatement carom_code_function, carom_code_keep_cell, carom_code_goal_succeeds,
    carom_code_blocked_fails, carom_code_mark, carom_code_for_each, carom_code_call,
    carom_code_succeed, carom_code_erase, carom_code_fail;

/* With a queue or an open list */
extern const CaromStatement carom_code_queue_function, carom_code_goal_returns,
    carom_code_for_each_block, carom_code_neighbour, carom_code_keep_parent, carom_code_give_up;
