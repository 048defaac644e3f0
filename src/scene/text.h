/* A title, note, question or answer: one string for everyone, or one for each language. Always
 * plain text, never markup. Immutable and reference-counted; NULL is the empty text. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct CaromText CaromText;

/* `text` with the string for one language set; an empty string removes it. A NULL `language` sets
 * the string for everyone, which is the fallback of the languages that have none of their own. */
CaromText *carom_text_new_with(const CaromText *text, const char *language, const char *string);
CaromText *carom_text_ref(const CaromText *text);
void carom_text_unref(CaromText *text);
bool carom_text_equal(const CaromText *a, const CaromText *b);

/* In the current language, or the nearest that there is; never NULL. */
const char *carom_text_get(const CaromText *text);

/* Exactly that language's string (NULL: the one for everyone), or NULL. */
const char *carom_text_get_for(const CaromText *text, const char *language);

/* Its strings in all languages, with a line break between them. */
char *carom_text_dup_all(const CaromText *text);

/* The memory that its strings take. */
size_t carom_text_get_bytes(const CaromText *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromText, carom_text_unref)
