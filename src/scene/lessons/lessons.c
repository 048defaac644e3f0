#include "scene/lessons/lessons.h"

#include "base/language.h"
#include "lesson-resources.h"

#include <string.h>

const CaromLesson carom_lessons[] = {
    {"trading-places", N_("Head-On Collisions")},
    {"heavy-hits-light"},
    {"light-hits-heavy"},
    {"who-is-hit-harder"},
    {"coupling-wagons", N_("Sticking and Lost Energy")},
    {"everything-stops"},
    {"how-bouncy"},
    {"rubber-or-clay"},
    {"centre-of-mass", N_("More on the Track")},
    {"pushing-apart"},
    {"newtons-cradle"},
    {"counting-pi"},
    {"wall-is-outside", N_("Two Dimensions")},
    {"crossroads"},
    {"one-hits-two"},
    {"right-angle", N_("The Slope Formula")},
    {CAROM_FIRST_COLLISION_LESSON},
    {"energy-from-nowhere"},
    {"dividing-by-zero"},
    {"through-the-ball", N_("Inside a Simulation")},
    {"billiards-break"},
    {"processing-sketch"},
    {"gas"},
    {"one-corridor", N_("Recursion and the Stack")},
    {"dead-end"},
    {CAROM_FIRST_MAZE_LESSON},
    {"stack-is-the-path"},
    {"no-marks", N_("Marking Cells")},
    {"walled-in"},
    {"price-of-erasing"},
    {"why-erase"},
    {"order-matters", N_("Shortest Paths")},
    {"ripples"},
    {"two-exits"},
    {"sense-of-direction"},
    {NULL},
};

GBytes *carom_lesson_read(const char *id) {
  if (strchr(id, '/'))
    return NULL;
  g_autofree char *path = g_strdup_printf("/org/carom/Carom/lessons/%s.carom", id);
  /* Naming the resource makes the linker take it from the static library. */
  return g_resource_lookup_data(carom_lessons_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                NULL);
}

CaromSceneFile *carom_lesson_load(const char *id) {
  g_autoptr(GBytes) bytes = carom_lesson_read(id);
  g_return_val_if_fail(bytes, NULL);
  g_autoptr(GError) error = NULL;
  CaromSceneFile *file = carom_scene_file_parse(bytes, &error);
  g_assert_no_error(error);
  return file;
}

/* Finding lessons by the words in them */

/* Not yet translated. The lesson is an element of carom_lessons. */
static const char *get_topic(const CaromLesson *lesson) {
  while (!lesson->new_topic)
    lesson--;
  return lesson->new_topic;
}

char *carom_lesson_dup_index(const CaromLesson *lesson, const char *texts) {
  const char *topic = get_topic(lesson);
  g_autofree char *index = g_strjoin(" ", lesson->id, topic, _(topic), texts, NULL);
  return carom_dup_word_index(index);
}
