/* The billiards post's formula, as it was written: its faults are the lesson. */
#include "base/language.h"
#include "physics/methods/striker.h"

enum { TERM_RATIO };

static CaromResponse respond(CaromImpact *impact) {
  uint32_t striker = carom_striker_find(impact);
  CaromVec2 offset = impact->contacts->offset, velocity = impact->parties[striker].before;
  double k = offset.y != 0 ? offset.x / offset.y : INFINITY;
  if (!isfinite(k * k)) {
    for (uint32_t i = 0; i < 2; i++)
      impact->parties[i].after = impact->parties[i].before;
    impact->contacts->impulse = 0;
    return CAROM_RESPONSE_UNDEFINED;
  }
  impact->terms[TERM_RATIO] = k;
  double vy = (k * velocity.x + velocity.y) / (k * k + 1);
  return carom_striker_hand_over(impact, striker, carom_vec2(k * vy, vy));
}

const CaromMethod carom_method_slope = {
    .id = "slope",
    .name = N_("Slope formula"),
    .summary = N_("The billiards post's formula: right for equal masses and a target at rest."),
    .respond = respond,
};
