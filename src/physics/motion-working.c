/* The working for one body under steady forces along a track: Newton's second law, the equations of
 * uniform acceleration, and the impulse–momentum theorem. Letters are as in track-working.c. */
#include "base/number.h"
#include "physics/working-private.h"

#define MOST_PUSHED 4 /* bodies whose impulses are written out */

typedef struct {
  GString *formula, *figures;
  double numbers[16], sum, size;
  size_t count;
} Terms;

static void add_term(Terms *terms, double value, const char *formula, const char *figures,
                     CaromNumbers numbers) {
  if (value == 0)
    return;
  const char *sign = terms->count > 0 ? (value < 0 ? " − " : " + ") : (value < 0 ? "−" : "");
  g_string_append_printf(terms->formula, "%s%s", sign, formula);
  g_string_append_printf(terms->figures, "%s%s", sign, figures);
  for (size_t i = 0; i < numbers.count; i++)
    terms->numbers[terms->count++] = numbers.values[i];
  terms->sum += value;
  terms->size += fabs(value);
}

static void add_track_terms(Terms *terms, const CaromSetup *setup, uint32_t ball, double mu,
                            double direction) {
  const CaromVec2 slope = carom_vec2_from_polar(1, setup->table.slope);
  const double g = setup->gravity, drag = -direction * mu * g * slope.x;
  if (slope.x == 0)
    add_term(terms, -g * slope.y, "g", "%N", CAROM_NUMBERS(g));
  else
    add_term(terms, -g * slope.y, slope.y > 0 ? "g sin θ" : "g |sin θ|", "%N × %N",
             CAROM_NUMBERS(g, fabs(slope.y)));
  const bool own = setup->balls[ball].own_mu || setup->n_pairs > 0;
  if (slope.y == 0)
    add_term(terms, drag, own ? "μ%ag" : "μg", "%N × %N", CAROM_NUMBERS(mu, g));
  else
    add_term(terms, drag, own ? "μ%ag cos θ" : "μg cos θ", "%N × %N × %N",
             CAROM_NUMBERS(mu, g, slope.x));
}

void carom_working_write_acceleration(CaromWorkingWriter *writer, double acceleration,
                                      double friction, double load) {
  const CaromSetup *setup = writer->setup;
  const CaromWorkingParty *body = &writer->a;
  const double force = setup->balls[body->ball].force, mass = body->mass;
  const double mu = carom_setup_get_mu(setup, body->ball);
  const double heading =
      body->before.x + body->after.x != 0 ? body->before.x + body->after.x : acceleration;
  const double direction = heading > 0 ? 1 : -1, pressing = -carom_setup_get_gravity(setup).y;
  g_autoptr(GString) formula = g_string_new("a%a = "), figures = g_string_new("\t~ ");
  Terms terms = {formula, figures};
  add_term(&terms, force / mass, force > 0 ? "F%a / m%a" : "|F%a| / m%a", "%N / %N",
           CAROM_NUMBERS(fabs(force), mass));
  add_term(&terms, friction / mass, "f / m%a", "%N / %N", CAROM_NUMBERS(fabs(friction), mass));
  add_track_terms(&terms, setup, body->ball, load == mass ? mu : 0, direction);
  if (load > mass)
    add_term(&terms, -direction * mu * load * pressing / mass,
             setup->table.slope == 0 ? "μ%a (m%a + m%b) g / m%a" : "μ%a (m%a + m%b) g cos θ / m%a",
             "%N × %N × %N / %N", CAROM_NUMBERS(mu, load, pressing, mass));
  if (acceleration != 0 && carom_law_holds(terms.sum, acceleration, terms.size)) {
    terms.numbers[terms.count++] = acceleration;
    const size_t skipped = terms.count == 2; /* one figure is its own result */
    g_string_append_printf(formula, "%s\t~ %%n m/s²", skipped ? "" : figures->str);
    carom_working_write(writer, N_("Acceleration of body %s"), formula->str,
                        (CaromNumbers){terms.numbers + skipped, terms.count - skipped});
  } else {
    carom_working_write(writer, N_("Acceleration of body %s"),
                        "a%a = ΣF / m%a\t~ %n / %N\t~ %n m/s²",
                        CAROM_NUMBERS(mass * acceleration, mass, acceleration));
  }
}

bool carom_stage_is_uniform(const CaromWorkingWriter *writer) {
  const CaromStage *stage = &writer->collision->stage;
  for (uint32_t i = 0; i < writer->collision->impact.n_parties; i++) {
    const CaromParty *party = &writer->collision->impact.parties[i];
    if (!carom_law_holds(party->before.x + stage->acceleration[i] * stage->duration, party->after.x,
                         writer->speed))
      return false;
  }
  return stage->duration > 0;
}

