#include "physics/engines/track/impacts.h"

#include "physics/engines/resolver.h"
#include "physics/method.h"

#include <string.h>

/* Collisions count as endless after this much effort, in operations, or once a contact has closed
 * three times and does so at this share of the greatest closing speed. */
#define MOST_TRIAL_OPS 400000
#define MOST_LATER_OPS 4000
#define FAINT 1e-9

#define OPS_PER_HIT 20
#define OPS_PER_GROUP_CONTACT 256
#define TRIAL_INTERVAL 20000 /* collisions of one instant, after which the rest are tried again */

/* Bodies that are connected by contacts, and the velocities that they have come to. */
typedef struct {
  const CaromBodies *bodies;
  CaromWorld *world;
  CaromBodySet members;
  uint32_t n_contacts;
  CaromLink contacts[CAROM_MAX_LINKS];
  double v[CAROM_GROUND + 1];
  double least_closing;
  bool backwards; /* the highest numbers are taken first */
  uint64_t ops;
} Chain;

static bool is_at_wall(const CaromLink *contact) {
  return MAX(contact->a, contact->b) == CAROM_GROUND;
}

static double get_closing(const double *v, const CaromLink *contact) {
  return v[contact->a] - v[contact->b];
}

static double get_spring(const CaromWorld *world, const CaromLink *contact) {
  return is_at_wall(contact) ? 0 : carom_world_spring(world, contact->a, contact->b);
}

static CaromCollisionRule get_rule(const CaromSetup *setup, const CaromLink *contact) {
  return is_at_wall(contact) ? (CaromCollisionRule){setup->table.restitution}
                             : carom_setup_get_rule(setup, contact->a, contact->b);
}

static CaromBodySet get_sides(const Chain *chain, const CaromLink *contact) {
  const CaromSetup *setup = &chain->world->setup;
  CaromBodySet set = carom_bodies_get_rigid(chain->bodies, setup, MIN(contact->a, contact->b));
  return is_at_wall(contact)
             ? set
             : set | carom_bodies_get_rigid(chain->bodies, setup, MAX(contact->a, contact->b));
}

/* Keeps those of `contacts` that are connected to `members`, in their order, and returns their
 * number. A wall connects nothing. */
static uint32_t keep_connected(const Chain *chain, CaromLink *contacts, uint32_t count,
                               CaromBodySet *members) {
  for (CaromBodySet before = 0; before != *members;) {
    before = *members;
    for (uint32_t i = 0; i < count; i++)
      if (carom_set_has(*members, contacts[i].a) != carom_set_has(*members, contacts[i].b))
        *members |= is_at_wall(&contacts[i]) ? 0 : get_sides(chain, &contacts[i]);
  }
  uint32_t kept = 0;
  for (uint32_t i = 0; i < count; i++)
    if (carom_set_has(*members, MIN(contacts[i].a, contacts[i].b)))
      contacts[kept++] = contacts[i];
  return kept;
}

static const CaromLink *find_due(const CaromWorld *world, const CaromLink *contacts, uint32_t count,
                                 const double *v, double least_closing, bool backwards) {
  for (uint32_t i = 0; i < count; i++) {
    const CaromLink *contact = &contacts[backwards ? count - 1 - i : i];
    if (get_closing(v, contact) > least_closing || get_spring(world, contact) > 0)
      return contact;
  }
  return NULL;
}

static const CaromLink *find_next(const Chain *chain, double least_closing) {
  return find_due(chain->world, chain->contacts, chain->n_contacts, chain->v, least_closing,
                  chain->backwards);
}

/* That of the first contact that is due. */
static void gather_chain(Chain *chain, const CaromBodies *bodies, CaromWorld *world) {
  chain->bodies = bodies;
  chain->world = world;
  chain->backwards = false;
  chain->ops = 0;
  memcpy(chain->v, bodies->v, sizeof chain->v);
  chain->n_contacts = carom_bodies_list_contacts(bodies, &world->setup, chain->contacts);
  chain->members = get_sides(chain, find_next(chain, 0));
  chain->n_contacts = keep_connected(chain, chain->contacts, chain->n_contacts, &chain->members);
  chain->least_closing = 0;
  for (CaromBodySet rest = chain->members; rest; rest &= rest - 1)
    chain->least_closing =
        fmax(chain->least_closing,
             CAROM_CLOSING_TOLERANCE / 2 * fabs(bodies->v[carom_set_get_lowest(rest)]));
}

/* Records */

