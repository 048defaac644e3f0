#include "maze/check/answer.h"

#include "base/language.h"
#include "maze/check/printed-cells.h"
#include "maze/narration.h"

/* Other orders and solvers are tried only where that is quick. */
#define HINT_CELLS 10000
#define HINT_STEPS 200000U

/* A cell that a right program would print. */
typedef struct {
  CaromCell cell;
  uint32_t step; /* of the search, that it belongs to */
  bool back;     /* that step goes back */
  bool optional; /* right programs differ on whether they print it */
  bool last;     /* the output may stop after it, though more follow */
} ExpectedCell;

typedef struct {
  GArray *cells;
  uint32_t required;
} List;

static void add_expected(List *list, ExpectedCell next) {
  next.optional |= list->cells->len == 0;
  list->required += !next.optional;
  g_array_append_val(list->cells, next);
}

static void add_step(List *list, const CaromSearch *search, CaromReading reading) {
  ExpectedCell next = {.cell = search->cell,
                       .step = search->counts.steps,
                       .back = search->step == CAROM_STEP_BACK,
                       .optional = search->step == CAROM_STEP_GOAL};
  if (next.back && reading == CAROM_READING_WALK)
    next.cell = carom_search_get_current(search);
  next.optional |= next.back && search->counts.size == 0;
  if (!next.back || reading != CAROM_READING_ENTRIES)
    add_expected(list, next);
}

static void add_path(List *list, const CaromSearch *search) {
  bool all = search->solver->all_paths;
  const GArray *first = carom_search_get_path(search);
  uint32_t count = all ? search->counts.size : first->len;
  for (uint32_t i = 0; i < count; i++) {
    bool goal = i + 1 == count;
    add_expected(list,
                 (ExpectedCell){.cell = all ? carom_search_get_item(search, count - 1 - i).cell
                                            : g_array_index(first, CaromCell, i),
                                .step = search->counts.steps,
                                .optional = goal || i == 0,
                                .last = goal && search->counts.paths == 1});
  }
}

static void add_next(List *list, CaromSearch *search, CaromReading reading) {
  if (reading == CAROM_READING_CALLS) {
    carom_search_run_line(search);
    if (search->line == CAROM_LINE_FUNCTION)
      add_expected(list, (ExpectedCell){.cell = carom_search_get_item(search, 0).cell,
                                        .step = search->counts.steps + 1});
  } else if (reading == CAROM_READING_PATH) {
    carom_search_run(search, search->solver->all_paths ? 1 : UINT32_MAX);
    if (search->step == CAROM_STEP_GOAL)
      add_path(list, search);
  } else {
    carom_search_run(search, 1);
    add_step(list, search, reading);
  }
}

/* ExpectedCells from a fresh search: all, or more than `most` that are not optional. Not for
 * CAROM_READING_PATH_BACKWARD, which is the first path of CAROM_READING_PATH reversed. */
static GArray *list_expected(const CaromSearch *fresh, CaromReading reading, uint32_t most) {
  List list = {.cells = g_array_new(false, false, sizeof(ExpectedCell))};
  if (!fresh->solver->backtracks && reading != CAROM_READING_ENTRIES &&
      reading != CAROM_READING_PATH)
    return list.cells;
  g_autoptr(CaromSearch) search = carom_search_copy_light(fresh);
  while (list.required <= most && search->status == CAROM_SEARCH_RUNNING)
    add_next(&list, search, reading);

  /* A program that prints each cell as it queues it has printed those still waiting, too. */
  if (fresh->solver == &carom_solver_bfs && reading == CAROM_READING_ENTRIES &&
      search->status == CAROM_SEARCH_FOUND)
    for (uint32_t i = 0; i < carom_search_count_items(search); i++)
      add_expected(&list, (ExpectedCell){.cell = carom_search_get_item(search, i).cell,
                                         .step = search->counts.steps,
                                         .optional = true});
  return list.cells;
}

/* What one solver would print, in each reading. */
typedef struct {
  CaromSearch *fresh;
  GArray *expected[CAROM_N_READINGS]; /* ExpectedCell */
} AnswerKey;

/* One way to read the text, and how far it agrees with the key. */
typedef struct {
  const GArray *printed;
  bool from_one, column_first;
  CaromReading reading;
  bool right, is_path;
  uint32_t n_right;
  const ExpectedCell *missed; /* the next that is not optional; NULL if there is none */
  uint32_t step;
} Match;

