/* Numbers of about 32 digits, each the unevaluated sum of two doubles. Masses may differ by 1e18,
 * which a double cannot hold in one sum; and unlike long double, these are alike on every machine.
 */
#pragma once

#include <math.h>

typedef struct {
  double high, low;
} CaromDoubleDouble;

static inline CaromDoubleDouble carom_dd(double value) {
  return (CaromDoubleDouble){value, 0};
}

/* a + b, exactly. */
static inline CaromDoubleDouble carom_dd_sum(double a, double b) {
  double sum = a + b, part = sum - a;
  return (CaromDoubleDouble){sum, (a - (sum - part)) + (b - part)};
}

static inline CaromDoubleDouble carom_dd_add(CaromDoubleDouble a, CaromDoubleDouble b) {
  CaromDoubleDouble high = carom_dd_sum(a.high, b.high);
  return carom_dd_sum(high.high, high.low + (a.low + b.low));
}

static inline CaromDoubleDouble carom_dd_sub(CaromDoubleDouble a, CaromDoubleDouble b) {
  return carom_dd_add(a, (CaromDoubleDouble){-b.high, -b.low});
}

static inline CaromDoubleDouble carom_dd_mul(CaromDoubleDouble a, CaromDoubleDouble b) {
  double product = a.high * b.high;
  return carom_dd_sum(product, fma(a.high, b.high, -product) + (a.high * b.low + a.low * b.high));
}

static inline CaromDoubleDouble carom_dd_scale(CaromDoubleDouble a, double factor) {
  return carom_dd_mul(a, carom_dd(factor));
}

static inline CaromDoubleDouble carom_dd_div(CaromDoubleDouble a, CaromDoubleDouble b) {
  double quotient = a.high / b.high;
  CaromDoubleDouble rest = carom_dd_sub(a, carom_dd_scale(b, quotient));
  return carom_dd_sum(quotient, rest.high / b.high);
}
