/* The fields of a text, such as {m1} or {Ek - Ek'}: where they stand and what they name, without
 * working anything out (see timeline/texts/evaluator.h). Braces that name nothing of the lab are
 * plain text. Places are offsets in bytes. docs/texts.md has the syntax. */
#pragma once

#include "base/expression.h"
#include "base/quantity.h"
#include "scene/scene.h"

typedef enum {
  /* Of a ball; those from CAROM_VALUE_P on are totals when no ball is named. */
  CAROM_VALUE_MASS,
  CAROM_VALUE_RADIUS,
  CAROM_VALUE_SPRING,
  CAROM_VALUE_X,
  CAROM_VALUE_Y,
  CAROM_VALUE_VX,
  CAROM_VALUE_VY,
  CAROM_VALUE_V,
  CAROM_VALUE_ANGLE,
  CAROM_VALUE_P,
  CAROM_VALUE_PX,
  CAROM_VALUE_PY,
  CAROM_VALUE_ENERGY,

  /* Of a collision scene */
  CAROM_VALUE_RESTITUTION,
  CAROM_VALUE_WALL_RESTITUTION,
  CAROM_VALUE_FRICTION,
  CAROM_VALUE_GRAVITY,
  CAROM_VALUE_BALLS,
  CAROM_VALUE_FRAME_RATE,
  CAROM_VALUE_FRAME_TIME,
  CAROM_VALUE_FRAME_CONTACT,
  CAROM_VALUE_TIME,
  CAROM_VALUE_IMPULSE,
  CAROM_VALUE_COLLISIONS,

  /* Since version 3 of the format. Of a ball... */
  CAROM_VALUE_FORCE,
  CAROM_VALUE_BALL_FRICTION,
  CAROM_VALUE_BODY_LENGTH,
  CAROM_VALUE_HEIGHT,
  CAROM_VALUE_DISPLACEMENT,
  CAROM_VALUE_ACCELERATION,
  CAROM_VALUE_NET_FORCE,

  /* ...of a pair... */
  CAROM_VALUE_STIFFNESS,
  CAROM_VALUE_SPRING_LENGTH,
  CAROM_VALUE_RESISTANCE,
  CAROM_VALUE_PAIR_FRICTION,
  CAROM_VALUE_PAIR_RESTITUTION,
  CAROM_VALUE_RELEASE_SPEED,
  CAROM_VALUE_RELEASE_TIME,
  CAROM_VALUE_COMPRESSION,
  CAROM_VALUE_SPRING_FORCE,
  CAROM_VALUE_SLID,
  CAROM_VALUE_HEAT,

  /* ...and of the scene. */
  CAROM_VALUE_SLOPE,
  CAROM_VALUE_CONTACT_TIME,
  CAROM_VALUE_ELASTIC_ENERGY,
  CAROM_VALUE_GRAVITY_ENERGY,
  CAROM_VALUE_COMMON_VELOCITY,
  CAROM_VALUE_MEAN_FORCE,
  CAROM_VALUE_PEAK_FORCE,
  CAROM_VALUE_CONTACT_FORCE,

  /* Of a maze; those from CAROM_VALUE_MOVES on come from its search. */
  CAROM_VALUE_ROWS,
  CAROM_VALUE_COLUMNS,
  CAROM_VALUE_CELLS,
  CAROM_VALUE_START,
  CAROM_VALUE_GOAL,
  CAROM_VALUE_ORDER,
  CAROM_VALUE_SHORTEST,
  CAROM_VALUE_CHEAPEST,
  CAROM_VALUE_MOVES,
  CAROM_VALUE_COST,
  CAROM_VALUE_ENTERED,
  CAROM_VALUE_BACKTRACKS,
  CAROM_VALUE_CALLS,
  CAROM_VALUE_STEPS,
  CAROM_VALUE_PEAK,
  CAROM_VALUE_PATHS,
  CAROM_VALUE_SHORTEST_PATHS,
  CAROM_VALUE_REGIONS,
  CAROM_VALUE_LARGEST_REGION,
  CAROM_VALUE_LAST_CELL,
  CAROM_VALUE_DEAD_END,
  CAROM_VALUE_FORK,
  CAROM_N_VALUES,
} CaromValueId;

typedef struct {
  CaromValueId id;
  bool of_ball;
  uint32_t ball; /* from 0; it may be past the last one */
  uint32_t pair; /* from 0, among the pairs that have such a value */
} CaromValueName;

static inline bool carom_value_is_of_pair(CaromValueId id) {
  return id >= CAROM_VALUE_STIFFNESS && id <= CAROM_VALUE_HEAT;
}

/* The index of the pair with that number among those that have the value; −1 if there is none. */
int carom_value_find_pair(CaromValueId id, const CaromBalls *balls, uint32_t number);

/* False if the lab has no value of this name. */
bool carom_value_name_find(CaromSceneKind kind, const char *word, CaromValueName *name);

/* As it is typed, without a ball's number: "vx". */
const char *carom_value_get_symbol(CaromValueId id);

/* Translated: "Velocity". */
const char *carom_value_get_title(CaromValueId id);
CaromQuantity carom_value_get_quantity(CaromValueId id);

typedef struct {
  size_t start, end; /* with its braces */
  char *source;      /* between them */
  bool escaped;      /* a backslash stands before `start`: drop that, and keep the rest as typed */
} CaromField;

/* CaromFields, in their order. */
GArray *carom_fields_find(CaromSceneKind kind, const char *text);
bool carom_text_has_fields(CaromSceneKind kind, const char *text);

/* A text that shows as `text` does now, however many of its braces look like fields. */
char *carom_text_dup_escaped(CaromSceneKind kind, const char *text);

/* A text that shows as `text` did in version 2 of the format, which had fewer names. */
char *carom_text_dup_from_version_2(CaromSceneKind kind, const char *text);

/* A value at t = 0 that a field shows as it is, or by its size, or as part of a vector. */
typedef struct {
  CaromValueName name;
  uint32_t panel;
} CaromShownValue;

/* CaromShownValues: {m1} and {abs(v2)} show one, {m1 + m2} and {v1'} none. */
GArray *carom_text_list_shown(CaromSceneKind kind, const char *text);

/* A number that was typed outside any field. "Ball 2" and the 1 of "v1" are none. */
typedef struct {
  size_t start, end; /* with its sign, and its unit if it has one */
  bool has_unit;
} CaromTypedNumber;

/* CaromTypedNumbers, in their order. */
GArray *carom_text_find_numbers(CaromSceneKind kind, const char *text);
bool carom_text_has_numbers(CaromSceneKind kind, const char *text);

/* False unless the number has a unit of this quantity, or has none and needs none. */
bool carom_typed_number_read(const char *text, CaromTypedNumber number, CaromQuantity quantity,
                             double *value);
