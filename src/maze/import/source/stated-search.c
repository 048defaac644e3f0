/* How a program's recursive search goes: the order of its neighbours, and whether it erases its
 * marks. Only what is plain is taken. */
#include "maze/import/source/statements.h"

#include "base/language.h"

#include <string.h>

#define SET_METHODS "add insert remove discard delete erase" /* untranslated */

/* The offsets of each move, in the order of the program's names for them. */
typedef struct {
  size_t count;
  int32_t offsets[CAROM_MAX_MOVES][2];
  CaromAxes axes;
  unsigned line;
} Moves;

static bool is_count_of_moves(size_t count) {
  return count == CAROM_N_DIRECTIONS || count == CAROM_MAX_MOVES;
}

static bool is_own_call(const CaromProgram *program, const CaromFunction *search, uint32_t at) {
  const CaromCodeToken *token = carom_program_get(program, at);
  return token->is_call && g_str_equal(token->text, search->name);
}

static bool is_mentioned(CaromProgram *program, const CaromFunction *search, const char *name) {
  for (uint32_t at = search->body; at < search->end && carom_program_spend(program, 1); at++)
    if (g_str_equal(carom_program_get(program, at)->text, name))
      return true;
  return false;
}

/* The order */

/* Four or eight calls written out, with arguments such as "i + 1" and "j". */
static bool read_calls(CaromProgram *program, const CaromFunction *search, Moves *moves) {
  size_t count = 0;
  for (uint32_t at = search->body; at < search->end; at++) {
    if (!is_own_call(program, search, at))
      continue;
    if (count == CAROM_MAX_MOVES)
      return false;
    moves->line = count == 0 ? carom_program_get(program, at)->line : moves->line;
    for (uint32_t sign = at + 2; sign < carom_program_get(program, at + 1)->partner; sign++) {
      if (!carom_program_is(program, sign, "+ -") ||
          carom_program_get(program, sign + 1)->value != 1)
        continue;
      const CaromAxis axis =
          carom_values_get_axis(program, carom_program_get(program, sign - 1)->text);
      if (axis.axes == CAROM_AXES_NONE)
        continue;
      moves->axes = axis.axes;
      moves->offsets[count][axis.second] = carom_program_is(program, sign, "+") ? 1 : -1;
    }
    count++;
  }
  moves->count = count;
  return is_count_of_moves(count);
}

/* A list of four or eight values, each of `count` numbers. Returns how many, or 0. */
static size_t read_list(const CaromMazeProgram *maze, uint32_t open, unsigned count,
                        CaromValue values[CAROM_MAX_MOVES]) {
  uint32_t items[CAROM_MAX_ITEMS + 1];
  for (uint32_t end = open + 6;
       open < end && !(carom_program_get(maze->program, open)->partner > open + 2);)
    open++; /* past "new int[]" */
  const size_t length = carom_program_split(maze->program, open, items);
  if (!is_count_of_moves(length))
    return 0;
  for (size_t i = 0; i < length; i++) {
    values[i] = carom_values_evaluate(maze, items[i]);
    if (values[i].count != count)
      return 0;
  }
  return length;
}

/* What the search adds the first number of a move to: "x + dirs[k][0]", or "for dx, dy in dirs". */
static CaromAxis find_first_axis(CaromProgram *program, const CaromFunction *search) {
  for (uint32_t at = search->body; at < search->end; at++) {
    uint32_t next = at;
    const char *variable = carom_program_read_variable(program, &next);
    if (!variable || carom_program_is(program, at - 1, ". ->"))
      continue;
    const uint32_t in = next + 2 + carom_program_is(program, next + 2, "] )");
    if (carom_program_is(program, next, ",") && carom_program_is(program, in, "in of :"))
      return carom_values_get_axis(program, variable);
    if (!carom_program_is(program, next++, "+"))
      continue;
    const char *offset = carom_program_read_variable(program, &next);
    if (offset && (g_str_has_suffix(offset, ".0") || g_str_has_suffix(offset, ".first")))
      return carom_values_get_axis(program, variable);
  }
  return (CaromAxis){CAROM_AXES_NONE};
}

