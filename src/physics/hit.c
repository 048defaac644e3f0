#include "physics/hit.h"

#include "physics/guard.h"
#include "physics/method.h"

#define JAMMED_HEAT 1e7
#define JAMMED_HEAT_PER_BALL 1000.0
#define EFFORT_PER_HEAT 100
#define MOST_HITS 100000000

#define TICKS_PER_HIT 16
#define TICKS_PER_GROUP_CONTACT 256

void carom_hit_charge(CaromWorld *world, uint64_t effort) {
  /* One group can take as long as thousands of pairs, and a jam of such groups must end as soon. */
  world->heat.level += (double)effort / EFFORT_PER_HEAT;
  if (world->setup.stepping == CAROM_STEPPING_EXACT &&
      carom_heat_add_hit(&world->heat, world) >
          JAMMED_HEAT + JAMMED_HEAT_PER_BALL * world->setup.n_balls)
    world->status = CAROM_RUN_JAMMED;
  else if (world->ball_collisions + world->wall_collisions >= MOST_HITS)
    world->status = CAROM_RUN_EXHAUSTED;
}

static inline CaromParty get_party(const CaromWorld *world, uint32_t ball) {
  const CaromBallMotion *motion = &world->motions[ball];
  const CaromJoint *body = world->joints ? &world->joints[world->joints[ball].root] : NULL;
  return (CaromParty){.ball = ball,
                      .n_joined = body ? body->size : 1,
                      .position = motion->position,
                      .mass = body ? body->mass : world->masses[ball],
                      .before = motion->velocity,
                      .after = motion->velocity};
}

static inline void set_velocity(CaromWorld *world, const CaromParty *party) {
  CaromVec2 velocity = carom_vec2_add(party->after, party->guard);
  for (uint32_t i = 0, ball = party->ball; i < party->n_joined; i++) {
    world->motions[ball].velocity = velocity;
    ball = carom_world_next_joined(world, ball);
  }
  world->ticks += party->n_joined;
}

/* What an impact that kept momentum lost in energy, its spring aside. */
static void book_restitution(CaromLedger *changes, const CaromImpact *impact) {
  changes->energy[CAROM_OWNER_SPRING] = impact->spring;
  if (impact->restitution == 1 && !impact->stick && impact->n_parties == 2)
    return;
  CaromLedger measured = {0};
  double involved = impact->spring;
  for (uint32_t i = 0; i < impact->n_parties; i++) {
    const CaromParty *party = &impact->parties[i];
    carom_ledger_book(&measured, CAROM_OWNER_RESTITUTION, party->mass, party->before, party->after);
    involved += party->mass * carom_vec2_distance(party->after, party->before) *
                carom_vec2_length(party->before);
  }
  double change = measured.energy[CAROM_OWNER_RESTITUTION] - impact->spring;
  /* Rounding is not to suggest a loss where there is none, as in a recoil or an elastic group. */
  changes->energy[CAROM_OWNER_RESTITUTION] = fabs(change) > 1e-13 * involved ? change : 0;
}

/* Books what the impulse method would have done, and the rest to the formula. */
static void book_against_impulse(CaromLedger *changes, const CaromImpact *impact) {
  CaromParty parties[2] = {impact->parties[0], impact->parties[1]};
  CaromContact contact = *impact->contacts;
  CaromImpact yardstick = *impact;
  yardstick.parties = parties;
  yardstick.contacts = &contact;
  if (carom_method_impulse.respond(&yardstick) != CAROM_RESPONSE_NONE)
    book_restitution(changes, &yardstick);
  bool differs = false;
  for (int i = 0; i < 2; i++)
    differs |= carom_vec2_distance(parties[i].after, impact->parties[i].after) >
               impact->least_closing / 100;
  for (int i = 0; differs && i < 2; i++)
    carom_ledger_book(changes, CAROM_OWNER_FORMULA, parties[i].mass, parties[i].after,
                      impact->parties[i].after);
}

static void book_guard(CaromCollision *collision) {
  for (uint32_t i = 0; i < collision->impact.n_parties; i++) {
    const CaromParty *party = &collision->impact.parties[i];
    carom_ledger_book(&collision->changes, CAROM_OWNER_GUARD, party->mass, party->after,
                      carom_vec2_add(party->after, party->guard));
  }
  if (collision->wall == CAROM_WALL_NONE)
    collision->changes.momentum[CAROM_OWNER_GUARD] = carom_vec2(0, 0);
}

