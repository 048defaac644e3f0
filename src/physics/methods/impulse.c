/* Equal and opposite impulses along the line of centres. */
#include "base/number.h"
#include "physics/working-private.h"

enum { TERM_CLOSING, TERM_PARTING };

static CaromResponse join(CaromImpact *impact, double distance) {
  CaromParty *a = &impact->parties[0], *b = &impact->parties[1];
  CaromVec2 momentum =
      carom_vec2_add_scaled(carom_vec2_scale(a->before, a->mass), b->before, b->mass);
  double mass = a->mass + b->mass;
  a->after = b->after = carom_vec2(momentum.x / mass, momentum.y / mass);
  CaromVec2 change = carom_vec2_sub(b->after, b->before);
  impact->contacts->impulse = b->mass * carom_vec2_dot(change, impact->contacts->offset) / distance;
  impact->terms[TERM_PARTING] = 0;
  return CAROM_RESPONSE_JOINED;
}

static CaromResponse respond(CaromImpact *impact, const void *data G_GNUC_UNUSED) {
  CaromParty *a = &impact->parties[0], *b = &impact->parties[1];
  CaromVec2 offset = impact->contacts->offset;
  double square = carom_vec2_dot(offset, offset), distance = sqrt(square);
  double approach = carom_vec2_dot(carom_vec2_sub(a->before, b->before), offset);
  double closing = approach / distance;
  a->after = a->before;
  b->after = b->before;
  impact->contacts->impulse = 0;
  impact->terms[TERM_CLOSING] = closing;
  if (!(closing > impact->least_closing) && !(impact->spring > 0))
    return CAROM_RESPONSE_NONE;
  if (impact->stick && !(impact->spring > 0))
    return join(impact, distance);

  /* Dividing by the squared distance, and not twice by its root, keeps energy from drifting. */
  double e = impact->stick ? 0 : impact->restitution;
  double mass = a->mass + b->mass, reduced = a->mass * b->mass / mass;
  double parting = e * closing, change = (1 + e) * approach / square;
  if (impact->spring > 0) {
    double rebound = closing > 0 ? parting : closing; /* balls that already part lose nothing */
    parting = sqrt(rebound * rebound + 2 * impact->spring / reduced);
    change = (closing + parting) / distance;
  }
  a->after = carom_vec2_add_scaled(a->before, offset, -change * (b->mass / mass));
  b->after = carom_vec2_add_scaled(b->before, offset, change * (a->mass / mass));
  impact->contacts->impulse = reduced * change * distance;
  impact->terms[TERM_PARTING] = parting;
  return CAROM_RESPONSE_BOUNCED;
}

static double get_term(const CaromWorkingWriter *writer, int term) {
  return carom_number_tidy(writer->collision->impact.terms[term], writer->speed);
}

static void write_closing_speed(CaromWorkingWriter *writer) {
  CaromVec2 normal = carom_working_get_normal(writer);
  double closing = get_term(writer, TERM_CLOSING);
  carom_working_write(writer, N_("Closing speed"),
                      "u = (v%a − v%b) · n\t~ (%v − %V) · %V\t~ %n m/s",
                      CAROM_NUMBERS(CAROM_XY(writer->a.before), CAROM_XY(writer->b.before),
                                    CAROM_XY(normal), closing));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, &writer->a,
                            carom_vec2_scale(normal, closing));
}

static void write_spring(CaromWorkingWriter *writer) {
  const CaromImpact *impact = &writer->collision->impact;
  double m1 = writer->a.mass, m2 = writer->b.mass;
  double closing = get_term(writer, TERM_CLOSING), parting = get_term(writer, TERM_PARTING);
  double e = impact->stick ? 0 : impact->restitution;
  carom_working_write(writer, N_("Spring’s energy"), "Eₚ ~ %n J", CAROM_NUMBERS(impact->spring));
  if (closing > 0)
    carom_working_write(writer, N_("Separation speed"),
                        "u′ = √(e²u² + 2Eₚ (1/m%a + 1/m%b))"
                        "\t~ √(%N² × %N² + 2 × %N × (1/%N + 1/%N))\t~ %n m/s",
                        CAROM_NUMBERS(e, closing, impact->spring, m1, m2, parting));
  else
    carom_working_write(writer, N_("Separation speed"),
                        "u′ = √(u² + 2Eₚ (1/m%a + 1/m%b))"
                        "\t~ √(%N² + 2 × %N × (1/%N + 1/%N))\t~ %n m/s",
                        CAROM_NUMBERS(closing, impact->spring, m1, m2, parting));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, &writer->b,
                            carom_vec2_scale(carom_working_get_normal(writer), parting));
}

