/* A collision in a few words and numbers, for logs and titles. */
#include "base/language.h"
#include "physics/working.h"

char *carom_collision_dup_name(const CaromCollision *collision) {
  const CaromImpact *impact = &collision->impact;
  uint32_t ball = impact->parties[0].ball + 1;
  switch (collision->wall) {
  case CAROM_WALL_LEFT:
    return g_strdup_printf(_("Ball %u and the left wall"), ball);
  case CAROM_WALL_RIGHT:
    return g_strdup_printf(_("Ball %u and the right wall"), ball);
  case CAROM_WALL_BOTTOM:
    return g_strdup_printf(_("Ball %u and the bottom wall"), ball);
  case CAROM_WALL_TOP:
    return g_strdup_printf(_("Ball %u and the top wall"), ball);
  default:
    break;
  }
  if (impact->n_parties == 2)
    return g_strdup_printf(_("Balls %u and %u"), ball, impact->parties[1].ball + 1);
  return g_strdup_printf(ngettext("%u ball together", "%u balls together", impact->n_parties),
                         impact->n_parties);
}

const char *carom_collision_get_kind_id(const CaromCollision *collision) {
  static const char *const walls[] = {[CAROM_WALL_LEFT] = "left-wall",
                                      [CAROM_WALL_RIGHT] = "right-wall",
                                      [CAROM_WALL_BOTTOM] = "bottom-wall",
                                      [CAROM_WALL_TOP] = "top-wall"};
  if (collision->wall != CAROM_WALL_NONE)
    return walls[collision->wall];
  if (collision->response == CAROM_RESPONSE_BOUNCED)
    return collision->impact.spring > 0 ? "spring" : "bounce";
  return collision->response == CAROM_RESPONSE_JOINED ? "stick" : "undefined";
}

double carom_collision_get_impulse(const CaromCollision *collision) {
  /* Of a pair that exchange one impulse, the heavier ball's change may be lost in rounding. */
  const CaromImpact *impact = &collision->impact;
  const CaromParty *party = &impact->parties[0];
  CaromVec2 made = collision->changes.momentum[CAROM_OWNER_FORMULA];
  if (impact->n_parties == 2 && party[1].mass < party->mass && made.x == 0 && made.y == 0)
    party++;
  return party->mass * carom_vec2_distance(carom_party_get_outcome(party), party->before);
}

double carom_collision_get_energy_lost(const CaromCollision *collision) {
  double lost = 0, size = 0;
  for (int owner = 0; owner < CAROM_N_OWNERS; owner++)
    lost -= collision->changes.energy[owner];
  for (uint32_t i = 0; i < collision->impact.n_parties; i++) {
    const CaromParty *party = &collision->impact.parties[i];
    size += party->mass * carom_vec2_dot(party->before, party->before) / 2;
  }
  return fabs(lost) > 1e-13 * size ? lost : 0;
}
