/* What the forms share: the text that they read, and the table that they fill with symbols
 * and stated ends. A form decides nothing: interpret.c does. It is one file here and one row in
 * import.c. */
#pragma once

#include "base/excerpt.h"
#include "maze/import/import-types.h"

#define CAROM_MAX_SYMBOLS 64

/* Symbols that need no explaining. */
#define CAROM_WALL_SYMBOLS "#*█%@+X"
#define CAROM_OPEN_SYMBOLS " .-O"
#define CAROM_COST_SYMBOLS "23456789"
#define CAROM_START_SYMBOLS "SAP"
#define CAROM_GOAL_SYMBOLS "GEBFT"

/* A line that is not blank, without its end. */
typedef struct {
  const char *text, *end;
  unsigned number;
} CaromTextLine;

typedef struct {
  const char *text; /* UTF-8 with LF line ends, and full-width characters made plain */
  unsigned line;    /* the number of its first line */
  const CaromImportOptions *options;
  CaromImport *import; /* for the report, and the question about arrays */
} CaromFormInput;

/* An end that the text gives by numbers. Those may have a second reading, such as (column, row);
 * if not, the two are the same. */
typedef struct {
  CaromCell readings[2];
  unsigned line; /* 0 for none */
} CaromStatedEnd;

/* All that a form finds out. Start with {0}. */
typedef struct {
  int32_t rows, columns;
  GByteArray *cells; /* indexes into `symbols`, row after row */
  unsigned lines[CAROM_MAZE_MAX_SIDE];
  CaromLegendEntry symbols[CAROM_MAX_SYMBOLS];
  unsigned n_symbols;

  const char *walls, *opens; /* the form's own legend, or NULL */
  bool has_costs;            /* by that legend */

  CaromStatedEnd start;
  GArray *goals;                /* CaromStatedEnd; may be NULL */
  const char *reading_notes[2]; /* for the report, if that reading is taken; may be NULL */
  bool asks_reading;            /* if both fit; otherwise the first is taken */
  bool prefers_marks;           /* an S or a G in the grid outweighs them */
  bool starts_at_bottom;        /* if nothing says where */
} CaromSymbolTable;

typedef enum { CAROM_FORM_READ, CAROM_FORM_REFUSED, CAROM_FORM_OTHER } CaromFormResult;

/* CAROM_FORM_OTHER leaves everything untouched, for the next form. */
typedef CaromFormResult CaromForm(const CaromFormInput *input, CaromSymbolTable *table,
                                  GError **error);
CaromForm carom_form_moving_ai, carom_form_micromouse, carom_form_source, carom_form_obstacles,
    carom_form_grid;

static inline CaromStatedEnd carom_stated_end(CaromCell cell, unsigned line) {
  return (CaromStatedEnd){{cell, cell}, line};
}

static inline CaromFormResult carom_form_result(bool read) {
  return read ? CAROM_FORM_READ : CAROM_FORM_REFUSED;
}

/* Lines */

/* Moves on to the next line that is not blank. Start with carom_text_line_before(). */
bool carom_text_line_next(CaromTextLine *line);
CaromTextLine carom_text_line_before(const CaromFormInput *input);
CaromTextLine carom_text_line_trim(CaromTextLine line);

/* How many whole numbers the line holds, of which the first `most` are stored; 0 if it holds
 * anything but numbers and separators. */
size_t carom_text_line_read_numbers(CaromTextLine line, int32_t *numbers, size_t most);

/* Symbols */

/* In either letter case. `symbols` may be NULL. */
bool carom_symbols_hold(const char *symbols, gunichar symbol);
bool carom_symbol_is_known(gunichar symbol);

/* Where the symbols themselves tell nothing: a maze repeats a few of them over several rows. */
bool carom_grid_is_like_maze(size_t rows, size_t columns, size_t n_symbols);

/* The table */

/* Checks the limits, which are told as a fault of `line`. */
bool carom_symbol_table_begin(CaromSymbolTable *table, size_t rows, size_t columns, unsigned line,
                              GError **error);

/* Adds the next cell. */
bool carom_symbol_table_add(CaromSymbolTable *table, gunichar symbol, unsigned line,
                            GError **error);
void carom_symbol_table_add_goal(CaromSymbolTable *table, CaromStatedEnd goal);

/* Leaves it as it began. */
void carom_symbol_table_clear(CaromSymbolTable *table);

/* Whether a cell that `line` gives by numbers counted from 1 is in the table. */
bool carom_symbol_table_check_numbered(const CaromSymbolTable *table, CaromCell cell, unsigned line,
                                       GError **error);

bool carom_fail_too_large(unsigned line, GError **error);
bool carom_fail_row_length(unsigned line, size_t length, size_t expected, GError **error);

/* Adds a sentence to the report. */
void carom_import_note(CaromImport *import, const char *format, ...) G_GNUC_PRINTF(2, 3);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromSymbolTable, carom_symbol_table_clear)
