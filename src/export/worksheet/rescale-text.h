/* Carries a scene's words over to the same scene with other masses and speeds. */
#pragma once

typedef struct {
  double mass, speed; /* factors; lengths stay, so times change by 1 / speed */
} CaromScaling;

/* Converts every number that has a unit, and "μ = 0.1". One that may have been rounded gets a "≈".
 * Keeps those that cannot change: zero, the numbers of balls, lengths, angles, percentages, "e =
 * 0.5" and "g = 9.8". NULL if any other number is in the text, because it could then be false. */
char *carom_rescale_text(const char *text, CaromScaling scaling);
