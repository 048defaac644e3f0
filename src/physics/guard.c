#include "physics/guard.h"

#include "physics/method.h"

#define HEAT_SCALE 1000
#define MOST_PARTING 1e-3 /* times the typical speed */

static double heat_parties(CaromWorld *world, const CaromImpact *impact) {
  double hottest = 0;
  for (uint32_t i = 0; i < impact->n_parties; i++) {
    CaromHeat *heat = &world->heats[carom_world_root(world, impact->parties[i].ball)];
    double level = carom_heat_add_hit(heat, world);
    hottest = MAX(hottest, level);
  }
  return hottest;
}

static bool part_from_wall(CaromParty *party, CaromWall wall, double least) {
  double lack = least + carom_wall_toward(wall, party->after);
  if (lack <= 0)
    return false;
  double push = wall == CAROM_WALL_LEFT || wall == CAROM_WALL_BOTTOM ? lack : -lack;
  party->guard = wall <= CAROM_WALL_RIGHT ? carom_vec2(push, 0) : carom_vec2(0, push);
  return true;
}

static bool part_pair(CaromImpact *impact, double least) {
  CaromParty *a = &impact->parties[0], *b = &impact->parties[1];
  CaromVec2 normal = carom_vec2_unit(impact->contacts->offset);
  double lack = least + carom_vec2_dot(carom_vec2_sub(a->after, b->after), normal);
  if (lack <= 0)
    return false;
  a->guard = carom_vec2_scale(normal, -lack * b->mass / (a->mass + b->mass));
  b->guard = carom_vec2_scale(normal, lack * a->mass / (a->mass + b->mass));
  return true;
}

/* Seen from a frame that swells evenly, balls that part too slowly are closing. The method stops
 * them there, which keeps the group's momentum and its symmetry. */
static bool part_group(CaromWorld *world, CaromImpact *impact, double least) {
  g_autofree CaromParty *parties = g_memdup2(impact->parties, impact->n_parties * sizeof *parties);
  g_autofree CaromContact *contacts =
      g_memdup2(impact->contacts, impact->n_contacts * sizeof *contacts);
  double longest = 0;
  for (uint32_t i = 0; i < impact->n_contacts; i++)
    longest = MAX(longest, carom_vec2_length(contacts[i].offset));
  for (uint32_t i = 0; i < impact->n_parties; i++) {
    CaromVec2 place = carom_vec2_sub(parties[i].position, parties[0].position);
    parties[i].before = carom_vec2_add_scaled(parties[i].after, place, -least / longest);
  }
  CaromImpact swelling = {.parties = parties,
                          .n_parties = impact->n_parties,
                          .contacts = contacts,
                          .n_contacts = impact->n_contacts,
                          .least_closing = impact->least_closing};
  CaromResponse response = world->setup.method->respond(&swelling);
  world->ticks += swelling.effort;
  if (response == CAROM_RESPONSE_NONE)
    return false;
  for (uint32_t i = 0; i < impact->n_parties; i++)
    impact->parties[i].guard = carom_vec2_sub(parties[i].after, parties[i].before);
  return true;
}

bool carom_guard_apply(CaromWorld *world, CaromCollision *collision) {
  CaromImpact *impact = &collision->impact;
  double share = heat_parties(world, impact) / HEAT_SCALE;
  double least = world->typical_speed * MIN(MOST_PARTING, share * share * share * share);
  if (least <= world->least_closing || collision->response == CAROM_RESPONSE_JOINED)
    return false;
  if (collision->wall != CAROM_WALL_NONE)
    return part_from_wall(impact->parties, collision->wall, least);
  if (impact->n_parties == 2)
    return part_pair(impact, least);
  return part_group(world, impact, least);
}
