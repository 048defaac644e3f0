#include "timeline/collision/shelf.h"

static void free_collision(void *collision) {
  carom_collision_free(collision);
}

static size_t get_bytes(const CaromCollision *collision) {
  return sizeof *collision + collision->impact.n_parties * sizeof(CaromParty) +
         collision->impact.n_contacts * sizeof(CaromContact);
}

void carom_shelf_init(CaromShelf *shelf, size_t budget) {
  *shelf =
      (CaromShelf){.collisions = g_ptr_array_new_with_free_func(free_collision), .budget = budget};
}

void carom_shelf_clear(CaromShelf *shelf) {
  g_clear_pointer(&shelf->collisions, g_ptr_array_unref);
}

static void add(CaromShelf *shelf, const CaromCollision *collision) {
  g_ptr_array_add(shelf->collisions, carom_collision_dup(collision));
  shelf->bytes += get_bytes(collision);
}

static void drop_oldest(CaromShelf *shelf, guint count) {
  for (guint i = 0; i < count; i++)
    shelf->bytes -= get_bytes(shelf->collisions->pdata[i]);
  g_ptr_array_remove_range(shelf->collisions, 0, count);
}

void carom_shelf_keep_early(CaromShelf *shelf, const CaromCollision *collision) {
  if (collision->index == shelf->collisions->len &&
      shelf->bytes + get_bytes(collision) <= shelf->budget)
    add(shelf, collision);
}

void carom_shelf_keep_recent(CaromShelf *shelf, const CaromCollision *collision) {
  if (!carom_shelf_get(shelf, collision->index - 1) || carom_shelf_get(shelf, collision->index))
    drop_oldest(shelf, shelf->collisions->len);
  while (shelf->bytes > shelf->budget)
    drop_oldest(shelf, (shelf->collisions->len + 1) / 2);
  add(shelf, collision);
}

const CaromCollision *carom_shelf_get(const CaromShelf *shelf, uint64_t index) {
  if (shelf->collisions->len == 0)
    return NULL;
  const CaromCollision *first = shelf->collisions->pdata[0];
  bool there = index >= first->index && index - first->index < shelf->collisions->len;
  return there ? shelf->collisions->pdata[index - first->index] : NULL;
}
