/* Stops a set of contacts by Lawson and Hanson's active set method. The fastest-closing contact
 * joins the active ones, which are solved as equations; any whose impulse would pull leaves again.
 * A redundant contact, as racks have, is already stopped by the others and so never joins. */
#include "physics/methods/group.h"
#include "physics/methods/wide.h"

/* Far below the smallest true pivot, 1e-18 at the greatest mass ratio, and above rounding. */
#define LEAST_PIVOT 1e-27

typedef enum { ROW_IDLE, ROW_ACTIVE, ROW_REDUNDANT } RowState;

typedef struct {
  CaromWide closing; /* before any impulse */
  CaromWide push;
  RowState state;
} Row;

typedef struct {
  CaromGroup *group;
  const uint32_t *set;
  size_t count;
  Row *rows;
  CaromWide *coupling; /* count × count: how a unit impulse at one contact slows another */

  /* The active rows, and their coupling as L·D·Lᵀ with D on the diagonal. */
  size_t *active, n_active;
  CaromWide *factors, *trial;
} System;

static CaromWide dot(CaromVec2 a, CaromVec2 b) {
  return carom_wide_add(carom_wide_scale(carom_wide(a.x), b.x),
                        carom_wide_scale(carom_wide(a.y), b.y));
}

/* The direction in which a contact's impulse moves a party: along its normal, against, or not. */
static int get_side(const CaromContact *contact, uint32_t party) {
  return (contact->second == party) - (contact->first == party);
}

static CaromWide get_coupling(const CaromGroup *group, uint32_t i, uint32_t j) {
  const CaromContact *a = &group->impact->contacts[i], *b = &group->impact->contacts[j];
  const CaromParty *parties = group->impact->parties;
  int first = -get_side(b, a->first), second = get_side(b, a->second);
  if (first == 0 && second == 0)
    return carom_wide(0);
  return carom_wide_mul(
      carom_wide_sum(first / parties[a->first].mass, second / parties[a->second].mass),
      dot(group->normals[i], group->normals[j]));
}

static void fill(System *system) {
  const CaromGroup *group = system->group;
  for (size_t i = 0; i < system->count; i++) {
    const CaromContact *contact = &group->impact->contacts[system->set[i]];
    CaromVec2 normal = group->normals[system->set[i]];
    system->rows[i].closing = carom_wide_sub(dot(group->velocities[contact->first], normal),
                                             dot(group->velocities[contact->second], normal));
    for (size_t j = 0; j < system->count; j++)
      system->coupling[i * system->count + j] = get_coupling(group, system->set[i], system->set[j]);
  }
}

/* total − a·b. Most couplings are zero, and skipping them makes rows and racks quick. */
static CaromWide less_product(CaromWide total, CaromWide a, CaromWide b) {
  return a.high == 0 || b.high == 0 ? total : carom_wide_sub(total, carom_wide_mul(a, b));
}

static bool find_fastest(const System *system, size_t *fastest) {
  double most = system->group->tolerance;
  bool found = false;
  for (size_t i = 0; i < system->count; i++) {
    if (system->rows[i].state != ROW_IDLE)
      continue;
    CaromWide closing = system->rows[i].closing;
    for (size_t j = 0; j < system->count; j++)
      closing =
          less_product(closing, system->coupling[i * system->count + j], system->rows[j].push);
    if (closing.high > most) {
      most = closing.high;
      *fastest = i;
      found = true;
    }
  }
  return found;
}

static void activate(System *system, size_t row) {
  size_t n = system->count, last = system->n_active;
  CaromWide *factors = system->factors, *scaled = system->trial;
  CaromWide own = system->coupling[row * n + row], pivot = own;
  for (size_t j = 0; j < last; j++) {
    scaled[j] = system->coupling[row * n + system->active[j]];
    for (size_t k = 0; k < j; k++)
      scaled[j] = less_product(scaled[j], scaled[k], factors[j * n + k]);
    factors[last * n + j] = carom_wide_div(scaled[j], factors[j * n + j]);
    pivot = less_product(pivot, scaled[j], factors[last * n + j]);
  }
  system->group->work += 1 + last * last / 8;
  if (!(pivot.high > LEAST_PIVOT * own.high)) {
    system->rows[row].state = ROW_REDUNDANT;
    system->rows[row].push = carom_wide(0);
    return;
  }
  factors[last * n + last] = pivot;
  system->rows[row].state = ROW_ACTIVE;
  system->active[system->n_active++] = row;
}

