/* Touching balls solved together: e times the elastic answer, and 1 − e times the plastic one. */
#include "base/language.h"
#include "physics/methods/method.h"
#include "physics/methods/reflections.h"

enum { TERM_ROUNDS };

static void add_share(CaromImpact *impact, const CaromGroup *group, double share) {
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

static CaromResponse respond(CaromImpact *impact) {
  if (is_pair(impact))
    return carom_method_impulse.respond(impact);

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

const CaromMethod carom_method_simultaneous = {
    .id = "simultaneous",
    .name = N_("Simultaneous impulses"),
    .summary =
        N_("The impulse method with all touching balls solved together, so that symmetry is kept."),
    .solves_groups = true,
    .tests_closing = true,
    .obeys_restitution = true,
    .respond = respond,
};