static AnswerKey make_key(const CaromMaze *maze, const CaromSolver *solver, CaromOrder order,
                          uint32_t max_steps, uint32_t most) {
  AnswerKey key = {.fresh = carom_search_new(maze, solver, order, max_steps)};
  for (CaromReading reading = 0; reading < CAROM_READING_PATH_BACKWARD; reading++)
    key.expected[reading] = list_expected(key.fresh, reading, most);
  const GArray *path = key.expected[CAROM_READING_PATH];
  GArray *backward = g_array_new(false, false, sizeof(ExpectedCell));
  guint count = 0;
  while (count < path->len && !g_array_index(path, ExpectedCell, count++).last)
    ;
  while (count > 0) {
    ExpectedCell next = g_array_index(path, ExpectedCell, --count);
    next.last = false;
    g_array_append_val(backward, next);
  }
  key.expected[CAROM_READING_PATH_BACKWARD] = backward;
  return key;
}

static void clear_key(AnswerKey *key) {
  carom_search_free(key->fresh);
  for (CaromReading reading = 0; reading < CAROM_N_READINGS; reading++)
    g_array_unref(key->expected[reading]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AnswerKey, clear_key)

static CaromCell get_given(const Match *match, uint32_t index) {
  CaromCell cell = g_array_index(match->printed, CaromPrintedCell, index).cell;
  if (match->column_first)
    cell = (CaromCell){cell.column, cell.row};
  return (CaromCell){cell.row - match->from_one, cell.column - match->from_one};
}

static uint32_t count_obstacles(const Match *match, const CaromMaze *maze) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < match->printed->len; i++)
    count += carom_maze_get_tile(maze, get_given(match, i)) == CAROM_TILE_WALL;
  return count;
}

static bool is_legal_path(const Match *match, const CaromMaze *maze) {
  uint32_t count = match->printed->len;
  for (uint32_t i = 1; i < count; i++)
    if (carom_cell_find_direction(get_given(match, i - 1), get_given(match, i)) ==
        CAROM_N_DIRECTIONS)
      return false;
  return carom_cell_equal(get_given(match, 0), maze->start) && count_obstacles(match, maze) == 0 &&
         carom_maze_get_tile(maze, get_given(match, count - 1)) == CAROM_TILE_GOAL;
}

/* Goes on from the cells that are right so far. */
static void follow(Match *match, const GArray *expected) {
  uint32_t count = match->printed->len, first = match->n_right;
  match->missed = NULL;
  for (guint i = 0; i < expected->len && !match->missed; i++) {
    const ExpectedCell *next = &g_array_index(expected, ExpectedCell, i);
    if (match->n_right < count && carom_cell_equal(get_given(match, match->n_right), next->cell)) {
      match->n_right++;
      match->step = next->step;
    } else if (!next->optional) {
      /* If nothing agrees, it is the very first cell that is wrong. */
      match->missed = match->n_right == first ? (const ExpectedCell *)expected->data : next;
    }
    if (next->last && match->n_right == count)
      break;
  }
  match->right = match->n_right == count && !match->missed;
}

static Match compare(Match match, const AnswerKey *key) {
  follow(&match, key->expected[match.reading]);
  if (match.right || match.missed || match.n_right == 0 || match.reading >= CAROM_READING_PATH)
    return match;
  /* Many programs print the path after the search. */
  for (CaromReading path = CAROM_READING_PATH; path < CAROM_N_READINGS; path++) {
    Match longer = match;
    follow(&longer, key->expected[path]);
    if (longer.right)
      return longer;
  }
  return match;
}

static uint64_t score(const Match *match, const AnswerKey *key) {
  /* A queue's entries hardly ever make a path, so a path is surely meant as one. */
  bool meant =
      match->is_path && match->reading == CAROM_READING_PATH && !key->fresh->solver->backtracks;
  return (uint64_t)match->right << 33 | (uint64_t)meant << 32 | match->n_right;
}

static void try_readings(Match *best, Match match, const AnswerKey *key) {
  match.is_path = is_legal_path(&match, key->fresh->maze);
  for (match.reading = 0; match.reading < CAROM_N_READINGS; match.reading++) {
    Match tried = compare(match, key);
    if (score(&tried, key) > score(best, key))
      *best = tried;
  }
}

