/* The billiards post's formula, as it was written: its faults are the lesson. */
#include "physics/methods/striker.h"

enum { TERM_RATIO, TERM_VY };

static CaromResponse respond(CaromImpact *impact, const void *data G_GNUC_UNUSED) {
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
  return carom_striker_transfer(impact, striker, carom_vec2(k * vy, vy));
}

static void explain(CaromWorkingWriter *writer) {
  const CaromImpact *impact = &writer->collision->impact;
  uint32_t index = carom_striker_find(impact);
  carom_working_select(writer, 1 - index, index);
  const CaromWorkingParty *target = &writer->a, *striker = &writer->b;
  CaromVec2 delta = carom_vec2_sub(striker->position, target->position);
  double k = impact->terms[TERM_RATIO];
  if (writer->collision->response == CAROM_RESPONSE_UNDEFINED) {
    carom_working_write(writer, N_("The “slope”"), "k = Δx / Δy\t~ %n / %N",
                        CAROM_NUMBERS(CAROM_XY(delta)));
    carom_working_set_tone(writer, CAROM_TONE_WARNING);
    carom_working_show_vector(writer, CAROM_VECTOR_LENGTH, target, delta);
    carom_working_remark(writer, N_("Undefined"), CAROM_TONE_WARNING,
                         N_("Nothing can be divided by 0: a program gets NaN here."));
    carom_working_remark(writer, NULL, CAROM_TONE_NOTE,
                         N_("Choose Projection, which does the same job without dividing."));
    return;
  }
  carom_working_write(writer, N_("The “slope”"), "k = Δx / Δy\t~ %n / %N\t~ %n",
                      CAROM_NUMBERS(CAROM_XY(delta), k));
  carom_working_show_vector(writer, CAROM_VECTOR_LENGTH, target, delta);
  carom_working_write(writer, N_("Ball %s takes"),
                      "vy%a′ = (k vx%b + vy%b) / (k² + 1)\t~ (%n × %N + %N) / (%N² + 1)\t~ %n m/s",
                      CAROM_NUMBERS(k, CAROM_XY(striker->before), k, impact->terms[TERM_VY]));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, target, carom_vec2(0, target->after.y));
  carom_working_write(writer, NULL, "vx%a′ = k vy%a′\t~ %n × %N\t~ %n m/s",
                      CAROM_NUMBERS(k, impact->terms[TERM_VY], target->after.x));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, target, carom_vec2(target->after.x, 0));
  carom_striker_explain_rest(writer, index);
}

const CaromMethod carom_method_slope = {
    .id = "slope",
    .listing = "void collide(Ball a, Ball b) {\n"
               "  double dx = b.x - a.x, dy = b.y - a.y;\n"
               "  double k = dx / dy;\n"
               "  b.vy = (k * a.vx + a.vy) / (k * k + 1);\n"
               "  b.vx = k * b.vy;\n"
               "  a.vx -= b.vx;  a.vy -= b.vy;\n"
               "}\n",
    .name = N_("Slope formula"),
    .summary = N_(
        "From a blog post on programming billiards: right for equal masses and a target at rest."),
    .respond = respond,
    .explain = explain,
};
