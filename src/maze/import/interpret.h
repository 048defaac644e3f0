/* From a table of symbols to a maze: the role of each symbol, and then the start and the goals. */
#pragma once

#include "maze/import/form.h"

/* Sets the import's legend and maze. If it has to ask, the legend is its best guess. */
bool carom_symbol_table_interpret(CaromSymbolTable *table, const CaromImportOptions *options,
                                  CaromImport *import, GError **error);
