/* Equal and opposite impulses along the line of centres. */
#include "base/number.h"
#include "physics/working-private.h"

enum { TERM_CLOSING, TERM_PARTING, TERM_REDUCED_MASS };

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
  impact->terms[TERM_REDUCED_MASS] = reduced;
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
  double m1 = writer->a.mass, m2 = writer->b.mass, reduced = impact->terms[TERM_REDUCED_MASS];
  double closing = get_term(writer, TERM_CLOSING), parting = get_term(writer, TERM_PARTING);
  double e = impact->stick ? 0 : impact->restitution;
  carom_working_write(writer, N_("Spring’s energy"), "Q ~ %n J", CAROM_NUMBERS(impact->spring));
  carom_working_write(writer, N_("Reduced mass"),
                      "μ = m%am%b / (m%a + m%b)\t~ %N × %N / (%n + %n)\t~ %n kg",
                      CAROM_NUMBERS(m1, m2, m1, m2, reduced));
  if (closing > 0)
    carom_working_write(writer, N_("Separation speed"),
                        "u′ = √(e²u² + 2Q/μ)\t~ √(%N² × %N² + 2 × %N / %N)\t~ %n m/s",
                        CAROM_NUMBERS(e, closing, impact->spring, reduced, parting));
  else
    carom_working_write(writer, N_("Separation speed"),
                        "u′ = √(u² + 2Q/μ)\t~ √(%N² + 2 × %N / %N)\t~ %n m/s",
                        CAROM_NUMBERS(closing, impact->spring, reduced, parting));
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
    carom_working_write(writer, N_("Impulse"), "%J = μ (u + u′)\t~ %N × (%n + %n)\t~ %n N·s",
                        CAROM_NUMBERS(impact->terms[TERM_REDUCED_MASS], closing,
                                      get_term(writer, TERM_PARTING), impulse));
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

/* Returns the total momentum. */
static CaromVec2 write_conservation(CaromWorkingWriter *writer, const char *law) {
  const CaromWorkingParty *a = &writer->a, *b = &writer->b;
  CaromVec2 first = carom_vec2_scale(a->before, a->mass);
  CaromVec2 second = carom_vec2_scale(b->before, b->mass);
  CaromVec2 total = carom_vec2_tidy(carom_vec2_add(first, second), writer->momentum);
  carom_working_write(writer, N_("Momentum"), law, CAROM_NO_NUMBERS);
  carom_working_show_vector(writer, CAROM_VECTOR_MOMENTUM, a, first);
  carom_working_show_vector(writer, CAROM_VECTOR_MOMENTUM, b, second);
  carom_working_write(
      writer, NULL, "p ~ %N × %V + %N × %V\t~ %v kg·m/s",
      CAROM_NUMBERS(a->mass, CAROM_XY(a->before), b->mass, CAROM_XY(b->before), CAROM_XY(total)));
  carom_working_show_vector(writer, CAROM_VECTOR_MOMENTUM, a, total);
  return total;
}

static void explain_sticking(CaromWorkingWriter *writer) {
  const CaromWorkingParty *a = &writer->a, *b = &writer->b;
  CaromVec2 total = write_conservation(writer, "m%av%a + m%bv%b = (m%a + m%b) v′");
  carom_working_write(writer, N_("Common velocity"),
                      "v′ = p / (m%a + m%b)\t~ %V / (%n + %n)\t~ %v m/s",
                      CAROM_NUMBERS(CAROM_XY(total), a->mass, b->mass, CAROM_XY(a->after)));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, a, a->after);
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, b, b->after);
  carom_working_write_energy(writer);
  if (!writer->setup->table.track)
    carom_working_remark(writer, NULL, CAROM_TONE_NOTE,
                         N_("In this model the joined body does not turn, as a real one would."));
}

/* Returns v₂′ − v₁′. */
static double write_second_equation(CaromWorkingWriter *writer) {
  const CaromImpact *impact = &writer->collision->impact;
  double direction = carom_working_get_normal(writer).x;
  double relative = direction * get_term(writer, TERM_PARTING);
  if (impact->spring > 0) {
    carom_working_write(writer, N_("Closing speed"), "u ~ %n m/s",
                        CAROM_NUMBERS(get_term(writer, TERM_CLOSING)));
    write_spring(writer);
    carom_working_write(writer, NULL,
                        direction > 0 ? "w = v%b′ − v%a′ = u′\t~ %n m/s"
                                      : "w = v%b′ − v%a′ = −u′\t~ %n m/s",
                        CAROM_NUMBERS(relative));
  } else {
    if (impact->restitution == 1)
      carom_working_write(writer, N_("Elastic"), "½m%av%a² + ½m%bv%b²\t= ½m%av%a′² + ½m%bv%b′²",
                          CAROM_NO_NUMBERS);
    carom_working_write(
        writer, impact->restitution == 1 ? N_("So, with e = 1") : N_("Restitution"),
        "w = v%b′ − v%a′ = e (v%a − v%b)\t~ %N × (%n − %N)\t~ %n m/s",
        CAROM_NUMBERS(impact->restitution, writer->a.before.x, writer->b.before.x, relative));
  }
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, &writer->b, carom_vec2(relative, 0));
  return relative;
}

/* The textbook's way: two equations in the two unknown velocities, with signed numbers. */
static void explain_on_track(CaromWorkingWriter *writer) {
  const CaromWorkingParty a = writer->a, b = writer->b;
  double total = write_conservation(writer, "m%av%a + m%bv%b = m%av%a′ + m%bv%b′").x;
  double relative = write_second_equation(writer);
  carom_working_write(writer, N_("Ball %s after"),
                      "v%a′ = (p − m%bw) / (m%a + m%b)\t~ (%n − %N × %N) / (%n + %n)\t~ %n m/s",
                      CAROM_NUMBERS(total, b.mass, relative, a.mass, b.mass, a.after.x));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, &a, a.after);
  carom_working_select(writer, 1, 0);
  carom_working_write(writer, N_("Ball %s after"), "v%a′ = v%b′ + w\t~ %n + %N\t~ %n m/s",
                      CAROM_NUMBERS(a.after.x, relative, b.after.x));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, &b, b.after);
  carom_working_write_energy(writer);
  double impulse =
      -carom_working_get_normal(writer).x * writer->collision->impact.contacts->impulse;
  carom_working_write(writer, N_("Impulse on ball %s"),
                      "%J = m%a (v%a′ − v%a)\t~ %N × (%n − %N)\t~ %n N·s",
                      CAROM_NUMBERS(b.mass, b.after.x, b.before.x, impulse));
  show_impulses(writer);
}

static void explain(CaromWorkingWriter *writer) {
  if (writer->collision->response == CAROM_RESPONSE_JOINED)
    explain_sticking(writer);
  else if (writer->setup->table.track)
    explain_on_track(writer);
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
