/* From a table of symbols to a maze: the role of each symbol, and then the start and the goals. */
#pragma once

#include "maze/import/form.h"

/* Sets the role of every symbol in the table. If it has to ask, the roles are its best guess. */
bool carom_legend_assign(CaromSymbolTable *table, const CaromImportOptions *options,
                         CaromImport *import, GError **error);

/* Turns the roles into tiles. The start is still to be placed. */
CaromMaze *carom_legend_draw(const CaromSymbolTable *table);

/* Places the start and the goals: those given, else those marked, else the likeliest. */
bool carom_ends_place(const CaromSymbolTable *table, const CaromImportOptions *options,
                      CaromMaze *maze, CaromImport *import, GError **error);

/* The start by number, from the options or else the text. NULL if there is none. */
const CaromCell *carom_ends_get_given_start(const CaromSymbolTable *table,
                                            const CaromImportOptions *options);

static inline const CaromLegendEntry *carom_legend_get_entry(const CaromSymbolTable *table,
                                                             size_t index) {
  return &table->symbols[table->cells->data[index]];
}

static inline bool carom_legend_is_on_border(const CaromSymbolTable *table, size_t index) {
  size_t columns = (size_t)table->columns, column = index % columns;
  return index < columns || index + columns >= table->cells->len || column == 0 ||
         column == columns - 1;
}
