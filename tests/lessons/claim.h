/* Ties a lesson's answer to theory: the figures that it prints, in every language. */
#pragma once

#include "scene/lessons/lessons.h"

/* The numbers in a text, as written but for "−" as "-" and no thousands separator. */
GStrv dup_figures(const char *text);

/* The answer prints this value, rounded to three significant digits or to a whole number. */
void assert_says(const CaromScene *scene, double value);

/* The answer prints "(first, second)". */
void assert_says_pair(const CaromScene *scene, double first, double second);

/* A test for each lesson of that kind, given its id, so that no answer goes unchecked. */
void add_lesson_tests(CaromSceneKind kind, const char *prefix, GTestDataFunc test);
