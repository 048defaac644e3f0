/* Whatever must stay true of a motion is written as a polynomial that must not turn negative. */
#include "physics/engines/track/ending.h"

#define NOISE 1e-14 /* of two terms whose difference is taken */

/* What has just given way starts this far from its limit, so that rounding cannot undo that at
 * once. Each is a share: of the touching distance, and of the velocity to come. */
#define GAP_MARGIN 1e-4
#define SLIP_MARGIN 1e-15

/* A rider that stops at the very end of its plank stays on. A share of the touching distance. */
#define END_MARGIN 1e-3

/* Above the network's own, so that it is sure to see why the motion ended. */
#define BREAK_TOLERANCE (10 * CAROM_HOLD_TOLERANCE)

typedef struct {
  const CaromTrackMotion *motion;
  const CaromBodies *bodies;
  const CaromSetup *setup;
  CaromEnding first;
  CaromBodySet cluster; /* whose parts are being visited */
  uint64_t ops;
} Search;

static void watch(Search *search, const CaromPolynomial *margin, CaromEnding ending) {
  ending.s = carom_polynomial_find_descent(margin, search->motion->degree);
  search->ops += (uint64_t)search->motion->degree * (isfinite(ending.s) ? 8 : 1);
  if (ending.s < search->first.s)
    search->first = ending;
}

/* `start` plus how far `b` has moved past `a`, times `sign`. */
static CaromPolynomial get_lead(const Search *search, uint32_t a, uint32_t b, double start,
                                double sign) {
  CaromPolynomial lead;
  lead.terms[0] = fmax(start, 0);
  for (int k = 1; k <= search->motion->degree; k++) {
    double first = search->motion->travel[a].terms[k], second = search->motion->travel[b].terms[k];
    lead.terms[k] = fabs(second - first) > NOISE * fabs(first) ? sign * (second - first) : 0;
  }
  return lead;
}

static void watch_gap(Search *search, uint32_t left, uint32_t right) {
  const CaromBodies *bodies = search->bodies;
  CaromPolynomial gap =
      get_lead(search, left, right, carom_bodies_get_gap(bodies, search->setup, left, right), 1);
  if (bodies->v[left] == bodies->v[right])
    gap.terms[0] =
        fmax(gap.terms[0], GAP_MARGIN * carom_bodies_get_touch(bodies, search->setup, left, right));
  watch(search, &gap, (CaromEnding){CAROM_ENDING_GAP, .a = left, .b = right});
}

static void watch_gaps(Search *search) {
  const CaromBodies *bodies = search->bodies;
  const CaromSetup *setup = search->setup;
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    if (carom_table_has_left_wall(&setup->table))
      watch_gap(search, CAROM_GROUND, i);
    if (carom_table_has_right_wall(&setup->table))
      watch_gap(search, i, CAROM_GROUND);
    for (CaromBodySet rest = bodies->solid[i] & ~search->motion->network.cluster[i]; rest;
         rest &= rest - 1)
      if (bodies->x[i] < bodies->x[carom_set_get_lowest(rest)])
        watch_gap(search, i, carom_set_get_lowest(rest));
  }
}

/* `b` moves past `a` in the direction `sign`. */
static void watch_velocity(Search *search, uint32_t a, uint32_t b, double sign) {
  const int degree = search->motion->degree;
  CaromPolynomial speed = get_lead(search, a, b, 0, sign);
  for (int k = 0; k < degree; k++)
    speed.terms[k] = (k + 1) * speed.terms[k + 1];
  speed.terms[degree] = 0;
  if (speed.terms[0] <= 0)
    speed.terms[0] = SLIP_MARGIN * carom_polynomial_get_bound(&speed, degree);
  watch(search, &speed, (CaromEnding){CAROM_ENDING_VELOCITY, .a = a, .b = b});
}

static void watch_reversal(Search *search, uint32_t a, uint32_t b) {
  const double *v = search->bodies->v;
  if (v[a] != v[b])
    watch_velocity(search, a, b, v[b] > v[a] ? 1 : -1);
}

static void watch_spring(Search *search, uint32_t pair) {
  const CaromPairRule *rule = &search->setup->pairs[pair];
  const CaromPairProgress *progress = &search->bodies->pairs[pair];
  double sign = progress->active ? 1 : -1;
  if (rule->attached)
    return;
  CaromPolynomial margin = get_lead(search, rule->first, rule->second, sign * progress->compression,
                                    -sign * carom_bodies_get_side(search->bodies, rule));
  watch(search, &margin, (CaromEnding){CAROM_ENDING_PAIR, .pair = pair});
}

