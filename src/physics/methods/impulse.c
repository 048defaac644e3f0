/* Equal and opposite impulses along the line of centres. */
#include "base/language.h"
#include "physics/methods/method.h"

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

static CaromResponse respond(CaromImpact *impact) {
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

const CaromMethod carom_method_impulse = {
    .id = "impulse",
    .name = N_("Impulse method"),
    .summary = N_("Equal and opposite impulses along the line of centres, one pair at a time."),
    .tests_closing = true,
    .obeys_restitution = true,
    .respond = respond,
};