static void show_impulses(CaromWorkingWriter *writer) {
  for (int i = 0; i < 2; i++) {
    const CaromWorkingParty *party = i == 0 ? &writer->a : &writer->b;
    carom_working_show_vector(
        writer, CAROM_VECTOR_MOMENTUM, party,
        carom_vec2_scale(carom_vec2_sub(party->after, party->before), party->mass));
  }
}

static void write_impulse(CaromWorkingWriter *writer) {
  const CaromImpact *impact = &writer->collision->impact;
  double closing = get_term(writer, TERM_CLOSING), impulse = impact->contacts->impulse;
  if (impact->spring > 0) {
    write_spring(writer);
    carom_working_write(writer, N_("Impulse"),
                        "%J = (u + u′) / (1/m%a + 1/m%b)\t~ (%n + %n) / (1/%N + 1/%N)\t~ %n N·s",
                        CAROM_NUMBERS(closing, get_term(writer, TERM_PARTING), writer->a.mass,
                                      writer->b.mass, impulse));
  } else {
    carom_working_write(
        writer, N_("Impulse"),
        "%J = (1 + e) u / (1/m%a + 1/m%b)\t~ (1 + %n) × %N / (1/%N + 1/%N)\t~ %n N·s",
        CAROM_NUMBERS(impact->restitution, closing, writer->a.mass, writer->b.mass, impulse));
  }
  show_impulses(writer);
}

static void explain_in_plane(CaromWorkingWriter *writer) {
  CaromVec2 normal = carom_working_get_normal(writer);
  carom_working_write_normal(writer);
  write_closing_speed(writer);
  write_impulse(writer);
  for (uint32_t i = 0; i < 2; i++) {
    carom_working_select(writer, i, 1 - i);
    carom_working_write(writer, N_("Ball %s after"),
                        i == 0 ? "v%a′ = v%a − (%J/m%a) n\t~ %v − (%N/%N) %V\t~ %v m/s"
                               : "v%a′ = v%a + (%J/m%a) n\t~ %v + (%N/%N) %V\t~ %v m/s",
                        CAROM_NUMBERS(CAROM_XY(writer->a.before),
                                      writer->collision->impact.contacts->impulse, writer->a.mass,
                                      CAROM_XY(normal), CAROM_XY(writer->a.after)));
    carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, &writer->a, writer->a.after);
  }
  carom_working_write_momentum(writer);
  carom_working_write_energy(writer);
}

static void explain_sticking(CaromWorkingWriter *writer) {
  carom_working_write_common_velocity(writer);
  carom_working_write_energy(writer);
  if (!writer->setup->table.track)
    carom_working_remark(writer, NULL, CAROM_TONE_NOTE,
                         N_("In this model the joined body does not turn, as a real one would."));
}

static void explain(CaromWorkingWriter *writer) {
  if (writer->collision->response == CAROM_RESPONSE_JOINED)
    explain_sticking(writer);
  else if (writer->setup->table.track)
    carom_explain_track_bounce(writer);
  else
    explain_in_plane(writer);
}

const char carom_impulse_listing[] = "void collide(Ball a, Ball b) {\n"
                                     "  double d = dist(a.x, a.y, b.x, b.y);\n"
                                     "  double nx = (b.x - a.x) / d, ny = (b.y - a.y) / d;\n"
                                     "  double u = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny;\n"
                                     "  if (u <= 0) return;\n"
                                     "  double j = (1 + e) * u / (1 / a.m + 1 / b.m);\n"
                                     "  a.vx -= j / a.m * nx;  a.vy -= j / a.m * ny;\n"
                                     "  b.vx += j / b.m * nx;  b.vy += j / b.m * ny;\n"
                                     "}\n";

const CaromMethod carom_method_impulse = {
    .id = "impulse",
    .listing = carom_impulse_listing,
    .name = N_("Impulse method, pair by pair"),
    .summary = N_(
        "The impulse method, but balls that meet at once are taken in the order of their numbers."),
    .tests_closing = true,
    .obeys_restitution = true,
    .respond = respond,
    .explain = explain,
};