static bool take_pairs(const CaromMazeProgram *maze, const CaromFunction *search, uint32_t open,
                       Moves *moves) {
  CaromValue pairs[CAROM_MAX_MOVES];
  const size_t count = read_list(maze, open, 2, pairs);
  if (count == 0)
    return false;
  const CaromAxis first = pairs->axes == CAROM_AXES_BARE ? find_first_axis(maze->program, search)
                                                         : (CaromAxis){pairs->axes};
  *moves = (Moves){count, .axes = first.axes, .line = pairs->line};
  for (size_t i = 0; i < count; i++) {
    moves->offsets[i][first.second] = pairs[i].items[0];
    moves->offsets[i][!first.second] = pairs[i].items[1];
  }
  return true;
}

/* A table that the search uses: one of pairs, or two such as dx and dy. */
static bool read_tables(const CaromMazeProgram *maze, const CaromFunction *search, Moves *moves) {
  CaromProgram *program = maze->program;
  for (uint32_t at = search->body; at < search->end; at++)
    if (carom_program_is(program, at, "in of") && carom_program_is(program, at + 1, "( [") &&
        take_pairs(maze, search, at + 1, moves))
      return true;
  bool found[2] = {false};
  for (guint i = 0; i < program->assignments->len && !(found[0] && found[1]); i++) {
    const CaromVariableSetting *table =
        &g_array_index(program->assignments, CaromVariableSetting, i);
    const CaromFunction *owner = carom_program_get(program, table->at)->function;
    if (!table->value || carom_program_get(program, table->value - 1)->is_call ||
        (table->local && !carom_function_holds(owner, search->body)) ||
        !is_mentioned(program, search, table->variable))
      continue;
    if (take_pairs(maze, search, table->value, moves))
      return true;
    const CaromAxis axis = carom_values_get_axis(program, table->variable);
    CaromValue numbers[CAROM_MAX_MOVES];
    const size_t count =
        axis.axes == CAROM_AXES_NONE ? 0 : read_list(maze, table->value, 1, numbers);
    if (count == 0 || (found[!axis.second] && count != moves->count))
      continue;
    moves->count = count;
    moves->line = found[!axis.second] ? moves->line : numbers->line;
    moves->axes = axis.axes;
    found[axis.second] = true;
    for (size_t k = 0; k < count; k++)
      moves->offsets[k][axis.second] = numbers[k].items[0];
  }
  return found[0] && found[1];
}

static bool make_order(const CaromMazeProgram *maze, const Moves *moves, CaromOrder *order) {
  const CaromRowPlace place = maze->row_places[moves->axes];
  if (place == CAROM_ROW_UNKNOWN && moves->axes != CAROM_AXES_ROW_COLUMN)
    return false;
  const CaromOrder compass = carom_order_convert(CAROM_ORDER_DEFAULT, &carom_eight_moves);
  const char *points[CAROM_MAX_MOVES + 1] = {NULL};
  for (size_t i = 0; i < moves->count; i++) {
    const int32_t *offsets = moves->offsets[i];
    const CaromCell move = {offsets[place == CAROM_ROW_SECOND], offsets[place != CAROM_ROW_SECOND]};
    const int found = carom_order_find_place(&compass, (CaromCell){0, 0}, move);
    points[i] = found < 0 ? "?" : carom_order_get_move(&compass, (unsigned)found)->letters;
  }
  g_autofree char *text = g_strjoinv(",", (char **)points);
  return carom_order_parse(text, order, NULL);
}

/* Returns the line that states it, or 0. */
static unsigned read_order(const CaromMazeProgram *maze, const CaromFunction *search,
                           CaromOrder *order) {
  Moves calls = {0}, tables = {0};
  if (is_mentioned(maze->program, search, "shuffle"))
    return 0;
  if (read_calls(maze->program, search, &calls) && make_order(maze, &calls, order))
    return calls.line;
  return read_tables(maze, search, &tables) && make_order(maze, &tables, order) ? tables.line : 0;
}

/* The marks */

/* Where the search writes to a cell of an array, or adds a cell to a set or removes it. Returns the
 * value or the method, or 0. */
