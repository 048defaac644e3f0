#include "physics/engines/track/stages.h"

#define LEAST_SWING 1e-9 /* of a spring's compression; less is rounding about its equilibrium */

static void begin(CaromStageStart *start, const CaromBodies *bodies, uint32_t a, uint32_t b) {
  *start = (CaromStageStart){.velocity = {bodies->v[MIN(a, b)], bodies->v[MAX(a, b)]},
                             .position = {bodies->x[MIN(a, b)], bodies->x[MAX(a, b)]}};
}

static void begin_pair(CaromStages *stages, const CaromBodies *bodies, const CaromSetup *setup,
                       uint32_t pair) {
  begin(&stages->of_pairs[pair], bodies, setup->pairs[pair].first, setup->pairs[pair].second);
  stages->of_pairs[pair].pair = bodies->pairs[pair];
  stages->last_extreme[pair] = bodies->pairs[pair].compression;
}

void carom_stages_begin(CaromStages *stages, const CaromBodies *bodies, const CaromSetup *setup,
                        CaromBodySet changed, bool jumped) {
  for (uint32_t i = 0; i < setup->n_balls; i++)
    if (carom_set_has(changed, i))
      begin(&stages->of_bodies[i], bodies, i, i);
  for (uint32_t i = 0; i < setup->n_pairs; i++) {
    const CaromPairRule *rule = &setup->pairs[i];
    if ((carom_set_has(changed, rule->first) || carom_set_has(changed, rule->second)) &&
        (jumped || rule->kind != CAROM_PAIR_SPRING))
      begin_pair(stages, bodies, setup, i);
  }
}

void carom_stages_tell_approach(const CaromStages *stages, const CaromTrackInstant *instant,
                                CaromCollision *impact) {
  for (uint32_t i = 0; i < MIN(impact->impact.n_parties, 2); i++) {
    const CaromParty *party = &impact->impact.parties[i];
    const CaromStageStart *start = &stages->of_bodies[party->ball];
    impact->approaches[i] = (CaromApproach){
        start->velocity[0], party->position.x - start->position[0], instant->arriving[party->ball]};
  }
}

typedef struct {
  CaromStages *stages;
  const CaromTrackMotion *motion;
  const CaromBodies *bodies;
  const CaromSetup *setup;
  double s;
} Arrival;

/* A party is all that has moved with its body. */
static CaromNamedEvent *add_event(const Arrival *arrival, CaromEventKind kind,
                                  const CaromStageStart *start, uint32_t a, uint32_t b) {
  CaromStages *stages = arrival->stages;
  const CaromNetwork *network = &arrival->motion->network;
  stages->waiting = g_renew(CaromNamedEvent, stages->waiting, stages->n_waiting + 1);
  CaromNamedEvent *event = &stages->waiting[stages->n_waiting++];
  *event = (CaromNamedEvent){kind, .n_parties = a == b ? 1 : 2, .stage.duration = start->duration};
  for (uint32_t i = 0; i < event->n_parties; i++) {
    uint32_t body = i == 0 ? MIN(a, b) : MAX(a, b);
    event->parties[i] =
        carom_bodies_get_party(arrival->bodies, arrival->setup, body, network->cluster[body]);
    event->stage.start[i] = start->velocity[i];
    event->stage.displacement[i] = arrival->bodies->x[body] - start->position[i];
    event->stage.acceleration[i] = carom_motion_get_acceleration(arrival->motion, body, arrival->s);
  }
  return event;
}

static void add_pair_event(const Arrival *arrival, CaromEventKind kind, uint32_t pair) {
  const CaromPairRule *rule = &arrival->setup->pairs[pair];
  const CaromStageStart *start = &arrival->stages->of_pairs[pair];
  const CaromPairProgress *now = &arrival->bodies->pairs[pair];
  CaromNamedEvent *event = add_event(arrival, kind, start, rule->first, rule->second);
  event->pair = pair;
  event->stage.start_compression = start->pair.compression;
  event->stage.compression = now->compression;
  event->stage.slid = now->slid - start->pair.slid;
  event->stage.heat = now->heat - start->pair.heat;
  event->stage.friction =
      rule->kind == CAROM_PAIR_RESISTANCE
          ? rule->resistance
          : carom_motion_get_friction(arrival->motion, arrival->bodies, arrival->setup, pair);
}

static bool has_moved_past(const Arrival *arrival, uint32_t a, uint32_t b) {
  const CaromPolynomial *travel = arrival->motion->travel;
  return travel[a].terms[1] != travel[b].terms[1];
}

