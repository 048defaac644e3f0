/* Carries a scene's words over to the same scene with other masses and speeds. */
#pragma once

typedef struct {
  double mass, speed; /* factors; lengths stay, so times change by 1 / speed */
} CaromScaling;

/* Converts every number that has an SI unit, and keeps those that cannot change: zero, the numbers
 * of balls, lengths, angles, percentages and "e = 0.5". NULL if any other number is in the text, or
 * one that may have been rounded, because it could then be false. */
char *carom_rescale_text(const char *text, CaromScaling scaling);
