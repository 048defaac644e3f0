#include "small-steps.h"

#include <glib.h>

#define N CAROM_MAX_TRACK_BODIES
#define GROUND N
#define MOST_SWEEPS 300

/* Two bodies that exchange an impulse between two limits, so as to have the same velocity. */
typedef struct {
  uint32_t a, b;
  double low, high, given;
} Tie;

typedef struct {
  const CaromSetup *setup;
  double step, x[N + 1], v[N + 1], inverse_mass[N + 1];
  bool joined[N][N], passes[N][N], left_of[N][N];
  bool was_on[CAROM_MAX_PAIRS], done[CAROM_MAX_PAIRS];
  Tie ties[200];
  uint32_t n_ties;
} Steps;

static const CaromPairRule *find_rule(const CaromSetup *setup, uint32_t a, uint32_t b) {
  for (const CaromPairRule *rule = setup->pairs; rule < setup->pairs + setup->n_pairs; rule++)
    if (rule->first + rule->second == a + b && (rule->first == a || rule->first == b))
      return rule;
  return NULL;
}

static uint32_t find_body(const Steps *steps, uint32_t ball, bool members[N]) {
  uint32_t count = members[ball] = true;
  for (uint32_t i = 0; i < steps->setup->n_balls; i++)
    if (!members[i] && (steps->joined[ball][i] || steps->joined[i][ball]))
      count += find_body(steps, i, members);
  return count;
}

/* Sets the velocity with which the bodies of `a` and `b` part. False if they are one. */
static bool set_parting(Steps *steps, uint32_t a, uint32_t b, double parting) {
  bool members[2][N] = {{false}};
  double inverse[2] = {0, 0};
  for (int side = 0; side < 2; side++) {
    double mass = 0;
    if ((side ? b : a) != GROUND)
      find_body(steps, side ? b : a, members[side]);
    for (uint32_t i = 0; i < steps->setup->n_balls; i++)
      mass += members[side][i] ? steps->setup->balls[i].mass : 0;
    inverse[side] = mass > 0 ? 1 / mass : 0;
  }
  if (b != GROUND && members[0][b])
    return false;
  double impulse = (parting - (steps->v[b] - steps->v[a])) / (inverse[0] + inverse[1]);
  for (uint32_t i = 0; i < steps->setup->n_balls; i++)
    steps->v[i] += impulse * (members[1][i] * inverse[1] - members[0][i] * inverse[0]);
  return true;
}

static double get_gap(const Steps *steps, uint32_t left, uint32_t right) {
  const CaromBall *balls = steps->setup->balls;
  return (right == GROUND ? steps->setup->table.width : steps->x[right] - balls[right].radius) -
         (left == GROUND ? 0 : steps->x[left] + balls[left].radius);
}

static void tie_if_touching(Steps *steps, uint32_t left, uint32_t right) {
  if (get_gap(steps, left, right) <= 1e-9)
    steps->ties[steps->n_ties++] = (Tie){left, right, 0, INFINITY};
}

static void find_contacts(Steps *steps) {
  const CaromSetup *setup = steps->setup;
  steps->n_ties = 0;
  for (uint32_t i = 0; setup->table.walls && i < setup->n_balls; i++) {
    if (setup->table.end_walls != CAROM_END_WALLS_RIGHT)
      tie_if_touching(steps, GROUND, i);
    if (setup->table.end_walls != CAROM_END_WALLS_LEFT)
      tie_if_touching(steps, i, GROUND);
  }
  for (uint32_t i = 0; i < setup->n_balls; i++)
    for (uint32_t j = i + 1; j < setup->n_balls; j++)
      if (!steps->passes[i][j])
        tie_if_touching(steps, steps->left_of[i][j] ? i : j, steps->left_of[i][j] ? j : i);
}

