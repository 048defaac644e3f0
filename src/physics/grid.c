#include "physics/grid.h"

#include "physics/forecast.h"

/* Cells are this much wider than their balls, which become neighbours well before they meet. */
#define MARGIN 1.01
#define SIZE_CLASS_RATIO 3
#define MAX_LAYERS 20 /* enough for radii from 1e-4 to 1e4 */
#define BALLS_PER_CELL 1.0
#define SLOTS_PER_BALL 4
#define SLOT_BALLS 3
#define LEAST_RELATIVE_SPACING 1e-13 /* of the coordinates: finer cells would drown in rounding */

/* The first balls are at hand, to be read without a branch. Any more are chained. */
typedef struct {
  uint32_t count;
  uint32_t balls[SLOT_BALLS];
} Slot;

typedef struct {
  double side;   /* of a cell */
  double radius; /* of the largest ball, with the margin */
  CaromList balls;
  Slot *slots;
  uint64_t mask, stride; /* cell (x, y) is folded into slot (x + y·stride) & mask */
} Layer;

typedef struct {
  int64_t x, y;
  uint32_t layer;
  uint32_t next; /* in the chain, which hangs from the last ball at hand */
} Place;

struct CaromGrid {
  Place *places;
  uint32_t n_balls;
  Layer layers[MAX_LAYERS];
  uint32_t n_layers;
  double spacing, least_spacing;
};

static inline Slot *get_slot(const Layer *layer, int64_t x, int64_t y) {
  return &layer->slots[((uint64_t)x + (uint64_t)y * layer->stride) & layer->mask];
}

static inline void insert(CaromGrid *grid, uint32_t ball) {
  Place *place = &grid->places[ball];
  Slot *slot = get_slot(&grid->layers[place->layer], place->x, place->y);
  place->next = slot->balls[SLOT_BALLS - 1];
  slot->balls[MIN(slot->count, SLOT_BALLS - 1)] = ball;
  slot->count++;
}

static inline void extract(CaromGrid *grid, uint32_t ball) {
  const Place *place = &grid->places[ball];
  Slot *slot = get_slot(&grid->layers[place->layer], place->x, place->y);
  uint32_t *balls = slot->balls, last = balls[MIN(slot->count, SLOT_BALLS) - 1];
  if (G_LIKELY(slot->count-- <= SLOT_BALLS)) {
    balls[(balls[0] != ball) + ((balls[0] != ball) & (balls[1] != ball))] = last;
    return;
  }
  uint32_t *link = &balls[SLOT_BALLS - 1];
  if (balls[0] == ball || balls[1] == ball) {
    balls[balls[0] != ball] = last;
    ball = last;
  }
  while (*link != ball)
    link = &grid->places[*link].next;
  *link = grid->places[ball].next;
}

typedef struct {
  CaromVec2 extent;
  double farthest, least_radius;
} Survey;

static Survey survey(const CaromWorld *world) {
  CaromVec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
  double least_radius = INFINITY;
  for (uint32_t i = 0; i < world->setup.n_balls; i++) {
    CaromMotion now = carom_world_project(world, i, world->time);
    low = carom_vec2(MIN(low.x, now.position.x), MIN(low.y, now.position.y));
    high = carom_vec2(MAX(high.x, now.position.x), MAX(high.y, now.position.y));
    least_radius = MIN(least_radius, now.radius);
  }
  return (Survey){carom_vec2_sub(high, low), MAX(MAX(high.x, high.y), -MIN(low.x, low.y)),
                  least_radius};
}

/* Sorts the balls into layers, and leaves out the size classes that have none. */
static void assign_layers(CaromGrid *grid, const CaromWorld *world) {
  Layer classes[MAX_LAYERS] = {0};
  for (uint32_t i = 0; i < grid->n_balls; i++) {
    double radius = MARGIN * world->motions[i].radius, widest = grid->spacing;
    Layer *layer = classes;
    for (; 2 * radius > widest && layer < &classes[MAX_LAYERS - 1]; layer++)
      widest *= SIZE_CLASS_RATIO;
    layer->radius = MAX(layer->radius, radius);
    carom_list_add(&layer->balls, i);
  }
  for (int i = 0; i < MAX_LAYERS; i++)
    if (classes[i].balls.length > 0)
      grid->layers[grid->n_layers++] = classes[i];
}

