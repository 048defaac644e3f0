/* Only arithmetic and square roots are used here, since they round alike on every machine. */
#include "physics/arrangements.h"

#include "base/error.h"
#include "base/random.h"
#include "physics/engines/disc-tree.h"

#include <glib/gi18n.h>

#define HALF_ROOT_THREE 0.8660254037844386
#define CLEARANCE 1.000001 /* gas balls start apart, not touching */
#define TRIES_PER_BALL 20
#define SPARE_TRIES 20000
#define SITES_PER_BALL 4 /* with SPARE_SITES, bounds the search on a crowded table */
#define SPARE_SITES 400000
#define SPACING_HALVINGS 10

typedef struct {
  CaromVec2 origin, extent; /* the rectangle that holds the centres; it has no height on a track */
  double radius;
  uint32_t count;
  CaromRandom random;
  CaromDiscTree *obstacles;
  CaromList *found;
  GArray *places; /* CaromVec2 */
} Packing;

static CaromVec2 *get_place(const Packing *packing, uint32_t index) {
  return &g_array_index(packing->places, CaromVec2, index);
}

static bool avoids_obstacles(const Packing *packing, CaromVec2 place) {
  carom_disc_tree_search(packing->obstacles, (CaromDisc){place, packing->radius}, CLEARANCE, 0,
                         packing->found);
  return packing->found->length == 0;
}

static CaromVec2 random_in_unit_disc(CaromRandom *random) {
  for (;;) {
    double x = carom_random_between(random, -1, 1);
    double y = carom_random_between(random, -1, 1);
    if (x * x + y * y < 1 && x != 0)
      return carom_vec2(x, y);
  }
}

/* The side of a square, or the length of a line, that each ball could have to itself. */
static double roomy_spacing(const Packing *packing) {
  return MAX(sqrt(packing->extent.x * packing->extent.y / packing->count),
             (packing->extent.x + packing->extent.y) / packing->count);
}

/* The places taken so far, by cell. Links count from 1, and a rim of cells stays empty. */
typedef struct {
  uint32_t *heads, *links;
  int64_t columns;
} CellIndex;

static bool avoids_placed(const Packing *packing, const CellIndex *index, int64_t cell,
                          CaromVec2 place) {
  for (int64_t row = cell - index->columns; row <= cell + index->columns; row += index->columns)
    for (int64_t near = row - 1; near <= row + 1; near++)
      for (uint32_t link = index->heads[near]; link; link = index->links[link - 1])
        if (carom_vec2_distance(place, *get_place(packing, link - 1)) <
            2 * CLEARANCE * packing->radius)
          return false;
  return true;
}

/* Random sequential addition, which runs out of room near an area fraction of one half. */
static bool place_at_random(Packing *packing) {
  double side = MAX(2 * CLEARANCE * packing->radius, roomy_spacing(packing));
  int64_t columns = (int64_t)(packing->extent.x / side) + 3;
  int64_t rows = (int64_t)(packing->extent.y / side) + 3;
  g_autofree uint32_t *heads = g_new0(uint32_t, columns * rows);
  g_autofree uint32_t *links = g_new(uint32_t, packing->count);
  const CellIndex index = {heads, links, columns};
  uint64_t tries = (uint64_t)packing->count * TRIES_PER_BALL + SPARE_TRIES;
  for (; tries > 0 && packing->places->len < packing->count; tries--) {
    double x = carom_random_between(&packing->random, 0, 1) * packing->extent.x;
    double y = carom_random_between(&packing->random, 0, 1) * packing->extent.y;
    CaromVec2 place = carom_vec2_add(packing->origin, carom_vec2(x, y));
    int64_t cell = ((int64_t)(y / side) + 1) * columns + (int64_t)(x / side) + 1;
    if (!avoids_placed(packing, &index, cell, place) || !avoids_obstacles(packing, place))
      continue;
    links[packing->places->len] = heads[cell];
    g_array_append_val(packing->places, place);
    heads[cell] = packing->places->len;
  }
  return packing->places->len == packing->count;
}

/* Lists the free sites of a hexagonal or a square lattice, and says whether they are enough. */
static bool lay_lattice(Packing *packing, double spacing, bool hexagonal) {
  double pitch = hexagonal ? spacing * HALF_ROOT_THREE : spacing;
  g_array_set_size(packing->places, 0);
  for (uint32_t row = 0; row * pitch <= packing->extent.y; row++) {
    double indent = hexagonal && row % 2 == 1 ? 0.5 : 0;
    for (uint32_t column = 0; (column + indent) * spacing <= packing->extent.x; column++) {
      CaromVec2 site = {packing->origin.x + (column + indent) * spacing,
                        packing->origin.y + row * pitch};
      if (avoids_obstacles(packing, site))
        g_array_append_val(packing->places, site);
    }
  }
  return packing->places->len >= packing->count;
}

