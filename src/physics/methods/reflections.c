#include "physics/methods/reflections.h"

#define WORK_PER_CONTACT 200000
#define MAX_WORK 2000000
#define LAST_REFLECTIONS 8
#define LEAST_STIR 1e-6 /* of the energy: with less left, speeding up would magnify rounding */

/* A round looks only at the contacts that the round before disturbed, so that a wave crosses a long
 * row in time that grows in step with its length. */
typedef struct {
  CaromGroup *group;
  uint64_t max_work;
  uint32_t *starts;   /* for each party, and one more: where its contacts begin in `touching` */
  uint32_t *touching; /* contacts, party by party */
  uint32_t *suspects, n_suspects;
  uint32_t *closing, n_closing; /* this round's, one connected set after another */
  bool *suspected, *waiting;    /* for each contact: in `suspects`; closing but in no set yet */
} Wave;

static void list_touching(Wave *wave) {
  const CaromImpact *impact = wave->group->impact;
  for (uint32_t i = 0; i < impact->n_contacts; i++) {
    wave->starts[impact->contacts[i].first]++;
    wave->starts[impact->contacts[i].second]++;
  }
  for (uint32_t party = 0; party < impact->n_parties; party++)
    wave->starts[party + 1] += wave->starts[party];
  for (uint32_t i = 0; i < impact->n_contacts; i++) {
    wave->touching[--wave->starts[impact->contacts[i].first]] = i;
    wave->touching[--wave->starts[impact->contacts[i].second]] = i;
  }
}

/* Appends the neighbours of `contact` whose flag is `wanted` to a list, and flips their flags. */
static void gather(const Wave *wave, uint32_t contact, bool *flags, bool wanted, uint32_t *list,
                   uint32_t *length) {
  const CaromContact *ends = &wave->group->impact->contacts[contact];
  const uint32_t parties[] = {ends->first, ends->second};
  for (size_t end = 0; end < G_N_ELEMENTS(parties); end++)
    for (uint32_t i = wave->starts[parties[end]]; i < wave->starts[parties[end] + 1]; i++) {
      uint32_t neighbour = wave->touching[i];
      wave->group->work++;
      if (flags[neighbour] == wanted) {
        flags[neighbour] = !wanted;
        list[(*length)++] = neighbour;
      }
    }
}

/* Closing contacts that share no ball do not affect each other, so each set is solved apart. */
static void reflect_set_of(Wave *wave, uint32_t contact) {
  uint32_t begin = wave->n_closing;
  wave->waiting[contact] = false;
  wave->closing[wave->n_closing++] = contact;
  for (uint32_t i = begin; i < wave->n_closing; i++)
    gather(wave, wave->closing[i], wave->waiting, true, wave->closing, &wave->n_closing);
  carom_group_reflect(wave->group, wave->closing + begin, wave->n_closing - begin);
}

/* False if nothing was closing. */
static bool run_round(Wave *wave) {
  for (uint32_t i = 0; i < wave->n_suspects; i++) {
    uint32_t contact = wave->suspects[i];
    wave->suspected[contact] = false;
    wave->waiting[contact] =
        carom_group_get_closing(wave->group, contact) > 1.5 * wave->group->tolerance;
  }
  wave->n_closing = 0;
  for (uint32_t i = 0; i < wave->n_suspects && wave->group->work <= wave->max_work; i++)
    if (wave->waiting[wave->suspects[i]])
      reflect_set_of(wave, wave->suspects[i]);
  wave->n_suspects = 0;
  for (uint32_t i = 0; i < wave->n_closing; i++)
    gather(wave, wave->closing[i], wave->suspected, false, wave->suspects, &wave->n_suspects);
  return wave->n_closing > 0;
}

static uint32_t *list_all(const CaromGroup *group) {
  uint32_t *all = g_new(uint32_t, group->impact->n_contacts);
  for (uint32_t i = 0; i < group->impact->n_contacts; i++)
    all[i] = i;
  return all;
}

void carom_group_stop_all(CaromGroup *group) {
  g_autofree uint32_t *all = list_all(group);
  carom_group_stop(group, all, group->impact->n_contacts);
  carom_group_settle(group);
}

/* Twice the kinetic energy as seen from the centre of mass, whose velocity is put in `drift`. */
static double measure_stir(const CaromGroup *group, CaromVec2 *drift) {
  const CaromImpact *impact = group->impact;
  double mass = 0, stir = 0;
  *drift = carom_vec2(0, 0);
  for (uint32_t i = 0; i < impact->n_parties; i++) {
    mass += impact->parties[i].mass;
    *drift = carom_vec2_add_scaled(*drift, carom_vec2_sub(group->velocities[i], *drift),
                                   impact->parties[i].mass / mass);
  }
  for (uint32_t i = 0; i < impact->n_parties; i++) {
    CaromVec2 relative = carom_vec2_sub(group->velocities[i], *drift);
    stir += impact->parties[i].mass * carom_vec2_dot(relative, relative);
  }
  return stir;
}

/* Whatever still rattles is stopped, and its energy given back by speeding up the parting, which
 * changes no momentum and closes no contact. */
static void cut_short(CaromGroup *group) {
  g_autofree uint32_t *all = list_all(group);
  CaromVec2 drift;
  double before = measure_stir(group, &drift);
  for (int i = 0; i < LAST_REFLECTIONS && group->work < MAX_WORK + CAROM_WORK_PER_STOP / 2; i++)
    carom_group_reflect(group, all, group->impact->n_contacts);
  carom_group_stop_all(group);
  double after = measure_stir(group, &drift);
  if (!(after > LEAST_STIR * before))
    return;
  for (uint32_t i = 0; i < group->impact->n_parties; i++)
    group->velocities[i] = carom_vec2_add_scaled(drift, carom_vec2_sub(group->velocities[i], drift),
                                                 sqrt(before / after));
}

uint32_t carom_group_rebound(CaromGroup *group) {
  size_t n = group->impact->n_contacts;
  g_autofree uint32_t *starts = g_new0(uint32_t, group->impact->n_parties + 1);
  g_autofree uint32_t *lists = g_new0(uint32_t, 3 * n);
  g_autofree uint32_t *suspects = list_all(group);
  g_autofree bool *flags = g_new0(bool, 2 * n);
  Wave wave = {.group = group,
               .max_work = MIN((uint64_t)WORK_PER_CONTACT * n, MAX_WORK),
               .starts = starts,
               .touching = lists,
               .closing = lists + 2 * n,
               .suspects = suspects,
               .n_suspects = (uint32_t)n,
               .suspected = flags,
               .waiting = flags + n};
  list_touching(&wave);
  uint32_t rounds = 0;
  while (run_round(&wave)) {
    rounds++;
    if (group->work > wave.max_work) {
      cut_short(group);
      break;
    }
  }
  return rounds;
}
