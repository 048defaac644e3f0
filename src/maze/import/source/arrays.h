/* Finds the tables in source code, without knowing its language: lists of lists, lists of strings,
 * and flat lists, whose lines are their rows. Any kind of bracket makes a list. */
#pragma once

#include "maze/import/form.h"

typedef enum {
  CAROM_ITEM_SYMBOL,   /* one quoted character */
  CAROM_ITEM_NUMBER,   /* whole, and not negative */
  CAROM_ITEM_NEGATIVE, /* a minus sign */
  CAROM_ITEM_OTHER,    /* its value is a name of one letter, '1' for true, '0' for false, or 0 */
} CaromItemKind;

typedef struct {
  uint32_t kind : 2; /* CaromItemKind */
  uint32_t value : 30;
  unsigned line;
} CaromSourceItem;

typedef struct {
  uint32_t first, count; /* among the items */
  unsigned line;
} CaromSourceRow;

typedef struct {
  const char *name; /* of the variable that was last assigned; may be "" */
  const CaromSourceItem *items;
  const CaromSourceRow *rows;
  size_t n_rows;
  unsigned fault_line; /* where something other than a row stands among the rows, or 0 */
} CaromSourceArray;

typedef void (*CaromSourceArrayFunc)(const CaromSourceArray *array, void *data);

/* Visits the arrays as they end. `*is_code` tells whether the text assigns or nests any list. */
bool carom_source_scan(const CaromFormInput *input, CaromSourceArrayFunc visit, void *data,
                       bool *is_code, GError **error);