static uint32_t find_party(const Chain *chain, const CaromImpact *impact, uint32_t body) {
  uint32_t party = 0;
  while (party < impact->n_parties &&
         chain->bodies->root[impact->parties[party].ball] != chain->bodies->root[body])
    party++;
  return party;
}

static CaromWall get_wall(const CaromLink *contact) {
  return contact->a == CAROM_GROUND ? CAROM_WALL_LEFT : CAROM_WALL_RIGHT;
}

/* With one party for each rigid body at the contacts. */
static CaromImpact *begin_record(const Chain *chain, const CaromLink *contacts, uint32_t count,
                                 CaromTrackRecord *record) {
  const CaromSetup *setup = &chain->world->setup;
  record->collision = (CaromCollision){.response = CAROM_RESPONSE_BOUNCED,
                                       .impact = {record->parties, 0, record->contacts, count,
                                                  .least_closing = chain->least_closing}};
  CaromImpact *impact = &record->collision.impact;
  CaromBodySet touching = 0;
  for (uint32_t i = 0; i < count; i++)
    touching |= 1U << contacts[i].a | 1U << contacts[i].b;
  for (uint32_t body = 0; body < setup->n_balls; body++) {
    if (!carom_set_has(touching, body) || find_party(chain, impact, body) < impact->n_parties)
      continue;
    CaromParty *party = &impact->parties[impact->n_parties++];
    *party = carom_bodies_get_party(chain->bodies, setup, body,
                                    carom_bodies_get_rigid(chain->bodies, setup, body));
    party->before.x = party->after.x = chain->v[body];
  }
  for (uint32_t i = 0; i < count; i++) {
    uint32_t left =
        contacts[i].a == CAROM_GROUND ? CAROM_WALL_PARTY : find_party(chain, impact, contacts[i].a);
    uint32_t right =
        contacts[i].b == CAROM_GROUND ? CAROM_WALL_PARTY : find_party(chain, impact, contacts[i].b);
    impact->contacts[i] = carom_track_contact(impact->parties, MIN(left, right), MAX(left, right),
                                              left < right ? 1 : -1);
    if (is_at_wall(&contacts[i]))
      impact->contacts[i].offset.x *= setup->balls[MIN(contacts[i].a, contacts[i].b)].radius;
  }
  return impact;
}

static void take_velocities(Chain *chain, const CaromImpact *impact) {
  for (CaromBodySet rest = chain->members; rest; rest &= rest - 1) {
    uint32_t body = carom_set_get_lowest(rest), party = find_party(chain, impact, body);
    if (party < impact->n_parties)
      chain->v[body] = impact->parties[party].after.x;
  }
}

/* One collision */

/* The contacts between bodies that are solved with `contact`: itself alone, unless the method takes
 * groups and they all bounce alike. */
static uint32_t list_group(const Chain *chain, const CaromLink *contact, CaromLink *group,
                           bool *mixed) {
  const CaromSetup *setup = &chain->world->setup;
  CaromCollisionRule rule = get_rule(setup, contact);
  uint32_t count = 0;
  bool together = setup->method->solves_groups && !rule.stick;
  for (uint32_t i = 0; i < chain->n_contacts; i++) {
    const CaromLink *other = &chain->contacts[i];
    if (is_at_wall(other))
      continue;
    CaromCollisionRule own = get_rule(setup, other);
    *mixed |= own.stick != rule.stick || (!rule.stick && own.restitution != rule.restitution);
    together &= get_spring(chain->world, other) == 0;
    group[count++] = *other;
  }
  if (together && !*mixed)
    return count;
  group[0] = *contact;
  return 1;
}

static void collide(Chain *chain, const CaromLink *contact, CaromTrackRecord *record) {
  const CaromSetup *setup = &chain->world->setup;
  CaromCollision *collision = &record->collision;
  CaromCollisionRule rule = get_rule(setup, contact);
  CaromLink group[CAROM_MAX_LINKS];
  bool mixed = false;
  group[0] = *contact;
  uint32_t count = is_at_wall(contact) ? 1 : list_group(chain, contact, group, &mixed);
  CaromImpact *impact = begin_record(chain, group, count, record);
  impact->restitution = rule.restitution;
  if (is_at_wall(contact)) {
    CaromParty *party = impact->parties;
    collision->wall = get_wall(contact);
    party->after.x = 0 - rule.restitution * party->before.x;
    impact->contacts->impulse = party->mass * (1 + rule.restitution) * fabs(party->before.x);
  } else {
    impact->stick = rule.stick;
    impact->spring = get_spring(chain->world, contact);
    /* The method must not refuse a contact that was found to close. */
    impact->least_closing = fmin(chain->least_closing, get_closing(chain->v, contact)) / 2;
    impact->least_closing = fmax(impact->least_closing, 0);
    collision->response = setup->method->respond(impact, setup->method_data);
    collision->mixed_group = mixed;
  }
  chain->ops += OPS_PER_HIT + impact->ops + (count > 1 ? count * OPS_PER_GROUP_CONTACT : 0);
  take_velocities(chain, impact);
}

