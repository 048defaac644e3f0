/* Carries a scene's words over to the same scene with other masses and speeds. */
#pragma once

#include "scene/scene.h"

typedef struct {
  double mass, speed; /* factors; lengths stay, so times change by 1 / speed */
} CaromScaling;

typedef enum {
  CAROM_SPELLINGS_PLAIN,    /* "2 m/s", "μ = 0.1", "ball 2", "e = 0.5" and "g = 9.8" */
  CAROM_SPELLINGS_TEXTBOOK, /* also "18,000 kg", "3 米/秒", "v1", "(2)" and "sin 37° = 0.6" */
} CaromSpellings;

/* Converts every number that has a unit, and μ. One that may have been rounded gets a "≈", unless
 * it is then a mass or a speed of `balls`, which may be NULL. Keeps those that cannot change, such
 * as zero, names, lengths, angles and percentages. NULL if any other number is in the text, because
 * it could then be false. */
char *carom_rescale_text(const char *text, CaromScaling scaling, CaromSpellings spellings,
                         const CaromBalls *balls);

/* The first number that keeps the text from being converted, among its neighbours; or NULL. */
char *carom_dup_unscalable(const char *text, CaromSpellings spellings);

bool carom_text_names_friction(const char *text);
