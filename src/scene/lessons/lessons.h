/* The built-in lessons: ordinary scene files in a resource, with their three languages inside. */
#pragma once

#include "scene/scene-file.h"

/* What each lab shows at the first start. */
#define CAROM_FIRST_COLLISION_LESSON "moving-target"
#define CAROM_FIRST_MAZE_LESSON "post-maze"

typedef struct {
  const char *id;
  const char *topic; /* N_() */
} CaromLesson;

/* In teaching order; ends with a NULL id. */
extern const CaromLesson carom_lessons[];

/* NULL if no lesson has this id. */
GBytes *carom_lesson_read(const char *id);

/* The id is that of a lesson. */
CaromSceneFile *carom_lesson_load(const char *id);