/* The limit of endless collisions */

static void build_network(const Chain *chain, const bool *chosen, CaromNetwork *network) {
  carom_network_reset(network, &chain->world->setup);
  for (uint32_t i = 0; i < chain->n_contacts; i++)
    if (!chosen || chosen[i])
      carom_network_add_link(network, chain->contacts[i]);
  carom_bodies_add_joints(chain->bodies, network);
}

/* The chosen contacts, or with NULL all, push just enough to stop closing. */
static void stop_closing(Chain *chain, const bool *chosen) {
  CaromNetwork network;
  build_network(chain, chosen, &network);
  for (uint32_t i = 0; i < network.n_bodies; i++)
    carom_network_add_force(&network, i, network.mass[i] * chain->v[i]);
  carom_network_solve(&network);
  for (CaromBodySet rest = chain->members; rest; rest &= rest - 1) {
    uint32_t body = carom_set_get_lowest(rest);
    if (network.cluster[body] != 1U << body || carom_set_has(network.held, body))
      chain->v[body] = network.acceleration[body];
  }
  chain->ops += network.ops;
}

typedef enum {
  SEQUENCE_ENDS, /* or comes to bodies that stick or to a spring, after which all is different */
  SEQUENCE_COLLAPSES,
  SEQUENCE_GOES_ON, /* elastic, and longer than can be tried */
} Sequence;

/* Takes the collisions of the instant without recording them. Whenever some turn out to be endless,
 * the contacts that have closed more than once are stopped together. */
static Sequence try_sequence(Chain *chain, CaromTrackRecord *scratch) {
  uint32_t hits[CAROM_MAX_LINKS] = {0}, n_limits = 0;
  bool repeated[CAROM_MAX_LINKS] = {false}, loses = false;
  uint64_t most_ops = chain->ops + MOST_TRIAL_OPS;
  double strongest = 0;
  for (const CaromLink *contact; (contact = find_next(chain, chain->least_closing));) {
    CaromCollisionRule rule = get_rule(&chain->world->setup, contact);
    if (rule.stick || get_spring(chain->world, contact) > 0)
      break;
    size_t index = (size_t)(contact - chain->contacts);
    double closing = get_closing(chain->v, contact);
    strongest = fmax(strongest, closing);
    repeated[index] = ++hits[index] > 1;
    loses |= rule.restitution < 1;
    bool faint = hits[index] > 2 && closing < fmax(FAINT * strongest, 1000 * chain->least_closing);
    if (!loses && chain->ops > most_ops)
      return SEQUENCE_GOES_ON;
    if (!loses || (!faint && chain->ops <= most_ops)) {
      collide(chain, contact, scratch);
      continue;
    }
    /* Each limit either ends it or lets another contact close again, but for rounding. */
    bool last = ++n_limits > 3 * chain->n_contacts;
    stop_closing(chain, last ? NULL : repeated);
    if (last)
      break;
    most_ops = chain->ops + MOST_LATER_OPS;
  }
  return n_limits > 0 ? SEQUENCE_COLLAPSES : SEQUENCE_ENDS;
}

/* From the bodies' velocities to the chain's, in one record. */
static void record_collapse(Chain *chain, CaromTrackRecord *record) {
  const double *before = chain->bodies->v;
  CaromNetwork network;
  double surplus[CAROM_MAX_TRACK_BODIES], impulses[CAROM_MAX_LINKS];
  build_network(chain, NULL, &network);
  for (uint32_t i = 0; i < network.n_bodies; i++)
    surplus[i] = network.mass[i] * (before[i] - chain->v[i]);
  carom_network_share_load(&network, surplus, impulses);

  CaromImpact *impact = begin_record(chain, chain->contacts, chain->n_contacts, record);
  CaromCollision *collision = &record->collision;
  collision->kind = CAROM_EVENT_COLLAPSE;
  for (uint32_t i = 0; i < impact->n_parties; i++)
    impact->parties[i].before.x = before[impact->parties[i].ball];
  double strongest = 0;
  for (uint32_t i = 0; i < chain->n_contacts; i++) {
    impact->contacts[i].impulse = impulses[i];
    if (is_at_wall(&chain->contacts[i]) && impulses[i] >= strongest) {
      strongest = impulses[i];
      collision->wall = get_wall(&chain->contacts[i]);
    }
  }
  if (impact->n_parties == 1)
    collision->kind = CAROM_EVENT_REST;
}

