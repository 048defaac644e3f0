/* The value of a field: a number with its dimension, and arithmetic that carries the unit. */
#pragma once

#include "base/expression.h"
#include "base/quantity.h"

typedef enum {
  CAROM_BASE_MASS,
  CAROM_BASE_LENGTH,
  CAROM_BASE_TIME,
  CAROM_BASE_ANGLE,
  CAROM_N_BASES,
} CaromBaseUnit;

typedef struct {
  double number;
  double scale; /* the size of what it came from, beside which rounding noise is 0 */
  double powers[CAROM_N_BASES];
  bool is_impulse; /* is written in N·s, not kg·m/s */
  bool is_given;   /* is a value that was typed into the scene, as it is */
  CaromTypedUnit unit;
  bool is_vector;
  double y;       /* of a vector, whose x is `number` */
  char words[96]; /* instead of a number, unless empty: a cell or an order */
} CaromFieldValue;

CaromFieldValue carom_field_value_new(double number, CaromQuantity quantity, double scale);

/* One of the binary operators. The result replaces `left`. */
bool carom_field_value_combine(CaromFieldValue *left, CaromNodeKind operation,
                               const CaromFieldValue *right, GError **error);

/* abs, sqrt, sin, cos, min, max or vector, on as many `arguments` as `call` has. */
bool carom_field_value_call(const CaromNode *call, const CaromFieldValue *arguments,
                            CaromFieldValue *result, GError **error);

/* With its unit after an unbreakable space, and "≈" before it if it is rounded. */
char *carom_field_value_format(const CaromFieldValue *value, int digits);