static void apply(CaromWorld *world, CaromCollision *collision) {
  const CaromImpact *impact = &collision->impact;
  const CaromParty *parties = impact->parties;
  if (collision->wall != CAROM_WALL_NONE)
    carom_ledger_book(&collision->changes, CAROM_OWNER_WALLS, parties->mass, parties->before,
                      parties->after);
  else if (world->setup.method->obeys_restitution)
    book_restitution(&collision->changes, impact);
  else
    book_against_impulse(&collision->changes, impact);
  if (world->heats && carom_guard_apply(world, collision))
    book_guard(collision);
#pragma GCC unroll 6
  for (int owner = 0; owner < CAROM_N_OWNERS; owner++) {
    world->ledger.momentum[owner] =
        carom_vec2_add(world->ledger.momentum[owner], collision->changes.momentum[owner]);
    world->ledger.energy[owner] += collision->changes.energy[owner];
  }

  for (uint32_t i = 0; i < impact->n_parties; i++) {
    set_velocity(world, &parties[i]);
    if (impact->spring > 0)
      world->loaded[parties[i].ball] = false;
  }
  if (collision->response == CAROM_RESPONSE_JOINED)
    carom_world_join(world, parties[0].ball, parties[1].ball);
  if (collision->wall != CAROM_WALL_NONE)
    world->wall_collisions++;
  else
    world->ball_collisions++;
  carom_hit_charge(world, impact->effort);
}

/* Takes a collision that has its answer. */
static CaromHit conclude(CaromShift *shift, CaromCollision *collision) {
  CaromWorld *world = shift->world;
  world->ticks += TICKS_PER_HIT + collision->impact.effort;
  if (collision->response == CAROM_RESPONSE_NONE)
    return CAROM_HIT_NONE;
  collision->index = world->ball_collisions + world->wall_collisions;
  collision->time = shift->time;
  collision->frame = shift->frame;
  if (collision->index >= shift->advance->max_index)
    return CAROM_HIT_HELD;
  if (collision->response == CAROM_RESPONSE_UNDEFINED)
    world->status = CAROM_RUN_UNDEFINED;
  else
    apply(world, collision);
  if (shift->advance->listener)
    shift->advance->listener(collision, shift->advance->data);
  return world->status == CAROM_RUN_OK ? CAROM_HIT_DONE : CAROM_HIT_HELD;
}

CaromHit carom_hit_wall(CaromShift *shift, uint32_t ball, CaromWall wall) {
  const CaromWorld *world = shift->world;
  if (carom_wall_toward(wall, world->motions[ball].velocity) <= world->least_closing)
    return CAROM_HIT_NONE;
  CaromParty party = get_party(world, ball);
  double restitution = world->setup.table.restitution;
  double *normal = wall <= CAROM_WALL_RIGHT ? &party.after.x : &party.after.y;
  *normal = 0 - restitution * *normal; /* never a negative zero */
  CaromCollision collision = {.wall = wall,
                              .response = CAROM_RESPONSE_BOUNCED,
                              .impact = {.parties = &party,
                                         .n_parties = 1,
                                         .restitution = restitution,
                                         .least_closing = world->least_closing}};
  return conclude(shift, &collision);
}

static CaromVec2 get_offset(const CaromWorld *world, CaromPair pair) {
  return carom_vec2_sub(world->motions[carom_pair_second(pair)].position,
                        world->motions[carom_pair_first(pair)].position);
}

static bool are_coincident(const CaromWorld *world, CaromPair pair) {
  CaromVec2 offset = get_offset(world, pair);
  return carom_vec2_dot(offset, offset) < DBL_MIN;
}

static bool releases_spring(const CaromWorld *world, CaromPair pair) {
  return carom_world_spring(world, carom_pair_first(pair), carom_pair_second(pair)) > 0 &&
         world->setup.method->obeys_restitution;
}

bool carom_hit_is_due(const CaromWorld *world, CaromPair pair) {
  CaromVec2 velocity = carom_vec2_sub(world->motions[carom_pair_first(pair)].velocity,
                                      world->motions[carom_pair_second(pair)].velocity);
  return carom_world_closes(world, get_offset(world, pair), velocity) ||
         releases_spring(world, pair);
}

