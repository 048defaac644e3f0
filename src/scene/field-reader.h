/* Reads JSON objects into structs by their tables of fields. */
#pragma once

#include "scene/fields.h"
#include "scene/json-reader.h"

typedef struct {
  GPtrArray *warnings; /* borrowed */
  GHashTable *warned;  /* the paths of unknown keys, so that each is named once */
  bool lenient;        /* a bad value is a warning, and keeps its default */
} CaromFieldReader;

/* Sets the members of `base` that `object` gives. `*extras` becomes a new object of the unknown
 * keys, nested as they were, or stays NULL if there are none. */
bool carom_fields_read(CaromFieldReader *reader, const CaromField *fields, json_t *object,
                       void *base, const CaromPlace *place, json_t **extras, GError **error);

/* Reads one field that is no object, list or text. */
bool carom_field_read(const CaromField *field, json_t *value, void *base, const CaromPlace *place,
                      GError **error);

/* A member, by its key in any letter case. */
json_t *carom_json_find(json_t *object, const char *key);
