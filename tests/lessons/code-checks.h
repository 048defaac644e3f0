/* The lessons that are a program to mend, as rows of a table of LessonCheck. */
#pragma once

#include "claim.h"

void check_slope_to_impulse(const Lesson *lesson);
void check_clinging_balls(const Lesson *lesson);
void check_too_lively(const Lesson *lesson);
void check_nothing_happens(const Lesson *lesson);
void check_conserved_but_wrong(const Lesson *lesson);
