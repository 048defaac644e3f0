#include "physics/methods/group.h"

#define MIN_SWEEPS 8

CaromGroup *carom_group_new(const CaromImpact *impact) {
  CaromGroup *group = g_new0(CaromGroup, 1);
  group->impact = impact;
  group->normals = g_new(CaromVec2, impact->n_contacts);
  group->impulses = g_new0(double, impact->n_contacts);
  group->pushes = g_new0(double, impact->n_contacts);
  group->velocities = g_new(CaromVec2, impact->n_parties);
  group->changes = g_new0(CaromVec2, impact->n_parties);
  for (uint32_t i = 0; i < impact->n_contacts; i++)
    group->normals[i] = carom_vec2_unit(impact->contacts[i].offset);
  double fastest = 0;
  for (uint32_t i = 0; i < impact->n_parties; i++) {
    group->velocities[i] = impact->parties[i].before;
    fastest = fmax(fastest, carom_vec2_length(group->velocities[i]));
  }
  /* Below what the engine calls closing, so that it does not ask again; above rounding. */
  group->tolerance = fmax(impact->least_closing / 2, 2e-15 * fastest);
  return group;
}

void carom_group_free(CaromGroup *group) {
  g_free(group->normals);
  g_free(group->impulses);
  g_free(group->pushes);
  g_free(group->velocities);
  g_free(group->changes);
  g_free(group);
}

static double get_closing_of(const CaromGroup *group, const CaromVec2 *velocities, uint32_t index) {
  const CaromContact *contact = &group->impact->contacts[index];
  return carom_vec2_dot(carom_vec2_sub(velocities[contact->first], velocities[contact->second]),
                        group->normals[index]);
}

double carom_group_get_closing(const CaromGroup *group, uint32_t contact) {
  return get_closing_of(group, group->velocities, contact);
}

/* Gives one contact the impulse that it needs if the others keep theirs. Returns by how much its
 * closing speed changed. */
static double relax(CaromGroup *group, uint32_t index) {
  const CaromContact *contact = &group->impact->contacts[index];
  double first = 1 / group->impact->parties[contact->first].mass;
  double second = 1 / group->impact->parties[contact->second].mass;
  double closing =
      carom_group_get_closing(group, index) + get_closing_of(group, group->changes, index);
  double step = MAX(closing / (first + second), -group->pushes[index]);
  CaromVec2 *changes = group->changes, normal = group->normals[index];
  group->pushes[index] += step;
  changes[contact->first] = carom_vec2_add_scaled(changes[contact->first], normal, -step * first);
  changes[contact->second] = carom_vec2_add_scaled(changes[contact->second], normal, step * second);
  return fabs(step) * (first + second);
}

static void solve_by_sweeps(CaromGroup *group, const uint32_t *set, uint32_t count) {
  uint32_t sweeps = MAX(CAROM_WORK_PER_STOP / count, MIN_SWEEPS);
  for (uint32_t sweep = 0; sweep < sweeps; sweep++) {
    double largest = 0;
    for (uint32_t i = 0; i < count; i++) {
      double change = relax(group, set[sweep % 2 ? count - 1 - i : i]);
      largest = MAX(largest, change);
    }
    group->work += count;
    if (largest <= group->tolerance)
      break;
  }
}

static void solve(CaromGroup *group, const uint32_t *set, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    group->pushes[set[i]] = 0;
  group->work += count;
  if (count == 1)
    relax(group, set[0]);
  else if (count <= CAROM_MAX_DIRECT_CONTACTS)
    carom_group_solve_directly(group, set, count);
  else
    solve_by_sweeps(group, set, count);
}

static void apply_change(CaromGroup *group, uint32_t party, double factor) {
  group->velocities[party] =
      carom_vec2_add_scaled(group->velocities[party], group->changes[party], factor);
  group->changes[party] = carom_vec2(0, 0);
}

static void apply(CaromGroup *group, const uint32_t *set, uint32_t count, double factor) {
  for (uint32_t i = 0; i < count; i++) {
    group->impulses[set[i]] += factor * group->pushes[set[i]];
    apply_change(group, group->impact->contacts[set[i]].first, factor);
    apply_change(group, group->impact->contacts[set[i]].second, factor);
  }
}

void carom_group_stop(CaromGroup *group, const uint32_t *set, uint32_t count) {
  solve(group, set, count);
  apply(group, set, count, 1);
}

/* The multiple of the changes that leaves the energy as it was: 2, had the sweeps converged. */
static double find_elastic_factor(const CaromGroup *group, const uint32_t *set, uint32_t count) {
  double taken = 0, given = 0;
  for (uint32_t i = 0; i < count; i++) {
    taken += group->pushes[set[i]] * carom_group_get_closing(group, set[i]);
    given -= group->pushes[set[i]] * get_closing_of(group, group->changes, set[i]);
  }
  return given > 0 ? 2 * taken / given : 0;
}

void carom_group_reflect(CaromGroup *group, const uint32_t *set, uint32_t count) {
  solve(group, set, count);
  apply(group, set, count,
        count <= CAROM_MAX_DIRECT_CONTACTS ? 2 : find_elastic_factor(group, set, count));
}

typedef struct {
  uint32_t leader;
  double mass;
} Pool;

static uint32_t find_leader(Pool *pools, uint32_t party) {
  while (pools[party].leader != party)
    party = pools[party].leader = pools[pools[party].leader].leader;
  return party;
}

static bool merge_if_closing(CaromGroup *group, Pool *pools, uint32_t index) {
  uint32_t a = find_leader(pools, group->impact->contacts[index].first);
  uint32_t b = find_leader(pools, group->impact->contacts[index].second);
  CaromVec2 relative = carom_vec2_sub(group->velocities[a], group->velocities[b]);
  if (!(carom_vec2_dot(relative, group->normals[index]) > 2 * group->tolerance))
    return false;
  pools[a].mass += pools[b].mass;
  pools[b].leader = a;
  group->velocities[a] =
      carom_vec2_add_scaled(group->velocities[a], relative, -pools[b].mass / pools[a].mass);
  return true;
}

void carom_group_settle(CaromGroup *group) {
  const CaromImpact *impact = group->impact;
  g_autofree Pool *pools = g_new0(Pool, impact->n_parties);
  for (uint32_t i = 0; i < impact->n_parties; i++)
    pools[i] = (Pool){i, impact->parties[i].mass};
  bool merged = true;
  for (uint32_t pass = 0; merged && pass <= CAROM_WORK_PER_STOP / impact->n_contacts; pass++) {
    merged = false;
    group->work += impact->n_contacts;
    for (uint32_t i = 0; i < impact->n_contacts; i++)
      merged |= merge_if_closing(group, pools, pass % 2 ? impact->n_contacts - 1 - i : i);
  }
  for (uint32_t i = 0; i < impact->n_parties; i++)
    group->velocities[i] = group->velocities[find_leader(pools, i)];
}
