/* Values with units, as people read and type them. Values are SI; angles are in degrees. */
#pragma once

#include "base/vec2.h"

#include <glib.h>
#include <stdbool.h>

typedef enum {
  CAROM_QUANTITY_NUMBER,  /* no unit; a typed "80%" is 0.8 */
  CAROM_QUANTITY_COUNT,   /* a whole number */
  CAROM_QUANTITY_PERCENT, /* 0 to 100 */
  CAROM_QUANTITY_LENGTH,
  CAROM_QUANTITY_TIME,
  CAROM_QUANTITY_SPEED,
  CAROM_QUANTITY_ACCELERATION,
  CAROM_QUANTITY_MASS,
  CAROM_QUANTITY_ANGLE,
  CAROM_QUANTITY_MOMENTUM,
  CAROM_QUANTITY_IMPULSE,
  CAROM_QUANTITY_ENERGY,
  CAROM_QUANTITY_FORCE,
  CAROM_QUANTITY_STIFFNESS,
} CaromQuantity;

/* The unit in which a mass or a speed was typed, so that texts can give it back that way. */
typedef enum {
  CAROM_UNIT_SI,
  CAROM_UNIT_EVERYDAY, /* g, or km/h */
  CAROM_UNIT_ATOMIC,   /* u */
} CaromTypedUnit;

#define CAROM_ATOMIC_MASS_UNIT 1.66053906892e-27 /* kg */

typedef struct {
  char text[128];
} CaromQuantityText;

/* "kg·m/s"; "" where there is none. Unit symbols are the same in every language. */
const char *carom_quantity_unit(CaromQuantity quantity);

/* "2.00 m/s", "−90.0°" */
CaromQuantityText carom_quantity_format(double value, CaromQuantity quantity, int digits);

/* For prose: "2 m/s", "≈0.667 m/s", with a space that does not break. */
CaromQuantityText carom_quantity_format_brief(double value, CaromQuantity quantity, int digits);

/* "(2.00, −1.00) kg·m/s" */
CaromQuantityText carom_quantity_format_vector(CaromVec2 value, CaromQuantity quantity, int digits);

/* Reads what a person typed: a decimal comma, full-width digits, 1/3, 1.8e4, 1.8×10⁴, and a unit
 * such as "675 g" or "60 km/h". The result is finite. */
bool carom_quantity_parse(const char *typed, CaromQuantity quantity, double *value, GError **error);
bool carom_quantity_parse_with_unit(const char *typed, CaromQuantity quantity, double *value,
                                    CaromTypedUnit *kept, GError **error);

/* Typed UTF-8 with ASCII in place of full-width forms and dashes, and "^" before a raised power. */
char *carom_dup_plain_spelling(const char *typed);

/* Refuses a value outside [min, max], naming the range. */
bool carom_quantity_check_range(double value, CaromQuantity quantity, double min, double max,
                                GError **error);