CaromHit carom_hit_pair(CaromShift *shift, CaromPair pair) {
  const CaromWorld *world = shift->world;
  uint32_t a = carom_pair_first(pair), b = carom_pair_second(pair);
  if (are_coincident(world, pair) || carom_world_are_joined(world, a, b))
    return CAROM_HIT_NONE;
  CaromParty parties[2] = {get_party(world, a), get_party(world, b)};
  CaromContact contact = {.first = 0, .second = 1, .offset = get_offset(world, pair)};
  CaromCollision collision = {.impact = {.parties = parties,
                                         .n_parties = 2,
                                         .contacts = &contact,
                                         .n_contacts = 1,
                                         .restitution = world->setup.restitution,
                                         .stick = world->setup.stick,
                                         .spring = carom_world_spring(world, a, b),
                                         .least_closing = world->least_closing}};
  collision.response = world->setup.method->respond(&collision.impact);
  return conclude(shift, &collision);
}

/* Both lists are sorted. */
static CaromHit hit_group(CaromShift *shift, const CaromList *balls, const CaromList *pairs) {
  CaromWorld *world = shift->world;
  g_autofree CaromParty *parties = g_new(CaromParty, balls->length);
  g_autofree CaromContact *contacts = g_new(CaromContact, pairs->length);
  for (uint32_t i = 0; i < balls->length; i++)
    parties[i] = get_party(world, (uint32_t)balls->items[i]);
  for (uint32_t i = 0; i < pairs->length; i++) {
    CaromPair pair = pairs->items[i];
    contacts[i] = (CaromContact){.first = carom_list_find(balls, carom_pair_first(pair)),
                                 .second = carom_list_find(balls, carom_pair_second(pair)),
                                 .offset = get_offset(world, pair)};
  }
  CaromCollision collision = {.impact = {.parties = parties,
                                         .n_parties = balls->length,
                                         .contacts = contacts,
                                         .n_contacts = pairs->length,
                                         .restitution = world->setup.restitution,
                                         .least_closing = world->least_closing}};
  collision.response = world->setup.method->respond(&collision.impact);
  return conclude(shift, &collision);
}

/* Extends `balls` to all that are connected to them, and lists the contacts among them. False if
 * those are too many. */
static bool gather_group(const CaromWorld *world, CaromContactsFunc find_contacts, void *data,
                         CaromList *balls, CaromList *pairs) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_auto(CaromList) found = {0};
  for (uint32_t i = 0; i < balls->length; i++)
    g_hash_table_add(seen, GSIZE_TO_POINTER(balls->items[i] + 1));
  for (uint32_t i = 0; i < balls->length; i++) {
    uint32_t ball = (uint32_t)balls->items[i];
    found.length = 0;
    find_contacts(ball, &found, data);
    for (uint32_t k = 0; k < found.length; k++) {
      uint32_t other = (uint32_t)found.items[k];
      if (are_coincident(world, carom_pair(ball, other)))
        continue;
      if (ball < other)
        carom_list_add(pairs, carom_pair(ball, other));
      if (g_hash_table_add(seen, GSIZE_TO_POINTER(other + 1)))
        carom_list_add(balls, other);
    }
    if (MAX(pairs->length, balls->length - 1) > CAROM_MAX_GROUP_CONTACTS)
      return false;
  }
  carom_list_sort(balls);
  carom_list_sort(pairs);
  return true;
}

CaromHit carom_hit_contact(CaromShift *shift, CaromPair pair, CaromContactsFunc find_contacts,
                           void *data, CaromList *balls) {
  CaromWorld *world = shift->world;
  balls->length = 0;
  carom_list_add(balls, carom_pair_first(pair));
  carom_list_add(balls, carom_pair_second(pair));
  if (!world->setup.method->solves_groups || world->setup.stick || !find_contacts ||
      releases_spring(world, pair))
    return carom_hit_pair(shift, pair);

  g_auto(CaromList) pairs = {0};
  if (!gather_group(world, find_contacts, data, balls, &pairs)) {
    if (world->ball_collisions + world->wall_collisions < shift->advance->max_index)
      world->status = CAROM_RUN_CROWDED;
    return CAROM_HIT_HELD;
  }
  world->ticks += (uint64_t)pairs.length * TICKS_PER_GROUP_CONTACT;
  for (uint32_t i = 0; i < pairs.length; i++)
    if (releases_spring(world, pairs.items[i]))
      return carom_hit_pair(shift, pairs.items[i]);
  return pairs.length > 1 ? hit_group(shift, balls, &pairs) : carom_hit_pair(shift, pair);
}
