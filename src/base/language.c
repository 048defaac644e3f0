#include "base/language.h"

#include "base/error.h"
#include "base/platform.h"

#include <locale.h>

const CaromLanguage carom_languages[] = {
    {"en", "English", "en", "Noto Sans CJK SC,Microsoft YaHei", "en"},
    {"zh_CN", "简体中文", "zh-cn", "Noto Sans CJK SC,Microsoft YaHei", "zh_CN zh_SG zh_Hans zh"},
    {"zh_TW", "繁體中文", "zh-tw", "Noto Sans CJK TC,Microsoft JhengHei",
     "zh_TW zh_HK zh_MO zh_Hant"},
    {NULL},
};

static struct {
  const CaromLanguage *current, *system;
} chosen = {carom_languages, carom_languages};

const CaromLanguage *carom_language_find(const char *id) {
  g_autofree char *wanted = g_strdelimit(g_strdup(id), "-", '_');
  for (const CaromLanguage *language = carom_languages; language->id; language++) {
    g_auto(GStrv) locales = g_strsplit(language->locales, " ", -1);
    for (char **locale = locales; *locale; locale++)
      if (g_ascii_strcasecmp(*locale, wanted) == 0)
        return language;
  }
  return NULL;
}

/* GLib reads the environment itself, so this works for a locale that is not generated. */
static const CaromLanguage *find_system_language(void) {
  for (const char *const *name = g_get_language_names(); *name; name++) {
    const CaromLanguage *language = carom_language_find(*name);
    if (language)
      return language;
  }
  return carom_languages;
}

void carom_language_init(void) {
  chosen.system = find_system_language();
  setlocale(LC_ALL, "");
  if (strcmp(setlocale(LC_CTYPE, NULL), "C") == 0)
    setlocale(LC_CTYPE, "C.UTF-8");
  setlocale(LC_NUMERIC, "C");

  /* GLib decides once, at its first look-up, whether libraries are translated at all, and says no
   * if the program's own domain is set and has no catalogue, as in English. */
  (void)g_dgettext("glib20", "");

  g_autofree char *catalogues = carom_platform_dup_own_path("share/locale", "po");
  carom_platform_bind_catalogues(GETTEXT_PACKAGE, catalogues);
  carom_language_set(chosen.system);
}

const CaromLanguage *carom_language_get_system(void) {
  return chosen.system;
}

const CaromLanguage *carom_language_get(void) {
  return chosen.current;
}

void carom_language_set(const CaromLanguage *language) {
  chosen.current = language;
  if (language != carom_languages)
    carom_platform_enable_translations();
  g_setenv("LANGUAGE", language->id, TRUE);
  /* Also makes gettext forget the translations that it has looked up. */
  textdomain(GETTEXT_PACKAGE);
}

bool carom_language_set_by_id(const char *id, GError **error) {
  const CaromLanguage *language = carom_language_find(id);
  if (language) {
    carom_language_set(language);
    return true;
  }
  g_autoptr(GString) known = g_string_new(NULL);
  for (language = carom_languages; language->id; language++)
    g_string_append_printf(known, "%s%s", known->len ? ", " : "", language->id);
  return carom_fail(error, CAROM_ERROR_INVALID, _("Carom does not speak “%s”. Choose one of: %s"),
                    id, known->str);
}

/* Letter case goes, and with it the full-width forms that a Chinese keyboard types. */
char *carom_dup_word_index(const char *text) {
  g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
  return g_utf8_casefold(plain, -1);
}

bool carom_word_index_matches(const char *index, const char *query) {
  g_autofree char *folded = carom_dup_word_index(query);
  /* The texts have curly apostrophes, and keyboards straight ones. */
  g_auto(GStrv) words = g_strsplit_set(folded, " '", -1);
  for (char **word = words; *word; word++) {
    if (!strstr(index, *word))
      return false;
  }
  return true;
}
