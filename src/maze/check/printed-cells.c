#include "maze/check/printed-cells.h"

#include "base/error.h"
#include "base/language.h"
#include "maze/import/import.h"

#include <string.h>

/* A dash straight after a digit joins two numbers, and is no sign. */
#define NUMBER "((?<![0-9])-[0-9]++|(?<![0-9])[0-9]++)"
#define GAP "[^0-9\\n]+?"
#define INNER "[^0-9\\n()\\[\\]{}<>]"
#define NUMPY "np\\.u?int[0-9]+\\((-?[0-9]+)\\)"

/* Enough of a paste to tell what it is. */
#define SAMPLE_BYTES 4096
#define PROGRAM_BYTES 65536

#define LEAST_REMARK_LETTERS 6
#define MOST_REMARK_NUMBERS 6

static const char in_brackets[] =
    "[(\\[{<]" INNER "{0,20}?" NUMBER "(?:\\] ?\\[|" INNER "{1,20}?)" NUMBER "(?:" INNER
    "{1,20}[0-9]++)?" INNER "{0,4}[)\\]}>]";

static const char *const bare[] = {
    NUMBER " *+,[^0-9\\n]{0,20}?" NUMBER,
    NUMBER GAP NUMBER,
    NUMBER GAP NUMBER "[^0-9\\n]*+$",
    "^[^0-9\\n]*?" NUMBER GAP NUMBER,
};

static int32_t fetch_number(const GMatchInfo *match, int group) {
  g_autofree char *digits = g_match_info_fetch(match, group);
  int64_t value = g_ascii_strtoll(digits, NULL, 10);
  return (int32_t)CLAMP(value, INT32_MIN / 2, INT32_MAX / 2);
}

/* Some of the text's lines, by index. */
typedef struct {
  char **all;
  uint32_t begin, end;
} Lines;

static void add_reading(GPtrArray *readings, Lines lines, const char *pattern) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr(GArray) cells = g_array_new(false, false, sizeof(CaromPrintedCell));
  for (uint32_t line = lines.begin; line < lines.end; line++) {
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, lines.all[line], 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
      CaromPrintedCell printed = {{fetch_number(match, 1), fetch_number(match, 2)}, line + 1};
      g_array_append_val(cells, printed);
    }
  }
  if (cells->len > 0)
    g_ptr_array_add(readings, g_steal_pointer(&cells));
}

static void add_readings(GPtrArray *readings, Lines lines) {
  guint before = readings->len;
  add_reading(readings, lines, in_brackets);
  if (readings->len == before)
    for (size_t i = 0; i < G_N_ELEMENTS(bare); i++)
      add_reading(readings, lines, bare[i]);
}

static uint32_t count_numbers(const char *line) {
  uint32_t count = 0;
  for (; *line; line++)
    count += g_ascii_isdigit(line[0]) && !g_ascii_isdigit(line[1]);
  return count;
}

static char *dup_letters(const char *line) {
  GString *letters = g_string_new(NULL);
  for (; *line; line++)
    if (g_ascii_isalpha(*line))
      g_string_append_c(letters, *line);
  return g_string_free(letters, false);
}

/* The letters of each line that no other line shares. */
static GHashTable *find_unique_wordings(Lines lines) {
  GHashTable *unique = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (uint32_t i = lines.begin; i < lines.end; i++) {
    char *letters = dup_letters(lines.all[i]);
    g_hash_table_replace(unique, letters, GINT_TO_POINTER(!g_hash_table_contains(unique, letters)));
  }
  return unique;
}

/* A loop prints the same words again and again. A heading, or an IDE's "Process returned 0 (0x0)",
 * comes once. */
static bool is_remark(const char *line, GHashTable *unique) {
  g_autofree char *letters = dup_letters(line);
  uint32_t numbers = count_numbers(line);
  return numbers == 0 ||
         (numbers <= MOST_REMARK_NUMBERS && strlen(letters) >= LEAST_REMARK_LETTERS &&
          g_hash_table_lookup(unique, letters));
}

