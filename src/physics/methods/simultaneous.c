/* Touching balls solved together: e times the elastic answer, and 1 − e times the plastic one. */
#include "base/number.h"
#include "physics/methods/group.h"
#include "physics/working-private.h"

#define MAX_LISTED 16 /* contacts, and balls */

enum { TERM_ROUNDS };

static void add_share(CaromImpact *impact, const CaromGroup *group, double share) {
  impact->ops += group->ops;
  for (uint32_t i = 0; i < impact->n_parties; i++) {
    CaromParty *party = &impact->parties[i];
    party->after = carom_vec2_add_scaled(
        party->after, carom_vec2_sub(group->velocities[i], party->before), share);
  }
  for (uint32_t i = 0; i < impact->n_contacts; i++)
    impact->contacts[i].impulse += share * group->impulses[i];
}

static bool is_pair(const CaromImpact *impact) {
  return impact->n_contacts == 1;
}

static CaromResponse respond(CaromImpact *impact, const void *data) {
  if (is_pair(impact))
    return carom_method_impulse.respond(impact, data);

  g_autoptr(CaromGroup) elastic = carom_group_new(impact);
  bool closes = false;
  for (uint32_t i = 0; i < impact->n_parties; i++)
    impact->parties[i].after = impact->parties[i].before;
  for (uint32_t i = 0; i < impact->n_contacts; i++) {
    impact->contacts[i].impulse = 0;
    closes |= carom_group_get_closing(elastic, i) > impact->least_closing;
  }
  if (!closes)
    return CAROM_RESPONSE_NONE;

  double e = impact->restitution;
  impact->terms[TERM_ROUNDS] = e > 0 ? carom_group_rebound(elastic) : 0;
  add_share(impact, elastic, e);
  if (e < 1) {
    g_autoptr(CaromGroup) plastic = carom_group_new(impact);
    carom_group_stop_all(plastic);
    add_share(impact, plastic, 1 - e);
  }
  return CAROM_RESPONSE_BOUNCED;
}

/* These return whether they left any out. */
static bool list_impulses(CaromWorkingWriter *writer) {
  const CaromImpact *impact = &writer->collision->impact;
  uint32_t listed = 0;
  for (uint32_t i = 0; i < impact->n_contacts; i++) {
    const CaromContact *contact = &impact->contacts[i];
    if (carom_number_tidy(contact->impulse, writer->momentum) == 0)
      continue;
    if (listed == MAX_LISTED)
      return true;
    carom_working_select(writer, contact->first, contact->second);
    CaromVec2 normal = carom_working_get_normal(writer);
    carom_working_write(writer, listed++ == 0 ? N_("Impulses") : NULL, "%J%a,%b ~ %n N·s,\tn ~ %v",
                        CAROM_NUMBERS(contact->impulse, CAROM_XY(normal)));
    carom_working_show_vector(writer, CAROM_VECTOR_MOMENTUM, &writer->a,
                              carom_vec2_scale(normal, -contact->impulse));
    carom_working_show_vector(writer, CAROM_VECTOR_MOMENTUM, &writer->b,
                              carom_vec2_scale(normal, contact->impulse));
  }
  return false;
}

static bool list_velocities(CaromWorkingWriter *writer) {
  uint32_t n_parties = writer->collision->impact.n_parties;
  for (uint32_t i = 0; i < MIN(n_parties, MAX_LISTED); i++) {
    carom_working_select(writer, i, i);
    const CaromWorkingParty *ball = &writer->a;
    CaromVec2 sum = carom_vec2_tidy(
        carom_vec2_scale(carom_vec2_sub(ball->after, ball->before), ball->mass), writer->momentum);
    carom_working_write(
        writer, N_("Ball %s after"), "v%a′ = v%a + Σ(±%J n) / m%a\t~ %v + %V / %N\t~ %v m/s",
        CAROM_NUMBERS(CAROM_XY(ball->before), CAROM_XY(sum), ball->mass, CAROM_XY(ball->after)));
    carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, ball, ball->after);
  }
  return n_parties > MAX_LISTED;
}

static void explain(CaromWorkingWriter *writer) {
  const CaromImpact *impact = &writer->collision->impact;
  if (is_pair(impact)) {
    carom_method_impulse.explain(writer);
    return;
  }
  double e = impact->restitution;
  if (e > 0) {
    carom_working_remark(
        writer, N_("Elastic"), CAROM_TONE_PLAIN,
        N_("All closing contacts bounce together, round after round, until none closes."));
    carom_working_write(writer, N_("Rounds"), "%n", CAROM_NUMBERS(impact->terms[TERM_ROUNDS]));
  }
  if (e < 1)
    carom_working_remark(writer, N_("Inelastic"), CAROM_TONE_PLAIN,
                         N_("All contacts push just enough to stop closing."));
  if (e > 0 && e < 1) {
    carom_working_tell_apart(writer, e, 1);
    carom_working_write(writer, N_("The two mixed"), "e : (1 − e)\t~ %n : %n",
                        CAROM_NUMBERS(e, 1 - e));
  }
  bool cut = list_impulses(writer);
  if (list_velocities(writer) || cut)
    carom_working_remark(writer, NULL, CAROM_TONE_NOTE,
                         N_("Only the first contacts and balls are listed."));
  carom_working_write_momentum(writer);
  carom_working_write_energy(writer);
}

const CaromMethod carom_method_simultaneous = {
    .id = "simultaneous",
    .listing = carom_impulse_listing,
    .name = N_("Impulse method"),
    .summary =
        N_("Equal and opposite impulses along the line of centres, at all contacts together."),
    .solves_groups = true,
    .tests_closing = true,
    .obeys_restitution = true,
    .respond = respond,
    .explain = explain,
};
