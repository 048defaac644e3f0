#include "scene/text.h"

#include "base/language.h"

#include <string.h>

typedef struct {
  char *language; /* NULL for everyone */
  char *string;   /* a GRefString; never empty */
} Entry;

/* At least one entry, in the order of their languages. */
struct CaromText {
  size_t count;
  Entry entries[];
};

static int compare_entries(const void *a, const void *b) {
  return g_strcmp0(((const Entry *)a)->language, ((const Entry *)b)->language);
}

static size_t count_entries(const CaromText *text) {
  return text ? text->count : 0;
}

CaromText *carom_text_new_with(const CaromText *text, const char *language, const char *string) {
  size_t old_count = count_entries(text);
  CaromText *result = g_atomic_rc_box_alloc0(sizeof(CaromText) + (old_count + 1) * sizeof(Entry));
  for (size_t i = 0; i < old_count; i++) {
    const Entry *old = &text->entries[i];
    if (g_strcmp0(old->language, language) != 0)
      result->entries[result->count++] =
          (Entry){g_strdup(old->language), g_ref_string_acquire(old->string)};
  }
  if (string && *string)
    result->entries[result->count++] = (Entry){g_strdup(language), g_ref_string_new(string)};
  qsort(result->entries, result->count, sizeof(Entry), compare_entries);
  if (result->count == 0)
    g_clear_pointer(&result, carom_text_unref);
  return result;
}

CaromText *carom_text_ref(const CaromText *text) {
  return text ? g_atomic_rc_box_acquire((CaromText *)text) : NULL;
}

static void clear_text(void *data) {
  CaromText *text = data;
  for (size_t i = 0; i < text->count; i++) {
    g_free(text->entries[i].language);
    g_ref_string_release(text->entries[i].string);
  }
}

void carom_text_unref(CaromText *text) {
  if (text)
    g_atomic_rc_box_release_full(text, clear_text);
}

bool carom_text_equal(const CaromText *a, const CaromText *b) {
  if (a == b)
    return true;
  if (count_entries(a) != count_entries(b))
    return false;
  for (size_t i = 0; i < count_entries(a); i++)
    if (compare_entries(&a->entries[i], &b->entries[i]) != 0 ||
        strcmp(a->entries[i].string, b->entries[i].string) != 0)
      return false;
  return true;
}

const char *carom_text_get_for(const CaromText *text, const char *language) {
  for (size_t i = 0; i < count_entries(text); i++)
    if (g_strcmp0(text->entries[i].language, language) == 0)
      return text->entries[i].string;
  return NULL;
}

/* Higher is better. A reader of one Chinese script is better served by the other than by English.
 */
static int nearness(const char *language, const char *wanted) {
  if (!language)
    return 3;
  if (strcmp(language, wanted) == 0)
    return 4;
  if (strncmp(language, wanted, strcspn(wanted, "_")) == 0)
    return 2;
  return strcmp(language, carom_languages[0].id) == 0;
}

const char *carom_text_get(const CaromText *text) {
  const char *best = "";
  int best_nearness = -1;
  for (size_t i = 0; i < count_entries(text); i++) {
    int near = nearness(text->entries[i].language, carom_language_get()->id);
    if (near > best_nearness) {
      best_nearness = near;
      best = text->entries[i].string;
    }
  }
  return best;
}

char *carom_text_dup_all(const CaromText *text) {
  GString *all = g_string_new(NULL);
  for (size_t i = 0; i < count_entries(text); i++)
    g_string_append_printf(all, "%s%s", i > 0 ? "\n" : "", text->entries[i].string);
  return g_string_free(all, FALSE);
}

size_t carom_text_get_bytes(const CaromText *text) {
  size_t bytes = 0;
  for (size_t i = 0; i < count_entries(text); i++)
    bytes += sizeof(Entry) + g_ref_string_length(text->entries[i].string);
  return bytes;
}
