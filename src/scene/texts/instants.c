#include "scene/texts/instants.h"

#define HORIZON 1e9 /* seconds */
#define MOST_KEPT 16

CaromInstants carom_instants_begin(const CaromSetup *setup, uint64_t work) {
  return (CaromInstants){carom_engine_new(setup), work,
                         g_ptr_array_new_with_free_func((GDestroyNotify)carom_collision_free)};
}

static void forget(CaromInstants *instants) {
  g_clear_pointer(&instants->first_between_balls, carom_collision_free);
  g_clear_pointer(&instants->first_at_wall, carom_collision_free);
  g_ptr_array_set_size(instants->collisions, 0);
}

void carom_instants_clear(CaromInstants *instants) {
  forget(instants);
  g_ptr_array_unref(instants->collisions);
  carom_engine_free(instants->engine);
}

static void keep(const CaromCollision *collision, void *data) {
  CaromInstants *instants = data;
  CaromCollision **first = collision->wall == CAROM_WALL_NONE ? &instants->first_between_balls
                                                              : &instants->first_at_wall;
  if (!*first)
    *first = carom_collision_dup(collision);
  if (instants->collisions->len < MOST_KEPT)
    g_ptr_array_add(instants->collisions, carom_collision_dup(collision));
}

static bool advance(CaromInstants *instants, double until, uint64_t max_index) {
  uint64_t spent = carom_engine_get_work(instants->engine);
  return spent < instants->work && carom_engine_get_status(instants->engine) == CAROM_RUN_OK &&
         carom_engine_advance(
             instants->engine,
             &(CaromAdvance){until, max_index, instants->work - spent, keep, instants});
}

bool carom_instants_approach(CaromInstants *instants) {
  CaromTotals totals;
  carom_engine_read(instants->engine, NULL, &totals);
  return advance(instants, HORIZON, totals.ball_collisions + totals.wall_collisions) &&
         carom_engine_get_time(instants->engine) < HORIZON;
}

bool carom_instants_pass(CaromInstants *instants) {
  forget(instants);
  return advance(instants, carom_engine_get_time(instants->engine), UINT64_MAX);
}
