/* Carom's GError domain. A message is translated, and gives the place and the cause. It leaves out
 * the name of the file, which the caller adds. */
#pragma once

#include <glib.h>

#define CAROM_ERROR (carom_error_quark())

typedef enum {
  CAROM_ERROR_INVALID, /* bad input, or an edit that would make an invalid scene */
  CAROM_ERROR_LIMIT,   /* past one of the documented limits */
  CAROM_ERROR_NEWER,   /* a file from a later release */
  CAROM_ERROR_ASK,     /* ambiguous input: the user must choose */
  CAROM_ERROR_CHANGED, /* another program changed the file */
  CAROM_ERROR_FAILED,  /* a library or the system failed */
} CaromError;

GQuark carom_error_quark(void);

/* Sets the error and returns false, so that a check reads `return carom_fail(...)`. */
gboolean carom_fail(GError **error, CaromError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
