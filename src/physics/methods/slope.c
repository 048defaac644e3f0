/* The billiards post's formula, as it was written: its faults are the lesson. */
#include "physics/methods/striker.h"

enum { TERM_RATIO, TERM_VY };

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
  impact->terms[TERM_VY] = vy;
  return carom_striker_hand_over(impact, striker, carom_vec2(k * vy, vy));
}

static void explain(CaromPencil *pencil) {
  const CaromImpact *impact = &pencil->collision->impact;
  uint32_t index = carom_striker_find(impact);
  carom_pencil_hold(pencil, 1 - index, index);
  const CaromHand *target = &pencil->a, *striker = &pencil->b;
  CaromVec2 delta = carom_vec2_sub(striker->position, target->position);
  double k = impact->terms[TERM_RATIO];
  if (pencil->collision->response == CAROM_RESPONSE_UNDEFINED) {
    carom_pencil_write(pencil, N_("The post’s ratio"), "k = Δx / Δy\t~ %n / %N",
                       CAROM_NUMBERS(CAROM_XY(delta)));
    carom_pencil_set_tone(pencil, CAROM_TONE_WARNING);
    carom_pencil_cue(pencil, CAROM_VECTOR_LENGTH, target, delta);
    carom_pencil_remark(pencil, N_("Undefined"), CAROM_TONE_WARNING,
                        N_("Nothing can be divided by 0: the post’s program gets NaN here."));
    carom_pencil_remark(pencil, NULL, CAROM_TONE_NOTE,
                        N_("Choose Projection, which does the same job without dividing."));
    return;
  }
  carom_pencil_write(pencil, N_("The post’s ratio"), "k = Δx / Δy\t~ %n / %N\t~ %n",
                     CAROM_NUMBERS(CAROM_XY(delta), k));
  carom_pencil_cue(pencil, CAROM_VECTOR_LENGTH, target, delta);
  carom_pencil_write(pencil, N_("Ball %u takes"),
                     "vy%a′ = (k vx%b + vy%b) / (k² + 1)\t~ (%n × %N + %N) / (%N² + 1)\t~ %n m/s",
                     CAROM_NUMBERS(k, CAROM_XY(striker->before), k, impact->terms[TERM_VY]));
  carom_pencil_cue(pencil, CAROM_VECTOR_VELOCITY, target, carom_vec2(0, target->after.y));
  carom_pencil_write(pencil, NULL, "vx%a′ = k vy%a′\t~ %n × %N\t~ %n m/s",
                     CAROM_NUMBERS(k, impact->terms[TERM_VY], target->after.x));
  carom_pencil_cue(pencil, CAROM_VECTOR_VELOCITY, target, carom_vec2(target->after.x, 0));
  carom_striker_explain_rest(pencil, index);
}

const CaromMethod carom_method_slope = {
    .id = "slope",
    .name = N_("Slope formula"),
    .summary = N_("The billiards post’s formula: right for equal masses and a target at rest."),
    .respond = respond,
    .explain = explain,
};
