/* Finds lessons by the words in them. */
#include "base/language.h"
#include "scene/lessons/lessons.h"

#include <string.h>

/* Not yet translated. The lesson is an element of carom_lessons. */
static const char *get_topic(const CaromLesson *lesson) {
  while (!lesson->new_topic)
    lesson--;
  return lesson->new_topic;
}

/* Letter case goes, and with it the full-width forms that a Chinese keyboard types. */
static char *dup_folded(const char *text) {
  g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
  return g_utf8_casefold(plain, -1);
}

char *carom_lesson_dup_index(const CaromLesson *lesson, const CaromScene *scene) {
  const char *topic = get_topic(lesson);
  g_autoptr(GString) index = g_string_new(NULL);
  g_string_printf(index, "%s %s %s", lesson->id, topic, _(topic));
  for (const CaromLanguage *language = carom_languages; language->id; language++) {
    for (int role = 0; role < CAROM_N_TEXTS; role++) {
      const char *text = carom_text_get_for(scene->texts[role], language->id);
      g_string_append_printf(index, " %s", text ? text : "");
    }
  }
  return dup_folded(index->str);
}

bool carom_lesson_index_matches(const char *index, const char *query) {
  g_autofree char *folded = dup_folded(query);
  /* The texts have curly apostrophes, and keyboards straight ones. */
  g_auto(GStrv) words = g_strsplit_set(folded, " '", -1);
  for (char **word = words; *word; word++) {
    if (!strstr(index, *word))
      return false;
  }
  return true;
}
