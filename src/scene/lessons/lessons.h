/* The built-in lessons: ordinary scene files in a resource, with their three languages inside. */
#pragma once

#include "scene/scene-file.h"

/* What each lab shows at the first start. */
#define CAROM_FIRST_COLLISION_LESSON "moving-target"
#define CAROM_FIRST_MAZE_LESSON "post-maze"

typedef enum { CAROM_COURSE_MOMENTUM, CAROM_COURSE_PROGRAMMING, CAROM_N_COURSES } CaromCourse;

extern const char *const carom_course_titles[CAROM_N_COURSES]; /* N_() */

/* One class period of a course: "Class 3" in the gallery. */
typedef struct {
  CaromCourse course;
  unsigned number;   /* from 1 */
  const char *title; /* N_() */
} CaromPeriod;

typedef struct {
  const char *id; /* a promise for good: people put it in scripts */
  const CaromPeriod *period;
  const char *keywords; /* what a search should find it by, in all languages; never shown */
} CaromLesson;

/* In teaching order, period by period; ends with a NULL id. */
extern const CaromLesson carom_lessons[];

/* NULL if no lesson has this id. */
GBytes *carom_lesson_read(const char *id);

/* The id is that of a lesson. */
CaromSceneFile *carom_lesson_load(const char *id);

/* What a search looks through: the id, the period, the keywords and `texts`. */
char *carom_lesson_dup_index(const CaromLesson *lesson, const char *texts);