void carom_explain_stopping(CaromWorkingWriter *writer) {
  const CaromStage *stage = &writer->collision->stage;
  const CaromWorkingParty *body = &writer->a;
  const double v = body->before.x, a = stage->acceleration[0], slope = writer->setup->table.slope;
  if (carom_stage_is_uniform(writer)) {
    const double travel = v * stage->duration / 2;
    carom_working_write_acceleration(writer, a, 0, body->mass);
    carom_working_write(writer, N_("Time taken"), "Δt = −v%a / a%a\t~ −%N / %N\t~ %n s",
                        CAROM_NUMBERS(v, a, stage->duration));
    carom_working_write(writer, N_("Displacement"), "s = −v%a² / (2a%a)\t~ −%N² / (2 × %N)\t~ %n m",
                        CAROM_NUMBERS(v, a, travel));
    if (slope != 0 && fabs(slope) != 90)
      carom_working_write(writer, N_("Height gained"), "h = s sin θ\t~ %n × %N\t~ %n m",
                          CAROM_NUMBERS(travel, carom_vec2_from_polar(1, slope).y,
                                        carom_vec2_from_polar(travel, slope).y));
  } else {
    carom_working_write(writer, N_("Time taken"), "Δt ~ %n s", CAROM_NUMBERS(stage->duration));
    carom_working_write(writer, N_("Displacement"), "s ~ %n m",
                        CAROM_NUMBERS(stage->displacement[0]));
  }
  carom_working_write(writer, N_("Impulse"), "%J = 0 − m%av%a\t~ 0 − %N × %N\t~ %n N·s",
                      CAROM_NUMBERS(body->mass, v, 0 - body->mass * v));
  carom_working_remark(writer, NULL, CAROM_TONE_NOTE,
                       writer->collision->kind == CAROM_EVENT_REST
                           ? N_("The forces on it now balance, so it stays at rest.")
                           : N_("It is at rest for only an instant: a net force still acts."));
}

static void explain_approach(CaromWorkingWriter *writer, const CaromApproach *approach) {
  const CaromWorkingParty *body = &writer->a;
  const double v = body->before.x, a = approach->acceleration, s = approach->displacement;
  const double start = carom_number_tidy(approach->start, fabs(v));
  const double size = v * v + start * start;
  if (v == 0 || carom_law_holds(start * start, v * v, size) ||
      !carom_law_holds(start * start + 2 * a * s, v * v, size))
    return;
  const double g = writer->setup->gravity, fall = (v * v - start * start) / (2 * g);
  const char *sign = v < 0 ? "−" : "";
  if (fabs(writer->setup->table.slope) == 90 && start == 0 &&
      carom_law_holds(fall, fabs(s), fall)) {
    g_autofree char *pattern =
        g_strconcat("v%a = ", sign, "√(2gh)\t~ ", sign, "√(2 × %N × %N)\t~ %n m/s", NULL);
    carom_working_write(writer, N_("Body %s before"), pattern, CAROM_NUMBERS(g, fall, v));
  } else {
    carom_working_write_acceleration(writer, a, 0, body->mass);
    g_autofree char *pattern = g_strconcat("v%a = ", sign, "√(v₀² + 2a%as)\t~ ", sign,
                                           "√(%N² + 2 × %N × %N)\t~ %n m/s", NULL);
    carom_working_write(writer, N_("Body %s before"), pattern, CAROM_NUMBERS(start, a, s, v));
  }
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, body, body->before);
}

void carom_explain_approaches(CaromWorkingWriter *writer) {
  const uint32_t count = MIN(writer->collision->impact.n_parties, 2);
  for (uint32_t i = 0; i < count; i++) {
    carom_working_select(writer, i, i);
    explain_approach(writer, &writer->collision->approaches[i]);
  }
  carom_working_select(writer, 0, count - 1);
}

static void explain_push(CaromWorkingWriter *writer, double acceleration, double time) {
  const CaromWorkingParty *body = &writer->a;
  const double force = writer->setup->balls[body->ball].force;
  const double impulse = body->mass * acceleration * time;
  if (carom_law_holds(force * time, impulse, fabs(impulse))) {
    carom_working_write(writer, N_("Impulse on body %s"), "%J = F%at\t~ %n × %N\t~ %n N·s",
                        CAROM_NUMBERS(force, time, impulse));
  } else {
    carom_working_write_acceleration(writer, acceleration, 0, body->mass);
    carom_working_write(writer, N_("Impulse on body %s"),
                        "%J = ΣF·t = m%aa%at\t~ %N × %N × %N\t~ %n N·s",
                        CAROM_NUMBERS(body->mass, acceleration, time, impulse));
  }
  carom_working_show_vector(writer, CAROM_VECTOR_MOMENTUM, body, carom_vec2(impulse, 0));
  carom_working_write(writer, N_("Impulse–momentum"), "%J = m%av%a′ − m%av%a", CAROM_NO_NUMBERS);
  carom_working_write(writer, NULL, "v%a′ = v%a + %J / m%a\t~ %n + %N / %N\t~ %n m/s",
                      CAROM_NUMBERS(body->before.x, impulse, body->mass, body->after.x));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, body, body->after);
}

CaromWorking *carom_working_new_for_forces(const CaromSetup *setup, const CaromBallState *balls,
                                           double time, int digits) {
  if (!(time > 0) || setup->n_pairs > 0 || !setup->table.track ||
      !carom_setup_find_track_key(setup))
    return NULL;
  CaromParty parties[MOST_PUSHED];
  CaromCollision motion = {.impact.parties = parties};
  for (uint32_t i = 0; i < setup->n_balls && motion.impact.n_parties < MOST_PUSHED; i++) {
    const CaromBall *ball = &setup->balls[i];
    const double gain = balls[i].acceleration.x * time;
    if (gain != 0 && carom_law_holds(ball->velocity.x + gain, balls[i].velocity.x,
                                     fabs(ball->velocity.x) + fabs(gain)))
      parties[motion.impact.n_parties++] =
          (CaromParty){i, 1, balls[i].position, ball->mass, ball->velocity, balls[i].velocity};
  }
  if (motion.impact.n_parties == 0)
    return NULL;
  CaromWorking *working = carom_working_new_empty(
      g_strdup_printf(_("From the start to t = %s s"), carom_number_fixed(time, digits).text),
      digits);
  CaromWorkingWriter writer;
  carom_working_begin(&writer, working, setup, &motion);
  for (uint32_t i = 0; i < motion.impact.n_parties; i++) {
    carom_working_select(&writer, i, i);
    explain_push(&writer, balls[parties[i].ball].acceleration.x, time);
  }
  return working;
}
