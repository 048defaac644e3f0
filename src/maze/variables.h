/* What a listing's variables hold at the line where its search stands. */
#pragma once

#include "maze/search.h"

typedef struct {
  const char *name; /* as in the listing; pseudocode's are translated */
  char value[32];
  uint64_t lit; /* shares a bit with the CaromListingLine that sets it */
} CaromListingVariable;

typedef struct {
  uint32_t count;
  CaromListingVariable items[8];
} CaromListingVariables;

/* Those that have a value now, in the order of the listing. */
CaromListingVariables carom_search_get_variables(const CaromSearch *search,
                                                 CaromListingLanguage language, bool from_one);

/* What the solver's `array` holds for a cell of the grid, walls included; for carom_cost_format().
 * A cell that has not been reached holds the solver's `array_blank`. */
double carom_search_get_array_value(const CaromSearch *search, CaromCell cell);
