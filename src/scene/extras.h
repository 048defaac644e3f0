/* The keys of a file that this release does not know, as JSON text, by the place where they stood.
 * Reference-counted, and changed only while a file is read. NULL holds none. */
#pragma once

#include "scene/scene.h"

CaromExtras *carom_extras_new(void);
CaromExtras *carom_extras_ref(CaromExtras *extras);
void carom_extras_unref(CaromExtras *extras);
bool carom_extras_equal(const CaromExtras *a, const CaromExtras *b);

/* `object` is a JSON object of the unknown members at `place`. */
void carom_extras_set(CaromExtras *extras, const char *place, const char *object);

/* NULL if there are none. */
const char *carom_extras_get(const CaromExtras *extras, const char *place);
