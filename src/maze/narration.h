/* A search in words. Everything here is translated, and plain text. */
#pragma once

#include "maze/search.h"

/* What just happened, and why. Neither is NULL. */
typedef struct {
  char *headline;
  char *reason;
} CaromNarration;

void carom_narration_clear(CaromNarration *sentence);

/* Puts a sentence after another, which it frees. */
char *carom_sentences_join(char *first, const char *second);

/* Of the latest line if `by_line` or if the search is in the middle of a step; else of the step. */
CaromNarration carom_search_describe(const CaromSearch *search, bool by_line, bool from_one);

/* Why erasing marks is costing this search work that carom_solver_dfs would not do. NULL until it
 * has entered a cell again, and for other solvers. */
char *carom_search_dup_repeat_note(const CaromSearch *search);

/* How it ended, and whether its path is a shortest one; NULL while it runs. `shortest` is from
 * carom_maze_measure_shortest(). */
char *carom_search_dup_outcome(const CaromSearch *search, int32_t shortest);

/* Which of two searches did less work; NULL until both have ended. */
char *carom_search_dup_race_summary(const CaromSearch *a, const CaromSearch *b);

/* "Call stack", "Queue" or "Open list". */
const char *carom_frontier_get_name(CaromFrontier frontier);

/* A row of that list: "search((8, 1), 14)" and "trying →", or "(3, 4)" and "g 5 + h 7 = f 12". */
CaromNarration carom_search_describe_item(const CaromSearch *search, CaromSearchItem item,
                                          bool from_one);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromNarration, carom_narration_clear)