static uint32_t read_write(const CaromProgram *program, uint32_t at) {
  if (!carom_program_is_name(program, at))
    return 0;
  if (carom_program_is(program, at + 1, ".") && carom_program_is(program, at + 2, SET_METHODS))
    return at + 2;
  uint32_t next = at + 1;
  for (int i = 0; i < 2 && carom_program_is(program, next, "["); i++)
    next = carom_program_skip(program, next);
  return next > at + 4 && carom_program_is(program, next, "=") ? next + 1 : 0;
}

/* Whether the second write takes the first back, rather than marking a dead end. */
static bool undoes(CaromProgram *program, uint32_t mark, uint32_t later) {
  const CaromCodeToken *first = carom_program_get(program, mark);
  const CaromCodeToken *second = carom_program_get(program, later);
  if (g_str_equal(first->text, second->text))
    return false;
  return (second->value == 1 && first->value == 0) ||
         carom_program_matches(
             program, second->text,
             "^([0 .]|false|remove|discard|delete|erase|te?mp|old.*|orig.*|prev.*|"
             "open|empty|free|road|space|unvisited)$");
}

typedef enum { MARKS_UNCLEAR, MARKS_KEPT, MARKS_ERASED } Marks;

/* Of the arrays that it writes before it calls itself. One that only collects the path says less
 * than the maze itself or an array of visits. */
static Marks read_marks(const CaromMazeProgram *maze, const CaromFunction *search, unsigned *line) {
  CaromProgram *program = maze->program;
  uint32_t call = search->body;
  while (call < search->end && !is_own_call(program, search, call))
    call++;
  Marks marks = MARKS_UNCLEAR;
  int best = 0;
  for (uint32_t at = search->body; at < call; at++) {
    const uint32_t mark = read_write(program, at);
    if (!mark)
      continue;
    const char *name = carom_program_get(program, at)->text;
    const int rank = carom_program_matches(program, name, "vis|seen|mark|book|used|flag|^v$") ? 3
                     : !carom_program_matches(program, name, "path|sol|res|ans|route|stack")  ? 2
                                                                                              : 1;
    uint32_t erasing = 0;
    for (uint32_t later = call; later < search->end && carom_program_spend(program, 1); later++)
      if (g_str_equal(carom_program_get(program, later)->text, name) &&
          read_write(program, later) && undoes(program, mark, read_write(program, later)))
        erasing = later;
    /* A table of distances or parents is never taken back, whatever becomes of the marks. */
    if (rank > best || (rank == best && erasing)) {
      best = rank;
      marks = erasing ? MARKS_ERASED : rank > 1 ? MARKS_KEPT : MARKS_UNCLEAR;
      *line = carom_program_get(program, erasing ? erasing : at)->line;
    }
  }
  return marks;
}

void carom_program_read_search(const CaromMazeProgram *maze, const CaromFunction *search,
                               const CaromFormInput *input) {
  CaromImport *import = input->import;
  if (!input->options->has_order) {
    CaromOrder order = import->order;
    const unsigned line = search->recursive ? read_order(maze, search, &order) : 0;
    const CaromNeighbourhood *moves = input->options->moves;
    import->order = moves ? carom_order_convert(order, moves) : order;
    g_autofree char *words = carom_order_dup_words(import->order);
    if (line && import->order.neighbourhood->count == order.neighbourhood->count)
      carom_import_note(import, _("The order is %s, from line %u."), words, line);
    else if (!line)
      carom_import_note(import, _("The program’s order is not plain, so it stays %s."), words);
  }
  if (input->options->has_solver)
    return;
  unsigned line = 0;
  const Marks marks = search->recursive ? read_marks(maze, search, &line) : MARKS_UNCLEAR;
  if (marks == MARKS_ERASED)
    import->solver = &carom_solver_dfs_erase;
  const char *name = _(import->solver->name);
  if (marks == MARKS_ERASED)
    carom_import_note(import, _("Line %u erases the mark, so the solver is “%s”."), line, name);
  else if (marks == MARKS_KEPT)
    carom_import_note(import, _("The mark of line %u is kept, so the solver is “%s”."), line, name);
  else
    carom_import_note(
        import, _("It is not plain whether the program erases marks, so the solver stays “%s”."),
        name);
}