/* Sets `trial` to the impulses that stop exactly the active rows. */
static void solve_active(System *system) {
  size_t n = system->count;
  CaromWide *trial = system->trial;
  for (size_t i = 0; i < system->n_active; i++) {
    trial[i] = system->rows[system->active[i]].closing;
    for (size_t k = 0; k < i; k++)
      trial[i] = less_product(trial[i], system->factors[i * n + k], trial[k]);
  }
  for (size_t i = system->n_active; i-- > 0;) {
    trial[i] = carom_wide_div(trial[i], system->factors[i * n + i]);
    for (size_t k = i + 1; k < system->n_active; k++)
      trial[i] = less_product(trial[i], system->factors[k * n + i], trial[k]);
  }
}

static void deactivate(System *system, size_t place) {
  size_t end = system->n_active;
  system->rows[system->active[place]].state = ROW_IDLE;
  system->rows[system->active[place]].push = carom_wide(0);
  system->n_active = place;
  for (size_t i = place + 1; i < end; i++)
    activate(system, system->active[i]);
}

/* Moves the impulses toward `trial` until one would pull, which leaves. True if none did. */
static bool approach_trial(System *system) {
  CaromWide share = carom_wide(1);
  size_t leaving = system->n_active;
  for (size_t i = 0; i < system->n_active; i++) {
    CaromWide push = system->rows[system->active[i]].push;
    if (system->trial[i].high >= 0)
      continue;
    CaromWide reach = carom_wide_div(push, carom_wide_sub(push, system->trial[i]));
    if (carom_wide_sub(reach, share).high <= 0) {
      share = reach;
      leaving = i;
    }
  }
  for (size_t i = 0; i < system->n_active; i++) {
    CaromWide *push = &system->rows[system->active[i]].push;
    *push = less_product(*push, share, carom_wide_sub(*push, system->trial[i]));
  }
  if (leaving == system->n_active)
    return true;
  deactivate(system, leaving);
  return false;
}

/* Summed in full width: a light ball between heavy ones gets two huge impulses that nearly cancel.
 */
static void set_change(const System *system, uint32_t party) {
  CaromGroup *group = system->group;
  CaromWide x = carom_wide(0), y = carom_wide(0);
  for (size_t i = 0; i < system->count; i++) {
    double side = get_side(&group->impact->contacts[system->set[i]], party);
    CaromVec2 against = carom_vec2_scale(group->normals[system->set[i]], -side);
    x = less_product(x, system->rows[i].push, carom_wide(against.x));
    y = less_product(y, system->rows[i].push, carom_wide(against.y));
  }
  group->changes[party] =
      carom_vec2_scale(carom_vec2(x.high, y.high), 1 / group->impact->parties[party].mass);
}

void carom_group_solve_directly(CaromGroup *group, const uint32_t *set, uint32_t count) {
  size_t n = count;
  g_autofree Row *rows = g_new0(Row, n);
  g_autofree size_t *active = g_new0(size_t, n);
  g_autofree CaromWide *numbers = g_new0(CaromWide, 2 * n * n + n);
  System system = {.group = group,
                   .set = set,
                   .count = n,
                   .rows = rows,
                   .active = active,
                   .coupling = numbers,
                   .factors = numbers + n * n,
                   .trial = numbers + 2 * n * n};
  fill(&system);
  size_t row = 0;
  uint64_t max_work = group->work + CAROM_WORK_PER_STOP;
  for (size_t round = 0; round < 8 * n && group->work < max_work && find_fastest(&system, &row);
       round++) {
    activate(&system, row);
    do
      solve_active(&system);
    while (!approach_trial(&system));
    group->work += 8 + n * n / 8;
  }
  for (size_t i = 0; i < n; i++) {
    group->pushes[set[i]] = fmax(rows[i].push.high, 0);
    set_change(&system, group->impact->contacts[set[i]].first);
    set_change(&system, group->impact->contacts[set[i]].second);
  }
}
