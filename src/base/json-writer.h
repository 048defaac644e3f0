/* Writes JSON as it goes, with numbers in their shortest exact form, which jansson cannot do.
 * `key` names a member inside an object, and is NULL elsewhere. */
#pragma once

#include "base/output.h"
#include "base/vec2.h"

#include <stdint.h>

typedef enum {
  CAROM_JSON_LINES,  /* a line for each member */
  CAROM_JSON_INLINE, /* all on one line */
} CaromJsonLayout;

#define CAROM_JSON_MAX_DEPTH 64

/* Start with {.output = output}. */
typedef struct {
  CaromOutput *output;
  unsigned depth;
  struct {
    char closer;
    CaromJsonLayout layout;
    bool filled;
  } open[CAROM_JSON_MAX_DEPTH];
} CaromJsonWriter;

void carom_json_begin_object(CaromJsonWriter *json, const char *key, CaromJsonLayout layout);
void carom_json_begin_array(CaromJsonWriter *json, const char *key, CaromJsonLayout layout);

/* Closes the innermost object or array; the outermost is followed by a newline. */
void carom_json_end(CaromJsonWriter *json);

void carom_json_number(CaromJsonWriter *json, const char *key, double value);
void carom_json_count(CaromJsonWriter *json, const char *key, uint64_t value);
void carom_json_bool(CaromJsonWriter *json, const char *key, bool value);
void carom_json_string(CaromJsonWriter *json, const char *key, const char *utf8);

/* [x, y] */
void carom_json_vector(CaromJsonWriter *json, const char *key, CaromVec2 value);

/* A value that is JSON already. */
void carom_json_raw(CaromJsonWriter *json, const char *key, const char *encoded);
