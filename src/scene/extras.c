#include "scene/extras.h"

struct CaromExtras {
  GHashTable *objects;
};

CaromExtras *carom_extras_new(void) {
  CaromExtras *extras = g_atomic_rc_box_new(CaromExtras);
  extras->objects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return extras;
}

CaromExtras *carom_extras_ref(CaromExtras *extras) {
  return extras ? g_atomic_rc_box_acquire(extras) : NULL;
}

static void clear_extras(void *data) {
  g_hash_table_unref(((CaromExtras *)data)->objects);
}

void carom_extras_unref(CaromExtras *extras) {
  if (extras)
    g_atomic_rc_box_release_full(extras, clear_extras);
}

bool carom_extras_equal(const CaromExtras *a, const CaromExtras *b) {
  if (a == b)
    return true;
  if (!a || !b || g_hash_table_size(a->objects) != g_hash_table_size(b->objects))
    return false;
  GHashTableIter iter;
  void *place, *object;
  g_hash_table_iter_init(&iter, a->objects);
  while (g_hash_table_iter_next(&iter, &place, &object))
    if (g_strcmp0(object, carom_extras_get(b, place)) != 0)
      return false;
  return true;
}

void carom_extras_set(CaromExtras *extras, const char *place, const char *object) {
  g_hash_table_insert(extras->objects, g_strdup(place), g_strdup(object));
}

const char *carom_extras_get(const CaromExtras *extras, const char *place) {
  return extras ? g_hash_table_lookup(extras->objects, place) : NULL;
}
