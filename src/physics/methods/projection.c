/* The slope formula without its division by Δy. */
#include "base/number.h"
#include "physics/methods/striker.h"

enum { TERM_ALONG };

static CaromResponse respond(CaromImpact *impact, const void *data G_GNUC_UNUSED) {
  uint32_t striker = carom_striker_find(impact);
  CaromVec2 offset = carom_vec2_scale(impact->contacts->offset, striker == 0 ? 1 : -1);
  double square = carom_vec2_dot(offset, offset);
  double approach = carom_vec2_dot(impact->parties[striker].before, offset);
  impact->terms[TERM_ALONG] = approach / sqrt(square);
  return carom_striker_transfer(impact, striker, carom_vec2_scale(offset, approach / square));
}

static void explain(CaromWorkingWriter *writer) {
  const CaromImpact *impact = &writer->collision->impact;
  uint32_t striker = carom_striker_find(impact);
  double along = carom_number_tidy(impact->terms[TERM_ALONG], writer->speed);
  carom_working_select(writer, striker, 1 - striker);
  CaromVec2 normal = carom_working_get_normal(writer);
  carom_working_write_normal(writer);
  carom_working_write(writer, N_("Speed along it"), "s = v%a · n\t~ %v · %V\t~ %n m/s",
                      CAROM_NUMBERS(CAROM_XY(writer->a.before), CAROM_XY(normal), along));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, &writer->a,
                            carom_vec2_scale(normal, along));
  carom_working_select(writer, 1 - striker, striker);
  carom_working_write(writer, N_("Ball %s takes"), "v%a′ = s n\t~ %n × %V\t~ %v m/s",
                      CAROM_NUMBERS(along, CAROM_XY(normal), CAROM_XY(writer->a.after)));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, &writer->a, writer->a.after);
  carom_striker_explain_rest(writer, striker);
}

const CaromMethod carom_method_projection = {
    .id = "projection",
    .listing = "void collide(Ball a, Ball b) {\n"
               "  double d = dist(a.x, a.y, b.x, b.y);\n"
               "  double nx = (b.x - a.x) / d, ny = (b.y - a.y) / d;\n"
               "  double s = a.vx * nx + a.vy * ny;\n"
               "  b.vx = s * nx;  b.vy = s * ny;\n"
               "  a.vx -= b.vx;  a.vy -= b.vy;\n"
               "}\n",
    .name = N_("Projection"),
    .summary = N_("The slope formula without its division, so that a head-on hit works too."),
    .respond = respond,
    .explain = explain,
};
