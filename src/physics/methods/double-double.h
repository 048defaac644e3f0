/* Numbers of about 32 digits, each the unevaluated sum of two doubles. Masses may differ by 1e18,
 * which a double cannot hold in one sum; and unlike long double, these are alike on every machine.
 */
#pragma once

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

/* Two halves of 26 bits, whose products with other such halves are exact. */
static inline CaromDoubleDouble carom_dd_split(double value) {
  double scaled = value * (0x1p27 + 1), high = scaled - (scaled - value);
  return (CaromDoubleDouble){high, value - high};
}

/* a × b, exactly, by Dekker's method. Some C libraries' fma is not exact. */
static inline CaromDoubleDouble carom_dd_product(double a, double b) {
  CaromDoubleDouble x = carom_dd_split(a), y = carom_dd_split(b);
  double product = a * b;
  return (CaromDoubleDouble){
      product, ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

static inline CaromDoubleDouble carom_dd_mul(CaromDoubleDouble a, CaromDoubleDouble b) {
  CaromDoubleDouble product = carom_dd_product(a.high, b.high);
  return carom_dd_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static inline CaromDoubleDouble carom_dd_scale(CaromDoubleDouble a, double factor) {
  return carom_dd_mul(a, carom_dd(factor));
}

static inline CaromDoubleDouble carom_dd_div(CaromDoubleDouble a, CaromDoubleDouble b) {
  double quotient = a.high / b.high;
  CaromDoubleDouble rest = carom_dd_sub(a, carom_dd_scale(b, quotient));
  return carom_dd_sum(quotient, rest.high / b.high);
}