static void fill_layer(CaromGrid *grid, const CaromWorld *world, uint32_t index, CaromVec2 extent) {
  Layer *layer = &grid->layers[index];
  layer->side = MAX(grid->spacing, 2 * layer->radius);
  uint64_t n_slots =
      (uint64_t)1 << g_bit_storage((gulong)layer->balls.length * SLOTS_PER_BALL + 32);
  layer->slots = g_new0(Slot, n_slots);
  layer->mask = n_slots - 1;
  /* Rows lie end to end if they fit, and are scattered by the golden ratio if not. A stride that is
   * twice an odd number keeps columns and diagonals from folding onto a few slots. */
  double columns = extent.x / layer->side + 3, rows = extent.y / layer->side + 3;
  double stride = columns * rows <= (double)n_slots ? columns : 0.381966 * (double)n_slots;
  layer->stride = ((uint64_t)stride + 1) / 4 * 4 + 2;
  for (uint32_t i = 0; i < layer->balls.length; i++) {
    uint32_t ball = (uint32_t)layer->balls.items[i];
    CaromVec2 position = carom_world_project(world, ball, world->time).position;
    grid->places[ball] = (Place){.x = (int64_t)floor(position.x / layer->side),
                                 .y = (int64_t)floor(position.y / layer->side),
                                 .layer = index};
    insert(grid, ball);
  }
}

CaromGrid *carom_grid_new(const CaromWorld *world, double spacing) {
  CaromGrid *grid = g_new0(CaromGrid, 1);
  grid->n_balls = world->setup.n_balls;
  grid->places = g_new(Place, grid->n_balls);
  Survey found = survey(world);
  if (spacing == 0) {
    double share = BALLS_PER_CELL / grid->n_balls;
    spacing = MAX(sqrt(found.extent.x * found.extent.y * share),
                  (found.extent.x + found.extent.y) * share);
  }
  grid->least_spacing =
      MAX(2 * (MARGIN * found.least_radius), LEAST_RELATIVE_SPACING * found.farthest);
  grid->spacing = MAX(spacing, grid->least_spacing);
  assign_layers(grid, world);
  for (uint32_t i = 0; i < grid->n_layers; i++)
    fill_layer(grid, world, i, found.extent);
  return grid;
}

void carom_grid_free(CaromGrid *grid) {
  if (!grid)
    return;
  for (uint32_t i = 0; i < grid->n_layers; i++) {
    carom_list_clear(&grid->layers[i].balls);
    g_free(grid->layers[i].slots);
  }
  g_free(grid->places);
  g_free(grid);
}

size_t carom_grid_get_bytes(const CaromGrid *grid) {
  size_t bytes = sizeof *grid + grid->n_balls * sizeof(Place);
  for (const Layer *layer = grid->layers; layer < grid->layers + grid->n_layers; layer++)
    bytes += carom_list_get_bytes(&layer->balls) + (layer->mask + 1) * sizeof(Slot);
  return bytes;
}

double carom_grid_get_spacing(const CaromGrid *grid) {
  return grid->spacing;
}

bool carom_grid_can_be_finer(const CaromGrid *grid) {
  return grid->spacing > 1.5 * grid->least_spacing;
}

static void collect_chain(const CaromGrid *grid, const Slot *slot, CaromList *found) {
  uint32_t ball = slot->balls[SLOT_BALLS - 1];
  for (uint32_t i = SLOT_BALLS; i < slot->count; i++) {
    ball = grid->places[ball].next;
    carom_list_add(found, ball);
  }
}

