/* Ties a lesson's answer to theory: the figures that it prints, in every language. */
#pragma once

#include "scene/lessons/lessons.h"
#include "timeline/texts/texts.h"

/* One language's string of a lesson's text, with all its fields worked out. */
char *dup_filled(const CaromSceneFile *file, CaromTextRole role, const char *language);

/* The numbers in a text, as written but for "−" as "-" and no thousands separator. */
GStrv dup_figures(const char *text);

/* The answer prints this value, rounded to three significant digits or to a whole number. */
void assert_says(const CaromScene *scene, double value);

/* The answer prints "(first, second)". */
void assert_says_pair(const CaromScene *scene, double first, double second);

typedef struct {
  const CaromScene *scene;
  const CaromBall *balls;
  double length;
} Lesson;

typedef struct {
  const char *id;
  void (*check)(const Lesson *lesson);
} LessonCheck;

/* A test for each lesson of that kind. It fails if the lesson is not in `checks`, which ends with a
 * NULL id, so that no answer goes unchecked. */
void add_lesson_tests(CaromSceneKind kind, const char *prefix, const LessonCheck *checks);
