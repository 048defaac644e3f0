/* The slope formula without its division by Δy. */
#include "base/number.h"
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

static void explain(CaromPencil *pencil) {
  const CaromImpact *impact = &pencil->collision->impact;
  uint32_t striker = carom_striker_find(impact);
  double along = carom_number_tidy(impact->terms[TERM_ALONG], pencil->speed);
  carom_pencil_hold(pencil, striker, 1 - striker);
  CaromVec2 normal = carom_pencil_get_normal(pencil);
  carom_pencil_write_normal(pencil);
  carom_pencil_write(pencil, N_("Speed along it"), "s = v%a · n\t~ %v · %V\t~ %n m/s",
                     CAROM_NUMBERS(CAROM_XY(pencil->a.before), CAROM_XY(normal), along));
  carom_pencil_cue(pencil, CAROM_VECTOR_VELOCITY, &pencil->a, carom_vec2_scale(normal, along));
  carom_pencil_hold(pencil, 1 - striker, striker);
  carom_pencil_write(pencil, N_("Ball %u takes"), "v%a′ = s n\t~ %n × %V\t~ %v m/s",
                     CAROM_NUMBERS(along, CAROM_XY(normal), CAROM_XY(pencil->a.after)));
  carom_pencil_cue(pencil, CAROM_VECTOR_VELOCITY, &pencil->a, pencil->a.after);
  carom_striker_explain_rest(pencil, striker);
}

const CaromMethod carom_method_projection = {
    .id = "projection",
    .name = N_("Projection"),
    .summary = N_("The slope formula without its division, so that a head-on hit works too."),
    .respond = respond,
    .explain = explain,
};