/* Adds the balls of three cells in a line, from (x, y) by steps of (dx, dy). */
static inline void collect_three(const CaromGrid *grid, const Layer *layer, int64_t x, int64_t y,
                                 int64_t dx, int64_t dy, CaromList *found) {
  const Slot *slots[3] = {get_slot(layer, x, y), get_slot(layer, x + dx, y + dy),
                          get_slot(layer, x + 2 * dx, y + 2 * dy)};
  carom_list_reserve(found, 3 * SLOT_BALLS);
  uint64_t *end = found->items + found->length;
  uint32_t most = 0;
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++) {
    end[0] = slots[i]->balls[0];
    end[1] = slots[i]->balls[1];
    end[2] = slots[i]->balls[2];
    end += MIN(slots[i]->count, SLOT_BALLS);
    most |= slots[i]->count;
  }
  found->length = (uint32_t)(end - found->items);
  for (int i = 0; G_UNLIKELY(most > SLOT_BALLS) && i < 3; i++)
    collect_chain(grid, slots[i], found);
}

/* Adds the balls of another layer that can be reached from anywhere in the ball's cell. */
static void collect_across(const CaromGrid *grid, const Place *place, const Layer *layer,
                           CaromList *found) {
  const Layer *home = &grid->layers[place->layer];
  double reach = home->radius + layer->radius;
  double span = (home->side + 2 * reach) / layer->side + 1;
  if (span * span >= layer->balls.length) {
    for (uint32_t i = 0; i < layer->balls.length; i++)
      carom_list_add(found, layer->balls.items[i]);
    return;
  }
  CaromVec2 corner = {(double)place->x * home->side, (double)place->y * home->side};
  int64_t left = (int64_t)floor((corner.x - reach) / layer->side);
  int64_t bottom = (int64_t)floor((corner.y - reach) / layer->side);
  int64_t right = (int64_t)floor((corner.x + home->side + reach) / layer->side);
  int64_t top = (int64_t)floor((corner.y + home->side + reach) / layer->side);
  for (int64_t y = bottom; y <= top; y++)
    for (int64_t x = left; x <= right; x += 3)
      collect_three(grid, layer, x, y, 1, 0, found);
}

static inline void collect_other_layers(const CaromGrid *grid, const Place *place,
                                        CaromList *found) {
  for (uint32_t i = 0; i < grid->n_layers; i++)
    if (i != place->layer)
      collect_across(grid, place, &grid->layers[i], found);
}

void carom_grid_search(const CaromGrid *grid, uint32_t ball, CaromList *found) {
  const Place *place = &grid->places[ball];
  found->length = 0;
  for (int64_t y = place->y - 1; y <= place->y + 1; y++)
    collect_three(grid, &grid->layers[place->layer], place->x - 1, y, 1, 0, found);
  collect_other_layers(grid, place, found);
}

/* Seconds of coasting to the end of a cell along one axis. */
static inline double time_to_edge(int64_t cell, double side, double position, double velocity) {
  double seconds = ((double)(cell + (velocity > 0)) * side - position) / velocity;
  return velocity != 0 ? seconds : INFINITY;
}

double carom_grid_forecast_exit(const CaromGrid *grid, const CaromWorld *world, uint32_t ball,
                                CaromWall *side) {
  const Place *place = &grid->places[ball];
  const CaromMotion *motion = &world->motions[ball];
  double width = grid->layers[place->layer].side;
  double along_x = time_to_edge(place->x, width, motion->position.x, motion->velocity.x);
  double along_y = time_to_edge(place->y, width, motion->position.y, motion->velocity.y);
  const CaromWall sides[2] = {CAROM_WALL_LEFT + (motion->velocity.x > 0),
                              CAROM_WALL_BOTTOM + (motion->velocity.y > 0)};
  *side = sides[along_y < along_x];
  return carom_forecast_travel(world, motion, MIN(along_x, along_y));
}

void carom_grid_cross(CaromGrid *grid, uint32_t ball, CaromWall side, CaromList *found) {
  Place *place = &grid->places[ball];
  int64_t dx = (side == CAROM_WALL_RIGHT) - (side == CAROM_WALL_LEFT);
  int64_t dy = (side == CAROM_WALL_TOP) - (side == CAROM_WALL_BOTTOM);
  extract(grid, ball);
  place->x += dx;
  place->y += dy;
  insert(grid, ball);
  found->length = 0;
  collect_three(grid, &grid->layers[place->layer], place->x + dx - dy, place->y + dy - dx, dy, dx,
                found);
  collect_other_layers(grid, place, found);
}
