/* Numbers as text, the same under every locale. The text comes back by value, so it can stand in an
 * argument list: printf("%s", carom_number_exact(x).text). */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  char text[48];
} CaromNumberText;

/* For files: the shortest ASCII form that reads back to the same bits. The value is finite. */
CaromNumberText carom_number_exact(double value);

/* For read-outs: at least `digits` significant digits, zeros kept, a real minus sign, and a power
 * of ten for the very large and small: "2.00", "−0.0125", "1200", "1.80×10⁻⁶". */
CaromNumberText carom_number_fixed(double value, int digits);

/* For working and ticks: the same without trailing zeros: "2", "1.28". */
CaromNumberText carom_number_brief(double value, int digits);

/* For spreadsheets: as carom_number_fixed(), in ASCII: "-0.0125", "1.80e-06". */
CaromNumberText carom_number_plain(double value, int digits);

/* The value that the three functions above show. A half rounds away from zero, as at school. */
double carom_number_round(double value, int digits);

/* Whether the value is exact with so many significant digits, but for rounding noise. */
bool carom_number_has_digits(double value, int digits);

/* Digits beyond these are rounding noise. */
#define CAROM_MAX_SHOWN_DIGITS 12

/* The fewest digits, from `digits` up, with which two values look different; else `digits`. */
int carom_number_digits_apart(double a, double b, int digits);

/* Whether a value worked out from printed figures is printed as `result` is. For a result of 0, it
 * must vanish beside `size`, the summed sizes of its terms. */
bool carom_number_rounds_to(double value, double result, double size, int digits);

/* For a sum, whose total is the last of `count` values: sets `shown` to the digits, from `digits`
 * up, that each value needs for the figures to add up. */
void carom_number_digits_of_sum(const double *values, int count, int digits, int *shown);

/* "⁻²" */
CaromNumberText carom_number_raised(int exponent);

/* For counts, in threes from five digits on: "2111", "31,811,177". */
CaromNumberText carom_number_count(uint32_t count);

/* Zero if the value is only rounding noise beside `scale`, the size of its kind in the scene. */
double carom_number_tidy(double value, double scale);

/* The C library's logarithms and powers round differently from system to system; these do not. */

/* What a unit in that significant digit, counted from 1, is worth: 0.01 for the second of 0.25. */
double carom_number_place_value(double value, int digit);

/* Good to about 14 digits. */
double carom_number_power(double base, double exponent);

/* The least of 1, 2 or 5 times a power of ten that is at least `least`, which is above 0. */
double carom_number_round_step(double least);
