/* Reads a maze in the forms that people bring (docs/maze-files.md), in time that grows in step with
 * the text. A form turns the text into a table of symbols, and a legend gives each symbol its role.
 * Cells count from (0, 0), and lines from 1. */
#pragma once

#include "maze/import/import-types.h"

/* `options` may be NULL. Clear `import` whatever the result. */
bool carom_import_read(GBytes *bytes, const CaromImportOptions *options, CaromImport *import,
                       GError **error);
void carom_import_clear(CaromImport *import);

/* As carom_import_read(), but never fails with CAROM_ERROR_ASK. Each question that it answered by a
 * guess is added to `doubts`, in translated lines. The report also tells of a maze with no path. */
bool carom_import_guess(GBytes *bytes, CaromImportOptions options, CaromImport *import,
                        GString *doubts, GError **error);

/* Wall for open and open for wall; any other role stays. */
CaromRole carom_role_get_opposite(CaromRole role);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromImport, carom_import_clear)
