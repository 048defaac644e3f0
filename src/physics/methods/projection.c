/* The slope formula without its division by Δy. */
#include "base/language.h"
#include "physics/methods/striker.h"

enum { TERM_ALONG };

static CaromResponse respond(CaromImpact *impact) {
  uint32_t striker = carom_striker_find(impact);
  CaromVec2 offset = carom_vec2_scale(impact->contacts->offset, striker == 0 ? 1 : -1);
  double square = carom_vec2_dot(offset, offset);
  double approach = carom_vec2_dot(impact->parties[striker].before, offset);
  impact->terms[TERM_ALONG] = approach / sqrt(square);
  return carom_striker_hand_over(impact, striker, carom_vec2_scale(offset, approach / square));
}

const CaromMethod carom_method_projection = {
    .id = "projection",
    .name = N_("Projection"),
    .summary = N_("The slope formula without its division, so that a head-on hit works too."),
    .respond = respond,
};