static Match find_best_match(const GPtrArray *texts, const AnswerKey *key) {
  const CaromMaze *maze = key->fresh->maze;
  Match best = compare((Match){.printed = texts->pdata[0]}, key);
  for (guint i = 0; i < 2 * texts->len; i++) {
    Match plain = {.printed = texts->pdata[i / 2], .from_one = i % 2};
    Match swapped = plain;
    swapped.column_first = true;
    try_readings(&best, plain, key);
    /* In a symmetric maze, a wrong order would pass for the right one with the column first. */
    if (count_obstacles(&swapped, maze) < count_obstacles(&plain, maze))
      try_readings(&best, swapped, key);
  }
  return best;
}

static char *dup_path_reason(const Match *match, const AnswerKey *key, CaromCell given) {
  if (match->is_path)
    return g_strdup_printf(_("It is a real path, of length %u, but not the one that this search "
                             "finds."),
                           match->printed->len - 1);
  if (match->n_right == 0)
    return g_strdup(_("A search enters its start first."));
  CaromCell previous = get_given(match, match->n_right - 1);
  if (carom_cell_find_direction(previous, given) == CAROM_N_DIRECTIONS)
    return g_strdup_printf(_("%s is not next to %s."),
                           carom_cell_format(given, match->from_one).text,
                           carom_cell_format(previous, match->from_one).text);
  g_autofree char *order = carom_order_dup_words(key->fresh->order);
  return g_strdup_printf(_("The path of this search, in the order %s, does not go that way."),
                         order);
}

static char *dup_step_reason(const Match *match, const AnswerKey *key, CaromCell given) {
  g_autoptr(CaromSearch) search = carom_search_copy_light(key->fresh);
  bool entries = match->reading == CAROM_READING_ENTRIES;
  carom_search_run(search, entries ? match->step : match->missed->step - 1);
  CaromCell current = carom_search_get_current(search);
  CaromCellText text = carom_cell_format(current, match->from_one);
  if (match->missed->back)
    return g_strdup_printf(_("No way on from %s is left, so the search goes back."), text.text);
  if (!entries && search->counts.size > 1 &&
      carom_cell_equal(given, match->reading == CAROM_READING_TRACE
                                  ? current
                                  : carom_search_get_parent(search, current)))
    return g_strdup_printf(_("It is too early to go back: %s still has a free way to try."),
                           text.text);
  CaromGuessResult guess = carom_guess_judge(search, given, match->from_one);
  /* Only a goal that went unprinted can make the guess right. */
  return guess.reason ? guess.reason : g_strdup(_("A cell is missing before this one."));
}

static char *dup_reason(const Match *match, const AnswerKey *key, CaromCell given) {
  if (match->reading == CAROM_READING_CALLS) {
    g_autofree char *order = carom_order_dup_words(key->fresh->order);
    return g_strdup_printf(_("Neighbours are tried in the order %s."), order);
  }
  char *obstacle = carom_maze_dup_obstacle(key->fresh->maze, given, match->from_one);
  if (obstacle)
    return obstacle;
  return match->reading >= CAROM_READING_PATH ? dup_path_reason(match, key, given)
                                              : dup_step_reason(match, key, given);
}

static void explain_mistake(CaromAnswer *answer, const Match *match, const AnswerKey *key) {
  uint32_t place = match->n_right + 1;
  answer->has_given = match->n_right < match->printed->len;
  answer->has_expected = match->missed != NULL;
  if (answer->has_given) {
    answer->given = get_given(match, match->n_right);
    answer->line = g_array_index(match->printed, CaromPrintedCell, match->n_right).line;
  }
  if (answer->has_expected)
    answer->expected = match->missed->cell;
  CaromCellText given = carom_cell_format(answer->given, match->from_one);
  CaromCellText expected = carom_cell_format(answer->expected, match->from_one);
  if (!answer->has_given) {
    answer->headline =
        g_strdup_printf(_("Step %u is missing: it should be %s."), place, expected.text);
    answer->reason = g_strdup(_("The output stops before the search is over."));
  } else if (!answer->has_expected) {
    answer->headline = g_strdup_printf(_("Step %u, on line %u, is one too many: %s."), place,
                                       answer->line, given.text);
    answer->reason =
        g_strdup(_("The search is over by then. Does the program stop when it should?"));
  } else {
    answer->headline = g_strdup_printf(_("Step %u, on line %u, is wrong: %s should be %s."), place,
                                       answer->line, given.text, expected.text);
    answer->reason = dup_reason(match, key, answer->given);
  }
}