/* Draws the places from the sites, and shifts each by up to `amplitude`. */
static void shake_lattice(Packing *packing, double amplitude) {
  CaromVec2 low = packing->origin, high = carom_vec2_add(low, packing->extent);
  for (uint32_t i = 0; i < packing->count; i++) {
    uint32_t drawn = i + carom_random_below(&packing->random, packing->places->len - i);
    CaromVec2 site = *get_place(packing, drawn);
    CaromVec2 moved = carom_vec2_add_scaled(site, random_in_unit_disc(&packing->random), amplitude);
    moved = carom_vec2(CLAMP(moved.x, low.x, high.x), CLAMP(moved.y, low.y, high.y));
    *get_place(packing, drawn) = *get_place(packing, i);
    *get_place(packing, i) = avoids_obstacles(packing, moved) ? moved : site;
  }
}

/* For dense gases: the loosest lattice that has room, shaken. */
static bool use_lattice(Packing *packing, bool hexagonal) {
  double diameter = 2 * CLEARANCE * packing->radius, roomy = roomy_spacing(packing);
  double most_sites = (double)packing->count * SITES_PER_BALL + SPARE_SITES;
  double tight = MAX(diameter, roomy * sqrt(packing->count / most_sites));
  double loose = MAX(tight, 1.5 * roomy);
  if (!lay_lattice(packing, tight, hexagonal))
    return false;
  for (int i = 0; i < SPACING_HALVINGS; i++) {
    double middle = (tight + loose) / 2;
    if (lay_lattice(packing, middle, hexagonal))
      tight = middle;
    else
      loose = middle;
  }
  lay_lattice(packing, tight, hexagonal);
  shake_lattice(packing, (tight - diameter) / 2);
  return true;
}

static bool find_places(Packing *packing) {
  if (packing->extent.x < 0 || packing->extent.y < 0)
    return false;
  return place_at_random(packing) || use_lattice(packing, true) || use_lattice(packing, false);
}

bool carom_arrange_gas(GArray *balls, const CaromTable *table, const CaromGas *gas,
                       GError **error) {
  if (gas->count == 0)
    return true;
  const CaromBall *present = (const CaromBall *)(void *)balls->data;
  g_autoptr(CaromDiscTree) obstacles = carom_disc_tree_new(balls->len, carom_disc_of_ball, present);
  g_auto(CaromList) found = {0};
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  Packing packing = {.origin = {gas->radius, gas->radius},
                     .extent = {table->width - 2 * gas->radius, table->height - 2 * gas->radius},
                     .radius = gas->radius,
                     .count = gas->count,
                     .random = carom_random_seeded(gas->seed),
                     .obstacles = obstacles,
                     .found = &found,
                     .places = places};
  if (table->track) {
    packing.origin.y = balls->len > 0 ? present[0].position.y : table->height / 2;
    double headroom = MIN(packing.origin.y, table->height - packing.origin.y) - gas->radius;
    packing.extent.y = table->walls ? MIN(0, headroom) : 0;
  }
  if (!find_places(&packing))
    return carom_fail(
        error, CAROM_ERROR_INVALID,
        _("The gas does not fit on the table. Use fewer or smaller balls, or a larger table."));

  for (uint32_t i = 0; i < gas->count; i++) {
    CaromVec2 heading = random_in_unit_disc(&packing.random);
    heading = table->track ? carom_vec2(heading.x < 0 ? -1 : 1, 0) : carom_vec2_unit(heading);
    CaromBall ball = {.position = *get_place(&packing, i),
                      .velocity = carom_vec2_add_scaled(carom_vec2(0, 0), heading, gas->speed),
                      .radius = gas->radius,
                      .mass = gas->mass};
    g_array_append_val(balls, ball);
  }
  return true;
}

/* `along` and `across` are in diameters. */
static void append_copy(GArray *balls, CaromBall ball, CaromVec2 direction, double along,
                        double across) {
  CaromVec2 offset = carom_vec2_add_scaled(carom_vec2_scale(direction, along),
                                           carom_vec2_perpendicular(direction), across);
  ball.position = carom_vec2_add_scaled(ball.position, offset, 2 * ball.radius);
  g_array_append_val(balls, ball);
}

void carom_arrange_row(GArray *balls, const CaromBall *first, CaromVec2 direction, uint32_t count) {
  const CaromBall model = *first; /* it may lie in `balls`, which moves as it grows */
  for (uint32_t i = 0; i < count; i++)
    append_copy(balls, model, direction, i, 0);
}

void carom_arrange_rack(GArray *balls, const CaromBall *apex, CaromVec2 direction, uint32_t rows) {
  const CaromBall model = *apex;
  for (uint32_t row = 0; row < rows; row++)
    for (uint32_t i = 0; i <= row; i++)
      append_copy(balls, model, direction, row * HALF_ROOT_THREE, i - row / 2.0);
}

bool carom_overlaps_visit(const CaromBall *balls, uint32_t n_balls, double reach,
                          CaromPairFunc visit, void *data) {
  g_autoptr(CaromDiscTree) tree = carom_disc_tree_new(n_balls, carom_disc_of_ball, balls);
  g_auto(CaromList) found = {0};
  for (uint32_t i = 0; i < n_balls; i++) {
    carom_disc_tree_search(tree, carom_disc_of_ball(i, balls), reach, i + 1, &found);
    for (uint32_t k = 0; k < found.length; k++)
      if (!visit(i, (uint32_t)found.items[k], data))
        return false;
  }
  return true;
}
