/* Writes structs as JSON by their tables of keys, with most defaults left out. */
#pragma once

#include "base/json-writer.h"
#include "scene/key-table.h"

#include <jansson.h>

/* A struct to write, beside one with the default values, and the unknown keys that it had. */
typedef struct {
  const void *base, *defaults;
  json_t *extras; /* may be NULL */
} CaromKeySource;

/* Whether there is anything to write. */
bool carom_keys_any_needed(const CaromFileKey *keys, CaromKeySource source);

/* Into the object that is open. */
void carom_keys_write(CaromJsonWriter *json, const CaromFileKey *keys, CaromKeySource source);

/* As an object on one line. */
void carom_keys_write_object(CaromJsonWriter *json, const char *name, const CaromFileKey *keys,
                             CaromKeySource source);
