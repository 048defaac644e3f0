/* Numbers of about 32 digits, each the unevaluated sum of two doubles. Masses may differ by 1e18,
 * which a double cannot hold in one sum; and unlike long double, these are alike on every machine.
 */
#pragma once

#include <math.h>

typedef struct {
  double high, low;
} CaromWide;

static inline CaromWide carom_wide(double value) {
  return (CaromWide){value, 0};
}

/* a + b, exactly. */
static inline CaromWide carom_wide_sum(double a, double b) {
  double sum = a + b, part = sum - a;
  return (CaromWide){sum, (a - (sum - part)) + (b - part)};
}

static inline CaromWide carom_wide_add(CaromWide a, CaromWide b) {
  CaromWide high = carom_wide_sum(a.high, b.high);
  return carom_wide_sum(high.high, high.low + (a.low + b.low));
}

static inline CaromWide carom_wide_sub(CaromWide a, CaromWide b) {
  return carom_wide_add(a, (CaromWide){-b.high, -b.low});
}

static inline CaromWide carom_wide_mul(CaromWide a, CaromWide b) {
  double product = a.high * b.high;
  return carom_wide_sum(product, fma(a.high, b.high, -product) + (a.high * b.low + a.low * b.high));
}

static inline CaromWide carom_wide_scale(CaromWide a, double factor) {
  return carom_wide_mul(a, carom_wide(factor));
}

static inline CaromWide carom_wide_div(CaromWide a, CaromWide b) {
  double quotient = a.high / b.high;
  CaromWide rest = carom_wide_sub(a, carom_wide_scale(b, quotient));
  return carom_wide_sum(quotient, rest.high / b.high);
}