/* Whether the result of taking pairs in turn depends on which comes first. */
static bool depends_on_order(const Chain *start, const Chain *end, CaromTrackRecord *scratch) {
  uint32_t n_closing = 0;
  for (uint32_t i = 0; i < start->n_contacts; i++)
    n_closing += !is_at_wall(&start->contacts[i]) &&
                 get_closing(start->v, &start->contacts[i]) > start->least_closing;
  if (n_closing < 2)
    return false;
  Chain other = *start;
  other.backwards = true;
  try_sequence(&other, scratch);
  start->world->ops += other.ops;
  for (uint32_t i = 0; i < start->world->setup.n_balls; i++)
    if (fabs(other.v[i] - end->v[i]) > CAROM_DIFFER_TOLERANCE * start->world->typical_speed)
      return true;
  return false;
}

static bool is_wedged(const Chain *chain) {
  bool left = false, right = false;
  for (uint32_t i = 0; i < chain->n_contacts; i++) {
    left |= chain->contacts[i].a == CAROM_GROUND;
    right |= chain->contacts[i].b == CAROM_GROUND;
  }
  return left && right;
}

/* Below this closing speed, the forces that press the chain together let no bounce lose touch. */
static double get_resting_speed(const Chain *chain, const CaromTrackInstant *instant) {
  double square = 0;
  for (const CaromLink *contact = chain->contacts; contact < chain->contacts + chain->n_contacts;
       contact++)
    square = fmax(square, 2 * get_closing(instant->arriving, contact) *
                              carom_bodies_get_touch(chain->bodies, &chain->world->setup,
                                                     contact->a, contact->b));
  return fmax(sqrt(square), chain->least_closing);
}

/* Sets the chain's velocities, and the record. False if it is jammed. */
static bool resolve_chain(Chain *chain, CaromTrackInstant *instant, CaromTrackRecord *record) {
  const CaromLink *contact = find_next(chain, get_resting_speed(chain, instant));
  if (!contact) {
    contact = find_next(chain, 0);
    if (chain->n_contacts == 1 && get_rule(&chain->world->setup, contact).stick) {
      collide(chain, contact, record);
      return true;
    }
    stop_closing(chain, NULL);
    record_collapse(chain, record);
    return true;
  }
  if (chain->n_contacts > 1 &&
      (chain->members & ~instant->tried || instant->n_since_tried >= TRIAL_INTERVAL)) {
    Chain end = *chain;
    Sequence sequence = try_sequence(&end, record);
    chain->ops += end.ops;
    instant->tried = chain->members;
    instant->n_since_tried = 0;
    if (sequence == SEQUENCE_GOES_ON && is_wedged(chain))
      return false;
    instant->order_matters = sequence != SEQUENCE_GOES_ON && depends_on_order(chain, &end, record);
    if (sequence == SEQUENCE_COLLAPSES) {
      memcpy(chain->v, end.v, sizeof chain->v);
      record_collapse(chain, record);
      record->collision.order_matters = instant->order_matters;
      instant->tried = 0;
      return true;
    }
  }
  instant->n_since_tried++;
  collide(chain, contact, record);
  record->collision.order_matters =
      instant->order_matters && chain->n_contacts > 1 && !is_at_wall(contact);
  return true;
}

/* Taking them */

static void book(CaromCollision *collision) {
  const CaromImpact *impact = &collision->impact;
  if (collision->wall == CAROM_WALL_NONE) {
    carom_book_restitution(&collision->changes, impact);
    return;
  }
  for (const CaromParty *party = impact->parties; party < impact->parties + impact->n_parties;
       party++)
    carom_ledger_book(&collision->changes, CAROM_OWNER_WALLS, party->mass, party->before,
                      party->after);
  if (impact->n_parties > 1) {
    collision->changes.energy[CAROM_OWNER_RESTITUTION] =
        collision->changes.energy[CAROM_OWNER_WALLS];
    collision->changes.energy[CAROM_OWNER_WALLS] = 0;
  }
}

static void set_velocity(CaromBodies *bodies, CaromBodySet set, double velocity) {
  for (; set; set &= set - 1) {
    uint32_t body = carom_set_get_lowest(set);
    bodies->v[body] = velocity;
    bodies->speed_scale[body] = fmax(bodies->speed_scale[body], fabs(velocity));
  }
}

