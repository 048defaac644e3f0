/* The language of everything that a person reads: the program's only mutable global. Including this
 * gives _(), N_(), C_(), NC_() and ngettext(). Change it only while no other thread runs. */
#pragma once

#include <glib/gi18n.h>
#include <stdbool.h>

typedef struct {
  const char *id;         /* "zh_CN": the catalogue, `--lang` and the key in a scene's texts */
  const char *name;       /* in the language itself */
  const char *tag;        /* for Pango, which picks the shapes of Han characters by it */
  const char *han_family; /* font families to fall back on, separated by commas */
  const char *locales;    /* system locales that mean this language, separated by spaces */
} CaromLanguage;

/* English first; ends with an entry whose id is NULL. */
extern const CaromLanguage carom_languages[];

/* Accepts any letter case, and "-" for "_". NULL if there is none. */
const CaromLanguage *carom_language_find(const char *id);

/* Sets up gettext and starts in the system's language. Call once, first thing in main(). */
void carom_language_init(void);

const CaromLanguage *carom_language_get_system(void);
const CaromLanguage *carom_language_get(void);
void carom_language_set(const CaromLanguage *language);

/* For `--lang`. */
bool carom_language_set_by_id(const char *id, GError **error);

/* What a search box looks through. */
char *carom_dup_word_index(const char *text);

/* Whether the index holds every word of the query, which is UTF-8, in any letter case. */
bool carom_word_index_matches(const char *index, const char *query);