/* The first's centre passes an end of the second. */
static void watch_ends(Search *search, uint32_t pair) {
  const CaromBodies *bodies = search->bodies;
  const CaromPairRule *rule = &search->setup->pairs[pair];
  const CaromEnding ending = {CAROM_ENDING_PAIR, .pair = pair};
  double offset = bodies->x[rule->second] - bodies->x[rule->first];
  double reach = search->setup->balls[rule->second].radius;
  if (!bodies->pairs[pair].active) {
    CaromPolynomial outside =
        get_lead(search, rule->first, rule->second, fabs(offset) - reach, offset > 0 ? 1 : -1);
    watch(search, &outside, ending);
    return;
  }
  reach += END_MARGIN * carom_bodies_get_touch(bodies, search->setup, rule->first, rule->second) +
           4 * DBL_EPSILON * fabs(bodies->x[rule->first]) + bodies->pairs[pair].overrun;
  for (int side = -1; side <= 1; side += 2) {
    CaromPolynomial inside =
        get_lead(search, rule->first, rule->second, reach + side * offset, side);
    watch(search, &inside, ending);
  }
}

static void watch_pair(Search *search, uint32_t pair) {
  const CaromPairRule *rule = &search->setup->pairs[pair];
  const CaromPairProgress *progress = &search->bodies->pairs[pair];
  if (rule->kind == CAROM_PAIR_RELEASE) {
    double s = (rule->release_time - search->bodies->time) / search->motion->step;
    if (progress->active && s <= search->first.s)
      search->first = (CaromEnding){CAROM_ENDING_RELEASE, s, .pair = pair};
    return;
  }
  if (progress->active)
    watch_reversal(search, rule->first, rule->second);
  if (rule->kind == CAROM_PAIR_SPRING)
    watch_spring(search, pair);
  else if (carom_pair_rule_slides(rule) && !progress->off)
    watch_ends(search, pair);
}

static void watch_part(CaromBodySet part, void *data) {
  Search *search = data;
  const CaromTrackMotion *motion = search->motion;
  const CaromNetwork *network = &motion->network;
  bool held = network->held & part;
  if (part == search->cluster && !held)
    return;
  /* The force on the part, less what it needs to keep up with its cluster. */
  double mass = carom_network_get_mass(network, search->cluster), size = 0;
  double own_share = held ? 1 : carom_network_get_mass(network, search->cluster & ~part) / mass;
  double other_share = held ? 0 : carom_network_get_mass(network, part) / mass;
  CaromPolynomial surplus = {{0}};
  for (CaromBodySet rest = search->cluster; rest; rest &= rest - 1) {
    uint32_t body = carom_set_get_lowest(rest);
    bool own = carom_set_has(part, body);
    size += (own + other_share) * (network->size[body] + motion->swing[body]);
    for (int k = 0; k <= motion->degree - 2; k++)
      surplus.terms[k] += (own ? own_share : -other_share) * motion->force[body].terms[k];
    search->ops += (uint64_t)motion->degree;
  }
  for (int direction = -1; direction <= 1; direction += 2) {
    double hold = carom_network_get_hold(network, part, direction);
    if (isinf(hold))
      continue;
    CaromPolynomial margin = {{0}};
    for (int k = 0; k <= motion->degree; k++)
      margin.terms[k] = -direction * surplus.terms[k];
    margin.terms[0] = fmax(margin.terms[0] + hold, 0) + BREAK_TOLERANCE * size;
    watch(search, &margin, (CaromEnding){CAROM_ENDING_STEP});
  }
}

static void watch_cluster(Search *search, CaromBodySet cluster) {
  double swing = 0;
  for (CaromBodySet rest = cluster; rest; rest &= rest - 1)
    swing += search->motion->swing[carom_set_get_lowest(rest)];
  search->cluster = cluster;
  const uint32_t body = carom_set_get_lowest(cluster);
  const double v = search->bodies->v[body], a = search->motion->network.acceleration[body];
  if (swing > 0)
    carom_network_visit_parts(&search->motion->network, cluster, watch_part, search);
  else if (v * v > 2 * fabs(a) * CAROM_LEAST_RISE * search->setup->balls[body].radius)
    watch_reversal(search, CAROM_GROUND, body);
}

CaromEnding carom_motion_find_ending(const CaromTrackMotion *motion, const CaromBodies *bodies,
                                     const CaromSetup *setup, uint64_t *ops) {
  const CaromNetwork *network = &motion->network;
  Search search = {motion, bodies, setup, {.s = motion->degree == CAROM_QUADRATIC ? INFINITY : 1}};
  for (const CaromLink *link = network->links; link < network->links + network->n_links; link++)
    if (link->slip != 0 && link->kind != CAROM_LINK_CONTACT)
      watch_velocity(&search, link->a, link->b, link->slip);
  for (uint32_t i = 0; i < setup->n_balls; i++)
    if (carom_set_get_lowest(network->cluster[i]) == i)
      watch_cluster(&search, network->cluster[i]);
  watch_gaps(&search);
  for (uint32_t i = 0; i < setup->n_pairs; i++)
    watch_pair(&search, i);
  *ops += search.ops;
  double seconds = search.first.s * motion->step + bodies->time_left_over;
  search.first.time = search.first.kind == CAROM_ENDING_RELEASE
                          ? setup->pairs[search.first.pair].release_time
                          : bodies->time + fmax(seconds, 0);
  return search.first;
}
