#include "base/excerpt.h"

#include "base/language.h"

#include <string.h>

#define BOM "\xEF\xBB\xBF"
#define FENCE "```"

static bool starts_with(const char *at, const char *end, const char *prefix) {
  return (size_t)(end - at) >= strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

static bool is_one_of(char c, const char *set) {
  return c != '\0' && strchr(set, c);
}

static const char *skip(const char *at, const char *end, const char *set) {
  while (at < end && is_one_of(*at, set))
    at++;
  return at;
}

/* The first fence that begins a line, or NULL. */
static const char *find_fence(const char *at, const char *end) {
  while (at < end) {
    at = skip(at, end, " \t\r\n");
    if (starts_with(at, end, FENCE))
      return at;
    while (at < end && *at != '\n' && *at != '\r')
      at++;
  }
  return NULL;
}

/* Skips a fence, and the name of a language after it. */
static const char *skip_fence(const char *fence, const char *end) {
  const char *inside = skip(fence, end, "` "), *at = inside;
  while (at < end && (g_ascii_isalpha(*at) || (at > inside && is_one_of(*at, "+#35"))))
    at++;
  at = skip(at, end, " \t");
  return at < end && is_one_of(*at, "\r\n") ? at : inside;
}

/* Chat programs also take a closing fence at the end of the last line. */
static const char *drop_last_fence(const char *start, const char *end) {
  const char *at = end;
  while (at > start && g_ascii_isspace(at[-1]))
    at--;
  size_t length = strlen(FENCE);
  return (size_t)(at - start) >= length && starts_with(at - length, end, FENCE) ? at - length : end;
}

CaromExcerpt carom_excerpt_find(GBytes *bytes) {
  size_t size;
  const char *data = g_bytes_get_data(bytes, &size);
  CaromExcerpt whole = {data ? data : "", size, 1, false};
  const char *start = whole.text, *end = start + size;
  if (starts_with(start, end, BOM))
    start += strlen(BOM);

  bool more_fences = false;
  const char *opening = find_fence(start, end);
  if (opening) {
    start = skip_fence(opening, end);
    const char *closing = find_fence(start, end);
    more_fences = closing && find_fence(skip(closing, end, "`"), end);
    end = closing ? closing : drop_last_fence(start, end);
  }
  unsigned line = carom_excerpt_get_line(&whole, (size_t)(start - whole.text));
  return (CaromExcerpt){start, (size_t)(end - start), line, more_fences};
}

unsigned carom_excerpt_get_line(const CaromExcerpt *excerpt, size_t offset) {
  unsigned line = excerpt->line;
  for (size_t i = 0; i < offset; i++) {
    char c = excerpt->text[i];
    line += c == '\r' || (c == '\n' && (i == 0 || excerpt->text[i - 1] != '\r'));
  }
  return line;
}

bool carom_fail_at_line(GError **error, CaromError code, unsigned line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return carom_fail(error, code, _("At line %u: %s"), line, cause);
}
