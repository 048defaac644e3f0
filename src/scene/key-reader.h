/* Reads JSON objects into structs by their tables of keys. */
#pragma once

#include "scene/json-reader.h"
#include "scene/key-table.h"

typedef struct CaromKeyReader {
  GPtrArray *warnings;         /* borrowed */
  GHashTable *warned;          /* the paths of unknown keys, so that each is named once */
  const CaromFileKey *top;     /* the scene's keys, among which a misplaced one is looked for */
  bool lenient;                /* a bad value is a warning, and keeps its default */
  const CaromFileKey *foreign; /* keys that are kept without a warning, or NULL */
} CaromKeyReader;

/* Whether the value of the top-level key `name` is a list. */
bool carom_json_check_list(json_t *value, const char *name, GError **error);

/* Sets the members of `base` that `object` gives. `*extras` becomes a new object of the unknown
 * keys, nested as they were, or stays NULL if there are none. */
bool carom_keys_read(CaromKeyReader *reader, const CaromFileKey *keys, json_t *object, void *base,
                     const CaromPlace *place, json_t **extras, GError **error);

/* Reads one key that is no object, list or text. */
bool carom_key_read(const CaromFileKey *key, json_t *value, void *base, const CaromPlace *place,
                    GError **error);

/* A member, by its key in any letter case. */
json_t *carom_json_find(json_t *object, const char *name);
