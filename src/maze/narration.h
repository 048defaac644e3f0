/* A search in words, as translated plain text. What holds for every solver is said here, and the
 * rest by the solver's own CaromNarrator. */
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

/* Why erasing marks, or marking late, is costing this search needless work. NULL until it
 * has entered a cell again, and for other solvers. */
char *carom_search_dup_repeat_note(const CaromSearch *search);

/* How it ended, and whether its path is a shortest or a cheapest one; NULL while it runs. */
char *carom_search_dup_outcome(const CaromSearch *search, CaromOptimum optimum);

/* Which of two searches did less work; NULL until both have ended. */
char *carom_search_dup_race_summary(const CaromSearch *a, const CaromSearch *b);

/* A row of the container: "search(8, 1, 14)" and "trying →", or "(3, 4)" and "g 5 + h 7 = f 12".
 * A call is written in the listing's language. */
CaromNarration carom_search_describe_item(const CaromSearch *search, CaromSearchItem item,
                                          CaromListingLanguage language, bool from_one);

typedef struct {
  bool right;
  bool over;          /* it enters no more cells, and the next two mean nothing */
  CaromCell expected; /* the right answer... */
  uint32_t step;      /* ...and the step that enters it, after any steps back */
  char *reason;       /* translated; why not, without giving the answer away. NULL if right */
} CaromGuessResult;

/* Judges a student's guess, which may lie anywhere, at the cell that the search will enter next. A
 * goal counts as entered. */
CaromGuessResult carom_guess_judge(const CaromSearch *search, CaromCell cell, bool from_one);
void carom_guess_result_clear(CaromGuessResult *guess);

/* For the solvers */

/* The cells that a line of code is about. */
typedef struct {
  const CaromSearch *search;
  bool from_one;
  CaromProbe probe;
  CaromCellText current, subject; /* the neighbour being tried, or else the current cell */
} CaromLineContext;

struct CaromNarrator {
  /* Of an entry or a step back. */
  CaromNarration (*describe_step)(const CaromSearch *search, bool from_one);

  /* Of a line that makes no step, and does not mean the same in every solver. */
  CaromNarration (*describe_line)(const CaromLineContext *line);
  CaromNarration (*describe_item)(const CaromSearch *search, CaromSearchItem item,
                                  CaromListingLanguage language, bool from_one);

  /* Why an open `cell` is not the next after `before`. `after` has just entered the right one. */
  char *(*dup_guess_reason)(const CaromSearch *before, const CaromSearch *after, CaromCell cell,
                            bool from_one);
  const char *at_goal; /* N_(): how it knows its path */
};

/* Takes the headline, and copies the reason. */
CaromNarration carom_narration_make(char *headline, const char *reason);

char *carom_narration_dup_corner(CaromCell from, CaromCell to, bool from_one);
CaromNarration carom_narration_describe_out_of_bounds(CaromCell cell, bool from_one);

/* Why the line's neighbour is refused. `marked` is translated, and has a %s for the cell. */
char *carom_line_context_dup_refusal(const CaromLineContext *line, const char *marked);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromGuessResult, carom_guess_result_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromNarration, carom_narration_clear)