/* False if no contact closes faster than `least`. */
static bool collide_once(Steps *steps, double least) {
  const CaromSetup *setup = steps->setup;
  for (const Tie *tie = steps->ties; tie < steps->ties + steps->n_ties; tie++) {
    double closing = steps->v[tie->a] - steps->v[tie->b];
    bool at_wall = tie->a == GROUND || tie->b == GROUND;
    const CaromPairRule *rule = at_wall ? NULL : find_rule(setup, tie->a, tie->b);
    bool sticks = rule && rule->kind == CAROM_PAIR_STICK;
    double e = at_wall                                   ? setup->table.restitution
               : rule && rule->kind == CAROM_PAIR_BOUNCE ? rule->restitution
                                                         : setup->restitution;
    if (closing <= least || !set_parting(steps, tie->a, tie->b, sticks ? 0 : e * closing))
      continue;
    if (sticks)
      steps->joined[tie->a][tie->b] = true;
    return true;
  }
  return false;
}

static void add_friction(Steps *steps, uint32_t a, uint32_t b, double force) {
  steps->ties[steps->n_ties++] = (Tie){a, b, -force * steps->step, force * steps->step};
}

static bool is_on(Steps *steps, uint32_t pair) {
  const CaromPairRule *rule = &steps->setup->pairs[pair];
  bool over = fabs(steps->x[rule->first] - steps->x[rule->second]) <=
              steps->setup->balls[rule->second].radius;
  if (rule->kind != CAROM_PAIR_RIDING)
    return over && rule->kind == CAROM_PAIR_RESISTANCE;
  steps->done[pair] |= steps->was_on[pair] && !over;
  return steps->was_on[pair] = over && !steps->done[pair];
}

static bool is_stuck_to_a_rider(Steps *steps, uint32_t pair) {
  const CaromSetup *setup = steps->setup;
  const CaromPairRule *rule = &setup->pairs[pair];
  if (rule->kind != CAROM_PAIR_STICK || !steps->joined[rule->first][rule->second])
    return false;
  for (uint32_t k = 0; k < setup->n_pairs; k++)
    if (setup->pairs[k].first == rule->second && is_on(steps, k))
      return true;
  return false;
}

/* Each body has at most one to carry it, which has a higher number. */
static void apply_forces(Steps *steps) {
  const CaromSetup *setup = steps->setup;
  const double angle = setup->table.slope * G_PI / 180, pressing = setup->gravity * cos(angle);
  double load[N] = {0};
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    const CaromBall *ball = &setup->balls[i];
    bool carried = false;
    load[i] += ball->mass;
    steps->v[i] += (ball->force / ball->mass - setup->gravity * sin(angle)) * steps->step;
    for (uint32_t k = 0; k < setup->n_pairs; k++) {
      const CaromPairRule *rule = &setup->pairs[k];
      if (rule->first != i || !(is_on(steps, k) || is_stuck_to_a_rider(steps, k)))
        continue;
      carried = true;
      load[rule->second] += load[i];
      if (rule->kind == CAROM_PAIR_STICK)
        continue;
      add_friction(steps, i, rule->second,
                   rule->kind == CAROM_PAIR_RIDING ? rule->mu * load[i] * pressing
                                                   : rule->resistance);
    }
    double mu = ball->own_mu ? ball->mu : setup->drag.strength / setup->gravity;
    if (!carried)
      add_friction(steps, GROUND, i, mu * load[i] * pressing);
    for (uint32_t j = 0; j < setup->n_balls; j++)
      if (steps->joined[i][j])
        steps->ties[steps->n_ties++] = (Tie){i, j, -INFINITY, INFINITY};
  }
  for (const CaromPairRule *rule = setup->pairs; rule < setup->pairs + setup->n_pairs; rule++) {
    uint32_t left = steps->left_of[rule->first][rule->second] ? rule->first : rule->second;
    uint32_t right = rule->first + rule->second - left;
    double compression = rule->length - get_gap(steps, left, right);
    if (rule->kind != CAROM_PAIR_SPRING || (compression < 0 && !rule->attached))
      continue;
    steps->v[left] -= rule->stiffness * compression * steps->step * steps->inverse_mass[left];
    steps->v[right] += rule->stiffness * compression * steps->step * steps->inverse_mass[right];
  }
}

