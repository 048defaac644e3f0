/* The part of a file or a paste that matters: what follows a byte order mark, and what lies inside
 * a Markdown fence if there is one. The bytes need not be UTF-8. */
#pragma once

#include "base/error.h"

#include <stdbool.h>

typedef struct {
  const char *text; /* borrowed, and not ended by a NUL */
  size_t length;
  unsigned line;    /* of its first byte, from 1 */
  bool more_fences; /* another fenced block follows */
} CaromExcerpt;

CaromExcerpt carom_excerpt_find(GBytes *bytes);

/* The line on which the byte at `offset` lies. LF, CR and CRLF each end a line. */
unsigned carom_excerpt_get_line(const CaromExcerpt *excerpt, size_t offset);

/* Puts "At line N: " before the message. Returns false. */
bool carom_fail_at_line(GError **error, CaromError code, unsigned line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
