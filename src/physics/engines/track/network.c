#include "physics/engines/track/network.h"

#include <glib.h>

#define OPS_PER_LINK 1
#define MOST_PATHS 1000

void carom_network_reset(CaromNetwork *network, const CaromSetup *setup) {
  network->n_bodies = setup->n_balls;
  network->n_links = 0;
  network->ops = 0;
  for (uint32_t i = 0; i < setup->n_balls; i++) {
    network->mass[i] = setup->balls[i].mass;
    network->force[i] = network->size[i] = 0;
  }
}

void carom_network_add_force(CaromNetwork *network, uint32_t body, double force) {
  if (body == CAROM_GROUND)
    return;
  network->force[body] += force;
  network->size[body] += fabs(force);
}

static void let_slip(CaromNetwork *network, CaromLink *link, int slip) {
  link->slip = slip;
  link->force = slip > 0 ? link->low : link->high;
  carom_network_add_force(network, link->b, link->force);
  carom_network_add_force(network, link->a, -link->force);
}

void carom_network_add_link(CaromNetwork *network, CaromLink link) {
  g_assert(network->n_links < CAROM_MAX_LINKS);
  CaromLink *added = &network->links[network->n_links++];
  *added = link;
  if (link.slip != 0)
    let_slip(network, added, link.slip);
}

static double sum_over(const double *values, CaromBodySet set) {
  double sum = 0;
  for (; set; set &= set - 1)
    sum += values[carom_set_get_lowest(set)];
  return sum;
}

double carom_network_get_mass(const CaromNetwork *network, CaromBodySet set) {
  return sum_over(network->mass, set);
}

static bool holds_across(const CaromLink *link, CaromBodySet part) {
  return link->slip == 0 && carom_set_has(part, link->a) != carom_set_has(part, link->b);
}

/* How a link round `part` slips if that moves off in `direction`. */
static int get_slip(const CaromLink *link, CaromBodySet part, int direction) {
  return carom_set_has(part, link->b) ? direction : -direction;
}

double carom_network_get_hold(const CaromNetwork *network, CaromBodySet part, int direction) {
  double hold = 0;
  for (uint32_t i = 0; i < network->n_links; i++) {
    const CaromLink *link = &network->links[i];
    if (holds_across(link, part))
      hold += get_slip(link, part, direction) > 0 ? -link->low : link->high;
  }
  return hold;
}

/* Visits `part`, and all that it can grow into by way of `border` with the bodies of `allowed`. */
static void grow_part(const CaromNetwork *network, CaromBodySet part, CaromBodySet border,
                      CaromBodySet allowed, CaromPartFunc visit, void *data) {
  visit(part, data);
  for (border &= allowed; border; border &= allowed) {
    uint32_t body = carom_set_get_lowest(border);
    allowed &= ~(1U << body);
    grow_part(network, part | 1U << body, border | network->neighbours[body], allowed, visit, data);
  }
}

void carom_network_visit_parts(const CaromNetwork *network, CaromBodySet cluster,
                               CaromPartFunc visit, void *data) {
  while (cluster) {
    uint32_t body = carom_set_get_lowest(cluster);
    cluster &= cluster - 1;
    grow_part(network, 1U << body, network->neighbours[body], cluster, visit, data);
  }
}

static void find_neighbours(CaromNetwork *network) {
  for (uint32_t i = 0; i < network->n_bodies; i++)
    network->neighbours[i] = 0;
  for (uint32_t i = 0; i < network->n_links; i++) {
    const CaromLink *link = &network->links[i];
    if (link->slip == 0 && link->a != CAROM_GROUND)
      network->neighbours[link->a] |= 1U << link->b;
    if (link->slip == 0 && link->b != CAROM_GROUND)
      network->neighbours[link->b] |= 1U << link->a;
  }
}

/* With the ground if it is linked to it, but never by way of the ground. */
static CaromBodySet find_connected(const CaromNetwork *network, uint32_t body) {
  CaromBodySet found = 1U << body, searched = 1U << CAROM_GROUND;
  while (found & ~searched) {
    uint32_t next = carom_set_get_lowest(found & ~searched);
    searched |= 1U << next;
    found |= network->neighbours[next];
  }
  return found;
}

/* The search for the part of a cluster that breaks away the fastest. That part is sure to stay
 * whole, and no later split can catch it up. */
typedef struct {
  CaromNetwork *network;
  CaromBodySet whole; /* 0 if the cluster is held, so that it can break away as a whole too */
  double acceleration, acceleration_size;
  CaromBodySet part;
  int direction;
  double lead; /* in acceleration */
} Breakaway;