static void obey_ties(Steps *steps) {
  double most = INFINITY;
  for (int sweep = 0; sweep < MOST_SWEEPS && most > 1e-4 * steps->step; sweep++) {
    most = 0;
    for (Tie *tie = steps->ties; tie < steps->ties + steps->n_ties; tie++) {
      double inverse = steps->inverse_mass[tie->a] + steps->inverse_mass[tie->b];
      double wanted = tie->given + (steps->v[tie->a] - steps->v[tie->b]) / inverse;
      double impulse = CLAMP(wanted, tie->low, tie->high) - tie->given;
      tie->given += impulse;
      steps->v[tie->a] -= impulse * steps->inverse_mass[tie->a];
      steps->v[tie->b] += impulse * steps->inverse_mass[tie->b];
      most = MAX(most, fabs(impulse) * inverse);
    }
  }
}

static void release_due(Steps *steps, double time) {
  for (uint32_t k = 0; k < steps->setup->n_pairs; k++) {
    const CaromPairRule *rule = &steps->setup->pairs[k];
    if (rule->kind != CAROM_PAIR_RELEASE || steps->done[k] || rule->release_time > time)
      continue;
    steps->done[k] = true;
    steps->joined[rule->first][rule->second] = false;
    set_parting(steps, rule->first, rule->second,
                steps->left_of[rule->first][rule->second] ? rule->release_speed
                                                          : -rule->release_speed);
  }
}

static void begin(Steps *steps) {
  const CaromSetup *setup = steps->setup;
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    steps->x[i] = setup->balls[i].position.x;
    steps->v[i] = setup->balls[i].velocity.x;
    steps->inverse_mass[i] = 1 / setup->balls[i].mass;
    for (uint32_t j = 0; j < setup->n_balls; j++)
      steps->left_of[i][j] = setup->balls[i].position.x < setup->balls[j].position.x;
  }
  for (const CaromPairRule *rule = setup->pairs; rule < setup->pairs + setup->n_pairs; rule++) {
    steps->joined[rule->first][rule->second] = rule->kind == CAROM_PAIR_RELEASE;
    steps->passes[rule->first][rule->second] =
        rule->kind == CAROM_PAIR_RIDING || rule->kind == CAROM_PAIR_RESISTANCE;
  }
  for (uint32_t via = 0; via < setup->n_balls; via++)
    for (uint32_t i = 0; i < setup->n_balls; i++)
      for (uint32_t j = 0; j < setup->n_balls; j++)
        steps->passes[i][j] |=
            steps->passes[i][via] && steps->passes[via][j] && !find_rule(setup, i, j);
  for (uint32_t k = 0; k < setup->n_pairs; k++) /* from the left, so each sees only riding */
    for (uint32_t j = 0; setup->pairs[k].kind == CAROM_PAIR_STICK && j < setup->n_balls; j++)
      steps->passes[setup->pairs[k].first][j] |= steps->passes[setup->pairs[k].second][j];
}

void small_steps_run(const CaromSetup *setup, double until, double step, double *x, double *v) {
  Steps steps = {setup, step};
  begin(&steps);
  for (long count = 0; count < lround(until / step); count++) {
    release_due(&steps, (double)count * step);
    find_contacts(&steps);
    for (int hits = 0; hits < 1000 && collide_once(&steps, step); hits++)
      continue;
    /* What parts is free in this step. */
    for (Tie *tie = steps.ties; tie < steps.ties + steps.n_ties; tie++)
      if (steps.v[tie->b] - steps.v[tie->a] > step)
        tie->high = 0;
    apply_forces(&steps);
    obey_ties(&steps);
    for (uint32_t i = 0; i < setup->n_balls; i++)
      steps.x[i] += steps.v[i] * step;
  }
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    x[i] = steps.x[i];
    v[i] = steps.v[i];
  }
}
