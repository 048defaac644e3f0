/* Reads a maze without asking. Where the command line would stop with a question, the window shows
 * the likeliest answer, so that there is a picture to judge by. */
#pragma once

#include "maze/import/import.h"

/* As carom_import_read(), but never fails with CAROM_ERROR_ASK. Each question that it answered by a
 * guess is added to `doubts`, in translated lines. The report also tells of a maze with no path. */
bool carom_import_guess(GBytes *bytes, CaromImportOptions options, CaromImport *import,
                        GString *doubts, GError **error);

/* Wall for open and open for wall; any other role stays. */
CaromRole carom_role_get_opposite(CaromRole role);