static void stick_together(CaromBodies *bodies, const CaromSetup *setup, uint32_t a, uint32_t b) {
  carom_labels_merge(bodies->stuck_to, setup->n_balls, a, b);
  carom_bodies_find_roots(bodies, setup);
}

static bool take_collision(CaromBodies *bodies, CaromTrackInstant *instant, CaromWorld *world,
                           CaromTrackRecord *record) {
  const CaromSetup *setup = &world->setup;
  Chain chain;
  gather_chain(&chain, bodies, world);
  bool resolved = resolve_chain(&chain, instant, record);
  world->ops += chain.ops;
  if (!resolved) {
    world->status = CAROM_RUN_JAMMED;
    return false;
  }
  CaromImpact *impact = &record->collision.impact;
  for (CaromBodySet rest = chain.members; rest; rest &= rest - 1)
    set_velocity(bodies, rest & -rest, chain.v[carom_set_get_lowest(rest)]);
  if (record->collision.response == CAROM_RESPONSE_JOINED)
    stick_together(bodies, setup, impact->parties[0].ball, impact->parties[1].ball);
  if (record->collision.response == CAROM_RESPONSE_JOINED || impact->spring > 0)
    instant->tried = 0;
  carom_bodies_match_velocities(bodies, setup, CAROM_GROUND, CAROM_GROUND);
  for (CaromParty *party = impact->parties; party < impact->parties + impact->n_parties; party++) {
    party->after.x = bodies->v[party->ball];
    if (impact->spring > 0)
      world->loaded[party->ball] = false;
  }
  book(&record->collision);
  return true;
}

static bool take_release(CaromBodies *bodies, const CaromSetup *setup, uint32_t pair,
                         CaromTrackRecord *record) {
  const CaromPairRule *rule = &setup->pairs[pair];
  const uint32_t ends[2] = {MIN(rule->first, rule->second), MAX(rule->first, rule->second)};
  bodies->pairs[pair].active = false;
  carom_bodies_find_roots(bodies, setup);
  if (bodies->root[ends[0]] == bodies->root[ends[1]])
    return false;

  CaromParty *parties = record->parties;
  for (int i = 0; i < 2; i++)
    parties[i] = carom_bodies_get_party(bodies, setup, ends[i],
                                        carom_bodies_get_rigid(bodies, setup, ends[i]));
  double direction = bodies->x[ends[1]] >= bodies->x[ends[0]] ? 1 : -1;
  double mass = parties[0].mass + parties[1].mass, speed = rule->release_speed;
  parties[0].after.x -= direction * speed * (parties[1].mass / mass);
  parties[1].after.x += direction * speed * (parties[0].mass / mass);
  for (int i = 0; i < 2; i++)
    set_velocity(bodies, carom_bodies_get_rigid(bodies, setup, ends[i]), parties[i].after.x);
  carom_bodies_match_velocities(bodies, setup, CAROM_GROUND, CAROM_GROUND);

  record->contacts[0] = carom_track_contact(parties, 0, 1, direction);
  record->contacts[0].impulse = parties[0].mass * (parties[1].mass / mass) * speed;
  double energy = record->contacts[0].impulse * speed / 2;
  record->collision =
      (CaromCollision){.kind = CAROM_EVENT_RELEASE,
                       .response = CAROM_RESPONSE_BOUNCED,
                       .impact = {parties, 2, record->contacts, 1, .spring = energy},
                       .changes.energy[CAROM_OWNER_SPRING] = energy};
  return true;
}

/* The number of pairs if none is due. */
static uint32_t find_release(const CaromBodies *bodies, const CaromSetup *setup) {
  uint32_t pair = 0;
  while (pair < setup->n_pairs &&
         !(setup->pairs[pair].kind == CAROM_PAIR_RELEASE && bodies->pairs[pair].active &&
           setup->pairs[pair].release_time <= bodies->time))
    pair++;
  return pair;
}

bool carom_impact_is_due(const CaromBodies *bodies, const CaromWorld *world) {
  CaromLink contacts[CAROM_MAX_LINKS];
  uint32_t count = carom_bodies_list_contacts(bodies, &world->setup, contacts);
  return find_release(bodies, &world->setup) < world->setup.n_pairs ||
         find_due(world, contacts, count, bodies->v, 0, false);
}

bool carom_impact_take(CaromBodies *bodies, CaromTrackInstant *instant, CaromWorld *world,
                       CaromTrackRecord *record) {
  uint32_t pair = find_release(bodies, &world->setup);
  if (pair == world->setup.n_pairs)
    return take_collision(bodies, instant, world, record);
  instant->tried = 0;
  return take_release(bodies, &world->setup, pair, record);
}
