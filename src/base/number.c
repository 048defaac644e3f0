#include "base/number.h"

#include <float.h>
#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Powers of ten that are written out in full. */
#define LEAST_PLAIN_EXPONENT (-4)
#define GREATEST_PLAIN_EXPONENT 6

/* A little above what a long chain of double operations leaves behind. */
#define NOISE 1e-12
#define MOST_DIGITS_FOR_HALVES 8

static CaromNumberText print(double value, int precision, char conversion) {
  char format[16];
  g_snprintf(format, sizeof format, "%%.%d%c", precision, conversion);
  CaromNumberText number;
  g_ascii_formatd(number.text, sizeof number.text, format, value);
  return number;
}

CaromNumberText carom_number_exact(double value) {
  CaromNumberText number;
  /* Subnormal numbers hold fewer digits than DBL_DIG. */
  for (int digits = isnormal(value) ? DBL_DIG : 1; digits <= DBL_DECIMAL_DIG; digits++) {
    number = print(value, digits, 'g');
    if (g_ascii_strtod(number.text, NULL) == value)
      break;
  }
  return number;
}

CaromNumberText carom_number_plain(double value, int digits) {
  /* Without this, noise would decide which way a half rounds, and equal values would differ. */
  if (digits <= MOST_DIGITS_FOR_HALVES && fabs(value) < DBL_MAX / 2)
    value *= 1 + 10 * NOISE;
  CaromNumberText scientific = print(value + 0.0, digits - 1, 'e');
  if (!isfinite(value))
    return scientific;
  int exponent = (int)strtol(strchr(scientific.text, 'e') + 1, NULL, 10);
  if (exponent < LEAST_PLAIN_EXPONENT || exponent > GREATEST_PLAIN_EXPONENT)
    return scientific;
  return print(value + 0.0, MAX(0, digits - 1 - exponent), 'f');
}

CaromNumberText carom_number_raised(int exponent) {
  static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  char figures[16];
  g_snprintf(figures, sizeof figures, "%d", exponent);
  CaromNumberText number = {0};
  for (const char *c = figures; *c; c++)
    g_strlcat(number.text, *c == '-' ? "⁻" : raised[*c - '0'], sizeof number.text);
  return number;
}

static CaromNumberText typeset(double value, int digits, bool trim) {
  CaromNumberText plain = carom_number_plain(fabs(value), digits);
  char *exponent = strchr(plain.text, 'e');
  if (exponent)
    *exponent++ = '\0';
  if (trim && strchr(plain.text, '.')) {
    char *last = plain.text + strlen(plain.text) - 1;
    while (*last == '0')
      last--;
    last[*last == '.' ? 0 : 1] = '\0';
  }

  CaromNumberText number;
  g_strlcpy(number.text, value < 0 ? "−" : "", sizeof number.text);
  g_strlcat(number.text, plain.text, sizeof number.text);
  if (exponent) {
    g_strlcat(number.text, "×10", sizeof number.text);
    g_strlcat(number.text, carom_number_raised((int)strtol(exponent, NULL, 10)).text,
              sizeof number.text);
  }
  return number;
}

CaromNumberText carom_number_fixed(double value, int digits) {
  return typeset(value, digits, false);
}

CaromNumberText carom_number_brief(double value, int digits) {
  return typeset(value, digits, true);
}

double carom_number_round(double value, int digits) {
  return g_ascii_strtod(carom_number_plain(value, digits).text, NULL);
}

int carom_number_digits_apart(double a, double b, int digits) {
  for (int more = digits; more <= CAROM_MAX_SHOWN_DIGITS; more++)
    if (carom_number_round(a, more) != carom_number_round(b, more))
      return more;
  return digits;
}

static bool adds_up(const double *values, int count, int term_digits, int total_digits) {
  double sum = 0, size = 0, total = values[count - 1];
  for (int i = 0; i < count - 1; i++) {
    sum += carom_number_round(values[i], term_digits);
    size += fabs(values[i]);
  }
  return carom_number_rounds_to(sum, total, size, total_digits);
}

bool carom_number_rounds_to(double value, double result, double size, int digits) {
  if (result != 0)
    return carom_number_round(value, digits) == carom_number_round(result, digits);
  for (int i = 0; i <= digits; i++)
    size /= 10;
  return fabs(value) <= size;
}

void carom_number_digits_of_sum(const double *values, int count, int digits, int *shown) {
  for (int i = 0; i < count; i++)
    shown[i] = digits;
  for (int more = digits; more <= CAROM_MAX_SHOWN_DIGITS; more++)
    for (int total = digits; total <= MIN(more, digits + 1); total++) {
      if (!adds_up(values, count, more, total))
        continue;
      for (int i = 0; i < count - 1; i++)
        while (carom_number_round(values[i], shown[i]) != carom_number_round(values[i], more))
          shown[i]++;
      shown[count - 1] = total;
      return;
    }
}

CaromNumberText carom_number_count(uint32_t count) {
  char digits[16];
  const int length = g_snprintf(digits, sizeof digits, "%u", count);
  CaromNumberText result = {0};
  char *end = result.text;
  for (int i = 0; i < length; i++) {
    if (length > 4 && i > 0 && (length - i) % 3 == 0)
      *end++ = ',';
    *end++ = digits[i];
  }
  return result;
}

double carom_number_tidy(double value, double scale) {
  return fabs(value) <= NOISE * fabs(scale) ? 0 : value;
}

/* Read from text, so that 0.0005 is the double nearest to it. */
static double times_power_of_ten(int lead, int exponent) {
  char text[24];
  g_snprintf(text, sizeof text, "%de%d", lead, exponent);
  return g_ascii_strtod(text, NULL);
}

static int get_exponent(double value) {
  CaromNumberText scientific = print(value, DBL_DIG - 1, 'e');
  return isfinite(value) ? (int)strtol(strchr(scientific.text, 'e') + 1, NULL, 10)
                         : DBL_MAX_10_EXP + 1;
}

double carom_number_place_value(double value, int digit) {
  return times_power_of_ten(1, get_exponent(value) + 1 - digit);
}

double carom_number_power(double base, double exponent) {
  if (!isfinite(exponent))
    return NAN;
  /* The exponent's bits, from the point outward: squares to the left, roots to the right. */
  double result = 1, whole = floor(fabs(exponent)), part = fabs(exponent) - whole;
  double square = base, root = base;
  while (whole > 0) {
    result *= fmod(whole, 2) == 1 ? square : 1;
    square *= square;
    whole = floor(whole / 2);
  }
  while (part > 0) {
    root = sqrt(root);
    result *= part >= 0.5 ? root : 1;
    part = fmod(2 * part, 1);
  }
  return exponent < 0 ? 1 / result : result;
}

double carom_number_round_step(double least) {
  static const int leads[] = {1, 2, 5};
  int exponent = get_exponent(least);
  for (size_t i = 0; i < G_N_ELEMENTS(leads); i++)
    if (times_power_of_ten(leads[i], exponent) >= least)
      return times_power_of_ten(leads[i], exponent);
  return times_power_of_ten(10, exponent);
}

bool carom_number_has_digits(double value, int digits) {
  return carom_number_round(value, digits) == carom_number_round(value, CAROM_MAX_SHOWN_DIGITS);
}