static void try_part(CaromBodySet part, void *data) {
  Breakaway *best = data;
  CaromNetwork *network = best->network;
  if (part == best->whole)
    return;
  network->ops += 4 + network->n_links * OPS_PER_LINK;
  double mass = sum_over(network->mass, part);
  double surplus = sum_over(network->force, part) - mass * best->acceleration;
  int direction = surplus > 0 ? 1 : -1;
  double excess = fabs(surplus) - carom_network_get_hold(network, part, direction);
  double size = sum_over(network->size, part) + mass * best->acceleration_size;
  if (excess > CAROM_HOLD_TOLERANCE * size && excess / mass > best->lead) {
    best->part = part;
    best->direction = direction;
    best->lead = excess / mass;
  }
}

void carom_network_solve(CaromNetwork *network) {
  network->held = 0;
  find_neighbours(network);
  for (CaromBodySet left = (1U << network->n_bodies) - 1; left;) {
    CaromBodySet connected = find_connected(network, carom_set_get_lowest(left));
    CaromBodySet cluster = connected & ~(1U << CAROM_GROUND);
    Breakaway best = {network};
    if (cluster == connected) {
      double mass = sum_over(network->mass, cluster), force = sum_over(network->force, cluster);
      double size = sum_over(network->size, cluster);
      best = (Breakaway){network, cluster, fabs(force) > 4 * DBL_EPSILON * size ? force / mass : 0,
                         size / mass};
    }
    carom_network_visit_parts(network, cluster, try_part, &best);
    if (best.part) {
      for (CaromLink *link = network->links; link < network->links + network->n_links; link++)
        if (holds_across(link, best.part))
          let_slip(network, link, get_slip(link, best.part, best.direction));
      find_neighbours(network);
      continue;
    }
    left &= ~cluster;
    network->held |= cluster == connected ? 0 : cluster;
    for (CaromBodySet rest = cluster; rest; rest &= rest - 1) {
      network->cluster[carom_set_get_lowest(rest)] = cluster;
      network->acceleration[carom_set_get_lowest(rest)] = best.acceleration;
    }
  }
}

/* Loads are passed on along shortest paths, as in the search for a maximum flow. */

static uint32_t get_other_end(const CaromLink *link, uint32_t body) {
  return link->a == body ? link->b : link->a;
}

/* How much more force in `direction` a link can pass on from `body` to its other end. */
static double get_spare(const CaromLink *link, double force, uint32_t body, double direction) {
  return (link->a == body) == (direction > 0) ? link->high - force : force - link->low;
}

/* The ground, or a body with the opposite surplus; `start` if neither can be reached. */
static uint32_t find_path(const CaromNetwork *network, const double *surplus, const double *forces,
                          uint32_t start, uint32_t *came_by) {
  uint32_t queue[CAROM_GROUND + 1] = {start}, length = 1;
  CaromBodySet seen = 1U << start;
  for (uint32_t next = 0; next < length; next++)
    for (uint32_t i = 0; i < network->n_links; i++) {
      const CaromLink *link = &network->links[i];
      uint32_t body = queue[next], other = get_other_end(link, body);
      if (link->slip != 0 || (link->a != body && link->b != body) || carom_set_has(seen, other) ||
          get_spare(link, forces[i], body, surplus[start]) <= 0)
        continue;
      came_by[other] = i;
      if (other == CAROM_GROUND || (surplus[start] > 0 ? surplus[other] < 0 : surplus[other] > 0))
        return other;
      seen |= 1U << other;
      queue[length++] = other;
    }
  return start;
}

static void pass_on(const CaromNetwork *network, double *surplus, double *forces, uint32_t start) {
  uint32_t came_by[CAROM_GROUND + 1] = {0};
  uint32_t end = find_path(network, surplus, forces, start, came_by);
  double direction = surplus[start] > 0 ? 1 : -1, amount = fabs(surplus[start]);
  if (end == start) { /* what is left is rounding */
    surplus[start] = 0;
    return;
  }
  if (end != CAROM_GROUND)
    amount = fmin(amount, fabs(surplus[end]));
  for (uint32_t body = end; body != start;) {
    uint32_t i = came_by[body];
    body = get_other_end(&network->links[i], body);
    amount = fmin(amount, get_spare(&network->links[i], forces[i], body, direction));
  }
  for (uint32_t body = end; body != start;) {
    uint32_t i = came_by[body];
    forces[i] += network->links[i].b == body ? direction * amount : -direction * amount;
    body = get_other_end(&network->links[i], body);
  }
  surplus[start] -= direction * amount;
  if (end != CAROM_GROUND)
    surplus[end] += direction * amount;
}

void carom_network_share_load(const CaromNetwork *network, double *surplus, double *forces) {
  for (uint32_t i = 0; i < network->n_links; i++)
    forces[i] = network->links[i].slip != 0 ? network->links[i].force : 0;
  for (uint32_t body = 0; body < network->n_bodies; body++)
    for (int paths = 0; surplus[body] != 0 && paths < MOST_PATHS; paths++)
      pass_on(network, surplus, forces, body);
}