/* Leaves out the remarks above, below, and both. */
static void add_readings_without_remarks(GPtrArray *readings, Lines lines) {
  g_autoptr(GHashTable) unique = find_unique_wordings(lines);
  Lines inner = lines;
  bool above = false, below = false;
  while (inner.begin < inner.end && is_remark(lines.all[inner.end - 1], unique))
    below |= count_numbers(lines.all[--inner.end]) > 0;
  while (inner.begin < inner.end && is_remark(lines.all[inner.begin], unique))
    above |= count_numbers(lines.all[inner.begin++]) > 0;
  if (above)
    add_readings(readings, (Lines){lines.all, inner.begin, lines.end});
  if (below)
    add_readings(readings, (Lines){lines.all, lines.begin, inner.end});
  if (above && below)
    add_readings(readings, inner);
}

/* NumPy prints 3 as np.int64(3), and a float prints as 3.0. */
static char *dup_plain_numbers(const char *ascii) {
  g_autoptr(GRegex) regex = g_regex_new(
      g_regex_match_simple("[0-9]\\.0?[1-9]", ascii, G_REGEX_RAW, 0) ? NUMPY
                                                                     : NUMPY "|(?<=[0-9])\\.0\\b",
      G_REGEX_RAW, 0, NULL);
  return g_regex_replace(regex, ascii, -1, 0, "\\1", 0, NULL);
}

/* Full-width digits and punctuation become ASCII, other letters an x, and the rest blanks. */
static char *dup_ascii(const char *text, size_t size) {
  g_autofree char *valid = g_utf8_make_valid(text, (gssize)size);
  g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
  GString *ascii = g_string_sized_new(size);
  for (const char *at = plain; *at; at = g_utf8_next_char(at)) {
    gunichar c = g_utf8_get_char(at);
    if (c >= 0x80 && g_unichar_type(c) == G_UNICODE_OPEN_PUNCTUATION)
      c = '(';
    else if (c >= 0x80 && g_unichar_type(c) == G_UNICODE_CLOSE_PUNCTUATION)
      c = ')';
    g_string_append_c(ascii, (char)(c < 0x80 ? c : g_unichar_isalpha(c) ? 'x' : ' '));
  }
  return g_string_free(ascii, false);
}

GPtrArray *carom_printed_cells_read(const char *text, size_t size, GError **error) {
  if (size > 0 && memchr(text, 0, size)) {
    carom_fail(error, CAROM_ERROR_INVALID, _("The answer is not plain text: save it as UTF-8."));
    return NULL;
  }
  g_autofree char *ascii = dup_ascii(size > 0 ? text : "", size);
  g_autofree char *plain = dup_plain_numbers(ascii);
  g_auto(GStrv) all = g_strsplit_set(plain, "\n", -1);
  Lines lines = {all, 0, g_strv_length(all)};
  g_autoptr(GPtrArray) readings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  add_readings(readings, lines);
  add_readings_without_remarks(readings, lines);
  if (readings->len > 0)
    return g_steal_pointer(&readings);
  carom_fail(error, CAROM_ERROR_INVALID,
             _("The answer holds no cells. Print each as a row and a column, such as (1, 2)."));
  return NULL;
}

static bool matches(const char *pattern, const char *text) {
  return g_regex_match_simple(pattern, text, G_REGEX_DOTALL, G_REGEX_MATCH_DEFAULT);
}

/* A program's own moves, start and goal are pairs too. */
static bool is_program(const char *text) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strnlen(text, PROGRAM_BYTES));
  g_auto(CaromImport) import = {0};
  carom_import_read(bytes, NULL, &import, NULL);
  return import.in_code;
}

bool carom_printed_cells_recognise(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, SAMPLE_BYTES));
  g_autofree char *sample = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
  const bool has_maze_rows = matches("\\d *, *\\d+ *, *\\d|= *[[{]\\s*[[{]|\"format\"", sample);
  const bool has_bracketed_pairs = matches("([[(] *\\d+(?: *, *| +)\\d+ *[])]).*(?1)", sample);
  /* A maze two cells wide has no digit but 0 and 1. */
  const bool has_pair_lines =
      matches("^(?:\\D*+\\d++[^\\d\\n]++\\d++[^\\d\\n]*+(?:\\n|$)){2,}+[^\\n]*+\\s*$", sample) &&
      matches("[2-9]", sample);
  return !has_maze_rows && (has_bracketed_pairs || has_pair_lines) && !is_program(text);
}