static void look_at_pair(const Arrival *arrival, uint32_t pair) {
  const CaromPairRule *rule = &arrival->setup->pairs[pair];
  const CaromBodies *bodies = arrival->bodies;
  if (!bodies->pairs[pair].active || bodies->v[rule->first] != bodies->v[rule->second] ||
      !has_moved_past(arrival, rule->first, rule->second))
    return;
  if (rule->kind == CAROM_PAIR_SPRING) {
    double compression = bodies->pairs[pair].compression;
    double *last = &arrival->stages->last_extreme[pair];
    if (fabs(compression - *last) > LEAST_SWING * (fabs(compression) + fabs(*last)))
      add_pair_event(arrival, CAROM_EVENT_COMMON_VELOCITY, pair);
    *last = compression;
  } else {
    add_pair_event(arrival, CAROM_EVENT_COMMON_VELOCITY, pair);
    begin_pair(arrival->stages, bodies, arrival->setup, pair);
  }
}

static bool is_in_waiting_event(const CaromStages *stages, CaromBodySet set) {
  for (uint32_t i = 0; i < stages->n_waiting; i++)
    for (uint32_t k = 0; k < stages->waiting[i].n_parties; k++)
      if (carom_set_has(set, stages->waiting[i].parties[k].ball))
        return true;
  return false;
}

void carom_stages_conclude(CaromStages *stages, const CaromTrackMotion *motion,
                           const CaromBodies *bodies, const CaromSetup *setup,
                           const CaromEnding *ending) {
  const Arrival arrival = {stages, motion, bodies, setup, ending->s};
  const double seconds = ending->s * motion->step;
  stages->n_waiting = stages->n_taken = 0;
  for (uint32_t i = 0; i < setup->n_pairs; i++) {
    stages->of_pairs[i].duration += seconds;
    if (ending->kind != CAROM_ENDING_PAIR || ending->pair != i) {
      look_at_pair(&arrival, i);
    } else if (bodies->pairs[i].active) {
      begin_pair(stages, bodies, setup, i);
      add_pair_event(&arrival, CAROM_EVENT_CONTACT, i);
    } else {
      add_pair_event(&arrival, CAROM_EVENT_SEPARATION, i);
    }
  }
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    CaromBodySet cluster = motion->network.cluster[i];
    stages->of_bodies[i].duration += seconds;
    if (carom_set_get_lowest(cluster) != i || bodies->v[i] != 0 ||
        !has_moved_past(&arrival, CAROM_GROUND, i) || is_in_waiting_event(stages, cluster))
      continue;
    /* The review makes it coming to rest, if the body stays. */
    add_event(&arrival, CAROM_EVENT_TURN, &stages->of_bodies[i], i, i);
  }
}

static bool swings(const CaromTrackMotion *motion, uint32_t body) {
  for (CaromBodySet rest = motion->network.cluster[body]; rest; rest &= rest - 1)
    if (motion->swing[carom_set_get_lowest(rest)] > 0)
      return true;
  return false;
}

/* Returns whether the event is kept. */
static bool review(CaromNamedEvent *event, const CaromTrackMotion *motion,
                   const CaromBodies *bodies, const CaromSetup *setup) {
  const uint32_t body = event->parties[0].ball;
  if (event->kind == CAROM_EVENT_CONTACT) { /* it tells of the stage that it begins */
    event->stage.friction = carom_motion_get_friction(motion, bodies, setup, event->pair);
    for (int i = 0; i < 2; i++)
      event->stage.acceleration[i] = motion->network.acceleration[event->parties[i].ball];
  }
  if (event->kind != CAROM_EVENT_TURN)
    return true;
  if (carom_set_has(motion->network.held, body))
    event->kind = CAROM_EVENT_REST;
  return event->kind == CAROM_EVENT_REST ||
         (!swings(motion, body) &&
          fabs(event->stage.displacement[0]) > CAROM_LEAST_RISE * setup->balls[body].radius);
}

void carom_stages_review(CaromStages *stages, const CaromTrackMotion *motion,
                         const CaromBodies *bodies, const CaromSetup *setup) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < stages->n_waiting; i++)
    if (review(&stages->waiting[i], motion, bodies, setup))
      stages->waiting[kept++] = stages->waiting[i];
  stages->n_waiting = kept;
}

void carom_stages_take(CaromStages *stages, CaromTrackRecord *record) {
  const CaromNamedEvent *event = &stages->waiting[stages->n_taken++];
  CaromParty *parties = record->parties;
  parties[0] = event->parties[0];
  parties[1] = event->parties[1];
  bool alone = event->n_parties == 1;
  record->contacts[0] =
      alone ? carom_contact(0, CAROM_WALL_PARTY, carom_wall_normals[CAROM_WALL_BOTTOM])
            : carom_track_contact(parties, 0, 1,
                                  parties[1].position.x >= parties[0].position.x ? 1 : -1);
  record->collision =
      (CaromCollision){.kind = event->kind,
                       .wall = alone ? CAROM_WALL_BOTTOM : CAROM_WALL_NONE,
                       .response = CAROM_RESPONSE_BOUNCED,
                       .impact = {parties, event->n_parties, record->contacts, 1, 1},
                       .stage = event->stage};
}
