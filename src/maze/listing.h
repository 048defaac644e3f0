/* A solver's code, as it is shown to students. Every line but the tables of moves and the closing
 * braces is one at which a search stops. */
#pragma once

#include "maze/search.h"

/* No line of a listing takes more columns. */
#define CAROM_LISTING_WIDTH 44

typedef struct {
  char *text;      /* without its indentation; pseudocode is translated */
  uint32_t indent; /* levels, of two columns each */
  uint64_t lit;    /* a bit for each CaromLine that it stands for */
  int place;       /* of a call that is written out, in the order; else -1 */
  bool differs;    /* see carom_listing_compare() */
} CaromListingLine;

/* An array of CaromListingLine. It depends on the search's solver, order and `from_zero`. */
GArray *carom_listing_new(const CaromSearch *search, CaromListingLanguage language);

/* The same with the lines that only a whole program has, which keep its path for printing. */
GArray *carom_listing_new_for_program(const CaromSearch *search, CaromListingLanguage language);

/* The index of the line to light, or -1. Unless `by_line`, it stands for the whole step. */
int carom_listing_find_line(const GArray *listing, const CaromSearch *search, bool by_line);

/* Sets `differs` in the lines of each listing that the other does not have in that place. */
void carom_listing_compare(GArray *a, GArray *b);

/* Translated: "Pseudocode", "C". */
const char *carom_listing_get_name(CaromListingLanguage language);