static bool fits(const GPtrArray *texts, const AnswerKey *own, const CaromSolver *solver,
                 CaromOrder order, uint32_t most) {
  g_auto(AnswerKey) key = make_key(own->fresh->maze, solver, order, HINT_STEPS, most);
  return find_best_match(texts, &key).right;
}

static char *dup_hint(const GPtrArray *texts, const AnswerKey *key, uint32_t most) {
  const CaromSearch *own = key->fresh;
  if (own->maze->rows * own->maze->columns > HINT_CELLS || most > HINT_CELLS)
    return NULL;
  for (unsigned i = 0; i < CAROM_N_ORDERS; i++) {
    if (fits(texts, key, own->solver, carom_order_nth(i), most)) {
      g_autofree char *words = carom_order_dup_words(carom_order_nth(i));
      return g_strdup_printf(_("It would be right for the order %s (%s)."), words,
                             carom_order_format(carom_order_nth(i)).text);
    }
  }
  for (const CaromSolver *const *solver = carom_solvers; *solver; solver++)
    if (fits(texts, key, *solver, own->order, most))
      return g_strdup_printf(_("It would be right for “%s” (%s)."), _((*solver)->name),
                             (*solver)->id);
  return NULL;
}

static const struct {
  const char *id, *sentence;
} readings[CAROM_N_READINGS] = {
    {"entries", N_("Read as the cells entered, in order.")},
    {"trace", N_("Read as each cell entered or left.")},
    {"walk", N_("Read as each cell entered or gone back to.")},
    {"calls", N_("Read as every call, refused ones too.")},
    {"path", N_("Read as the path.")},
    {"path-backward", N_("Read as the path, from the goal to the start.")},
};

const char *carom_reading_get_id(CaromReading reading) {
  return readings[reading].id;
}

static uint32_t get_line(const GArray *printed, bool last) {
  return g_array_index(printed, CaromPrintedCell, last ? printed->len - 1 : 0).line;
}

/* `whole` is the first reading of the whole text. */
static char *dup_note(const Match *match, const GArray *whole, const char *hint) {
  char *note = g_strdup(_(readings[match->reading].sentence));
  uint32_t first = get_line(match->printed, false), last = get_line(match->printed, true);
  if (get_line(whole, false) < first || get_line(whole, true) > last) {
    g_autofree char *lines = g_strdup_printf(
        _("Numbers above line %u and below line %u are not read as cells."), first, last);
    note = carom_sentences_join(note, lines);
  }
  if (match->from_one)
    note = carom_sentences_join(note, _("Rows and columns are counted from 1."));
  if (match->column_first)
    note = carom_sentences_join(note, _("It puts the column first; here the row comes first."));
  return hint ? carom_sentences_join(note, hint) : note;
}

CaromAnswer *carom_answer_check(const CaromMaze *maze, const CaromSolver *solver, CaromOrder order,
                                const char *text, size_t size, GError **error) {
  g_autoptr(GPtrArray) texts = carom_printed_cells_read(text, size, error);
  if (!texts)
    return NULL;
  uint32_t most = 0;
  for (guint i = 0; i < texts->len; i++)
    most = MAX(most, ((const GArray *)texts->pdata[i])->len);
  g_auto(AnswerKey) key = make_key(maze, solver, order, CAROM_SEARCH_BUDGET, most);
  Match match = find_best_match(texts, &key);

  CaromAnswer *answer = g_new(CaromAnswer, 1);
  *answer = (CaromAnswer){.right = match.right,
                          .reading = match.reading,
                          .from_one = match.from_one,
                          .column_first = match.column_first,
                          .n_cells = match.printed->len,
                          .n_right = match.n_right,
                          .step = match.step};
  if (match.right)
    answer->headline =
        g_strdup_printf(ngettext("Right: its %u cell agrees with the search.",
                                 "Right: all %u cells agree with the search.", answer->n_cells),
                        answer->n_cells);
  else
    explain_mistake(answer, &match, &key);
  g_autofree char *hint = match.right ? NULL : dup_hint(texts, &key, most);
  answer->note = dup_note(&match, texts->pdata[0], hint);
  return answer;
}

void carom_answer_free(CaromAnswer *answer) {
  g_free(answer->headline);
  g_free(answer->reason);
  g_free(answer->note);
  g_free(answer);
}
