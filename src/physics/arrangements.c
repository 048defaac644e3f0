/* Only arithmetic and square roots are used here, since they round alike on every machine. */
#include "physics/arrangements.h"

#include "base/error.h"
#include "base/random.h"
#include "physics/disc-tree.h"

#include <glib/gi18n.h>

#define HALF_ROOT_THREE 0.8660254037844386
#define CLEARANCE 1.000001 /* gas balls start apart, not touching */
#define DARTS_PER_BALL 20
#define SPARE_DARTS 20000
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
} Filling;

static CaromVec2 *get_place(const Filling *filling, uint32_t index) {
  return &g_array_index(filling->places, CaromVec2, index);
}

static bool avoids_obstacles(const Filling *filling, CaromVec2 place) {
  carom_disc_tree_search(filling->obstacles, (CaromDisc){place, filling->radius}, CLEARANCE, 0,
                         filling->found);
  return filling->found->length == 0;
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
static double roomy_spacing(const Filling *filling) {
  return MAX(sqrt(filling->extent.x * filling->extent.y / filling->count),
             (filling->extent.x + filling->extent.y) / filling->count);
}

/* The places taken so far, by cell. Links count from 1, and a rim of cells stays empty. */
typedef struct {
  uint32_t *heads, *links;
  int64_t columns;
} Dartboard;

static bool avoids_darts(const Filling *filling, const Dartboard *board, int64_t cell,
                         CaromVec2 place) {
  for (int64_t row = cell - board->columns; row <= cell + board->columns; row += board->columns)
    for (int64_t near = row - 1; near <= row + 1; near++)
      for (uint32_t link = board->heads[near]; link; link = board->links[link - 1])
        if (carom_vec2_distance(place, *get_place(filling, link - 1)) <
            2 * CLEARANCE * filling->radius)
          return false;
  return true;
}

/* Truly random places; they run out near an area fraction of one half. */
static bool throw_darts(Filling *filling) {
  double side = MAX(2 * CLEARANCE * filling->radius, roomy_spacing(filling));
  int64_t columns = (int64_t)(filling->extent.x / side) + 3;
  int64_t rows = (int64_t)(filling->extent.y / side) + 3;
  g_autofree uint32_t *heads = g_new0(uint32_t, columns * rows);
  g_autofree uint32_t *links = g_new(uint32_t, filling->count);
  const Dartboard board = {heads, links, columns};
  uint64_t darts = (uint64_t)filling->count * DARTS_PER_BALL + SPARE_DARTS;
  for (; darts > 0 && filling->places->len < filling->count; darts--) {
    double x = carom_random_between(&filling->random, 0, 1) * filling->extent.x;
    double y = carom_random_between(&filling->random, 0, 1) * filling->extent.y;
    CaromVec2 place = carom_vec2_add(filling->origin, carom_vec2(x, y));
    int64_t cell = ((int64_t)(y / side) + 1) * columns + (int64_t)(x / side) + 1;
    if (!avoids_darts(filling, &board, cell, place) || !avoids_obstacles(filling, place))
      continue;
    links[filling->places->len] = heads[cell];
    g_array_append_val(filling->places, place);
    heads[cell] = filling->places->len;
  }
  return filling->places->len == filling->count;
}

/* Lists the free sites of a hexagonal or a square lattice, and says whether they are enough. */
static bool lay_lattice(Filling *filling, double spacing, bool hexagonal) {
  double pitch = hexagonal ? spacing * HALF_ROOT_THREE : spacing;
  g_array_set_size(filling->places, 0);
  for (uint32_t row = 0; row * pitch <= filling->extent.y; row++) {
    double indent = hexagonal && row % 2 == 1 ? 0.5 : 0;
    for (uint32_t column = 0; (column + indent) * spacing <= filling->extent.x; column++) {
      CaromVec2 site = {filling->origin.x + (column + indent) * spacing,
                        filling->origin.y + row * pitch};
      if (avoids_obstacles(filling, site))
        g_array_append_val(filling->places, site);
    }
  }
  return filling->places->len >= filling->count;
}

/* Draws the places from the sites, and shifts each by up to `play`. */
static void shake_lattice(Filling *filling, double play) {
  CaromVec2 low = filling->origin, high = carom_vec2_add(low, filling->extent);
  for (uint32_t i = 0; i < filling->count; i++) {
    uint32_t drawn = i + carom_random_below(&filling->random, filling->places->len - i);
    CaromVec2 site = *get_place(filling, drawn);
    CaromVec2 moved = carom_vec2_add_scaled(site, random_in_unit_disc(&filling->random), play);
    moved = carom_vec2(CLAMP(moved.x, low.x, high.x), CLAMP(moved.y, low.y, high.y));
    *get_place(filling, drawn) = *get_place(filling, i);
    *get_place(filling, i) = avoids_obstacles(filling, moved) ? moved : site;
  }
}

/* For dense gases: the loosest lattice that has room, shaken. */
static bool use_lattice(Filling *filling, bool hexagonal) {
  double diameter = 2 * CLEARANCE * filling->radius, roomy = roomy_spacing(filling);
  double most_sites = (double)filling->count * SITES_PER_BALL + SPARE_SITES;
  double tight = MAX(diameter, roomy * sqrt(filling->count / most_sites));
  double loose = MAX(tight, 1.5 * roomy);
  if (!lay_lattice(filling, tight, hexagonal))
    return false;
  for (int i = 0; i < SPACING_HALVINGS; i++) {
    double middle = (tight + loose) / 2;
    if (lay_lattice(filling, middle, hexagonal))
      tight = middle;
    else
      loose = middle;
  }
  lay_lattice(filling, tight, hexagonal);
  shake_lattice(filling, (tight - diameter) / 2);
  return true;
}

static bool find_places(Filling *filling) {
  if (filling->extent.x < 0 || filling->extent.y < 0)
    return false;
  return throw_darts(filling) || use_lattice(filling, true) || use_lattice(filling, false);
}

bool carom_arrange_gas(GArray *balls, const CaromTable *table, const CaromGas *gas,
                       GError **error) {
  if (gas->count == 0)
    return true;
  const CaromBall *present = (const CaromBall *)(void *)balls->data;
  g_autoptr(CaromDiscTree) obstacles = carom_disc_tree_new(balls->len, carom_disc_of_ball, present);
  g_auto(CaromList) found = {0};
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(CaromVec2));
  Filling filling = {.origin = {gas->radius, gas->radius},
                     .extent = {table->width - 2 * gas->radius, table->height - 2 * gas->radius},
                     .radius = gas->radius,
                     .count = gas->count,
                     .random = carom_random_seeded(gas->seed),
                     .obstacles = obstacles,
                     .found = &found,
                     .places = places};
  if (table->track) {
    filling.origin.y = balls->len > 0 ? present[0].position.y : table->height / 2;
    double headroom = MIN(filling.origin.y, table->height - filling.origin.y) - gas->radius;
    filling.extent.y = table->walls ? MIN(0, headroom) : 0;
  }
  if (!find_places(&filling))
    return carom_fail(
        error, CAROM_ERROR_INVALID,
        _("The gas does not fit on the table. Use fewer or smaller balls, or a larger table."));

  for (uint32_t i = 0; i < gas->count; i++) {
    CaromVec2 heading = random_in_unit_disc(&filling.random);
    heading = table->track ? carom_vec2(heading.x < 0 ? -1 : 1, 0) : carom_vec2_unit(heading);
    CaromBall ball = {.position = *get_place(&filling, i),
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
